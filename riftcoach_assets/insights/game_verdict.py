"""What decided one game, and the player's part in it."""

from collections.abc import Iterator
from itertools import chain

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.passages import description_of, objective_names
from riftcoach_assets.analysis.story_types import CLEAR_LEAD, SMALLEST_SWING, GameStory, Passage
from riftcoach_assets.analysis.summary import GameSummary
from riftcoach_assets.blocks.tables import scoreline
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.units import clock, percent, points
from riftcoach_assets.insights.insight import Insight, Subject
from riftcoach_assets.insights.story import wording_of
from riftcoach_assets.insights.verdict import share_of_the_team

# The loser had a lead if their chance reached this, and a swing this large can decide a game by itself.
A_LEAD, DECISIVE = 0.7, 0.15
A_BLOW, STILL_AHEAD, LATELY_MS = 0.1, 0.55, 180_000
BIG_MONSTERS = ("baron", "elder", "atakhan")
A_LOST_LANE_GOLD = 1_500
EVEN_GOLD, EVEN_LANE_GOLD = 1_000, 300


def claims(subject: Subject) -> Iterator[Answer]:
    analysis = subject.analysis
    [game] = analysis.summary.counted
    story = analysis.stories.get(game.match_id)
    course = list(_course(story, won=game.win)) if story and story.curve else list(_fights(story))
    told = [_result(game), *course, *_big_monsters(story), *_at_15(analysis), *_part(analysis)]
    yield from (Answer(sentence, [game.match_id]) for sentence in told)
    yield from share_of_the_team(analysis.summary)


def _result(game: GameSummary) -> Message:
    result = "placed" if game.placement else "won" if game.win else "lost"
    return say(
        f"conclusions-{result}",
        champion=game.champion,
        duration=clock(1000 * game.duration_s),
        scoreline=scoreline(game),
        place=game.placement or 0,
    )


def _course(story: GameStory, *, won: bool) -> Iterator[Message]:
    """Where the loser's lead began to go, the largest swing to the winner, and when it was over."""
    result = "won" if won else "lost"

    def losers(chance: float | None) -> float:
        return 1 - (chance or 0) if won else chance or 0

    # Of two leads that were about as large, the one that was lost for good is the later.
    highest = max(losers(point.probability) for point in story.curve)
    last_high = max(at for at, chance in story.curve if losers(chance) >= highest - A_BLOW)
    lately = (point for point in story.curve if last_high - LATELY_MS <= point.timestamp_ms <= last_high)
    peak = max(lately, key=lambda point: losers(point.probability))
    index = story.deciding(won=won)
    deciding = None if index is None else story.passages[index]
    slip = None
    if losers(peak.probability) >= A_LEAD:
        later = [p for p in story.passages if p.end_ms > peak.timestamp_ms and losers(p.before) > STILL_AHEAD]
        blows = (
            p
            for least in (A_BLOW, SMALLEST_SWING)
            for p in later
            if losers(p.before) - losers(p.after) >= least
        )
        slip = next(blows, None)
        at_peak = say(f"game-peak_{result}", chance=percent(peak.probability), time=clock(peak.timestamp_ms))
        # If the lead had drained away before the first bad passage, that passage did not begin it.
        is_the_start = slip and losers(slip.before) >= losers(peak.probability) - A_BLOW
        turn = "slip" if is_the_start else "drift"
        yield sentences(at_peak, say(f"game-{turn}_{result}", **wording_of(slip)) if slip else None)
    if deciding and (swing := losers(deciding.before) - losers(deciding.after)) >= SMALLEST_SWING:
        if deciding is slip:
            yield say("game-same_passage", result=result)
        else:
            is_gradual = swing < DECISIVE and not slip
            yield sentences(say("game-gradual") if is_gradual else None, _largest(deciding, result))
    else:
        yield say("game-gradual")
    open_until = [at for at, chance in story.curve if losers(chance) > 1 - CLEAR_LEAD]
    if settled := next((at for at, _ in story.curve if at > max(open_until, default=0)), None):
        limit = percent(CLEAR_LEAD if won else 1 - CLEAR_LEAD)
        if story.curve[-1].timestamp_ms - settled > 3 * 60_000:
            yield say(f"game-settled_{result}", time=clock(settled), chance=limit)


def _fights(story: GameStory | None) -> Iterator[Message]:
    """A mode with no curve is told by its fights."""
    leads = [fight.kills_for - fight.kills_against for fight in story.fights] if story else []
    if story and len(leads) > 1:
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        last = story.fights[-1]
        yield say("game-fights", fights=len(leads), won=won, lost=lost)
        yield say("game-last_fight", time=clock(last.start_ms), description=description_of(last))


def _largest(passage: Passage, result: str) -> Message:
    return say(f"game-deciding_{result}", **wording_of(passage))


def _big_monsters(story: GameStory | None) -> Iterator[Message]:
    passages, told = story.passages if story else [], []
    for whose, objectives in (("ours", [p.taken for p in passages]), ("theirs", [p.given for p in passages])):
        if big := [kind for kind in chain(*objectives) if kind in BIG_MONSTERS]:
            told.append(say(f"story-took_{whose}", objectives=objective_names(big)))
    if told:
        yield say("game-big_monsters", taken=Message.listing(told, say("list-part_separator")))


def _at_15(analysis: Analysis) -> Iterator[Message]:
    [game] = analysis.summary.counted
    leads = {
        s.role: s.gold_diff_at_15
        for s in analysis.line_up
        if s.is_ally and s.role and s.gold_diff_at_15 is not None
    }
    if len(leads) < 5 or game.role not in leads:
        return
    total, own = sum(leads.values()), leads[game.role]
    state = "even" if abs(total) < EVEN_GOLD else "ahead" if total > 0 else "behind"
    widest = max(leads, key=lambda role: leads[role] * total)
    if state == "even":
        widest = max(leads, key=lambda role: abs(leads[role]))
        if abs(leads[widest]) >= A_LOST_LANE_GOLD:
            state = "even_but_ahead" if leads[widest] > 0 else "even_but_behind"
    yield sentences(
        say(
            "game-team_at_15", state=state, gold=abs(total), role=role_name(widest), widest=abs(leads[widest])
        ),
        None
        if widest == game.role and state != "even"
        else say(
            "game-own_at_15",
            state="even" if abs(own) < EVEN_LANE_GOLD else "ahead" if own > 0 else "behind",
            gold=abs(own),
            opponent=game.opponent,
        ),
    )


def _part(analysis: Analysis) -> Iterator[Message]:
    if phases := analysis.diagnosis.phases.values():
        yield say(
            "game-part",
            lost=points(sum(phase.own.lost for phase in phases)),
            gained=points(sum(phase.own.gained for phase in phases)),
            their_lost=points(sum(phase.opponents.lost for phase in phases)),
            their_gained=points(sum(phase.opponents.gained for phase in phases)),
            opponent=analysis.summary.counted[0].opponent,
        )


VERDICT = Insight("verdict", claims)
