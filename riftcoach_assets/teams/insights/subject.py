"""What a team's insights are given, and the words that they share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from resources.messages import Message, say
from riftcoach_assets.analysis import diagnosis
from riftcoach_assets.analysis.labels import game_name, record_name
from riftcoach_assets.analysis.passages import what_happened
from riftcoach_assets.claims.answer import Answer, sentences
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.teams.facts import Setback, Tally, TeamFacts, TeamGame


@dataclass(frozen=True)
class TeamSubject:
    facts: TeamFacts
    note: Evidence | None
    """The coaching note on its priority."""


class Record(diagnosis.Record):
    @classmethod
    def of(cls, games: Iterable[TeamGame]) -> Self:
        listed = list(games)
        return cls(match_ids=[game.match_id for game in listed], wins=sum(game.win for game in listed))

    @property
    def shown(self) -> Message:
        return record_name(self.wins, self.games)


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def score(tally: Tally) -> str:
    return f"{tally.ours:.0f}–{tally.theirs:.0f}"


def names(members: Sequence[str]) -> Message:
    return Message.series([Message.verbatim(member) for member in members])


def sureness(*, is_clear: bool) -> Message:
    return say("team-a_pattern" if is_clear else "team-may_be_chance")


def which_game(game: TeamGame) -> Message:
    return say("team-game", game=game_name(game.number), day=f"{game.started_at.astimezone():%m-%d %H:%M}")


def told(setback: Setback, opening: Message) -> Answer:
    passage = setback.passage
    what = say(
        "team-setback",
        time=clock(passage.start_ms),
        what=what_happened(passage),
        before=percent(passage.before or 0),
        after=percent(passage.after or 0),
    )
    fallen = say("team-fallen", names=names(setback.fallen)) if setback.fallen else None
    return Answer(sentences(opening, what, fallen), [setback.match_id], passage.swing, at_ms=passage.start_ms)
