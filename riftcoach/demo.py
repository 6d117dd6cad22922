"""The demo's own home, with generated games and names in it."""

import os
from typing import Any

from resources.ddragon import DataDragon
from resources.home import Home
from resources.settings import Settings
from riftcoach.samples import Habit, Teammate, generate, static_files
from riftcoach_assets.lake.archive import archive, archived
from riftcoach_assets.lake.building import build_matches

PLAYER = "Demo Player#DEMO"
TEAMMATES = (
    Teammate("Demo Support#DEMO", "UTILITY", ["no_control_wards"]),
    Teammate("Demo Mid#DEMO", "MIDDLE", ["weak_last_hitting"]),
)
TEAM = [PLAYER, *(teammate[0] for teammate in TEAMMATES)]
SEED = 1
# Twenty to review, and earlier ones for the trend.
GAMES = 40
OWN_SETTINGS = ("RIFTCOACH_", "RIOT_", "ZHIPUAI_", "GITEA_")


def _demo_values(own: Settings) -> dict[str, Any]:
    offline = {"offline": True, "ddragon_url": "", "opgg_url": ""}
    return {"home": own.demo_home, "lang": own.lang, "allow_generated": True, **offline}


def store_demo_games(home: Home) -> None:
    DataDragon.open(home.settings).keep(static_files())
    if archived(home.lake).height < GAMES:
        games = generate(SEED, GAMES, player=PLAYER, habits=[Habit("dying_early", 1.5)], teammates=TEAMMATES)
        archive(home.lake, (reply for game in games for reply in game.encoded()), allow_generated=True)
    build_matches(home.lake)


def demo_settings(own: Settings) -> Settings:
    """Settings with none of the user's keys, servers or notes."""
    return Settings.model_construct(**_demo_values(own))


def demo_variables(own: Settings) -> dict[str, str]:
    """The same, as the environment of another process."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.upper().startswith(OWN_SETTINGS)
    }
    values = _demo_values(own) | {"working_dir": own.demo_home}
    return inherited | {f"RIFTCOACH_{name.upper()}": str(value) for name, value in values.items()}
