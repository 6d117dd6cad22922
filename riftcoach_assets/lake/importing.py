"""Importing files: this thread reads and decodes, a second compresses, and a third builds and stores."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import polars as pl

from resources.ddragon import DataDragon
from resources.home import Progress
from resources.lake import Lake, one_of
from resources.messages import say
from riftcoach_assets.lake.archive import (
    RANKS,
    REPLIES,
    GeneratedGame,
    Reply,
    archived,
    archived_keys,
    compressed,
    write_replies,
)
from riftcoach_assets.lake.building import (
    build_matches,
    builds,
    mend_timelines,
    store_games,
    with_flawed_timelines,
)
from riftcoach_assets.lake.compaction import tidy_after_writing
from riftcoach_assets.lake.pairing import paired_timelines, waiting
from riftcoach_assets.lake.reading import MATCHES
from riftcoach_assets.lake.splitting import replies_in
from riftcoach_assets.lake.tables import DecodedGame
from riftcoach_assets.lake.unpacking import Skipped, Unpacker, files_under
from riftcoach_assets.matches.replies import Match, Timeline
from riftcoach_assets.win_probability.model import model_of

# A decoded reply waits for its other half until this many have come after it. Halves that are further apart
# meet in the archive, where one is decoded a second time.
MAX_WAITING = 2_000
# Replies are compressed a group at a time, so that few are held at their full size, and stored by the batch.
GROUP_BYTES, GROUP_REPLIES, GROUPS_A_BATCH = 16_000_000, 200, 13
MAX_SKIPS_IN_A_ROW = 1_000


@dataclass(frozen=True)
class Imported:
    """Counts are of distinct matches, however often each was in the files."""

    imported: int
    already_present: int
    timelines_added: int
    timelines_waiting: int
    skipped: list[Skipped]
    fruitless: list[Path]
    """The paths given that held no reply at all."""


def import_paths(
    lake: Lake, paths: list[Path], *, allow_generated: bool, progress: Progress = lambda _: None
) -> Imported:
    files, intake, model = files_under(paths), _Intake(lake, allow_generated), model_of(lake)
    stored_before, timelines_before = set(builds(lake)["match_id"]), _timeline_ranks(lake)

    def store(batch: list[tuple[Future[pl.DataFrame], list[DecodedGame]]]) -> None:
        write_replies(lake, pl.concat(rows.result() for rows, _ in batch))
        if games := [game for _, paired in batch for game in paired]:
            # A broken game is met again below, and reported there.
            store_games(lake, games, model)

    with ThreadPoolExecutor(1) as compressor, ThreadPoolExecutor(1) as writer:
        groups = (
            (compressor.submit(compressed, group), intake.pair(group)) for group in intake.groups(files)
        )
        storing: Future[None] = writer.submit(lambda: None)
        while batch := list(islice(groups, GROUPS_A_BATCH)):
            # Waiting bounds the memory, and raises the writer's error.
            storing.result()
            storing = writer.submit(store, batch)
            progress(say("import-progress", matches=len(intake.matches), timelines=len(intake.timelines)))
        storing.result()

    intake.drop_generated_timelines()
    intake.pair_waiting_timelines()
    matches = intake.matches
    tidy_after_writing(lake, len(matches - stored_before))
    broken = build_matches(lake).broken
    mended = mend_timelines(lake, intake.second_timelines)
    stored = set(builds(lake)["match_id"])
    seen = matches | intake.timelines
    better = {id for id, rank in _timeline_ranks(lake).items() if rank > timelines_before.get(id, 0)}
    return Imported(
        imported=len(matches & (stored - stored_before)),
        already_present=len(matches & stored_before),
        timelines_added=len(intake.timelines & stored & better | mended),
        timelines_waiting=len(intake.timelines - stored - matches),
        skipped=intake.skipped + [Skipped(*pair) for pair in broken.items() if pair[0] in seen],
        fruitless=_fruitless(paths, intake.fruitful),
    )


def cache_names(lake: Lake, ddragon: DataDragon) -> bool:
    """An offline review only reads Data Dragon's cache, so each stored patch is put in it now, newest first.

    False when that left some game with no names at all.
    """
    patches = lake.read(MATCHES, columns=["patch", "started_at"]).sort("started_at", descending=True)["patch"]
    return None not in {ddragon.for_patch(patch).version for patch in patches.unique(maintain_order=True)}


def _timeline_ranks(lake: Lake) -> dict[str, int]:
    return dict(archived(lake).select("match_id", "timeline_rank").iter_rows())


def _fruitless(paths: list[Path], fruitful: set[Path]) -> list[Path]:
    folders = {file.parent for file in fruitful}
    held = fruitful.union(folders, *(folder.parents for folder in folders))
    return [path for path in paths if path not in held]


class _Intake:
    """What the files have held so far, and the decoded replies that wait for their other half."""

    def __init__(self, lake: Lake, allow_generated: bool) -> None:
        self.matches: set[str] = set()
        self.timelines: set[str] = set()
        self.skipped: list[Skipped] = []
        self.fruitful: set[Path] = set()
        self.second_timelines: list[Reply] = []
        self._flawed = with_flawed_timelines(lake)
        self._kept = archived_keys(lake)
        self._frames_seen: dict[tuple[str, str], int] = {}
        self._lake, self._allow_generated = lake, allow_generated
        self._generated: set[str] = set()
        self._waiting: dict[str, Match | Timeline] = {}

    def groups(self, files: Sequence[Path | Skipped]) -> Iterator[list[Reply]]:
        group, size = [], 0
        for reply in self._new_replies(files):
            group.append(reply)
            if (size := size + len(reply.body)) >= GROUP_BYTES or len(group) >= GROUP_REPLIES:
                yield group
                group, size = [], 0
        if group:
            yield group

    def _new_replies(self, files: Sequence[Path | Skipped]) -> Iterator[Reply]:
        for file in files:
            in_a_row = 0
            for found in [file] if isinstance(file, Skipped) else Unpacker(replies_in).unpack(file):
                if isinstance(found, Skipped):
                    self.skipped.append(found)
                    if (in_a_row := in_a_row + 1) >= MAX_SKIPS_IN_A_ROW:
                        self.skipped.append(Skipped(str(file), say("import-hopeless", count=in_a_row)))
                        break
                elif found.generated and not self._allow_generated:
                    self._generated.add(found.match_id)
                    self.skipped.append(Skipped(found.name, GeneratedGame(found.match_id).message))
                elif isinstance(file, Path):
                    in_a_row = 0
                    self.fruitful.add(file)
                    if self._is_new(reply := waiting(found) if found.is_unpaired else found):
                        yield reply

    def _is_new(self, reply: Reply) -> bool:
        match_id, key = reply.match_id, reply.key
        if isinstance(reply.decoded, Timeline):
            self.timelines.add(match_id)
            frames = len(reply.decoded.frame_times)
            if match_id in self._flawed or frames > self._frames_seen.setdefault(key, frames):
                self.second_timelines.append(reply)
        else:
            self.matches.add(match_id)
        is_new = key not in self._kept
        self._kept.add(key)
        return is_new

    def pair(self, replies: list[Reply]) -> list[DecodedGame]:
        games: list[DecodedGame] = []
        for reply in replies:
            match self._waiting.pop(reply.match_id, None), reply.decoded:
                case (Match() as game, Timeline() as timeline) | (Timeline() as timeline, Match() as game):
                    games.append((game, timeline))
                case _:
                    self._waiting[reply.match_id] = reply.decoded
                    if len(self._waiting) > MAX_WAITING:
                        del self._waiting[next(iter(self._waiting))]
        return games

    def drop_generated_timelines(self) -> None:
        """Only its match shows that a timeline is generated, and the match can come later."""
        suspects = self._generated & self.timelines
        if strays := {id for id in suspects if not any((id, kind) in self._kept for kind in RANKS["match"])}:
            self._lake.delete(REPLIES.name, one_of("match_id", strays))
            self.timelines -= strays

    def pair_waiting_timelines(self) -> None:
        """Each is written under its match before it is deleted, so a kill loses none."""
        for paired in paired_timelines(self._lake):
            if new := list(filter(self._is_new, paired.values())):
                write_replies(self._lake, compressed(new))
            timelines = one_of("kind", RANKS["timeline"])
            self._lake.delete(REPLIES.name, f"{one_of('match_id', paired)} AND {timelines}")
            self.timelines -= paired.keys()
