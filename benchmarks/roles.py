"""How often an inferred role is Riot's, in real games rewritten as the client's history would give them.

python -m benchmarks.roles FOLDER...
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.client_files import lcu_match, lcu_timeline
from benchmarks.real import match_files, read
from riftcoach_assets.matches.decode import BadReply, decode_reply
from riftcoach_assets.matches.game import MODES_WITH_ROLES, Game
from riftcoach_assets.matches.saved import decode_saved


def outcomes_in(folder: Path) -> Counter[str]:
    """Of every player to whom Riot gives a role, in a counted Rift game that has a timeline."""
    outcomes: Counter[str] = Counter()
    for match, timeline in map(read, match_files(folder)):
        try:
            riots = Game(decode_reply(match), None)
        except BadReply:
            continue
        if timeline and riots.mode in MODES_WITH_ROLES and riots.uncounted_reason is None:
            inferred = _as_saved(json.loads(match), json.loads(timeline)).roles
            for seat, role in riots.roles.items():
                outcomes[
                    "unknown" if seat not in inferred else "right" if inferred[seat] == role else "wrong"
                ] += 1
    return outcomes


def _as_saved(match: dict, timeline: dict) -> Game:
    match, timeline = (
        decode_saved(json.dumps(each).encode()) for each in (lcu_match(match), lcu_timeline(timeline))
    )
    timeline.match_id = match.match_id
    return Game(match, timeline)


def main() -> None:
    measured = {Path(folder).name: outcomes_in(Path(folder)) for folder in sys.argv[1:]}
    for name, outcomes in (measured | {"all": sum(measured.values(), Counter())}).items():
        right, players = outcomes["right"], outcomes.total()
        others = f"{outcomes['wrong']} wrong, {outcomes['unknown']} unknown"
        print(f"{name}: {right / max(players, 1):.2%} right ({right}/{players}); {others}")


if __name__ == "__main__":
    main()
