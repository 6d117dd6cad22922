"""One game's course for a team: its phases, objectives, fights and setbacks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import get_args

from riftcoach_assets.analysis.diagnosis import LAST_PUSH_MS, PHASE_ENDS, PhaseName
from riftcoach_assets.analysis.passages import Row, Rows, are_within
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import CLEAR_LEAD, SMALLEST_SWING, Passage
from riftcoach_assets.metrics.fights import CONTEST_MS, FIGHT_REACH
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS
from riftcoach_assets.teams.facts import Course, Fight, Loss, Phase, Setback, Tally, Theme

BUILDINGS = ("tower", "inhibitor")
FIGHT_KILLS = 3
TRADE_MS = 90_000
EVEN = 0.5


def _is_kill(play: Row) -> bool:
    """As on the scoreboard, an execution is nobody's kill."""
    return not play["objective"] and bool(play["participant_id"])


def _is_monster(play: Row) -> bool:
    return bool(play["objective"]) and play["objective"] not in BUILDINGS


def _theme_of(play: Row) -> Theme | None:
    if play["objective"]:
        return "monsters" if _is_monster(play) else None
    return "early" if play["timestamp_ms"] <= LANING_ENDS_MS else "picks" if play["pick"] else "fights"


class GameCourse:
    """`members` has the members' names by participant id."""

    def __init__(self, replay: Replay, members: Mapping[int, str]) -> None:
        self._story, self._game, self._members = replay.story, replay.game, members
        # A monster that despawns goes to neither team.
        self._plays = [play for play in replay.plays if play["team_id"]]
        chances = dict(replay.story.curve)
        # Plays of one instant share one step of the curve, which the last of them is given.
        last_at = {play["timestamp_ms"]: play for play in self._plays} if chances else {}
        self._steps = [(play, chances[at] - chances[max(at - 1, 0)]) for at, play in last_at.items()]

    def course(self) -> Course:
        curve, objectives = self._story.curve, [play for play in self._plays if play["objective"]]
        open_game = [
            point for point in curve if point.timestamp_ms <= 1000 * self._game["duration_s"] - LAST_PUSH_MS
        ]
        peak = max(open_game, key=lambda point: point.probability, default=None)
        led = bool(peak and peak.probability >= CLEAR_LEAD)
        after_peak = (each for each in self.setbacks if peak and each.passage.end_ms > peak.timestamp_ms)
        # A passage in which the team was still ahead comes before any that came when the lead had gone.
        throw = min(
            after_peak, key=lambda each: ((each.passage.before or 0) < EVEN, each.passage.swing), default=None
        )
        return Course(
            phases=dict(self._phases()),
            objectives={
                kind: self._tally([play for play in objectives if play["objective"] == kind])
                for kind in dict.fromkeys(play["objective"] for play in objectives)
            },
            lost_monsters=[
                (p["objective"], self._how_lost(p))
                for p in objectives
                if _is_monster(p) and not self._is_ours(p)
            ],
            firsts={play["objective"]: self._is_ours(play) for play in reversed(objectives)},
            fights=list(self._fights()),
            stakes={theme: self._stake(theme) for theme in get_args(Theme)} if curve else {},
            led=led,
            trailed=any(1 - point.probability >= CLEAR_LEAD for point in open_game),
            peak=peak,
            throw=throw if led and not self._game["win"] else None,
        )

    @cached_property
    def setbacks(self) -> list[Setback]:
        return [
            self._setback(passage) for passage in self._story.passages if passage.swing <= -SMALLEST_SWING
        ]

    def _setback(self, passage: Passage) -> Setback:
        def is_in_it(play: Row) -> bool:
            return bool(passage.start_ms <= play["timestamp_ms"] <= passage.end_ms)

        costliest = min(
            ((step, _theme_of(play) or "") for play, step in self._steps if is_in_it(play)), default=(0, "")
        )
        victims = (self._members.get(play["victim_id"]) for play in self._plays if is_in_it(play))
        fallen = list(dict.fromkeys(filter(None, victims)))
        return Setback(
            match_id=self._story.match_id, passage=passage, theme=costliest[1] or None, fallen=fallen
        )

    def _is_ours(self, play: Row) -> bool:
        return bool(play["team_id"] == self._game["team_id"])

    def _tally(self, plays: Rows, counts: Callable[[Row], bool] = lambda _: True) -> Tally:
        sides = [self._is_ours(play) for play in plays if counts(play)]
        return Tally(sides.count(True), sides.count(False))

    def _phases(self) -> Iterator[tuple[PhaseName, Phase]]:
        start, story = 0, self._story
        for name, end in PHASE_ENDS.items():
            if start >= 1000 * self._game["duration_s"]:
                return
            plays = [play for play in self._plays if start < play["timestamp_ms"] <= end]
            before, after = (
                story.chance_at(min(at, story.curve[-1][0])) if story.curve else None for at in (start, end)
            )
            yield (
                name,
                Phase(
                    kills=self._tally(plays, _is_kill),
                    turrets=self._tally(plays, lambda play: play["objective"] == "tower"),
                    monsters=self._tally(plays, _is_monster),
                    swing=None if before is None or after is None else round(after - before, 4),
                ),
            )
            start = end

    def _how_lost(self, monster: Row) -> Loss:
        def is_within(ms: int, play: Row) -> bool:
            return bool(abs(play["timestamp_ms"] - monster["timestamp_ms"]) <= ms)

        if any(
            _is_kill(p) and is_within(CONTEST_MS, p) and are_within(FIGHT_REACH, p, monster)
            for p in self._plays
        ):
            return "fought"
        in_return = (p for p in self._plays if p["objective"] and self._is_ours(p) and is_within(TRADE_MS, p))
        return "traded" if any(in_return) else "given"

    def _fights(self) -> Iterator[Fight]:
        by_fight = defaultdict(list)
        for kill in filter(_is_kill, self._plays):
            by_fight[kill["fight_id"]].append(kill)
        for first, *rest in (kills for kills in by_fight.values() if len(kills) >= FIGHT_KILLS):
            yield Fight(
                kills=self._tally([first, *rest]),
                fell_first=not self._is_ours(first),
                first_member=self._members.get(first["victim_id"]),
            )

    def _stake(self, theme: Theme) -> Tally:
        steps = [step for play, step in self._steps if _theme_of(play) == theme]
        return Tally(
            round(sum(max(step, 0) for step in steps), 4), round(sum(max(-step, 0) for step in steps), 4)
        )
