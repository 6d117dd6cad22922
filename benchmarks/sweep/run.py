"""Running cases, and collecting what goes wrong."""

import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.sweep.cases import Case
from benchmarks.sweep.invariants import INVARIANTS
from benchmarks.sweep.plain_count import plain_games
from benchmarks.sweep.reviewing import Reviewer
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.home import Home
from resources.lake import Lake
from resources.settings import Settings
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.lake.importing import import_paths


@dataclass(frozen=True)
class Fault:
    kind: str
    """`crash`, or the name of an invariant."""
    case: Case
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.case}: {self.detail}"


def store_games(folder: Path, files: Iterable[Path], settings: Settings) -> DataDragon:
    """Imports the sets that these matches are in. Names come from a `ddragon` folder in `folder`, if any."""
    sets = sorted({file.parents[1] for file in files})
    import_paths(Lake.open(settings), sets, allow_generated=settings.allow_generated)
    ddragon, names = DataDragon.open(settings, offline=True), folder / "ddragon"
    ddragon.keep({path.relative_to(names).as_posix(): path.read_bytes() for path in names.rglob("*.json")})
    return ddragon


def sweep(folder: Path, cases: Sequence[Case], settings: Settings) -> Iterator[list[Fault]]:
    """Each case's faults."""
    ddragon = store_games(folder, {file for case in cases for file in case.files}, settings)
    with Home(settings) as home:
        reviewer = Reviewer(home, coaching_index(settings), ddragon)
        for case in cases:
            yield list(_faults_of(case, reviewer))


def _faults_of(case: Case, reviewer: Reviewer) -> Iterator[Fault]:
    try:
        for outcome in reviewer.review(case):
            lang = outcome.dossier.lang
            for invariant in INVARIANTS:
                yield from (
                    Fault(invariant.__name__, case, f"{lang}: {found}") for found in invariant(outcome)
                )
    except Exception as error:
        # To refuse games of which none counts, such as one remake, is right.
        if not isinstance(error, RiftCoachError) or any(game.counts for game in plain_games(case)):
            yield Fault("crash", case, "".join(traceback.format_exception(error, limit=-3)))
