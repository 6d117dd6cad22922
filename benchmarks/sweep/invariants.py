"""What must hold of every published review. Each function yields what it finds broken.

To add one, write the function and put it in `INVARIANTS`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from html import unescape
from itertools import chain, groupby
from statistics import fmean

from benchmarks.sweep import stories
from benchmarks.sweep.moments import moments_are_instances
from benchmarks.sweep.plain_count import PlainGame, plain_games
from benchmarks.sweep.reviewing import Outcome
from resources.frozen import as_files
from resources.markdown import escaped
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.claims.stats import groups_of
from riftcoach_assets.coaching.assignment import spare_claims
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.verifying.verifier import verify

LEFTOVER = re.compile(
    r"[{}]|\b(?:None|nan|inf|null)\b|Text\(|\bNaN\b|(?<![\d.])-0(?:\.0+)?(?![\d.:%])|\(\)|（）"
)


def _counted(outcome: Outcome) -> list[PlainGame]:
    listed = {game.match_id for game in outcome.analysis.summary.listed}
    return [game for game in plain_games(outcome.case) if game.counts and game.match_id in listed]


def no_leftovers(outcome: Outcome) -> Iterator[str]:
    return text_leftovers(outcome.markdown, outcome.html, [outcome.analysis.player_name])


def text_leftovers(markdown: str, html: str, names: Sequence[str]) -> Iterator[str]:
    visible = unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", html, flags=re.DOTALL))
    for text in (markdown, visible):
        for found in LEFTOVER.finditer(re.sub("|".join(map(re.escape, names)), "…", text)):
            yield f"a leftover in {found.string[max(found.start() - 40, 0) : found.end() + 20]!r}"


def one_language(outcome: Outcome) -> Iterator[str]:
    foreign = (
        r"[\u4e00-\u9fff]+" if outcome.dossier.lang == "en" else r"(?<!-)\b(?:you|your|games|than)\b(?!-)"
    )
    text = outcome.markdown.replace("\\", "").rpartition("\n---\n")[0]
    partners = outcome.analysis.pool.of("partner") if outcome.analysis.pool else []
    for name in filter(None, (outcome.analysis.player_name, *(partner.riot_id for partner in partners))):
        text = text.replace(name, "")
    yield from (f"another language: {found}" for found in re.findall(foreign, text)[:1])


def links_lead_somewhere(outcome: Outcome) -> Iterator[str]:
    anchors = set(re.findall(r' id="([^"]+)"', outcome.html))
    yield from (f"a dead link: #{to}" for to in set(re.findall(r'href="#([^"]+)"', outcome.html)) - anchors)


def percentiles_agree_with_means(outcome: Outcome) -> Iterator[str]:
    """As the Markdown's table prints them."""
    for standing in outcome.analysis.assessment.standings:
        metric = METRICS[standing.metric]
        label = re.escape(escaped(metric.label.capitalized.of(outcome.dossier.lang)))
        gap = metric.sign * (metric.rounded(standing.value) - metric.rounded(standing.baseline))
        shown = re.escape(f"| {metric.shown(standing.baseline)} |")
        for percentile in re.findall(
            rf"^\| \**{label}(?:\*\*[^|]*| )\|[^|]*{shown} (\d+) \|$", outcome.markdown, re.M
        ):
            if gap * (int(percentile) - 50) < 0:
                yield f"{standing.metric} is at {percentile}, against what its means say"


def one_game_has_no_number(outcome: Outcome) -> Iterator[str]:
    if outcome.analysis.single_game and re.search(r"[Gg]ame 1\b|第 1 场", outcome.markdown + outcome.html):
        yield "a single game is called game 1"


def record_is_the_plain_count(outcome: Outcome) -> Iterator[str]:
    games, summary = _counted(outcome), outcome.analysis.summary
    kills, deaths, assists = (sum(game.me[name] for game in games) for name in ("kills", "deaths", "assists"))
    plain = (len(games), sum(game.me["win"] for game in games), round((kills + assists) / max(deaths, 1), 6))
    if (given := (summary.games, summary.wins, round(summary.metrics["kda"], 6))) != plain:
        yield f"games, wins and KDA are {given}, and the JSON has {plain}"
    for game in games:
        row = next(line for line in outcome.markdown.replace("\\", "").splitlines() if game.match_id in line)
        if "| {kills}/{deaths}/{assists} |".format(**game.me) not in row:
            yield f"the scoreline of {game.match_id} is wrong in {row}"


def is_listed_as_published(outcome: Outcome) -> Iterator[str]:
    headline, summary = outcome.listed and outcome.listed.headline, outcome.analysis.summary
    if not headline or (headline.games, headline.wins) != (summary.games, summary.wins):
        yield f"the index has {headline}"


