"""Which moments to watch again for a metric: the clearest example from each of a few games."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from resources.messages import Message, say
from riftcoach_assets.analysis.story_types import Death, GameStory, Moment
from riftcoach_assets.metrics.metric import MomentKind
from riftcoach_assets.metrics.registry import HABITS
from riftcoach_assets.metrics.timeline import LANING_ENDS_MS, MINUTE_MS

MOMENTS = 3
# Minions meet in the second minute, and a death keeps a player off them for about one more.
FIRST_FARMING_MINUTE, AWAY_AFTER_DEATH_MS = 3, 60_000
OBJECTIVE_WORTH = {"elder": 3, "baron": 3, "atakhan": 2, "dragon": 2}

# An example is a score (higher is clearer), a time in milliseconds and the reason to watch it.
Example = tuple[float, int, Message]


def moments_for(metric: str | None, stories: Sequence[GameStory]) -> list[Moment]:
    """`stories` starts with the games that show the metric best. The costliest deaths are the fallback."""
    if len(stories) == 1:
        examples = sorted(_examples(metric, stories[0]), key=lambda example: -example[0])[:MOMENTS]
        chosen = [(stories[0], example) for example in sorted(examples, key=lambda example: example[1])]
    else:
        best = ((story, max(_examples(metric, story), key=lambda e: e[0], default=None)) for story in stories)
        chosen = [(story, example) for story, example in best if example][:MOMENTS]
    moments = [Moment(match_id=story.match_id, timestamp_ms=at, why=why) for story, (_, at, why) in chosen]
    return moments or (moments_for(None, stories) if metric else [])


def _examples(metric: str | None, story: GameStory) -> Iterator[Example]:
    match kind := HABITS[metric].moments if metric else "deaths":
        case "early_farm" | "late_farm":
            yield from _slow_farming(story, late=kind == "late_farm")
        case "lane_gold":
            for now, then in pairwise(story.lane):
                if now.gold_diff is not None and then.gold_diff is not None and then.minute <= 15:
                    yield now.gold_diff - then.gold_diff, now.minute * MINUTE_MS, say("moments-gold")
        case "objectives":
            for missed in story.missed_objectives:
                worth = OBJECTIVE_WORTH.get(missed.kind, 1) + missed.ours / 2
                yield worth, missed.timestamp_ms, say("moments-objective", objective=missed.name)
        case "lost_fights":
            yield from ((-p.swing, p.start_ms, p.description) for p in story.turning_points if p.swing < 0)
        case _:
            for death in (death for death in story.deaths if _is_of_kind(death, kind)):
                yield (death.cost or 0) + (not death.traded), death.timestamp_ms, _why(death)


def _is_of_kind(death: Death, kind: MomentKind) -> bool:
    if kind == "early_deaths":
        return death.timestamp_ms <= LANING_ENDS_MS
    return kind != "caught" or death.kind == "ganked"


def _why(death: Death) -> Message:
    if death.zone_name is None:
        return say("moments-death_somewhere")
    phrase = "death_caught" if death.kind == "ganked" else "death" if death.traded else "death_untraded"
    return say(f"moments-{phrase}", zone=death.zone_name)


def _slow_farming(story: GameStory, *, late: bool) -> Iterator[Example]:
    """Farming is measured over two minutes, since one slow minute may be only a trip to the shop."""
    for now, then in zip(story.lane, story.lane[2:], strict=False):
        start, end = now.minute * MINUTE_MS, then.minute * MINUTE_MS
        wanted = start >= LANING_ENDS_MS if late else now.minute >= FIRST_FARMING_MINUTE and then.minute <= 10
        if wanted and not any(start - AWAY_AFTER_DEATH_MS <= d.timestamp_ms <= end for d in story.deaths):
            yield now.cs - then.cs, start, say("moments-farm")
