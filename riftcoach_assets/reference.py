"""Assets that reviews read and that belong to no player. A review goes out without the first two."""

import dagster as dg

from knowledge import holdout
from resources.ddragon import DataDragon
from resources.home import Home
from resources.opgg.reply import OpggError
from riftcoach_assets.analysis.lane_meta import current_meta, refresh_meta
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.runs.steps import preview, step

GROUP = "reference"


@dg.asset(group_name=GROUP, kinds={"riot"})
@step
def data_dragon(home: dg.ResourceParam[Home]) -> dg.MaterializeResult[None]:
    """The newest names of champions, items, runes and spells. A review fetches its own patches as needed."""
    version = DataDragon.open(home.settings, offline=home.settings.offline).newest().version
    return dg.MaterializeResult(metadata={"version": version or "unavailable"})


@dg.asset(
    group_name=GROUP,
    kinds={"mcp"},
    check_specs=[
        dg.AssetCheckSpec(
            "opgg_answered", asset="lane_meta", description="If OP.GG did not answer, the stored copy stays."
        )
    ],
)
@step
def lane_meta(home: dg.ResourceParam[Home]) -> dg.MaterializeResult[None]:
    """One row for each champion in each lane, from OP.GG. It names no patch, region or rank."""
    failure = {}
    try:
        refresh_meta(home.settings, home.artifacts)
    except OpggError as error:
        failure = {"reason": error.message.of(home.settings.lang)}
    meta = current_meta(home.settings, home.artifacts, offline=True)
    rows = [row.model_dump() for row in meta.rows] if meta else []
    stamp = {"fetched_at": meta.fetched_at.isoformat(), "provenance": meta.provenance} if meta else {}
    return dg.MaterializeResult(
        metadata={"dagster/row_count": len(rows), **stamp, "rows": preview(rows)},
        check_results=[
            dg.AssetCheckResult(passed=not failure, severity=dg.AssetCheckSeverity.WARN, metadata=failure)
        ],
    )


@dg.asset(
    group_name=GROUP,
    kinds={"lancedb"},
    check_specs=[
        dg.AssetCheckSpec(
            "answers_held_out_questions",
            asset="knowledge_index",
            description="Search finds a right note for held-out questions, and abstains on those with none. "
            "Once this has failed, `evidence` refuses the index until the notes or the search change.",
            blocking=True,
        )
    ],
)
@step
def knowledge_index(home: dg.ResourceParam[Home]) -> dg.MaterializeResult[None]:
    """One row for each coaching note in each language: the library's, and the user's own."""
    index = coaching_index(home.settings)
    score = holdout.score(index)
    rates = {"right_in_top_three": score.hit_rate, "abstained": score.abstention_rate}
    skipped = [{"note": note.path, "reason": note.reason.of(home.settings.lang)} for note in index.skipped]
    return dg.MaterializeResult(
        metadata={"dagster/row_count": len(index.notes), "skipped": preview(skipped)},
        check_results=[dg.AssetCheckResult(passed=score.passed, metadata=rates)],
        data_version=dg.DataVersion(index.fingerprint),
    )


REFRESH_DDRAGON = dg.define_asset_job(
    "refresh_data_dragon", [data_dragon], description="Cache the newest version of Data Dragon."
)
REFRESH_META = dg.define_asset_job("refresh_lane_meta", [lane_meta], description="Fetch OP.GG's lane meta.")
REINDEX_NOTES = dg.define_asset_job(
    "reindex_notes", [knowledge_index], description="Index the coaching notes, and check their search."
)
