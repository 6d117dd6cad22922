"""A week's facts as Markdown, with no opinion in them."""

from collections.abc import Iterator, Sequence

from resources.markdown import quoted, table
from resources.messages import Lang, Message, say
from riftcoach_assets.gate.units import Unit, show
from riftcoach_assets.retro.activity import Activity, Item
from riftcoach_assets.retro.figures import FigureGroup, figure_groups
from riftcoach_assets.retro.week import Week

OUTLIERS_SHOWN, LEARNINGS_SHOWN = 5, 30
MISSING = "–"


def format_of(figure: str) -> tuple[Unit, int]:
    return (Unit.SHARE, 0) if figure.endswith("_rate") else (Unit.NUMBER, int("hours" in figure))


def link(item: Item) -> str:
    address = item.url.replace("(", "%28").replace(")", "%29").replace(" ", "%20").replace("@", "%40")
    is_a_number = item.ref.removeprefix("#").isdecimal()
    return f"[{item.ref if is_a_number else quoted(item.ref)}]({address})"


def facts_markdown(activity: Activity, week: Week, heading: Message, lang: Lang) -> str:
    earlier = figure_groups(activity, week.before) | {
        "branches": FigureGroup({"stale": activity.stale_before})
    }
    parts = [heading.of(lang)]
    for name, section in figure_groups(activity, week).items():
        parts.append("## " + say(f"retro_facts-{name}_title", branch=quoted(activity.branch)).of(lang))
        if section and (before := earlier[name]):
            parts += _section(section, before, lang)
        else:
            parts.append(say("retro_facts-unavailable").of(lang))
    parts += [f"## {say('retro_facts-last_retro_title').of(lang)}", _last_retro(activity).of(lang)]
    return "\n\n".join(parts) + "\n"


def _section(section: FigureGroup, before: FigureGroup, lang: Lang) -> Iterator[str]:
    rows = [
        [say(f"retro_facts-{name}").of(lang), *_comparison_cells(name, value, before.figures[name])]
        for name, value in section.figures.items()
    ]
    columns = [say(f"retro_facts-{column}").of(lang) for column in ("this_week", "week_before", "change")]
    yield table(["", *columns], rows)
    for name, items in section.outliers.items():
        if items:
            yield say(f"retro_facts-{name}_list").of(lang)
            yield "\n".join(_bullets(items, LEARNINGS_SHOWN if name == "learnings" else OUTLIERS_SHOWN, lang))


def _comparison_cells(name: str, now: float | None, before: float | None) -> list[str]:
    unit, decimals = format_of(name)
    shown = [MISSING if value is None else show(value, unit, decimals) for value in (now, before)]
    if now is None or before is None:
        return [*shown, MISSING]
    change = show(now - before, Unit.POINTS if unit is Unit.SHARE else unit, decimals)
    return [*shown, ("+" if float(change) > 0 else "") + change + (" pp" if unit is Unit.SHARE else "")]


def _bullets(items: Sequence[Item], most: int, lang: Lang) -> Iterator[str]:
    for item in items[:most]:
        yield f"- {link(item)}{' ' + quoted(item.title) if item.title else ''} ({item.at:%Y-%m-%d})"
    if len(items) > most:
        yield f"- {say('retro_facts-more', count=len(items) - most).of(lang)}"


def _last_retro(activity: Activity) -> Message:
    if not activity.last_retro:
        return say("retro_facts-unavailable" if activity.last_retro is None else "retro_facts-no_retro")
    [retro] = activity.last_retro
    phrase = "retro_facts-retro_closed" if retro.closed_at else "retro_facts-retro_open"
    return say(phrase, link=link(retro), count=retro.comments)
