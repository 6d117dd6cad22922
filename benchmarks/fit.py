"""Refits what ships with the package: the win-probability model and each habit's association with winning.

python -m benchmarks.fit FOLDER
"""

import json
import sys
from pathlib import Path

from benchmarks.real import tables_of
from riftcoach_assets.insights.habits import EFFECTS_FILE, fit_effects
from riftcoach_assets.insights.winning.fitting import fit, minutes_in
from riftcoach_assets.insights.winning.model import SHIPPED_FILE

if __name__ == "__main__":
    tables = tables_of(Path(sys.argv[1]))
    model = fit(minutes_in(tables["player_games"], tables["frames"], tables["events"]))
    SHIPPED_FILE.write_bytes(model.encode())
    EFFECTS_FILE.write_text(json.dumps(fit_effects(tables["player_games"]), indent=2) + "\n")
    print(f"Fitted on {model.games} games: {SHIPPED_FILE}, {EFFECTS_FILE}")
