"""Fitting, recalibrating and scoring the model. Games are split whole, since their minutes share a result."""

import dataclasses

import numpy as np
import polars as pl
from msgspec.structs import replace
from numpy.typing import NDArray

from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.timeline import FRAME_TOLERANCE_MS, HAS_EVERY_EVENT, MINUTE_MS
from riftcoach_assets.win_probability.model import KNOTS, WinModel, design_of, logistic
from riftcoach_assets.win_probability.states import FEATURES, Floats, Keys, States, minutes_of

BLANK = WinModel(0, dict.fromkeys(FEATURES, (0.0,) * len(KNOTS)), {})
FOLDS = 5
NEWTON_STEPS, TOLERANCE = 8, 1e-3
# Cross-validation chooses how hard weights are pulled to the starting model.
RIDGES = (15, 50, 500)
# How hard the weights at neighbouring knots are pulled together.
SMOOTHING = 15
# TD(λ): the share of a minute's target that is the next minute's target, and not its forecast.
TRACE_DECAY, TARGET_ROUNDS = 0.8, 3
# A season's confidence moves halfway to what its games say after about thirty of them.
CONFIDENCE_RIDGE = 200
LEAST_CONFIDENCE = 0.1
CALIBRATION_BINS = 10
DECIMALS = 5
FITTABLE = pl.all_horizontal(
    "counted",
    ~pl.col("custom"),
    pl.col("mode") == "rift",
    pl.col("timeline_status") == "available",
    HAS_EVERY_EVENT,
)


@dataclasses.dataclass(frozen=True)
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

    def targets(self, forecast: Floats) -> Floats:
        """The result blended with the forecasts that follow each minute: far less noisy than the result."""
        to_go = np.searchsorted(self.game, self.game, "right") - 1 - np.arange(len(self.game))
        targets = self.blue_won.copy()
        for distance in range(1, to_go.max(initial=0) + 1):
            rows = np.flatnonzero(to_go == distance)
            targets[rows] = TRACE_DECAY * targets[rows + 1] + (1 - TRACE_DECAY) * forecast[rows + 1]
        return targets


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


def regress(
    design: Floats,
    won: Floats,
    prior: Floats,
    penalty: Floats,
    *,
    start: Floats | None = None,
    signed: bool = False,
) -> Floats:
    """Penalised logistic regression. Unless `signed`, no weight is negative: a gain never lowers the odds."""
    weights = np.zeros_like(prior) if start is None else start
    for _ in range(NEWTON_STEPS):
        previous, forecast = weights, logistic(design @ weights)
        curvature = (design.T * (forecast * (1 - forecast))) @ design
        target = curvature @ weights + design.T @ (won - forecast) + penalty @ prior
        free = np.ones(len(prior), bool)
        while True:
            weights = np.zeros_like(prior)
            weights[free] = np.linalg.solve((curvature + penalty)[np.ix_(free, free)], target[free])
            if signed or weights.min() >= 0:
                break
            free[weights.argmin()] = False
        if np.abs(weights - previous).max() < TOLERANCE:
            break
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
    scaled = dataclasses.replace(
        minutes, design=minutes.design * model.confidence_in(minutes.season)[:, None]
    )
    # A penalty is on a feature's typical effect, whatever its unit. One that never occurs stays put.
    sizes = (scaled.design.reshape(-1, len(FEATURES), len(KNOTS)).sum(axis=2) ** 2).mean(axis=0) + 1e-3
    knots = np.eye(len(KNOTS))
    steps = np.diff(knots, axis=0)

    def weights_from(seen: Minutes, ridge: int) -> Floats:
        penalty = np.kron(np.diag(sizes), ridge * knots + SMOOTHING * steps.T @ steps)
        weights = regress(seen.design, seen.blue_won, model.vector, penalty)
        for _ in range(TARGET_ROUNDS):
            targets = seen.targets(logistic(seen.design @ weights))
            weights = regress(seen.design, targets, model.vector, penalty, start=weights)
        return weights

    def held_out_error(ridge: int) -> float:
        forecast = np.zeros_like(scaled.blue_won)
        for out in (scaled.game % FOLDS == fold for fold in range(FOLDS)):
            forecast[out] = logistic(scaled.design[out] @ weights_from(scaled.where(~out), ridge))
        return brier(forecast, scaled.blue_won)

    rows = weights_from(scaled, min(RIDGES, key=held_out_error)).round(DECIMALS).reshape(-1, len(KNOTS))
    weights = dict(zip(FEATURES, map(tuple, rows.tolist()), strict=True))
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
