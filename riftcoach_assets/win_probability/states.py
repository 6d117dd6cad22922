"""The state of a game at any moment, from the last frame and the events since. Nothing later is read.

Every feature is blue's figure less red's, so swapping the sides negates it.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from riftcoach_assets.matches.schema import BLUE
from riftcoach_assets.metrics.timeline import HAS_EVERY_EVENT, MINUTE_MS, PLAYER

Floats = NDArray[np.float64]
Keys = NDArray[np.int64]

FEATURES = (
    "gold",
    "xp",
    "dragons",
    "dragon_stacks",
    "soul",
    "baron",
    "elder",
    "towers",
    "inhibitors",
    "respawn",
    "wards_killed",
    "shutdowns",
)
BARON_MS, ELDER_MS, INHIBITOR_MS = 180_000, 150_000, 300_000
WALK_BACK_MS = 20_000
RESPAWN_S_BY_LEVEL = (10, 10, 12, 12, 14, 16, 20, 25, 28, 32.5, 35, 37.5, 40, 42.5, 45, 47.5, 50, 52.5)
RESPAWN_GROWTH_BY_MINUTE = {15: 1.0, 30: 1.1275, 45: 1.2175, 54.75: 1.5}
# Riot states only bounties. These are what else an event adds to the lead by the next frame, on average.
GOLD_PER_BOUNTY, GOLD_PER_ASSISTED_BOUNTY = 0.9, 1.2
XP_PER_VICTIM_LEVEL = 50
# For a timeline that states neither bounties nor souls.
USUAL_BOUNTY, DRAGONS_FOR_A_SOUL = 300, 4
OBJECTIVE_GOLD = {"TOWER_BUILDING": 400, "BARON_NASHOR": 1200, "RIFTHERALD": 200, "PLATE": 150}
OBJECTIVE_XP = {"BARON_NASHOR": 3000, "DRAGON": 200, "RIFTHERALD": 200}
# A key is a game's number and a time in one integer, so that one sorted array serves all games.
TIME_BITS = 32
SIDE = pl.when(team_id=BLUE).then(1).otherwise(-1).alias("side")
IS_ELEMENTAL = (pl.col("kind") == "DRAGON") & pl.col("subtype").ne_missing("ELDER_DRAGON")


class States:
    """The state at any moment of each counted, standard Rift game among those given."""

    def __init__(self, players: pl.DataFrame, frames: pl.DataFrame, events: pl.DataFrame) -> None:
        players = players.filter("counted", mode="rift")
        self._games = players.select("match_id", "season").unique(maintain_order=True).with_row_index("game")
        # A support's gold adds nothing to the forecast. It can be left out only when both are known.
        is_support = (pl.col("role") == "UTILITY") & pl.col("opponent_id").is_not_null()
        carries = players.select(*PLAYER, carry=~is_support.fill_null(False))
        frames = self.keyed(frames).join(carries, PLAYER).with_columns(SIDE).sort("key")
        gold, xp, side = pl.col("total_gold") / 1000, pl.col("xp") / 1000, pl.col("side")
        self._frames = (
            frames.group_by("key", maintain_order=True)
            .agg(
                gold=(side * gold * pl.col("carry")).sum(),
                xp=(side * xp).sum(),
                all_gold=gold.sum(),
                all_xp=xp.sum(),
                balance=side.sum(),
            )
            # A frame that lacks a player would read as a lead for the other side.
            .filter(balance=0)
        )
        kinds = ["CHAMPION_KILL", "BUILDING_KILL", "ELITE_MONSTER_KILL", "TURRET_PLATE_DESTROYED"]
        events = events.filter(pl.col("type").is_in([*kinds, "DRAGON_SOUL_GIVEN", "WARD_KILL"]))
        events = _with_souls(events, players.remove(HAS_EVERY_EVENT).drop_nulls("timeline_source"))
        levels = frames.select("key", "game", victim_id="participant_id", victim_level="level")
        self._events = (
            self.keyed(events)
            .sort("key")
            .join_asof(levels, on="key", by=["game", "victim_id"], check_sortedness=False)
            .with_columns(pl.col("victim_level").fill_null(1).clip(1, len(RESPAWN_S_BY_LEVEL)))
            .select("key", "type", "kind", "subtype", "victim_level", SIDE, *_earnings())
        )

    def keyed(self, rows: pl.DataFrame) -> pl.DataFrame:
        """The rows that are of these games, in their order, with `season` and `key`."""
        key = pl.col("game").cast(pl.Int64) * 2**TIME_BITS + pl.col("timestamp_ms")
        return rows.join(self._games, "match_id", maintain_order="left").with_columns(key=key)

    def at(self, keys: Keys) -> Floats:
        """A row for each key and a column for each of `FEATURES`."""
        events, start = self._events, keys >> TIME_BITS << TIME_BITS
        frame = self._last_frames(keys, start)

        def lead(figure: str) -> Floats:
            """A lead counts for less as the game grows richer, and the square root fits that best."""
            since = _between(events, events["side"] * events[figure], frame["key"].to_numpy(), keys)
            return np.asarray((frame[figure].to_numpy() + since) / np.sqrt(frame[f"all_{figure}"] + 1))

        def taken(rows: pl.DataFrame, within_ms: int = 2**TIME_BITS) -> Floats:
            return _between(rows, rows["side"], np.maximum(start, keys - within_ms), keys)

        dragons = events.filter(IS_ELEMENTAL)
        all_dragons = _between(dragons, dragons["side"].abs(), start, keys)
        kills = events.filter(type="CHAMPION_KILL")
        shutdowns = _between(kills, kills["side"] * kills["shutdown"], start, keys)
        columns = {
            "gold": lead("gold"),
            "xp": lead("xp"),
            "dragons": taken(dragons),
            # Blue's count squared less red's: each dragon is worth more than the last.
            "dragon_stacks": taken(dragons) * all_dragons,
            "soul": taken(events.filter(type="DRAGON_SOUL_GIVEN")),
            "baron": _minutes_left(events.filter(kind="BARON_NASHOR"), BARON_MS, keys),
            "elder": taken(events.filter(subtype="ELDER_DRAGON"), ELDER_MS),
            "towers": taken(events.filter(kind="TOWER_BUILDING")),
            "inhibitors": taken(events.filter(kind="INHIBITOR_BUILDING"), INHIBITOR_MS),
            "respawn": _minutes_left(kills, _respawn_ms(kills) + WALK_BACK_MS, keys),
            "wards_killed": taken(events.filter(type="WARD_KILL")),
            # Already part of the gold lead, but a better omen than other gold.
            "shutdowns": shutdowns / np.sqrt(frame["all_gold"].to_numpy() + 1),
        }
        return np.column_stack([columns[name] for name in FEATURES])

    def _last_frames(self, keys: Keys, start: Keys) -> pl.DataFrame:
        """Before a game's first frame, nobody has anything."""
        blank = pl.DataFrame({"key": np.unique(start)})
        frames = (
            pl.concat([blank, self._frames], how="diagonal").fill_null(0).sort("key", maintain_order=True)
        )
        return frames[np.searchsorted(frames["key"].to_numpy(), keys, "right") - 1]


