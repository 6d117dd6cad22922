"""The memory router: what a prompt gets from each of the four layers, within a budget of tokens."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from knowledge.embedding import Embedder
from resources.database import Database
from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.memory.coach_file import Coach
from riftcoach_assets.memory.conversations import Turn, TurnRange, runtime_state, save_state, turns_before
from riftcoach_assets.memory.personas import permanent_layer
from riftcoach_assets.memory.plans import open_plans
from riftcoach_assets.memory.recall import CURRENT, MEMORIES, TERMS, Search, index_new_memories
from riftcoach_assets.memory.records import REVIEW_PREFIX, records_of
from riftcoach_assets.memory.write_backs import EVOLUTION_LOG, RELATIONSHIPS, newest_texts
from riftcoach_assets.players.anonymising import anonymised_as_typed
from riftcoach_assets.players.store import Player

WARM_TURNS, WARM_DECISIONS, TOPICS_KEPT, BREAKTHROUGHS, LONGEST_QUOTE = 100, 20, 12, 3, 400
# These tokens are set aside for the JSON keys and brackets around the layers.
FRAME_TOKENS = 100


def tokens(value: object) -> int:
    """Overestimates the tokens: a token of English is about four bytes, and one of Chinese at least two."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return len(text.encode()) // 2 + 2


def _turn_tokens(turn: Turn) -> int:
    return tokens(turn.said) + tokens(turn.reply or "")


@dataclass
class _Budget:
    left: int

    def take[T](self, items: Iterable[T], limit: int | None = None) -> list[T]:
        """Takes items until one does not fit in what is left, or in `limit` tokens."""
        floor = 0 if limit is None else max(self.left - limit, 0)
        taken = []
        for item in items:
            if self.left - tokens(item) < floor:
                break
            self.left -= tokens(item)
            taken.append(item)
        return taken


