"""`riftcoach retro`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, LangOption, emit, opened

say = Phrasebook(__file__)


def retro(
    week: Annotated[
        str | None,
        typer.Option(help="2026-W53, or 2026-W40..2026-W52 to backfill. Default: the last to end."),
    ] = None,
    training: Annotated[
        bool, typer.Option("--training", help="The tracked players' retro. The default with no Gitea.")
    ] = False,
    publish: Annotated[
        bool | None, typer.Option("--publish/--facts-only", help="Default: facts only for a backfill.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the action and the body, and write nothing to Gitea.")
    ] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Make a week's retro and file it as one Gitea issue."""
    from resources.artifacts import Artifacts
    from riftcoach.running import run_job
    from riftcoach_assets.retro.assets import TEAM_JOB, TRAINING_JOB
    from riftcoach_assets.retro.filing import TEAM, TRAINING
    from riftcoach_assets.retro.run import retro_files
    from riftcoach_assets.retro.week import Week, all_keys

    with opened(lang) as (settings, database):
        ends = (
            [Week.parse(end, settings) for end in week.split("..", 1)]
            if week
            else [Week.last_ended(datetime.now(UTC), settings)]
        )
        keys = [key for key in all_keys() if ends[0].key <= key <= ends[-1].key]
        if not keys:
            raise RiftCoachError(say("backwards", week=week))
        kind, job = (TRAINING, TRAINING_JOB) if training or not settings.has_gitea else (TEAM, TEAM_JOB)
        asked = {"publish": len(ends) == 1 if publish is None else publish, "dry_run": dry_run}
        files, results = retro_files(Artifacts.open(settings), settings.owner, kind), []
        for key in keys:
            run = run_job(
                job.name,
                settings,
                database,
                config={"resources": {"retro": {"config": asked}}},
                partition_key=key,
            )
            outcome = run.output_for_node(f"{job.name}_issue")
            results.append(
                {
                    "week": key,
                    **outcome.model_dump(),
                    "facts": files.location(f"{key}.md"),
                    "dry_run": dry_run,
                }
            )
    lines = [
        say("done", **result | {"issue": f" #{result['issue']}" if result["issue"] else ""}).of(settings.lang)
        + (f"\n\n{result['body']}" if dry_run or result["action"] == "LOCAL" else "")
        for result in results
    ]
    emit(as_json, results[0] if len(ends) == 1 else results, "\n".join(lines))
