"""How the team wins and loses, in a few sentences that name nobody."""

from collections.abc import Iterator

from resources.messages import say
from riftcoach_assets.analysis.passages import what_happened
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.insights.insight import Insight
from riftcoach_assets.teams.facts import TeamFacts
from riftcoach_assets.teams.insights.fights import fight_record
from riftcoach_assets.teams.insights.priority import is_a_pattern
from riftcoach_assets.teams.insights.subject import Record, TeamSubject, score


def claims(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    record = Record.of(facts.games)
    yield Answer(say("team-record", wins=record.wins, count=record.games), record.match_ids, record.wins)
    yield from _at_15(facts)
    yield from _leads(facts)
    yield from fight_record(facts)
    if facts.priority:
        sentence = say(
            "team-first_thing" if is_a_pattern(facts, facts.priority) else "team-likely_first_thing",
            advice=say(f"theme_advice-{facts.priority}"),
        )
        yield Answer(sentence, [game.match_id for game, _ in facts.courses])


def _at_15(facts: TeamFacts) -> Iterator[Answer]:
    for standing, sign in (("ahead", 1), ("behind", -1)):
        record = Record.of(game for game in facts.games if sign * (game.gold_lead_at_15 or 0) > 0)
        if record.games:
            yield Answer(
                say(f"team-{standing}_at_15", count=record.games, wins=record.wins),
                record.match_ids,
                record.wins,
            )


def _leads(facts: TeamFacts) -> Iterator[Answer]:
    led = Record.of(game for game, course in facts.courses if course.led)
    trailed = Record.of(game for game, course in facts.courses if course.trailed)
    if led.games:
        yield Answer(say("team-led", count=led.games, lost=led.losses), led.match_ids, led.losses)
    if trailed.games:
        yield Answer(
            say("team-trailed", count=trailed.games, wins=trailed.wins), trailed.match_ids, trailed.wins
        )


def of_one_game(subject: TeamSubject) -> Iterator[Answer]:
    facts = subject.facts
    [game], here = facts.games, [facts.games[0].match_id]
    result = "won" if game.win else "lost"
    yield Answer(
        say(f"team-game_{result}", time=clock(1000 * game.duration_s), kills=score(game.kills)), here
    )
    story = facts.stories.get(game.match_id)
    if story and (deciding := story.deciding(won=game.win)) is not None:
        passage = story.passages[deciding]
        chances = {"before": percent(passage.before or 0), "after": percent(passage.after or 0)}
        sentence = say(
            f"team-decided_{result}", time=clock(passage.start_ms), what=what_happened(passage), **chances
        )
        yield Answer(sentence, here, passage.swing, at_ms=passage.start_ms)
    if lead := game.gold_lead_at_15:
        yield Answer(say("team-game_ahead" if lead > 0 else "team-game_behind", gold=abs(lead)), here, lead)
    yield from fight_record(facts)


VERDICT, GAME_VERDICT = Insight[TeamSubject]("verdict", claims), Insight[TeamSubject]("verdict", of_one_game)
