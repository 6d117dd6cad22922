from collections.abc import Iterator

import dagster as dg

from knowledge import holdout
from resources.database import Database
from resources.settings import Settings
from riftcoach_assets.coaching.evidence import coaching_index, dossier_of
from riftcoach_assets.coaching.review_text import evaluate, write_draft
from riftcoach_assets.coaching.training import background_for
from riftcoach_assets.gate.draft import Draft
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.gate.outcome import Evaluation
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.runs.graph import PER_REVIEW, REFERENCE_GROUP, preview, review_check
from riftcoach_assets.runs.review import Review


@dg.asset(
    group_name=REFERENCE_GROUP,
    kinds={"lancedb"},
    check_specs=[
        dg.AssetCheckSpec(
            "answers_held_out_questions",
            asset="knowledge_index",
            description="Search finds a right note for held-out questions, and abstains on those with none.",
            blocking=True,
        )
    ],
)
def knowledge_index(settings: dg.ResourceParam[Settings]) -> Iterator[dg.MaterializeResult[None]]:
    """One row for each coaching note in each language: the library's, and the user's own."""
    index = coaching_index(settings)
    score = holdout.score(index)
    rates = {"right_in_top_three": score.hit_rate, "abstained": score.abstention_rate}
    skipped = [{"note": note.path, "reason": note.reason.en} for note in index.skipped]
    yield dg.MaterializeResult(
        metadata={"dagster/row_count": len(index.notes), "skipped": preview(skipped)},
        check_results=[dg.AssetCheckResult(passed=score.passed, metadata=rates)],
        data_version=dg.DataVersion(index.fingerprint),
    )


@dg.asset(**PER_REVIEW, deps=[knowledge_index])
def evidence(
    player_facts: Analysis, review: dg.ResourceParam[Review], settings: dg.ResourceParam[Settings]
) -> dg.Output[Dossier]:
    """All that a writer may use: typed facts, the program's conclusions and the notes that explain them."""
    dossier = dossier_of(
        player_facts, coaching_index(settings), review.lang, load_coach(settings).persona.forbidden
    )
    notes = [{"id": note.id, "title": note.title} for note in dossier.evidence]
    return dg.Output(dossier, metadata={"facts": len(dossier.facts), "notes": preview(notes)})


@dg.asset(**PER_REVIEW, kinds={"glm"})
def coach_draft(
    evidence: Dossier,
    review: dg.ResourceParam[Review],
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
) -> dg.Output[Draft]:
    """The text, with ids in place of numbers and names: the model's, or with no key the template's."""
    draft = write_draft(
        evidence, settings, review.cache, background_for(evidence, review, settings, database)
    )
    sentences = [{"section": name, "text": text} for name, said in draft.sections.items() for text in said]
    return dg.Output(
        draft,
        metadata={
            "writer": draft.model or draft.writer,
            "tokens": draft.tokens,
            "failure": draft.failure.reason.en if draft.failure else None,
            "sentences": preview(sentences),
        },
    )


@dg.asset(
    **PER_REVIEW,
    check_specs=[
        review_check(
            "draft_passes",
            "evaluation_scores",
            "The last draft passes the verifier and reaches the pass score. If not, the template takes over.",
            blocking=False,
        )
    ],
)
def evaluation_scores(
    coach_draft: Draft,
    evidence: Dossier,
    review: dg.ResourceParam[Review],
    settings: dg.ResourceParam[Settings],
    database: dg.ResourceParam[Database],
) -> Iterator[dg.Output[Evaluation] | dg.AssetCheckResult]:
    """Every round of verifying, judging and revising the draft."""
    evaluation = evaluate(
        coach_draft, evidence, settings, review.cache, background_for(evidence, review, settings, database)
    )
    problems = [
        {"round": number, "kind": problem.kind, "quote": problem.quote, "reason": problem.reason.en}
        for number, attempt in enumerate(evaluation.rounds, start=1)
        for problem in attempt.problems
    ]
    scores = {"score": evaluation.score, "pass_score": evaluation.pass_score}
    cost = {"rounds": len(evaluation.rounds), "tokens": evaluation.tokens}
    yield dg.Output(evaluation, metadata={**scores, **cost, "problems": preview(problems)})
    yield dg.AssetCheckResult(passed=evaluation.passed, severity=dg.AssetCheckSeverity.WARN, metadata=scores)
