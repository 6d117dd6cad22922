"""Where on Summoner's Rift a position is. The borders are straight lines, good to a few hundred units."""

import polars as pl

from resources.messages import Message, say
from riftcoach_assets.matches.game import RIVER_DIAGONAL
from riftcoach_assets.matches.schema import BLUE

MODES_ON_THE_MAP = ("rift", "swiftplay", "bots")
LANES = ("top_lane", "mid_lane", "bot_lane")
PITS = {"baron_pit": (5_000, 10_450), "dragon_pit": (9_850, 4_400)}
WATER = (*PITS, "top_river", "bot_river")
ZONES = ("base", *LANES, *WATER, "top_jungle", "bot_jungle")
TERRITORIES = ("own", "neutral", "enemy")

PIT_RADIUS = 1_200
BASE_SIDE, BASE_RADIUS = 4_900, 5_800
SIDE_LANE_WIDTH = 1_950
# These four are in units of x + y or y - x.
LANE_BEND, MID_HALF_WIDTH, RIVER_HALF_WIDTH, LANE_MIDDLE = 9_300, 1_150, 1_250, 1_800

X, Y = pl.col("x").cast(pl.Float64), pl.col("y").cast(pl.Float64)
TOWARDS_RED, TOWARDS_TOP = X + Y - RIVER_DIAGONAL, Y - X


def zone() -> pl.Expr:
    """The zone of the position in the columns `x` and `y`."""
    # The map is nearly its own mirror image, so red's half is folded over the river onto blue's.
    fold = TOWARDS_RED.clip(lower_bound=0)
    x, y = X - fold, Y - fold
    half = pl.when(TOWARDS_TOP > 0).then(pl.lit("top")).otherwise(pl.lit("bot"))
    in_base = (pl.max_horizontal(x, y) < BASE_SIDE) & (x**2 + y**2 < BASE_RADIUS**2)
    in_side_lane = (pl.min_horizontal(x, y) < SIDE_LANE_WIDTH) | (TOWARDS_TOP.abs() > LANE_BEND)
    return pl.coalesce(
        pl.when(in_base).then(pl.lit("base")),
        pl.when(in_side_lane).then(half + "_lane"),
        pl.when(TOWARDS_TOP.abs() < MID_HALF_WIDTH).then(pl.lit("mid_lane")),
        *(
            pl.when((X - pit_x) ** 2 + (Y - pit_y) ** 2 < PIT_RADIUS**2).then(pl.lit(pit))
            for pit, (pit_x, pit_y) in PITS.items()
        ),
        pl.when(TOWARDS_RED.abs() < RIVER_HALF_WIDTH).then(half + "_river"),
        pl.when(X.is_not_null()).then(half + "_jungle"),
    )


def territory(team: pl.Expr) -> pl.Expr:
    """Whose ground `zone` is, to a player of that team."""
    where = pl.col("zone")
    between = where.is_in(WATER) | (where.is_in(LANES) & (TOWARDS_RED.abs() < LANE_MIDDLE))
    own = (TOWARDS_RED < 0) == (team == BLUE)
    whose = pl.when(between).then(pl.lit("neutral")).when(own).then(pl.lit("own")).otherwise(pl.lit("enemy"))
    return pl.when(where.is_not_null()).then(whose)


def zone_name(zone: str, territory: str) -> Message:
    """The zone as a sentence names it, such as "the enemy's top jungle"."""
    shape = "lane" if zone in LANES else "area"
    return (
        say(f"zone-{zone}")
        if territory == "neutral"
        else say(f"zone-{territory}_{shape}", zone=say(f"zone-{zone}"))
    )
