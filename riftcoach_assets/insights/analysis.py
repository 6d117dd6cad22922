"""Everything that the program computes for one review."""

from collections import Counter

import polars as pl

from resources.ddragon import DataDragon
from resources.ddragon.static import Champion
from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.text import Phrasebook, Text
from riftcoach_assets.gate.facts import Frozen
from riftcoach_assets.insights.assessment import Assessment
from riftcoach_assets.insights.cohorts import comparable_games
from riftcoach_assets.insights.findings import assess, judged_games
from riftcoach_assets.insights.habits import goodness
from riftcoach_assets.insights.lane_meta import PoolMeta
from riftcoach_assets.insights.moments import moments_for
from riftcoach_assets.insights.progress import GoalProgress, Plan, measure
from riftcoach_assets.insights.story import stories_of
from riftcoach_assets.insights.story_types import GameStory, Moment
from riftcoach_assets.insights.summary import GameLine, PlayerSummary, summarize
from riftcoach_assets.insights.winning.model import model_of
from riftcoach_assets.matches.stored import PLAYER_GAMES, games_of, read_games
from riftcoach_assets.metrics.timeline import LANE_MINUTES
from riftcoach_assets.runs.review import Focus

say = Phrasebook(__file__)

TABLES_READ = (PLAYER_GAMES, "frames", "events", "deaths")


class Known(Frozen):
    """What memory holds of the player."""

    plan: Plan | None = None
    role: str | None = None
    champion_pool: list[str] = []
    last_worked_on: str | None = None


class ReviewedGames(Frozen):
    """Whose games a review covers, and which. They are all in the lake's tables."""

    player_name: str
    puuids: list[str]
    match_ids: list[str]
    single_game: bool
    rank: Text | None = None
    notices: list[Text] = []
    known: Known = Known()


class Analysis(Frozen):
    player_name: str
    single_game: bool
    generated: bool
    rank: Text | None
    summary: PlayerSummary
    assessment: Assessment
    stories: dict[str, GameStory]
    """By match id, for the counted games that have a timeline."""
    moments: list[Moment]
    """To watch again, for the next step."""
    notices: list[Text]
    """What the reader must know about the data: what was left out, and why."""
    known: Known
    progress: list[GoalProgress]
    meta: PoolMeta | None = None
    """OP.GG's figures, in a layer of their own. Nothing else here depends on them."""
    champions: list[Champion]
    items: list[Text]
    """All that the newest game's patch has, so that a text that names the wrong one can be told so."""

    def game(self, match_id: str) -> GameLine:
        return next(game for game in self.summary.listed if game.match_id == match_id)


def analyse(games: ReviewedGames, lake: Lake, ddragon: DataDragon, focus: Focus | None = None) -> Analysis:
    tables = {name: read_games(lake, name, games.match_ids) for name in TABLES_READ}
    players = tables[PLAYER_GAMES]
    own = players.filter(pl.col("puuid").is_in(games.puuids)).unique("match_id", keep="first")
    if not own["counted"].any():
        raise RiftCoachError(say("none_counted", name=games.player_name))
    # Custom games of every mode share one queue.
    chosen = own.height
    own = own.filter(mode=own.filter("counted").sort("started_at")["mode"][-1])
    summary = summarize(own, players, tables["events"], ddragon.for_patch)
    judged = judged_games(own)
    everyone = comparable_games(lake, games.puuids, judged) if judged.height else judged
    assessment = assess(own, everyone, games.puuids, focus, games.known.role)
    stories = stories_of(own, tables, model_of(lake), ddragon.for_patch)
    static = ddragon.for_patch(summary.listed[0].patch)
    static_notices = (ddragon.for_patch(game.patch).notice for game in summary.listed)
    return Analysis(
        player_name=games.player_name,
        single_game=games.single_game,
        generated=bool(own["generated"].any()),
        rank=games.rank,
        summary=summary,
        assessment=assessment,
        stories=stories,
        known=games.known,
        progress=measure(games.known.plan, games_of(lake, games.puuids)) if games.known.plan else [],
        champions=static.champions,
        items=list(dict.fromkeys(static.item_names.values())),
        moments=_moments(summary, assessment, stories),
        notices=[
            *games.notices,
            *_data_notices(summary, chosen),
            *assessment.notices,
            *dict.fromkeys(filter(None, static_notices)),
        ],
    )


def _moments(summary: PlayerSummary, assessment: Assessment, stories: dict[str, GameStory]) -> list[Moment]:
    games, finding = summary.counted, assessment.to_work_on
    if finding:
        games = [game for game in games if game.match_id in finding.match_ids]
        games.sort(key=lambda game: goodness(finding.metric) * (game.metrics[finding.metric] or 0))
    told = [stories[game.match_id] for game in games if game.match_id in stories]
    return moments_for(finding.metric if finding else None, told)


def _data_notices(summary: PlayerSummary, chosen: int) -> list[Text]:
    counts = Counter[str](another_mode=chosen - len(summary.listed))
    counts["uncounted"] = len(summary.listed) - summary.games
    for game in summary.counted:
        counts["no_timeline"] += game.timeline_status != "available"
        counts["frames_lost"] += summary.on_the_rift and _lacks_lane_figures(game)
        counts["no_role"] += summary.on_the_rift and game.role is None
        counts["no_wards"] += summary.on_the_rift and game.metrics["wards_placed"] is None
    notices = [say(key, games=say("games", count=count)) for key, count in counts.items() if count]
    return notices if summary.mode == "rift" else [say("other_mode"), *notices]


def _lacks_lane_figures(game: GameLine) -> bool:
    reached = (minute for minute in LANE_MINUTES if game.duration_s >= 60 * minute)
    return game.timeline_status == "available" and any(game.metrics[f"cs_at_{at}"] is None for at in reached)
