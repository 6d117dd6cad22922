"""Generated reviews to verify texts against."""

from dataclasses import dataclass

import pytest

from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.claims.games import Games
from riftcoach_assets.gate.statements import Evidence
from riftcoach_assets.verifying.verifier import verify
from tests.support.history_fixtures import analysis_of, history

NOTE = Evidence(
    id="early-deaths",
    title="Dying early",
    text="A death before 15 minutes costs about 300 gold. Ward before you push.",
)


@dataclass
class Reviewed:
    analysis: Analysis
    games: Games
    settings: Settings

    def verify(self, text, **given):
        defaults = {"notes": [NOTE], "forbidden": (), "own_report": "", "models_words": ()}
        options = defaults | {"settings": self.settings} | given
        return verify(text, analysis=self.analysis, games=self.games, **options)

    def verdicts(self, text, **given):
        return [sentence.verdict for sentence in self.verify(text, **given).sentences]


def reviewed(home, games, count):
    analysis = analysis_of(games, home, count)
    settings = Settings(home=home, ddragon_url="", zhipuai_api_key=None)
    return Reviewed(
        analysis, Games.reviewed(Lake.open(settings), DataDragon.open(settings), analysis), settings
    )


@pytest.fixture(scope="session")
def recent_form(tmp_path_factory):
    """Twenty games of a bot laner who has taken to dying early."""
    return reviewed(tmp_path_factory.mktemp("form"), history(habit=None) + history(first_index=20), 20)


@pytest.fixture(scope="session")
def one_game(tmp_path_factory):
    return reviewed(tmp_path_factory.mktemp("game"), history(first_index=20)[-2:], 1)
