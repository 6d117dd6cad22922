"""The searchable form of the notes: a LanceDB table with an ICU full-text index, and each note's terms."""

from collections.abc import Collection, Sequence
from pathlib import Path

import lancedb
import yaml
from lancedb.index import FTS
from lancedb.query import MatchQuery

from knowledge.builds import Synonyms
from knowledge.glossary import fold
from knowledge.notes import Note
from knowledge.relevance import Relevance, profile_of

EXAMPLES = Path(__file__).with_name("examples.yaml")
TABLE = "notes"
RELEVANCE = "relevance.json"


def build(folder: Path, notes: Sequence[Note], synonyms: Synonyms) -> None:
    examples = yaml.safe_load(EXAMPLES.read_text(encoding="utf-8"))
    by_id: dict[str, list[Note]] = {}
    for note in notes:
        by_id.setdefault(note.id, []).append(note)
    profiles = {}
    rows: list[dict[str, object]] = []
    for note_id, versions in by_id.items():
        asked = examples.get(note_id, "").split(" | ")
        words = [word for metric in versions[0].metrics[:1] for word in synonyms.get(metric, ())]
        profiles[note_id] = profile_of(versions, asked, words)
        text = "\n".join([*(note.full_text for note in versions), *asked, *words])
        rows.append({"number": len(rows), "id": note_id, "text": fold(text)})
    table = lancedb.connect(folder).create_table(TABLE, rows)
    table.create_index("text", config=FTS(base_tokenizer="icu", stem=True, remove_stop_words=True))
    (folder / RELEVANCE).write_text(Relevance(profiles=profiles).model_dump_json(), encoding="utf-8")


class FullText:
    def __init__(self, folder: Path) -> None:
        self.relevance = Relevance.model_validate_json((folder / RELEVANCE).read_bytes())
        self._table = lancedb.connect(folder).open_table(TABLE)

    def matches(self, question: str, note_ids: Collection[str]) -> dict[str, float]:
        """BM25 scores of those notes, the best being 1."""
        # The filter holds only row numbers, and a MatchQuery has no syntax, so no text is interpreted.
        numbers = [str(n) for n, note_id in enumerate(self.relevance.profiles) if note_id in note_ids]
        query = self._table.search(MatchQuery(fold(question), "text"))
        query = query.where(f"number IN ({', '.join(numbers)})", prefilter=True)
        rows = query.select(["id", "_score"]).limit(len(numbers)).to_list()
        return {row["id"]: row["_score"] / rows[0]["_score"] for row in rows}
