"""The demo's own home, with generated games and names in it."""

import os

from resources.database import Database
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach.samples import Habit, Teammate, generate, static_files
from riftcoach_assets.ingest.archive import archive, archived
from riftcoach_assets.ingest.tabulate import catch_up
from riftcoach_assets.tracking.links import track
from riftcoach_assets.tracking.roster_file import Entry

PLAYER = "Demo Player#DEMO"
TEAMMATES = (
    Teammate("Demo Support#DEMO", "UTILITY", ["no_control_wards"]),
    Teammate("Demo Mid#DEMO", "MIDDLE", ["weak_last_hitting"]),
)
SEED = 1
# Twenty to review, and earlier ones for the trend.
GAMES = 40
OWN_SETTINGS = ("RIFTCOACH_", "RIOT_", "ZHIPUAI_", "GITEA_")


def _variables(own: Settings) -> dict[str, str]:
    home = str(own.home / "demo")
    values = {"HOME": home, "WORKING_DIR": home, "LANG": own.lang, "ALLOW_GENERATED": "1", "OFFLINE": "1"}
    return {
        f"RIFTCOACH_{name}": value for name, value in (values | {"DDRAGON_URL": "", "OPGG_URL": ""}).items()
    }


def demo_settings(own: Settings) -> Settings:
    """None of the user's keys, servers or notes."""
    return Settings.from_variables(_variables(own))


def demo_variables(own: Settings) -> dict[str, str]:
    """The same, as the environment of another process."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.upper().startswith(OWN_SETTINGS)
    }
    return inherited | _variables(own)


def prepare_demo(own: Settings) -> Settings:
    settings = demo_settings(own)
    lake = Lake.open(settings)
    DataDragon.open(settings).keep(static_files())
    if archived(lake).height < GAMES:
        games = generate(SEED, GAMES, player=PLAYER, habits=[Habit("dying_early", 1.5)], teammates=TEAMMATES)
        archive(lake, (reply for game in games for reply in game.encoded()), allow_generated=True)
    catch_up(lake)
    return settings


def track_demo_team(settings: Settings, database: Database) -> None:
    team = [Entry(1, name) for name in (PLAYER, *(teammate[0] for teammate in TEAMMATES))]
    track(team, None, None, settings, database, lambda _: None)
