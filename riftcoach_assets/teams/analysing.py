"""From a team's rows in its shared games to its facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

import polars as pl

from resources.ddragon import DataDragon, StaticData
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import TABLES_READ, source_notices
from riftcoach_assets.analysis.line_up import line_up_of
from riftcoach_assets.analysis.plays import plays_of
from riftcoach_assets.analysis.story import Replay, replays_of
from riftcoach_assets.analysis.story_types import CLEAR_LEAD, Involvement
from riftcoach_assets.lake.reading import PLAYER_GAMES, read_games
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.metrics.timeline import PLAYER
from riftcoach_assets.teams.course import GameCourse
from riftcoach_assets.teams.facts import MemberSeat, RoleFigures, Setback, Tally, TeamFacts, TeamGame, Theme
from riftcoach_assets.teams.store import Team
from riftcoach_assets.win_probability.model import model_of

COMPARED = ("kda", "cs_per_min", "damage_per_min", "vision_per_min", "deaths_before_15", "gold_diff_at_15")
MOMENTS, SIDE_SIZE = 3, 5


class NoSharedGames(RiftCoachError):
    """Too few members were on one side of any game that fits."""


def analyse_team(
    home: Home, team: Team, rows: pl.DataFrame, *, single_game: bool = False, offline: bool = True
) -> TeamFacts:
    """`rows` are some games of `members_rows`."""
    if rows.is_empty():
        raise NoSharedGames(say("teams-no_games", team=team.name, count=team.fewest_together))
    ddragon = DataDragon.open(home.settings, offline=offline)
    # A game's story is the same for everyone on a side, so any member's row can stand for the team.
    sides = rows.unique("match_id", keep="first", maintain_order=True)
    tables = {name: read_games(home.lake, name, sides["match_id"]) for name in TABLES_READ}
    players = tables[PLAYER_GAMES]
    replays = {
        r.story.match_id: _as_the_teams(r)
        for r in replays_of(sides, tables, model_of(home.lake), ddragon.for_patch)
    }
    seated, everyone = (table.rows_by_key("match_id", named=True) for table in (rows, players))
    courses = {
        match_id: GameCourse(replay, {row["participant_id"]: row["member"] for row in seated[match_id]})
        for match_id, replay in replays.items()
    }
    games = [
        _game(number, side, seated[id], everyone[id], courses.get(id), ddragon.for_patch(side["patch"]))
        for number, (id, side) in enumerate(
            zip(sides["match_id"], sides.iter_rows(named=True), strict=True), start=1
        )
    ]
    priority = _priority(games)
    setbacks = [setback for course in courses.values() for setback in course.setbacks]
    moments = _moments(setbacks, None if single_game else priority, one_a_game=not single_game)
    told = {each.match_id for each in (*moments, *(g.course.throw for g in games if g.course)) if each}
    line_up = line_up_of(sides, players, ddragon.for_patch(games[0].patch)) if single_game else []
    allies = {seat.participant_id for seat in line_up if seat.is_ally}
    return TeamFacts(
        team=team.name,
        members=[member.name for member in team.members],
        substitutes=[member.name for member in team.members if member.id in team.substitutes],
        single_game=single_game,
        generated=bool(rows["generated"].any()),
        games=games,
        players=list(_role_figures(team, rows, players)),
        priority=priority,
        moments=moments,
        stories={id: replay.story for id, replay in replays.items() if single_game or id in told},
        line_up=line_up,
        plays=[play for replay in replays.values() if single_game for play in plays_of(replay, allies)],
        notices=[*_notices(games, sides), *source_notices(players)],
    )


def _as_the_teams(replay: Replay) -> Replay:
    """Without what is about the one member whose row it was told from."""
    nobody = Involvement(kills=0, assists=0, died=False, took_objective=False)
    passages = [passage.model_copy(update={"part": nobody}) for passage in replay.story.passages]
    return replace(
        replay, story=replay.story.model_copy(update={"passages": passages, "deaths": [], "lane": []})
    )


def _game(
    number: int,
    side: Mapping[str, Any],
    members: Sequence[Mapping[str, Any]],
    everyone: Sequence[Mapping[str, Any]],
    course: GameCourse | None,
    static: StaticData,
) -> TeamGame:
    ours, theirs = (
        [p for p in everyone if (p["team_id"] == side["team_id"]) == is_ours] for is_ours in (True, False)
    )
    leads = [player["gold_diff_at_15"] for player in ours]
    seats = (
        MemberSeat(**row, champion=static.champion(row["champion_id"], row["champion_name"]))
        for row in members
    )
    return TeamGame(
        **{name: side[name] for name in ("match_id", "started_at", "duration_s", "patch", "queue_id", "win")},
        number=number,
        kills=Tally(*(sum(player["kills"] for player in players) for players in (ours, theirs))),
        gold_lead_at_15=None if None in leads else sum(leads),
        seats=sorted(seats, key=lambda seat: (*ROLES, None).index(seat.role)),
        course=course.course() if course else None,
    )


def _priority(games: Sequence[TeamGame]) -> Theme | None:
    """Where the team loses the most to its opponents. A team that is behind nowhere has none."""
    stakes = [game.course.stakes for game in games if game.course and game.course.stakes]
    nets: dict[Theme, float] = {theme: sum(each[theme].net for each in stakes) for theme in get_args(Theme)}
    return min((theme for theme in nets if nets[theme] < 0), key=nets.__getitem__, default=None)


def _moments(setbacks: Sequence[Setback], theme: Theme | None, *, one_a_game: bool) -> list[Setback]:
    """The costliest before the game was lost. A death counts only if a member was among the dead."""
    chosen: dict[object, Setback] = {}
    for setback in sorted(setbacks, key=lambda setback: setback.passage.swing):
        was_open = (setback.passage.before or 0) > 1 - CLEAR_LEAD
        if was_open and theme in (None, setback.theme) and (setback.fallen or setback.theme == "monsters"):
            chosen.setdefault(setback.match_id if one_a_game else setback.passage.start_ms, setback)
    return list(chosen.values())[:MOMENTS]


def _role_figures(team: Team, rows: pl.DataFrame, players: pl.DataFrame) -> Iterator[RoleFigures]:
    pooled = [METRICS[name].pooled for name in COMPARED]
    groups = rows.sort("place", -pl.len().over("member", "role").cast(pl.Int64), maintain_order=True)
    for (member, role), own in groups.group_by("member", "role", maintain_order=True):
        faced = players.join(own.select("match_id", participant_id="opponent_id"), PLAYER, "semi")
        yield RoleFigures(
            player_id=team.members[own["place"][0]].id,
            member=member,
            role=role,
            match_ids=own["match_id"].to_list(),
            wins=own["win"].sum(),
            own=own.select(pooled).row(0, named=True),
            opponents=faced.select(pooled).row(0, named=True) if faced.height else {},
        )


def _notices(games: Sequence[TeamGame], sides: pl.DataFrame) -> Iterator[Message]:
    counts = {
        "no_timeline": sum(game.course is None for game in games),
        "filled": sum(len(game.seats) < SIDE_SIZE for game in games),
        "custom": sides["custom"].sum(),
    }
    yield from (say(f"team_notice-{name}", count=count) for name, count in counts.items() if count)
    if sides["season"].n_unique() > 1:
        yield say("team_notice-seasons")
