"""Places on Summoner's Rift. Team 100 is at the low corner."""

from random import Random

Point = tuple[int, int]
LANES = ("TOP_LANE", "MID_LANE", "BOT_LANE")
LOWEST, HIGHEST = 300, 14_500

FOUNTAINS = {100: (554, 581), 200: (14340, 14391)}
NEXUS_TURRETS = {100: ((1748, 2270), (2177, 1807)), 200: ((12611, 13084), (13052, 12612))}
# Outer turret, inner turret, base turret, inhibitor: the order in which they fall.
STRUCTURES = {
    (100, "TOP_LANE"): ((981, 10441), (1512, 6699), (1169, 4287), (1172, 3583)),
    (100, "MID_LANE"): ((5846, 6396), (5048, 4812), (3651, 3696), (3210, 3217)),
    (100, "BOT_LANE"): ((10504, 1029), (6919, 1483), (4281, 1253), (3468, 1230)),
    (200, "TOP_LANE"): ((4318, 13875), (7943, 13411), (10481, 13650), (11275, 13657)),
    (200, "MID_LANE"): ((8955, 8510), (9767, 10113), (11134, 11207), (11593, 11669)),
    (200, "BOT_LANE"): ((13866, 4505), (13327, 8226), (13624, 10572), (13599, 11319)),
}
LANE_MIDDLES = {"TOP_LANE": (2100, 12700), "MID_LANE": (7400, 7400), "BOT_LANE": (12700, 2200)}
CAMPS = {
    100: ((2100, 8400), (3800, 7900), (3800, 6500), (7000, 5400), (7800, 4000), (8400, 2700)),
    200: ((12700, 6400), (11000, 6900), (11000, 8400), (7800, 9500), (7100, 10900), (6400, 12200)),
}
DRAGON_PIT, BARON_PIT, ATAKHAN_PIT = (9866, 4414), (5007, 10471), (2995, 11682)
RIVER = ((4400, 9600), (6000, 8700), (8900, 6200), (10500, 5100))


def near(rng: Random, point: Point, reach: int) -> Point:
    x = point[0] + int((2 * rng.random() - 1) * reach)
    y = point[1] + int((2 * rng.random() - 1) * reach)
    return min(max(x, LOWEST), HIGHEST), min(max(y, LOWEST), HIGHEST)


def up_the_lane(rng: Random, lane: str, towards: int) -> Point:
    """Somewhere between the middle of a lane and the outer turret of team `towards`."""
    (x, y), (turret_x, turret_y) = LANE_MIDDLES[lane], STRUCTURES[towards, lane][0]
    share = rng.random()
    return near(rng, (int(x + (turret_x - x) * share), int(y + (turret_y - y) * share)), 350)


def front(rng: Random, lane: str) -> Point:
    """Where the minion waves meet."""
    return up_the_lane(rng, lane, rng.choice(tuple(FOUNTAINS)))


def position(point: Point) -> dict[str, int]:
    return {"x": point[0], "y": point[1]}
