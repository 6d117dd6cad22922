import json

import pytest
import sqlalchemy as sa

from resources.database import metadata
from riftcoach_assets.players.store import known_player
from riftcoach_assets.privacy.exporting import EXPORTED
from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_conversation, hide_player
from tests.support.glm_server import data_in
from tests.support.history_fixtures import PLAYER, history

SECRET = "purple walrus"


def says(*replies):
    return [lambda _, reply=reply: json.dumps(reply) for reply in replies]


@pytest.fixture
def chat(store, cli):
    store(history(6))
    return lambda text, *options: cli("chat", PLAYER, "--json", *options, stdin=text).json


def test_with_no_key_chat_names_the_setting(cli):
    assert "ZHIPUAI_API_KEY" in cli("chat", PLAYER, expect=1).err


def test_the_coach_looks_up_the_game_and_answers_from_its_facts(chat, review, glm_server):
    lost = next(game for game in review()["summary"]["listed"] if not game["win"])
    model = glm_server(
        [
            *says({"tool": "game", "champion": lost["champion"]["en"], "result": "loss"}),
            *says({"reply": ["You lost because you died {{deaths}} times."]}),
            lambda request: json.dumps({"reply": data_in(request["messages"][3])["conclusions"]["verdict"]}),
        ]
    )
    [turn] = chat(f"I am {PLAYER}. Why did I lose my last {lost['champion']['en']} game?\n")["turns"]
    assert f"You lost this game on {lost['champion']['en']}" in turn["reply"]
    assert f"deaths: {lost['metrics']['deaths']:.0f}" in turn["reply"]
    assert "what causes what" in model.asked["writer"][2]["messages"][-1]["content"]
    assert "Demo Player" not in json.dumps(model.requests)


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ({"reply": "You say that you once had 312 CS, which is a fine game."}, True),
        ({"reply": "You once had 313 CS."}, False),
        ({"reply": "Honestly, your team is trash."}, False),
        ({"tool": "recent_form"}, False),
    ],
)
def test_a_reply_may_repeat_the_players_figure_and_nothing_unchecked(chat, glm_server, reply, passes):
    model = glm_server(says(reply))
    [turn] = chat("I once had 312 CS\n")["turns"]
    assert (turn["reply"] == reply.get("reply")) is passes
    assert ("fact check" in turn["reply"]) is not passes
    assert len(model.asked["writer"]) <= 5


def test_a_message_sent_again_is_answered_once_and_conversations_carry_on(chat, glm_server):
    model = glm_server(says({"reply": "Hello."}))
    line = json.dumps({"id": "m1", "text": "hi"})
    first = chat(f"{line}\n{line}\nagain\n")
    assert [turn["turn"] for turn in first["turns"]] == [1, 1, 2]
    assert chat("more\n")["turns"][0]["turn"] == 3
    assert [turn["player"] for turn in data_in(model.asked["writer"][-1]["messages"][1])["last_turns"]] == [
        "hi",
        "again",
    ]
    assert chat("hi\n", "--new")["conversation"] != first["conversation"]


def test_a_refused_line_leaves_the_json_whole_and_the_rest_answered(store, cli, glm_server):
    store(history(1))
    glm_server(says({"reply": "Hello."}))
    lines = ["hi", "x" * 5_000, '{"id": "a", "text": "half \\ud800"}', '{"id": "a", "text": "other"}', "bye"]
    result = cli("chat", PLAYER, "--json", stdin="\n".join(lines), expect=1).json
    assert ([turn["said"] for turn in result["turns"]], len(result["refused"])) == (
        ["hi", "half ?", "bye"],
        2,
    )


def test_chat_posts_a_review_only_once_it_is_published(chat, cli, glm_server):
    glm_server([*says({"tool": "review"}), "well_behaved"])
    [turn] = chat("review me\n")["turns"]
    [published] = cli("reviews", "--json").json
    assert published["review_id"] in turn["reply"]
    assert published["headline"]["verdict"] in turn["reply"]


@pytest.fixture
def confided(chat, cli, review, glm_server):
    """A conversation whose secret reached every kind of memory, and then a review."""
    cli("players", "add", PLAYER)
    noted = {
        "summary": SECRET,
        "mood": f"tilted by {SECRET}",
        "breakthrough": SECRET,
        "decisions": [{"text": SECRET}],
    }
    glm_server(
        [
            *says({"reply": "Noted.", **noted, "suggestions": [{"key": "champion_pool", "value": SECRET}]}),
            "well_behaved",
        ]
    )
    conversation = chat(f"dying early reminds me of the {SECRET}\n")["conversation"]
    remembered = cli("memory", PLAYER, "--json").json
    assert remembered["records"] == []
    cli("memory", PLAYER, "accept", remembered["candidates"][0]["id"])
    review()
    return conversation


