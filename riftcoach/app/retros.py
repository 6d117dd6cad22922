"""Making and reading the weekly retros."""

from dataclasses import dataclass
from datetime import UTC, datetime

from resources.artifacts import Artifacts
from resources.errors import NotKnown, RiftCoachError
from resources.home import Home
from resources.messages import Message, say
from riftcoach.running import run_job
from riftcoach_assets.retro.assets import TEAM_JOB, TRAINING_JOB
from riftcoach_assets.retro.filing import TEAM, TRAINING
from riftcoach_assets.retro.run import REPORT, RetroOutcome, retro_files
from riftcoach_assets.retro.week import Week, all_keys


class RetroResult(RetroOutcome):
    week: str
    facts: str
    """Where the week's facts are saved."""
    dry_run: bool


@dataclass(frozen=True)
class RetroListing:
    kind: str
    week: str
    title: Message


@dataclass(frozen=True)
class Retros:
    home: Home

    def listed(self) -> list[RetroListing]:
        """The newest week comes first."""
        found = [
            RetroListing(kind.name, week, kind.title(week))
            for kind in (TRAINING, TEAM)
            for name in self._files(kind.name).names()
            if "/" not in name and (week := name.removesuffix(".md")) != name
        ]
        return sorted(found, key=lambda retro: retro.week, reverse=True)

    def markdown(self, kind: str, week: str) -> str:
        """The week's facts and, if it was published, what went out with them."""
        if (kind, week) not in [(retro.kind, retro.week) for retro in self.listed()]:
            raise NotKnown(say("retro-not_made", week=week))
        files = self._files(kind)
        return (files.read(f"{week}/{REPORT}") or files.read(f"{week}.md") or b"").decode()

    def _files(self, kind: str) -> Artifacts:
        return retro_files(
            self.home.artifacts, self.home.settings.owner, TEAM if kind == TEAM.name else TRAINING
        )

    def run(
        self,
        weeks: str | None = None,
        *,
        training: bool = False,
        publish: bool | None = None,
        dry_run: bool = False,
    ) -> list[RetroResult]:
        """`weeks` is 2026-W53 or a range, 2026-W40..2026-W52, and by default the last week to end.

        A range files no issue unless `publish` says so. With no Gitea, it is the training retro.
        """
        settings = self.home.settings
        ends = [Week.parse(end, settings) for end in weeks.split("..", 1)] if weeks else []
        ends = ends or [Week.last_ended(datetime.now(UTC), settings)]
        keys = [key for key in all_keys() if ends[0].key <= key <= ends[-1].key]
        if not keys:
            raise RiftCoachError(say("retro-backwards", week=weeks))
        kind, job = (TRAINING, TRAINING_JOB) if training or not settings.has_gitea else (TEAM, TEAM_JOB)
        asked = {"publish": len(ends) == 1 if publish is None else publish, "dry_run": dry_run}
        files, results = self._files(kind.name), []
        for key in keys:
            run = run_job(self.home, job.name, {"resources": {"retro": {"config": asked}}}, partition_key=key)
            outcome = dict(run.output_for_node(f"{job.name}_issue"))
            results.append(
                RetroResult(**outcome, week=key, facts=files.location(f"{key}.md"), dry_run=dry_run)
            )
        return results
