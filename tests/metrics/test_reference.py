"""docs/metrics.md is written from the registry. Run this module to rewrite it."""

from pathlib import Path

from resources.markdown import table
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import HABITS, METRICS

PAGE = Path(__file__).parents[2] / "docs" / "metrics.md"
OPENING = """# Metrics

Each is a column of `player_games`, for every participant. `riftcoach sql "DESCRIBE frames"` lists another
table's. Missing is null, never zero. A figure at a minute comes from the frame within five seconds of it,
or else is interpolated between frames under 90 seconds apart. Over several games, a rate is its total over
the total time, KDA is total kills and assists over total deaths, and the rest are means.
"""


def reference():
    def judged(metric):
        return (
            "" if metric.name not in HABITS else "all" if metric.roles == ROLES else ", ".join(metric.roles)
        )

    rows = [
        [f"`{m.name}`", m.label.of("zh"), m.description, m.better or "", judged(m)] for m in METRICS.values()
    ]
    return f"{OPENING}\n{table(['Column', '中文', 'Definition', 'Better', 'Judged in roles'], rows)}\n"


def test_the_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference()


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
