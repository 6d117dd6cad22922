"""An analysis as typed facts: all that a writer may cite, and all that a text is checked against."""

from collections.abc import Mapping, Sequence
from statistics import median

from resources.text import Phrasebook, Text
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.assessment_facts import write_assessment, write_progress
from riftcoach_assets.insights.sheet import Sheet
from riftcoach_assets.insights.story_facts import write_stories
from riftcoach_assets.insights.story_types import GameStory
from riftcoach_assets.insights.summary import GameLine, PlayerSummary, RoleSplit, Split
from riftcoach_assets.matches.queues import queue_name

say = Phrasebook(__file__)

TOTALLED = ("kills", "deaths", "assists")


def facts_of(analysis: Analysis) -> Sheet:
    summary, sheet = analysis.summary, Sheet()
    sheet.name("queue", summary.queue_id, queue_name(summary.queue_id))
    if analysis.rank:
        sheet.name("rank", "current", analysis.rank)
    aliases = {champion.id: champion.aliases for champion in analysis.champions}
    for game in summary.listed:
        _write_game(sheet, summary, game, analysis.stories.get(game.match_id), aliases)
    _write_divided(sheet, summary, summary)
    for role in summary.roles:
        # With one role, its parts are those already written.
        write = _write_divided if role.games < summary.games else _write_split
        write(sheet, summary, role, role=sheet.role(role.role))
    for opponent in {game.opponent_champion_id for game in summary.counted if game.opponent}:
        met = [game.match_id for game in summary.counted if game.opponent_champion_id == opponent]
        sheet.fact("games", len(met), len(met), met, opponent=f"champion.{opponent}")
    write_assessment(sheet, analysis.assessment)
    write_progress(sheet, analysis.progress)
    write_stories(sheet, analysis)
    return sheet


def game_name(number: int) -> Text:
    return say("game", number=number)


def _write_game(
    sheet: Sheet,
    summary: PlayerSummary,
    game: GameLine,
    story: GameStory | None,
    aliases: Mapping[int, Sequence[str]],
) -> None:
    def champions(*named: tuple[int | None, Text | None]) -> list[str]:
        return [sheet.name("champion", id, text, aliases.get(id or 0, ())) for id, text in named if text]

    build, deaths = game.build, story.deaths if story else []
    items = [*build.final_items, *(build.completed_items or ()), *filter(None, [build.boots])]
    setup = [*build.runes, *build.rune_trees, *build.spells, *filter(None, [build.keystone])]
    name = sheet.name(
        "game",
        game.number,
        game_name(game.number),
        [game.match_id],
        result=["wins" if game.win else "losses"] if game.counted else [],
        role=[sheet.role(game.role)] if game.role else [],
        champion=champions((game.champion_id, game.champion)),
        opponent=champions((game.opponent_champion_id, game.opponent)),
        killer=champions(*((death.killer_champion_id, death.killer) for death in deaths)),
        item=[sheet.name("item", item.id, item.name) for item in items],
        first_item=[f"item.{item.id}" for item in (build.completed_items or ())[:1]],
        **{f"death{d.number}": champions((d.killer_champion_id, d.killer)) for d in deaths},
        setup=[sheet.name("setup", choice.id, choice.name) for choice in setup],
    )
    figures = {metric: game.metrics[metric] for metric in summary.meaningful_metrics}
    for metric, value in (figures | _timings(game)).items():
        sheet.fact(metric, value, 1, [game.match_id], game=name)
    # An item that was sold and bought again has two times. The plain fact is that of its completion.
    completed = {item.id: item.bought_s for item in items}
    for item in items:
        again = {} if item.bought_s == completed[item.id] else {"purchase": "again"}
        sheet.fact("item_time", item.bought_s, 1, [game.match_id], game=name, item=f"item.{item.id}", **again)


def _write_divided(
    sheet: Sheet, summary: PlayerSummary, split: PlayerSummary | RoleSplit, **within: str
) -> None:
    _write_split(sheet, summary, split, **within)
    _write_split(sheet, summary, split.in_wins, result="wins", **within)
    _write_split(sheet, summary, split.in_losses, result="losses", **within)
    for champion in split.champions:
        _write_split(sheet, summary, champion, champion=f"champion.{champion.champion_id}", **within)


def _write_split(sheet: Sheet, summary: PlayerSummary, split: Split | None, **within: str) -> None:
    if not (split and split.games):
        return
    match_ids = set(split.match_ids)
    games = [game for game in summary.counted if game.match_id in match_ids]
    record = {"games": split.games}
    if "result" not in within:
        record |= {"wins": split.wins, "losses": split.games - split.wins}
        sheet.fact("win_rate", split.wins / split.games, split.games, split.match_ids, **within)
    for measure, count in record.items():
        sheet.fact(measure, count, split.games, split.match_ids, **within)
    for metric in summary.meaningful_metrics:
        sources = [game.match_id for game in games if game.metrics[metric] is not None]
        sheet.fact(metric, split.metrics[metric], split.samples[metric], sources, **within)
    for metric in TOTALLED:
        total = sum(game.metrics[metric] or 0 for game in games)
        sheet.fact(metric, total, split.games, split.match_ids, statistic="count", **within)
    for measure in ("duration", "first_item_time", "second_item_time"):
        times = {game.match_id: time for game in games if (time := _timings(game)[measure]) is not None}
        sheet.fact(measure, median(times.values()) if times else None, len(times), list(times), **within)


def _timings(game: GameLine) -> dict[str, float | None]:
    return {
        "duration": game.duration_s,
        "first_item_time": game.build.first_item_s,
        "second_item_time": game.build.second_item_s,
    }
