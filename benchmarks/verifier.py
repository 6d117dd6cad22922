"""`verify` with no model, on sentences about real reviews. `python -m benchmarks.verifier FOLDER [SET] [-v]`.

FOLDER holds the real matches, and Data Dragon in `ddragon/`. SET is a folder in `benchmarks/claims/`, whose
sentences are model-written and model-labelled. `-v` prints each that is decided wrongly or not at all.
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
from riftcoach_assets.claims.games import Games
from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.lake.importing import import_paths
from riftcoach_assets.lake.reading import find_puuids, games_of
from riftcoach_assets.verifying.verifier import verify

MATCH_SETS = ("history-2025", "mixed-queues-2025", "season-2026", "ladder-2023", "duo-2025", "team-2026")
GAMES = 20
# The player, and the queue of their newest games or one game's id.
REVIEWS = {
    "adc": ("Sample ADC#ANON", 420),
    "mid": ("Sample Mid#ANON", 420),
    "ladder": ("Player 8d7e4e9", 420),
    "newcomer": ("Sample Newcomer#ANON", 400),
    "jungler": ("Sample Jungler#ANON", 420),
    "support": ("Player bf0686f", 420),
    "top": ("Player 1893b2e", 420),
    "bot": ("Player 74ceea2", 420),
    "flex": ("样本玩家#ANON", 440),
    "jungler2": ("Player 4588d44#ANON", 420),
    "support2": ("Player b071e08", 420),
    "top2": ("Player 2132d24", 420),
    "jungler3": ("Player 32c7032", 420),
    "bot2": ("Player 4ff22be", 420),
    "mid2": ("Player 77a78d8", 420),
    "game": ("Sample ADC#ANON", "NA1_9183071292"),
    "game2": ("Player 9a15a15", "KR_9112960423"),
    "game3": ("Sample ADC#ANON", "NA1_9182286008"),
    "game4": ("Player 384fac6", "KR_9113173089"),
    "game5": ("Player 384fac6", "KR_9113165408"),
}
RIGHT_VERDICTS = {"true": "confirmed", "false": "false", "harmless": "other"}


def reviews(folder, settings):
    lake, ddragon = Lake.open(settings), DataDragon.open(settings)
    import_paths(lake, [folder / name for name in MATCH_SETS], allow_generated=False)
    static = folder / "ddragon"
    ddragon.keep({path.relative_to(static).as_posix(): path.read_bytes() for path in static.rglob("*.json")})
    for name, (player, which) in REVIEWS.items():
        puuids, is_one = find_puuids(lake, player), isinstance(which, str)
        ids = [which] if is_one else list(games_of(lake, puuids).filter(queue_id=which)["match_id"][:GAMES])
        games = ReviewedGames(player_name=player, puuids=puuids, match_ids=ids, single_game=is_one)
        analysis = analyse(games, lake, ddragon)
        yield name, {"analysis": analysis, "games": Games.reviewed(lake, ddragon, analysis)}


def verdict_on(text, review, settings):
    """The worst of its sentences' verdicts."""
    found = verify(text, **review, notes=(), forbidden=(), own_report="", models_words=(), settings=settings)
    # A reason is worded only when it is shown, so a missing message would otherwise go unnoticed.
    assert all(problem.reason.of(lang) for problem in found.problems for lang in LANGS)
    verdicts = {sentence.verdict for sentence in found.sentences}
    return next((verdict for verdict in ("false", "unchecked", "confirmed") if verdict in verdicts), "other")


def measure(path, reviewed, settings, verbose):
    verdicts, let_through = defaultdict(list), defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            verdict = verdict_on(row["sentence"], reviewed[row["review"]], settings)
            verdicts[row["label"]].append(verdict)
            let_through[row["label"]].append(doubt_about(row["sentence"], ()) is None)
            if verbose and verdict != RIGHT_VERDICTS[row["label"]]:
                print(verdict, *row.values(), sep="\t")
    true, false = verdicts["true"], verdicts["false"]
    figures = {
        "false sentences passed": [verdict in ("confirmed", "other") for verdict in false],
        "true sentences called false": [verdict == "false" for verdict in true],
        "true and false sentences decided": [verdict in ("confirmed", "false") for verdict in true + false],
        "false sentences let through as a writer's own words": let_through["false"],
        "harmless sentences let through as a writer's own words": let_through["harmless"],
    }
    for name, outcomes in figures.items():
        print(f"{path.stem} {name}: {rate(outcomes)}")


if __name__ == "__main__":
    folder, name, *_ = *(argument for argument in sys.argv[1:] if argument != "-v"), "development"
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.model_construct(home=Path(home), ddragon_url="")
        reviewed = dict(reviews(Path(folder), settings))
        for lang in LANGS:
            path = Path(__file__).with_name("claims") / name / f"{lang}.tsv"
            measure(path, reviewed, settings, "-v" in sys.argv)
