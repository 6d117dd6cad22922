"""How a player compares with their peers: standings, findings, trends and the one next step.

`findings.assess` computes it. Every figure is in its metric's own unit unless its field says otherwise.
"""

from typing import Literal

from knowledge.glossary import Focus
from resources.frozen import Frozen
from resources.messages import Message

Change = Literal["improved", "worse", "no_clear_change"]


class Cohort(Frozen):
    """Other people's games in one role, queue and season."""

    role: str
    games: int
    """One person's game counts as one, so a match gives up to two."""
    players: int
    widened: bool
    """This is false when every game comes from the player's own matches."""
    description: Message
    """This names the cohort without figures, as in "other bot laners in your own games"."""


class Standing(Frozen):
    """One metric in one role, against that role's cohort."""

    metric: str
    role: str
    value: float
    """`Metric.pooled` over `match_ids`, as in the player summary."""
    games: int
    match_ids: list[str]
    baseline: float
    """This is the cohort's pooled figure, or zero for a lead over the lane opponent."""
    champion_shift: float = 0
    """How far the cohort's figure would move on the player's champions."""
    cohort_games: int
    cohort_sd: float
    """This is the standard deviation between single games."""
    percentile: float
    """0 to 100: the share of the cohort's games that a game of the player's beats, on average.

    Ties count half, so 50 is par. Higher is better for every metric, deaths too.
    """
    low: float | None
    high: float | None
    """This 95% interval around `value` allows for the baseline's error too. Too few games have none."""


class Trend(Frozen):
    """The reviewed games against the player's earlier ones in the same queue, season and role."""

    metric: str
    role: str
    earlier: float
    earlier_games: int
    earlier_match_ids: list[str]
    now: float
    games: int
    low: float
    high: float
    """An interval for `now - earlier`, widened for the number of metrics. A clear change excludes zero."""
    verdict: Change
    with_champions: bool = False
    """The figure moved, and a change of champions explains enough of that to leave it unclear."""


class Finding(Standing):
    kind: Literal["weakness", "strength"]
    direction: Literal["above", "below"]
    effect: float
    """The difference in win rate (0.03 is three points) that goes with this gap. An association, not a cause.

    Negative for a weakness.
    """
    lead: bool
    """A lead is a gap that may be chance. It is worth watching, but it is not established."""
    other_roles: list[Standing]
    """The same metric in the player's other roles."""


class Priority(Finding):
    probability: float
    """That the player's next twenty games fall on the same side of their peers', if nothing changes."""
    points: float
    """The win probability, in percentage points a game, that closing the gap is expected to gain."""
    season_games: int
    """Both come from this many of the season's games."""


class NextStep(Frozen):
    metric: str
    role: str
    current: float
    target: float
    games: int
    """The target is for the pooled figure of this many next games."""


class Assessment(Frozen):
    role: str | None = None
    """The one role that standings, findings, trends and the next step are about."""
    focus: Focus | None = None
    several_seasons: bool = False
    """The reviewed games span seasons, and only those of one are judged."""
    cohorts: list[Cohort] = []
    """Each role played has a cohort, and that of `role` comes first."""
    standings: list[Standing] = []
    findings: list[Finding] = []
    """These gaps are unlikely to be chance. Priorities come first, then other weaknesses, then strengths."""
    lead: Finding | None = None
    """The first priority, when `findings` has no weakness."""
    priorities: list[Priority] = []
    trends: list[Trend] = []
    next_step: NextStep | None = None
    why_none: Message | None = None
    """Why `findings` is empty, as a sentence with no figures."""
    notices: list[Message] = []
    """Which games were not judged, and why."""

    @property
    def weaknesses(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind == "weakness"]

    @property
    def strengths(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind == "strength"]

    @property
    def to_improve(self) -> list[Finding]:
        """The priorities, and then the other weaknesses. A review of format 1 may have only a lead."""
        by_metric: dict[str, Finding] = {}
        for gap in filter(None, (*self.priorities, *self.weaknesses, self.lead)):
            by_metric.setdefault(gap.metric, gap)
        return list(by_metric.values())

    @property
    def to_work_on(self) -> Finding | None:
        """The habit that `next_step` is about."""
        return next(iter(self.to_improve), None)
