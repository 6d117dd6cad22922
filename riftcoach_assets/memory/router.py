"""The memory router: what a prompt gets from each of the four layers, within a budget of tokens."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import sqlalchemy as sa

from knowledge.embedding import Embedder
from resources.database import Database
from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.memory.coach_file import Coach
from riftcoach_assets.memory.conversations import Stretch, Turn, runtime_state, save_state, turns_before
from riftcoach_assets.memory.personas import permanent_layer
from riftcoach_assets.memory.plans import open_plans
from riftcoach_assets.memory.recall import CURRENT, MEMORIES, TERMS, Search, catch_up
from riftcoach_assets.memory.records import REVIEW_PREFIX, records_of
from riftcoach_assets.memory.write_backs import EVOLUTION_LOG, RELATIONSHIPS, newest_in
from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.players.store import Player

T = TypeVar("T")

WARM_TURNS, WARM_DECISIONS, TOPICS_A_STRETCH, BREAKTHROUGHS, LONGEST_QUOTE = 100, 20, 12, 3, 400
# For the keys and brackets around the layers.
FRAME_TOKENS = 100


def tokens(value: object) -> int:
    """An estimate from above: a token of English is about four bytes, and one of Chinese at least two."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return len(text.encode()) // 2 + 2


class _Budget:
    def __init__(self, left: int) -> None:
        self.left = left

    def take(self, items: Iterable[T], limit: int | None = None) -> Iterator[T]:
        """The first items that fit."""
        floor = 0 if limit is None else max(self.left - limit, 0)
        for item in items:
            if self.left - tokens(item) < floor:
                return
            self.left -= tokens(item)
            yield item


