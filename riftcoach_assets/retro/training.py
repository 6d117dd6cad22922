"""The tracked players' week: games, form, each plan's progress and next week's drills."""

from datetime import UTC

import polars as pl

from resources.frozen import Frozen
from resources.home import Home
from resources.markdown import escaped, quoted, table, without_mentions
from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.progress import Goal, GoalProgress, measure
from riftcoach_assets.lake.building import rebuild_outdated
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.memory.plans import open_plans
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.players.store import Player, players_of
from riftcoach_assets.retro.facts_page import MISSING
from riftcoach_assets.retro.week import Week
from riftcoach_assets.teams.analysing import analyse_team
from riftcoach_assets.teams.insights import priority, verdict
from riftcoach_assets.teams.insights.subject import TeamSubject
from riftcoach_assets.teams.shared_games import members_rows
from riftcoach_assets.teams.store import teams_of

LONGEST_DRILL = 400


class Form(Frozen):
    games: int = 0
    wins: int = 0
    kda: float | None = None


class PlayerWeek(Frozen):
    player_id: int
    name: str
    form: Form
    form_before: Form
    progress: list[GoalProgress]
    goals: list[Goal]
    """These are the active plan's goals, or else the proposed plan's."""


def players_weeks(home: Home, week: Week) -> list[PlayerWeek]:
    rebuild_outdated(home)
    players = players_of(home.database, home.settings.owner)
    return [_week_of(player, home, week) for player in players if player.relation]


def _week_of(player: Player, home: Home, week: Week) -> PlayerWeek:
    games, plans = games_of(home.lake, player.puuids), open_plans(home.database, player)
    plan, progress = plans.get("active") or plans.get("proposed"), []
    if plan and plan.status == "active" and plan.since < week.end and games.height:
        progress = measure(plan, games.filter(pl.col("started_at") < week.end.astimezone(UTC)))
    return PlayerWeek(
        player_id=player.id,
        name=player.name,
        form=_form(games, week),
        form_before=_form(games, week.before),
        progress=progress,
        goals=plan.goals if plan else [],
    )


def _during(games: pl.DataFrame, week: Week) -> pl.DataFrame:
    """A retro may be posted, so it has no custom games."""
    start, end = week.start.astimezone(UTC), week.end.astimezone(UTC)
    return games.filter(pl.col("started_at").is_between(start, end, "left"), custom=False)


def teams_markdown(home: Home, week: Week, lang: Lang) -> str:
    """Each team's verdict on its week, its priority and its drill. These name no member."""
    parts = []
    for team in teams_of(home.database, home.settings.owner):
        if (rows := _during(members_rows(home, team), week)).height:
            subject = TeamSubject(analyse_team(home, team, rows), None)
            told = (*verdict.claims(subject), *priority.stated(subject.facts), *priority.drill(subject))
            lines = "\n".join(f"- {escaped(answer.statement(lang).text)}" for answer in told)
            parts.append(f"\n## {say('training_retro-team', name=quoted(team.name)).of(lang)}\n\n{lines}\n")
    return "".join(parts)


def _form(games: pl.DataFrame, week: Week) -> Form:
    if games.is_empty():
        return Form()
    played = _during(games.filter("counted", mode="rift"), week)
    return Form(**played.select(METRICS["kda"].pooled, games=pl.len(), wins=pl.sum("win")).row(0, named=True))


def _name_cell(player: PlayerWeek) -> str:
    return quoted(player.name).replace("|", "\\|")


def facts_markdown(players: list[PlayerWeek], heading: Message, lang: Lang) -> str:
    def cells(form: Form) -> list[str]:
        kda = MISSING if form.kda is None else METRICS["kda"].shown(form.kda)
        return [say("training_retro-record", games=form.games, wins=form.wins).of(lang), kda]

    header = [
        say(f"training_retro-{column}").of(lang)
        for column in ("player", "games", "kda", "games_before", "kda_before")
    ]
    rows = [[_name_cell(player), *cells(player.form), *cells(player.form_before)] for player in players]
    plans = [f"- {quoted(p.name)} {goal.figures.of(lang)}" for p in players for goal in p.progress]
    parts = [
        heading.of(lang),
        f"## {say('training_retro-form').of(lang)}",
        table(header, rows) if rows else say("training_retro-nobody").of(lang),
        f"## {say('training_retro-plans').of(lang)}",
        "\n".join(plans) or say("training_retro-no_plans").of(lang),
    ]
    return "\n\n".join(parts) + "\n"


def drills_markdown(players: list[PlayerWeek], lang: Lang) -> str:
    drills = [
        say(
            "training_retro-drill",
            name=quoted(player.name),
            label=METRICS[goal.metric].label,
            target=METRICS[goal.metric].shown(goal.target),
            drill=without_mentions(goal.drill[:LONGEST_DRILL]),
        )
        for player in players
        for goal in player.goals[:1]
    ]
    return "\n".join(f"- {drill.of(lang)}" for drill in drills) or say("training_retro-no_drills").of(lang)
