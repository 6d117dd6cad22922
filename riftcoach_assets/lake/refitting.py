"""Refitting on the user's own lake. A new model is adopted only if it wins on games that it has not seen."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.lake.reading import MATCHES, PLAYER_GAMES, read_games
from riftcoach_assets.win_probability.fitting import (
    FITTABLE,
    Minutes,
    brier,
    brier_gain,
    minutes_in,
    recalibrate,
    refit,
)
from riftcoach_assets.win_probability.model import SHIPPED, WinModel

# One number a season can be fitted on few games, and every weight only on many.
GAMES_TO_RECALIBRATE, GAMES_TO_REFIT, MOST_GAMES = 100, 600, 3_000
TRAINING_SHARE = 0.7
PLAYER_COLUMNS = (
    *("match_id", "participant_id", "team_id", "role", "opponent_id", "win"),
    *("season", "started_at", *FITTABLE.meta.root_names()),
)


@dataclass(frozen=True)
class Trial:
    games: int
    winner: WinModel | None = None
    held_out_games: int = 0
    current_brier: float | None = None
    candidate_brier: float | None = None

    @property
    def figures(self) -> dict[str, Any]:
        scores = {"current_brier": self.current_brier, "candidate_brier": self.candidate_brier}
        return {"games": self.games, "adopted": bool(self.winner), **scores}

    @property
    def outcome(self) -> Message:
        if self.current_brier is None:
            return say("refit-too_few", games=self.games, needed=GAMES_TO_RECALIBRATE)
        return say("refit-adopted" if self.winner else "refit-kept", **vars(self))


def newest_minutes(lake: Lake) -> tuple[int, Minutes | None]:
    matches = lake.read(MATCHES, columns=["match_id", "started_at", *FITTABLE.meta.root_names()])
    match_ids: Collection[str] = (
        matches.filter(FITTABLE).sort("started_at").tail(MOST_GAMES)["match_id"] if matches.height else []
    )
    if len(match_ids) < GAMES_TO_RECALIBRATE:
        return len(match_ids), None
    players = read_games(lake, PLAYER_GAMES, match_ids, PLAYER_COLUMNS)
    return len(match_ids), minutes_in(
        players, *(read_games(lake, t, match_ids) for t in ("frames", "events"))
    )


def try_refit(lake: Lake, current: WinModel) -> Trial:
    """Trains on the earlier games and tests on the later. The gain must exceed its standard error."""
    games, minutes = newest_minutes(lake)
    if minutes is None:
        return Trial(games)
    training, held_out = minutes.split(TRAINING_SHARE)
    candidate = (refit if games >= GAMES_TO_REFIT else recalibrate)(SHIPPED, training)
    old, new = held_out.forecast(current), held_out.forecast(candidate)
    gain, error = brier_gain(old, new, held_out)
    scores = (brier(forecast, held_out.blue_won) for forecast in (old, new))
    return Trial(games, candidate if gain > error else None, held_out.games, *scores)
