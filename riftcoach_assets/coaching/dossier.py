"""The dossier: the claims that a review's insights give, and the notes that explain them."""

from knowledge.index import KnowledgeIndex, open_index
from knowledge.notes import Note
from resources.messages import Lang
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.gate.statements import Dossier, Evidence
from riftcoach_assets.insights.habits import FINDINGS_SHOWN
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.insights.lessons import weakest_habit
from riftcoach_assets.insights.order import insights_of
from riftcoach_assets.metrics.registry import METRICS

GENERAL_NOTE = "reviewing-games"
# A user's note can be long, and a small model's prompt must not be.
MAX_NOTE_CHARACTERS = 1_500


def coaching_index(settings: Settings) -> KnowledgeIndex:
    """The knowledge index, with the registry's words for each metric."""
    return open_index(settings, {name: metric.synonyms for name, metric in METRICS.items()})


def evidence_of(note: Note) -> Evidence:
    drill, text = note.drill and " ".join(note.drill.split()), note.text[:MAX_NOTE_CHARACTERS]
    return Evidence(id=note.id, title=note.title, text=text, drill=drill, metrics=tuple(note.metrics))


def dossier_of(
    subject: Subject, index: KnowledgeIndex, lang: Lang, forbidden: tuple[str, ...] = ()
) -> Dossier:
    """It has the best note on each habit to work on, and the first of the user's own."""
    analysis, best, own = subject.analysis, list[Note](), list[Note]()
    shown = [
        lesson.metric for lesson in (*analysis.moments, weakest_habit(analysis)) if lesson and lesson.metric
    ][:1]
    for metric in [gap.metric for gap in analysis.assessment.to_improve][:FINDINGS_SHOWN] or shown:
        notes = notes_on(metric, analysis, index, lang)
        best, own = best + notes[:1], own + [note for note in notes if note.own][:1]
    best = best or [note for note in index.notes if (note.id, note.lang) == (GENERAL_NOTE, lang)][:1]
    evidence = tuple(dict.fromkeys(map(evidence_of, (*best, *own))))
    return with_template(Dossier(lang=lang, forbidden=forbidden, evidence=evidence), subject)


def with_template(dossier: Dossier, subject: Subject) -> Dossier:
    subject.notes = dossier.evidence
    template = {
        insight.name: tuple(answer.statement(dossier.lang) for answer in insight.claims(subject))
        for insight in insights_of(subject.analysis)
    }
    return dossier.model_copy(update={"template": template})


def notes_on(metric: str, analysis: Analysis, index: KnowledgeIndex, lang: Lang) -> list[Note]:
    return index.for_metric(
        metric, lang=lang, role=analysis.assessment.role, patch=analysis.summary.listed[0].patch
    )
