"""`python -m benchmarks.sweep FOLDER` prints each crash and broken invariant, and exits 1 on any.

FOLDER holds sets of `matches/<id>.json` and `timelines/<id>.json`, and may hold Data Dragon in `ddragon`.
"""

import argparse
import gc
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.sweep.cases import cases_in
from benchmarks.sweep.run import store_games, sweep
from benchmarks.sweep.teams import sides_in, team_faults, teams_in
from resources.settings import Settings
from riftcoach.app import RiftCoach


def _settings(home: str) -> Settings:
    return Settings.model_construct(home=Path(home), ddragon_url="", opgg_url="", allow_generated=True)


def sweep_teams(folder: Path) -> bool:
    """Whether it found any fault. A crash ends it."""
    sides, faults = sides_in(folder), 0
    teams = teams_in(sides)
    with tempfile.TemporaryDirectory(prefix="sweep-") as home, RiftCoach(_settings(home)) as coach:
        store_games(folder, sides, coach.settings)
        for team in teams:
            for fault in team_faults(coach, team, sides):
                print(f"{[puuid[:12] for puuid in team]}: {fault}", flush=True)
                faults += 1
    duos = sum(len(team) == 2 for team in teams)
    print(f"{duos} duos and {len(teams) - duos} groups, in both languages. Faults: {faults}.")
    return bool(faults)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sweep", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="Picks each game's player, and any sample.")
    parser.add_argument("--sample", type=int, metavar="N", help="Only this many cases.")
    parser.add_argument("--only", default="", metavar="TEXT", help="Only cases whose description holds this.")
    parser.add_argument("--part", type=int, nargs=2, default=(1, 1), metavar=("I", "N"), help="For N cores.")
    parser.add_argument("--teams", action="store_true", help="Sweep duos and groups, in place of players.")
    # As the CLI does: a review makes many objects, and hardly a cycle.
    gc.set_threshold(100_000, 20, 20)
    options, began = parser.parse_args(), time.monotonic()
    if options.teams:
        sys.exit(sweep_teams(options.folder))
    cases = [case for case in cases_in(options.folder, options.seed) if options.only in str(case)]
    if options.sample:
        cases = Random(options.seed).sample(cases, min(options.sample, len(cases)))
    cases = cases[options.part[0] - 1 :: options.part[1]]
    if not cases:
        parser.error("no case fits")
    found = Counter({"crash": 0})
    with tempfile.TemporaryDirectory(prefix="sweep-") as home:
        for done, faults in enumerate(sweep(options.folder, cases, _settings(home)), start=1):
            found.update(fault.kind for fault in faults)
            for fault in faults:
                print(fault, flush=True)
            if done % 100 == 0:
                print(f"{done} of {len(cases)}", file=sys.stderr)
    windows = [case for case in cases if not case.single_game]
    print(
        f"{len(windows)} windows of {len({case.puuid for case in windows})} players and"
        f" {len(cases) - len(windows)} single games of {len({case.queue_id for case in cases})} queues,"
        f" in both languages, in {time.monotonic() - began:.0f} s."
    )
    print(", ".join(f"{kind}: {count}" for kind, count in found.items()))
    sys.exit(bool(found.total()))


if __name__ == "__main__":
    main()
