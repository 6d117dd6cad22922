"""The model: a logistic regression without intercept, whose weights change with the game's clock."""

import time
import zlib
from pathlib import Path

import msgspec
import numpy as np
import polars as pl

from resources.lake import Lake, Layout
from riftcoach_assets.win_probability.states import FEATURES, Floats, Keys, States, minutes_of

SHIPPED_FILE = Path(__file__).with_name("coefficients.json")
ADOPTED = Layout("win_models")
# A weight moves in a straight line from the first minute to the second, and is level outside them.
EARLY_MINUTE, LATE_MINUTE = 5, 30


class WinModel(msgspec.Struct, frozen=True):
    games: int
    weights: dict[str, tuple[float, float]]
    """Log-odds for one unit of each feature, early and late."""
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
        return self.predict(design_of(states, keys), moments["season"].to_numpy())


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def design_of(states: States, keys: Keys) -> Floats:
    """The design matrix, which has each feature twice: for its early weight and for its late one."""
    late = np.interp(minutes_of(keys), [EARLY_MINUTE, LATE_MINUTE], [0, 1])
    parts = states.at(keys)[:, :, None] * np.column_stack([1 - late, late])[:, None, :]
    return parts.reshape(len(keys), 2 * len(FEATURES))


SHIPPED = msgspec.json.decode(SHIPPED_FILE.read_bytes(), type=WinModel)


def model_of(lake: Lake) -> WinModel:
    """The one adopted last, unless it reads the features of another release."""
    adopted = lake.read(ADOPTED.name, columns=["adopted_ns", "model"])
    if adopted.is_empty():
        return SHIPPED
    model = msgspec.json.decode(adopted.sort("adopted_ns")["model"][-1], type=WinModel)
    return model if tuple(model.weights) == FEATURES else SHIPPED


def save_model(lake: Lake, model: WinModel) -> None:
    lake.append(ADOPTED, pl.DataFrame({"adopted_ns": [time.time_ns()], "model": [model.encode().decode()]}))
