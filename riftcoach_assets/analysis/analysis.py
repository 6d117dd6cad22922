"""Everything that the program computes for one review."""

from collections import Counter
from typing import ClassVar

import polars as pl

from knowledge.glossary import Focus
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.frozen import Details, Frozen
from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.diagnosis import Diagnosis, diagnose
from riftcoach_assets.analysis.findings import assess, judged_games
from riftcoach_assets.analysis.lane_meta import PoolMeta
from riftcoach_assets.analysis.line_up import Seat, line_up_of
from riftcoach_assets.analysis.moments import moments_of_form, moments_of_game
from riftcoach_assets.analysis.plays import Play, plays_of
from riftcoach_assets.analysis.pool import Pool, pool_of
from riftcoach_assets.analysis.progress import GoalProgress, Plan, measure, with_planned_target
from riftcoach_assets.analysis.story import replays_of
from riftcoach_assets.analysis.story_types import Death, GameStory, Moment
from riftcoach_assets.analysis.summary import GameSummary, PlayerSummary, summarize
from riftcoach_assets.analysis.usual_builds import UsualBuild, usual_builds
from riftcoach_assets.lake.reading import PLAYER_GAMES, games_of, players_in, read_games
from riftcoach_assets.metrics.registry import HABITS, METRICS
from riftcoach_assets.metrics.timeline import HAS_EVERY_EVENT, LANE_MINUTES
from riftcoach_assets.win_probability.model import model_of

TABLES_READ = (PLAYER_GAMES, "frames", "events", "deaths")
# More games would hardly narrow a baseline, and would slow every review of a large lake.
MOST_OWN_MATCHES, MOST_MATCHES = 200, 1_000
# Two games are comparable when they agree in all of these columns.
SHARED_COLUMNS = ("queue_id", "mode", "custom", "season", "generated")
GAME_COLUMNS = (
    "match_id",
    "participant_id",
    "puuid",
    "role",
    "champion_id",
    "started_at",
    "patch",
    "counted",
    "win",
    *SHARED_COLUMNS,
)
COMPARED_COLUMNS = tuple(
    sorted(
        {*GAME_COLUMNS, *METRICS}.union(
            *(metric.pooled.meta.root_names() for metric in METRICS.values()),
            *(habit.price.amount.meta.root_names() for habit in HABITS.values() if habit.price),
        )
    )
)
# A review says how many of its games have a row of `player_games` like each of these.
NOTICED = {
    "client_match": pl.col("source") == "lcu",
    "client_timeline": ~HAS_EVERY_EVENT,
    "roles_inferred": pl.col("role_inferred"),
}


class RememberedPlayer(Frozen):
    """What the coach remembers about the player from before this review."""

    plan: Plan | None = None
    role: str | None = None
    champion_pool: list[str] = []
    last_worked_on: str | None = None


class ReviewedGames(Frozen):
    """The player and the games that a review covers. The games are all in the lake's tables."""

    player_name: str
    puuids: list[str]
    match_ids: list[str]
    single_game: bool
    narrowed_to: Message | None = None
    rank: Message | None = None
    notices: list[Message] = []
    known: RememberedPlayer = RememberedPlayer()


class Analysis(Frozen):
    player_name: str
    single_game: bool
    narrowed_to: Message | None = None
    """Which games were asked for, if not simply the newest."""
    generated: bool
    rank: Message | None
    summary: PlayerSummary
    assessment: Assessment
    stories: dict[str, GameStory]
    """Each counted game that has a timeline has a story, under its match id."""
    moments: list[Moment]
    """Those of the first priority come first. In one game, the costliest does."""
    diagnosis: Diagnosis = Diagnosis()
    pool: Pool | None = None
    """Only a review of recent form has it, and only one of a single game has a line-up and plays."""
    line_up: list[Seat] = []
    plays: list[Play] = []
    builds: list[UsualBuild] = []
    """Of the champions most played in these games. Those of a single game leave that game out."""
    notices: list[Message]
    """What the reader must know about the data: what was left out, and why."""
    known: RememberedPlayer
    progress: list[GoalProgress]
    meta: PoolMeta | None = None
    """These are OP.GG's figures. Nothing else in the analysis depends on them."""
    DETAILS: ClassVar[Details] = {
        "stories": True,
        "diagnosis": True,
        "pool": True,
        "plays": True,
        "builds": True,
        "summary": {"listed", "champions", "roles"},
        "assessment": {"trends"},
    }

    @property
    def deaths(self) -> list[Death]:
        return [death for story in self.stories.values() for death in story.deaths]

    def game(self, match_id: str) -> GameSummary:
        return next(game for game in self.summary.listed if game.match_id == match_id)


