"""The declared columns of `matches`, `frames`, `events` and the base of `player_games`."""

from typing import get_args

import polars as pl

from riftcoach_assets.matches.columns import Column, TableSchema
from riftcoach_assets.matches.queues import Mode

__all__ = ["BLUE", "EVENTS", "FRAMES", "MATCHES", "PLAYER_BASE", "RED", "ROLES", "Column", "TableSchema"]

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

INT, FLOAT, TEXT, FLAG, INTS = pl.Int32(), pl.Float64(), pl.String(), pl.Boolean(), pl.List(pl.Int32)


def count(name: str, description: str, *, nullable: bool = False) -> Column:
    return Column(name, INT, description, nullable, low=0)


def optional(name: str, dtype: pl.DataType, description: str) -> Column:
    return Column(name, dtype, description, nullable=True)


MATCH_ID = Column("match_id", TEXT, "Riot's id, such as `NA1_5012345678`")
PARTICIPANT_ID = Column("participant_id", INT, "The player's number in this match", low=1)
TIMESTAMP = count("timestamp_ms", "Game time")
# Repeated in `player_games`, so that a cohort can be chosen without a join.
GAME_COLUMNS = (
    count("queue_id", "420 is Ranked Solo/Duo"),
    Column("mode", TEXT, "`rift` is a standard Summoner's Rift game between people", values=get_args(Mode)),
    Column("custom", FLAG, "A custom game, such as a scrim played with a tournament code"),
    count("season", "The major version: 16 is 2026"),
    Column("patch", TEXT, "As in Riot's data: `16.7` is what players call 26.7"),
    Column("started_at", pl.Datetime("us", "UTC"), "When the game began"),
    Column("duration_s", INT, "Seconds, on every patch", low=1),
    Column("counted", FLAG, "False for a remake, the vote against a griefer, under 300 s, or no winner"),
    Column("uncounted_reason", TEXT, "Null when counted", nullable=True, values=UNCOUNTED_REASONS),
    Column("timeline_status", TEXT, "`available`, or why not", values=TIMELINE_STATUSES),
    Column("generated", FLAG, "Made by the sample generator, not played"),
)

MATCHES = TableSchema(
    "matches",
    "One row for every stored match.",
    ("match_id",),
    (
        MATCH_ID,
        Column("platform", TEXT, "In lower case, such as `na1`"),
        *GAME_COLUMNS,
        count("winning_team", "100 (blue) or 200 (red); null with no winner, and in Arena", nullable=True),
        Column("wards_recorded", FLAG, "False when Riot reports no ward placed by anyone"),
        Column("plates_reliable", FLAG, "False when a turret lost more plates than it has"),
    ),
)

