"""The retros' assets, partitioned by ISO week."""

from datetime import UTC, datetime

import dagster as dg
from pydantic import Field

from resources.home import Home
from riftcoach_assets.retro.filing import TEAM, TRAINING
from riftcoach_assets.retro.run import Proposal, Retro, RetroOutcome, WeekFacts
from riftcoach_assets.retro.week import Week, all_keys
from riftcoach_assets.runs.steps import FROM_THE_TOP, PARTITION_TAG, AssetOptions, step

ThisRetro = dg.ResourceParam[Retro]
WEEKS = dg.StaticPartitionsDefinition(all_keys())
TEAM_OPTIONS: AssetOptions = {
    "partitions_def": WEEKS,
    "group_name": "weekly_retro",
    "io_manager_key": "retro_outputs",
}
TRAINING_OPTIONS: AssetOptions = TEAM_OPTIONS | {"group_name": "training_retro"}


class RetroResource(dg.ConfigurableResource[Retro]):
    """This resource gives each asset the retro of the partition's week."""

    home: dg.ResourceDependency[Home]
    publish: bool | None = Field(default=None, description="File the issue. Default: not for a past week.")
    dry_run: bool = Field(default=False, description="Write nothing to Gitea.")

    def create_resource(self, context: dg.InitResourceContext) -> Retro:
        assert context.run
        week, now = Week.parse(context.run.tags[PARTITION_TAG], self.home.settings), datetime.now(UTC)
        is_due = week.end <= now and not week.is_past(now)
        return Retro(self.home, week, now, is_due if self.publish is None else self.publish, self.dry_run)


@dg.asset(**TEAM_OPTIONS, kinds={"markdown"})
@step
def weekly_retro_facts(retro: ThisRetro) -> dg.MaterializeResult[WeekFacts]:
    """A repository's week, as facts alone."""
    facts = retro.team_facts()
    return dg.MaterializeResult(value=facts, metadata={"facts": dg.MetadataValue.md(facts.markdown)})


@dg.asset(
    **TEAM_OPTIONS,
    kinds={"glm"},
    check_specs=[
        dg.AssetCheckSpec(
            name, asset="retro_candidates", description=description, blocking=blocking, partitions_def=WEEKS
        )
        for name, description, blocking in (
            ("draft_passes", "The model's draft passes. If not, the rules' candidates take over.", False),
            ("text_is_verified", "What goes out has nothing that is not in the facts.", True),
        )
    ],
)
@step
def retro_candidates(weekly_retro_facts: WeekFacts, retro: ThisRetro) -> dg.MaterializeResult[Proposal]:
    """Improvements to choose from, each tied to the facts that motivate it."""
    proposal, warn = retro.candidates(weekly_retro_facts), dg.AssetCheckSeverity.WARN
    return dg.MaterializeResult(
        value=proposal,
        metadata=proposal.model_dump() | {"section": dg.MetadataValue.md(proposal.section or "")},
        check_results=[
            dg.AssetCheckResult(
                check_name="draft_passes", passed=proposal.status == "published", severity=warn
            ),
            dg.AssetCheckResult(check_name="text_is_verified", passed=proposal.status != "rejected"),
        ],
    )


def _issue_result(outcome: RetroOutcome) -> dg.MaterializeResult[RetroOutcome]:
    """The body can name players, so it stays out of the run's log."""
    link = {"url": dg.MetadataValue.url(outcome.url)}
    return dg.MaterializeResult(value=outcome, metadata=outcome.model_dump(exclude={"body"}) | link)


@dg.asset(**TEAM_OPTIONS, kinds={"gitea"})
@step
def weekly_retro_issue(
    weekly_retro_facts: WeekFacts, retro_candidates: Proposal, retro: ThisRetro
) -> dg.MaterializeResult[RetroOutcome]:
    """The week's one issue."""
    return _issue_result(retro.file(TEAM, weekly_retro_facts, retro_candidates))


@dg.asset(**TRAINING_OPTIONS, deps=["player_games"], kinds={"markdown"})
@step
def training_retro_facts(retro: ThisRetro) -> dg.MaterializeResult[WeekFacts]:
    """One row for each tracked player's week. The run's log names nobody."""
    facts = retro.training_facts()
    url = dg.MetadataValue.url(retro.url(TRAINING))
    return dg.MaterializeResult(value=facts, metadata={"dagster/row_count": len(facts.players), "url": url})


@dg.asset(**TRAINING_OPTIONS)
@step
def training_retro_drills(
    training_retro_facts: WeekFacts, retro: ThisRetro
) -> dg.MaterializeResult[Proposal]:
    """Each player's drill for next week, word for word from their plan."""
    return dg.MaterializeResult(value=retro.drills(training_retro_facts))


@dg.asset(**TRAINING_OPTIONS, kinds={"gitea"})
@step
def training_retro_issue(
    training_retro_facts: WeekFacts, training_retro_drills: Proposal, retro: ThisRetro
) -> dg.MaterializeResult[RetroOutcome]:
    """The week's one training issue, or a local report until RIFTCOACH_TRAINING_RETRO is set."""
    return _issue_result(retro.file(TRAINING, training_retro_facts, training_retro_drills))


TEAM_JOB, TRAINING_JOB = [
    dg.define_asset_job(
        group, dg.AssetSelection.groups(group), run_tags=FROM_THE_TOP, description=description
    )
    for group, description in (
        ("weekly_retro", "File a repository's week as one Gitea issue."),
        ("training_retro", "Sum up the tracked players' week, with each one's drill for the next."),
    )
]
