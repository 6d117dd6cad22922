"""From a player's games and their peers' to standings, findings, trends and the next step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from knowledge.glossary import Focus
from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment, Cohort, Finding, NextStep, Standing, Trend
from riftcoach_assets.analysis.estimates import Gap, combined_score, critical_score, gap_between, share_beaten
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.registry import HABITS, METRICS

# The chance that a player with no habit at all gets any finding. It is shared among the metrics tried.
FALSE_ALARM_RISK = 0.08
INTERVAL_RISK = 0.05
FEWEST_GAMES, FEWEST_COHORT_GAMES = 5, 5
GAMES_TO_CHANGE_SEASON = 10
MOST_EARLIER_GAMES = 40
GAMES_TO_TARGET = 10
FEWEST_CHAMPION_GAMES = 15


@dataclass(frozen=True)
class Comparison:
    """The player's games and their peers', compared on one metric in one role."""

    standing: Standing
    gap: Gap
    own: pl.DataFrame
    others: pl.DataFrame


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
) -> Assessment:
    """`own` is the player's reviewed rows, and `everyone` comes from `comparable_games`."""
    games = judged_games(own)
    if games.is_empty():
        return Assessment(focus=focus, why_none=say("findings-off_the_rift"))
    theirs = pl.col("puuid").is_in(puuids)
    history, others = everyone.filter(theirs), everyone.filter(~theirs)
    role, *_ = roles = _roles_played(games, main_role)
    mine, peers = ({r: rows.filter(role=r) for r in roles} for rows in (games, others))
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
    findings = [_finding(found, lead=False) for found in testable if _stands_out(found, len(testable))]
    findings.sort(key=lambda f: (f.kind != "weakness", HABITS[f.metric].downstream, -abs(f.effect)))
    weakness = next((finding for finding in findings if finding.kind == "weakness"), None)
    lead = None if weakness else _best_lead(testable)
    earlier = history.filter(pl.col("started_at") < games["started_at"].min(), role=role)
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
        lead=lead,
        trends=_trends(metrics, mine[role], earlier.head(MOST_EARLIER_GAMES)),
        next_step=next_step_for(to_work_on) if (to_work_on := weakness or lead) else None,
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


def _pooled(metric: Metric, rows: pl.DataFrame) -> float:
    return float(rows.select(metric.pooled).item())


def _in_each_role(
    metric: Metric, mine: dict[str, pl.DataFrame], peers: dict[str, pl.DataFrame]
) -> list[Comparison]:
    found = (_compare(metric, role, mine[role], peers[role]) for role in mine if role in metric.roles)
    return [comparison for comparison in found if comparison]


def _compare(metric: Metric, role: str, own: pl.DataFrame, others: pl.DataFrame) -> Comparison | None:
    own, others = (rows.filter(rows[metric.name].is_not_null()) for rows in (own, others))
    gap = gap_between(metric, own, others, lead=metric.is_lead)
    if others.height < FEWEST_COHORT_GAMES or not gap:
        return None
    value, higher = _pooled(metric, own), share_beaten(own[metric.name], others[metric.name])
    margin = gap.margin(INTERVAL_RISK) if own.height >= FEWEST_GAMES else None
    standing = Standing(
        metric=metric.name,
        role=role,
        value=value,
        games=own.height,
        match_ids=own["match_id"].to_list(),
        baseline=0 if metric.is_lead else _pooled(metric, others),
        cohort_games=others.height,
        cohort_sd=gap.spread,
        percentile=100 * (higher if metric.better == "higher" else 1 - higher),
        low=None if margin is None else metric.bounded(value - margin),
        high=None if margin is None else metric.bounded(value + margin),
    )
    return Comparison(standing, gap, own, others)


def _stands_out(by_role: list[Comparison], metrics_tried: int) -> bool:
    """A gap must be significant over all roles, and clear enough in the main role to be reported."""
    main, score = by_role[0], combined_score([comparison.gap for comparison in by_role])
    shown = main.standing.value - main.standing.baseline
    degrees_of_freedom = sum(comparison.gap.degrees_of_freedom for comparison in by_role)
    overall = abs(score) >= critical_score(FALSE_ALARM_RISK / metrics_tried, degrees_of_freedom)
    return overall and shown * score > 0 and abs(shown) > main.gap.margin(INTERVAL_RISK)


