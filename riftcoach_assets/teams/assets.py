"""A team review's request and its assets."""

import dagster as dg
import polars as pl
from pydantic import Field

from resources.home import Home
from resources.riot import parse_match_id
from riftcoach_assets.briefings.publishing import Briefing, BriefingOptions, draft_check
from riftcoach_assets.briefings.stored import new_id
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.fetching.selection import MOST_GAMES, RECENT_GAMES
from riftcoach_assets.lake.tables import SCHEMAS
from riftcoach_assets.matches.queues import parse_queue
from riftcoach_assets.matches.replies import CUSTOM_QUEUE
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.runs.steps import NO_RETRIES, step
from riftcoach_assets.teams.analysing import analyse_team
from riftcoach_assets.teams.facts import TeamFacts
from riftcoach_assets.teams.page import TeamPage, team_assignment, worded
from riftcoach_assets.teams.shared_games import fetch_shared, members_rows
from riftcoach_assets.teams.store import Team, known_team


class TeamRequest(BriefingOptions):
    team: str = Field(default="", description="The team's name.")
    count: int | None = Field(default=None, description="Only this many of the newest shared games.")
    queue: str | None = Field(default=None, description="A queue's number or name, such as flex or custom.")
    match: str | None = Field(default=None, description="A match id, for a review of that one shared game.")

    def checked(self) -> TeamRequest:
        """Its options are refused, and spelled, as a player's review's are."""
        given = {name: getattr(self, name) for name in ("count", "queue", "match", "lang")}
        usual = ReviewRequest(**{name: value for name, value in given.items() if value is not None}).checked()
        return self.model_copy(update={"match": usual.match, "lang": usual.lang})


class TeamResource(TeamRequest, dg.ConfigurableResource[Briefing[TeamRequest]]):
    """Which team to review, and which of its games."""

    home: dg.ResourceDependency[Home]

    def create_resource(self, context: dg.InitResourceContext) -> Briefing[TeamRequest]:
        asked = TeamRequest(**{name: getattr(self, name) for name in TeamRequest.model_fields})
        return Briefing(self.home, "team", self.id or new_id(), asked)


def chosen_rows(home: Home, team: Team, asked: TeamRequest) -> pl.DataFrame:
    rows = members_rows(home, team)
    if asked.match:
        return rows.filter(match_id=parse_match_id(asked.match))
    if asked.queue:
        queue_id = parse_queue(asked.queue)
        rows = rows.filter("custom") if queue_id == CUSTOM_QUEUE else rows.filter(queue_id=queue_id)
    newest = rows["match_id"].unique(maintain_order=True).head(asked.count or MOST_GAMES)
    return rows.filter(pl.col("match_id").is_in(newest.implode()))


ThisReview = dg.ResourceParam[Briefing[TeamRequest]]


def _team(review: Briefing[TeamRequest]) -> Team:
    return known_team(review.home.database, review.home.settings.owner, review.asked.team)


@dg.asset(
    group_name="team_review", deps=list(SCHEMAS), io_manager_key="team_outputs", kinds={"riot", "polars"}
)
@step
def team_facts(team_review: ThisReview) -> dg.MaterializeResult[TeamFacts]:
    """Everything computed about a team's shared games. It fetches the newest of them first."""
    team_review.asked = asked = team_review.asked.checked()
    home = team_review.home
    if not team_review.offline:
        fetch_shared(
            home,
            _team(team_review),
            asked.count or RECENT_GAMES,
            parse_queue(asked.queue) if asked.queue else None,
        )
    team = _team(team_review)
    rows = chosen_rows(home, team, asked)
    facts = analyse_team(home, team, rows, single_game=bool(asked.match), offline=team_review.offline)
    return dg.MaterializeResult(value=facts, metadata={"games": len(facts.games), "wins": facts.wins})


@dg.asset(
    group_name="team_review",
    deps=["knowledge_index"],
    kinds={"glm", "html"},
    check_specs=[draft_check("team_report")],
)
@step
def team_report(team_facts: TeamFacts, team_review: ThisReview) -> dg.MaterializeResult[None]:
    """The team's claims, through the same gate as a player's, as Markdown and HTML."""
    settings, facts = team_review.home.settings, team_facts
    subject, dossier = worded(facts, coaching_index(settings), team_review.lang)
    dossier = dossier.model_copy(update={"forbidden": load_coach(settings).persona.forbidden})
    return team_review.publish(
        team_assignment(_team(team_review), dossier),
        lambda decision: TeamPage(team_review.id, decision, subject, dossier),
        team=facts.team,
        players=facts.members,
        match_id=facts.games[0].match_id if facts.single_game else None,
        games=len(facts.games),
        wins=facts.wins,
    )


TEAM_REVIEW = dg.define_asset_job(
    "review_team",
    dg.AssetSelection.groups("team_review"),
    run_tags=NO_RETRIES,
    description="Review a team's shared games. Set `team` in the config of `team_review`.",
)
