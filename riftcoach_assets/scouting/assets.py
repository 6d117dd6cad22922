"""A scouting report's request and its assets."""

import dagster as dg
from pydantic import Field

from resources.errors import RiftCoachError
from resources.frozen import from_files
from resources.home import Home
from resources.messages import say
from riftcoach_assets.briefings.publishing import Briefing, BriefingOptions, dossier_from, draft_check
from riftcoach_assets.fetching.selection import RECENT_GAMES
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.lake.tables import SCHEMAS
from riftcoach_assets.runs.steps import NO_RETRIES, step
from riftcoach_assets.scouting.facts import MOST_GAMES, ScoutingFacts, scout
from riftcoach_assets.scouting.opponents import Lobby, find_opponents
from riftcoach_assets.scouting.page import INSIGHTS, ScoutingPage

LOBBY = "lobby"


class ScoutingRequest(BriefingOptions):
    count: int = Field(default=RECENT_GAMES, description=f"Games to fetch of each, up to {MOST_GAMES}.")


class ScoutingResource(ScoutingRequest, dg.ConfigurableResource[Briefing[ScoutingRequest]]):
    """`id` names a folder in which `riftcoach scout` or the web app has put the opponents."""

    home: dg.ResourceDependency[Home]

    def create_resource(self, context: dg.InitResourceContext) -> Briefing[ScoutingRequest]:
        asked = ScoutingRequest(**{name: getattr(self, name) for name in ScoutingRequest.model_fields})
        return Briefing(self.home, "scouting", self.id or "", asked)


ThisReport = dg.ResourceParam[Briefing[ScoutingRequest]]


def scouted(home: Home, lobby: Lobby, count: int, *, offline: bool) -> ScoutingFacts:
    facts = scout(home, find_opponents(home, lobby, count, offline=offline), offline=offline)
    if not facts.bans:
        raise RiftCoachError(say("scouting-nobody", why=facts.players[0].fault))
    return facts


@dg.asset(
    group_name="scouting", deps=list(SCHEMAS), io_manager_key="scouting_outputs", kinds={"riot", "polars"}
)
@step
def scouting_facts(scouting: ThisReport) -> dg.MaterializeResult[ScoutingFacts]:
    """Opponents' roles, champions and early game, from their finished public games."""
    if not scouting.id or (lobby := from_files(LOBBY, Lobby, scouting.stored.files.read)) is None:
        raise RiftCoachError(say("scouting-no_lobby"))
    facts = scouted(scouting.home, lobby, scouting.asked.count, offline=scouting.offline)
    return dg.MaterializeResult(
        value=facts, metadata={"games": sum(player.games for player in facts.players)}
    )


@dg.asset(group_name="scouting", kinds={"html"}, check_specs=[draft_check("scouting_report")])
@step
def scouting_report(scouting_facts: ScoutingFacts, scouting: ThisReport) -> dg.MaterializeResult[None]:
    """The bans with their reasons, and each opponent, as Markdown and HTML."""
    dossier = dossier_from(INSIGHTS, scouting_facts, scouting.lang)
    return scouting.publish(
        Assignment(dossier, sections=(), writer_prompt="", judge_prompt=""),
        lambda decision: ScoutingPage(scouting.id, decision, scouting_facts, dossier),
        players=[player.player for player in scouting_facts.players],
        games=sum(player.games for player in scouting_facts.players),
    )


SCOUT = dg.define_asset_job(
    "scout",
    dg.AssetSelection.groups("scouting"),
    run_tags=NO_RETRIES,
    description="Scout opponents. `riftcoach scout` and the web app start it.",
)
