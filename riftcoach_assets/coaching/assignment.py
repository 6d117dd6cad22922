"""What the gate is given for a review: everything that its editor may choose from or ask for."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from knowledge.index import KnowledgeIndex
from resources.errors import RiftCoachError
from resources.messages import Lang, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.claims.asking import claims_guide, parse_claim
from riftcoach_assets.claims.games import Games
from riftcoach_assets.coaching.dossier import evidence_of, notes_on
from riftcoach_assets.gate.assignment import Assignment, Material
from riftcoach_assets.gate.prompting import judge_prompt, writer_prompt
from riftcoach_assets.gate.statements import Dossier, Evidence, Statement
from riftcoach_assets.insights.insight import Subject
from riftcoach_assets.insights.next_step import behind_peers
from riftcoach_assets.insights.order import insights_of

PROMPTS = Path(__file__).with_name("prompts")
EDITED_SECTIONS = ("verdict", "next_step")
SPARE_NOTES = 4


def review_assignment(
    subject: Subject, dossier: Dossier, index: KnowledgeIndex, background: Mapping[str, object] | None = None
) -> Assignment:
    """`background` is the tone that the player prefers, and what the coach remembers of them."""
    lang = dossier.lang
    return Assignment(
        dossier=dossier,
        sections=EDITED_SECTIONS,
        writer_prompt=writer_prompt(PROMPTS / "editor.md", lang, claims_guide()),
        judge_prompt=judge_prompt(PROMPTS / "judge.md"),
        spare=lambda: {**spare_claims(subject, lang), "notes": _spare_notes(subject.analysis, index, lang)},
        look_up=lambda request: look_up(request, subject.games, index, lang),
        background=background or {},
    )


def spare_claims(subject: Subject, lang: Lang) -> dict[str, list[Statement]]:
    return {
        insight.name: [answer.statement(lang) for answer in insight.spare_claims(subject)]
        for insight in insights_of(subject.analysis)
    }


def look_up(request: Any, games: Games, index: KnowledgeIndex, lang: Lang) -> Sequence[Material]:
    """Answers a request for notes or for a claim."""
    if isinstance(request, dict) and request.get("kind") == "notes":
        if hits := index.search(str(request.get("question", "")), lang=lang).hits:
            return list(map(evidence_of, hits))
        raise RiftCoachError(say("ask-abstained"))
    return [answer.statement(lang) for answer in parse_claim(request).answers(games)]


def _spare_notes(analysis: Analysis, index: KnowledgeIndex, lang: Lang) -> list[Evidence]:
    standings = analysis.assessment.standings if analysis.single_game else behind_peers(analysis.assessment)
    weakest = sorted(standings, key=lambda standing: standing.percentile)[:SPARE_NOTES]
    return [
        evidence_of(note)
        for standing in weakest
        for note in notes_on(standing.metric, analysis, index, lang)[:1]
    ]
