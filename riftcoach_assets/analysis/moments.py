"""Which instances to watch again."""

from collections.abc import Iterable, Iterator, Sequence

from knowledge.glossary import Focus
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.instances import FINDERS
from riftcoach_assets.analysis.story import Replay
from riftcoach_assets.analysis.story_types import Moment
from riftcoach_assets.metrics.registry import HABITS, METRICS

MOMENTS = 3
# Of two habits that one death shows, the earlier here says more about it.
IN_ONE_GAME = (
    *("repeat_deaths_per_10", "gold_wait_s", "deaths_before_15", "picked_off_per_10"),
    *(
        "deaths_per_10",
        "objective_participation",
        "cs_diff_at_15",
        "cs_per_min_after_15",
        "damage_diff_at_10",
    ),
)


def moments_of_form(assessment: Assessment, replays: Sequence[Replay]) -> list[Moment]:
    """The first habit gets a few, each from another game, and each further priority one.

    If the first has too few, costly deaths in lost games make up the number, and show no habit.
    """
    chosen: list[Moment] = []
    first = assessment.to_work_on
    for gap in (first, *assessment.priorities[1:]) if first else ():
        found = _instances(gap.metric, [r for r in replays if r.game["match_id"] in gap.match_ids])
        chosen += _costliest(_apart_from(chosen, found), MOMENTS if gap is first else 1)
    lost = [replay for replay in replays if not replay.game["win"] and replay.game["role"] == assessment.role]
    lost = lost if assessment.focus in (None, "survival") else []
    deaths = _apart_from(chosen, (moment for replay in lost for moment in FINDERS["deaths"](replay)))
    shown = sum(first is not None and moment.metric == first.metric for moment in chosen)
    return chosen + _costliest(deaths, MOMENTS - shown)


def moments_of_game(replay: Replay, focus: Focus | None) -> list[Moment]:
    """The costliest comes first."""
    chosen: list[Moment] = []
    for metric in IN_ONE_GAME:
        if replay.game["role"] in METRICS[metric].roles and focus in (None, *HABITS[metric].focuses):
            for moment in _by_cost(_instances(metric, [replay])):
                chosen += _apart_from(chosen, [moment])
    return _by_cost(chosen)[:MOMENTS]


def _instances(metric: str, replays: Iterable[Replay]) -> Iterator[Moment]:
    if kind := HABITS[metric].moments:
        found = (moment for replay in replays for moment in FINDERS[kind](replay))
        yield from (moment.model_copy(update={"metric": metric}) for moment in found)


def _by_cost(moments: Iterable[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: -(moment.cost or 0))


def _costliest(moments: Iterable[Moment], count: int) -> list[Moment]:
    by_game: dict[str, Moment] = {}
    for moment in _by_cost(moments):
        by_game.setdefault(moment.match_id, moment)
    return list(by_game.values())[:count]


def _apart_from(chosen: Sequence[Moment], moments: Iterable[Moment]) -> list[Moment]:
    def overlap(one: Moment, other: Moment) -> bool:
        return one.match_id == other.match_id and one.start_ms < other.end_ms and other.start_ms < one.end_ms

    return [moment for moment in moments if not any(overlap(moment, taken) for taken in chosen)]
