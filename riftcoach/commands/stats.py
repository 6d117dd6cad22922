"""`stats`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from resources.messages import Message, say
from riftcoach.commands.output import (
    AsJson,
    ChampionOption,
    LangOption,
    PlayerArgument,
    QueueOption,
    RoleOption,
    SinceOption,
    UntilOption,
    aligned,
    opened,
)

if TYPE_CHECKING:
    from riftcoach.app.stats import Stats, StatsRow

GROUPINGS = (
    "champion, opponent, role, month, teammate, side, length, previous-result or session-game. Also queue, "
    "season, result, lane, losses-before, multikill, and first-blood, -dragon, -baron or -turret."
)
USUAL_METRICS = ("kda", "cs_per_min", "gold_diff_at_15")


def stats(
    player: PlayerArgument,
    by: Annotated[list[str] | None, typer.Option(help=GROUPINGS)] = None,
    metric: Annotated[
        list[str] | None, typer.Option(help="Such as deaths or cs_at_10. It can be repeated.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="Only this many of the newest games that fit.")
    ] = None,
    queue: QueueOption = None,
    champion: ChampionOption = None,
    opponent: Annotated[str | None, typer.Option(help="Only games against this champion in lane.")] = None,
    role: RoleOption = None,
    teammate: Annotated[str | None, typer.Option(help="Only games with this teammate.")] = None,
    since: SinceOption = None,
    until: UntilOption = None,
    lang: LangOption = None,
    offline: Annotated[
        bool, typer.Option("--offline", help="It never fetches, with or without this.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show a player's win rate and other figures over their stored games, each with its interval."""
    from riftcoach_assets.claims.asking import parse_query

    with opened(as_json, lang) as (coach, terminal):
        names = {"champion": champion, "opponent": opponent, "role": role, "teammate": teammate}
        query = parse_query({"last": count, "queue": queue, "since": since, "until": until, **names})
        asked = [
            name for listed in metric or () for name in listed.replace("，", ",").split(",") if name.strip()
        ]
        # Two groupings are refused as one unknown grouping, where the last would win silently.
        grouping, usual = " ".join(by or ()) or None, () if as_json else USUAL_METRICS
        result = coach.stats(player, query, by=grouping, metrics=asked or usual)
        terminal.show(result.rows, *() if as_json else _lines(result, terminal.lang))


def _lines(result: Stats, lang: str) -> Iterator[Message | str]:
    from riftcoach_assets.analysis.labels import label_of

    if not result.rows:
        yield say("stats-no_groups" if result.queues.of(lang) else "claim-no_games", scope=result.scope)
        return
    metrics = result.recorded
    header = [say("table-games"), *map(label_of, ("wins", "win_rate", *metrics))]
    yield say("stats-heading", scope=result.scope.capitalized, queues=result.queues)
    yield from aligned(
        ["", *(heading.capitalized.of(lang) for heading in header)],
        [_cells(row, metrics, lang) for row in result.rows],
        [False, True, True, False, *(False for _ in metrics)],
    )
    yield say("stats-intervals")
    if any(row.too_few for row in result.rows):
        yield say("stats-too_few")
    yield from result.notes


def _cells(row: StatsRow, metrics: Sequence[str], lang: str) -> list[str]:
    from riftcoach_assets.claims.measures import MEASURES

    def cell(name: str, value: float | None, interval: Sequence[float | None] | None, games: int) -> str:
        shown = MEASURES[name].shown
        if value is None:
            return "–"
        low, high = (shown(bound) if bound is not None else None for bound in interval or (None, None))
        text = say("stats-interval", value=shown(value), low=low, high=high).of(lang) if low else shown(value)
        return text if games == row.games else say("stats-of_fewer", figure=text, games=games).of(lang)

    name = "".join(filter(str.isprintable, row.label.of(lang)))
    return [
        name + " *" * row.too_few,
        str(row.games),
        str(row.wins),
        cell("win_rate", row.win_rate, (row.low, row.high), row.games),
        *(cell(name, row.metrics[name], row.intervals[name], row.samples[name]) for name in metrics),
    ]
