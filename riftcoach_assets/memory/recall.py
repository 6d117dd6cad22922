"""This module stores memories, and searches them by meaning and by key words for the cold layer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import log
from typing import Any

import numpy as np
import sqlalchemy as sa
from pgvector.sqlalchemy import VECTOR
from sqlalchemy.dialects.postgresql import BIT, insert

from knowledge.embedding import Embedder
from resources.database import metadata
from resources.errors import RiftCoachError
from riftcoach_assets.memory.conversations import conversation_column, created_column, is_not_forgotten
from riftcoach_assets.players.store import player_column

DIMENSIONS = 512
INDEXED_AT_ONCE = 64
# A term is looked up in at most this many of the newest memories. One with that many counts as common.
HITS_A_TERM, TERMS_A_QUESTION, LONGEST_TERM = 100, 24, 60
RANK_DAMPING, SHORTLIST = 10, 200
MEMORIES = sa.Table(
    "memories",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    player_column(nullable=False, index=True),
    conversation_column("SET NULL"),
    sa.Column("turn", sa.Integer),
    # The kind is `turn` (a turn's summary), `decision` or `review`.
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("long_term", sa.Boolean, nullable=False),
    # A newer memory on the same topic supersedes this one.
    sa.Column("topic", sa.Text),
    sa.Column("superseded", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("text", sa.Text, nullable=False),
    # These are the player's own words, kept beside what a model inferred from them.
    sa.Column("quote", sa.Text),
    sa.Column("inferred", sa.Boolean, nullable=False),
    sa.Column("has_terms", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("embedder", sa.Text, nullable=False, server_default=""),
    created_column(),
    sa.Index("memories_by_turn", "conversation_id", "turn"),
    sa.Index("memories_by_topic", "player_id", "topic", postgresql_where=sa.text("topic IS NOT NULL")),
    sa.Index("memories_by_embedder", "player_id", "embedder"),
    sa.Index("memories_without_terms", "player_id", postgresql_where=sa.text("NOT has_terms")),
)
TERMS = sa.Table(
    "memory_terms",
    metadata,
    sa.Column("player_id", sa.Integer, primary_key=True),
    sa.Column("term", sa.Text, primary_key=True),
    sa.Column(
        "memory_id",
        sa.BigInteger,
        sa.ForeignKey("memories.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
)
# An HNSW index would be shared by all players, and lose one player's rows among the others'. So a scan of
# this player's vectors' signs makes a shortlist, and pgvector ranks that exactly.
VECTORS = sa.Table(
    "memory_vectors",
    metadata,
    sa.Column("memory_id", sa.BigInteger, sa.ForeignKey("memories.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.Integer, nullable=False, index=True),
    sa.Column("signs", BIT(DIMENSIONS), nullable=False),
    sa.Column("embedding", VECTOR(DIMENSIONS), nullable=False),
)
CURRENT = ~MEMORIES.c.superseded & is_not_forgotten(MEMORIES)


def _summary_of_turn(memory: sa.Row[Any]) -> sa.ColumnElement[bool]:
    """Matches the summary of the turn in which the memory was said."""
    same_turn = MEMORIES.c.conversation_id == memory.conversation_id, MEMORIES.c.turn == memory.turn
    return sa.and_(*same_turn, MEMORIES.c.kind == "turn")


def remember(
    connection: sa.Connection, player_id: int, *, topic: str | None = None, **memory: object
) -> None:
    if topic:
        current = MEMORIES.c.player_id == player_id, ~MEMORIES.c.superseded
        supersede = MEMORIES.update().where(*current).values(superseded=True)
        this_turn = memory.get("conversation_id"), memory.get("turn")
        for older in connection.execute(supersede.where(MEMORIES.c.topic == topic).returning(MEMORIES)).all():
            # The summary of its turn would otherwise bring the older memory back.
            if older.turn and (older.conversation_id, older.turn) != this_turn:
                connection.execute(supersede.where(_summary_of_turn(older)))
    connection.execute(MEMORIES.insert().values(player_id=player_id, topic=topic, **memory))


def delete_memories(connection: sa.Connection, conversation: int) -> None:
    """Deletes a conversation's memories, and restores what each had superseded, with its turn's summary."""
    theirs = MEMORIES.delete().where(MEMORIES.c.conversation_id == conversation)
    for gone in connection.execute(theirs.returning(MEMORIES)).all():
        if gone.topic and not gone.superseded:
            same_topic = MEMORIES.c.player_id == gone.player_id, MEMORIES.c.topic == gone.topic
            newest_first = sa.select(MEMORIES).where(*same_topic).order_by(MEMORIES.c.id.desc())
            if last := connection.execute(newest_first).first():
                restored = (MEMORIES.c.id == last.id) | _summary_of_turn(last)
                connection.execute(MEMORIES.update().where(restored).values(superseded=False))


def key_words(text: str) -> list[str]:
    """Splits text as the knowledge base does: Chinese is segmented, and 补刀 is the term "last hit"."""
    from knowledge.terms import terms_of

    return [term for term in dict.fromkeys(terms_of(text)) if len(term) <= LONGEST_TERM]


def _full_text(row: Any) -> str:
    return f"{row.text}\n{row.quote or ''}".strip()


def stored_form(vector: Sequence[float]) -> dict[str, Any]:
    """Padding to one length leaves cosines as they are, and folding a longer vector nearly does."""
    fitted = np.pad(vector, (0, -len(vector) % DIMENSIONS)).reshape(-1, DIMENSIONS).sum(axis=0)
    return {"embedding": fitted.tolist(), "signs": "".join(np.where(fitted > 0, "1", "0"))}


def index_new_memories(connection: sa.Connection, player_id: int, embedder: Embedder | None) -> None:
    """Indexes what is new. Vectors that another model made are replaced, a batch at a time."""
    theirs = sa.select(MEMORIES).where(MEMORIES.c.player_id == player_id)
    if new := connection.execute(theirs.where(~MEMORIES.c.has_terms).with_for_update(skip_locked=True)).all():
        terms = [
            {"player_id": player_id, "term": t, "memory_id": row.id}
            for row in new
            for t in key_words(_full_text(row))
        ]
        if terms:
            connection.execute(TERMS.insert(), terms)
        connection.execute(
            MEMORIES.update().where(MEMORIES.c.id.in_([row.id for row in new])).values(has_terms=True)
        )
    if embedder is None:
        return
    # "Not equal" is asked as two ranges, because only those can use the index.
    ranges = MEMORIES.c.embedder < embedder.name, MEMORIES.c.embedder > embedder.name
    batches = (theirs.where(other).order_by(MEMORIES.c.embedder).limit(INDEXED_AT_ONCE) for other in ranges)
    if rows := [row for batch in batches for row in connection.execute(batch)]:
        with suppress(RiftCoachError):
            for row, vector in zip(rows, embedder.embed([_full_text(row) for row in rows]), strict=False):
                this = MEMORIES.update().where(MEMORIES.c.id == row.id)
                connection.execute(this.values(embedder=embedder.name))
                form = stored_form(vector)
                new_vector = insert(VECTORS).values(memory_id=row.id, player_id=player_id, **form)
                connection.execute(new_vector.on_conflict_do_update(index_elements=["memory_id"], set_=form))


@dataclass(frozen=True)
class Search:
    """A search is among those of one player's current memories that meet `condition`."""

    connection: sa.Connection
    player_id: int
    condition: sa.ColumnElement[bool]
    top_k: int
    threshold: float

    def find(self, question: str, embedder: Embedder | None) -> list[sa.Row[Any]]:
        """Fuses both rankings by reciprocal rank. If the embedder fails, key words alone are used."""
        rankings = [self._by_words(question)]
        if embedder:
            with suppress(RiftCoachError):
                rankings.append(self._by_meaning(question, embedder))
        scores: dict[int, float] = defaultdict(float)
        for ranking in rankings:
            for rank, row in enumerate(ranking):
                scores[row.id] += 1 / (RANK_DAMPING + rank)
        return self._best({row.id: row for ranking in rankings for row in ranking}.values(), scores)

    def _best(self, rows: Iterable[sa.Row[Any]], scores: dict[int, float]) -> list[sa.Row[Any]]:
        return sorted(rows, key=lambda row: (-scores[row.id], -row.id))[: self.top_k]

    def _by_words(self, question: str) -> list[sa.Row[Any]]:
        terms = key_words(question)[:TERMS_A_QUESTION]
        if not terms:
            return []
        asked = sa.func.unnest(sa.literal(terms, sa.ARRAY(sa.Text))).table_valued("term").render_derived()
        having = sa.select(TERMS.c.memory_id).where(
            TERMS.c.player_id == self.player_id, TERMS.c.term == asked.c.term
        )
        newest = having.order_by(TERMS.c.memory_id.desc()).limit(HITS_A_TERM).lateral()
        hits = self.connection.execute(
            sa.select(asked.c.term, newest.c.memory_id).join(newest, sa.true())
        ).all()
        frequency = Counter(term for term, _ in hits)
        scores: dict[int, float] = defaultdict(float)
        for term, memory_id in hits:
            scores[memory_id] += log(1 + HITS_A_TERM / frequency[term]) ** 2
        best = sorted(scores, key=lambda id: (-scores[id], -id))[:HITS_A_TERM]
        query = sa.select(MEMORIES).where(MEMORIES.c.id.in_(best), CURRENT, self.condition)
        return self._best(self.connection.execute(query), scores)

    def _by_meaning(self, question: str, embedder: Embedder) -> list[sa.Row[Any]]:
        asked = stored_form(embedder.embed([question])[0])
        differing = sa.func.bit_count(VECTORS.c.signs.op("#")(sa.cast(asked["signs"], BIT(DIMENSIONS))))
        theirs = sa.select(VECTORS.c.memory_id, VECTORS.c.embedding).where(
            VECTORS.c.player_id == self.player_id
        )
        shortlist = theirs.order_by(differing).limit(SHORTLIST).subquery()
        distance = shortlist.c.embedding.cosine_distance(asked["embedding"]).label("distance")
        nearest = (
            sa.select(MEMORIES, distance)
            .join(shortlist, shortlist.c.memory_id == MEMORIES.c.id)
            .where(MEMORIES.c.embedder == embedder.name, CURRENT, self.condition)
        )
        rows = self.connection.execute(nearest.order_by("distance").limit(self.top_k))
        return [row for row in rows if row.distance <= 1 - self.threshold]
