"""How a figure is printed."""

from enum import StrEnum


class Unit(StrEnum):
    NUMBER = "number"
    SHARE = "share"  # 0 to 1, shown as a percentage
    POINTS = "points"  # a difference of two shares, shown in percentage points
    CLOCK = "clock"  # seconds, shown as mm:ss


def show(value: float, unit: Unit, decimals: int) -> str:
    if unit is Unit.CLOCK:
        minutes, seconds = divmod(int(abs(value)), 60)
        return f"{'-' if value < 0 else ''}{minutes}:{seconds:02}"
    # Float error can put one mean on either side of a half, so it is rounded away first.
    scaled = round(value if unit is Unit.NUMBER else value * 100, 9)
    return f"{scaled:z.{decimals}f}{'%' if unit is Unit.SHARE else ''}"


def clock(milliseconds: int) -> str:
    return show(milliseconds // 1000, Unit.CLOCK, 0)


def percent(share: float) -> str:
    return show(share, Unit.SHARE, 0)


def points(share: float) -> str:
    return show(share, Unit.POINTS, 0)
