from datetime import UTC, datetime, timedelta
from itertools import pairwise

import dagster as dg
import pytest

from resources.errors import RiftCoachError
from resources.home import Home
from resources.settings import Settings
from riftcoach.definitions import build_definitions
from riftcoach_assets.retro.week import Week, all_keys


def test_the_years_last_week_ends_in_january():
    settings, end = Settings(), datetime(2027, 1, 2, 1, 3, tzinfo=UTC)
    assert Week.parse("2026-w53", settings).end == end
    assert [Week.last_ended(end + timedelta(seconds=s), settings).key for s in (-1, 0, 600_000)] == [
        "2026-W52",
        "2026-W53",
        "2026-W53",
    ]
    with pytest.raises(RiftCoachError, match="no ISO week"):
        Week.parse("2025-W53", settings)


def test_no_moment_is_lost_or_counted_twice_when_clocks_change():
    settings = Settings(retro_timezone="Europe/Berlin", retro_day="Sunday", retro_time="2:30")
    weeks = [Week.parse(key, settings) for key in all_keys()[300:420]]
    assert all(one.end.timestamp() == then.start.timestamp() for one, then in pairwise(weeks))


@pytest.mark.parametrize(
    ("variables", "launched"),
    [
        ({}, ["training_retro"]),
        ({"gitea_repo": "a/b"}, ["weekly_retro", "training_retro"]),
    ],
)
def test_only_the_teams_retro_waits_for_gitea(variables, launched):
    definitions, settings = build_definitions(), Settings(**variables)
    for job in ("weekly_retro", "training_retro"):
        schedule = definitions.resolve_schedule_def(f"{job}_schedule")
        assert (schedule.cron_schedule, schedule.execution_timezone) == ("3 9 * * 6", "Asia/Shanghai")
        at = Week.parse("2026-W53", settings).end
        tick = schedule.evaluate_tick(
            dg.build_schedule_context(None, at, {"home": Home(settings)}, definitions.get_repository_def())
        )
        assert [run.partition_key for run in tick.run_requests] == ["2026-W53"] * (job in launched)
        assert bool(tick.skip_message) != (job in launched)
