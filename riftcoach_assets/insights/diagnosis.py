"""Where the games were won and lost."""

from collections.abc import Iterator

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.diagnosis import Diagnosis, Situation
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.sessions import LONG_MINUTES, SHORT_MINUTES
from riftcoach_assets.analysis.story_types import CLEAR_LEAD
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.blocks.tables import headings, table_of
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import percent, points
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.metrics.registry import HABITS

MOST, FEWEST_LOSSES = 0.6, 3
# A conclusion needs this many wins more or fewer than usual, or win rates this far apart.
WINS_APART, RATES_APART = 2, 0.35
# A phase in which the player is within this of their lane opponents is level.
LEVEL = 0.035
SITUATIONS: tuple[Situation, ...] = ("lane_ahead", "lane_behind", "led", "trailed", "short", "medium", "long")
LIMITS = {
    "short": SHORT_MINUTES,
    "long": LONG_MINUTES,
    "lead": percent(CLEAR_LEAD),
    "deficit": percent(1 - CLEAR_LEAD),
}

# Whether it ends in a conclusion, and the claim.
Observation = tuple[bool, Answer]


def diagnosis_of(analysis: Analysis) -> list[Answer]:
    """What leads to a conclusion comes first."""
    diagnosis = analysis.diagnosis
    found = [*_lane(analysis), *_leads(analysis), *_phase(diagnosis), *_length(diagnosis)]
    return [answer for _, answer in sorted(found, key=lambda observation: not observation[0])]


def _lane(analysis: Analysis) -> Iterator[Observation]:
    ahead, behind = analysis.diagnosis.record("lane_ahead"), analysis.diagnosis.record("lane_behind")
    games, losses = ahead.games + behind.games, ahead.losses + behind.losses
    if games < 2:
        return
    place = "jungle" if analysis.assessment.role == "JUNGLE" else "lane"
    roles = {game.role for game in analysis.summary.counted}
    is_one_role = len(roles) == 1 or analysis.diagnosis.lane_role is not None
    is_enough = is_one_role and games >= FEWEST_GAMES and losses >= FEWEST_LOSSES
    has_a_lane_habit = any("laning" in HABITS[gap.metric].focuses for gap in analysis.assessment.to_improve)
    conclusion = None
    if is_enough and ahead.games >= MOST * games and ahead.losses >= MOST * losses:
        counts = say(
            "diagnosis-led_lane",
            place=place,
            count=ahead.games,
            games=games,
            lost=ahead.losses,
            losses=losses,
        )
        conclusion = say(
            "diagnosis-lost_later" if has_a_lane_habit else "diagnosis-lane_is_fine", place=place
        )
    elif is_enough and behind.games >= MOST * games and behind.losses >= MOST * losses:
        counts = say(
            "diagnosis-trailed_lane",
            place=place,
            count=behind.games,
            games=games,
            lost=behind.losses,
            losses=losses,
        )
        is_costly = not ahead.games or behind.wins / behind.games < ahead.wins / ahead.games
        conclusion = say("diagnosis-lane_is_lost", place=place) if is_costly else None
    else:
        counts = say(
            "diagnosis-lane_split" if ahead.games and behind.games else "diagnosis-lane_always",
            place=place,
            state="ahead" if ahead.games else "behind",
            ahead=ahead.games,
            ahead_wins=ahead.wins,
            behind=behind.games,
            behind_wins=behind.wins,
            games=games,
            wins=games - losses,
        )
        if is_one_role and min(ahead.games, behind.games) >= FEWEST_GAMES:
            when_ahead, when_behind = ahead.wins / ahead.games, behind.wins / behind.games
            if when_ahead >= MOST and when_behind <= 1 - MOST and when_ahead - when_behind >= RATES_APART:
                conclusion = say("diagnosis-follows_lane", place=place)
            elif when_ahead <= when_behind:
                conclusion = say("diagnosis-lane_is_idle", place=place)
    role = analysis.diagnosis.lane_role
    if role:
        counts = say("diagnosis-in_role", role=role_name(role), counts=counts)
    is_short = any(g.duration_s < 15 * 60 for g in analysis.summary.counted if role in (None, g.role))
    sentence = sentences(counts, conclusion, say("diagnosis-short_left_out") if is_short else None)
    yield bool(conclusion), Answer(sentence, [*ahead.match_ids, *behind.match_ids], ahead.games)


