"""One run of a retro: its week, what was asked of it, and its steps."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from resources.artifacts import Artifacts
from resources.errors import RiftCoachError
from resources.frozen import Frozen, as_files
from resources.gitea import Gitea
from resources.messages import Lang, say
from resources.settings import Settings
from resources.web_address import web_address
from riftcoach_assets.gate.loop import Gate
from riftcoach_assets.gate.outcome import Status
from riftcoach_assets.notifications.webhook import announce_retro
from riftcoach_assets.retro import facts_page, training
from riftcoach_assets.retro.activity import Activity
from riftcoach_assets.retro.candidates import Candidates
from riftcoach_assets.retro.collecting import Collector
from riftcoach_assets.retro.figures import figure_groups
from riftcoach_assets.retro.filing import TEAM, TRAINING, Action, Filing, RetroKind
from riftcoach_assets.retro.week import Week
from riftcoach_assets.runs.outputs import RunFolder

REPORT = "report.md"


class WeekFacts(Frozen):
    lang: Lang
    markdown: str
    activity: Activity | None = None
    players: list[training.PlayerWeek] = []


class Proposal(Frozen):
    section: str | None = None
    """The section includes its heading. It is None when no issue needs one."""
    status: Status = "published"
    writer: str | None = None
    tokens: int = 0


class RetroOutcome(Frozen):
    action: Action | Literal["FACTS", "LOCAL"]
    issue: int | None = None
    body: str
    url: str
    """Where the web app shows it."""


def retro_files(artifacts: Artifacts, owner: str, kind: RetroKind) -> Artifacts:
    return artifacts.under("retros", owner, kind.name)


@dataclass
class Retro(RunFolder):
    week: Week
    now: datetime
    publish: bool
    dry_run: bool

    @property
    def settings(self) -> Settings:
        return self.home.settings

    def files(self, kind: RetroKind) -> Artifacts:
        return retro_files(self.home.artifacts, self.settings.owner, kind)

    def files_for(self, asset: str) -> Artifacts:
        return self.files(TRAINING if asset.startswith(TRAINING.name) else TEAM).under(self.week.key)

    def save(self, asset: str, output: BaseModel) -> None:
        """Overwrites the file, because a week's retro can be made again."""
        for name, data in as_files(asset, output).items():
            self.files_for(asset).write(name, data)

    def team_facts(self) -> WeekFacts:
        heading, lang = self.week.heading(self.now), self.settings.review_lang
        with Gitea(self.settings) as gitea:
            activity = Collector(gitea, self.settings, self.week).collect(self.now)
        activity = activity.model_copy(update={"stale_before": self._stale_a_week_ago()})
        markdown = facts_page.facts_markdown(activity, self.week, heading, lang)
        self.files(TEAM).write(f"{self.week.key}.md", markdown.encode())
        return WeekFacts(lang=lang, markdown=markdown, activity=activity)

    def training_facts(self) -> WeekFacts:
        players, lang = training.players_weeks(self.home, self.week), self.settings.review_lang
        markdown = training.facts_markdown(players, self.week.heading(self.now), lang)
        markdown += training.teams_markdown(self.home, self.week, lang)
        self.files(TRAINING).write(f"{self.week.key}.md", markdown.encode())
        return WeekFacts(lang=lang, markdown=markdown, players=players)

    def _stale_a_week_ago(self) -> int | None:
        stored = self.files(TEAM).read(f"{self.week.before.key}/weekly_retro_facts.json")
        activity = stored and WeekFacts.model_validate_json(stored).activity
        section = figure_groups(activity, self.week.before)["branches"] if activity else None
        return len(section.outliers["stale"]) if section else None

    def candidates(self, facts: WeekFacts) -> Proposal:
        """The model is asked only when an issue is going to need its answer."""
        if not self.publish or facts.activity is None:
            return Proposal()
        with Gitea(self.settings) as gitea:
            filing = Filing(gitea, self.settings, TEAM, self.week)
            if filing.action_for(filing.find()) in ("NOOP", "WARNING"):
                return Proposal()
        candidates = Candidates(facts.activity, self.week, facts.lang)
        gate = Gate(candidates.assignment(), self.settings, self.files(TEAM).under("model-replies"))
        evaluation = gate.evaluate(gate.write())
        decision = gate.decide(evaluation)
        if not (decision.prose and candidates.is_backed(decision.prose)):
            return Proposal(status="rejected", writer=decision.writer, tokens=evaluation.tokens)
        section = TEAM.section(candidates.markdown(decision.prose), facts.lang)
        return Proposal(
            section=section, status=decision.status, writer=decision.writer, tokens=evaluation.tokens
        )

    def drills(self, facts: WeekFacts) -> Proposal:
        drills = training.drills_markdown(facts.players, facts.lang)
        return Proposal(section=TRAINING.section(drills, facts.lang), writer="template")

    def url(self, kind: RetroKind) -> str:
        return web_address(self.settings, f"/retros/{kind.name}/{self.week.key}")

    def file(self, kind: RetroKind, facts: WeekFacts, proposal: Proposal) -> RetroOutcome:
        """The text is kept for the web app, wherever else it goes."""
        if not self.publish:
            return RetroOutcome(action="FACTS", body=facts.markdown, url=self.url(kind))
        if kind is TRAINING and not (self.settings.training_retro and self.settings.has_gitea):
            outcome = RetroOutcome(
                action="LOCAL", body=f"{facts.markdown}\n{proposal.section}", url=self.url(kind)
            )
        else:
            outcome = self._file_issue(kind, facts, proposal)
        self.files(kind).write(f"{self.week.key}/{REPORT}", outcome.body.encode())
        if not self.dry_run:
            announce_retro(self.home, kind.name, self.week.key, kind.title(self.week.key), outcome.url)
        return outcome

    def _file_issue(self, kind: RetroKind, facts: WeekFacts, proposal: Proposal) -> RetroOutcome:
        settings = self.settings
        with (
            Gitea(settings) as gitea,
            self.home.database.exclusive(f"retro/{gitea.repo}/{kind.name}".lower()),
        ):
            filing = Filing(gitea, settings, kind, self.week)
            issue = filing.find()
            action = filing.action_for(issue)
            if issue and action in ("NOOP", "WARNING"):
                body = issue["body"]
            elif proposal.section is None:
                raise RiftCoachError(say("retro-changed"))
            else:
                above = (issue["body"] or "") if issue else facts.markdown
                body = f"{above.rstrip()}\n\n{proposal.section}".lstrip()
            if self.dry_run:
                return RetroOutcome(
                    action=action, issue=issue and issue["number"], body=body, url=self.url(kind)
                )
            action, number = filing.carry_out(action, issue, body)
        return RetroOutcome(action=action, issue=number, body=body, url=self.url(kind))
