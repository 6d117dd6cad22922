"""The demo's own home, with generated games and names in it."""

from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach.samples import generate, static_files
from riftcoach_assets.ingest.archive import archive, archived
from riftcoach_assets.ingest.tabulate import catch_up

PLAYER = "Demo Player#DEMO"
SEED = 1
# Twenty to review, and earlier ones for the trend.
GAMES = 40


def demo_settings(settings: Settings) -> Settings:
    """None of the user's keys, servers or notes."""
    return Settings(home=settings.home / "demo", lang=settings.lang, allow_generated=True, ddragon_url="")


def prepare_demo(own: Settings) -> Settings:
    settings = demo_settings(own)
    lake = Lake.open(settings)
    DataDragon.open(settings).keep(static_files())
    if archived(lake).height < GAMES:
        games = generate(SEED, GAMES, player=PLAYER, habits=["dying_early"])
        archive(lake, (reply for game in games for reply in game.encoded()), allow_generated=True)
    catch_up(lake)
    return settings