@dataclass(frozen=True)
class Router:
    database: Database
    player: Player
    coach: Coach
    embedder: Embedder | None = None
    stand_ins: Callable[[], Mapping[str, str]] = dict
    """For the teammates' names. Finding them takes a read of the lake."""

    def route(self, turn: Turn, budget: int) -> dict[str, Any]:
        """The layers take from the budget in this order: permanent, hot, cold, warm."""
        layers = self.coach.layers
        with self.database.engine.begin() as connection:
            permanent = {
                "persona": permanent_layer(connection, self.player.owner),
                "player": self._about_player(connection),
            }
            room = _Budget(budget - FRAME_TOKENS - tokens(permanent))
            if room.left < 0:
                raise RiftCoachError(say("memory-no_room"))
            turns = turns_before(connection, turn, layers.hot_turns)
            hot = room.take({"player": t.said, "coach": t.reply} for t in reversed(turns))[::-1]
            first_hot = turn.turn - len(hot)
            here = MEMORIES.c.conversation_id.is_not_distinct_from(turn.conversation_id)
            not_hot = ~(here & (MEMORIES.c.turn >= first_hot))
            cold = room.take(self._cold_layer(connection, turn.said, not_hot), layers.cold_tokens)
            warm = self._warm_layer(connection, turn, first_hot, _Budget(min(room.left, layers.warm_tokens)))
        return {**permanent, "remembered": cold, "earlier_in_this_conversation": warm, "last_turns": hot}

    def for_review(self, question: str, own_topic: str) -> dict[str, Any]:
        """A review never remembers itself, so that the same games give the same prompt."""
        with self.database.engine.begin() as connection:
            cold = self._cold_layer(connection, question, MEMORIES.c.topic.is_distinct_from(own_topic))
        return {"remembered": _Budget(self.coach.layers.cold_tokens).take(map(self._anonymised, cold))}

    def _anonymised(self, value: Any) -> Any:
        return anonymised_as_typed(value, self.player, self.stand_ins())

    def _about_player(self, connection: sa.Connection) -> dict[str, Any]:
        records = records_of(self.database, self.player)
        plan = open_plans(self.database, self.player).get("active")
        return {
            **{record.key: record.value for record in records if not record.key.startswith(REVIEW_PREFIX)},
            "plan": [{"metric": goal.metric, "drill": goal.drill} for goal in plan.goals] if plan else None,
            "inferred_mood": next(iter(newest_texts(connection, RELATIONSHIPS, self.player.id, 1)), None),
            "inferred_breakthroughs": newest_texts(connection, EVOLUTION_LOG, self.player.id, BREAKTHROUGHS),
        }

    def _cold_layer(
        self, connection: sa.Connection, question: str, condition: sa.ColumnElement[bool]
    ) -> list[dict[str, Any]]:
        layers = self.coach.layers
        has_memories = sa.exists().where(MEMORIES.c.player_id == self.player.id, condition)
        if not connection.scalar(sa.select(has_memories)):
            return []
        embedder = self.embedder and replace(self.embedder, embed=self._embed_anonymised)
        index_new_memories(connection, self.player.id, embedder)
        search = Search(connection, self.player.id, condition, layers.cold_top_k, layers.cold_threshold)
        return [
            {
                "date": f"{row.created_at:%Y-%m-%d}",
                "inferred" if row.inferred else row.kind: row.text,
                **({"player_said": row.quote[:LONGEST_QUOTE]} if row.quote and row.quote != row.text else {}),
            }
            for row in search.find(question, embedder)
        ]

    def _embed_anonymised(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        assert self.embedder
        return self.embedder.embed(self._anonymised(list(texts)))

    def _warm_layer(
        self, connection: sa.Connection, turn: Turn, first_hot: int, room: _Budget
    ) -> dict[str, Any]:
        state = runtime_state(connection, turn.conversation_id)
        here = sa.select(MEMORIES.c.text).where(MEMORIES.c.conversation_id == turn.conversation_id, CURRENT)

        def newest(kind: str, after: int, count: int) -> list[str]:
            query = here.where(MEMORIES.c.kind == kind, MEMORIES.c.turn.between(after + 1, first_hot - 1))
            return room.take(connection.scalars(query.order_by(MEMORIES.c.turn.desc()).limit(count)))[::-1]

        compressed = [turns.model_dump() for turns in reversed(state.stretches)]
        return {
            "decisions": newest("decision", 0, WARM_DECISIONS),
            "older_topics": room.take(compressed, room.left // 3)[::-1],
            "turn_summaries": newest("turn", state.compressed_to, WARM_TURNS),
        }

    def advance(self, connection: sa.Connection, turn: Turn) -> None:
        """Counts a finished turn into its context, and compresses or flushes one that is filling up."""
        window, conversation = self.coach.window, turn.conversation_id
        state = runtime_state(connection, conversation)
        state.tokens += _turn_tokens(turn)
        held = tokens(self.coach.persona.model_dump()) + tokens(state.model_dump()) + state.tokens
        last_warm = turn.turn - self.coach.layers.hot_turns
        if held >= window.compress_at * window.tokens and last_warm > state.compressed_to:
            if held >= window.flush_at * window.tokens:
                short_term = MEMORIES.c.conversation_id == conversation, ~MEMORIES.c.long_term
                connection.execute(MEMORIES.update().where(*short_term).values(long_term=True))
                state.context, state.stretches = state.context + 1, []
            else:
                first_warm = state.compressed_to + 1
                state.stretches.append(self._compress(connection, conversation, first_warm, last_warm))
            hot = [*turns_before(connection, turn, self.coach.layers.hot_turns - 1), turn]
            state.compressed_to, state.tokens = last_warm, sum(map(_turn_tokens, hot))
        save_state(connection, conversation, state)

    def _compress(self, connection: sa.Connection, conversation: int, first: int, last: int) -> TurnRange:
        """Topics come from the glossary, so that a choice that is later superseded cannot linger."""
        index_new_memories(connection, self.player.id, None)
        among = MEMORIES.c.conversation_id == conversation, MEMORIES.c.turn.between(first, last)
        concepts = sa.select(TERMS.c.term).join(MEMORIES).where(*among, TERMS.c.term.startswith("#"))
        commonest = Counter(connection.scalars(concepts)).most_common(TOPICS_KEPT)
        topics = [topic.removeprefix("#") for topic, _ in commonest]
        return TurnRange(first_turn=first, last_turn=last, topics=topics)
