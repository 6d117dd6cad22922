"""Everything that the program computes for one review."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

import polars as pl

from knowledge.glossary import Focus
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.frozen import Details, Frozen
from resources.lake import Lake
from resources.messages import Message, say
from riftcoach_assets.analysis.assessment import Assessment
from riftcoach_assets.analysis.findings import assess, judged_games
from riftcoach_assets.analysis.lane_meta import PoolMeta
from riftcoach_assets.analysis.moments import moments_for
from riftcoach_assets.analysis.progress import GoalProgress, Plan, measure
from riftcoach_assets.analysis.story import stories_of
from riftcoach_assets.analysis.story_types import Death, GameStory, Moment
from riftcoach_assets.analysis.summary import GameSummary, PlayerSummary, summarize
from riftcoach_assets.lake.reading import PLAYER_GAMES, games_of, read_games
from riftcoach_assets.metrics.registry import METRICS
from riftcoach_assets.metrics.timeline import LANE_MINUTES
from riftcoach_assets.win_probability.model import model_of

TABLES_READ = (PLAYER_GAMES, "frames", "events", "deaths")
# More games would hardly narrow a baseline, and would slow every review of a large lake.
MOST_OWN_MATCHES, MOST_MATCHES = 200, 1_000
# Two games are comparable when they agree in all of these columns.
SHARED_COLUMNS = ("queue_id", "mode", "custom", "season", "generated")
GAME_COLUMNS = ("match_id", "puuid", "role", "champion_id", "started_at", "counted", "win", *SHARED_COLUMNS)
COMPARED_COLUMNS = sorted(
    {*GAME_COLUMNS, *METRICS}.union(*(m.pooled.meta.root_names() for m in METRICS.values()))
)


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
    """The next step asks the player to watch these moments again."""
    notices: list[Message]
    """What the reader must know about the data: what was left out, and why."""
    known: RememberedPlayer
    progress: list[GoalProgress]
    meta: PoolMeta | None = None
    """These are OP.GG's figures. Nothing else in the analysis depends on them."""
    DETAILS: ClassVar[Details] = {
        "stories": True,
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
    everyone = comparable_games(lake, games.puuids, judged) if judged.height else judged
    if games.narrowed_to and len(summary.champions) == 1 and judged.height:
        # One champion's games have changed only against earlier ones on that champion.
        is_other_champion = pl.col("champion_id") != judged["champion_id"][0]
        everyone = everyone.remove(pl.col("puuid").is_in(games.puuids) & is_other_champion)
    assessment = assess(own, everyone, games.puuids, focus, games.known.role)
    stories = stories_of(own, tables, model_of(lake), ddragon.for_patch)
    static_notices = (ddragon.for_patch(game.patch).notice for game in summary.listed)
    return Analysis(
        player_name=games.player_name,
        single_game=games.single_game,
        narrowed_to=games.narrowed_to,
        generated=bool(own["generated"].any()),
        rank=games.rank,
        summary=summary,
        assessment=assessment,
        stories=stories,
        known=games.known,
        progress=measure(games.known.plan, games_of(lake, games.puuids)) if games.known.plan else [],
        moments=_moments(summary, assessment, stories),
        notices=[
            *games.notices,
            *_data_notices(summary, selected),
            *assessment.notices,
            *dict.fromkeys(filter(None, static_notices)),
        ],
    )


def _moments(summary: PlayerSummary, assessment: Assessment, stories: dict[str, GameStory]) -> list[Moment]:
    games, finding = summary.counted, assessment.to_work_on
    if finding:
        games = [game for game in games if game.match_id in finding.match_ids]
        games.sort(key=lambda game: METRICS[finding.metric].sign * (game.metrics[finding.metric] or 0))
    their_stories = [stories[game.match_id] for game in games if game.match_id in stories]
    return moments_for(finding.metric if finding else None, their_stories)


def _data_notices(summary: PlayerSummary, selected: int) -> list[Message]:
    counts = Counter[str](another_mode=selected - len(summary.listed))
    counts["uncounted"] = len(summary.listed) - summary.games
    for game in summary.counted:
        counts["no_timeline"] += game.timeline_status != "available"
        counts["frames_lost"] += summary.on_the_rift and _lacks_lane_figures(game)
        counts["no_role"] += summary.on_the_rift and game.role is None
        counts["no_wards"] += summary.on_the_rift and game.metrics["wards_placed"] is None
    notices = [
        say(f"notice-{key}", games=say("notice-games", count=count)) for key, count in counts.items() if count
    ]
    return notices if summary.mode == "rift" else [say("notice-other_mode"), *notices]


def _lacks_lane_figures(game: GameSummary) -> bool:
    reached = (minute for minute in LANE_MINUTES if game.duration_s >= 60 * minute)
    return game.timeline_status == "available" and any(game.metrics[f"cs_at_{at}"] is None for at in reached)


def comparable_games(lake: Lake, puuids: Sequence[str], reviewed: pl.DataFrame) -> pl.DataFrame:
    """Everyone's rows in the player's games, and in the other stored games of the people they met there.

    `reviewed` is the player's rows, all of one queue and season. A stranger's games never join in,
    since a coach's lake holds players of every rank.
    """
    is_comparable = pl.all_horizontal(
        "counted", *(pl.col(name) == reviewed[name][0] for name in SHARED_COLUMNS)
    )
    columns = ["match_id", "started_at", "counted", *SHARED_COLUMNS]

    def newest(people: Sequence[str], count: int) -> pl.Series:
        games = games_of(lake, people, columns).filter(is_comparable)
        return games["match_id"].unique(maintain_order=True).head(count)

    own = {*reviewed["match_id"], *newest(puuids, MOST_OWN_MATCHES)}
    rows = read_games(lake, PLAYER_GAMES, own, COMPARED_COLUMNS)
    met = rows.filter(pl.col("match_id").is_in(reviewed["match_id"].implode()))["puuid"].unique()
    wider = set(newest([puuid for puuid in met if puuid not in puuids], MOST_MATCHES)) - own
    if wider:
        rows = pl.concat([rows, read_games(lake, PLAYER_GAMES, wider, COMPARED_COLUMNS)])
    return rows.drop_nulls("role").sort("started_at", "match_id", "puuid", descending=True)
