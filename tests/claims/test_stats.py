import json
import re
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.support.history_fixtures import PLAYER, history
from tests.support.riot_server import games_in

MINUTE = 60_000


def plain_groups(matches, is_me):
    """Each way of splitting, counted from the JSON alone: (group, won) for each counted game."""
    groups, ended, place, previous = defaultdict(Counter), 0, 0, "none"
    for info in sorted(
        (json.loads(match)["info"] for match in matches), key=lambda info: info["gameStartTimestamp"]
    ):
        for me in filter(is_me, info["participants"]):
            if info["gameStartTimestamp"] - ended > 45 * MINUTE:
                place, previous, losses = 0, "none", 0
            ended = info["gameStartTimestamp"] + 1000 * info["gameDuration"]
            if info["gameDuration"] < 300:
                continue
            place += 1
            keys = {
                "role": me["teamPosition"],
                "side": "blue" if me["teamId"] == 100 else "red",
                "month": f"{datetime.fromtimestamp(info['gameStartTimestamp'] / 1000, UTC):%Y-%m}",
                "length": "short"
                if info["gameDuration"] < 1500
                else "medium"
                if info["gameDuration"] < 2100
                else "long",
                "previous-result": previous,
                "losses-before": str(losses) if losses < 2 else "2+",
                "season": str(2010 + int(info["gameVersion"].partition(".")[0])),
                "session-game": str(place) if place < 4 else "4+",
            }
            previous, losses = ("win", 0) if me["win"] else ("loss", losses + 1)
            for by, key in keys.items():
                groups[by].update({(key, "games"): 1, (key, "wins"): me["win"]})
    return groups


def in_sessions(games):
    """Five games an evening, ten minutes apart, on days two weeks apart."""
    start = 1_750_000_000_000
    for number, (match, timeline) in enumerate(games):
        match = json.loads(match)
        start += 0 if number % 5 else 14 * 24 * 60 * MINUTE
        end = start + 1000 * match["info"]["gameDuration"]
        match["info"] |= {"gameCreation": start, "gameStartTimestamp": start, "gameEndTimestamp": end}
        start = end + 10 * MINUTE
        yield json.dumps(match).encode(), timeline


@pytest.mark.parametrize("real", [False, True], ids=["generated", "real"])
def test_every_split_equals_a_plain_count(store, cli, real_data, real):
    games = list(games_in(real_data("history-2025")) if real else in_sessions(history()))
    player = "Sample ADC#ANON" if real else PLAYER
    store(games)
    expected = plain_groups(
        [match for match, _ in games], lambda p: p["riotIdGameName"] == player.partition("#")[0]
    )
    assert len(expected["session-game"]) == 8
    for by, counts in expected.items():
        rows = cli("stats", player, "--by", by, "--json").json
        assert {(row["group"], name): row[name] for row in rows for name in ("games", "wins")} == dict(counts)
        assert all(row["low"] <= row["wins"] / row["games"] <= row["high"] for row in rows)


def test_firsts_and_multikills_are_as_riots_scoreboard_has_them(store, cli, real_data):
    games = list(games_in(real_data("history-2025")))[:40]
    store(games)
    expected = defaultdict(Counter)
    for info in (json.loads(match)["info"] for match, _ in games):
        [me] = [p for p in info["participants"] if p["riotIdGameName"] == "Sample ADC"]
        if info["gameDuration"] >= 300:
            expected["multikill"][str(me["largestMultiKill"])] += 1
            for by, objective in (
                ("first-dragon", "dragon"),
                ("first-baron", "baron"),
                ("first-turret", "tower"),
            ):
                takers = (team["teamId"] for team in info["teams"] if team["objectives"][objective]["first"])
                expected[by].update("ours" if team == me["teamId"] else "theirs" for team in takers)
    for by, counts in expected.items():
        rows = cli("stats", "Sample ADC#ANON", "--by", by, "--json").json
        assert {row["group"]: row["games"] for row in rows} == dict(counts)


def test_stats_and_a_review_of_the_same_games_agree(store, cli, review):
    store(history(teammates=(("Duo#DEMO", "UTILITY"),)))
    [most_played, *_] = cli("stats", PLAYER, "--by", "champion", "--json").json
    narrowed = review("--champion", most_played["group"].lower(), "--role", "adc")
    assert narrowed["summary"]["metrics"] == pytest.approx(most_played["metrics"])
    assert f"only stored games on {most_played['group']}" in narrowed["headline"]["verdict"]
    assert cli("memory", PLAYER, "--json").json["records"] == []
    [duo, *_] = cli("stats", PLAYER, "--by", "teammate", "--json").json
    assert (duo["group"], duo["games"]) == ("Duo#DEMO", 20)
    assert "on Teemo" in cli("review", PLAYER, "--offline", "--champion", "teemo", expect=1).err


def test_a_review_of_one_champion_is_not_taken_for_all_of_the_players_games(store, cli, review, tmp_path):
    store(history())
    first, second, *_ = cli("stats", PLAYER, "--by", "champion", "--json").json
    roster = Path(review()["report_html"]).parents[1] / "index.html"
    form = re.search(r'id="roster".*?</ul>', roster.read_text(encoding="utf-8"), re.DOTALL)[0]
    narrowed = review("--champion", first["group"], "--count", "3")
    assert form in roster.read_text(encoding="utf-8")
    assert f"newest 3 of {first['games']} that fit" in narrowed["headline"]["verdict"]
    wins, [newest, *_] = narrowed["summary"]["wins"], narrowed["summary"]["listed"]
    result, other = ("won", "lost") if newest["win"] else ("lost", "won")
    expected = {
        f"You never played {second['group']}.": "unchecked",
        f"You have played {second['group']}.": "unchecked",
        f"You won {wins} of your last 3 games.": "unchecked",
        f"You {result} your last game.": "unchecked",
        f"You won {wins} of 3 games.": "confirmed",
        f"You {other} game 1.": "false",
    }
    (tmp_path / "text.md").write_text("\n\n".join(expected))
    found = cli("verify", str(tmp_path / "text.md"), "--review", narrowed["review_id"], "--json", expect=1)
    assert {each["text"]: each["verdict"] for each in found.json["sentences"]} == expected


def test_the_table_gives_intervals_and_marks_too_few(store, cli):
    store(history(3))
    out = cli("stats", PLAYER, "--metric", "deaths,KDA").out
    assert re.search(r"all \*\s+3\s+\d\s+\d+% \(\d+% to \d+%\)\s+\d+\.\d\s+\d+\.\d\d\n", out)
    assert out.endswith("* Too few games to tell.\n")
    assert cli("stats", PLAYER, "--opponent", "teemo", "--json").json == []
    assert "side role" in cli("stats", PLAYER, "--by", "side", "--by", "role", expect=1).err
    assert "previous-result" in cli("stats", PLAYER, "--by", "moon", expect=1).err


def test_ask_points_to_stats_for_a_question_about_ones_own_games(cli):
    result = cli("ask", "Am I worse after a loss?", "--json").json
    assert (result["abstained"], result["hits"], "riftcoach stats" in result["pointer"]) == (True, [], True)
