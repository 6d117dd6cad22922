"""A player's run of generated games: which ids they get, when they are played and with whom."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random
from typing import NamedTuple

import msgspec

from riftcoach.samples.catalogue import PATCH
from riftcoach.samples.lineup import Habit, Teammate, check_party, draft
from riftcoach.samples.replies import GameHeader, match_reply, pad, timeline_reply
from riftcoach.samples.simulation import add_detail, play
from riftcoach.samples.state import BLUE, MINUTE, RED, SECOND, Game, Json

START = datetime(2025, 10, 9, 18, tzinfo=UTC)
GAMES_A_DAY = 4
GAME_SLOT = timedelta(minutes=75)
# The least and most minutes before an evening's first game, and between its games.
EVENING_DELAY, BREAK = (0, 120), (4, 12)
# Thirteen digits, where real ids have ten: a series takes one block and numbers its games within it.
ID_BLOCKS, IDS_IN_A_BLOCK = (10**7, 10**8), 10**5


class SampleGame(NamedTuple):
    match: Json
    timeline: Json

    def encoded(self) -> tuple[bytes, bytes]:
        return msgspec.json.encode(self.match), msgspec.json.encode(self.timeline)


def generate(
    seed: int,
    games: int = 20,
    *,
    player: str = "Demo Player#DEMO",
    role: str | Sequence[str] = "BOTTOM",
    habits: Sequence[Habit | str] = (),
    teammates: Sequence[Teammate] = (),
    win: bool | None = None,
    queue_id: int = 420,
    platform: str = "NA1",
    patch: str = PATCH,
    start: datetime = START,
    first_index: int = 0,
    padded: bool = False,
) -> Iterator[SampleGame]:
    """Games `first_index` onwards of one player's history, oldest first. Game 0 is played at `start`.

    A game depends on its index and not on the games before it, so a later call can continue a history.
    Several roles are played in turn. `win` forces the player's result. `padded` fills replies to real size.
    """
    roles = [role] if isinstance(role, str) else list(role)
    parties = [[Teammate(player, one, habits), *(Teammate(*mate) for mate in teammates)] for one in roles]
    for party in parties:
        check_party(party)
    platform = platform.upper()
    series = f"{seed}/{player}/{roles}/{platform}/{queue_id}/{patch}"
    first_id = Random(series).randrange(*ID_BLOCKS) * IDS_IN_A_BLOCK

    def sample(index: int) -> SampleGame:
        rng = Random(f"{series}/{index}")
        day, slot = divmod(index, GAMES_A_DAY)
        begins = start + timedelta(days=day, seconds=rng.uniform(0, 300)) + slot * GAME_SLOT
        header = GameHeader(first_id + index, platform, queue_id, patch, int(begins.timestamp() * SECOND))
        party, season = parties[index % len(parties)], int(patch.partition(".")[0])
        game = _play_until(rng, Random(f"{series}/{index}/detail"), party, season, win)
        add_detail(game)
        match, timeline = match_reply(game, header), timeline_reply(game, header)
        if padded:
            pad(rng, match, timeline)
        return SampleGame(match, timeline)

    return map(sample, range(first_index, first_index + games))


def in_evenings(games: Iterable[SampleGame], counts: Sequence[int]) -> Iterator[SampleGame]:
    """Move games to evenings from `START` on, with `counts` games played back to back on each."""
    remaining = iter(games)
    for day, count in enumerate(counts):
        rng = Random(f"evening/{day}")
        at = int((START + timedelta(days=day, minutes=rng.uniform(*EVENING_DELAY))).timestamp() * SECOND)
        for game in islice(remaining, count):
            _move(game, at)
            at = game.match["info"]["gameEndTimestamp"] + int(rng.uniform(*BREAK) * MINUTE)
            yield game


def _move(game: SampleGame, started_at: int) -> None:
    info, frames = game.match["info"], game.timeline["info"]["frames"]
    shift = started_at - info["gameStartTimestamp"]
    for field in ("gameCreation", "gameStartTimestamp", "gameEndTimestamp"):
        info[field] += shift
    for event in (frames[0]["events"][0], frames[-1]["events"][-1]):
        event["realTimestamp"] += shift


def _play_until(
    rng: Random, detail_rng: Random, party: list[Teammate], season: int, win: bool | None
) -> Game:
    """Play games until one has the result `win`, so that a forced win or loss is an ordinary one."""
    while True:
        side = rng.choice((BLUE, RED))
        game = Game(rng, detail_rng, *draft(rng, party, side), season)
        play(game)
        if win is None or win == (game.winner is game.teams[side == RED]):
            return game
