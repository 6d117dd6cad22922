"""An empty lake in the test's home folder, which commands run by the test share."""

import json

import pytest

from riftcoach_assets.lake.building import build_matches


@pytest.fixture
def lake(isolated):
    from resources.lake import Lake
    from resources.settings import Settings

    return Lake.open(Settings.load())


@pytest.fixture
def store(lake):
    """`store(games)` archives and tabulates (match, timeline or None) pairs, and returns their match ids."""
    from riftcoach_assets.lake.archive import archive

    pass

    def put(games):
        replies = (reply for game in games for reply in game if reply is not None)
        bodies = (reply if isinstance(reply, bytes) else json.dumps(reply).encode() for reply in replies)
        match_ids = archive(lake, bodies, allow_generated=True)
        build_matches(lake, match_ids)
        return match_ids

    return put
