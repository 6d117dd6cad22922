"""The verifier on frozen sentences about real reviews. `python -m benchmarks.verifier FOLDER [SET] [-v]`.

FOLDER holds the real matches, and Data Dragon in `ddragon/`. SET is a folder in `benchmarks/claims/`.
"""

import csv
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.real import rate
from resources.ddragon import DataDragon
from resources.lake import Lake
from resources.messages import LANGS
from resources.settings import Settings
from riftcoach_assets.analysis.analysis import ReviewedGames, analyse
from riftcoach_assets.coaching.evidence import coaching_index, dossier_of
from riftcoach_assets.lake.importing import import_paths
from riftcoach_assets.lake.reading import find_puuids, games_of
from riftcoach_assets.verifying.verifier import Verifier

# The player, the queue and how many of their newest games.
REVIEWS = {
    "adc": ("Sample ADC#ANON", 420, 20),
    "flex": ("样本玩家#ANON", 440, 20),
    "newcomer": ("Sample Newcomer#ANON", 400, 20),
    "ladder": ("Player 8d7e4e9", 420, 20),
    "game": ("Sample ADC#ANON", 420, 1),
}


def analyses(folder, settings):
    lake, ddragon = Lake.open(settings), DataDragon.open(settings)
    import_paths(lake, [path.parent for path in folder.glob("*/matches")], allow_generated=False)
    static = folder / "ddragon"
    ddragon.keep({path.relative_to(static).as_posix(): path.read_bytes() for path in static.rglob("*.json")})
    for name, (player, queue, count) in REVIEWS.items():
        puuids = find_puuids(lake, player)
        match_ids = games_of(lake, puuids).filter(queue_id=queue)["match_id"].head(count).to_list()
        games = ReviewedGames(player_name=player, puuids=puuids, match_ids=match_ids, single_game=count == 1)
        yield name, analyse(games, lake, ddragon)


def measure(dossiers, sentences, verbose):
    for lang in LANGS:
        verifiers = {name: Verifier(dossier) for (name, its), dossier in dossiers.items() if its == lang}
        blocked = defaultdict(list)
        with (sentences / f"{lang}.tsv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                problems = verifiers[row["review"]].problems(row["sentence"])
                blocked[row["kind"]].append(bool(problems))
                if verbose and bool(problems) == (row["kind"] == "true"):
                    print(*row.values(), [(problem.kind, problem.quote) for problem in problems])
        print(lang, "true sentences blocked:", rate(blocked.pop("true")))
        print(lang, "all errors caught:", rate([caught for kind in blocked.values() for caught in kind]))
        for kind, caught in blocked.items():
            print(f"  {kind}: {sum(caught)}/{len(caught)}")


if __name__ == "__main__":
    folder, name, *_ = *(argument for argument in sys.argv[1:] if argument != "-v"), "frozen"
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.model_construct(home=Path(home), ddragon_url="")
        index = coaching_index(settings)
        dossiers = {
            (review, lang): dossier_of(analysis, index, lang)
            for review, analysis in analyses(Path(folder), settings)
            for lang in LANGS
        }
    measure(dossiers, Path(__file__).with_name("claims") / name, "-v" in sys.argv)
