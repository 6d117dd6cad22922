"""An empty lake in the test's home folder, which commands run by the test share."""

import json
import shutil
from pathlib import Path

import pytest

from riftcoach_assets.lake.building import build_matches


@pytest.fixture
def lake(isolated):
    from resources.lake import Lake
    from resources.settings import Settings

    return Lake.open(Settings.load())


@pytest.fixture(scope="session")
def first_lakes():
    """For games that were the first in some test's lake: a copy of that lake, and their match ids."""
    return {}


@pytest.fixture
def store(lake, first_lakes, tmp_path_factory):
    """`store(games)` archives and tabulates (match, timeline or None) pairs, and returns their match ids.

    Unchanged games of `history` or `played` that start a lake are built once a session, and then copied.
    """
    from riftcoach_assets.lake.archive import archive
    from tests.support.history_fixtures import Generated

    def build(games):
        replies = (reply for game in games for reply in game if reply is not None)
        bodies = (reply if isinstance(reply, bytes) else json.dumps(reply).encode() for reply in replies)
        match_ids = archive(lake, bodies, allow_generated=True)
        build_matches(lake, match_ids)
        return match_ids

    def put(games):
        games, folder = tuple(games), Path(lake.uri)
        if "://" in lake.uri or folder.exists() or {type(game) for game in games} != {Generated}:
            return build(games)
        if games in first_lakes:
            folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copytree(first_lakes[games][0], folder)
        else:
            match_ids = build(games)
            first_lakes[games] = shutil.copytree(folder, tmp_path_factory.mktemp("lake") / "lake"), match_ids
        return list(first_lakes[games][1])

    return put
