"""What a metric's declaration holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Literal

import dataframely as dy
import polars as pl

from knowledge.glossary import Focus
from resources.messages import Message, has_message, say
from riftcoach_assets.gate.units import Unit, show
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.formulas import Formula

MomentKind = Literal[
    "deaths",
    "early_deaths",
    "picked_off",
    "dying_again",
    "early_farm",
    "lane_farm",
    "late_farm",
    "lane_xp",
    "trading",
    "full_purse",
    "no_ward",
    "no_control_ward",
    "no_setup",
    "objectives",
]
Currency = Literal["death", "early_death", "pick", "lane_gold", "late_gold", "lane_xp", "lane_damage", "ward"]


@dataclass(frozen=True, eq=False)
class Price:
    """What one unit of a metric directly changes in a game."""

    family: Literal["deaths", "farm", "lane", "shopping", "vision"]
    """Habits of one family count the same thing twice."""
    currency: Currency
    amount: pl.Expr = field(default_factory=lambda: pl.lit(1))


@dataclass(frozen=True)
class Habit:
    """How a player is judged on a metric."""

    focuses: Sequence[Focus]
    moments: MomentKind | None = None
    """Which moments of a game are instances of it."""
    price: Price | None = None
    """Only a habit with a price can be a priority."""
    downstream: bool = False
    """It follows from other habits, or from how the game went, and so ranks after them."""
    set_by_season: bool = False
    """A season's rules move it for everyone: in 2026 minions came sooner, and more turrets had plates."""


@dataclass(frozen=True, eq=False)
class Metric:
    name: str
    description: str
    formula: Formula
    better: Literal["higher", "lower"] | None = "higher"
    roles: tuple[str, ...] = ROLES
    """The roles in which it is fair to judge a player by it."""
    decimals: int = 1
    every_mode: bool = False
    """It means something off Summoner's Rift too."""
    habit: Habit | None = None

    @property
    def label(self) -> Message:
        key = f"metric-{self.name}"
        return say(key) if has_message(key) else Message.verbatim(self.name.replace("_", " "))

    @property
    def synonyms(self) -> list[str]:
        """What players type when they search for it, in every language."""
        key = f"metric-{self.name}-synonyms"
        listed = (say(key) if has_message(key) else self.label).translations().values()
        return [word for words in listed for word in words.split(", ")]

    @property
    def expression(self) -> pl.Expr:
        """One game's value."""
        return self.formula.expression.cast(self.formula.dtype).alias(self.name)

    @property
    def pooled(self) -> pl.Expr:
        """The value over the rows of several games."""
        pooled = self.formula.pooled
        return (pl.col(self.name).mean() if pooled is None else pooled).alias(self.name)

    @property
    def column(self) -> dy.Column:
        kind = dy.Int32 if self.formula.dtype.is_integer() else dy.Float64
        low, high = None if self.is_lead else 0, 1 if self.unit is Unit.SHARE else None
        return kind(description=self.description, nullable=True, min=low, max=high)

    @property
    def unit(self) -> Unit:
        return self.formula.unit

    @property
    def is_lead(self) -> bool:
        """Whether it is a difference from the lane opponent, for which par is zero."""
        return self.formula.signed

    @property
    def sign(self) -> int:
        """Multiplying by this makes higher better."""
        return -1 if self.better == "lower" else 1

    def bounded(self, value: float) -> float:
        """The nearest value that a game can have."""
        return value if self.is_lead else min(max(value, 0), 1 if self.unit is Unit.SHARE else inf)

    def rounded(self, value: float) -> float:
        return round(value, self.decimals + 2 * (self.unit is Unit.SHARE))

    def shown(self, value: float, *, one_game: bool = False) -> str:
        """One game's count has no decimals."""
        is_a_count = one_game and self.formula.dtype.is_integer() and value == int(value)
        return show(value, self.unit, 0 if is_a_count else self.decimals)

    def signed(self, value: float, *, one_game: bool = False) -> str:
        """In a sentence, a bare "gold difference of 243" may be read as a deficit."""
        return "+" * (self.is_lead and self.rounded(value) > 0) + self.shown(value, one_game=one_game)
