"""What decided one game, and the player's part in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from resources.messages import Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.passages import description_of, objective_names
from riftcoach_assets.analysis.story_types import CLEAR_LEAD, SMALLEST_SWING, CurvePoint, GameStory, Passage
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
    result, losers = "won" if won else "lost", _Losers(won)
    peak, slip = losers.last_peak(story), None
    if losers.chance(peak.probability) >= A_LEAD:
        slip = losers.first_blow(story, peak.timestamp_ms)
        at_peak = say(f"game-peak_{result}", chance=percent(peak.probability), time=clock(peak.timestamp_ms))
        # If the lead had drained away before the first bad passage, that passage did not begin it.
        is_the_start = slip and losers.chance(slip.before) >= losers.chance(peak.probability) - A_BLOW
        turn = "slip" if is_the_start else "drift"
        yield sentences(at_peak, say(f"game-{turn}_{result}", **wording_of(slip)) if slip else None)
    index = story.deciding(won=won)
    deciding = None if index is None else story.passages[index]
    if not deciding or losers.fall(deciding) < SMALLEST_SWING:
        yield say("game-gradual")
    elif deciding is slip:
        yield say("game-same_passage", result=result)
    else:
        gradual = say("game-gradual") if losers.fall(deciding) < DECISIVE and not slip else None
        yield sentences(gradual, say(f"game-deciding_{result}", **wording_of(deciding)))
    open_until = max((at for at, chance in story.curve if losers.chance(chance) > 1 - CLEAR_LEAD), default=0)
    settled = next((at for at, _ in story.curve if at > open_until), None)
    if settled and story.curve[-1].timestamp_ms - settled > LATELY_MS:
        limit = percent(CLEAR_LEAD if won else 1 - CLEAR_LEAD)
        yield say(f"game-settled_{result}", time=clock(settled), chance=limit)


@dataclass(frozen=True)
class _Losers:
    """The game as the team that lost it saw it."""

    are_the_enemy: bool

    def chance(self, players_chance: float | None) -> float:
        return 1 - (players_chance or 0) if self.are_the_enemy else players_chance or 0

    def fall(self, passage: Passage) -> float:
        return self.chance(passage.before) - self.chance(passage.after)

    def last_peak(self, story: GameStory) -> CurvePoint:
        """Of two leads that were about as large, the one that was lost for good is the later."""
        highest = max(self.chance(point.probability) for point in story.curve)
        last_high = max(at for at, chance in story.curve if self.chance(chance) >= highest - A_BLOW)
        lately = (point for point in story.curve if last_high - LATELY_MS <= point.timestamp_ms <= last_high)
        return max(lately, key=lambda point: self.chance(point.probability))

    def first_blow(self, story: GameStory, after_ms: int) -> Passage | None:
        """The first large fall while they still led or, with none, the first small one."""
        later = [p for p in story.passages if p.end_ms > after_ms and self.chance(p.before) > STILL_AHEAD]
        return next((p for least in (A_BLOW, SMALLEST_SWING) for p in later if self.fall(p) >= least), None)


def _fights(story: GameStory | None) -> Iterator[Message]:
    """A mode with no curve is told by its fights."""
    leads = [fight.kills_for - fight.kills_against for fight in story.fights] if story else []
    if story and len(leads) > 1:
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        last = story.fights[-1]
        yield say("game-fights", fights=len(leads), won=won, lost=lost)
        yield say("game-last_fight", time=clock(last.start_ms), description=description_of(last))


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
