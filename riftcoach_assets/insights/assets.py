import dagster as dg

from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.insights.analysis import Analysis, ReviewedGames, analyse
from riftcoach_assets.runs.graph import PER_REVIEW, preview
from riftcoach_assets.runs.review import Review


@dg.asset(**PER_REVIEW, deps=["data_dragon"], kinds={"polars"})
def player_facts(
    metric_tables: ReviewedGames,
    review: dg.ResourceParam[Review],
    settings: dg.ResourceParam[Settings],
    lake: dg.ResourceParam[Lake],
) -> dg.Output[Analysis]:
    """Everything computed about one player's games. No model has touched it."""
    ddragon = DataDragon.open(settings, offline=review.request.offline)
    analysis = analyse(metric_tables, lake, ddragon, review.request.focus)
    summary = analysis.summary
    figures = [
        {"metric": name, "value": summary.metrics[name], "games": summary.samples[name]}
        for name in summary.meaningful_metrics
    ]
    return dg.Output(
        analysis, metadata={"games": summary.games, "wins": summary.wins, "metrics": preview(figures)}
    )
