"""The fields of Riot's match-v5 replies that the tables need, each with the range that a real game can have.

Unknown fields are skipped, because Riot adds them unannounced. The ranges keep every value, and every
team's total, inside a 32-bit column.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from riftcoach_assets.matches.patches import Patch, parse_patch

MAX_PLAYERS = 20
MAX_FRAMES = 1_500
DAY_S = 86_400
YEAR_2100_MS = 4_102_444_800_000
GENERATED_PREFIX = "riftcoach-generated"
BOT_PUUID = "BOT"
CUSTOM_QUEUE = 0
# Outside every range that decoding allows.
UNKNOWN = -(2**31)

# Riot's reply, its content in another form, Tencent's servers, and the client's match history.
Source = Literal["riot", "export", "sgp", "lcu"]
# Of two records of one game, the one from the source of higher rank is used.
SOURCE_RANKS: dict[Source, int] = {"lcu": 1, "sgp": 2, "export": 3, "riot": 4}

Tally = Annotated[int, Meta(ge=0, le=100_000)]
Amount = Annotated[int, Meta(ge=0, le=100_000_000)]
Signed = Annotated[int, Meta(ge=-100_000_000, le=100_000_000)]
Id = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Seat = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
GameMs = Annotated[int, Meta(ge=0, le=DAY_S * 1000)]
EpochMs = Annotated[int, Meta(ge=0, le=YEAR_2100_MS)]
Word = Annotated[str, Meta(max_length=200)]
MatchId = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,16}_[A-Za-z0-9_-]{1,48}\Z")]


class ReplyStruct(Struct, rename="camel", gc=False):
    """Replies hold no cycles, and keeping them from the garbage collector saves much of the decoding time."""


class Metadata(ReplyStruct):
    match_id: MatchId


class Perk(ReplyStruct):
    perk: Id = 0


class PerkStyle(ReplyStruct):
    style: Id = 0
    selections: tuple[Perk, ...] = ()


class Shards(ReplyStruct):
    offense: Id = 0
    flex: Id = 0
    defense: Id = 0


class Perks(ReplyStruct):
    stat_perks: Shards | None = None
    styles: tuple[PerkStyle, ...] = ()


class Challenges(ReplyStruct):
    # Riot writes the counts among the challenges as 3 or as 3.0.
    turret_plates_taken: Annotated[float, Meta(ge=0, le=100_000)] | None = None


class Participant(ReplyStruct):
    participant_id: Seat
    puuid: Word
    team_id: Tally
    champion_id: Id
    win: bool
    kills: Tally
    deaths: Tally
    assists: Tally
    gold_earned: Amount
    total_minions_killed: Tally
    neutral_minions_killed: Tally
    total_damage_dealt_to_champions: Amount
    champion_name: Word = ""
    team_position: Word | None = None
    riot_id_game_name: Word | None = None
    riot_id_name: Word | None = None
    riot_id_tagline: Word | None = None
    summoner_name: Word | None = None
    player_subteam_id: Tally | None = None
    subteam_placement: Tally | None = None
    game_ended_in_early_surrender: bool = False
    ended_by_griefing_vote: bool = field(default=False, name="gameEndedInIGNBSurrender")
    champ_level: Tally | None = None
    damage_dealt_to_objectives: Amount | None = None
    damage_dealt_to_turrets: Amount | None = None
    total_time_spent_dead: Tally | None = None
    vision_score: Tally | None = None
    wards_placed: Tally | None = None
    wards_killed: Tally | None = None
    detector_wards_placed: Tally | None = None
    item0: Id = 0
    item1: Id = 0
    item2: Id = 0
    item3: Id = 0
    item4: Id = 0
    item5: Id = 0
    item6: Id = 0
    role_bound_item: Id = 0
    summoner1_id: Id = 0
    summoner2_id: Id = 0
    perks: Perks | None = None
    challenges: Challenges | None = None

    @property
    def items(self) -> tuple[int, ...]:
        return self.item0, self.item1, self.item2, self.item3, self.item4, self.item5


class Team(ReplyStruct):
    win: bool = False


class MatchInfo(ReplyStruct):
    participants: Annotated[list[Participant], Meta(max_length=MAX_PLAYERS)]
    game_duration: GameMs
    queue_id: Tally
    game_version: Word
    game_creation: EpochMs = 0
    game_start_timestamp: EpochMs = 0
    game_end_timestamp: EpochMs | None = None
    game_name: Word = ""
    game_mode: Word | None = None
    game_type: Word | None = None
    map_id: Tally | None = None
    teams: tuple[Team, ...] = ()


class Match(ReplyStruct):
    metadata: Metadata
    info: MatchInfo
    # No reply has this key.
    source: Source = field(default="riot", name="riftcoach:source")

    @property
    def match_id(self) -> str:
        return self.metadata.match_id

    @property
    def queue_id(self) -> int:
        return self.info.queue_id

    @property
    def started_at(self) -> datetime:
        return datetime.fromtimestamp((self.info.game_start_timestamp or self.info.game_creation) / 1000, UTC)

    @property
    def duration_s(self) -> int:
        # Patch 11.20 added the end time and changed the duration from milliseconds to seconds.
        in_ms = self.info.game_end_timestamp is None
        return self.info.game_duration // 1000 if in_ms else self.info.game_duration

    @property
    def patch(self) -> Patch:
        patch = parse_patch(self.info.game_version)
        assert patch, "decoding refuses a match whose version names no patch"
        return patch

    @property
    def custom(self) -> bool:
        return self.queue_id == CUSTOM_QUEUE or self.info.game_type == "CUSTOM_GAME"

    @property
    def generated(self) -> bool:
        return self.info.game_name.startswith(GENERATED_PREFIX)


class Position(ReplyStruct):
    x: Signed
    y: Signed


class DamageStats(ReplyStruct):
    total_damage_done_to_champions: Amount = UNKNOWN


class ParticipantFrame(ReplyStruct):
    participant_id: Seat
    total_gold: Amount
    current_gold: Signed
    xp: Amount
    level: Tally
    minions_killed: Tally
    jungle_minions_killed: Tally
    position: Position | None = None
    damage_stats: DamageStats | None = None


class Event(ReplyStruct):
    """One shape for every type of event, so that a type that Riot adds still decodes."""

    timestamp: GameMs
    type: str
    creator_id: Signed = 0
    item_id: Id = 0
    level: Tally = 0
    level_up_type: Word = "NORMAL"
    participant_id: Signed = 0
    skill_slot: Tally = 0
    ward_type: Word | None = None
    after_id: Id = 0
    before_id: Id = 0
    gold_gain: Signed | None = None
    assisting_participant_ids: tuple[Signed, ...] = ()
    bounty: Signed | None = None
    building_type: Word | None = None
    killer_id: Signed = 0
    killer_team_id: Signed = 0
    lane_type: Word | None = None
    monster_sub_type: Word | None = None
    monster_type: Word | None = None
    name: Word | None = None
    position: Position | None = None
    shutdown_bounty: Signed | None = None
    team_id: Signed = 0
    tower_type: Word | None = None
    victim_id: Signed = 0


class Frame(ReplyStruct):
    timestamp: GameMs
    events: list[Event] = []
    participant_frames: dict[str, ParticipantFrame] | None = None


class TimelineParticipant(ReplyStruct):
    participant_id: Signed
    puuid: Word = ""


class TimelineInfo(ReplyStruct):
    frames: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)] | None
    participants: list[TimelineParticipant] | None = None


class TimelineReply(ReplyStruct):
    metadata: Metadata
    info: TimelineInfo


class Timeline(ReplyStruct):
    """What `condense` keeps of a reply."""

    match_id: str
    participants: list[TimelineParticipant]
    # The participant ids that the frames show.
    seats: set[int]
    frame_times: list[int]
    states: bytes
    has_events: bool
    has_routine_events: bool
    event_rows: bytes
    notable: list[Event]
    source: Source = "riot"
