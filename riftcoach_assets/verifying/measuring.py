"""Ties a figure to the metric and the games that its clause names."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from riftcoach_assets.claims import figures as claims
from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.reading import SIDE_KINDS, UNDECIDED, Reading, Ruling, Side
from riftcoach_assets.verifying.topics import COUNTED_TOPICS, Label, labels, metrics_for
from riftcoach_assets.verifying.values import Value, compare_figure, labelled, values_of
from riftcoach_assets.verifying.words import Word, values

# Nobody says "per minute" of these every time. A figure many times the rate is a total, which is not kept.
RATE_GOES_WITHOUT_SAYING, TOTAL_FROM = ("cs", "damage", "turret_damage", "vision", "gold"), 4
# A whole number below this is a count, and not a rate that was rounded.
SMALLEST_RATE = 30
# A lead of this size is in gold, if nothing else is said.
SURELY_GOLD = 100
LOOSE_MULTIPLE = 0.25


def check_figures(reading: Reading) -> Iterator[Ruling]:
    """Every figure that is left must be of a metric."""
    for word in reading.take("scoreline"):
        game = reading.side.games.game
        reading.take("topic", only=["kda"])
        if row := reading.review.rows.get(game or 0):
            answer = reading.review.ask(claims.Scoreline(games=reading.side.games)).sentence
            yield Ruling(word.numbers == [row["kills"], row["deaths"], row["assists"]], answer)
        else:
            yield UNDECIDED
    clause, figures = reading.clause, reading.left("figure")
    # A figure that borrows its metric, or shares it for no clear reason, may be of something else.
    is_labelled = len(figures) <= len(reading.topics) or (
        len(figures) == 1 and clause.of("whose", "result", "champion", "role", "rate", "direction")
    )
    is_explained = (
        reading.rival
        or "percentile" in values(clause.words)
        or any(clause.follows("from", w.start) for w in figures)
    )
    reading.take("than", only=None if figures and not clause.of("direction") else [])
    for word in figures:
        ruling = _check_figure(reading, word)
        yield ruling if ruling.holds or is_labelled or is_explained else UNDECIDED


def _topic_of(reading: Reading, word: Word) -> Word | None:
    """In "3 kills 7 deaths" each label follows its figure, and in 击杀3死亡7 each comes first."""
    topics, figures = reading.topics, reading.clause.of("figure")
    if len(topics) == len(figures):
        return topics[figures.index(word)]
    after = reading.neighbour(word, 1)
    if after in topics:
        return after
    return next((t for t in reversed(topics) if t.start < word.start), topics[0] if topics else None)


def _check_figure(reading: Reading, word: Word) -> Ruling:
    clause, figure, after = reading.clause, word.figure, reading.neighbour(word, 1)
    assert figure
    reading.use(word)
    side = reading.rival if word in reading.rival_words and reading.rival else reading.side
    is_whole = figure.unit is Unit.NUMBER and figure.step == 1
    if is_whole and clause.precedes("partitive", word.end) and not reading.rival:
        return UNDECIDED
    topic, forms = _topic_of(reading, word), values(clause.of("form"))
    in_minutes = bool(after and after.value == "minutes")
    if figure.unit is Unit.CLOCK or in_minutes:
        return _check_duration(reading, figure, in_minutes)
    leads = [w for w in clause.of("direction") if w.value in ("ahead", "behind") and not reading.rival]
    is_percentile = "percentile" in forms and (
        len(clause.of("figure")) == 1
        or any(abs(w.start - word.end) < 2 or w.end == word.start for w in clause.of("form"))
    )
    is_share = figure.unit is Unit.SHARE and not is_percentile
    label = reading.label(topic, is_lead=bool(leads or figure.sign), is_share=is_share)
    if not label and leads and figure.size >= SURELY_GOLD:
        label = Label("gold", next(iter(values(clause.of("when"))), None), is_lead=True)
    if not label or not (metrics := metrics_for(label)):
        return UNDECIDED
    if figure.is_multiple:
        ratios = [Value(a.size / b.size, a.answer) for a, b in _beside_rival(reading, metrics) if b.size]
        figure = replace(figure, hedge=figure.hedge or "about")
        ruling = compare_figure(figure, ratios if reading.rival else [])
        # A multiple is loose talk, and 多一倍 is twice as many.
        sizes = [figure.size, figure.size + bool(clause.of("direction"))]
        is_near = any(abs(size - ratio.size) <= LOOSE_MULTIPLE * size for size in sizes for ratio in ratios)
        return UNDECIDED if is_near and not ruling.holds else ruling
    reading.take("unit", only=["times"])
    reading.take("form", only=["total", "percentile"] if is_percentile else ["total"])
    if is_percentile:
        return _check_percentile(reading, figure, metrics, side)
    if is_share != labels()[metrics[0]].is_share:
        return UNDECIDED
    if label.is_lead:
        reading.use(*leads)
        reading.take("whose", only=["opponent"])
        if not (figure.sign or leads):
            unsigned = compare_figure(figure, _candidates(reading, figure, label, side))
            negative = compare_figure(replace(figure, sign=-1), _candidates(reading, figure, label, side))
            return UNDECIDED if negative.holds is not False and not unsigned.holds else unsigned
        figure = replace(figure, sign=figure.sign or (-1 if leads[0].value == "behind" else 1))
        if figure.hedge in ("over", "under") and figure.sign < 0:
            candidates = [replace(v, size=-v.size) for v in _candidates(reading, figure, label, side)]
            return compare_figure(replace(figure, sign=1), candidates)
    elif _is_a_gap(reading, word):
        gaps = [Value(abs(a.size - b.size)) for a, b in _beside_rival(reading, metrics)]
        return Ruling(compare_figure(figure, gaps).holds or None)
    return _check_side(reading, word, figure, label, side)


def _beside_rival(reading: Reading, metrics: list[str]) -> Iterator[tuple[Value, Value]]:
    sides = reading.side, reading.rival or reading.context.rival or Side("cohort")
    for metric in metrics:
        yield from product(*(values_of(reading.review, metric, side) for side in sides))


def _check_side(reading: Reading, word: Word, figure: Figure, label: Label, side: Side) -> Ruling:
    clause = reading.clause
    is_a_change = any(clause.follows("from", other.start) for other in clause.of("figure")) and (
        any(clause.follows("to", other.start) for other in clause.of("figure")) or clause.of("direction")
    )
    if is_a_change:
        side = replace(side, whose="earlier" if clause.follows("from", word.start) else "you")
    elif clause.precedes("versus", clause.start) and not clause.of(*SIDE_KINDS):
        # The second figure of "1.7 against 2.4" does not say whose it is.
        rival = reading.context.rival or side.usual_rival
        return Ruling(compare_figure(figure, _candidates(reading, figure, label, rival)).holds or None)
    candidates = _candidates(reading, figure, label, side)
    if word in reading.rival_words and (not reading.rival or clause.sentence[: word.start].endswith("at ")):
        # "Higher than others at 6.5" can go either way.
        others = _candidates(reading, figure, label, reading.side if reading.rival else Side("cohort"))
        return Ruling(compare_figure(figure, candidates * bool(reading.rival) + others).holds or None)
    is_count = label.topic in COUNTED_TOPICS and figure.step == 1 and not label.rate and side.whose == "you"
    return compare_figure(figure, candidates, is_count=is_count and bool(side.games.game))


def _is_a_gap(reading: Reading, word: Word) -> bool:
    clause = reading.clause
    after = [w for w in clause.words if w.start >= word.end and w.kind not in ("topic", "rate", "unit")]
    is_compared = after and after[0].value in ("up", "down", "ahead", "behind") and clause.text.isascii()
    if is_compared and not {"is", "was", "are"} & set(clause.sentence[word.end : after[0].start].split()):
        return True
    return clause.follows("gap_before", word.start)


def _candidates(reading: Reading, figure: Figure, label: Label, side: Side) -> list[Value]:
    review, said = reading.review, values(reading.clause.of("form", "rate"))
    is_a_mean = figure.step < 1 or bool(said & {"average", "per_game"}) or side.whose != "you"
    found, may_be_a_rate = [], figure.step < 1 or figure.size >= SMALLEST_RATE
    for metric in metrics_for(label):
        own, has_rate = values_of(review, metric, side), labels()[metric].rate
        if has_rate and not label.rate:
            is_likely = label.topic in RATE_GOES_WITHOUT_SAYING and may_be_a_rate
            own = [
                replace(v, is_likely=v.is_likely and is_likely and figure.size < TOTAL_FROM * v.size)
                for v in own
                if may_be_a_rate or not side.games.game
            ]
        elif label.topic in COUNTED_TOPICS and not (has_rate or side.games.game or is_a_mean):
            sizes = [row[metric] for row in review.rows_of(side.games)]
            # With no subject, "dying once costs gold" is about nobody.
            has_subject = figure.size > 2 or bool(reading.clause.of("whose", "champion"))
            own = [replace(value, is_likely=has_subject and bool(label.when)) for value in own]
            if sizes and None not in sizes and has_subject:
                own.insert(0, Value(sum(sizes), labelled(metric, "count", sum(sizes))))
                own += [] if "total" in said else [Value(size, is_likely=False) for size in sizes]
        found += own
    # The minute of an earlier clause may or may not still be meant.
    if not reading.clause.of("when") and may_be_a_rate:
        whens = {None, reading.context.label.when if reading.context.label else None} - {label.when}
        metrics = [metric for when in whens for metric in metrics_for(replace(label, when=when))]
        found += [replace(value, is_likely=False) for m in metrics for value in values_of(review, m, side)]
    if reading.context.label and reading.context.label.is_lead and not label.is_lead:
        # So may its "ahead", as in "you led by 900 gold, 20 CS and a level".
        leads = (v for m in metrics_for(replace(label, is_lead=True)) for v in values_of(review, m, side))
        found += [Value(abs(lead.size), is_likely=False) for lead in leads]
    return found


def _check_percentile(reading: Reading, figure: Figure, metrics: list[str], side: Side) -> Ruling:
    if side.games.given.keys() - {"role"} and not reading.review.only_game:
        return UNDECIDED
    standings = filter(None, (reading.review.standing(metric, side.games.role) for metric in metrics))
    found = [Value(s.percentile, labelled(s.metric, "percentile", s.percentile)) for s in standings]
    return compare_figure(figure, found)


def _check_duration(reading: Reading, figure: Figure, in_minutes: bool) -> Ruling:
    clause = reading.clause
    is_a_result = clause.of("outcome", "extreme", "scoreline") and not clause.of("death", "feat")
    if values(reading.topics) - {"duration"} or not (reading.take("topic") or is_a_result):
        return UNDECIDED
    reading.take("unit", only=["minutes"])
    found = values_of(reading.review, "duration", reading.side)
    if in_minutes:
        found = [replace(value, size=size) for value in found for size in (value.size / 60, value.size // 60)]
    return compare_figure(figure, found)
