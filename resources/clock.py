"""Days and times as the user's own clock shows them. `TZ` overrides the machine's zone."""

from datetime import datetime

from tzlocal import get_localzone_name


def local_zone() -> str:
    return get_localzone_name() or "UTC"


def zone_label(instant: datetime) -> str:
    """Such as UTC+8 or UTC-3:30. An abbreviation such as CST is more than one zone's."""
    offset = f"{instant.astimezone():%:z}".removesuffix(":00")
    return "UTC" if offset == "+00" else f"UTC{offset[0]}{offset[1:].removeprefix('0')}"
