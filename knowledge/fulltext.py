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
from knowledge.relevance import Relevance, note_terms

EXAMPLES = Path(__file__).with_name("examples.yaml")
TABLE = "notes"
RELEVANCE = "relevance.json"


def build(folder: Path, notes: Sequence[Note], synonyms: Synonyms) -> None:
    examples = yaml.safe_load(EXAMPLES.read_text(encoding="utf-8"))
    by_id: dict[str, list[Note]] = {}
    for note in notes:
        by_id.setdefault(note.id, []).append(note)
    terms_by_note = {}
    rows = []
    for number, (note_id, versions) in enumerate(by_id.items()):
        asked = examples.get(note_id, "").split(" | ")
        words = [word for metric in versions[0].metrics[:1] for word in synonyms.get(metric, ())]
        terms_by_note[note_id] = note_terms(versions, asked, words)
        text = "\n".join([*(note.full_text for note in versions), *asked, *words])
        rows.append({"number": number, "id": note_id, "text": fold(text)})
    table = lancedb.connect(folder).create_table(TABLE, rows)
    table.create_index("text", config=FTS(base_tokenizer="icu", stem=True, remove_stop_words=True))
    (folder / RELEVANCE).write_text(
        Relevance(terms_by_note=terms_by_note).model_dump_json(), encoding="utf-8"
    )


class FullText:
    def __init__(self, folder: Path) -> None:
        self.relevance = Relevance.model_validate_json((folder / RELEVANCE).read_bytes())
        self._table = lancedb.connect(folder).open_table(TABLE)

    def matches(self, question: str, note_ids: Collection[str]) -> dict[str, float]:
        """The BM25 scores of the given notes, scaled so that the best is 1."""
        # The filter holds only row numbers, and a MatchQuery has no syntax, so no text is interpreted.
        numbers = [str(n) for n, note_id in enumerate(self.relevance.terms_by_note) if note_id in note_ids]
        query = self._table.search(MatchQuery(fold(question), "text"))
        query = query.where(f"number IN ({', '.join(numbers)})", prefilter=True)
        rows = query.select(["id", "_score"]).limit(len(numbers)).to_list()
        return {row["id"]: row["_score"] / rows[0]["_score"] for row in rows}
