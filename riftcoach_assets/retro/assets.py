from collections.abc import Iterator
from datetime import UTC, datetime

import dagster as dg

from resources.artifacts import Artifacts
from resources.lake import Lake
from riftcoach_assets.retro.filing import TEAM, TRAINING, Kind
from riftcoach_assets.retro.run import Outcome, Proposal, Retro, WeekFacts
from riftcoach_assets.retro.week import Week, all_keys
from riftcoach_assets.runs.graph import AssetOptions
from riftcoach_assets.runs.jobs import FROM_THE_TOP, PARTITION_TAG
from riftcoach_assets.runs.outputs import FileOutputs

WEEKS = dg.StaticPartitionsDefinition(all_keys())
OF_THE_TEAM: AssetOptions = {
    "partitions_def": WEEKS,
    "group_name": "weekly_retro",
    "io_manager_key": "team_weeks",
}
OF_PLAYERS: AssetOptions = {
    "partitions_def": WEEKS,
    "group_name": "training_retro",
    "io_manager_key": "training_weeks",
}


@dg.resource(
    config_schema={
        "publish": dg.Field(
            bool, is_required=False, description="File the issue. Default: not for a past week."
        ),
        "dry_run": dg.Field(bool, default_value=False, description="Write nothing to Gitea."),
    },
    required_resource_keys={"settings", "database", "artifacts"},
)
def retro(context: dg.InitResourceContext) -> Retro:
    assert context.run is not None
    opened, config, now = context.resources, context.resource_config, datetime.now(UTC)
    week = Week.parse(context.run.tags[PARTITION_TAG], opened.settings)
    publish = config.get("publish", week.end <= now and not week.is_past(now))
    return Retro(week, now, publish, config["dry_run"], opened.settings, opened.database, opened.artifacts)


def _outputs(kind: Kind) -> dg.IOManagerDefinition:
    @dg.io_manager(required_resource_keys={"retro"})
    def outputs(context: dg.InitResourceContext) -> FileOutputs:
        files: Artifacts = context.resources.retro.files(kind).under(context.resources.retro.week.key)
        return FileOutputs(files, files.write)

    return outputs


@dg.asset(**OF_THE_TEAM, kinds={"markdown"})
def weekly_retro_facts(retro: dg.ResourceParam[Retro]) -> dg.Output[WeekFacts]:
    """A repository's week, as facts alone."""
    facts = retro.team_facts()
    return dg.Output(facts, metadata={"facts": dg.MetadataValue.md(facts.markdown)})


@dg.asset(
    **OF_THE_TEAM,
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
def retro_candidates(
    weekly_retro_facts: WeekFacts, retro: dg.ResourceParam[Retro]
) -> Iterator[dg.Output[Proposal] | dg.AssetCheckResult]:
    """Improvements to choose from, each tied to the facts that motivate it."""
    proposal = retro.candidates(weekly_retro_facts)
    shown = {"section": dg.MetadataValue.md(proposal.section or "")}
    yield dg.Output(proposal, metadata=proposal.model_dump() | shown)
    warn = dg.AssetCheckSeverity.WARN
    yield dg.AssetCheckResult(check_name="draft_passes", passed=proposal.status == "published", severity=warn)
    yield dg.AssetCheckResult(check_name="text_is_verified", passed=proposal.status != "rejected")


def _filed(outcome: Outcome) -> dg.Output[Outcome]:
    """The body can name players, so it stays out of the run's log."""
    return dg.Output(outcome, metadata=outcome.model_dump(exclude={"body"}))


@dg.asset(**OF_THE_TEAM, kinds={"gitea"})
def weekly_retro_issue(
    weekly_retro_facts: WeekFacts, retro_candidates: Proposal, retro: dg.ResourceParam[Retro]
) -> dg.Output[Outcome]:
    """The week's one issue."""
    return _filed(retro.file(TEAM, weekly_retro_facts, retro_candidates))


@dg.asset(**OF_PLAYERS, kinds={"markdown"})
def training_retro_facts(
    retro: dg.ResourceParam[Retro], lake: dg.ResourceParam[Lake]
) -> dg.Output[WeekFacts]:
    """One row for each tracked player's week. The run's log names nobody."""
    facts = retro.training_facts(lake)
    return dg.Output(facts, metadata={"dagster/row_count": len(facts.players)})


@dg.asset(**OF_PLAYERS)
def training_retro_drills(training_retro_facts: WeekFacts, retro: dg.ResourceParam[Retro]) -> Proposal:
    """Each player's drill for next week, word for word from their plan."""
    return retro.drills(training_retro_facts)


@dg.asset(**OF_PLAYERS, kinds={"gitea"})
def training_retro_issue(
    training_retro_facts: WeekFacts, training_retro_drills: Proposal, retro: dg.ResourceParam[Retro]
) -> dg.Output[Outcome]:
    """The week's one training issue, or a local report until RIFTCOACH_TRAINING_RETRO is set."""
    return _filed(retro.file(TRAINING, training_retro_facts, training_retro_drills))


RESOURCES = {"retro": retro, "team_weeks": _outputs(TEAM), "training_weeks": _outputs(TRAINING)}
TEAM_JOB, TRAINING_JOB = JOBS = [
    dg.define_asset_job(group, dg.AssetSelection.groups(group), run_tags=FROM_THE_TOP)
    for group in ("weekly_retro", "training_retro")
]
