"""Ending a review. Its files go first and its row last, so a review that is listed is whole."""

from resources.artifacts import Artifacts
from resources.database import Database
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.memory.reviews import Headline, ReviewEntry, end_review, review_by_id
from riftcoach_assets.reports.manifest import seal
from riftcoach_assets.reports.markdown import markdown_report
from riftcoach_assets.reports.page import page_of
from riftcoach_assets.reports.stored import MARKDOWN
from riftcoach_assets.runs.review import Review


def publish(
    review: Review,
    decision: Decision,
    analysis: Analysis,
    dossier: Dossier,
    database: Database,
    artifacts: Artifacts,
) -> str:
    """Returns the Markdown report."""
    page = page_of(review.id, decision, analysis, dossier)
    markdown = markdown_report(page)
    review.files.create(MARKDOWN, markdown.encode())
    summary = analysis.summary
    role = summary.roles[0].role if summary.roles else None
    _end(
        review,
        decision,
        database,
        Headline(games=summary.games, wins=summary.wins, role=role, verdict=page.verdict),
    )
    return markdown


def reject(review: Review, decision: Decision, database: Database) -> None:
    _end(review, decision.model_copy(update={"status": "rejected"}), database, None)


def _end(review: Review, decision: Decision, database: Database, headline: Headline | None) -> ReviewEntry:
    ending = {"status": decision.status, "writer": decision.writer, "lang": review.lang, "headline": headline}
    entry = review_by_id(database, review.owner, review.id).model_copy(update=ending)
    seal(entry, review.files)
    end_review(database, entry)
    return entry
