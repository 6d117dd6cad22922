"""What an ordinary player of each role does, tuned so that whole games resemble real ranked ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Role:
    name: str
    lane: str | None
    spells: tuple[int, ...]
    # Rates are per minute on the map; pairs are (first ten minutes, later).
    cs: tuple[float, float]
    cs_spread: float
    xp: tuple[float, float]
    gold_per_cs: float = 20
    quest_gold: float = 0
    damage: float
    # How much of it comes from trades in lane, relative to a solo laner's.
    trading: float = 1
    turret_damage: float
    # Wards are per ten minutes.
    trinkets: float
    trinket_spread: float = 0.22
    control_wards: float
    ward_kills: float
    # The weight is relative to the other attackers'.
    kill_weight: float
    # These are the chances of joining a fight and of joining an attack on an epic monster.
    fight_chance: float
    objective_chance: float


ROLES = {
    role.name: role
    for role in (
        Role(name="TOP", lane="TOP_LANE", spells=(12, 14), cs=(8.3, 8.1), cs_spread=0.16, xp=(560, 560),
             damage=640, turret_damage=125, trinkets=2.9, control_wards=0.17, ward_kills=0.4,
             kill_weight=1.4, fight_chance=0.5, objective_chance=0.37),
        Role(name="JUNGLE", lane=None, spells=(11,), cs=(7.6, 7.9), cs_spread=0.15, xp=(390, 560),
             gold_per_cs=23, damage=380, trading=0.33, turret_damage=15, trinkets=1.5,
             trinket_spread=0.5, control_wards=0.6, ward_kills=1.0, kill_weight=1.15, fight_chance=0.72,
             objective_chance=0.97),
        Role(name="MIDDLE", lane="MID_LANE", spells=(12, 14), cs=(8.6, 7.8), cs_spread=0.14, xp=(550, 530),
             damage=590, turret_damage=65, trinkets=2.7, control_wards=0.35, ward_kills=0.55,
             kill_weight=1.15, fight_chance=0.68, objective_chance=0.38),
        Role(name="BOTTOM", lane="BOT_LANE", spells=(7, 21), cs=(8.4, 8.1), cs_spread=0.15, xp=(380, 490),
             damage=570, trading=0.85, turret_damage=70, trinkets=3.0, control_wards=0.19,
             ward_kills=0.65, kill_weight=1.15, fight_chance=0.72, objective_chance=0.46),
        Role(name="UTILITY", lane="BOT_LANE", spells=(3, 14), cs=(1.8, 1.6), cs_spread=0.33, xp=(315, 420),
             quest_gold=60, damage=280, trading=1.45, turret_damage=12, trinkets=7.8, control_wards=1.22,
             ward_kills=1.95, kill_weight=0.27, fight_chance=0.8, objective_chance=0.47),
    )
}  # fmt: skip
