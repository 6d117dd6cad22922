"""A review's assets, from its games to its report. They are partitioned by owner and player."""

from collections.abc import Collection
from typing import Any

import dagster as dg

from knowledge import holdout
from resources.errors import RiftCoachError
from resources.messages import say
from riftcoach_assets.analysis.analysis import Analysis, ReviewedGames
from riftcoach_assets.coaching.dossier import coaching_index, dossier_of
from riftcoach_assets.fetching.games import select_games
from riftcoach_assets.fetching.selection import Selection
from riftcoach_assets.gate.draft import Draft
from riftcoach_assets.gate.outcome import Decision, Evaluation
from riftcoach_assets.gate.statements import Dossier, Sections
from riftcoach_assets.lake.assets import lake_metadata, schema_check
from riftcoach_assets.lake.reading import MATCHES, read_games
from riftcoach_assets.lake.tables import SCHEMAS
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.reviews.analysing import analyse_games, build_for_review, narrowed, reviewed_games
from riftcoach_assets.reviews.index import review_of_run
from riftcoach_assets.reviews.publishing import end, publish
from riftcoach_assets.reviews.request import ReviewRequest
from riftcoach_assets.reviews.review import GAME_JOB, Review
from riftcoach_assets.reviews.roster_page import refresh_pages
from riftcoach_assets.reviews.training import update_progress
from riftcoach_assets.runs.steps import FROM_THE_TOP, PLAYER_PARTITIONS, AssetOptions, preview, step

ThisReview = dg.ResourceParam[Review]
PREVIEWED = ("match_id", "started_at", "patch", "duration_s", "counted", "timeline_status")
IN_REVIEW: AssetOptions = {"partitions_def": PLAYER_PARTITIONS, "group_name": "review"}
KEPT: AssetOptions = IN_REVIEW | {"io_manager_key": "review_outputs"}


def _check(name: str, asset: str, description: str, *, blocking: bool) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec(
        name, asset=asset, description=description, blocking=blocking, partitions_def=PLAYER_PARTITIONS
    )


def _report_lake(context: dg.AssetExecutionContext, review: Review, assets: Collection[str]) -> None:
    """A review writes to the lake as an import does, so the lake's assets show that too."""
    for asset, metadata in lake_metadata(review.home.lake).items():
        if asset in assets:
            context.log_event(
                dg.AssetMaterialization(asset, metadata=metadata | {"review_id": review.entry.id})
            )


@dg.asset(**KEPT, kinds={"riot"})
@step
def match_timelines(context: dg.AssetExecutionContext, review: ThisReview) -> dg.MaterializeResult[Selection]:
    """The games to review. Their matches and timelines are in `raw_replies`, and none is fetched twice."""
    asked = review.request
    selection = select_games(
        review.home,
        review.player,
        count=asked.count,
        queue=asked.queue,
        match=asked.match,
        offline=review.offline,
    )
    if selection.fetched:
        _report_lake(context, review, ["raw_replies"])
    if asked.narrowing.given:
        selection = narrowed(review.home, selection, asked.narrowing, asked.count)
    missing = preview([{"match_id": game.match_id, "reason": game.why} for game in selection.unavailable])
    counts = {"games": len(selection.match_ids), "fetched": selection.fetched}
    return review.made(selection, **counts, queue=selection.queue_id, missing=missing)


@dg.asset(
    **KEPT,
    deps=list(SCHEMAS),
    kinds={"polars", "lance"},
    check_specs=[
        _check(
            f"{table}_schema",
            "metric_tables",
            f"These games' rows of `{table}` fit its schema.",
            blocking=True,
        )
        for table in SCHEMAS
    ],
)
@step
def metric_tables(
    context: dg.AssetExecutionContext, match_timelines: Selection, review: ThisReview
) -> dg.MaterializeResult[ReviewedGames]:
    """These games' rows in each of the lake's tables. It builds those that are missing or outdated."""
    lake, match_ids = review.home.lake, match_timelines.match_ids
    if built := build_for_review(review.home, match_ids):
        _report_lake(context, review, SCHEMAS)
    return review.made(
        reviewed_games(review.home, match_timelines),
        *(schema_check(lake, table, match_ids, check_name=f"{table}_schema") for table in SCHEMAS),
        matches_built=built,
        games=preview(read_games(lake, MATCHES, match_ids, PREVIEWED)),
    )


@dg.asset(**KEPT, deps=["data_dragon", "lane_meta"], kinds={"polars"})
@step
def player_facts(metric_tables: ReviewedGames, review: ThisReview) -> dg.MaterializeResult[Analysis]:
    """Everything computed about one player's games. No model has touched it."""
    analysis = analyse_games(
        review.home, review.player, metric_tables, review.request.focus, offline=review.offline
    )
    summary = analysis.summary
    figures = [
        {"metric": name, "value": summary.metrics[name], "games": summary.samples[name]}
        for name in summary.meaningful_metrics
    ]
    return review.made(analysis, games=summary.games, wins=summary.wins, metrics=preview(figures))


@dg.asset(**KEPT, deps=["knowledge_index"])
@step
def evidence(player_facts: Analysis, review: ThisReview) -> dg.MaterializeResult[Dossier]:
    """The claims that the program would publish, evaluated and worded, and the notes that explain them."""
    settings = review.home.settings
    if holdout.has_failed(index := coaching_index(settings)):
        raise RiftCoachError(say("notes-failed_check"))
    dossier = dossier_of(
        review.subject(player_facts), index, review.lang, load_coach(settings).persona.forbidden
    )
    notes = [{"id": note.id, "title": note.title} for note in dossier.evidence]
    return review.made(dossier, lang=dossier.lang, claims=_listed(dossier.template), notes=preview(notes))