def everything(settings, database):
    with database.engine.connect() as connection:
        tables = sa.inspect(connection).get_table_names()
        rows = {
            name: str(connection.scalars(sa.text(f'SELECT t::text FROM "{name}" t')).all()) for name in tables
        }
    private = (path for path in settings.home.rglob("*") if path.is_file() and ".lance" not in str(path))
    return rows | {str(path): path.read_bytes().decode(errors="replace") for path in private}


def holding(text, settings, database):
    return sorted(name for name, content in everything(settings, database).items() if text in content)


def test_export_is_whole_and_a_second_owner_sees_none_of_it(confided, cli, monkeypatch):
    data = cli("export").json
    for table in (
        "messages",
        "memories",
        "relationships",
        "evolution_log",
        "memory_records",
        "memory_candidates",
    ):
        assert SECRET in json.dumps(data[table])
    assert all(
        row["inferred"] and SECRET in row["quote"] for row in data["relationships"] + data["evolution_log"]
    )
    assert "## Verdict" in data["review_files"][data["reviews"][0]["id"]]["report.md"]
    assert metadata.tables.keys() - {table.name for table in EXPORTED} == {
        "erasures",
        "memory_terms",
        "riot_quota",
        "run_heartbeats",
    }
    monkeypatch.setenv("RIFTCOACH_OWNER", "second")
    assert not any(value for value in cli("export").json.values() if isinstance(value, list | dict))
    assert cli("memory", "--json").json == []
    cli("forget", PLAYER, "--yes", expect=1)


def test_forgetting_a_conversation_keeps_only_what_was_accepted(confided, cli, settings, database):
    cli("forget", PLAYER, "--conversation", confided, stdin="no\n", expect=1)
    assert "messages" in holding(SECRET, settings, database)
    assert "cannot erase" in cli("forget", PLAYER, "--conversation", confided, stdin="yes\n").out
    assert holding("walrus", settings, database) == ["memory_records"]


def test_what_a_forgotten_conversation_had_superseded_holds_again(chat, cli, glm_server):
    decided = [
        {"reply": "Noted.", "decisions": [{"topic": "main", "text": text}]} for text in ("Ahri", "Zed")
    ]
    glm_server(says(*decided))
    chat("first\n")
    cli("forget", PLAYER, "--conversation", chat("second\n", "--new")["conversation"], "--yes")
    memories = cli("export").json["memories"]
    assert [(row["text"], row["superseded"]) for row in memories] == [("first", False), ("Ahri", False)]


def test_a_hidden_conversation_is_in_no_prompt(confided, store, cli, chat, database, glm_server, monkeypatch):
    model = glm_server(says({"reply": "Hello."}))
    chat("dying early again\n", "--new")
    assert "reminds me" in json.dumps(model.requests)
    model.requests.clear()
    hide_conversation(database, confided, derived=True)
    monkeypatch.setattr("riftcoach_assets.privacy.forgetting.resume_forgetting", lambda *_: None)
    chat("dying early again\n", "--new")
    assert "walrus" not in json.dumps(model.asked["writer"][-1])
    assert "walrus" not in cli("export").out


def test_a_turn_under_way_when_its_conversation_is_forgotten_leaves_nothing(
    store, cli, glm_server, settings, home, database
):
    def forgotten_meanwhile(_):
        hide_conversation(database, 1, derived=False)
        finish_forgetting(home)
        return json.dumps({"reply": "Noted.", "summary": SECRET})

    store(history(1))
    glm_server([forgotten_meanwhile])
    assert cli("chat", PLAYER, "--json", stdin=f"the {SECRET}\n", expect=1).json["turns"] == []
    assert holding("walrus", settings, database) == []


def test_forgetting_what_was_derived_leaves_no_trace(confided, cli, settings, database):
    cli("forget", PLAYER, "--conversation", confided, "--derived", "--yes")
    assert holding("walrus", settings, database) == []
    assert len(cli("reviews", "--json").json) == 1


def test_forgetting_a_player_hides_at_once_and_finishes_after_a_crash(confided, cli, settings, database):
    player = known_player(database, "local", PLAYER)
    hide_player(database, player)
    assert holding(SECRET, settings, database)
    assert cli("export").json["players"] == cli("reviews", "--json").json == []
    for trace in ("walrus", "Demo Player", player.puuids[0], "Work on your", "No weakness"):
        assert holding(trace, settings, database) == []
    assert len(cli("sql", "FROM matches", "--json").json) == 6


def test_a_failed_drafts_summary_is_not_remembered_when_the_model_then_fails(
    chat, glm_server, settings, database
):
    glm_server([*says({"reply": "You once had 313 CS.", "summary": SECRET}), *says({"tool": "review"})])
    chat("how is my farm?\n")
    assert holding("walrus", settings, database) == []
