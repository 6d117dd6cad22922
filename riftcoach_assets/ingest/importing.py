"""Importing files: this thread reads, decodes and builds one batch while another stores the last."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from resources.ddragon import DataDragon
from resources.lake import Lake, one_of
from resources.text import Phrasebook, Text
from riftcoach_assets.ingest import upkeep
from riftcoach_assets.ingest.archive import REPLIES, GeneratedGame, Reply, archived, batches, write_replies
from riftcoach_assets.ingest.mending import mend_timelines, with_flawed_timelines
from riftcoach_assets.ingest.split import replies_in
from riftcoach_assets.ingest.tabulate import (
    GAMES_PER_BUILD,
    BrokenGames,
    Game,
    Tables,
    builds,
    catch_up,
    commit,
    violations,
)
from riftcoach_assets.ingest.unpack import Skipped, Unpacker, files_under
from riftcoach_assets.insights.tables import build_tables
from riftcoach_assets.insights.winning.model import WinModel, model_of
from riftcoach_assets.matches.decode import Match, Timeline
from riftcoach_assets.matches.stored import MATCHES

say = Phrasebook(__file__)

# About 150 MB each, decoded. A reply that finds no room is decoded again, from the archive, at the end.
MAX_WAITING_MATCHES = 10_000
MAX_WAITING_TIMELINES = 300
MAX_SKIPS_IN_A_ROW = 1_000
# Fewer matches than this are as quick to scan as to look up.
WORTH_INDEXING = 200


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
    lake: Lake,
    paths: list[Path],
    *,
    allow_generated: bool,
    progress: Callable[[Text], None] = lambda _: None,
) -> Imported:
    files = files_under(paths)
    intake, model = _Intake(lake, allow_generated), model_of(lake)
    stored_before = set(builds(lake)["match_id"])
    with ThreadPoolExecutor(1) as writer:
        storing: Future[None] = writer.submit(lambda: None)
        for batch in batches(intake.new_replies(files)):
            games = intake.pair(batch)
            tables = build_tables(games, model) if games else None
            # Waiting bounds the memory, and raises the writer's error.
            storing.result()
            storing = writer.submit(_store, lake, batch, tables, model)
            progress(say("progress", matches=len(intake.matches), timelines=len(intake.timelines)))
        storing.result()
    for games in intake.without_timelines():
        _store(lake, [], build_tables(games, model), model, with_timelines=False)
    intake.drop_generated_timelines()
    try:
        catch_up(lake)
    except BrokenGames as error:
        intake.skipped += [Skipped(*pair) for pair in error.reasons.items() if intake.has_seen(pair[0])]

    mended = mend_timelines(lake, intake.second_timelines)
    stored = set(builds(lake)["match_id"])
    if len(stored) - len(stored_before) >= WORTH_INDEXING:
        upkeep.index(lake)
    upkeep.compact_if_scattered(lake)
    return Imported(
        imported=len(intake.matches & (stored - stored_before)),
        already_present=len(intake.matches & stored_before),
        timelines_added=len(intake.timelines & (stored - intake.archived_timelines) | mended),
        timelines_waiting=len(intake.timelines - stored - intake.matches),
        skipped=intake.skipped,
        fruitless=_fruitless(paths, intake.fruitful),
    )


def cache_names(lake: Lake, ddragon: DataDragon) -> bool:
    """An offline review only reads Data Dragon's cache, so each stored patch is put in it now, newest first.

    False when that left some game with no names at all.
    """
    patches = lake.read(MATCHES, columns=["patch", "started_at"]).sort("started_at", descending=True)["patch"]
    return None not in {ddragon.for_patch(patch).version for patch in patches.unique(maintain_order=True)}


def _fruitless(paths: list[Path], fruitful: set[Path]) -> list[Path]:
    folders = {file.parent for file in fruitful}
    held = fruitful.union(folders, *(folder.parents for folder in folders))
    return [path for path in paths if path not in held]


def _store(
    lake: Lake, replies: list[Reply], tables: Tables | None, model: WinModel, *, with_timelines: bool = True
) -> None:
    if replies:
        write_replies(lake, replies)
    # A batch that breaks a schema is left to `catch_up`, which finds the games at fault.
    if tables is not None and not violations(tables):
        commit(lake, tables, set(tables["matches"]["match_id"]) if with_timelines else set(), model)


class _Intake:
    """What the files have held so far, and the decoded replies that wait for their other half."""

    def __init__(self, lake: Lake, allow_generated: bool) -> None:
        before = archived(lake)
        self.archived_matches = set(before.filter("has_match")["match_id"])
        self.archived_timelines = set(before.filter("has_timeline")["match_id"])
        self.matches: set[str] = set()
        self.timelines: set[str] = set()
        self.skipped: list[Skipped] = []
        self.fruitful: set[Path] = set()
        self.second_timelines: list[Reply] = []
        self._flawed = with_flawed_timelines(lake)
        self._frames_seen: dict[str, int] = {}
        self._lake = lake
        self._allow_generated = allow_generated
        self._generated: set[str] = set()
        self._waiting_matches: dict[str, Match] = {}
        self._waiting_timelines: dict[str, Timeline] = {}

    def has_seen(self, match_id: str) -> bool:
        return match_id in self.matches or match_id in self.timelines

    def new_replies(self, files: Sequence[Path | Skipped]) -> Iterator[Reply]:
        for file in files:
            if isinstance(file, Skipped):
                self.skipped.append(file)
                continue
            in_a_row = 0
            for found in Unpacker(replies_in).unpack(file):
                if isinstance(found, Reply):
                    in_a_row = 0
                    if self._admit(found, file):
                        yield found
                    continue
                self.skipped.append(found)
                if (in_a_row := in_a_row + 1) >= MAX_SKIPS_IN_A_ROW:
                    self.skipped.append(Skipped(str(file), say("hopeless", count=MAX_SKIPS_IN_A_ROW)))
                    break

    def _admit(self, reply: Reply, file: Path) -> bool:
        if reply.generated and not self._allow_generated:
            self._generated.add(reply.match_id)
            self.skipped.append(Skipped(reply.name, GeneratedGame(reply.match_id).message))
            return False
        self.fruitful.add(file)
        if isinstance(reply.decoded, Timeline):
            frames = len(reply.decoded.frame_times)
            if reply.match_id in self._flawed or frames > self._frames_seen.setdefault(
                reply.match_id, frames
            ):
                self.second_timelines.append(reply)
        is_match = reply.kind == "match"
        seen = self.matches if is_match else self.timelines
        kept = self.archived_matches if is_match else self.archived_timelines
        is_new = reply.match_id not in seen and reply.match_id not in kept
        seen.add(reply.match_id)
        return is_new

    def pair(self, batch: list[Reply]) -> list[Game]:
        games: list[Game] = []
        for reply in batch:
            match_id = reply.match_id
            if isinstance(reply.decoded, Match):
                if match_id in self._waiting_timelines:
                    games.append((reply.decoded, self._waiting_timelines.pop(match_id)))
                elif len(self._waiting_matches) < MAX_WAITING_MATCHES:
                    self._waiting_matches[match_id] = reply.decoded
            elif match_id in self._waiting_matches:
                games.append((self._waiting_matches.pop(match_id), reply.decoded))
            else:
                self._waiting_timelines[match_id] = reply.decoded
                if len(self._waiting_timelines) > MAX_WAITING_TIMELINES:
                    del self._waiting_timelines[next(iter(self._waiting_timelines))]
        return games

    def without_timelines(self) -> Iterator[list[Game]]:
        alone = self._waiting_matches.keys() - self.timelines - self.archived_timelines
        games: list[Game] = [(self._waiting_matches[match_id], None) for match_id in sorted(alone)]
        for start in range(0, len(games), GAMES_PER_BUILD):
            yield games[start : start + GAMES_PER_BUILD]

    def drop_generated_timelines(self) -> None:
        """Only its match shows that a timeline is generated, and the match can come later."""
        strays = (self._generated & self.timelines) - self.matches - self.archived_matches
        if strays:
            self._lake.delete(REPLIES.name, f"{one_of('match_id', strays)} AND kind = 'timeline'")
            self.timelines -= strays
