"""Scouting opponents. They are not tracked, and only the report's own folder has their names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from resources.errors import RiftCoachError
from resources.frozen import as_files
from resources.home import Home
from resources.messages import Lang, say
from riftcoach.app.briefings import Briefings
from riftcoach.app.pages import as_template
from riftcoach.app.runs import RunProgress
from riftcoach_assets.briefings.publishing import dossier_from
from riftcoach_assets.briefings.stored import new_id
from riftcoach_assets.gate.statements import Prose
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.scouting.assets import LOBBY, ScoutingRequest, scouted
from riftcoach_assets.scouting.facts import MOST_GAMES, Opponent, ScoutingFacts
from riftcoach_assets.scouting.opponents import Lobby, Wanted, checked_lobby
from riftcoach_assets.scouting.page import INSIGHTS, ScoutingPage
from riftcoach_assets.tracking.roster_file import RosterRow


class ScoutingSummary(BaseModel):
    players: list[Opponent]
    bans: list[int]
    """Champion ids, the best first."""
    text: Prose

    @classmethod
    def of(cls, page: ScoutingPage) -> ScoutingSummary:
        return cls(
            players=page.subject.players, bans=[ban.champion_id for ban in page.subject.bans], text=page.prose
        )


class ScoutingResult(ScoutingSummary):
    id: str
    lang: Lang
    report_html: str
    report_markdown: str


@dataclass(frozen=True)
class Scouting:
    home: Home

    @cached_property
    def reports(self) -> Briefings:
        return Briefings(self.home, "scouting")

    def run(
        self, rows: Sequence[RosterRow], request: ScoutingRequest, platform: str | None = None
    ) -> ScoutingResult:
        """`parse_roster` gives the rows of a list, a lobby or a link."""
        asked = self._asked(rows, request, platform)
        try:
            self.reports.run(asked)
        except RiftCoachError:
            self.delete(str(asked.id))
            raise
        return self.result(str(asked.id))

    def queue(
        self, rows: Sequence[RosterRow], request: ScoutingRequest, platform: str | None = None
    ) -> RunProgress:
        return self.reports.queue(self._asked(rows, request, platform))

    def result(self, id: str) -> ScoutingResult:
        return ScoutingResult(**dict(ScoutingSummary.of(self.page(id))), **self.reports.about(id))

    def page(self, id: str, lang: Lang | None = None) -> ScoutingPage:
        lang = lang or self.reports.listing(id).lang
        return _worded(self.reports.stored(id).output("scouting_facts", ScoutingFacts), lang, id)

    def overview(self, rows: Sequence[RosterRow]) -> ScoutingPage:
        """From stored games. Nothing is fetched or kept."""
        return _worded(
            scouted(self.home, _lobby(rows, None), 0, offline=True), self.home.settings.review_lang
        )

    def delete(self, id: str) -> None:
        self.reports.stored(id).files.delete_all()

    def _asked(
        self, rows: Sequence[RosterRow], request: ScoutingRequest, platform: str | None
    ) -> ScoutingRequest:
        if not 1 <= request.count <= MOST_GAMES:
            raise RiftCoachError(say("review-bad_count", count=request.count, most=MOST_GAMES))
        id, lang = new_id(), ReviewRequest(lang=request.lang).checked().lang
        for name, data in as_files(LOBBY, _lobby(rows, platform)).items():
            self.reports.stored(id).files.create(name, data)
        return request.model_copy(update={"id": id, "lang": lang})


def _lobby(rows: Sequence[RosterRow], platform: str | None) -> Lobby:
    """A pasted lobby has lines of chat too, which are left out once any row is a player."""
    players = [row for row in rows if not row.fault]
    if rows and not players:
        raise RiftCoachError(say("teams-bad_row", text=rows[0].text, reason=rows[0].fault))
    return checked_lobby([Wanted(name=row.text, platform=row.platform or platform) for row in players])


def _worded(facts: ScoutingFacts, lang: Lang, id: str = "") -> ScoutingPage:
    dossier = dossier_from(INSIGHTS, facts, lang)
    return ScoutingPage(id, as_template(dossier), facts, dossier)
