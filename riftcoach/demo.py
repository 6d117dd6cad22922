"""The demo's own home, with generated games and names in it."""

import os
from collections.abc import Iterator
from typing import Any

from resources.ddragon import DataDragon
from resources.home import Home
from resources.settings import Settings
from riftcoach.app import RiftCoach
from riftcoach.samples import Habit, SampleGame, Teammate, generate, in_evenings, static_files
from riftcoach_assets.lake.archive import archive, archived
from riftcoach_assets.lake.building import build_matches
from riftcoach_assets.tracking.roster_file import RosterRow

PLAYER = "Demo Player#DEMO"
PLAYER_HABITS = (Habit("dying_early", 0.8), Habit("warding_well", 1.2))
TEAMMATES = (
    Teammate("Demo Support#DEMO", "UTILITY", [Habit("no_control_wards", 1)]),
    Teammate("Demo Mid#DEMO", "MIDDLE", [Habit("weak_last_hitting", 1)]),
)
TEAM = [PLAYER, *(teammate[0] for teammate in TEAMMATES)]
SEED = 1289
# Three people cannot queue together for Solo/Duo.
FLEX_QUEUE = 440
# Games on each day: a week of twenty for the trend, then a week of twenty to review.
EVENINGS = (3, 4, 5, 3, 0, 2, 3, 3, 4, 5, 2, 0, 3, 3)
GAMES = sum(EVENINGS)
OWN_SETTINGS = ("RIFTCOACH_", "RIOT_", "ZHIPUAI_", "GITEA_")


def _demo_values(own: Settings) -> dict[str, Any]:
    offline = {"offline": True, "ddragon_url": "", "opgg_url": ""}
    return {"home": own.demo_home, "lang": own.lang, "allow_generated": True, **offline}


def demo_games() -> Iterator[SampleGame]:
    games = generate(
        SEED, GAMES, player=PLAYER, habits=PLAYER_HABITS, teammates=TEAMMATES, queue_id=FLEX_QUEUE
    )
    return in_evenings(games, EVENINGS)


def store_demo_games(home: Home) -> None:
    DataDragon.open(home.settings).keep(static_files())
    if archived(home.lake).height < GAMES:
        archive(home.lake, (reply for game in demo_games() for reply in game.encoded()), allow_generated=True)
    build_matches(home.lake)


def track_the_team(demo: RiftCoach) -> None:
    rows = [RosterRow(1, player) for player in TEAM]
    demo.players.add(rows)
    demo.teams.add("Demo Team", rows)


def demo_settings(own: Settings) -> Settings:
    """Settings with none of the user's keys, servers or notes."""
    return Settings.model_construct(**_demo_values(own), web_password=own.web_password, web_url=own.web_url)


def demo_variables(own: Settings) -> dict[str, str]:
    """The same, as the environment of another process."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.upper().startswith(OWN_SETTINGS)
    }
    values = _demo_values(own) | {"working_dir": own.demo_home}
    return inherited | {f"RIFTCOACH_{name.upper()}": str(value) for name, value in values.items()}