def _best_lead(compared: list[list[Comparison]]) -> Finding | None:
    def score(by_role: list[Comparison]) -> float:
        return METRICS[by_role[0].standing.metric].sign * combined_score([found.gap for found in by_role])

    leads = (_finding(by_role, lead=True) for by_role in sorted(compared, key=score) if score(by_role) < 0)
    return next((lead for lead in leads if lead.kind == "weakness" and _shows_a_gap(lead)), None)


def _shows_a_gap(standing: Standing) -> bool:
    metric = METRICS[standing.metric]
    return metric.rounded(standing.value) != metric.rounded(standing.baseline)


def _finding(by_role: list[Comparison], *, lead: bool) -> Finding:
    standing = by_role[0].standing
    gap = standing.value - standing.baseline
    better = gap * METRICS[standing.metric].sign
    return Finding(
        **dict(standing),
        kind="strength" if better > 0 else "weakness",
        direction="above" if gap > 0 else "below",
        effect=HABITS[standing.metric].effect * better / standing.cohort_sd,
        lead=lead,
        champion_ids=_explaining_champions(by_role[0]),
        other_roles=[other.standing for other in by_role[1:]],
    )


def _explaining_champions(comparison: Comparison) -> list[int]:
    """The most played champion explains a gap that others share on it, or that fades on other champions."""
    standing, own = comparison.standing, comparison.own
    champion, games = own["champion_id"].value_counts().sort("count", "champion_id").row(-1)
    if games * 3 < own.height:
        return []

    def share_of_gap(rows: pl.DataFrame) -> float:
        gap = standing.value - standing.baseline
        return (_pooled(METRICS[standing.metric], rows) - standing.baseline) / gap if gap else 0

    same_champion = comparison.others.filter(champion_id=champion)
    without = own.filter(pl.col("champion_id") != champion)
    if same_champion.height >= FEWEST_CHAMPION_GAMES:
        explains = share_of_gap(same_champion) >= 1 / 2
    elif without.height >= FEWEST_GAMES:
        explains = share_of_gap(without) < 1 / 3
    else:
        # There is nothing to compare with, so a dominant champion may explain any gap except one in vision.
        explains = games * 4 >= own.height * 3 and "vision" not in HABITS[standing.metric].focuses
    return [champion] if explains else []


def _trends(metrics: list[str], now: pl.DataFrame, earlier: pl.DataFrame) -> list[Trend]:
    trends = []
    for metric in (METRICS[name] for name in metrics):
        new, old = (rows.filter(rows[metric.name].is_not_null()) for rows in (now, earlier))
        if min(new.height, old.height) < FEWEST_GAMES or not (gap := gap_between(metric, new, old)):
            continue
        after, before = _pooled(metric, new), _pooled(metric, old)
        change, margin = after - before, gap.margin(FALSE_ALARM_RISK / len(metrics))
        better = change * metric.sign > 0
        trends.append(
            Trend(
                metric=metric.name,
                role=now["role"][0],
                earlier=before,
                earlier_games=old.height,
                earlier_match_ids=old["match_id"].to_list(),
                now=after,
                games=new.height,
                low=change - margin,
                high=change + margin,
                verdict="no_clear_change" if abs(change) <= margin else "improved" if better else "worse",
            )
        )
    return trends


def next_step_for(finding: Standing) -> NextStep:
    """The target is halfway to the peers, or all the way if halfway would round to the player's figure."""
    rounded = METRICS[finding.metric].rounded
    halfway = rounded((finding.value + finding.baseline) / 2)
    target = rounded(finding.baseline) if halfway == rounded(finding.value) else halfway
    return NextStep(
        metric=finding.metric, role=finding.role, current=finding.value, target=target, games=GAMES_TO_TARGET
    )
