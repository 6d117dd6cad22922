"""How games went: their win probability, turning points and passages."""

from collections.abc import Iterator
from itertools import pairwise

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import game_name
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
    for story in (story for story in analysis.stories.values() if story.passages):
        between = [
            _along(story, (one.end_ms + other.start_ms) / 2) for one, other in pairwise(story.passages)
        ]
        reaches = pairwise([0, *between, 100])
        scenes = [_scene(p, reach, story, analysis) for p, reach in zip(story.passages, reaches, strict=True)]
        yield Replay(_curve(story) if story.curve else None, scenes)
        if story.curve:
            yield say("table-between_rows")


def _scene(passage: Passage, reach: tuple[float, float], story: GameStory, analysis: Analysis) -> Scene:
    margin = passage.swing if story.curve else passage.kills_for - passage.kills_against
    plays = (play for play in analysis.plays if passage.start_ms <= play.timestamp_ms <= passage.end_ms)
    turns = story.turning_points
    return Scene(
        time=clock(passage.start_ms),
        text=(description_of(passage) if passage.part.involved else what_happened(passage)).capitalized,
        chances=None
        if passage.before is None
        else f"{percent(passage.before)} → {percent(passage.after or 0)}",
        tone="" if abs(margin) < SMALLEST_SWING else "good" if margin > 0 else "bad",
        turn=turns.index(passage) + 1 if passage in turns else None,
        start=_along(story, passage.start_ms),
        end=_along(story, passage.end_ms),
        reach=reach,
        marks=[_mark(play, story, analysis) for play in plays],
    )


def _mark(play: Play, story: GameStory, analysis: Analysis) -> Mark:
    me, mode = analysis.summary.counted[0].participant_id, analysis.summary.mode
    names: dict[int | None, Message] = {
        seat.participant_id: say("table-me", champion=seat.champion)
        if seat.participant_id == me
        else seat.champion
        for seat in analysis.line_up
    }
    if play.objective:
        text = say(
            "story-took_ours" if play.is_ours else "story-took_theirs",
            objectives=objective_names([play.objective]),
        )
    elif play.killer_id in names:
        text = say("story-killed", killer=names[play.killer_id], victim=names[play.victim_id])
    else:
        text = say("story-was_executed", victim=names[play.victim_id])
    place = None
    if mode in MODES_ON_THE_MAP and play.x is not None and play.y is not None:
        place = on_the_map(play.x, play.y, story.side)
    return Mark(
        clock(play.timestamp_ms),
        text.capitalized,
        play.is_ours,
        bool(play.objective),
        play.victim_id == me,
        place,
    )


STORY = Insight("story", spare_claims=_turning_points, blocks=_replay)
CURVES = Insight("curves", blocks=_curves, html_only=True)
