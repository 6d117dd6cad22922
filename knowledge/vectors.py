"""The notes' vectors: one LanceDB table a model, keyed by the digest of the text that was embedded."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import lancedb
import numpy as np
import pyarrow as pa
from filelock import FileLock

from knowledge.embedding import Embedder
from knowledge.notes import Note
from resources.errors import RiftCoachError
from resources.messages import say

# Each batch is stored as it arrives, so an outage half-way loses nothing that was paid for.
BATCH = 64


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def similarities(folder: Path, embedder: Embedder, notes: Sequence[Note], question: str) -> dict[str, float]:
    """The cosine between the question and each note, in whichever language is nearer."""
    asked = _embed(embedder, [question])[0]
    folder.mkdir(parents=True, exist_ok=True)
    texts = {_digest(note.full_text): note.full_text for note in notes}
    schema = pa.schema({"digest": pa.string(), "vector": pa.list_(pa.float32(), len(asked))})
    name = f"{_digest(embedder.name)}-{len(asked)}"
    with FileLock(folder / f"{name}.lock"):
        table = lancedb.connect(folder).create_table(name, schema=schema, exist_ok=True)
        stored = set(table.search().select(["digest"]).limit(None).to_arrow()["digest"].to_pylist())
        missing = sorted(texts.keys() - stored)
        for start in range(0, len(missing), BATCH):
            digests = missing[start : start + BATCH]
            vectors = _embed(embedder, [texts[digest] for digest in digests], len(asked))
            table.add(pa.table({"digest": digests, "vector": vectors}, schema=schema))
        # A user's note that was edited or deleted must not leave its vector behind.
        if stale := stored - texts.keys():
            table.delete(f"digest IN ({', '.join(map(repr, sorted(stale)))})")
        rows = table.search(asked).distance_type("cosine").select(["digest", "_distance"]).limit(len(texts))
        cosines = {row["digest"]: 1 - row["_distance"] for row in rows.to_list()}
    nearest: dict[str, float] = {}
    for note in notes:
        nearest[note.id] = max(nearest.get(note.id, -1), cosines[_digest(note.full_text)])
    return nearest


def _embed(embedder: Embedder, texts: list[str], width: int | None = None) -> list[list[float]]:
    vectors = [list(vector) for vector in embedder.embed(texts)]
    usable = len(vectors) == len(texts) and all(
        len(vector) == (width or len(vector)) and 0 < np.linalg.norm(vector) < np.inf for vector in vectors
    )
    if not usable:
        raise RiftCoachError(say("notes-unusable"))
    return vectors
