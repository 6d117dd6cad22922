"""One run of a retro: its week, what was asked of it, and its steps."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from resources.artifacts import Artifacts
from resources.database import Database
from resources.errors import RiftCoachError
from resources.gitea import Gitea
from resources.lake import Lake
from resources.settings import Settings
from resources.text import Lang, Phrasebook
from riftcoach_assets.gate import loop
from riftcoach_assets.gate.facts import Frozen
from riftcoach_assets.gate.outcome import Status
from riftcoach_assets.retro import facts_page, training
from riftcoach_assets.retro.activity import Activity
from riftcoach_assets.retro.candidates import Candidates
from riftcoach_assets.retro.collecting import Collector
from riftcoach_assets.retro.figures import sections_of
from riftcoach_assets.retro.filing import TEAM, TRAINING, Action, Filing, Kind
from riftcoach_assets.retro.week import Week

say = Phrasebook(__file__)


class WeekFacts(Frozen):
    lang: Lang
    markdown: str
    activity: Activity | None = None
    players: list[training.PlayerWeek] = []


class Proposal(Frozen):
    section: str | None = None
    """With its heading. None when no issue needs one."""
    status: Status = "published"
    writer: str | None = None
    tokens: int = 0


class Outcome(Frozen):
    action: Action | Literal["FACTS", "LOCAL"]
    issue: int | None = None
    body: str


def retro_files(artifacts: Artifacts, owner: str, kind: Kind) -> Artifacts:
    return artifacts.under("retros", owner, kind.name)


@dataclass(frozen=True)
class Retro:
    week: Week
    now: datetime
    publish: bool
    dry_run: bool
    settings: Settings
    database: Database
    artifacts: Artifacts

    def files(self, kind: Kind) -> Artifacts:
        return retro_files(self.artifacts, self.settings.owner, kind)

    def team_facts(self) -> WeekFacts:
        heading, lang = self.week.heading(self.now), self.settings.lang
        with Gitea(self.settings) as gitea:
            activity = Collector(gitea, self.settings, self.week).collect(self.now)
        activity = activity.model_copy(update={"stale_before": self._stale_a_week_ago()})
        markdown = facts_page.facts_markdown(activity, self.week, heading, lang)
        return self._saved(TEAM, WeekFacts(lang=lang, markdown=markdown, activity=activity))

    def training_facts(self, lake: Lake) -> WeekFacts:
        players = training.players_weeks(self.database, lake, self.settings.owner, self.week)
        markdown = training.facts_markdown(players, self.week.heading(self.now), self.settings.lang)
        return self._saved(TRAINING, WeekFacts(lang=self.settings.lang, markdown=markdown, players=players))

    def _saved(self, kind: Kind, facts: WeekFacts) -> WeekFacts:
        self.files(kind).write(f"{self.week.key}.md", facts.markdown.encode())
        return facts

    def _stale_a_week_ago(self) -> int | None:
        stored = self.files(TEAM).read(f"{self.week.before.key}/weekly_retro_facts.json")
        activity = stored and WeekFacts.model_validate_json(stored).activity
        section = sections_of(activity, self.week.before)["branches"] if activity else None
        return len(section.outliers["stale"]) if section else None

    def candidates(self, facts: WeekFacts) -> Proposal:
        """The model is asked only when an issue is going to need its answer."""
        if not self.publish or facts.activity is None:
            return Proposal()
        with Gitea(self.settings) as gitea:
            filing = Filing(gitea, self.settings, TEAM, self.week)
            if filing.action_for(filing.find()) in ("NOOP", "WARNING"):
                return Proposal()
        candidates, cache = (
            Candidates(facts.activity, self.week, facts.lang),
            self.files(TEAM).under("model-replies"),
        )
        assignment = candidates.assignment()
        evaluation = loop.evaluate(
            loop.write(assignment, self.settings, cache), assignment, self.settings, cache
        )
        decision = loop.decide(evaluation, assignment, fallback=True)
        section = (
            decision.prose and f"## {TEAM.heading.of(facts.lang)}\n\n{candidates.markdown(decision.prose)}\n"
        )
        return Proposal(
            section=section, status=decision.status, writer=decision.writer, tokens=evaluation.tokens
        )

    def drills(self, facts: WeekFacts) -> Proposal:
        drills = training.drills_markdown(facts.players, facts.lang)
        return Proposal(section=f"## {TRAINING.heading.of(facts.lang)}\n\n{drills}\n", writer="template")

    def file(self, kind: Kind, facts: WeekFacts, proposal: Proposal) -> Outcome:
        settings = self.settings
        if not self.publish:
            return Outcome(action="FACTS", body=facts.markdown)
        if kind is TRAINING and not (settings.training_retro and settings.has_gitea):
            report = f"{facts.markdown}\n{proposal.section}"
            self.files(kind).write(f"{self.week.key}/report.md", report.encode())
            return Outcome(action="LOCAL", body=report)
        with Gitea(settings) as gitea, self.database.exclusive(f"retro/{gitea.repo}/{kind.name}".lower()):
            filing = Filing(gitea, settings, kind, self.week)
            issue = filing.find()
            action = filing.action_for(issue)
            if issue and action in ("NOOP", "WARNING"):
                body = issue["body"]
            elif proposal.section is None:
                raise RiftCoachError(say("changed"))
            else:
                body = filing.body_for(issue, facts.markdown, proposal.section)
            if self.dry_run:
                return Outcome(action=action, issue=issue and issue["number"], body=body)
            action, number = filing.carry_out(action, issue, body)
        return Outcome(action=action, issue=number, body=body)
