"""The values that a figure could be meant as, and whether it is an honest rounding of one."""

from dataclasses import dataclass

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.claims import figures as claims
from riftcoach_assets.claims.comparisons import against_peers
from riftcoach_assets.claims.measures import MEASURES
from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.reading import UNDECIDED, Ruling, Side, any_of
from riftcoach_assets.verifying.review import Review

# A figure this close to the truth may be a loose rounding, or a mean taken another way.
NEAR, NEAR_WITH_ABOUT = 0.03, 0.15


@dataclass(frozen=True)
class Value:
    size: float
    """In the unit of prose: a share is 0 to 100."""
    answer: Message | None = None
    is_likely: bool = True
    """An unlikely reading cannot confirm a figure, but it keeps it from being called false."""


def compare_figure(figure: Figure, candidates: list[Value], *, is_count: bool = False) -> Ruling:
    if not any(value.is_likely for value in candidates):
        return UNDECIDED
    rulings = []
    for value in candidates:
        signed = figure.size * (figure.sign or 1)
        fits = figure.fits(value.size) and (signed * value.size >= 0)
        off, tolerance = abs(value.size - signed), NEAR_WITH_ABOUT if figure.hedge == "about" else NEAR
        is_near = off <= tolerance * abs(value.size) or (off < figure.step and not is_count)
        if figure.hedge in ("over", "under"):
            is_near = (value.size > signed) == (figure.hedge == "over")
        elif is_count and not figure.hedge:
            fits, is_near = off == 0, False
        holds = True if fits and value.is_likely else None if fits or (is_near and value.is_likely) else False
        rulings.append(Ruling(holds, value.answer, figure if holds is False else None))
    return any_of(rulings)


def values_of(review: Review, metric: str, side: Side) -> list[Value]:
    """The likeliest comes first. A report gives most figures for the main role, so its name can go unsaid."""
    scale, games = 100 if MEASURES[metric].unit is Unit.SHARE else 1, side.games
    standing = review.standing(metric, games.role)
    if side.whose == "cohort":
        return [Value(scale * standing.baseline, against_peers(standing).sentence)] if standing else []
    if side.whose == "earlier":
        trends = [t for t in review.analysis.assessment.trends if games.given in ({}, {"role": t.role})]
        return [
            Value(scale * t.earlier, labelled(metric, "in_earlier", t.earlier))
            for t in trends
            if t.metric == metric
        ]
    if side.whose != "you" or not review.rows_of(games) or (games.game and metric == "win_rate"):
        return []
    found = []
    for query in dict.fromkeys(
        [games, games if games.game else games.narrowed(role=games.role or review.role)]
    ):
        answer = review.ask(claims.Figure(measure=metric, games=query))
        if answer.value is not None:
            is_likely = query == games or metric not in ("win_rate", "kda")
            found.append(Value(scale * answer.value, answer.sentence, is_likely))
    if standing and games.given in ({}, {"role": standing.role}):
        found.insert(0, Value(scale * standing.value, against_peers(standing).sentence))
    return found


def labelled(metric: str, qualifier: str, value: float) -> Message:
    shown = f"{value:.0f}" if qualifier in ("count", "percentile") else MEASURES[metric].shown(value)
    label = say("label-qualified", label=label_of(metric), qualifiers=say(f"label-{qualifier}"))
    return say("verifier-actual", label=label.capitalized, value=shown)
