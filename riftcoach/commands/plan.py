"""`riftcoach plan`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from resources.errors import RiftCoachError
from resources.text import Phrasebook, Text
from riftcoach.commands.output import AsJson, LangOption, action_and_rest, emit, opened, refresh_roster

if TYPE_CHECKING:
    from riftcoach_assets.memory.plans import StoredPlan

say = Phrasebook(__file__)


def plan(
    words: Annotated[
        list[str], typer.Argument(help="PLAYER, and then show, accept, edit, complete or abandon.")
    ],
    metric: Annotated[
        str | None, typer.Option(help="To edit: the goal to change or add. Default: the first.")
    ] = None,
    target: Annotated[str | None, typer.Option(help="To edit: the number to reach.")] = None,
    drill: Annotated[str | None, typer.Option(help="To edit: what to practise.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="To edit: drop that goal.")] = False,
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Show or change a player's training plan. Each review proposes one."""
    from riftcoach_assets.memory.players import known_player
    from riftcoach_assets.reports.lookups import Lookups
    from riftcoach_assets.reports.planning import Planning

    action, rest = action_and_rest(words, ("show", "accept", "edit", "complete", "abandon"))
    if len(rest) != 1 or (action == "edit") != bool(metric or target or drill or remove):
        raise RiftCoachError(say("usage"))
    with opened(lang) as (settings, database):
        planning = Planning(Lookups(settings, database), known_player(database, settings.owner, rest[0]))
        if action == "edit":
            planning.edit(metric, target, drill, remove=remove)
        elif action != "show":
            getattr(planning, action)()
        current = planning.current()
        refresh_roster(settings, database)
    shown = current.get("active") or current.get("proposed")
    lines = [say(action)] if action != "show" else []
    lines += _described(shown) if shown else [say("none")]
    result = {
        status: current[status].model_dump(mode="json") if status in current else None
        for status in ("active", "proposed")
    }
    emit(as_json, result, "\n".join(line.of(settings.lang) for line in lines))


def _described(plan: "StoredPlan") -> Iterator[Text]:
    from riftcoach_assets.insights.sheet import role_name
    from riftcoach_assets.metrics.registry import METRICS

    yield say(plan.status)
    progress = {so_far.goal.metric: so_far for so_far in plan.progress}
    for goal in plan.goals:
        metric = METRICS[goal.metric]
        figures = {"baseline": metric.shown(goal.baseline), "target": metric.shown(goal.target)}
        yield say(
            "goal",
            label=metric.label.capitalized,
            name=goal.metric,
            role=role_name(goal.role),
            drill=goal.drill,
            **figures,
        )
        if (so_far := progress.get(goal.metric)) and so_far.value is not None:
            bounds = [metric.shown(bound) for bound in (so_far.low, so_far.high) if bound is not None]
            interval = f" ({bounds[0]} – {bounds[1]})" if bounds else ""
            yield say(
                "so_far",
                count=len(so_far.values),
                value=metric.shown(so_far.value) + interval,
                verdict=so_far.in_words,
            )
