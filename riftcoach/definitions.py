"""The one builder of Dagster definitions, for the app, the UI, the daemon and tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import dagster as dg

from resources.home import Home
from resources.messages import Message
from resources.settings import Settings
from riftcoach_assets import reference
from riftcoach_assets.lake import assets as lake
from riftcoach_assets.retro import assets as retro
from riftcoach_assets.reviews import assets as reviews
from riftcoach_assets.reviews.review import ReviewResource
from riftcoach_assets.runs.notices import report_progress
from riftcoach_assets.runs.outputs import FileOutputs
from riftcoach_assets.scouting import assets as scouting
from riftcoach_assets.teams import assets as teams
from riftcoach_assets.tracking.jobs import add_players, tidy_up
from schedules.recurring import schedules
from sensors.new_games import new_games
from sensors.older_games import older_games
from sensors.upkeep import changed_notes, failed_runs, lost_runs


class HomeResource(dg.ConfigurableResource[Home]):
    """The settings, the database and the lake. Each run and tick reads the settings afresh."""

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Home]:
        settings = Settings.load()

        def progress(message: Message) -> None:
            if context.instance and context.run:
                report_progress(context.instance, context.run, message, settings.lang)
            else:
                dg.get_dagster_logger().info(message.of(settings.lang))

        with Home(settings, progress) as home:
            yield home


def build_definitions(home: Home | None = None) -> dg.Definitions:
    """Runs use the given home. With none, each opens the one that the settings name."""
    used: Any = home or HomeResource.configure_at_launch()
    review: Any
    week: Any
    review, week = (
        ReviewResource.configure_at_launch(home=used),
        retro.RetroResource.configure_at_launch(home=used),
    )
    team: Any = teams.TeamResource.configure_at_launch(home=used)
    opponents: Any = scouting.ScoutingResource.configure_at_launch(home=used)
    return dg.Definitions(
        assets=dg.load_assets_from_modules([lake, reference, reviews, retro, teams, scouting]),
        jobs=[
            *(
                *reviews.REVIEW_JOBS,
                lake.IMPORT,
                lake.BUILD_TABLES,
                lake.REFIT,
                retro.TEAM_JOB,
                retro.TRAINING_JOB,
                teams.TEAM_REVIEW,
                scouting.SCOUT,
            ),
            *(
                reference.REFRESH_DDRAGON,
                reference.REFRESH_META,
                reference.REINDEX_NOTES,
                add_players,
                tidy_up,
            ),
        ],
        sensors=[new_games, older_games, lost_runs, failed_runs, changed_notes],
        schedules=schedules(home.settings if home else Settings.load()),
        resources={
            "home": used,
            "review": review,
            "review_outputs": FileOutputs(folder=review),
            "retro": week,
            "retro_outputs": FileOutputs(folder=week),
            "team_review": team,
            "team_outputs": FileOutputs(folder=team),
            "scouting": opponents,
            "scouting_outputs": FileOutputs(folder=opponents),
            # What the other assets make is in the lake. Their values are only for whoever started the run.
            "io_manager": dg.mem_io_manager,
        },
        # A step takes far less time than a new process would. Runs are what go in parallel.
        executor=dg.in_process_executor,
    )


@dg.definitions
def definitions() -> dg.Definitions:
    return build_definitions()
