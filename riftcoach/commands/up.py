"""`riftcoach up`."""

import os
from typing import Annotated

import typer

from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, emit, open_home, settings_in

say = Phrasebook(__file__)


def up(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 3000,
    host: Annotated[
        str, typer.Option(help="The UI has no login: change this only inside a container.")
    ] = "127.0.0.1",
    demo: Annotated[bool, typer.Option("--demo", help="Show a generated team. It needs no key.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start Dagster's UI and daemon, and review tracked players after every game. Ctrl-C stops it."""
    from resources.artifacts import Artifacts
    from resources.instance import open_instance
    from resources.settings import working_folder
    from riftcoach.demo import demo_variables, prepare_demo, track_demo_team
    from riftcoach.serving import serve
    from riftcoach_assets.memory.players import players_of
    from riftcoach_assets.memory.reviews import owner_files
    from riftcoach_assets.reports.roster import INDEX, refresh_pages
    from riftcoach_assets.runs.graph import add_partitions

    own = settings_in(None)
    settings = prepare_demo(own) if demo else own
    variables = (
        demo_variables(own) if demo else {**os.environ, "RIFTCOACH_WORKING_DIR": str(working_folder())}
    )
    artifacts = Artifacts.open(settings)

    def ready(url: str) -> None:
        where = {"url": url, "roster": owner_files(artifacts, settings.owner).location(INDEX)}
        emit(as_json, where, say("ready", **where).of(settings.lang))

    with open_home(settings) as database:
        if demo:
            track_demo_team(settings, database)
        with open_instance(settings, database) as instance:
            add_partitions(instance, [player.key for player in players_of(database, None)])
        refresh_pages(database, artifacts, settings.owner, settings.lang)
        serve(settings, host, port, variables, ready)