@dataclass(frozen=True)
class Router:
    database: Database
    player: Player
    coach: Coach
    embedder: Embedder | None = None

    def route(self, turn: Turn, budget: int) -> dict[str, Any]:
        """Filled in this order: permanent, hot, cold, warm."""
        layers = self.coach.layers
        with self.database.engine.begin() as connection:
            permanent = {
                "persona": permanent_layer(connection, self.player.owner),
                "player": self._about(connection),
            }
            room = _Budget(budget - FRAME_TOKENS - tokens(permanent))
            if room.left < 0:
                raise RiftCoachError(say("memory-no_room"))
            turns = turns_before(connection, turn, layers.hot_turns)
            hot = list(room.take({"player": t.said, "coach": t.reply} for t in reversed(turns)))[::-1]
            here, first_hot = (
                MEMORIES.c.conversation_id.is_not_distinct_from(turn.conversation_id),
                turn.turn - len(hot),
            )
            not_hot = ~(here & (MEMORIES.c.turn >= first_hot))
            cold = list(room.take(self._cold(connection, turn.said, not_hot), layers.cold_tokens))
            warm = self._warm(connection, turn, first_hot, _Budget(min(room.left, layers.warm_tokens)))
        return {**permanent, "remembered": cold, "earlier_in_this_conversation": warm, "last_turns": hot}

    def for_review(self, question: str, own_topic: str) -> dict[str, Any]:
        """A review never remembers itself, so that the same games give the same prompt."""
        with self.database.engine.begin() as connection:
            cold = self._cold(connection, question, MEMORIES.c.topic.is_distinct_from(own_topic))
        return {
            "remembered": list(_Budget(self.coach.layers.cold_tokens).take(anonymised(cold, self.player)))
        }

    def _about(self, connection: sa.Connection) -> dict[str, Any]:
        records = records_of(self.database, self.player)
        plan = open_plans(self.database, self.player).get("active")
        return {
            **{record.key: record.value for record in records if not record.key.startswith(REVIEW_PREFIX)},
            "plan": [{"metric": goal.metric, "drill": goal.drill} for goal in plan.goals] if plan else None,
            "inferred_mood": next(iter(newest_in(connection, RELATIONSHIPS, self.player.id, 1)), None),
            "inferred_breakthroughs": newest_in(connection, EVOLUTION_LOG, self.player.id, BREAKTHROUGHS),
        }

    def _cold(
        self, connection: sa.Connection, question: str, wanted: sa.ColumnElement[bool]
    ) -> list[dict[str, Any]]:
        layers = self.coach.layers
        if not connection.scalar(
            sa.select(sa.exists().where(MEMORIES.c.player_id == self.player.id, wanted))
        ):
            return []
        embedder = self.embedder and replace(self.embedder, embed=self._embed_anonymised)
        catch_up(connection, self.player.id, embedder)
        search = Search(connection, self.player.id, layers.cold_top_k, layers.cold_threshold)
        return [
            {
                "date": f"{row.created_at:%Y-%m-%d}",
                "inferred" if row.inferred else row.kind: row.text,
                **({"player_said": row.quote[:LONGEST_QUOTE]} if row.quote and row.quote != row.text else {}),
            }
            for row in search.find(question, embedder, wanted)
        ]

    def _embed_anonymised(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        assert self.embedder
        return self.embedder.embed(anonymised(list(texts), self.player))

    def _warm(self, connection: sa.Connection, turn: Turn, first_hot: int, room: _Budget) -> dict[str, Any]:
        state = runtime_state(connection, turn.conversation_id)

        def newest(kind: str, after: int, count: int) -> list[str]:
            earlier = (
                MEMORIES.c.conversation_id == turn.conversation_id,
                MEMORIES.c.turn.between(after + 1, first_hot - 1),
            )
            query = sa.select(MEMORIES.c.text).where(*earlier, MEMORIES.c.kind == kind, CURRENT)
            return list(room.take(connection.scalars(query.order_by(MEMORIES.c.turn.desc()).limit(count))))[
                ::-1
            ]

        return {
            "decisions": newest("decision", 0, WARM_DECISIONS),
            "older_topics": list(
                room.take((s.model_dump() for s in reversed(state.stretches)), room.left // 3)
            )[::-1],
            "turn_summaries": newest("turn", state.compressed_to, WARM_TURNS),
        }

    def advance(self, connection: sa.Connection, turn: Turn) -> None:
        """Counts a finished turn into its context, and compresses or flushes one that is filling up."""
        window, conversation = self.coach.window, turn.conversation_id
        state = runtime_state(connection, conversation)
        state.tokens += tokens(turn.said) + tokens(turn.reply or "")
        held = tokens(self.coach.persona.model_dump()) + tokens(state.model_dump()) + state.tokens
        last_warm = turn.turn - self.coach.layers.hot_turns
        if held >= window.compress_at * window.tokens and last_warm > state.compressed_to:
            here = MEMORIES.c.conversation_id == conversation
            if held >= window.flush_at * window.tokens:
                connection.execute(
                    MEMORIES.update().where(here, ~MEMORIES.c.long_term).values(long_term=True)
                )
                state.context, state.stretches = state.context + 1, []
            else:
                state.stretches.append(
                    self._stretch(connection, conversation, state.compressed_to + 1, last_warm)
                )
            hot = [*turns_before(connection, turn, self.coach.layers.hot_turns - 1), turn]
            state.compressed_to, state.tokens = (
                last_warm,
                sum(tokens(t.said) + tokens(t.reply or "") for t in hot),
            )
        save_state(connection, conversation, state)

    def _stretch(self, connection: sa.Connection, conversation: int, first: int, last: int) -> Stretch:
        """Topics come from the glossary, so that a choice that is later superseded cannot linger."""
        catch_up(connection, self.player.id, None)
        among = MEMORIES.c.conversation_id == conversation, MEMORIES.c.turn.between(first, last)
        concepts = sa.select(TERMS.c.term).join(MEMORIES).where(*among, TERMS.c.term.startswith("#"))
        topics = Counter(connection.scalars(concepts)).most_common(TOPICS_A_STRETCH)
        return Stretch(
            first_turn=first, last_turn=last, topics=[topic.removeprefix("#") for topic, _ in topics]
        )
