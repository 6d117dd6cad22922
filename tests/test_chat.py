import json
import re

import pytest
import sqlalchemy as sa

from resources.database import metadata
from riftcoach_assets.memory.router import tokens
from riftcoach_assets.players.store import known_player, save_player
from riftcoach_assets.privacy.exporting import EXPORTED
from riftcoach_assets.privacy.forgetting import finish_forgetting, hide_conversation, hide_player
from tests.support.glm_server import SIGNATURE, blocks, data_in, uses
from tests.support.history_fixtures import PLAYER, history

SECRET = "purple walrus"


def says(*replies):
    """`reply` is the model's own words."""
    scripted = [
        {**reply, "blocks": [{"say": reply["reply"]}]} if "reply" in reply else reply for reply in replies
    ]
    return [lambda _, reply=reply: json.dumps(reply) for reply in scripted]


@pytest.fixture
def chat(store, cli):
    store(history(6))
    return lambda text, *options: cli("chat", PLAYER, "--json", *options, stdin=text).json


def test_with_no_key_chat_names_the_setting(cli):
    assert "ZHIPUAI_API_KEY" in cli("chat", PLAYER, expect=1).err


def test_the_coach_looks_up_the_game_and_says_which_it_was(chat, review, glm_server):
    lost = next(game for game in review()["summary"]["listed"] if not game["win"])
    champion = lost["champion"]["en"]
    model = glm_server(
        [
            *says({"ask": [{"kind": "game", "games": {"champion": champion, "result": "loss"}}]}),
            lambda request: blocks("You lost because you died too often.", *uses(request, "^You lost on ")),
        ]
    )
    [turn] = chat(f"I am {PLAYER}. What happened in that {champion} loss?\n")["turns"]
    assert turn["reply"].startswith(
        f"The following is from your Ranked Solo/Duo game of {lost['started_at'][:10]}"
    )
    assert "going {kills:.0f}/{deaths:.0f}/{assists:.0f}".format(**lost["metrics"]) in turn["reply"]
    assert "because" not in turn["reply"]
    assert len(model.asked["judge"]) == 1
    assert "Demo Player" not in json.dumps(model.requests)


def test_when_the_model_only_lies_the_program_answers(chat, cli, glm_server):
    glm_server(
        says({"reply": "Yes. You average 15 deaths per game. Vi is your best champion. 保持你 85% 的胜率。"})
    )
    [row, *_] = cli("stats", PLAYER, "--by", "champion", "--json").json
    expected = {
        f"Why do I lose on {row['group']}?": f"On {row['group']}, you won {row['wins']} of {row['games']} (",
        "I have an 85% win rate on Vi, right?": "No counted game was found on Vi.",
        "Which matchups are bad?": "by lane opponent",
        "Am I worse after a loss?": "after a loss",
        "Better than last month?": "you won",
        "How am I doing?": "from your newest 6 games",
        "How did my last game go?": "largest swing",
        "what's my KDA in my last 5 games": "In your last 5 games, you average",
        "怎么控线？": "[wave-freeze]",
        "15": "no answer to that",
    }
    replies = {turn["said"]: turn["reply"] for turn in chat("\n".join(expected))["turns"]}
    assert {
        asked: reply for asked, reply in replies.items() if expected[asked].lower() not in reply.lower()
    } == {}
    assert not re.search("Yes|15 deaths|best champion|85%", "".join(replies.values()))


@pytest.mark.parametrize(
    ("scripts", "says_why"), [({"judge": "harsh"}, False), ({"writer": "bad_key"}, True)]
)
def test_a_reply_that_the_judge_or_the_server_refuses_still_gives_the_note(
    chat, glm_server, scripts, says_why
):
    glm_server(**scripts)
    [turn] = chat("how do I freeze a wave?\n")["turns"]
    assert "A freeze keeps the wave" in turn["reply"]
    assert SIGNATURE["en"] not in turn["reply"]
    assert ("ZHIPUAI_API_KEY" in turn["reply"]) is says_why


def test_with_no_stored_game_the_notes_still_answer(cli, glm_server, database):
    save_player(database, "local", name="New#1", platform=None, puuids=["new"])
    asked = [{"kind": kind} for kind in ("deaths", "teammates", "recent_form", "game", "differences")]
    glm_server([*says({"ask": [*asked, {"kind": "stats", "by": "first_blood"}]}), "lies"])
    questions = "how do I freeze a wave?\nhow am I doing?\nwhat is my win rate?"
    how_to, _, own = cli("chat", "New#1", "--json", stdin=questions).json["turns"]
    assert how_to["reply"].startswith("A freeze keeps")
    assert own["reply"].startswith("No counted game was found")
    assert cli("stats", "New#1", "--json").json == []


def test_the_player_reads_a_teammates_name_and_the_model_never_does(store, cli, glm_server):
    store(history(6, teammates=(("Zorblax#DEMO", "UTILITY"),)))
    asking = says({"ask": [{"kind": "stats", "measure": "kda", "games": {"teammate": "Teammate 1"}}]})
    model = glm_server([*asking, lambda request: blocks(*uses(request, "With Teammate 1, you average"))] * 2)
    turns = cli("chat", PLAYER, "--json", stdin="how is zorblax?\nand with Zorblax#DEMO?\n").json["turns"]
    assert [turn["reply"][:18] for turn in turns] == ["With Zorblax#DEMO,"] * 2
    cli("chat", PLAYER, "--new", stdin="zorblax and I keep dying early\nzorblax says hi\n")
    assert any("Teammate 1" in text for asked in model.asked["embedder"] for text in asked["input"])
    assert "zorblax" not in json.dumps(model.requests).lower()


def test_small_talk_is_no_answer_to_a_question_about_the_games(chat, glm_server):
    glm_server(says({"reply": "Good question."}))
    plain, partial = chat("what is my win rate?\nwhat is my win rate at night?\n")["turns"]
    assert re.match(r"In all your stored games, you won \d of 6", plain["reply"])
    assert partial["reply"].startswith("I cannot answer exactly that.")


def test_every_request_fits_a_small_window(chat, glm_server, settings):
    (settings.home / "coach.yaml").write_text("window: {tokens: 8000}")
    model = glm_server([*says({"ask": [{"kind": "recent_form"}] * 3}), "well_behaved"])
    assert chat("how do I farm better?\n")["turns"][0]["reply"].endswith(SIGNATURE["en"])
    sizes = [
        sum(tokens(message["content"]) for message in asked["messages"]) for asked in model.asked["writer"]
    ]
    assert 5_000 < max(sizes) <= 8_000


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
    glm_server([*says({"ask": [{"kind": "review"}]}), "well_behaved"])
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
        return blocks("Noted.", summary=SECRET)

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
    glm_server(
        [*says({"reply": "You once had 313 CS.", "summary": SECRET}), *says({"ask": [{"kind": "review"}]})]
    )
    chat("how is my farm?\n")
    assert holding("walrus", settings, database) == []