def minutes_of(keys: Keys) -> Floats:
    return np.asarray(keys % 2**TIME_BITS / MINUTE_MS)


def _with_souls(events: pl.DataFrame, players: pl.DataFrame) -> pl.DataFrame:
    """Adds a soul at each team's fourth dragon, in the games of these players."""
    if players.is_empty():
        return events
    dragons = events.filter(IS_ELEMENTAL).join(players, "match_id", "semi", maintain_order="left")
    fourth = dragons.filter(pl.col("type").cum_count().over("match_id", "team_id") == DRAGONS_FOR_A_SOUL)
    souls = fourth.select("match_id", "timestamp_ms", "team_id", type=pl.lit("DRAGON_SOUL_GIVEN"))
    return pl.concat([events, souls], how="diagonal")


def _earnings() -> list[pl.Expr]:
    """The gold, experience and shutdown gold of each event, in thousands. An execution pays nobody."""
    is_kill = pl.col("type") == "CHAMPION_KILL"
    bounty = pl.col("bounty").fill_null(is_kill * USUAL_BOUNTY)
    assisted = pl.col("assist_ids").list.len() > 0
    paid = pl.col("participant_id").is_not_null() | assisted
    shutdown = paid * pl.col("shutdown_bounty").fill_null(0)
    rate = pl.when(assisted).then(GOLD_PER_ASSISTED_BOUNTY).otherwise(GOLD_PER_BOUNTY)
    kind = pl.when(type="TURRET_PLATE_DESTROYED").then(pl.lit("PLATE")).otherwise("kind")
    gold = (
        pl.when(is_kill)
        .then((paid * bounty + shutdown) * rate)
        .otherwise(bounty + kind.replace_strict(OBJECTIVE_GOLD, default=0))
    )
    xp = (
        pl.when(is_kill)
        .then(paid * pl.col("victim_level") * XP_PER_VICTIM_LEVEL)
        .otherwise(kind.replace_strict(OBJECTIVE_XP, default=0))
    )
    amounts = {"gold": gold, "xp": xp, "shutdown": shutdown}
    return [(amount.fill_null(0) / 1000).alias(name) for name, amount in amounts.items()]


def _respawn_ms(kills: pl.DataFrame) -> Keys:
    minutes, growth = zip(*RESPAWN_GROWTH_BY_MINUTE.items(), strict=True)
    base = np.array(RESPAWN_S_BY_LEVEL)[kills["victim_level"].to_numpy() - 1]
    seconds = base * np.interp(minutes_of(kills["key"].to_numpy()), minutes, growth)
    return np.asarray(seconds * 1000, np.int64)


def _between(events: pl.DataFrame, amounts: pl.Series, after: Keys, until: Keys) -> Floats:
    times = events["key"].to_numpy()
    return _running(times, amounts.to_numpy(), until) - _running(times, amounts.to_numpy(), after)


def _running(times: Keys, amounts: Floats | Keys, until: Keys) -> Floats:
    order = np.argsort(times, kind="stable")
    totals = np.concatenate([[0.0], np.cumsum(amounts[order], dtype=np.float64)])
    return np.asarray(totals[np.searchsorted(times[order], until, "right")])


def _minutes_left(events: pl.DataFrame, lasting_ms: Keys | int, keys: Keys) -> Floats:
    """The time left on the timers that the events started, summed."""
    starts, side = events["key"].to_numpy(), events["side"].to_numpy().astype(np.int64)
    ends = starts + lasting_ms

    def of_running(amounts: Keys) -> Floats:
        return _running(starts, amounts, keys) - _running(ends, amounts, keys)

    return of_running(side * (ends % 2**TIME_BITS)) / MINUTE_MS - of_running(side) * minutes_of(keys)
