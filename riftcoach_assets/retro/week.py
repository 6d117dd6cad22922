"""A retro's week: the seven days that end at that ISO week's scheduled time, whenever it is run."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import get_args

from resources.errors import RiftCoachError
from resources.messages import Message, say
from resources.settings import Settings, Weekday

WEEK = timedelta(days=7)
CLOCK = "%Y-%m-%d %H:%M"
FIRST_YEAR, LAST_YEAR = 2020, 2045
KEY = re.compile(r"(\d{4})-?W(\d{1,2})", re.IGNORECASE)


def key_of(day: date) -> str:
    return f"{day:%G-W%V}"


def all_keys() -> list[str]:
    first, last = date.fromisocalendar(FIRST_YEAR, 1, 1), date.fromisocalendar(LAST_YEAR, 52, 1)
    return [key_of(first + WEEK * number) for number in range((last - first) // WEEK + 1)]


def weekday_of(settings: Settings) -> int:
    """Returns the retro's day as an ISO weekday, in which Monday is 1."""
    return get_args(Weekday).index(settings.retro_day) + 1


@dataclass(frozen=True)
class Week:
    end: datetime
    """It is in the schedule's time zone, so adding days keeps the hour even when the clocks change."""

    @classmethod
    def parse(cls, text: str, settings: Settings) -> Week:
        found = KEY.fullmatch(text.strip())
        key = f"{found[1]}-W{int(found[2]):02}" if found else ""
        if key not in all_keys():
            raise RiftCoachError(say("retro-bad_week", text=text))
        day = date.fromisocalendar(int(key[:4]), int(key[-2:]), weekday_of(settings))
        return cls(datetime.combine(day, settings.retro_time, settings.retro_timezone))

    @classmethod
    def last_ended(cls, now: datetime, settings: Settings) -> Week:
        week = cls.parse(key_of(now.astimezone(settings.retro_timezone)), settings)
        return week if week.end <= now else week.before

    @property
    def key(self) -> str:
        return key_of(self.end)

    @property
    def start(self) -> datetime:
        return self.end - WEEK

    @property
    def before(self) -> Week:
        return Week(self.start)

    def __contains__(self, moment: datetime | None) -> bool:
        return moment is not None and self.start <= moment < self.end

    def is_past(self, now: datetime) -> bool:
        """A week is past once the week after it has ended too."""
        return now >= self.end + WEEK

    def heading(self, now: datetime) -> Message:
        if now < self.start:
            raise RiftCoachError(say("retro-not_begun", week=self.key))
        span = say(
            "retro-span", start=f"{self.start:{CLOCK}}", end=f"{self.end:{CLOCK}}", zone=self.end.tzinfo
        )
        if now >= self.end:
            return span
        return say("retro-so_far", span=span, now=f"{now.astimezone(self.end.tzinfo):{CLOCK}}")