PLAYER_BASE = TableSchema(
    "player_games",
    "One row for every participant of every stored match.",
    ("match_id", "participant_id"),
    (
        MATCH_ID,
        PARTICIPANT_ID,
        Column("puuid", TEXT, "As Riot gives it; `BOT` for every bot"),
        optional("riot_id", TEXT, "`Name#TAG` at the time of the game"),
        optional("summoner_name", TEXT, "The name from before Riot IDs"),
        *GAME_COLUMNS,
        count("team_id", "100 (blue) or 200 (red)"),
        count("subteam_id", "The real team in Arena; null elsewhere", nullable=True),
        Column("role", TEXT, "`teamPosition`; null when empty", nullable=True, values=ROLES),
        count("champion_id", "The key into Data Dragon. Unreliable before patch 11.4"),
        Column("champion_name", TEXT, "Riot's internal name, such as `MonkeyKing`"),
        Column("win", FLAG, "As Riot gives it"),
        count("opponent_id", "The enemy in the same role; null unless each team has one", nullable=True),
        count("opponent_champion_id", "That enemy's champion", nullable=True),
        count("kills", "Champion kills"),
        count("deaths", "Deaths"),
        count("assists", "Assists"),
        count("cs", "Lane minions plus neutral monsters"),
        count("gold", "Gold earned"),
        count("damage", "Damage to champions"),
        count("level", "Final level", nullable=True),
        count("objective_damage", "Damage to buildings and epic monsters", nullable=True),
        count("turret_damage", "Damage to turrets", nullable=True),
        count("time_dead_s", "Time spent dead", nullable=True),
        count("vision_score", "As Riot gives it", nullable=True),
        count("wards_placed", "Wards placed; null unless `wards_recorded`", nullable=True),
        count("wards_killed", "Enemy wards destroyed", nullable=True),
        count("control_wards", "Control wards placed; null unless `wards_recorded`", nullable=True),
        count("plates", "Turret plates; null when Riot omits them or they are unreliable", nullable=True),
        Column("items", INTS, "Final items in slot order, with a bot laner's quest boots; no trinket"),
        count("trinket", "Final trinket", nullable=True),
        count("role_bound_item", "The role quest's slot: a token, boots or Control Wards", nullable=True),
        Column("runes", INTS, "The keystone, the rest of the primary tree, then the secondary tree"),
        Column("rune_styles", INTS, "The primary and secondary trees"),
        Column("shards", INTS, "Stat shards: offence, flex, defence"),
        Column("spells", INTS, "Summoner spells"),
    ),
)

FRAMES = TableSchema(
    "frames",
    "One row for every participant, about once a minute and at the moment the game ended.",
    ("match_id", "timestamp_ms", "participant_id"),
    (
        MATCH_ID,
        TIMESTAMP,
        PARTICIPANT_ID,
        count("team_id", "The player's team"),
        count("total_gold", "Gold earned so far"),
        Column("current_gold", INT, "Gold unspent; negative when in debt"),
        count("xp", "Experience"),
        count("level", "Level"),
        count("cs", "Lane minions plus neutral monsters"),
        optional("x", INT, "Position; blue's base is at the low corner"),
        optional("y", INT, "Position"),
    ),
)

EVENTS = TableSchema(
    "events",
    "One row for every kill, objective, real ward, shop visit's item, skill point and level, in order.",
    ("match_id", "event_index"),
    (
        MATCH_ID,
        count("event_index", "The order within the match, from 0"),
        TIMESTAMP,
        Column("type", TEXT, "Riot's name for the event", values=EVENT_TYPES),
        count("participant_id", "Who did it: killer, buyer or warder; null for no champion", nullable=True),
        count("team_id", "The team that gains; for an execution, the victim's enemies", nullable=True),
        count("victim_id", "Who died", nullable=True),
        optional("assist_ids", INTS, "Who assisted a kill, building or monster; only the team that gains"),
        optional("x", INT, "Position of a kill, building, plate or monster. Wards have none"),
        optional("y", INT, "Position"),
        optional("bounty", INT, "Gold for the kill or objective, apart from a shutdown"),
        optional("shutdown_bounty", INT, "Extra gold for ending a streak"),
        optional("kind", TEXT, "Which monster, building or ward: `DRAGON`, `TOWER_BUILDING`, `CONTROL_WARD`"),
        optional("subtype", TEXT, "Which dragon, turret or soul: `ELDER_DRAGON`, `OUTER_TURRET`, `Ocean`"),
        optional("lane", TEXT, "Of a building or plate: `TOP_LANE`, `MID_LANE` or `BOT_LANE`"),
        count("item_id", "The item bought or sold, or whose purchase or sale was undone", nullable=True),
        count("before_id", "Of an undo: the item whose purchase is cancelled", nullable=True),
        count("after_id", "Of an undo: the item that comes back", nullable=True),
        optional("gold_gain", INT, "Of an undo: the refund; negative when a sale is cancelled"),
        count("skill_slot", "1 to 4 for Q, W, E and R. Riot repeats some", nullable=True),
        count("level", "The level reached", nullable=True),
    ),
)
