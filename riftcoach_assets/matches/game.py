"""A match read together with its timeline: whether it counts, and which parts of it can be trusted."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
import polars as pl

from riftcoach_assets.matches.packing import Integers
from riftcoach_assets.matches.queues import RIFT_MAP, Mode, mode_of
from riftcoach_assets.matches.replies import MAX_PLAYERS, Event, Match, Timeline
from riftcoach_assets.matches.roles import doubtful_players, inferred_roles
from riftcoach_assets.matches.schema import BLUE, RED, ROLES

MIN_COUNTED_S = 300
# Frames come once a minute, so a longer silence means that some are lost.
MAX_FRAME_GAP_MS = 90_000
# The river runs along this value of x + y, and every blue building lies below it.
RIVER_DIAGONAL = 14_800
PLATES_PER_TURRET = 5
FIRST_SEASON_WITH_INNER_PLATES = 16
ENEMY = {BLUE: RED, RED: BLUE}
NOBODY = -1
MODES_WITH_ROLES = ("rift", "swiftplay")


class Game:
    def __init__(self, match: Match, timeline: Timeline | None) -> None:
        self.match = match
        self.players = match.info.participants
        self.team_of = {player.participant_id: player.team_id for player in self.players}
        self.mode: Mode = mode_of(match)

        self.timeline_status = self._status_of(timeline)
        self.timeline_source = timeline.source if timeline else None
        usable = timeline if self.timeline_status in ("available", "incomplete") else None
        self.states = usable.states if usable else b""
        self.event_rows = usable.event_rows if usable else b""
        self.notable = usable.notable if usable else []

    @cached_property
    def winning_teams(self) -> set[int]:
        teams = self.match.info.teams
        if teams and not any(team.win for team in teams):
            return set()
        return {player.team_id for player in self.players if player.win}

    @property
    def winning_team(self) -> int | None:
        # Arena's two `teamId`s are not the teams that play.
        decided = len(self.winning_teams) == 1 and self.mode != "arena"
        return min(self.winning_teams) if decided else None

    @cached_property
    def uncounted_reason(self) -> str | None:
        if any(player.game_ended_in_early_surrender for player in self.players):
            return "remake"
        if any(player.ended_by_griefing_vote for player in self.players):
            return "griefing_vote"
        if self.match.duration_s < MIN_COUNTED_S:
            return "too_short"
        has_winner = self.winning_teams if self.mode == "arena" else self.winning_team is not None
        return None if has_winner else "no_winner"

    @cached_property
    def roles(self) -> dict[int, str]:
        """By participant id, for those who have one."""
        given = {p.participant_id: p.team_position for p in self.players if p.team_position in ROLES}
        return given | self.inferred_roles

    @cached_property
    def inferred_roles(self) -> dict[int, str]:
        roles: dict[int, str] = {}
        if self.mode in MODES_WITH_ROLES and self.uncounted_reason is None:
            for side in (BLUE, RED):
                team = [player for player in self.players if player.team_id == side]
                if len(team) == len(ROLES) and (doubtful := doubtful_players(team, custom=self.match.custom)):
                    roles |= inferred_roles(team, doubtful, self.states)
        return roles

    @cached_property
    def wards_recorded(self) -> bool:
        """Patch 13.3 reports zero for everyone. Ten people never all go a whole game without a ward."""
        return any(player.wards_placed for player in self.players)

    @cached_property
    def plates_reliable(self) -> bool:
        if self.match.patch.season >= FIRST_SEASON_WITH_INNER_PLATES:
            return True
        lost = Counter(
            (self.plate_owner(event), event.lane_type)
            for event in self.notable
            if event.type == "TURRET_PLATE_DESTROYED"
        )
        return max(lost.values(), default=0) <= PLATES_PER_TURRET

    def plate_owner(self, event: Event) -> int:
        """`teamId` is meant to be the owner, but some patches reverse it. The position cannot be reversed."""
        if event.position is None or self.match.info.map_id != RIFT_MAP:
            return event.team_id
        return BLUE if event.position.x + event.position.y < RIVER_DIAGONAL else RED

    def _status_of(self, timeline: Timeline | None) -> str:
        if timeline is None:
            return "missing"
        if timeline.match_id != self.match.match_id:
            return "mismatched"
        # A lone frame is the state before anything happened.
        if len(timeline.frame_times) < 2 or not timeline.has_events:
            return "empty"
        if self._shows_other_players(timeline):
            return "mismatched"
        times = timeline.frame_times
        if times[-1] + MAX_FRAME_GAP_MS < self.match.duration_s * 1000:
            return "incomplete"
        has_gap = any(later - earlier > MAX_FRAME_GAP_MS for earlier, later in pairwise([0, *times]))
        if has_gap and deaths_seen(timeline).total() < sum(player.deaths for player in self.players):
            return "incomplete"
        return "available"

    def _shows_other_players(self, timeline: Timeline) -> bool:
        if not timeline.seats <= self.team_of.keys():
            return True
        named = {(player.participant_id, player.puuid) for player in timeline.participants}
        if named == {(player.participant_id, player.puuid) for player in self.players}:
            return False
        # PUUIDs differ between API keys, so different ones prove nothing. Different deaths do.
        seen = deaths_seen(timeline)
        return 2 * sum(seen[player.participant_id] != player.deaths for player in self.players) > len(
            self.players
        )


def deaths_seen(timeline: Timeline) -> Counter[int]:
    return Counter(event.victim_id for event in timeline.notable if event.type == "CHAMPION_KILL")


def match_ids(games: Sequence[Game], game_of_row: Integers) -> pl.Series:
    return pl.Series("match_id", [game.match.match_id for game in games], pl.String).gather(game_of_row)


def teams(games: Sequence[Game], game_of_row: Integers, players: Integers) -> Integers:
    """Each row's team, or `NOBODY` where its game has no such player."""
    # The first and last seats are always empty, and take every id that is out of range.
    seats = range(MAX_PLAYERS + 2)
    table = np.array([game.team_of.get(seat, NOBODY) for game in games for seat in seats], np.int32)
    return np.asarray(table.take(game_of_row * len(seats) + players.clip(seats[0], seats[-1])))
