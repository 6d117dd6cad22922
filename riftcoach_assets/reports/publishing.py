"""Ending a review. Its files go first and its row last, so a review that is listed is whole."""

from resources.artifacts import Artifacts
from resources.database import Database
from resources.errors import RiftCoachError
from resources.text import Phrasebook
from riftcoach_assets.coaching.training import leave_memories
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.memory.players import player_by_key
from riftcoach_assets.memory.reviews import Headline, ReviewEntry, end_review, review_by_id
from riftcoach_assets.reports.html import html_report
from riftcoach_assets.reports.manifest import seal
from riftcoach_assets.reports.markdown import markdown_report
from riftcoach_assets.reports.page import Page
from riftcoach_assets.reports.roster import refresh_pages, team_links
from riftcoach_assets.reports.stored import HTML, MARKDOWN
from riftcoach_assets.runs.review import Review

say = Phrasebook(__file__)


class Superseded(RiftCoachError):
    """This review is not needed any more, and left nothing behind."""


def publish(
    review: Review,
    decision: Decision,
    analysis: Analysis,
    dossier: Dossier,
    database: Database,
    artifacts: Artifacts,
) -> str:
    """Returns the Markdown report."""
    entry = review_by_id(database, review.owner, review.id)
    if analysis.single_game:
        entry.match_id = analysis.summary.listed[0].match_id
    page = Page(review.id, decision, analysis, dossier, team_links(database, entry, dossier.lang))
    markdown = markdown_report(page)
    review.files.create(MARKDOWN, markdown.encode())
    review.files.create(HTML, html_report(page).encode())
    _end(entry, review, decision, database, page.headline)
    leave_memories(
        database, player_by_key(database, review.player_key), review.id, analysis, dossier, page.prose
    )
    refresh_pages(database, artifacts, review.owner, dossier.lang, [*filter(None, [entry.match_id])])
    return markdown


def reject(review: Review, decision: Decision, database: Database) -> None:
    entry = review_by_id(database, review.owner, review.id)
    _end(entry, review, decision.model_copy(update={"status": "rejected"}), database, None)


def _end(
    entry: ReviewEntry, review: Review, decision: Decision, database: Database, headline: Headline | None
) -> None:
    ending = {"status": decision.status, "writer": decision.writer, "lang": review.lang, "headline": headline}
    entry = entry.model_copy(update=ending)
    seal(entry, review.files)
    if not end_review(database, entry):
        review.files.delete_all()
        raise Superseded(say("superseded"))
