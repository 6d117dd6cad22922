"""What is computed of a team's shared games. Every figure is from the team's side."""

from datetime import datetime
from typing import ClassVar, Literal, NamedTuple

from resources.frozen import Details, Frozen
from resources.messages import Message
from riftcoach_assets.analysis.diagnosis import PhaseName
from riftcoach_assets.analysis.line_up import Seat
from riftcoach_assets.analysis.plays import Play
from riftcoach_assets.analysis.story_types import CurvePoint, GameStory, Passage
from riftcoach_assets.deaths.table import ObjectiveKind

# Each kill and each epic monster counts towards one of these.
Theme = Literal["early", "picks", "fights", "monsters"]
# How the enemy came by an epic monster.
Loss = Literal["fought", "traded", "given"]


class Tally(NamedTuple):
    ours: float = 0
    theirs: float = 0

    @property
    def net(self) -> float:
        return self.ours - self.theirs


class MemberSeat(Frozen):
    member: str
    participant_id: int
    role: str | None
    champion_id: int
    champion: Message
    gold_diff_at_15: int | None


class Phase(Frozen):
    kills: Tally
    turrets: Tally
    monsters: Tally
    swing: float | None
    """How far the team's chance of winning moved."""


class Fight(Frozen):
    kills: Tally
    fell_first: bool
    """The first to die was on the team."""
    first_member: str | None
    """Who that was, if a member."""


class Setback(Frozen):
    """A passage that went against the team."""

    match_id: str
    passage: Passage
    theme: Theme | None
    """That of its costliest play."""
    fallen: list[str]
    """The members who died in it, in order."""


class Course(Frozen):
    """What only a timeline shows."""

    phases: dict[PhaseName, Phase]
    objectives: dict[ObjectiveKind, Tally]
    lost_monsters: list[tuple[ObjectiveKind, Loss]]
    firsts: dict[ObjectiveKind, bool]
    """Whether the first of each kind went to the team."""
    fights: list[Fight]
    stakes: dict[Theme, Tally]
    """The win probability gained and lost."""
    led: bool
    trailed: bool
    """It had a clear lead, or was clearly behind, before the last push."""
    peak: CurvePoint | None
    throw: Setback | None
    """In a game that it led and lost, the passage after its best moment that cost it the lead."""


class TeamGame(Frozen):
    number: int
    match_id: str
    started_at: datetime
    duration_s: int
    patch: str
    queue_id: int
    win: bool
    kills: Tally
    gold_lead_at_15: int | None
    seats: list[MemberSeat]
    course: Course | None

    @property
    def members(self) -> frozenset[str]:
        return frozenset(seat.member for seat in self.seats)


class RoleFigures(Frozen):
    """One member in one role, beside those who faced them in it."""

    player_id: int
    member: str
    role: str | None
    match_ids: list[str]
    wins: int
    own: dict[str, float | None]
    opponents: dict[str, float | None]


class TeamFacts(Frozen):
    team: str
    members: list[str]
    substitutes: list[str]
    single_game: bool
    generated: bool
    games: list[TeamGame]
    """The newest comes first."""
    players: list[RoleFigures]
    priority: Theme | None
    moments: list[Setback]
    stories: dict[str, GameStory]
    """Of the games that have a moment or a thrown lead."""
    line_up: list[Seat] = []
    plays: list[Play] = []
    """Only a single game has these two."""
    notices: list[Message]
    DETAILS: ClassVar[Details] = {"games": True, "stories": True, "plays": True}

    @property
    def wins(self) -> int:
        return sum(game.win for game in self.games)

    @property
    def courses(self) -> list[tuple[TeamGame, Course]]:
        return [(game, game.course) for game in self.games if game.course]

    def stakes(self, theme: Theme) -> dict[str, Tally]:
        return {game.match_id: course.stakes[theme] for game, course in self.courses if course.stakes}

    def game(self, match_id: str) -> TeamGame:
        return next(game for game in self.games if game.match_id == match_id)
