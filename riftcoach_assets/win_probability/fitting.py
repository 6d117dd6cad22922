"""Fitting, recalibrating and scoring the model. Games are split whole, since their minutes share a result."""

from dataclasses import dataclass
from itertools import product

import numpy as np
import polars as pl
from msgspec.structs import replace
from numpy.typing import NDArray

from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.timeline import FRAME_TOLERANCE_MS, MINUTE_MS
from riftcoach_assets.win_probability.model import WinModel, design_of, logistic
from riftcoach_assets.win_probability.states import FEATURES, Floats, Keys, States, minutes_of

BLANK = WinModel(0, dict.fromkeys(FEATURES, (0.0, 0.0)), {})
FOLDS = 5
NEWTON_STEPS = 8
# Cross-validation chooses how hard weights are pulled to the starting model, and early ones to late ones.
RIDGES, SMOOTHINGS = (10, 100, 1000), (3, 30)
# A season's confidence moves halfway to what its games say after about thirty of them.
CONFIDENCE_RIDGE = 200
LEAST_CONFIDENCE = 0.1
CALIBRATION_BINS = 10
DECIMALS = 5
FITTABLE = pl.all_horizontal(
    "counted", ~pl.col("custom"), pl.col("mode") == "rift", pl.col("timeline_status") == "available"
)


@dataclass(frozen=True)
class Minutes:
    """Every whole minute of some games. `game` ascends with the time at which each was played."""

    game: Keys
    season: Keys
    minute: Floats
    design: Floats
    blue_won: Floats

    @property
    def games(self) -> int:
        return len(np.unique(self.game))

    def where(self, rows: NDArray[np.bool_]) -> Minutes:
        return Minutes(*(column[rows] for column in vars(self).values()))

    def split(self, share: float) -> tuple[Minutes, Minutes]:
        """The earlier games, and the later."""
        earlier = self.game < np.unique(self.game)[int(self.games * share)]
        return self.where(earlier), self.where(~earlier)

    def forecast(self, model: WinModel) -> Floats:
        return model.predict(self.design, self.season)


def whole_minutes(players: pl.DataFrame, frames: pl.DataFrame, states: States) -> pl.DataFrame:
    """The frames on a whole minute. A game's last frame is left out, since it shows that the game ended."""
    time = pl.col("timestamp_ms")
    results = (
        players.filter(FITTABLE, team_id=BLUE).select("match_id", "started_at", "win").unique("match_id")
    )
    moments = frames.select("match_id", time).unique()
    moments = moments.filter(
        time >= MINUTE_MS, time % MINUTE_MS <= FRAME_TOLERANCE_MS, time < time.max().over("match_id")
    )
    return states.keyed(moments.join(results, "match_id")).sort("started_at", "match_id", time)


def minutes_in(players: pl.DataFrame, frames: pl.DataFrame, events: pl.DataFrame) -> Minutes:
    states = States(players, frames, events)
    moments = whole_minutes(players, frames, states)
    keys = moments["key"].to_numpy()
    return Minutes(
        game=moments["match_id"].rle_id().cast(pl.Int64).to_numpy(),
        season=moments["season"].to_numpy(),
        minute=np.floor(minutes_of(keys)),
        design=design_of(states, keys),
        blue_won=moments["win"].cast(pl.Float64).to_numpy(),
    )


def regress(design: Floats, won: Floats, prior: Floats, penalty: Floats, *, signed: bool = False) -> Floats:
    """Penalised logistic regression. Unless `signed`, no weight is negative: a gain never lowers the odds."""
    weights = np.zeros_like(prior)
    for _ in range(NEWTON_STEPS):
        forecast = logistic(design @ weights)
        curvature = (design.T * (forecast * (1 - forecast))) @ design
        target = curvature @ weights + design.T @ (won - forecast) + penalty @ prior
        free = np.ones(len(prior), bool)
        while True:
            weights = np.zeros_like(prior)
            weights[free] = np.linalg.solve((curvature + penalty)[np.ix_(free, free)], target[free])
            if signed or weights.min() >= 0:
                break
            free[weights.argmin()] = False
    return weights


def recalibrate(model: WinModel, minutes: Minutes) -> WinModel:
    """Keeps the weights, and fits one number a season. A new season starts from the one before."""
    for season in np.unique(minutes.season):
        played = minutes.where(minutes.season == season)
        log_odds = (played.design @ model.vector)[:, None]
        prior = model.confidence_in(np.array([season]))
        [scale] = regress(log_odds, played.blue_won, prior, np.array([[CONFIDENCE_RIDGE]], float))
        fitted = {int(season): round(max(float(scale), LEAST_CONFIDENCE), DECIMALS)}
        model = replace(model, confidence=model.confidence | fitted)
    return replace(model, games=minutes.games)


def refit(model: WinModel, minutes: Minutes) -> WinModel:
    """Fits every weight, pulled towards those of `model`, and then recalibrates."""
    design = minutes.design * model.confidence_in(minutes.season)[:, None]
    won, fold = minutes.blue_won, minutes.game % FOLDS
    # A penalty is on a feature's typical effect, whatever its unit. One that never occurs stays put.
    sizes = ((design[:, ::2] + design[:, 1::2]) ** 2).mean(axis=0) + 1e-3
    penalties = [
        np.kron(np.diag(sizes), ridge * np.eye(2) + smoothing * np.array([[1, -1], [-1, 1]]))
        for ridge, smoothing in product(RIDGES, SMOOTHINGS)
    ]

    def held_out_error(penalty: Floats) -> float:
        forecast = np.zeros_like(won)
        for out in (fold == number for number in range(FOLDS)):
            forecast[out] = logistic(design[out] @ regress(design[~out], won[~out], model.vector, penalty))
        return brier(forecast, won)

    pairs = regress(design, won, model.vector, min(penalties, key=held_out_error)).round(DECIMALS)
    weights = {
        name: (early, late)
        for name, (early, late) in zip(FEATURES, pairs.reshape(-1, 2).tolist(), strict=True)
    }
    return recalibrate(replace(model, weights=weights), minutes)


def fit(minutes: Minutes) -> WinModel:
    """Fits a model from nothing, twice, so that the second fit knows how the seasons differ."""
    return refit(replace(BLANK, confidence=refit(BLANK, minutes).confidence), minutes)


def brier(forecast: Floats, won: Floats) -> float:
    return float(((forecast - won) ** 2).mean())


def calibration_error(forecast: Floats, won: Floats) -> float:
    """The mean gap between forecast and result, over bins of equal width."""
    bins = np.minimum((forecast * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, forecast - won)).sum() / len(won))


def brier_gain(old: Floats, new: Floats, minutes: Minutes) -> tuple[float, float]:
    """How much lower the new Brier score is, and the standard error of that, with games as the units."""
    gains = (old - minutes.blue_won) ** 2 - (new - minutes.blue_won) ** 2
    by_game = np.bincount(minutes.game, gains - gains.mean())
    return float(gains.mean()), float(np.sqrt((by_game**2).sum()) / len(gains))
