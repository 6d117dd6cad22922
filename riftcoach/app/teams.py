"""Named teams, and reviews of their shared games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from resources.errors import NotKnown, RiftCoachError
from resources.home import Home
from resources.messages import Lang, say
from resources.riot import KeyMissing
from riftcoach.app.briefings import Briefings
from riftcoach.app.pages import as_template
from riftcoach.app.runs import RunProgress
from riftcoach_assets.briefings.stored import Listing, new_id
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.gate.outcome import Decision, Status
from riftcoach_assets.gate.statements import Dossier, Prose
from riftcoach_assets.players.store import Player, PlayerRef, known_player
from riftcoach_assets.teams import store
from riftcoach_assets.teams.analysing import analyse_team
from riftcoach_assets.teams.assets import TeamRequest, chosen_rows
from riftcoach_assets.teams.facts import RoleFigures, Setback, TeamFacts, TeamGame, Theme
from riftcoach_assets.teams.page import TeamPage, worded
from riftcoach_assets.teams.shared_games import members_rows
from riftcoach_assets.teams.store import Team, TeamRef
from riftcoach_assets.tracking.adding import find_player
from riftcoach_assets.tracking.roster_file import RosterRow


class Member(BaseModel):
    id: int
    player: str
    is_substitute: bool


class ListedTeam(BaseModel):
    id: int
    name: str
    members: list[Member]

    @classmethod
    def of(cls, team: Team) -> ListedTeam:
        members = [
            Member(id=m.id, player=m.name, is_substitute=m.id in team.substitutes) for m in team.members
        ]
        return cls(id=team.id, name=team.name, members=members)


class TeamSummary(BaseModel):
    """What a team's review found. It holds no PUUID."""

    team: str
    games: int
    wins: int
    priority: Theme | None
    moments: list[Setback]
    players: list[RoleFigures]
    listed: list[TeamGame]
    text: Prose

    @classmethod
    def of(cls, page: TeamPage) -> TeamSummary:
        facts = page.subject.facts
        found = {name: getattr(facts, name) for name in ("team", "wins", "priority", "moments", "players")}
        return cls(**found, games=len(facts.games), listed=facts.games, text=page.prose)


class TeamResult(TeamSummary):
    id: str
    status: Status
    writer: str
    lang: Lang
    report_html: str
    report_markdown: str


@dataclass(frozen=True)
class Teams:
    home: Home

    @cached_property
    def reports(self) -> Briefings:
        return Briefings(self.home, "team")

    def add(
        self,
        name: str,
        players: Sequence[RosterRow],
        substitutes: Sequence[RosterRow] = (),
        platform: str | None = None,
    ) -> ListedTeam:
        """Makes a team, or adds to one. If anyone cannot be found, nothing changes. Nobody is tracked."""
        store.checked_name(name)
        if len(players) + len(substitutes) > store.MOST_MEMBERS:
            raise RiftCoachError(say("teams-size", fewest=store.FEWEST_MEMBERS, most=store.MOST_MEMBERS))
        starting, spare = ([self._found(row, platform) for row in rows] for rows in (players, substitutes))
        return ListedTeam.of(
            store.add_members(self.home.database, self.home.settings.owner, name, starting, spare)
        )

    def make(self, name: str, players: Sequence[RosterRow], substitutes: Sequence[RosterRow]) -> ListedTeam:
        """Like `add`, but a name that is taken is refused."""
        if taken := store.find_team(self.home.database, self.home.settings.owner, name):
            raise RiftCoachError(say("teams-taken", name=taken.name))
        return self.add(name, players, substitutes)

    def listed(self) -> list[ListedTeam]:
        return [ListedTeam.of(team) for team in store.teams_of(self.home.database, self.home.settings.owner)]

    def get(self, team: TeamRef) -> ListedTeam:
        return ListedTeam.of(self._team(team))

    def remove(self, team: TeamRef, players: Sequence[PlayerRef] = ()) -> None:
        """Takes these players off the team or, with none, deletes the team and its reviews."""
        database, found = self.home.database, self._team(team)
        if players:
            leaving = [known_player(database, self.home.settings.owner, player) for player in players]
            return store.remove_members(database, found, leaving)
        for review in self.reviews(found.id):
            self.reports.stored(review.id).files.delete_all()
        return store.remove_team(database, found)

    def review(self, team: TeamRef, request: TeamRequest) -> TeamResult:
        asked = self._asked(team, request)
        self.reports.run(asked)
        return self.result(str(asked.id))

    def queue(self, team: TeamRef, request: TeamRequest) -> RunProgress:
        return self.reports.queue(self._asked(team, request))

    def reviews(self, team: TeamRef) -> list[Listing]:
        name = self._team(team).name
        return [listing for listing in self.reports.listed() if listing.team == name]

    def result(self, id: str) -> TeamResult:
        return TeamResult(**dict(TeamSummary.of(self.page(id))), **self.reports.about(id))

    def page(self, id: str, lang: Lang | None = None) -> TeamPage:
        """In another language than its own, it is the program's sentences about the same facts."""
        stored, own_lang = self.reports.stored(id), self.reports.listing(id).lang
        page = self._worded(stored.output("team_facts", TeamFacts), lang or own_lang, id)
        if page.lang != own_lang:
            return page
        return TeamPage(
            id, stored.output("final_report", Decision), page.subject, stored.output("evidence", Dossier)
        )

    def overview(self, team: TeamRef, match_id: str | None = None, lang: Lang | None = None) -> TeamPage:
        """Of the stored shared games, or of one. Nothing is fetched or published."""
        found = self._team(team)
        rows = chosen_rows(self.home, found, TeamRequest(match=match_id))
        if match_id and rows.is_empty():
            raise NotKnown(say("teams-not_shared", team=found.name, match_id=match_id))
        facts = analyse_team(self.home, found, rows, single_game=bool(match_id))
        return self._worded(facts, lang or self.home.settings.review_lang)

    def shared_games(self, team: TeamRef) -> int:
        return members_rows(self.home, self._team(team))["match_id"].n_unique()

    def sharing(self, player: PlayerRef, match_id: str) -> list[ListedTeam]:
        """The player's teams for which this is a shared game, with them on the team's side."""
        database, owner = self.home.database, self.home.settings.owner
        whose = known_player(database, owner, player)
        theirs = (team for team in store.teams_of(database, owner) if whose in team.members)
        return [
            ListedTeam.of(t)
            for t in theirs
            if members_rows(self.home, t).filter(match_id=match_id, member=whose.name).height
        ]

    def _team(self, team: TeamRef) -> Team:
        return store.known_team(self.home.database, self.home.settings.owner, team)

    def _found(self, row: RosterRow, platform: str | None) -> Player:
        if row.fault:
            raise RiftCoachError(say("teams-bad_row", text=row.text, reason=row.fault))
        try:
            return find_player(self.home, row.text, row.platform or platform)
        except KeyMissing:
            raise RiftCoachError(say("teams-not_stored", name=row.text)) from None

    def _asked(self, team: TeamRef, request: TeamRequest) -> TeamRequest:
        return request.checked().model_copy(update={"team": self._team(team).name, "id": new_id()})

    def _worded(self, facts: TeamFacts, lang: Lang, id: str = "") -> TeamPage:
        subject, dossier = worded(facts, coaching_index(self.home.settings), lang)
        return TeamPage(id, as_template(dossier), subject, dossier)