def _listed(sections: Sections) -> Any:
    rows = [
        {"section": name, "kind": s.kind, "text": s.text} for name, said in sections.items() for s in said
    ]
    return preview(rows)


@dg.asset(**KEPT, kinds={"glm"})
@step
def coach_draft(player_facts: Analysis, evidence: Dossier, review: ThisReview) -> dg.MaterializeResult[Draft]:
    """The claims and passages that the model chose, with its own words. With no key, the template stands."""
    draft = review.gate(player_facts, evidence).write()
    failure = {"failure": str(draft.failure.reason)} if draft.failure else {}
    writer = draft.model or draft.writer
    return review.made(draft, writer=writer, tokens=draft.tokens, **failure, blocks=_listed(draft.sections))


@dg.asset(
    **KEPT,
    check_specs=[
        _check(
            "draft_passes",
            "evaluation_scores",
            "The judge passes what is left of the model's last draft. If not, the template takes over.",
            blocking=False,
        )
    ],
)
@step
def evaluation_scores(
    coach_draft: Draft, player_facts: Analysis, evidence: Dossier, review: ThisReview
) -> dg.MaterializeResult[Evaluation]:
    """Every round of dropping doubtful words from the draft, judging it and revising it."""
    evaluation = review.gate(player_facts, evidence).evaluate(coach_draft)
    rounds = list(enumerate(evaluation.rounds, start=1))
    problems = [
        {"round": number, **dict(problem)}
        for number, each in rounds
        for problem in (*each.problems, *each.dropped)
    ]
    marks = [
        {
            "round": number,
            "judge": judged.model,
            **dict(judged.marks),
            "remarks": " ".join(judged.marks.remarks),
        }
        for number, each in rounds
        if (judged := each.judgement) and judged.marks
    ]
    verdict: dict[str, Any] = {"judge": "none has marked the last draft"}
    if marks and marks[-1]["round"] == len(rounds):
        verdict = {"score": evaluation.score, "pass_score": evaluation.pass_score}
    check = dg.AssetCheckResult(
        passed=evaluation.passed, severity=dg.AssetCheckSeverity.WARN, metadata=verdict
    )
    details = {"marks": preview(marks), "problems": preview(problems)}
    return review.made(evaluation, check, **verdict, rounds=len(rounds), tokens=evaluation.tokens, **details)


@dg.asset(
    **KEPT,
    check_specs=[
        _check(
            "text_is_verified",
            "final_report",
            "There is a text to publish: claims, notes, and only such other words as assert nothing.",
            blocking=True,
        )
    ],
)
@step
def final_report(
    evaluation_scores: Evaluation, player_facts: Analysis, evidence: Dossier, review: ThisReview
) -> dg.MaterializeResult[Decision]:
    """The text that may go out: the model's if it passed, and otherwise the template's."""
    decision = review.gate(player_facts, evidence).decide(evaluation_scores, fallback=review.request.fallback)
    reason = {"reason": decision.reason.of(review.home.settings.lang)} if decision.reason else {}
    check = dg.AssetCheckResult(passed=decision.prose is not None, metadata=reason)
    if decision.prose is None:
        # The manifest must cover this output too, and the failed check lets no later step write it.
        review.save("final_report", decision)
        end(review.home, review.entry, decision, evidence.lang)
    return review.made(decision, check, status=decision.status, writer=decision.writer, **reason)


@dg.asset(**IN_REVIEW, kinds={"markdown", "html"})
@step
def published_report(
    final_report: Decision, player_facts: Analysis, evidence: Dossier, review: ThisReview
) -> dg.MaterializeResult[None]:
    """The report as Markdown and HTML, written once and sealed by a manifest."""
    stored = publish(
        review.home, review.player, review.entry, final_report, review.subject(player_facts), evidence
    )
    return review.made(
        None,
        status=final_report.status,
        report_url=dg.MetadataValue.url(stored.url(review.home.settings)),
        report_html=dg.MetadataValue.path(str(stored.listing.report_html)),
        report=dg.MetadataValue.md(stored.markdown or ""),
    )


@dg.asset(**IN_REVIEW, deps=[published_report], kinds={"postgres"})
@step
def training_progress(review: ThisReview) -> dg.MaterializeResult[None]:
    """One row for each goal of the player's active plan, measured on the games played since it began."""
    # Asked for first, so that an option that this run cannot honour is refused.
    lang, home, player = review.lang, review.home, review.player
    if progress := update_progress(home, player):
        refresh_pages(home, player.owner, lang)
    shown = {"value", "low", "high", "verdict"}
    rows = [
        {"metric": p.goal.metric, "games": len(p.values), **p.model_dump(include=shown)} for p in progress
    ]
    entry = review_of_run(home.database, player.owner, review.run.run_id)
    return dg.MaterializeResult(
        metadata={"goals": preview(rows)} | ({"review_id": entry.id} if entry else {})
    )


WHOLE_REVIEW = dg.AssetSelection.groups("review")
RECENT_REVIEW, GAME_REVIEW, REDRAFT = REVIEW_JOBS = [
    dg.define_asset_job(name, selection, run_tags=FROM_THE_TOP, description=description)
    for name, selection, description in (
        ("recent_review", WHOLE_REVIEW, "Review a player's newest games. The partition is the player."),
        (GAME_JOB, WHOLE_REVIEW, "Review one game. Set `match` in the config of `review`."),
        (
            "redraft",
            dg.AssetSelection.assets(coach_draft).downstream(),
            "Word an earlier review again, as a new review. Set `parent` in the config of `review`.",
        ),
    )
]
REVIEW_JOB_NAMES = [job.name for job in REVIEW_JOBS]


def job_for(request: ReviewRequest) -> Any:
    return REDRAFT if request.parent else GAME_REVIEW if request.match else RECENT_REVIEW
