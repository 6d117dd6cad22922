"""Ending a review. Its files go first and its row last, so a review that is listed is whole."""

from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Lang, say
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.lake.reading import MATCHES, read_games
from riftcoach_assets.notifications.webhook import announce_review
from riftcoach_assets.players.store import Player
from riftcoach_assets.reports.headline import Headline
from riftcoach_assets.reports.player_page import PlayerPage
from riftcoach_assets.reports.rendering import html_report, markdown_report
from riftcoach_assets.reviews.index import ReviewEntry, end_review
from riftcoach_assets.reviews.roster_page import file_addresses, refresh_pages, team_links, write_signposts
from riftcoach_assets.reviews.stored import HTML, MARKDOWN, StoredReview, seal
from riftcoach_assets.reviews.training import leave_memories


class Superseded(RiftCoachError):
    """This review is not needed any more, and left nothing behind."""


def publish(
    home: Home, player: Player, entry: ReviewEntry, decision: Decision, subject: Subject, dossier: Dossier
) -> StoredReview:
    analysis = subject.analysis
    if decision.prose is None:
        raise RiftCoachError(say("review-was_rejected", reason=decision.reason))
    if analysis.single_game:
        entry.match_id = analysis.summary.listed[0].match_id
    page = PlayerPage(entry.id, decision, subject, dossier, team_links(home.database, entry, dossier.lang))
    files = entry.files(home.artifacts)
    files.create(MARKDOWN, markdown_report(page).encode())
    match_ids = [game.match_id for game in analysis.summary.listed]
    files.create(HTML, html_report(page, file_addresses(home.database, player, match_ids)).encode())
    stored = end(home, entry, decision, dossier.lang, Headline.of(analysis, page.prose, dossier.lang))
    leave_memories(home.database, player, entry.id, analysis, dossier, page.prose)
    write_signposts(home, player, match_ids, dossier.lang)
    refresh_pages(home, entry.owner, dossier.lang, [*filter(None, [entry.match_id])])
    if _may_be_posted(home, match_ids):
        listing = stored.listing.model_dump(mode="json") | {"report_url": stored.url(home.settings)}
        announce_review(home, player, listing)
    return stored


def _may_be_posted(home: Home, match_ids: list[str]) -> bool:
    """A scrim is its teams' secret."""
    return (
        home.settings.post_custom_games
        or not read_games(home.lake, MATCHES, match_ids, ["custom"])["custom"].any()
    )


def end(
    home: Home, entry: ReviewEntry, decision: Decision, lang: Lang, headline: Headline | None = None
) -> StoredReview:
    ending = {"status": decision.status, "writer": decision.writer, "lang": lang, "headline": headline}
    stored = StoredReview(entry.model_copy(update=ending), home.artifacts)
    seal(
        stored.files,
        review_id=entry.id,
        parent_id=entry.parent_id,
        status=decision.status,
        writer=decision.writer,
    )
    if not end_review(home.database, stored.entry):
        stored.files.delete_all()
        raise Superseded(say("review-superseded"))
    return stored
