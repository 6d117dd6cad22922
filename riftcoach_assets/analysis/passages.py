"""The one division of a game into passages, and the words for each."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from math import dist
from typing import Any

from resources.messages import Message, say
from riftcoach_assets.analysis.story_types import Involvement, Passage
from riftcoach_assets.deaths.zones import MODES_ON_THE_MAP, zone_name

Row = Mapping[str, Any]
Rows = Sequence[Row]

# A play is a kill or an objective. A kill joins the current passage if it is this close to its last kill in
# time and place, and an objective if it follows any play within the second gap.
KILL_REACH = 6_000
KILL_GAP_MS, OBJECTIVE_GAP_MS, LONGEST_PASSAGE_MS = 20_000, 45_000, 120_000
# The dead are back by this time, so a later objective is no fruit of the fight.
SPOILS_MS = 60_000


def passages_of(game: Row, plays: Rows, chances: Mapping[int, float]) -> list[Passage]:
    return [_passage(game, part, chances) for part in _divided(plays)] if game["mode"] != "arena" else []


def _divided(plays: Rows) -> Iterator[list[Row]]:
    """No fight is cut in two, and fights at the same time share a passage, so that no swing counts twice."""
    fight_ends = {play["fight_id"]: play["timestamp_ms"] for play in plays if not play["objective"]}
    passage: list[Row] = []
    open_until = -1
    for play in plays:
        time = play["timestamp_ms"]
        if passage and time > open_until and not _continues(passage, play):
            yield passage
            passage = []
        passage.append(play)
        open_until = max(open_until, time, fight_ends.get(play["fight_id"], 0))
    if passage:
        yield passage


def _continues(passage: Rows, play: Row) -> bool:
    def since(earlier: Row) -> int:
        return int(play["timestamp_ms"] - earlier["timestamp_ms"])

    if since(passage[0]) > LONGEST_PASSAGE_MS:
        return False
    kill = next((earlier for earlier in reversed(passage) if not earlier["objective"]), None)
    if not play["objective"]:
        return since(kill or passage[0]) <= KILL_GAP_MS and are_within(KILL_REACH, kill or passage[0], play)
    if kill:
        return since(passage[-1]) <= OBJECTIVE_GAP_MS and since(kill) <= SPOILS_MS
    return since(passage[-1]) <= OBJECTIVE_GAP_MS and passage[-1]["team_id"] == play["team_id"]


def are_within(reach: int, one: Row, other: Row) -> bool:
    """Plays with no position may have been anywhere."""
    return None in (one["x"], other["x"]) or dist((one["x"], one["y"]), (other["x"], other["y"])) <= reach


def _passage(game: Row, plays: Rows, chances: Mapping[int, float]) -> Passage:
    start, end, team = plays[0]["timestamp_ms"], plays[-1]["timestamp_ms"], game["team_id"]
    kills = [play for play in plays if not play["objective"] and play["participant_id"]]
    ours = sum(kill["team_id"] == team for kill in kills)
    places = Counter((kill["zone"], kill["territory"]) for kill in kills if game["mode"] in MODES_ON_THE_MAP)
    usual = ((place, count) for place, count in places.items() if 2 * count > len(kills))
    (zone, territory), kills_there = next(usual, ((None, None), 0))
    objectives = [play for play in plays if play["objective"]]
    return Passage(
        start_ms=start,
        end_ms=end,
        before=chances.get(max(start - 1, 0)),
        after=chances.get(end),
        kills_for=ours,
        kills_against=len(kills) - ours,
        part=_involvement(game["participant_id"], plays),
        zone=zone,
        territory=territory,
        kills_there=kills_there,
        scattered=len({kill["fight_id"] for kill in kills}) > 1,
        taken=[play["objective"] for play in objectives if play["team_id"] == team],
        given=[play["objective"] for play in objectives if play["team_id"] != team],
    )


def is_credited(participant_id: int, play: Row) -> bool:
    return participant_id == play["participant_id"] or participant_id in (play["assist_ids"] or ())


def _involvement(me: int, plays: Rows) -> Involvement:
    credited = [play for play in plays if is_credited(me, play)]
    takedowns = [play for play in credited if not play["objective"]]
    kills = sum(play["participant_id"] == me for play in takedowns)
    return Involvement(
        kills=kills,
        assists=len(takedowns) - kills,
        died=any(play["victim_id"] == me for play in plays),
        took_objective=len(credited) > len(takedowns),
    )


def place_of(passage: Passage) -> Message | None:
    return zone_name(passage.zone, passage.territory) if passage.zone and passage.territory else None


def what_happened(passage: Passage) -> Message:
    """A clause that names no team has the subject of the first: the team that got more kills."""
    if passage.told:
        return passage.told
    lead = passage.kills_for - passage.kills_against
    clauses = [_kills(passage)] if passage.kills_for or passage.kills_against else []
    sides = [("ours", passage.taken), ("theirs", passage.given)]
    for place, (whose, objectives) in enumerate(sides[:: -1 if lead < 0 else 1]):
        if objectives and lead and not place:
            clauses[0] = say("story-and_took", what=clauses[0], objectives=objective_names(objectives))
        elif objectives:
            clauses.append(say(f"story-took_{whose}", objectives=objective_names(objectives)))
    clauses = clauses or [say("story-execution")]
    return reduce(lambda first, second: say("story-then", first=first, second=second), clauses)


def description_of(passage: Passage) -> Message:
    return passage.told or say("story-with_part", what=what_happened(passage), part=part_name(passage.part))


def objective_names(objectives: Sequence[str]) -> Message:
    return Message.series([say(f"story-{kind}", count=count) for kind, count in Counter(objectives).items()])


def _kills(passage: Passage) -> Message:
    won, lost, place = passage.kills_for, passage.kills_against, place_of(passage)
    result = "even" if won == lost else "won" if won > lost else "lost"
    shape = "kill" if won + lost == 1 else "kills" if passage.scattered else "fight"
    phrase = say(f"story-{shape}_{result}", more=max(won, lost), fewer=min(won, lost))
    if not place:
        return phrase
    return say(
        "story-mostly_in" if passage.kills_there < won + lost else "story-placed", what=phrase, place=place
    )


def part_name(part: Involvement) -> Message:
    if takedowns := part.kills + part.assists:
        return say("story-part_traded" if part.died else "story-part_scored", count=takedowns)
    return say(
        "story-part_died" if part.died else "story-part_helped" if part.involved else "story-part_none"
    )
