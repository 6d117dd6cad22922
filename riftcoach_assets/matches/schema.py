"""The declared columns of `matches`, `frames`, `events` and the base of `player_games`."""

from typing import Any, get_args

import dataframely as dy
import polars as pl

from riftcoach_assets.matches.queues import Mode
from riftcoach_assets.matches.replies import Source

BLUE, RED = 100, 200
ROLES = ("TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY")
TIMELINE_STATUSES = ("available", "missing", "empty", "mismatched", "incomplete")
UNCOUNTED_REASONS = ("remake", "griefing_vote", "too_short", "no_winner")
EVENT_TYPES = (
    "ITEM_PURCHASED",
    "ITEM_SOLD",
    "ITEM_UNDO",
    "SKILL_LEVEL_UP",
    "LEVEL_UP",
    "WARD_PLACED",
    "WARD_KILL",
    "CHAMPION_KILL",
    "BUILDING_KILL",
    "TURRET_PLATE_DESTROYED",
    "ELITE_MONSTER_KILL",
    "DRAGON_SOUL_GIVEN",
)

INT, FLOAT, INTS = pl.Int32(), pl.Float64(), pl.List(pl.Int32)


class TableSchema(dy.Schema):
    """A table's columns. A subclass's docstring says what one row is."""

    @classmethod
    def dtypes(cls) -> pl.Schema:
        return pl.Schema({name: column.dtype for name, column in cls.columns().items()})


def count(description: str, **options: Any) -> dy.Int32:
    return dy.Int32(description=description, min=0, **options)


def integers(description: str, **options: Any) -> dy.List:
    return dy.List(dy.Int32(nullable=True), description=description, **options)


def choice(values: tuple[str, ...], description: str, **options: Any) -> dy.String:
    return dy.String(description=description, check={"known": lambda cell: cell.is_in(values)}, **options)


def match_id_column() -> dy.String:
    return dy.String(description="Riot's id, such as `NA1_5012345678`", primary_key=True)


class GameColumns(TableSchema):
    """These are in `player_games` too, so that a cohort can be chosen without a join."""

    match_id = match_id_column()
    queue_id = count("420 is Ranked Solo/Duo")
    mode = choice(get_args(Mode), "`rift` is a standard Summoner's Rift game between people")
    custom = dy.Bool(description="A custom game, such as a scrim played with a tournament code")
    season = count("The major version: 16 is 2026")
    patch = dy.String(description="As in Riot's data: `16.7` is what players call 26.7")
    started_at = dy.Datetime(description="When the game began", time_zone="UTC")
    duration_s = dy.Int32(description="Seconds, on every patch", min=1)
    counted = dy.Bool(description="False for a remake, the vote against a griefer, under 300 s, or no winner")
    uncounted_reason = choice(UNCOUNTED_REASONS, "Null when counted", nullable=True)
    timeline_status = choice(TIMELINE_STATUSES, "`available`, or why not")
    source = choice(get_args(Source), "`riot`, an `export` of that, Tencent's `sgp` or the client's `lcu`")
    timeline_source = choice(get_args(Source), "`lcu` has only frames, kills and objectives", nullable=True)
    generated = dy.Bool(description="Made by the sample generator, not played")


class Matches(GameColumns):
    """One row for every stored match."""

    platform = dy.String(description="In lower case, such as `na1`")
    winning_team = count("100 (blue) or 200 (red); null with no winner, and in Arena", nullable=True)
    wards_recorded = dy.Bool(description="False when Riot reports no ward placed by anyone")
    plates_reliable = dy.Bool(description="False when a turret lost more plates than it has")


