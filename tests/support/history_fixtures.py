"""Generated histories, and what the program makes of them."""

from functools import cache
from typing import NamedTuple

import pytest

from riftcoach_assets.lake.building import build_matches

PLAYER = "Demo Player#DEMO"


class Generated(NamedTuple):
    """A game's replies, just as they were generated."""

    match: bytes
    timeline: bytes


@cache
def _game(index, seed, habit, strength, **options):
    from riftcoach.samples import Habit, generate

    habits = [Habit(habit, strength)] if habit else []
    return Generated(*next(generate(seed, 1, habits=habits, first_index=index, **options)).encoded())


def history(games=20, *, seed=1, habit="dying_early", strength=2, first_index=0, **options):
    """As (match, timeline) bytes, oldest first."""
    return [_game(first_index + number, seed, habit, strength, **options) for number in range(games)]


def tables_of(games):
    from riftcoach_assets.lake.tables import build_tables
    from riftcoach_assets.matches.decode import decode_reply

    return build_tables([tuple(reply and decode_reply(reply) for reply in game) for game in games])


def analysis_of(games, home, count=20, focus=None):
    from resources.ddragon import DataDragon
    from resources.lake import Lake
    from resources.settings import Settings
    from riftcoach.samples import puuid_of, static_files
    from riftcoach_assets.analysis.analysis import ReviewedGames, analyse
    from riftcoach_assets.lake.archive import archive
    from riftcoach_assets.lake.reading import games_of

    settings = Settings(home=home, ddragon_url="")
    lake, ddragon, puuids = Lake.open(settings), DataDragon.open(settings), [puuid_of(PLAYER)]
    ddragon.keep(static_files())
    build_matches(
        lake, archive(lake, (reply for game in games for reply in game if reply), allow_generated=True)
    )
    match_ids = games_of(lake, puuids)["match_id"].head(count).to_list()
    reviewed = ReviewedGames(player_name=PLAYER, puuids=puuids, match_ids=match_ids, single_game=count == 1)
    return analyse(reviewed, lake, ddragon, focus)


@pytest.fixture(scope="session")
def early_deaths(tmp_path_factory):
    """A bot laner who has taken to dying early: the review's subject, and its dossier by language."""
    from resources.ddragon import DataDragon
    from resources.lake import Lake
    from resources.settings import Settings
    from riftcoach_assets.coaching.dossier import coaching_index, dossier_of
    from riftcoach_assets.insights.insight import Subject

    settings = Settings(home=tmp_path_factory.mktemp("early_deaths"), ddragon_url="")
    analysis = analysis_of(history(habit=None) + history(first_index=20), settings.home)
    subject = Subject(analysis, Lake.open(settings), DataDragon.open(settings))
    return subject, {lang: dossier_of(subject, coaching_index(settings), lang) for lang in ("en", "zh")}
