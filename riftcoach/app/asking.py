"""A question put to the coaching notes."""

from dataclasses import dataclass
from typing import Any

from knowledge.index import KnowledgeIndex, SearchResult
from knowledge.own_notes import SkippedNote
from resources.messages import Lang, Message, say
from riftcoach_assets.claims.questions import Question


@dataclass(frozen=True)
class NotesFound:
    search: SearchResult
    skipped: list[SkippedNote]
    pointer: Message | None
    """Where to ask instead, when the question is about the player's own games."""

    def result(self, lang: str) -> dict[str, object]:
        return self.search.result | ({"pointer": self.pointer.of(lang)} if self.pointer else {})


def ask(notes: KnowledgeIndex, question: str, *, lang: Lang | None, **filters: Any) -> NotesFound:
    search = notes.search(question, lang=lang, **filters)
    if Question(question).is_about_own_games:
        return NotesFound(SearchResult(abstained=True, hits=[]), notes.skipped, say("ask-own_games"))
    return NotesFound(search, notes.skipped, None)