def one_figure_for_one_thing(outcome: Outcome) -> Iterator[str]:
    analysis = outcome.analysis
    roles = {split.role: split for split in analysis.summary.roles}
    for standing in () if analysis.assessment.several_seasons else analysis.assessment.standings:
        shown = METRICS[standing.metric].shown
        if shown(standing.value) != shown(roles[standing.role].metrics[standing.metric]):
            yield f"{standing.metric} is {shown(standing.value)} beside peers, and not so in the role's row"
    for match_id, story in analysis.stories.items():
        if len(story.deaths) != analysis.game(match_id).metrics["deaths"] and analysis.summary.on_the_rift:
            yield f"the story of {match_id} has {len(story.deaths)} deaths, and its scoreline another number"
        for minute in (minute for minute in story.lane if minute.minute == 15):
            if minute.gold_diff != analysis.game(match_id).metrics["gold_diff_at_15"]:
                yield f"the lane chart of {match_id} disagrees with its gold difference at 15"


def roles_are_kept_apart(outcome: Outcome) -> Iterator[str]:
    """A table of wins against losses has the CS at 10 of one role: the one named, or the only one played."""
    games, lang = _counted(outcome), outcome.dossier.lang
    label = METRICS["cs_at_10"].label.capitalized.of(lang)
    played = {game.me["teamPosition"] for game in games if game.me.get("teamPosition")}
    for table in re.findall(
        r"^\| (?:Metric \| In wins|指标 \| \S*胜局).*?\n\n", outcome.markdown, re.M | re.S
    ):
        named = [role for role in played if role_name(role).of(lang) in table.partition("\n")[0]] or [*played]
        if len(named) > 1:
            yield f"a table of wins against losses mixes {sorted(named)}"
        elif named and (row := re.search(rf"\| {label} \| (.*) \| (.*) \|", table)):
            for won, cell in ((True, row[1]), (False, row[2])):
                farm = [g.cs_at(10) for g in games if (g.me["teamPosition"], g.me["win"]) == (named[0], won)]
                if farm and None not in farm and cell != "–" and abs(float(cell) - fmean(farm)) > 0.051:
                    yield f"CS at 10 as {named[0]} is {cell}, and the JSON has {fmean(farm):.1f}"


def report_passes_verify(outcome: Outcome) -> Iterator[str]:
    """And with one figure of a scoreline changed, it does not."""
    me = _counted(outcome)[0].me
    scoreline = "| {kills}/{deaths}/{assists} |".format(**me)
    altered = outcome.markdown.replace(
        scoreline, scoreline.replace(f"{me['kills']}/", f"{me['kills'] + 31}/", 1)
    )
    own, changed = (
        verify(
            text,
            analysis=outcome.analysis,
            games=outcome.subject.games,
            notes=outcome.dossier.evidence,
            forbidden=(),
            own_report=outcome.markdown,
            models_words=(),
            settings=outcome.settings,
        )
        for text in (outcome.markdown, altered)
    )
    yield from (f"{problem.kind}, {problem.quote!r}, in line {problem.line}" for problem in own.problems[:1])
    if changed.passed:
        yield "it passes with a wrong scoreline"


def stats_are_the_plain_count(outcome: Outcome) -> Iterator[str]:
    games, plain = outcome.subject.games, _counted(outcome)
    splits = {
        "champion": lambda game: game.me["championName"] or game.me["championId"],
        "result": lambda game: game.me["win"],
        "length": lambda game: (game.seconds >= 25 * 60, game.seconds >= 35 * 60),
    }
    for by, key in splits.items():
        parts = [list(part) for _, part in groupby(sorted(plain, key=lambda game: str(key(game))), key)]
        expected = [
            (
                len(part),
                sum(game.me["win"] for game in part),
                round(fmean(game.me["deaths"] for game in part), 6),
            )
            for part in parts
        ]
        groups = groups_of(games, games.rows, by, ["deaths"])
        if sorted(expected) != sorted((g.games, g.wins, round(g.figures["deaths"].value, 6)) for g in groups):
            yield f"games, wins or deaths by {by} differ from the JSON's {sorted(expected)}"


def spare_claims_are_whole(outcome: Outcome) -> Iterator[str]:
    for said in chain(*spare_claims(outcome.subject, outcome.dossier.lang).values()):
        if LEFTOVER.search(said.text) or not said.basis:
            yield f"a leftover, or no games, in {said.text!r}"


def twenty_games_fit_in_300_kb(outcome: Outcome) -> Iterator[str]:
    """This leaves 30 KB for the small files and a model's drafts."""
    outputs = (outcome.analysis, outcome.dossier, outcome.decision)
    stored = [data for output in outputs for data in as_files("", output).values()]
    size = sum(map(len, (*stored, outcome.html.encode(), outcome.markdown.encode())))
    if len(outcome.case.files) <= 20 and size > 270_000:
        yield f"{size} bytes"


INVARIANTS: tuple[Callable[[Outcome], Iterator[str]], ...] = (
    no_leftovers,
    one_language,
    links_lead_somewhere,
    percentiles_agree_with_means,
    one_game_has_no_number,
    stories.plays_are_the_timelines,
    record_is_the_plain_count,
    is_listed_as_published,
    one_figure_for_one_thing,
    roles_are_kept_apart,
    stories.sentences_name_the_right_team,
    stories.passages_divide_the_game,
    stories.story_and_table_agree,
    stories.lanes_are_the_plain_count,
    moments_are_instances,
    report_passes_verify,
    stats_are_the_plain_count,
    spare_claims_are_whole,
    twenty_games_fit_in_300_kb,
)
