"""The dossier: a review's facts, the program's conclusions, and the notes that explain them."""

import re

from knowledge.index import KnowledgeIndex, open_index
from knowledge.notes import Note
from resources.messages import LANGS, Lang
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.coaching.conclusions import FINDINGS_SHOWN, GENERAL_KEY, conclusions_of
from riftcoach_assets.gate.draft import placeholders
from riftcoach_assets.gate.statements import Dossier, Evidence
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.facts import facts_of

GENERAL_NOTE = "reviewing-games"
# A user's note can be long, and a small model's prompt must not be.
MAX_NOTE_CHARACTERS = 1_500
HAN_THEN_DIGIT = re.compile(r"(?<=[\u4e00-\u9fff])(?=\d)")
REFERENCE_SYNTAX = re.compile(r"[\[\]【】{}<>]")


def coaching_index(settings: Settings) -> KnowledgeIndex:
    """The knowledge index, with the registry's words for each metric."""
    return open_index(settings, {name: metric.synonyms for name, metric in METRICS.items()})


def evidence_of(note: Note) -> Evidence:
    drill = note.drill and " ".join(REFERENCE_SYNTAX.sub(" ", note.drill).split())
    text = note.text[:MAX_NOTE_CHARACTERS]
    return Evidence(id=note.id, title=note.title, text=text, drill=drill, metrics=tuple(note.metrics))


def dossier_of(
    analysis: Analysis, index: KnowledgeIndex, lang: Lang, forbidden: tuple[str, ...] = ()
) -> Dossier:
    collected = facts_of(analysis)
    notes, own_notes = _notes_for(analysis, index, lang)
    present = {name.text for name in collected.names.values()}
    absent_champions = [champion for champion in analysis.champions if champion.name not in present]
    absent_items = [item for item in analysis.items if item not in present]
    statements = [
        *analysis.notices,
        *dict.fromkeys(text for game in analysis.summary.listed for text in game.build.caveats),
    ]
    statements += analysis.meta.lines if analysis.meta else []
    conclusions = {
        section: tuple(HAN_THEN_DIGIT.sub(" ", sentence.of(lang)) for sentence in sentences)
        for section, sentences in conclusions_of(analysis, notes).items()
    }
    # A conclusion with no placeholder has no figure to check, so the verifier accepts it word for word.
    plain = [sentence for said in conclusions.values() for sentence in said if not placeholders(sentence)]
    return Dossier(
        lang=lang,
        forbidden=forbidden,
        facts=tuple(collected.facts.values()),
        names=tuple(collected.names.values()),
        evidence=tuple({note.id: note for note in (*notes.values(), *own_notes)}.values()),
        conclusions=conclusions,
        statements=(
            analysis.player_name,
            *plain,
            *(text.of(either) for text in statements for either in LANGS),
        ),
        absent={
            "champion": tuple(
                word for c in absent_champions for word in (*c.name.translations().values(), *c.aliases)
            ),
            "item": tuple(item.of(either) for item in absent_items for either in LANGS),
        },
    )


def _notes_for(
    analysis: Analysis, index: KnowledgeIndex, lang: Lang
) -> tuple[dict[str, Evidence], list[Evidence]]:
    """Returns the best note on each weakness, by metric, and the first of the user's own notes on each."""
    assessment, patch = analysis.assessment, analysis.summary.listed[0].patch
    chosen, own = {}, []
    for finding in assessment.weaknesses_or_lead[:FINDINGS_SHOWN]:
        notes = index.for_metric(finding.metric, lang=lang, role=finding.role, patch=patch)
        if notes:
            chosen[finding.metric] = evidence_of(notes[0])
        own += [evidence_of(note) for note in notes if note.own][:1]
    if not chosen:
        chosen[GENERAL_KEY] = evidence_of(
            next(n for n in index.notes if (n.id, n.lang) == (GENERAL_NOTE, lang))
        )
    return chosen, own
