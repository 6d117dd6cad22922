from collections.abc import Iterator

import dagster as dg

from resources.database import Database
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.ingest.fetch import select_games
from riftcoach_assets.ingest.reviewed import reviewed_games
from riftcoach_assets.ingest.selection import Selection, Wanted
from riftcoach_assets.ingest.tabulate import catch_up, rebuild_outdated
from riftcoach_assets.insights.analysis import ReviewedGames
from riftcoach_assets.insights.tables import SCHEMAS
from riftcoach_assets.insights.winning.model import model_of, save_model
from riftcoach_assets.insights.winning.refitting import try_refit
from riftcoach_assets.matches.stored import MATCHES, read_games
from riftcoach_assets.memory.players import player_by_key
from riftcoach_assets.runs.graph import PER_REVIEW, REFERENCE_GROUP, preview, review_check
from riftcoach_assets.runs.review import Progress, Review

PREVIEWED = ("match_id", "started_at", "patch", "duration_s", "counted", "timeline_status")
# Later than any patch, so that Data Dragon is asked for its newest.
NEWEST_PATCH = "999.1"


@dg.asset(**PER_REVIEW, kinds={"riot"})
def match_timelines(
    review: dg.ResourceParam[Review],
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
    lake: dg.ResourceParam[Lake],
    progress: dg.ResourceParam[Progress],
) -> dg.Output[Selection]:
    """The games to review. Riot's replies for them are in the lake, where none is ever fetched twice."""
    selection = select_games(
        player_by_key(database, review.player_key),
        Wanted.model_validate(review.request, from_attributes=True),
        settings=settings,
        database=database,
        lake=lake,
        progress=progress,
    )
    missing = [{"match_id": game.match_id, "reason": game.why.en} for game in selection.unavailable]
    counts = {"dagster/row_count": len(selection.match_ids), "fetched": selection.fetched}
    return dg.Output(selection, metadata={**counts, "queue": selection.queue_id, "missing": preview(missing)})


@dg.asset(
    **PER_REVIEW,
    kinds={"polars", "lance"},
    check_specs=[
        review_check(
            f"{table}_schema", "metric_tables", f"`{table}` fits its declared schema.", blocking=True
        )
        for table in SCHEMAS
    ],
)
def metric_tables(
    match_timelines: Selection, lake: dg.ResourceParam[Lake], database: dg.ResourceParam[Database]
) -> Iterator[dg.Output[ReviewedGames] | dg.AssetCheckResult]:
    """The lake's rows for these games, for all participants, checked against each table's schema."""
    tables = {name: read_games(lake, name, match_timelines.match_ids) for name in SCHEMAS}
    rows = {f"{name}_rows": table.height for name, table in tables.items()}
    games = preview(tables[MATCHES].select(PREVIEWED))
    yield dg.Output(reviewed_games(match_timelines, database), metadata={**rows, "games": games})
    for name, schema in SCHEMAS.items():
        faults = schema.violations(tables[name])
        yield dg.AssetCheckResult(check_name=f"{name}_schema", passed=not faults, metadata={"faults": faults})


@dg.asset(group_name=REFERENCE_GROUP, kinds={"riot"})
def data_dragon(settings: dg.ResourceParam[Settings]) -> dg.MaterializeResult[None]:
    """The newest names of champions, items, runes and spells. A review fetches its own patches as needed."""
    version = DataDragon.open(settings).for_patch(NEWEST_PATCH).version
    return dg.MaterializeResult(metadata={"version": version or "unavailable"})


@dg.asset(
    group_name=REFERENCE_GROUP,
    kinds={"numpy"},
    check_specs=[
        dg.AssetCheckSpec(
            "wins_on_held_out_games",
            asset="win_model",
            description="A refitted model beats the current one on later games. If not, nothing changes.",
        )
    ],
)
def win_model(lake: dg.ResourceParam[Lake]) -> Iterator[dg.MaterializeResult[None]]:
    """The win-probability model, refitted on this lake. Adopting one rebuilds the tables that use it."""
    rebuild_outdated(lake)
    trial = try_refit(lake, model_of(lake))
    if trial.winner:
        save_model(lake, trial.winner)
    catch_up(lake)
    scores = {"current_brier": trial.current_brier, "candidate_brier": trial.candidate_brier}
    check = dg.AssetCheckResult(
        passed=bool(trial.winner), severity=dg.AssetCheckSeverity.WARN, metadata=scores
    )
    outcome = {"games": trial.games, "adopted": bool(trial.winner), **scores}
    yield dg.MaterializeResult(
        metadata={**outcome, "outcome": trial.outcome.en, "outcome_zh": trial.outcome.zh},
        check_results=[check],
    )
