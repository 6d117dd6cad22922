"""From a player's games and their peers' to standings, findings and all that follows from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from knowledge.glossary import Focus
from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment, Cohort, Finding, Standing
from riftcoach_assets.analysis.estimates import (
    FALSE_ALARM_RISK,
    FEWEST_GAMES,
    INTERVAL_RISK,
    Gap,
    combined_score,
    critical_score,
    gap_between,
    having,
    pooled,
    share_beaten,
)
from riftcoach_assets.analysis.levelling import levelled, with_champion_parts
from riftcoach_assets.analysis.priorities import priorities_among
from riftcoach_assets.analysis.priors import priors
from riftcoach_assets.analysis.progress import next_step_for
from riftcoach_assets.analysis.trends import trends_of
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import HABITS, METRICS

FEWEST_COHORT_GAMES = 5
GAMES_TO_CHANGE_SEASON = 10
HIGHEST_WEAK_PERCENTILE = 47


@dataclass(frozen=True)
class Comparison:
    """The player's games and their peers', compared on one metric in one role."""

    standing: Standing
    gap: Gap
    level_gap: Gap
    """With champions levelled."""


def judged_games(own: pl.DataFrame) -> pl.DataFrame:
    """The player's reviewed rows that can be compared with other people's, newest first.

    They are of one season, since seasons change how much there is to farm. A new one takes over from the
    last once it has enough games in one role, or as many as the last has.
    """
    games = own.filter("counted", mode="rift").drop_nulls("role")
    season = pl.col("season")
    in_one_role = pl.len().over("season", "role").clip(upper_bound=GAMES_TO_CHANGE_SEASON)
    return games.filter(season == season.filter(in_one_role == in_one_role.max()).max()).sort(
        "started_at", descending=True
    )


def peers_name(role: str) -> Message:
    return say(f"findings-{role}")


def assess(
    own: pl.DataFrame,
    everyone: pl.DataFrame,
    puuids: Sequence[str],
    focus: Focus | None,
    main_role: str | None = None,
    *,
    is_narrowed: bool = False,
) -> Assessment:
    """`own` is the player's reviewed rows, and `everyone` comes from `comparable_games`.

    Priorities draw on the season up to the newest reviewed game, unless the games were chosen by a filter.
    """
    games = judged_games(own)
    if games.is_empty():
        return Assessment(focus=focus, why_none=say("findings-off_the_rift"))
    theirs = pl.col("puuid").is_in(puuids)
    role, *_ = roles = _roles_played(games, main_role)
    everyone = everyone.filter(theirs | pl.col("role").is_in(roles))
    everyone = with_champion_parts(everyone, everyone.filter(~theirs), list(HABITS))
    history = everyone.filter(theirs).sort("started_at", descending=True)
    reviewed = history.join(games, "match_id", "semi", maintain_order="left")
    season = reviewed if is_narrowed else history.filter(pl.col("started_at") <= games["started_at"].max())
    mine, peers = ({r: rows.filter(role=r) for r in roles} for rows in (reviewed, everyone.filter(~theirs)))
    metrics = [
        name
        for name, habit in sorted(HABITS.items(), key=lambda pair: pair[1].downstream)
        if role in METRICS[name].roles and focus in (None, *habit.focuses)
    ]
    compared = [
        found
        for name in metrics
        if (found := _in_each_role(METRICS[name], mine, peers)) and found[0].standing.role == role
    ]
    testable = [found for found in compared if found[0].standing.games >= FEWEST_GAMES]
    gaps = [_finding(found, lead=not _stands_out(found, len(testable))) for found in testable]
    findings = [gap for gap in gaps if not gap.lead]
    priorities = priorities_among([gap for gap in gaps if _reads_worse(gap)], season, peers)
    ranks = {priority.metric: rank for rank, priority in enumerate(priorities)}
    findings.sort(
        key=lambda f: (
            f.kind != "weakness",
            ranks.get(f.metric, len(ranks)),
            HABITS[f.metric].downstream,
            -abs(f.effect),
        )
    )
    weakness = next((finding for finding in findings if finding.kind == "weakness"), None)
    to_work_on = next(iter(priorities), weakness)
    seasons = set(own.filter("counted")["season"])
    season_notice = "findings-newest_season" if games["season"][0] == max(seasons) else "findings-last_season"
    why_none = "findings-nothing" if testable else "findings-too_few" if metrics else "findings-no_metric"
    return Assessment(
        role=role,
        focus=focus,
        several_seasons=len(seasons) > 1,
        cohorts=[_cohort(r, peers[r], history) for r in roles],
        standings=[found[0].standing for found in compared],
        findings=findings,
        lead=None if weakness else next((gap for gap in gaps if ranks.get(gap.metric) == 0), None),
        priorities=priorities,
        trends=trends_of(metrics, mine[role], history),
        next_step=next_step_for(to_work_on) if to_work_on else None,
        why_none=None if findings else say(why_none),
        notices=[say(season_notice)] if len(seasons) > 1 else [],
    )


def _roles_played(games: pl.DataFrame, main_role: str | None) -> list[str]:
    """The main role comes first if it has enough games. The others follow, the most played first."""
    played = Counter(games["role"])
    return sorted(played, key=lambda role: (role != main_role or played[role] < FEWEST_GAMES, -played[role]))


def _cohort(role: str, peers: pl.DataFrame, history: pl.DataFrame) -> Cohort:
    widened = not peers.join(history, "match_id", "anti").is_empty()
    return Cohort(
        role=role,
        games=peers.height,
        players=peers["puuid"].n_unique(),
        widened=widened,
        description=say("findings-widened" if widened else "findings-own_games", players=peers_name(role)),
    )


def _in_each_role(
    metric: Metric, mine: dict[str, pl.DataFrame], peers: dict[str, pl.DataFrame]
) -> list[Comparison]:
    found = (_compare(metric, role, mine[role], peers[role]) for role in mine if role in metric.roles)
    return [comparison for comparison in found if comparison]


def _compare(metric: Metric, role: str, own: pl.DataFrame, others: pl.DataFrame) -> Comparison | None:
    own, others = (having(metric, rows) for rows in (own, others))
    gap = gap_between(metric, own, others, lead=metric.is_lead)
    if others.height < FEWEST_COHORT_GAMES or not gap:
        return None
    level_gap = (
        gap_between(metric, *(levelled(rows, metric.name) for rows in (own, others)), lead=metric.is_lead)
        or gap
    )
    value, higher = pooled(metric, own), share_beaten(own[metric.name], others[metric.name])
    margin = gap.margin(INTERVAL_RISK) if own.height >= FEWEST_GAMES else None
    standing = Standing(
        metric=metric.name,
        role=role,
        value=value,
        games=own.height,
        match_ids=own["match_id"].to_list(),
        baseline=0 if metric.is_lead else pooled(metric, others),
        champion_shift=round(gap.size - level_gap.size, 4),
        cohort_games=others.height,
        cohort_sd=gap.spread,
        percentile=100 * (higher if metric.better == "higher" else 1 - higher),
        low=None if margin is None else metric.bounded(value - margin),
        high=None if margin is None else metric.bounded(value + margin),
    )
    return Comparison(standing, gap, level_gap)


def _stands_out(by_role: list[Comparison], metrics_tried: int) -> bool:
    """A gap must be significant over all roles with champions levelled, and clear as it is in the main."""
    main, score = by_role[0], combined_score([comparison.level_gap for comparison in by_role])
    shown = main.standing.value - main.standing.baseline
    degrees_of_freedom = sum(comparison.gap.degrees_of_freedom for comparison in by_role)
    overall = abs(score) >= critical_score(FALSE_ALARM_RISK / metrics_tried, degrees_of_freedom)
    return overall and shown * score > 0 and abs(shown) > main.gap.margin(INTERVAL_RISK)


def _reads_worse(standing: Standing) -> bool:
    """A figure that is at par on the page, or better than most of the peers' games, is nothing to work on."""
    metric = METRICS[standing.metric]
    pars = (standing.baseline, standing.baseline + standing.champion_shift)
    is_behind = all(metric.sign * (metric.rounded(standing.value) - metric.rounded(par)) < 0 for par in pars)
    return is_behind and standing.percentile < HIGHEST_WEAK_PERCENTILE


def _finding(by_role: list[Comparison], *, lead: bool) -> Finding:
    standing = by_role[0].standing
    gap = standing.value - standing.baseline
    better = gap * METRICS[standing.metric].sign
    return Finding(
        **dict(standing),
        kind="strength" if better > 0 else "weakness",
        direction="above" if gap > 0 else "below",
        effect=priors().of(standing.metric).effect * better / standing.cohort_sd,
        lead=lead,
        other_roles=[other.standing for other in by_role[1:]],
    )