def _leads(analysis: Analysis) -> Iterator[Observation]:
    led, trailed = analysis.diagnosis.record("led"), analysis.diagnosis.record("trailed")
    if led.games > 1 and led.usual_wins is not None:
        usual = round(led.usual_wins)
        conclusion = (
            "thrown"
            if usual - led.wins >= WINS_APART
            else "closed"
            if led.wins - usual >= WINS_APART
            else None
        )
        counts = say("diagnosis-leads", games=led.games, wins=led.wins, usual=usual, **LIMITS)
        yield (
            conclusion == "thrown",
            Answer(
                sentences(counts, say(f"diagnosis-{conclusion}") if conclusion else None),
                led.match_ids,
                led.wins,
            ),
        )
    if trailed.games > 1 and trailed.usual_wins is not None:
        usual = round(trailed.usual_wins)
        counts = say("diagnosis-deficits", games=trailed.games, wins=trailed.wins, usual=usual, **LIMITS)
        if abs(trailed.wins - usual) >= WINS_APART or trailed.games >= led.games + FEWEST_GAMES:
            yield False, Answer(counts, trailed.match_ids, trailed.wins)


def _phase(diagnosis: Diagnosis) -> Iterator[Observation]:
    if len(diagnosis.match_ids) < 2:
        return
    margins = {name: phase.own.net - phase.opponents.net for name, phase in diagnosis.phases.items()}
    worst, best = min(margins, key=margins.__getitem__), max(margins, key=margins.__getitem__)
    name, tone = (worst, "worst") if margins[worst] < -LEVEL else (best, "best")
    if abs(margins[name]) > LEVEL:
        phase = diagnosis.phases[name]
        sentence = say(
            "diagnosis-phase",
            tone=tone,
            phase=say(f"diagnosis-phase_{name}"),
            lost=points(phase.own.lost),
            gained=points(phase.own.gained),
            their_lost=points(phase.opponents.lost),
            their_gained=points(phase.opponents.gained),
        )
        yield False, Answer(sentence, diagnosis.match_ids, margins[name])


def _length(diagnosis: Diagnosis) -> Iterator[Observation]:
    short, long = diagnosis.record("short"), diagnosis.record("long")
    if (
        min(short.games, long.games) >= FEWEST_GAMES - 1
        and abs(short.wins / short.games - long.wins / long.games) >= RATES_APART
    ):
        counts = {
            "short_games": short.games,
            "short_wins": short.wins,
            "long_games": long.games,
            "long_wins": long.wins,
        }
        yield False, Answer(say("diagnosis-length", **counts, **LIMITS), [*short.match_ids, *long.match_ids])


def _situation_name(situation: Situation, lane_role: str | None) -> Message:
    name = say(f"diagnosis-when_{situation}", **LIMITS)
    is_of_a_role = situation in ("lane_ahead", "lane_behind")
    return say("table-in_role", name=name, role=role_name(lane_role)) if lane_role and is_of_a_role else name


def blocks(subject: Subject) -> Iterator[Block]:
    diagnosis = subject.analysis.diagnosis
    if subject.analysis.summary.mode != "rift":
        return
    records = [
        (
            _situation_name(situation, diagnosis.lane_role),
            str(record.games),
            str(record.wins),
            None if record.usual_wins is None else str(round(record.usual_wins)),
        )
        for situation in SITUATIONS
        if (record := diagnosis.record(situation)).games
    ]
    yield from table_of(headings("situation", "games", "wins", "usual_wins"), records, wraps=True)
    if diagnosis.phases:
        yield say("diagnosis-usual")
        yield from impact_table(diagnosis)


def impact_table(diagnosis: Diagnosis) -> Iterator[Block]:
    rows = [
        (
            say(f"diagnosis-phase_{name}").capitalized,
            f"{points(p.own.lost)} / {points(p.opponents.lost)}",
            f"{points(p.own.gained)} / {points(p.opponents.gained)}",
        )
        for name, p in diagnosis.phases.items()
        if p.own.lost or p.own.gained or p.opponents.lost or p.opponents.gained
    ]
    if rows:
        yield from table_of(headings("phase", "lost_by_deaths", "gained_by_takedowns"), rows, wraps=True)
        yield say("diagnosis-impact", count=len(diagnosis.match_ids))


DIAGNOSIS = Insight("diagnosis", blocks=blocks)
