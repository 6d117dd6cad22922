"""`up`, `worker`, `mcp` and `doctor`."""

import os
import sys
from typing import Annotated

import typer

from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach.commands.output import AsJson, Terminal, opened
from riftcoach.stopping import interruptible


def up(
    port: Annotated[int, typer.Option(min=1, max=65535, help="That of Dagster's UI.")] = 3000,
    host: Annotated[
        str, typer.Option(help="Dagster's UI has no login: change this only inside a container.")
    ] = "127.0.0.1",
    web_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The web app's. Default: 8300, or any that is free.")
    ] = None,
    web_host: Annotated[
        str, typer.Option(help="To reach the web app from other devices. It needs RIFTCOACH_WEB_PASSWORD.")
    ] = "127.0.0.1",
    demo: Annotated[bool, typer.Option("--demo", help="Show a generated team. It needs no key.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start the web app and Dagster, and review tracked players after every game. Ctrl-C stops it."""
    from resources.settings import working_folder
    from riftcoach.demo import demo_variables, track_the_team
    from riftcoach.serving import serve
    from riftcoach.web.server import listening_socket, serving_web

    with (
        opened(as_json) as (coach, terminal),
        listening_socket(coach.settings, web_host, web_port) as listener,
    ):
        variables = {**os.environ, "RIFTCOACH_WORKING_DIR": str(working_folder())}
        if demo:
            coach, variables = coach.demo(), demo_variables(coach.settings)
            track_the_team(coach)
        roster = coach.players.roster_page()
        with serving_web(coach, listener, web_host) as web_url:
            if not as_json:
                terminal.show(None, say("up-web_ready", url=web_url))

            def ready(url: str) -> None:
                addresses = {"web_url": web_url, "url": url, "roster": roster}
                terminal.show(addresses, say("up-ready", url=url, roster=roster))

            serve(coach.home, host, port, variables, ready)


def worker(concurrency: Annotated[int, typer.Option(min=1, help="Runs at once.")] = 2) -> None:
    """Take runs from the Celery broker that RIFTCOACH_BROKER_URL names."""
    with opened() as (coach, _):
        from resources.celery import CeleryLauncher
        from resources.instance import dagster_home

        # Made here too, so that a missing setting is one sentence and no traceback.
        CeleryLauncher()
        # Dagster's task finds its instance through this variable alone.
        variables = {**os.environ, "DAGSTER_HOME": str(dagster_home(coach.settings))}
        os.execve(
            sys.executable, [sys.executable, "-P", "-m", "resources.celery", str(concurrency)], variables
        )


def mcp() -> None:
    """Serve your players and reviews to an MCP client, on stdio. It is read-only."""
    from riftcoach.mcp_server import build_server

    with opened() as (coach, _):
        interruptible(build_server(coach).run)


def doctor(as_json: AsJson = False) -> None:
    """Check the set-up. It costs nothing: neither Riot nor a model is called."""
    from rich.cells import set_cell_size

    from resources.settings import system_lang
    from riftcoach.app import RiftCoach
    from riftcoach.app.doctor import Check

    try:
        with RiftCoach() as coach:
            checks, lang = coach.doctor(), coach.settings.lang
    except RiftCoachError as error:
        checks, lang = [Check("settings", "failed", error.message)], system_lang()
    passed = all(check.status != "failed" for check in checks)
    rows = [(say(f"doctor-{c.status}").of(lang), c.title.of(lang), c.detail.of(lang)) for c in checks]
    lines = [set_cell_size(status, 8) + set_cell_size(title, 14) + detail for status, title, detail in rows]
    Terminal(as_json, lang).show({"passed": passed, "checks": checks}, *lines)
    raise typer.Exit(not passed)
