"""The sweep over teams: every duo and group of regulars, against a plain count from the JSON."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

from benchmarks.real import match_files
from benchmarks.sweep.cases import NOT_PEOPLE, raw_game
from benchmarks.sweep.invariants import links_lead_somewhere, text_leftovers
from benchmarks.sweep.plain_count import PlainGame
from resources.messages import LANGS
from riftcoach.app import RiftCoach
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.rendering import html_report, markdown_report
from riftcoach_assets.teams.facts import TeamFacts, TeamGame
from riftcoach_assets.tracking.roster_file import RosterRow

DRAFTED = (400, 420, 430, 440, 490, 700, 710)
GAMES_FOR_A_DUO, GAMES_FOR_A_GROUP, LARGEST_GROUP, GAMES_OPENED = 5, 3, 10, 3
KINDS = {
    "DRAGON": "dragon",
    "ELDER": "elder",
    "BARON_NASHOR": "baron",
    "RIFTHERALD": "herald",
    "HORDE": "grubs",
}
KINDS |= {"ATAKHAN": "atakhan", "TOWER_BUILDING": "tower", "INHIBITOR_BUILDING": "inhibitor"}
Sides = dict[Path, list[set[str]]]


def sides_in(folder: Path) -> Sides:
    """Who was on each side of each standard game."""
    sides = {}
    for file in {file.name: file for file in match_files(folder)}.values():
        info = json.loads(file.read_bytes())["info"]
        if info["queueId"] in DRAFTED and not any(p["puuid"] in NOT_PEOPLE for p in info["participants"]):
            sides[file] = [
                {p["puuid"] for p in info["participants"] if p["teamId"] == id} for id in (100, 200)
            ]
    return sides


def teams_in(sides: Sides) -> list[tuple[str, ...]]:
    together = Counter(
        pair for both in sides.values() for side in both for pair in combinations(sorted(side), 2)
    )
    partners = defaultdict(set)
    for pair in (pair for pair, games in together.items() if games >= GAMES_FOR_A_GROUP):
        for player in pair:
            partners[player] |= {*pair}
    groups = {tuple(sorted(group)) for group in partners.values() if 2 < len(group) <= LARGEST_GROUP}
    teams = [*(pair for pair, games in together.items() if games >= GAMES_FOR_A_DUO), *groups]
    return sorted(team for team in teams if _shared(team, sides))


def _shared(team: Sequence[str], sides: Sides) -> dict[str, list[list[PlainGame]]]:
    """For each game, the members of each side that has the most of them."""
    shared = {}
    for file, both in sides.items():
        if (most := max(len(side & {*team}) for side in both)) >= min(len(team), 3):
            match, timeline = raw_game(file)
            id, info, frames = (
                match["metadata"]["matchId"],
                match["info"],
                timeline["info"]["frames"] if timeline else [],
            )
            shared[id] = [
                [PlainGame(id, info, p, frames) for p in info["participants"] if p["puuid"] in side & {*team}]
                for side in both
                if len(side & {*team}) == most
            ]
    return {id: seats for id, seats in shared.items() if seats[0][0].counts}


def team_faults(coach: RiftCoach, team: Sequence[str], sides: Sides) -> Iterator[str]:
    """The members' games must be stored."""
    rows, plain = [RosterRow(1, puuid) for puuid in team], _shared(team, sides)
    listed = coach.teams.add(f"Team {len(coach.teams.listed()) + 1}", rows)
    names = [member.player for member in listed.members]
    pages = [
        coach.teams.overview(listed.id, id, lang)
        for id in (None, *list(plain)[:GAMES_OPENED])
        for lang in LANGS
    ]
    scouted = coach.scouting.overview(rows)
    for page in (*pages, scouted):
        html = html_report(page, Addresses(is_a_file=True))
        yield from text_leftovers(markdown_report(page), html, names)
        yield from links_lead_somewhere(SimpleNamespace(html=html))
    facts = pages[0].subject.facts
    if {game.match_id for game in facts.games} != plain.keys():
        yield f"it has {len(facts.games)} games, and the JSON has {len(plain)}"
        return
    seats = {game.match_id: _side_of(game, plain[game.match_id]) for game in facts.games}
    for game in facts.games:
        yield from (f"{game.match_id}: {fault}" for fault in _game_faults(game, seats[game.match_id]))
    yield from _member_faults(facts, seats)
    yield from _moment_faults(facts, seats)
    for opponent in scouted.subject.players:
        if sum(pick.games for pick in opponent.champions) != opponent.games:
            yield f"the champions of {opponent.player} do not add up"


