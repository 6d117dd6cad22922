from pathlib import Path

import pytest
import sqlalchemy as sa

from benchmarks.recall import BUDGET, FACTS, asked, live_through, router_for
from knowledge.embedding import Embedder
from resources.errors import RiftCoachError
from resources.settings import Settings
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.memory.conversations import MESSAGES, receive, runtime_state
from riftcoach_assets.memory.recall import MEMORIES
from riftcoach_assets.memory.router import tokens


def with_coach_file(monkeypatch, text):
    Path("coach.yaml").write_text(text, encoding="utf-16", newline="\r\n")
    monkeypatch.setenv("RIFTCOACH_COACH_FILE", "coach.yaml")
    return Settings.load()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_planted_facts_come_back_by_key_word_and_superseded_ones_never(settings, database, lang):
    router, conversation = router_for(settings, database, "A#1", None)
    live_through(router, conversation, FACTS[lang], 200)
    found, stale, sizes = zip(*asked(router, conversation, FACTS[lang], "ask"), strict=True)
    assert sum(found) >= 0.9 * len(found)
    assert not any(stale)
    assert max(sizes) <= BUDGET
    other, elsewhere = router_for(settings, database, "B#2", None)
    assert other.route(receive(database, elsewhere, "1", FACTS[lang][0]["ask"]), BUDGET)["remembered"] == []


def test_meaning_finds_what_shares_no_word_and_only_above_the_threshold(settings, database):
    def embed(texts):
        return [
            [1.0, 0, 0] if "wrist" in t or "injury" in t else [0, 1, 0] if "zzz" in t else [0, 0, 1]
            for t in texts
        ]

    router, conversation = router_for(settings, database, "A#1", Embedder("toy", embed))
    live_through(router, conversation, FACTS["en"][:1], 40)
    assert "wrist" in str(
        router.route(receive(database, conversation, "a", "any injury?"), BUDGET)["remembered"]
    )
    assert router.route(receive(database, conversation, "b", "zzz"), BUDGET)["remembered"] == []


def test_a_full_window_is_compressed_then_flushed_and_no_message_is_lost(database, monkeypatch):
    router, conversation = router_for(
        with_coach_file(monkeypatch, "window: {tokens: 8000}"), database, "A#1", None
    )
    live_through(router, conversation, FACTS["en"][:1], 100)
    with database.engine.begin() as connection:
        state = runtime_state(connection, conversation)
        assert (state.context, bool(state.stretches[0].topics)) == (1, True)
        long = receive(database, conversation, "long", "wave " * 3_000)
        router.advance(connection, long)
        state = runtime_state(connection, conversation)
        assert (state.context, state.stretches) == (2, [])
        assert all(connection.scalars(sa.select(MEMORIES.c.long_term)))
        assert connection.scalar(sa.select(sa.func.count()).select_from(MESSAGES)) == 101
    turn = receive(database, conversation, "next", "my wrist?")
    assert len(router.route(turn, BUDGET)["last_turns"]) == 5
    for budget in (1_000, 2_000, 4_000):
        assert tokens(router.route(turn, budget)) <= budget
    assert "wrist hurts" in str(router.route(turn, 4_000))


def test_the_coach_file_overrides_parts_and_fills_placeholders(monkeypatch):
    monkeypatch.setenv("TEAM", "a: [b")
    coach = load_coach(with_coach_file(monkeypatch, "persona:\n  name: 教练 ${TEAM} ${NONE:-x}\n"))
    assert (coach.persona.name, coach.layers.hot_turns) == ("教练 a: [b x", 5)


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("persona: {name: '${RIOT_API_KEY}'}", "secret"),
        ("windw: {}", "windw"),
        ("a: [", "line"),
        (BOMB, "more than"),
    ],
)
def test_a_bad_coach_file_names_its_fault(monkeypatch, text, cause):
    with pytest.raises(RiftCoachError, match=cause):
        load_coach(with_coach_file(monkeypatch, text))
