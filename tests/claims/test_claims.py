"""Claims against a plain count of generated games' JSON."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import groupby
from random import Random
from statistics import fmean
from typing import get_args

import polars as pl
import pytest

from resources.errors import RiftCoachError
from riftcoach.samples import puuid_of
from riftcoach_assets.analysis.story_types import DEATH_KINDS
from riftcoach_assets.claims.asking import parse_claim, parse_query
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.milestones import multikills
from riftcoach_assets.claims.query import Grouping
from riftcoach_assets.claims.questions import Question
from riftcoach_assets.claims.stats import groups_of
from riftcoach_assets.matches.schema import ROLES
from tests.support.history_fixtures import PLAYER, history


@pytest.fixture(scope="module")
def games(early_deaths):
    subject, _ = early_deaths
    return Games.stored(subject.lake, subject.ddragon, [puuid_of(PLAYER)])


@pytest.fixture(scope="module")
def plain():
    """Newest first."""
    infos = [json.loads(match)["info"] for match, _ in history(habit=None) + history(first_index=20)]
    return [me for info in infos[::-1] for me in info["participants"] if me["puuid"] == puuid_of(PLAYER)]


def answer(games, /, **claim):
    [found] = parse_claim(claim).answers(games)
    return found


def with_results(games, results):
    """The first games, with these results from the newest on."""
    won = pl.Series([result == "W" for result in results])
    result = pl.when("win").then(pl.lit("win")).otherwise(pl.lit("loss"))
    rows = games.rows.head(len(results)).with_columns(win=won, win_rate=won.cast(float))
    return replace(games, rows=rows.with_columns(result=result))


def test_a_figure_is_the_plain_mean_of_the_games_named(games, plain):
    champion = plain[0]["championName"]
    theirs = [me for me in plain if me["championName"] == champion and me["win"]][:5]
    found = answer(
        games, kind="stats", measure="死亡", games={"champion": champion.upper(), "result": "win", "last": 5}
    )
    assert (found.value, len(found.match_ids)) == (
        pytest.approx(fmean(me["deaths"] for me in theirs)),
        len(theirs),
    )
    assert found.sentence.of("en").startswith("In your last 5 games on ")


def test_a_win_rate_has_wilsons_interval_and_says_when_it_is_too_few(games):
    found = answer(with_results(games, "W" * 8 + "LL"), kind="stats")
    assert (found.low, found.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert "too few" not in found.sentence.of("en")
    assert (
        answer(with_results(games, "LL"), kind="stats").sentence.of("en").endswith("too few games to tell.")
    )


def test_counts_and_streaks(games, plain):
    found = answer(games, kind="count", games={"last": 10}, measure="kills", at_least=4, that={"side": "red"})
    assert found.value == sum(me["kills"] >= 4 and me["teamId"] == 200 for me in plain[:10])
    runs = [(won, len(list(run))) for won, run in groupby(me["win"] for me in plain)]
    assert answer(games, kind="streak").value == runs[0][1]
    assert answer(games, kind="streak", of="loss").value == max(length for won, length in runs if not won)
    alone = answer(with_results(games, "WLL"), kind="streak")
    assert ("no streak" in alone.sentence.of("en"), alone.agrees_with("win")) == (True, False)


def test_a_comparison_words_its_own_direction_and_sureness(games):
    def compared(measure, **query):
        return answer(games, kind="compare", measure=measure, games=query)

    planted = compared("deaths_before_15", last=20)
    assert planted.sentence.of("en").endswith("That is worse by more than chance would explain.")
    assert [planted.agrees_with(word) for word in ("higher", "better", "most")] == [True, False, None]
    assert "could be chance" in compared("deaths_before_15", side="red").sentence.of("en")
    assert "too few" in compared("deaths_before_15", last=3).sentence.of("en")
    [first, *_] = parse_claim({"kind": "differences", "games": {"last": 20}}).answers(games)
    assert "deaths" in first.sentence.of("en")


def test_shuffled_results_seldom_give_a_clear_best_champion(games, plain):
    rng = Random(1)
    shuffled = (with_results(games, rng.choices("WL", k=len(plain))) for _ in range(100))
    sentences = [answer(each, kind="ranking").sentence.of("en") for each in shuffled]
    assert all("by champion" in sentence for sentence in sentences)
    assert sum("more than chance" in sentence for sentence in sentences) <= 8


def test_a_ranking_agrees_only_with_the_top_group(games, plain):
    deaths = {
        name: fmean(me["deaths"] for me in plain if me["championName"] == name)
        for name, count in Counter(me["championName"] for me in plain).items()
        if count >= 3
    }
    found = answer(games, kind="ranking", measure="deaths", which="best")
    assert {name for name in deaths if found.agrees_with(name)} == {min(deaths, key=deaths.get)}
    assert found.agrees_with(max(deaths, key=deaths.get)) is False


def test_first_blood_and_teammates_are_as_riot_records_them(games, plain):
    took = answer(games, kind="count", that={"first_blood": "took"})
    timelines = [
        json.loads(timeline)["info"] for _, timeline in history(habit=None) + history(first_index=20)
    ]
    kills = (
        next(
            e
            for frame in info["frames"]
            for e in frame["events"]
            if e["type"] == "CHAMPION_KILL" and e["killerId"]
        )
        for info in timelines[::-1]
    )
    assert (
        0
        < took.value
        == sum(kill["killerId"] == me["participantId"] for kill, me in zip(kills, plain, strict=True))
    )
    newest = json.loads(history(first_index=20)[-1][0])["info"]["participants"]
    team = sorted(p["assists"] for p in newest if p["teamId"] == plain[0]["teamId"])
    told = answer(games, kind="teammates", measure="assists", games={"last": 1}).sentence.of("en")
    mine, above, count, *theirs = map(int, re.findall(r"\d+", told.partition(")")[2]))
    assert (sorted([mine, *theirs]), above, count) == (team, sum(each > mine for each in team), 4)


def test_the_game_with_the_most_kills_says_why_it_was_chosen(games, plain):
    best = max(plain, key=lambda me: me["kills"])
    told = answer(games, kind="scoreline", highest="kills").sentence.of("en")
    assert f"in one game is {best['kills']}." in told
    assert told.endswith("going {kills}/{deaths}/{assists}.".format(**best))


def test_deaths_add_up(games, plain):
    by_kind = [answer(games, kind="deaths", of_kind=kind).value for kind in DEATH_KINDS]
    assert sum(by_kind) == sum(me["deaths"] for me in plain)
    by_role = [answer(games, kind="deaths", killer_role=role).value for role in ROLES]
    assert sum(by_role) == games.deaths["killer"].count()
    assert answer(games, kind="deaths").value == sum(me["deaths"] for me in plain)


@pytest.mark.parametrize(
    "kind",
    ["stats", "count", "streak", "scoreline", "deaths", "compare", "differences", "ranking", "teammates"],
)
def test_with_no_games_every_claim_says_so(games, kind):
    found = answer(games, kind=kind, games={"champion": "提莫"})
    assert ("Teemo" in found.sentence.of("en"), list(found.match_ids)) == (True, [])


@pytest.mark.parametrize(
    "text", ["2026-03-04", "2026/3/4", "2026.3.4", "20260304", "2026年3月4日", " ２０２６-03-04 "]
)
def test_dates_as_people_type_them(text):
    assert str(parse_query({"since": text}).since) == "2026-03-04"


def test_a_month_is_all_of_its_days():
    query = parse_query({"since": "2024-02", "until": "2024年2月"})
    assert (query.since.day, query.until.day) == (1, 29)


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"kind": "stats", "games": {"since": "3/4/2026"}}, "year first"),
        ({"kind": "stats", "games": {"since": "2026-02-30"}}, "2026-02-30"),
        ({"kind": "stats", "games": {"since": "2026", "until": "2025"}}, "after the last"),
        ({"kind": "stats", "games": {"champion": "Dravne"}}, "Dravne"),
        ({"kind": "stats", "games": {"teammate": "Nobody#1"}}, "Nobody#1"),
        ({"kind": "stats", "games": {"colour": "red"}}, "colour"),
        ({"kind": "stats", "games": {"last": 0}}, "last"),
        ({"kind": "guess"}, "guess"),
        ("stats", "kind"),
    ],
)
def test_a_bad_claim_names_its_fault(games, claim, cause):
    with pytest.raises(RiftCoachError, match=cause):
        parse_claim(claim).answers(games)


@pytest.mark.parametrize(
    ("question", "is_own"),
    [
        ("Why do I lose on Draven?", True),
        ("Which matchups are bad?", True),
        ("Am I worse after a loss?", True),
        ("Better than last month?", True),
        ("我金克丝胜率多少", True),
        ("why do I keep dying to ganks", False),
        ("how do I farm on Jinx?", False),
        ("我总是被抓怎么办", False),
    ],
)
def test_questions_about_the_players_own_games(question, is_own):
    assert Question(question).is_about_own_games is is_own


def test_a_multikill_allows_longer_only_for_the_fifth():
    assert multikills([0, 9_000, 20_000]) == [1, 2, 1]
    assert multikills([0, 1, 2, 3, 29_000, 29_001]) == [1, 2, 3, 4, 5, 1]


@pytest.mark.parametrize("by", get_args(Grouping))
def test_every_grouping_is_worded_in_both_languages_and_its_groups_can_be_asked_for(games, by):
    for group in groups_of(games, games.rows, by, ())[:3]:
        found = answer(games, kind="stats", games={by: group.key})
        assert found.match_ids == group.match_ids
        assert all(found.sentence.translations().values())
    assert all(answer(games, kind="ranking", by=by).sentence.translations().values())


def changed(games, **columns):
    """The columns are given for the first games, from the newest on."""
    series = [pl.Series(name, values, games.rows.schema[name]) for name, values in columns.items()]
    return replace(games, rows=games.rows.head(len(series[0])).with_columns(series))


def test_a_comparison_keeps_to_a_role_that_both_sides_played(games):
    roles = ["TOP"] * 8 + ["MIDDLE"] * 11 + ["JUNGLE"] * 9
    mixed = changed(games, role=roles, side=["blue"] * 13 + ["red"] * 15)
    found = answer(mixed, kind="compare", measure="deaths", games={"side": "blue"})
    assert found.match_ids == mixed.rows.filter(role="MIDDLE")["match_id"].to_list()


def test_a_queue_is_compared_with_the_other_queues_and_its_games_have_no_dragon(games):
    mixed = changed(games, queue=["450"] * 6 + ["420"] * 7, mode=["aram"] * 6 + ["rift"] * 7)
    assert len(answer(mixed, kind="compare", games={"queue": "aram"}).match_ids) == 13
    dragons = answer(mixed, kind="count", that={"first_dragon": "ours"})
    assert re.search(r"\d of 7 .*left out", dragons.sentence.of("en"))


def test_games_chosen_by_result_give_no_streak_or_win_rate_of_their_own(games):
    played, losses = with_results(games, "LWLWLW"), {"result": "loss"}
    assert answer(played, kind="streak", of="loss", games=losses).value == 1
    for claim in ({"kind": "compare"}, {"kind": "ranking"}, {"kind": "ranking", "which": "most_played"}):
        assert "%" not in answer(played, games=losses, **claim).sentence.of("en")


def test_a_scope_names_no_more_games_than_there_are(games):
    scopes = [parse_query({"last": last}).scope(games).of("en") for last in (1, 500)]
    assert scopes == ["in your last game", "in all your stored games"]


@pytest.mark.parametrize(
    ("question", "chosen", "is_partial"),
    [
        ("what's my win rate in ARAM?", {"queue": "450"}, False),
        ("my cs at 10 in my last 5 games in 2025", {"last": 5, "season": 2025}, False),
        ("我打德莱文胜率多少", {"opponent": "德莱文"}, False),
        ("what's my win rate when not on Jinx?", {"champion": "jinx"}, True),
        ("我昨天的胜率", {}, True),
    ],
)
def test_a_question_says_when_its_claims_leave_a_part_out(games, question, chosen, is_partial):
    [claim] = Question(question).claims(games)
    assert (claim.games.given, Question(question).is_read_in_part) == (chosen, is_partial)