def _side_of(game: TeamGame, sides: list[list[PlainGame]]) -> list[PlainGame]:
    ids = {seat.participant_id for seat in game.seats}
    return next((side for side in sides if {seat.me["participantId"] for seat in side} == ids), sides[0])


def _game_faults(game: TeamGame, members: list[PlainGame]) -> Iterator[str]:
    one = members[0]
    kills = [
        sum(p["kills"] for p in one.info["participants"] if one.is_ally(p["participantId"]) == ours)
        for ours in (True, False)
    ]
    if (game.win, len(game.seats), [*game.kills]) != (one.me["win"], len(members), kills):
        yield "its result, members or kills"
    leads = {
        m.me["participantId"]: at[0]["totalGold"] - at[1]["totalGold"]
        for m in members
        if (at := m.states_at(15))
    }
    if any(
        seat.gold_diff_at_15 not in (None, leads.get(seat.participant_id, seat.gold_diff_at_15))
        for seat in game.seats
    ):
        yield "a lane's gold"
    if not (course := game.course):
        return
    gains = Counter(one.gains(0, 10**9))
    objectives = {name: (gains[True, kind], gains[False, kind]) for kind, name in KINDS.items()}
    if {kind: tally for kind, tally in objectives.items() if any(tally)} != course.objectives:
        yield f"its objectives are {course.objectives}, and the JSON has {objectives}"
    by_phase = [sum(side) for side in zip(*(phase.kills for phase in course.phases.values()), strict=True)]
    early = Counter(one.gains(0, 900_000))
    if (by_phase, course.phases["early"].kills) != (
        [gains[True, "kill"], gains[False, "kill"]],
        (early[True, "kill"], early[False, "kill"]),
    ):
        yield "its kills by phase"
    if len(course.lost_monsters) != sum(
        theirs for kind, (_, theirs) in objectives.items() if kind not in ("tower", "inhibitor")
    ):
        yield "its lost monsters"


def _member_faults(facts: TeamFacts, seats: dict[str, list[PlainGame]]) -> Iterator[str]:
    for figures in facts.players:
        ids = {
            (g.match_id, s.participant_id)
            for g in facts.games
            for s in g.seats
            if (s.member, s.role) == (figures.member, figures.role)
        }
        own = [
            seat.me
            for id, members in seats.items()
            for seat in members
            if (id, seat.me["participantId"]) in ids
        ]
        kills, deaths, assists = (sum(me[name] for me in own) for name in ("kills", "deaths", "assists"))
        plain = len(own), sum(me["win"] for me in own), round((kills + assists) / max(deaths, 1), 6)
        if (len(figures.match_ids), figures.wins, round(figures.own["kda"], 6)) != plain:
            yield f"{figures.member} has games, wins and a KDA of {plain} in the JSON"


def _moment_faults(facts: TeamFacts, seats: dict[str, list[PlainGame]]) -> Iterator[str]:
    for moment in (*facts.moments, *filter(None, (course.throw for _, course in facts.courses))):
        passage, names = (
            moment.passage,
            {s.participant_id: s.member for s in facts.game(moment.match_id).seats},
        )
        died = {
            names[m.me["participantId"]]
            for m in seats[moment.match_id]
            if m.deaths(passage.start_ms, passage.end_ms)
        }
        if died != {*moment.fallen}:
            yield f"{moment.match_id} at {passage.start_ms} ms: {died} died in the JSON"
