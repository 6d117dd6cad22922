"""The model: a logistic regression without intercept, whose weights change with the game's clock."""

import time
import zlib
from pathlib import Path

import msgspec
import numpy as np
import polars as pl
from msgspec.structs import replace

from resources.lake import Lake, Layout
from riftcoach_assets.win_probability.states import FEATURES, Floats, Keys, States, minutes_of

SHIPPED_FILE = Path(__file__).with_name("coefficients.json")
ADOPTED = Layout("win_models")
# A weight moves in a straight line from each of these minutes to the next, and is level outside them.
KNOTS = (5, 20, 30, 40)
# The knots of a stored model, by their number. `KNOTS` must include them, or its forecasts would change.
STORED_KNOTS = {2: (5, 30), len(KNOTS): KNOTS}


class WinModel(msgspec.Struct, frozen=True):
    games: int
    weights: dict[str, tuple[float, ...]]
    """Log-odds for one unit of each feature, at each of `KNOTS`."""
    confidence: dict[int, float]
    """What the log-odds are multiplied by, by season: leads are not equally safe in all games."""

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"

    @property
    def checksum(self) -> int:
        return zlib.crc32(msgspec.json.encode(self))

    @property
    def vector(self) -> Floats:
        return np.array([self.weights[name] for name in FEATURES]).ravel()

    def confidence_in(self, seasons: Keys) -> Floats:
        """A season without a figure takes its neighbours'."""
        known = sorted(self.confidence.items()) or [(0, 1.0)]
        return np.asarray(np.interp(seasons, [season for season, _ in known], [scale for _, scale in known]))

    def predict(self, design: Floats, seasons: Keys) -> Floats:
        return logistic((design * self.vector).sum(axis=1) * self.confidence_in(seasons))

    def blue_wins(self, states: States, moments: pl.DataFrame, offset_ms: int = 0) -> Floats:
        """`moments` come from `states.keyed`. An offset of -1 gives the instant before an event."""
        keys = moments["key"].to_numpy() + np.maximum(offset_ms, -moments["timestamp_ms"].to_numpy())
        minutes = minutes_of(keys)
        weights = np.column_stack([np.interp(minutes, KNOTS, self.weights[name]) for name in FEATURES])
        log_odds = (states.at(keys) * weights).sum(axis=1)
        return logistic(log_odds * self.confidence_in(moments["season"].to_numpy()))


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def design_of(states: States, keys: Keys) -> Floats:
    """The design matrix, which shares each feature out between its weights at the knots."""
    shares = np.column_stack([np.interp(minutes_of(keys), KNOTS, knot) for knot in np.eye(len(KNOTS))])
    parts = states.at(keys)[:, :, None] * shares[:, None, :]
    return parts.reshape(len(keys), len(FEATURES) * len(KNOTS))


SHIPPED = msgspec.json.decode(SHIPPED_FILE.read_bytes(), type=WinModel)


def model_of(lake: Lake) -> WinModel:
    """The one adopted last, unless it has features or knots that this release does not know."""
    adopted = lake.read(ADOPTED.name, columns=["adopted_ns", "model"])
    if adopted.is_empty():
        return SHIPPED
    model = msgspec.json.decode(adopted.sort("adopted_ns")["model"][-1], type=WinModel)
    known = all(name in FEATURES and len(weights) in STORED_KNOTS for name, weights in model.weights.items())
    return _migrated(model) if known else SHIPPED


def _migrated(model: WinModel) -> WinModel:
    """The same forecasts, from this release's knots and features. A feature that it lacks weighs nothing."""
    stored = dict.fromkeys(FEATURES, (0.0,) * len(KNOTS)) | model.weights
    weights = {
        name: tuple(np.interp(KNOTS, STORED_KNOTS[len(values)], values).tolist())
        for name, values in stored.items()
    }
    return replace(model, weights=weights)


def save_model(lake: Lake, model: WinModel) -> None:
    lake.append(ADOPTED, pl.DataFrame({"adopted_ns": [time.time_ns()], "model": [model.encode().decode()]}))