def analyse(games: ReviewedGames, lake: Lake, ddragon: DataDragon, focus: Focus | None = None) -> Analysis:
    tables = {name: read_games(lake, name, games.match_ids) for name in TABLES_READ}
    players = tables[PLAYER_GAMES]
    own = players.filter(pl.col("puuid").is_in(games.puuids)).unique("match_id", keep="first")
    if not own["counted"].any():
        raise RiftCoachError(say("notice-none_counted", name=games.player_name))
    # Custom games of every mode share one queue, so only the newest counted game's mode is kept.
    selected = own.height
    own = own.filter(mode=own.filter("counted").sort("started_at")["mode"][-1])
    summary = summarize(own, players, tables["events"], ddragon.for_patch)
    judged = judged_games(own)
    stored = games_of(lake, games.puuids).unique("match_id", keep="first", maintain_order=True)
    everyone = comparable_games(lake, stored, judged, players) if judged.height else judged
    is_narrowed = bool(games.narrowed_to)
    assessment = assess(own, everyone, games.puuids, focus, games.known.role, is_narrowed=is_narrowed)
    replays = replays_of(own, tables, model_of(lake), ddragon.for_patch)
    newest = own.filter("counted").sort("started_at").tail(1)
    static = ddragon.for_patch(newest["patch"][0])
    if games.single_game:
        moments = [moment for replay in replays for moment in moments_of_game(replay, focus)]
        pool, line_up = None, line_up_of(newest, players, static)
        allies = {seat.participant_id for seat in line_up if seat.is_ally}
        plays = [play for replay in replays for play in plays_of(replay, allies)]
    else:
        moments, line_up, plays = moments_of_form(assessment, replays), [], []
        pool = None if is_narrowed else pool_of(lake, stored, newest, assessment.role, static)
    progress = measure(games.known.plan, stored) if games.known.plan else []
    static_notices = (ddragon.for_patch(game.patch).notice for game in summary.listed)
    return Analysis(
        player_name=games.player_name,
        single_game=games.single_game,
        narrowed_to=games.narrowed_to,
        generated=bool(own["generated"].any()),
        rank=games.rank,
        summary=summary,
        assessment=with_planned_target(assessment, progress),
        stories={replay.story.match_id: replay.story for replay in replays},
        diagnosis=diagnose(own, replays, tables, assessment.role),
        pool=pool,
        line_up=line_up,
        plays=plays,
        builds=_builds(games, summary, assessment.role, everyone, lake, ddragon),
        known=games.known,
        progress=progress,
        moments=moments,
        notices=[
            *games.notices,
            *_data_notices(summary, selected, players.join(own.filter("counted"), "match_id", "semi")),
            *assessment.notices,
            *dict.fromkeys(filter(None, static_notices)),
        ],
    )


def _builds(
    games: ReviewedGames,
    summary: PlayerSummary,
    role: str | None,
    everyone: pl.DataFrame,
    lake: Lake,
    ddragon: DataDragon,
) -> list[UsualBuild]:
    if not (split := next((split for split in summary.roles if split.role == role), None)):
        return []
    is_own, started, newest = (
        pl.col("puuid").is_in(games.puuids),
        pl.col("started_at"),
        summary.counted[0].started_at,
    )
    rows = everyone.filter(role=role).remove(
        is_own & (started >= newest if games.single_game else started > newest)
    )
    return usual_builds(lake, split.champions, rows, is_own, ddragon.for_patch)


def _data_notices(summary: PlayerSummary, selected: int, players: pl.DataFrame) -> list[Message]:
    """`players` is everyone's rows in the counted games."""
    counts = Counter[str](another_mode=selected - len(summary.listed))
    counts["uncounted"] = len(summary.listed) - summary.games
    for game in summary.counted:
        counts["no_timeline"] += game.timeline_status != "available"
        counts["frames_lost"] += summary.on_the_rift and _lacks_lane_figures(game)
        counts["no_role"] += summary.on_the_rift and game.role is None
        counts["no_wards"] += summary.on_the_rift and game.metrics["wards_placed"] is None
    notices = _notices_of(counts) + source_notices(players)
    return notices if summary.mode == "rift" else [say("notice-other_mode"), *notices]


def source_notices(players: pl.DataFrame) -> list[Message]:
    """What these rows' games lack for having been saved from the client."""
    return _notices_of({key: players.filter(holds)["match_id"].n_unique() for key, holds in NOTICED.items()})


def _notices_of(counts: dict[str, int]) -> list[Message]:
    return [say(f"notice-{key}", games=say("notice-games", count=n)) for key, n in counts.items() if n]


def _lacks_lane_figures(game: GameSummary) -> bool:
    reached = (minute for minute in LANE_MINUTES if game.duration_s >= 60 * minute)
    return game.timeline_status == "available" and any(game.metrics[f"cs_at_{at}"] is None for at in reached)


def comparable_games(
    lake: Lake, stored: pl.DataFrame, reviewed: pl.DataFrame, players: pl.DataFrame
) -> pl.DataFrame:
    """Everyone's rows in the player's games, and in the other stored games of the people they met there.

    `stored` is all the player's rows, and `reviewed` some of one queue and season. `players` is
    everyone in those. A stranger's games never join in, since a coach's lake holds players of every rank.
    """
    is_comparable = pl.all_horizontal(
        "counted", *(pl.col(name) == reviewed[name][0] for name in SHARED_COLUMNS)
    )
    columns = ["match_id", "started_at", "counted", *SHARED_COLUMNS]

    def newest(games: pl.DataFrame, count: int) -> pl.Series:
        return games.filter(is_comparable)["match_id"].unique(maintain_order=True).head(count)

    met = set(players.join(reviewed, "match_id", "semi")["puuid"]) - set(stored["puuid"])
    # The player's newest games are read apart, since they are the same whichever game is reviewed.
    own = frozenset(newest(stored, MOST_OWN_MATCHES))
    wider = frozenset({*reviewed["match_id"], *newest(games_of(lake, met, columns), MOST_MATCHES)}) - own
    rows = pl.concat(players_in(lake, match_ids, COMPARED_COLUMNS) for match_ids in (own, wider) if match_ids)
    return rows.drop_nulls("role").sort("started_at", "match_id", "puuid", descending=True)