class Scoreboard(GameColumns):
    """The columns of `player_games` that are read from the match alone."""

    participant_id = dy.Int32(description="The player's number in this match", primary_key=True, min=1)
    puuid = dy.String(description="As Riot gives it; `BOT` for every bot")
    riot_id = dy.String(description="`Name#TAG` at the time of the game", nullable=True)
    summoner_name = dy.String(description="The name from before Riot IDs", nullable=True)
    team_id = count("100 (blue) or 200 (red)")
    subteam_id = count("The real team in Arena; null elsewhere", nullable=True)
    placement = count("That team's place in Arena; null elsewhere", nullable=True)
    role = choice(ROLES, "`teamPosition`, unless `role_inferred`; null when unknown", nullable=True)
    role_inferred = dy.Bool(description="The role is from early positions, spells, farm and items")
    champion_id = count("The key into Data Dragon. Unreliable before patch 11.4")
    champion_name = dy.String(description="Riot's internal name, such as `MonkeyKing`")
    win = dy.Bool(description="As Riot gives it")
    opponent_id = count("The enemy in the same role; null unless each team has one", nullable=True)
    opponent_champion_id = count("That enemy's champion", nullable=True)
    kills = count("Champion kills")
    deaths = count("Deaths")
    assists = count("Assists")
    cs = count("Lane minions plus neutral monsters")
    gold = count("Gold earned")
    damage = count("Damage to champions")
    level = count("Final level", nullable=True)
    objective_damage = count("Damage to buildings and epic monsters", nullable=True)
    turret_damage = count("Damage to turrets", nullable=True)
    time_dead_s = count("Time spent dead", nullable=True)
    vision_score = count("As Riot gives it", nullable=True)
    wards_placed = count("Wards placed; null unless `wards_recorded`", nullable=True)
    wards_killed = count("Enemy wards destroyed", nullable=True)
    control_wards = count("Control wards placed; null unless `wards_recorded`", nullable=True)
    plates = count("Turret plates; null when Riot omits them or they are unreliable", nullable=True)
    items = integers("Final items in slot order, with a bot laner's quest boots; no trinket")
    trinket = count("Final trinket", nullable=True)
    role_bound_item = count("The role quest's slot: a token, boots or Control Wards", nullable=True)
    runes = integers("The keystone, the rest of the primary tree, then the secondary tree")
    rune_styles = integers("The primary and secondary trees")
    shards = integers("Stat shards: offence, flex, defence")
    spells = integers("Summoner spells")


class Frames(TableSchema):
    """One row for every participant, about once a minute and at the moment the game ended."""

    match_id = match_id_column()
    timestamp_ms = count("Game time", primary_key=True)
    participant_id = dy.Int32(description="The player's number in this match", primary_key=True, min=1)
    team_id = count("The player's team")
    total_gold = count("Gold earned so far")
    current_gold = dy.Int32(description="Gold unspent; negative when in debt")
    xp = count("Experience")
    level = count("Level")
    cs = count("Lane minions plus neutral monsters")
    x = dy.Int32(description="Position; blue's base is at the low corner", nullable=True)
    y = dy.Int32(description="Position", nullable=True)
    damage = count("Damage to champions so far", nullable=True)


class Events(TableSchema):
    """One row for every kill, objective, real ward, shop visit's item, skill point and level, in order."""

    match_id = match_id_column()
    event_index = count("The order within the match, from 0", primary_key=True)
    timestamp_ms = count("Game time")
    type = choice(EVENT_TYPES, "Riot's name for the event")
    participant_id = count("Who did it: killer, buyer or warder; null for no champion", nullable=True)
    team_id = count("The team that gains; for an execution, the victim's enemies", nullable=True)
    victim_id = count("Who died", nullable=True)
    assist_ids = integers("Who assisted a kill, building or monster; only the team that gains", nullable=True)
    x = dy.Int32(description="Position of a kill, building, plate or monster. Wards have none", nullable=True)
    y = dy.Int32(description="Position", nullable=True)
    bounty = dy.Int32(description="Gold for the kill or objective, apart from a shutdown", nullable=True)
    shutdown_bounty = dy.Int32(description="Extra gold for ending a streak", nullable=True)
    kind = dy.String(
        description="Which monster, building or ward: `DRAGON`, `TOWER_BUILDING`, `CONTROL_WARD`",
        nullable=True,
    )
    subtype = dy.String(
        description="Which dragon, turret or soul: `ELDER_DRAGON`, `OUTER_TURRET`, `Ocean`", nullable=True
    )
    lane = dy.String(
        description="Of a building or plate: `TOP_LANE`, `MID_LANE` or `BOT_LANE`", nullable=True
    )
    item_id = count("The item bought or sold, or whose purchase or sale was undone", nullable=True)
    before_id = count("Of an undo: the item whose purchase is cancelled", nullable=True)
    after_id = count("Of an undo: the item that comes back", nullable=True)
    gold_gain = dy.Int32(
        description="Of an undo: the refund; negative when a sale is cancelled", nullable=True
    )
    skill_slot = count("1 to 4 for Q, W, E and R. Riot repeats some", nullable=True)
    level = count("The level reached", nullable=True)
