import dagster as dg

from resources.artifacts import Artifacts
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.insights.analysis import Analysis, ReviewedGames, analyse
from riftcoach_assets.insights.lane_meta import UNAVAILABLE, beside_pool, current_meta, refresh_meta
from riftcoach_assets.runs.graph import PER_REVIEW, REFERENCE_GROUP, preview
from riftcoach_assets.runs.review import Review


@dg.asset(group_name=REFERENCE_GROUP, kinds={"mcp"})
def lane_meta(
    settings: dg.ResourceParam[Settings], artifacts: dg.ResourceParam[Artifacts]
) -> dg.MaterializeResult[None]:
    """One row for each champion in each lane, from OP.GG. It names no patch, region or rank."""
    meta = refresh_meta(settings, artifacts)
    rows = [row.model_dump() for row in meta.rows]
    stamp = {"fetched_at": meta.fetched_at.isoformat(), "provenance": meta.provenance}
    return dg.MaterializeResult(metadata={"dagster/row_count": len(rows), **stamp, "rows": preview(rows)})


@dg.asset(**PER_REVIEW, deps=["data_dragon", "lane_meta"], kinds={"polars"})
def player_facts(
    metric_tables: ReviewedGames,
    review: dg.ResourceParam[Review],
    settings: dg.ResourceParam[Settings],
    lake: dg.ResourceParam[Lake],
    artifacts: dg.ResourceParam[Artifacts],
) -> dg.Output[Analysis]:
    """Everything computed about one player's games. No model has touched it."""
    ddragon = DataDragon.open(settings, offline=review.request.offline)
    analysis = analyse(metric_tables, lake, ddragon, review.request.focus)
    summary = analysis.summary
    meta = current_meta(settings, artifacts, offline=review.request.offline)
    if meta:
        analysis = analysis.model_copy(update={"meta": beside_pool(meta, summary, analysis.champions)})
    elif (
        settings.opgg_url and not (review.request.offline or analysis.single_game) and summary.mode == "rift"
    ):
        analysis = analysis.model_copy(update={"notices": [*analysis.notices, UNAVAILABLE]})
    figures = [
        {"metric": name, "value": summary.metrics[name], "games": summary.samples[name]}
        for name in summary.meaningful_metrics
    ]
    return dg.Output(
        analysis, metadata={"games": summary.games, "wins": summary.wins, "metrics": preview(figures)}
    )
