"""How games went: their win probability, turning points and passages."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import game_name
from riftcoach_assets.analysis.line_up import Seat
from riftcoach_assets.analysis.passages import description_of, objective_names, what_happened
from riftcoach_assets.analysis.plays import Play
from riftcoach_assets.analysis.story_types import SMALLEST_SWING, GameStory, Passage
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.replay import Curve, Curves, GameCurve, Mark, Point, Replay, Scene, on_the_map
from riftcoach_assets.blocks.tables import result_name, result_tone, scoreline
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.deaths.zones import MODES_ON_THE_MAP
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.scoreboard import as_you
from riftcoach_assets.metrics.timeline import MINUTE_MS

CURVES_SHOWN = 6
MINUTES_A_TICK = 10


def _turning_points(subject: Subject) -> Iterator[Answer]:
    for story in subject.analysis.stories.values():
        for point in story.turning_points:
            sentence = say("conclusions-turning_point", **wording_of(point))
            yield Answer(sentence, [story.match_id], point.swing, at_ms=point.start_ms)


def wording_of(passage: Passage) -> dict[str, object]:
    chances = {"before": percent(passage.before or 0), "after": percent(passage.after or 0)}
    return {"time": clock(passage.start_ms), "description": description_of(passage), **chances}


def _curves(subject: Subject) -> list[Block]:
    """The games with a moment to watch again are chosen first, and then the newest games."""
    analysis = subject.analysis
    preferred = dict.fromkeys([*(moment.match_id for moment in analysis.moments), *analysis.stories])
    chosen = [match_id for match_id in preferred if analysis.stories[match_id].curve][:CURVES_SHOWN]
    drawn = []
    for game in (game for game in analysis.summary.listed if game.match_id in chosen):
        story, name = analysis.stories[game.match_id], game_name(game.number).capitalized
        title = say(
            "chart-curve",
            game=name,
            champion=game.champion,
            result=result_name(game),
            scoreline=scoreline(game),
        )
        captions = [say("chart-turn", **wording_of(point)) for point in story.turning_points]
        drawn.append(GameCurve(game.match_id, title, result_tone(game), _curve(story), captions))
    return [Curves(drawn)] if drawn else []


def _along(story: GameStory, timestamp_ms: float) -> float:
    return round(min(100 * timestamp_ms / story.curve[-1].timestamp_ms, 100), 1) if story.curve else 0


def _curve(story: GameStory) -> Curve:
    def point(timestamp_ms: int, chance: float) -> Point:
        # Half a percent of the width is about two pixels.
        return Point(round(2 * _along(story, timestamp_ms)) / 2, round(100 * (1 - chance)))

    ticks = range(0, story.curve[-1].timestamp_ms // MINUTE_MS + 1, MINUTES_A_TICK)
    return Curve(
        line=list(dict.fromkeys(point(*each) for each in story.curve)),
        minutes=[(_along(story, minute * MINUTE_MS), f"{minute}:00") for minute in ticks],
        turns=[point(turn.end_ms, turn.after or 0) for turn in story.turning_points],
        deaths=[_along(story, death.timestamp_ms) for death in story.deaths],
    )


def _replay(subject: Subject) -> Iterator[Block]:
    analysis = subject.analysis
    own = as_you(analysis.line_up, analysis.summary.counted[0].participant_id)
    for story in analysis.stories.values():
        yield from replay_blocks(story, analysis.plays, analysis.line_up, own, analysis.summary.mode)


def replay_blocks(
    story: GameStory, plays: Sequence[Play], line_up: Sequence[Seat], own: Mapping[int, Message], mode: str
) -> Iterator[Block]:
    """`own` has what to call those whom the page is for, by participant id."""
    names = {seat.participant_id: seat.champion for seat in line_up} | dict(own)
    marks = [
        (play.timestamp_ms, _mark(play, names, own, story.side if mode in MODES_ON_THE_MAP else None))
        for play in plays
    ]
    between = [_along(story, (one.end_ms + other.start_ms) / 2) for one, other in pairwise(story.passages)]
    if story.passages:
        reaches = pairwise([0, *between, 100])
        scenes = [_scene(p, reach, story, marks) for p, reach in zip(story.passages, reaches, strict=True)]
        yield Replay(_curve(story) if story.curve else None, scenes)
        if story.curve:
            yield say("table-between_rows")


def _scene(
    passage: Passage, reach: tuple[float, float], story: GameStory, marks: Sequence[tuple[int, Mark]]
) -> Scene:
    margin = passage.swing if story.curve else passage.kills_for - passage.kills_against
    turns, before = story.turning_points, passage.before
    return Scene(
        time=clock(passage.start_ms),
        text=(description_of(passage) if passage.part.involved else what_happened(passage)).capitalized,
        chances=None if before is None else f"{percent(before)} → {percent(passage.after or 0)}",
        tone="" if abs(margin) < SMALLEST_SWING else "good" if margin > 0 else "bad",
        turn=turns.index(passage) + 1 if passage in turns else None,
        start=_along(story, passage.start_ms),
        end=_along(story, passage.end_ms),
        reach=reach,
        marks=[mark for at, mark in marks if passage.start_ms <= at <= passage.end_ms],
    )


def _mark(play: Play, names: Mapping[int, Message], own: Container[int], side: str | None) -> Mark:
    """With no side, the game is not on the map that is drawn."""
    killer, victim = (names.get(id or 0) for id in (play.killer_id, play.victim_id))
    if play.objective:
        taken = objective_names([play.objective])
        text = say("story-took_ours" if play.is_ours else "story-took_theirs", objectives=taken)
    else:
        text = (
            say("story-killed", killer=killer, victim=victim)
            if killer
            else say("story-was_executed", victim=victim)
        )
    place = on_the_map(play.x, play.y, side) if side and play.x is not None and play.y is not None else None
    return Mark(
        clock(play.timestamp_ms),
        text.capitalized,
        play.is_ours,
        bool(play.objective),
        play.victim_id in own,
        place,
    )


STORY = Insight("story", spare_claims=_turning_points, blocks=_replay)
CURVES = Insight("curves", blocks=_curves, html_only=True)
