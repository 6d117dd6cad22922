"""What must hold of a game's passages, against the raw timeline and across the page."""

import re
from collections.abc import Iterator
from itertools import pairwise

from benchmarks.sweep.plain_count import PlainGame, plain_games
from benchmarks.sweep.reviewing import Outcome
from riftcoach_assets.analysis.passages import description_of
from riftcoach_assets.analysis.story_types import Passage

# The words that make each team a clause's subject, and each objective's words.
TEAMS = {"en": {"your team": True, "the enemy": False}, "zh": {"己方": True, "敌方": False}}
OBJECTIVES = {
    "DRAGON": r"(?:a|\d) dragon(?! pit)|小龙(?!坑)",
    "ELDER": "Elder Dragon|远古龙",
    "BARON_NASHOR": "Baron(?! pit)|大龙(?!坑)",
    "RIFTHERALD": "Herald|峡谷先锋",
    "HORDE": "void grub|巢虫",
    "ATAKHAN": "Atakhan|厄塔汗",
    "TOWER_BUILDING": r"(?:a|\d) turret(?!, minion)|座塔",
    "INHIBITOR_BUILDING": "inhibitor|水晶",
}
MORE_KILLS = "won a fight|got a kill|won the exchanges|打赢|拿到一个人头|占优"
# A time, and the two chances that follow it with no other time between.
TIMED_SWING = re.compile(r"(\d+:\d\d)(?:(?!\d:\d\d)[^%\n])*?(\d+)%(?: to | → | 拉到 )(\d+)%")


def sentences_name_the_right_team(outcome: Outcome) -> Iterator[str]:
    games, lang = {game.match_id: game for game in plain_games(outcome.case)}, outcome.dossier.lang
    for match_id, story in outcome.analysis.stories.items():
        for passage in story.passages if outcome.analysis.single_game else story.turning_points:
            if not _is_told_truly(passage, games[match_id], lang):
                yield f"{match_id} at {passage.start_ms} ms: {description_of(passage).of(lang)}"


def _is_told_truly(passage: Passage, game: PlainGame, lang: str) -> bool:
    gains, told = game.gains(passage.start_ms, passage.end_ms), set()
    lead = sum(1 if ours else -1 for ours, kind in gains if kind == "kill")
    for clause in re.split(", and |，", re.split("[;；]", description_of(passage).of(lang))[0]):
        subject = next((ours for words, ours in TEAMS[lang].items() if clause.startswith(words)), None)
        told |= {(subject, kind) for kind, words in OBJECTIVES.items() if re.search(words, clause)}
        if re.search(MORE_KILLS, clause) and (not lead or (lead > 0) != subject):
            return False
    return told == {gain for gain in gains if gain[1] in OBJECTIVES}


def passages_divide_the_game(outcome: Outcome) -> Iterator[str]:
    games = {game.match_id: game for game in plain_games(outcome.case)}
    for match_id, story in (
        outcome.analysis.stories.items() if outcome.analysis.summary.mode != "arena" else ()
    ):
        game, curve = games[match_id], dict(story.curve)
        if any(one.end_ms >= other.start_ms for one, other in pairwise(story.passages)):
            yield f"passages of {match_id} overlap"
        if any(not story.passage_at(kill["timestamp"]) for kill in game.events("CHAMPION_KILL")):
            yield f"a kill of {match_id} is in no passage"
        for passage in story.passages:
            kills = [
                kill
                for kill in game.events("CHAMPION_KILL", passage.start_ms, passage.end_ms)
                if kill["killerId"]
            ]
            ours = sum(not game.is_ally(kill["victimId"]) for kill in kills)
            plain = (ours, len(kills) - ours, bool(game.deaths(passage.start_ms, passage.end_ms)))
            if (passage.kills_for, passage.kills_against, passage.part.died) != plain:
                yield f"{match_id} at {passage.start_ms} ms has kills and a death of {plain} in the JSON"
            if (passage.before, passage.after) != (
                curve.get(passage.start_ms - 1),
                curve.get(passage.end_ms),
            ):
                yield f"{match_id} at {passage.start_ms} ms is off the curve"


def story_and_table_agree(outcome: Outcome) -> Iterator[str]:
    """Each swing in a game's text is a row of its table, and the largest is named."""
    if not outcome.analysis.single_game:
        return
    lines = outcome.markdown.replace("\\", "").splitlines()
    rows = {swing for line in lines if line.startswith("|") for swing in TIMED_SWING.findall(line)}
    text = [line for line in lines if not line.startswith("|")]
    told = {swing for line in text for swing in TIMED_SWING.findall(line)}
    yield from (f"{swing} is in no row" for swing in told - rows)
    towards = 1 if outcome.analysis.summary.wins else -1
    gains = {swing: towards * (int(swing[2]) - int(swing[1])) for swing in rows}
    verdict = TIMED_SWING.findall(" ".join(said.text for said in outcome.dossier.template["verdict"]))
    # Rounding can put two swings a point out of order.
    if (largest := max(gains.values(), default=0)) > 6 and max(
        (gains.get(s, 0) for s in verdict), default=0
    ) < largest - 1:
        yield f"the verdict leaves out a swing of {largest} points"


def lanes_are_the_plain_count(outcome: Outcome) -> Iterator[str]:
    games = {game.match_id: game for game in plain_games(outcome.case)}
    for situation, sign in (("lane_ahead", 1), ("lane_behind", -1)):
        record = outcome.analysis.diagnosis.record(situation)
        states = [games[match_id].states_at(15) for match_id in record.match_ids]
        if any(sign * (me["totalGold"] - other["totalGold"]) <= 0 for me, other in filter(None, states)):
            yield f"a game is wrongly {situation}"
        if record.wins != sum(games[match_id].me["win"] for match_id in record.match_ids):
            yield f"the wins when {situation} are not the JSON's"


def plays_are_the_timelines(outcome: Outcome) -> Iterator[str]:
    """The map of a game's page has every kill, at its time and place and for the right team."""
    if not (
        outcome.analysis.single_game and outcome.analysis.plays and outcome.analysis.summary.mode != "arena"
    ):
        return
    [game] = plain_games(outcome.case)
    plain = [
        (kill["timestamp"], kill["victimId"], not game.is_ally(kill["victimId"]), *kill["position"].values())
        for kill in game.events("CHAMPION_KILL", 0, 10**9)
    ]
    shown = [
        (p.timestamp_ms, p.victim_id, p.is_ours, p.x, p.y) for p in outcome.analysis.plays if not p.objective
    ]
    if sorted(shown) != sorted(plain):
        yield f"the map's kills differ from the JSON's: {set(shown) ^ set(plain)}"
