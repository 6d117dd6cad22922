from collections.abc import Iterator

import dagster as dg

from resources.artifacts import Artifacts
from resources.database import Database
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.coaching.review_text import decide
from riftcoach_assets.coaching.training import update_progress
from riftcoach_assets.coaching.verifier import verify
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision, Evaluation
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.memory.players import player_by_key
from riftcoach_assets.memory.reviews import review_by_id
from riftcoach_assets.reports.publishing import publish, reject
from riftcoach_assets.reports.roster import refresh_pages
from riftcoach_assets.reports.stored import HTML, StoredReview
from riftcoach_assets.reports.webhook import announce_review
from riftcoach_assets.runs.graph import PER_REVIEW, PLAYER_PARTITIONS, REVIEW_GROUP, preview, review_check
from riftcoach_assets.runs.review import Review


@dg.asset(
    **PER_REVIEW,
    check_specs=[
        review_check(
            "text_is_verified",
            "final_report",
            "There is a text to publish, and the verifier finds no problem in it.",
            blocking=True,
        )
    ],
)
def final_report(
    evaluation_scores: Evaluation,
    evidence: Dossier,
    review: dg.ResourceParam[Review],
    database: dg.ResourceParam[Database],
) -> Iterator[dg.Output[Decision] | dg.AssetCheckResult]:
    """The text that may go out: the model's if it passed, and otherwise the template's."""
    decision = decide(evaluation_scores, evidence, review.request.fallback)
    reason = decision.reason.en if decision.reason else None
    yield dg.Output(
        decision, metadata={"status": decision.status, "writer": decision.writer, "reason": reason}
    )
    problems = (
        [problem.reason.en for problem in verify(decision.prose.text, evidence)] if decision.prose else []
    )
    passed = decision.prose is not None and not problems
    if not passed:
        reject(review, decision, database)
    yield dg.AssetCheckResult(passed=passed, metadata={"problems": problems})


@dg.asset(partitions_def=PLAYER_PARTITIONS, group_name=REVIEW_GROUP, kinds={"markdown", "html"})
def published_report(
    final_report: Decision,
    player_facts: Analysis,
    evidence: Dossier,
    review: dg.ResourceParam[Review],
    database: dg.ResourceParam[Database],
    artifacts: dg.ResourceParam[Artifacts],
    settings: dg.ResourceParam[Settings],
) -> dg.MaterializeResult[None]:
    """The report as Markdown and HTML, written once and sealed by a manifest."""
    markdown = publish(review, final_report, player_facts, evidence, database, artifacts)
    announce_review(
        database, settings, StoredReview(review_by_id(database, review.owner, review.id), artifacts)
    )
    return dg.MaterializeResult(
        metadata={
            "review_id": review.id,
            "status": final_report.status,
            "report_html": dg.MetadataValue.path(review.files.location(HTML)),
            "report": dg.MetadataValue.md(markdown),
        }
    )


@dg.asset(
    partitions_def=PLAYER_PARTITIONS, group_name=REVIEW_GROUP, deps=[published_report], kinds={"postgres"}
)
def training_progress(
    review: dg.ResourceParam[Review],
    database: dg.ResourceParam[Database],
    lake: dg.ResourceParam[Lake],
    artifacts: dg.ResourceParam[Artifacts],
) -> dg.MaterializeResult[None]:
    """One row for each goal of the player's active plan, measured on the games played since it began."""
    progress = update_progress(database, lake, player_by_key(database, review.player_key))
    if progress:
        refresh_pages(database, artifacts, review.owner, review.lang)
    rows = [
        {
            "metric": p.goal.metric,
            "games": len(p.values),
            **p.model_dump(include={"value", "low", "high", "verdict"}),
        }
        for p in progress
    ]
    return dg.MaterializeResult(metadata={"goals": preview(rows)})
