"""A review's text and blocks, for whoever shows them."""

from resources.home import Home
from resources.messages import Lang
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.coaching.dossier import coaching_index, dossier_of
from riftcoach_assets.gate.composing import template_prose
from riftcoach_assets.gate.outcome import Decision
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.reports.player_page import PlayerPage
from riftcoach_assets.reviews.analysing import subject_of
from riftcoach_assets.reviews.stored import StoredReview


def published_page(home: Home, review: StoredReview, lang: Lang) -> PlayerPage:
    """In another language than its own, it is the program's sentences about the same facts."""
    if lang != review.dossier.lang:
        return unpublished_page(home, review.analysis, lang, review.entry.id)
    return PlayerPage(review.entry.id, review.decision, subject_of(home, review.analysis), review.dossier)


def unpublished_page(home: Home, analysis: Analysis, lang: Lang, review_id: str = "") -> PlayerPage:
    subject = subject_of(home, analysis)
    dossier = dossier_of(subject, coaching_index(home.settings), lang)
    return PlayerPage(review_id, as_template(dossier), subject, dossier)


def as_template(dossier: Dossier) -> Decision:
    return Decision(status="published", writer="template", prose=template_prose(dossier))
