"""This module finds the figures in a line that `spell` has normalised, and compares them with values."""

import re
from dataclasses import dataclass

from riftcoach_assets.gate.units import Unit

FIGURE = re.compile(
    r"(?:(?<![\da-z%:])(?P<sign>[-+]|minus |plus |负(?<![\d\s胜]负)) ?)?"
    r"(?:(?P<minutes>\d{1,3}):(?P<seconds>[0-5]\d)(?!\d)"
    r"|(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
    r"(?:(?P<percent> ?(?:%|per ?cent\b))|(?P<scale>k\b| ?[千万])|(?P<times>x\b| ?倍| times(?= (?:as|more"
    r"|the|higher)\b))"
    r"|st\b|nd\b|rd\b|th\b)?)",
    re.IGNORECASE | re.ASCII,
)
SCALES = {"k": 1_000, "千": 1_000, "万": 10_000}
ABOUT = re.compile(
    r"(?:\b(?:about|around|roughly|nearly|almost|approximately|approx\.|some|close to|near)|~|约|约为"
    r"|约是|大概|近|差不多)"
    r"[^\d,]{0,4}$",
    re.IGNORECASE,
)
ABOUT_AFTER = re.compile(r"来|[^\d,]{0,3}(?:左右|上下)|-?ish\b| or so\b")
OVER = re.compile(
    r"(?:\b(?:over|more than|above|at least|north of|upwards of)|超过|至少有?|高于) ?约?$", re.IGNORECASE
)
OVER_AFTER = re.compile(r"\+|[多余]|[^\d,]{0,2}(?:以上|出头)")
UNDER = re.compile(
    r"(?:\b(?:under|less than|fewer than|below|shy of)|不到|不足|低于|少于) ?约?$", re.IGNORECASE
)
# A figure with "about", or with "over" or "under", may be off by this share of the true value.
ABOUT_TOLERANCE, BOUND_TOLERANCE = 0.1, 0.25


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    size: float
    step: float
    """This is the place value of the last digit written: 0.1 for 4.5, and 1,000 for 12k."""
    sign: int
    """This is 1 or -1, or 0 when no sign is written."""
    unit: Unit
    is_multiple: bool = False
    hedge: str | None = None

    def fits(self, value: float) -> bool:
        """Says whether the figure is an honest rounding of the value, which must be in the same unit."""
        if self.sign * value < 0:
            return False
        value = abs(value)
        off = abs(value - self.size)
        if self.unit is Unit.CLOCK:
            # A time may be cut or rounded to the second, and a hedged one to the half minute.
            return off < 1 or (self.hedge is not None and self.size % 30 == 0 and off <= 30)
        if off <= self.step / 2 + 1e-9:
            return True
        # Trailing zeros may be rounding: 1,200 for 1,234. A figure such as 1,000 must be close or hedged.
        digits = f"{self.size:.0f}" if self.step >= 1 else ""
        rounding_step = 10.0 ** (len(digits) - len(digits.rstrip("0"))) if self.size and digits else self.step
        if self.hedge == "about":
            fives = 5 if self.size % 5 == 0 and self.size > 10 else 0
            return off <= max(rounding_step, fives) / 2 + 1e-9 and off <= ABOUT_TOLERANCE * value
        if self.hedge:
            right_side = (value > self.size) == (self.hedge == "over")
            return right_side and off < max(self.step, min(rounding_step, BOUND_TOLERANCE * value))
        tolerance = rounding_step / 2 if len(digits.rstrip("0")) > 1 else value / 30
        return rounding_step >= 100 and off <= tolerance


def figures_in(text: str) -> list[Figure]:
    return [_figure(found) for found in FIGURE.finditer(text)]


def _figure(found: re.Match[str]) -> Figure:
    start, end = found.span()
    text, look_from = found.string, max(start - 24, 0)
    sign = 0 if not found["sign"] else 1 if found["sign"].lower() in ("+", "plus ") else -1
    hedges = {
        "over": OVER.search(text, look_from, start) or OVER_AFTER.match(text, end),
        "under": UNDER.search(text, look_from, start),
        "about": ABOUT.search(text, look_from, start) or ABOUT_AFTER.match(text, end),
    }
    hedge = next((name for name, said in hedges.items() if said), None)
    if found["minutes"]:
        seconds = int(found["minutes"]) * 60 + int(found["seconds"])
        return Figure(start, end, seconds, 1, 0, Unit.CLOCK, hedge=hedge)
    digits = found["digits"].replace(",", "")
    scale = SCALES.get((found["scale"] or "").strip().lower(), 1)
    step = scale * 0.1 ** len(digits.partition(".")[2])
    unit = Unit.SHARE if found["percent"] else Unit.NUMBER
    return Figure(start, end, float(digits) * scale, step, sign, unit, bool(found["times"]), hedge)
