"""Real processes that race, and that are killed."""

import subprocess
import sys

from riftcoach_assets.lake.archive import REPLIES
from riftcoach_assets.lake.importing import import_paths
from tests.support.lake_games import assert_holds_exactly, game, rows_on_disk, visible

WRITER = """
import sys
from pathlib import Path
from resources.lake import Lake
from riftcoach_assets.lake import importing, compaction

lake = Lake(sys.argv[1])
print("ready", flush=True)
input()
for path in sys.argv[2:]:
    importing.import_paths(lake, [Path(path)], allow_generated=True)
    print("stored", flush=True)
    compaction.compact(lake)
"""


def test_rivals_and_a_killed_writer_store_each_match_once(lake, tmp_path):
    games = [game(1), game(2)]
    paths = [tmp_path / str(number) for number in range(4)]
    for path, reply in zip(paths, (reply for pair in games for reply in pair), strict=True):
        path.write_bytes(reply)
    orders = [paths, paths, paths[::-1], paths[1:] + paths[:1]]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, lake.uri, *order], **pipes) for order in orders
    ]
    try:
        assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 4
        for writer in writers:
            print(file=writer.stdin, flush=True)
        writers[0].stdout.readline()
        writers[0].kill()
        assert [writer.wait(300) for writer in writers[1:]] == [0, 0, 0]
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    assert rows_on_disk(lake, REPLIES.name) == 4
    assert visible(lake)["matches"].height == 2
    assert_holds_exactly(lake, games)
    assert import_paths(lake, paths, allow_generated=True).already_present == 2
