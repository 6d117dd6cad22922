"""The knowledge index: notes by metric for a review, and search for a question.

Looking up by metric needs only the catalog. LanceDB and the embedding model wait for the first search.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from pydantic import BaseModel

from knowledge.builds import Synonyms, build_once, fingerprint
from knowledge.embedding import Embedder, choose_embedder
from knowledge.glossary import language_of
from knowledge.notes import Note, library_notes, parse_patch, parse_role
from knowledge.own_notes import SkippedNote, note_files, notes_folder, read_own_notes
from resources.errors import RiftCoachError
from resources.messages import Lang, Message, say
from resources.settings import Settings

if TYPE_CHECKING:
    from knowledge.fulltext import FullText


MAX_QUESTION_CHARS = 500
CATALOG = "catalog.json"
# Scores are fused by weight, not by rank, so that a model that reads one language badly cannot
# outvote a clear match of words.
FULL_TEXT_WEIGHT = 0.25
VECTOR_WEIGHT = 0.5
# Closeness runs from 0 (the median note) to 1 (the same text). A note this close needs no shared word.
CLOSE_IN_MEANING = 0.6
MIN_SHARE_OF_BEST = 0.4


class Catalog(BaseModel):
    notes: list[Note]
    skipped: list[SkippedNote]


@dataclass(frozen=True)
class SearchResult:
    abstained: bool
    hits: list[Note]
    # Why the search went without vectors although a model is set.
    vectors_failed: Message | None = None

    @property
    def result(self) -> dict[str, object]:
        fields = {"id", "title", "text", "drill", "source"}
        return {"abstained": self.abstained, "hits": [hit.model_dump(include=fields) for hit in self.hits]}


def open_index(settings: Settings, synonyms: Synonyms) -> KnowledgeIndex:
    """The library and the user's notes as they are now. `synonyms` maps a metric to its words."""
    root = settings.home / "knowledge"
    return KnowledgeIndex(root, synonyms, notes_folder(settings), choose_embedder(settings))


@lru_cache(2)
def _catalog_in(build: Path) -> Catalog:
    """A build is named after what is in it, and never changes."""
    return Catalog.model_validate_json((build / CATALOG).read_bytes())


class KnowledgeIndex:
    def __init__(
        self, root: Path, synonyms: Synonyms, own_folder: Path | None = None, embedder: Embedder | None = None
    ) -> None:
        self.root = root
        self.builds = root / "builds"
        self._synonyms = {metric: sorted(words) for metric, words in synonyms.items()}
        self._embedder = embedder
        own_files = note_files(own_folder) if own_folder else []
        self.fingerprint = fingerprint(self._synonyms, own_files)

        def build(folder: Path) -> None:
            own, skipped = read_own_notes(own_folder, own_files) if own_folder else ([], [])
            catalog = Catalog(notes=library_notes() + own, skipped=skipped)
            (folder / CATALOG).write_text(catalog.model_dump_json(), encoding="utf-8")

        folder = build_once(self.builds, f"catalog-{self.fingerprint}", build)
        catalog = _catalog_in(folder)
        self.notes = catalog.notes
        self.skipped = catalog.skipped
        self._has_own_files = bool(own_files)

    def library(self) -> KnowledgeIndex:
        """The same index without the user's notes and without vectors."""
        if not self._has_own_files and self._embedder is None:
            return self
        return KnowledgeIndex(self.root, self._synonyms)

    def for_metric(
        self, metric: str, *, lang: Lang = "en", role: str | None = None, patch: str | None = None
    ) -> list[Note]:
        """The notes on a metric. The library's come before the user's, and those mainly about it lead."""
        notes = [n for n in self._applicable_notes(role, patch) if metric in n.metrics and n.lang == lang]
        return sorted(notes, key=lambda n: (n.own, n.metrics.index(metric), not (role and n.roles), n.id))

    def search(
        self,
        question: str,
        *,
        lang: Lang | None = None,
        role: str | None = None,
        patch: str | None = None,
        source: str | None = None,
        limit: int = 3,
    ) -> SearchResult:
        """The notes that answer a question, in `lang` or else the question's language."""
        if len(question) > MAX_QUESTION_CHARS:
            raise RiftCoachError(say("notes-too_long", limit=MAX_QUESTION_CHARS))
        # A terminal in the wrong code page hands over bytes that are not Unicode.
        question = question.encode(errors="replace").decode()
        lang = lang or language_of(question) or "en"
        notes = self._from_source(self._applicable_notes(role, patch), source)
        # A user's note that exists in one language only is shown as it is.
        shown = {note.id: note for note in sorted(notes, key=lambda note: note.lang == lang)}
        by_words = self._full_text.relevance.score(question, shown)
        if not by_words.scores:
            return SearchResult(abstained=True, hits=[])
        failure = None
        try:
            closeness = self._closeness(question, by_words.scores)
        except RiftCoachError as error:
            closeness, failure = {}, error.message
        if not by_words.answers and max(closeness.values(), default=0) < CLOSE_IN_MEANING:
            return SearchResult(abstained=True, hits=[], vectors_failed=failure)
        matches = self._full_text.matches(question, by_words.scores)
        fused = {
            note_id: score
            + FULL_TEXT_WEIGHT * matches.get(note_id, 0)
            + VECTOR_WEIGHT * closeness.get(note_id, 0)
            for note_id, score in by_words.scores.items()
        }
        best = sorted(fused, key=lambda note_id: (-fused[note_id], note_id))[:limit]
        hits = [shown[note_id] for note_id in best if fused[note_id] >= MIN_SHARE_OF_BEST * fused[best[0]]]
        return SearchResult(abstained=False, hits=hits, vectors_failed=failure)

    def _applicable_notes(self, role: str | None, patch: str | None) -> list[Note]:
        wanted = (parse_role(role) if role else None, parse_patch(patch) if patch else None)
        return [note for note in self.notes if note.applies_to(*wanted)]

    def _from_source(self, notes: list[Note], source: str | None) -> list[Note]:
        if not source:
            return notes
        known = {"user", *(note.source.casefold() for note in self.notes)}
        wanted = source.strip().casefold()
        if wanted not in known:
            raise RiftCoachError(say("notes-unknown_source", source=source, known=", ".join(sorted(known))))
        return [note for note in notes if note.source.casefold() == wanted or (note.own and wanted == "user")]

    @cached_property
    def _full_text(self) -> FullText:
        from knowledge import fulltext

        build = partial(fulltext.build, notes=self.notes, synonyms=self._synonyms)
        return fulltext.FullText(build_once(self.builds, f"search-{self.fingerprint}", build))

    def _closeness(self, question: str, note_ids: Collection[str]) -> dict[str, float]:
        if self._embedder is None:
            return {}
        from knowledge.vectors import similarities

        cosines = similarities(self.root / "vectors", self._embedder, self.notes, question)
        typical = median(cosines.values())
        # Each model has its own range of cosines, so only the lead over a typical note means anything.
        room = max(1 - typical, 0.01)
        return {note_id: max(0, cosines[note_id] - typical) / room for note_id in note_ids}
