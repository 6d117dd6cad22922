"""Everything that the program computes for one review."""

from collections import Counter

import polars as pl

from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.text import Phrasebook, Text
from riftcoach_assets.gate.facts import Frozen
from riftcoach_assets.insights.assessment import Assessment
from riftcoach_assets.insights.story_types import GameStory, Moment
from riftcoach_assets.insights.summary import PlayerSummary, summarize
from riftcoach_assets.matches.stored import PLAYER_GAMES, read_games

say = Phrasebook(__file__)


class ReviewedGames(Frozen):
    """Whose games a review covers, and which. They are all in the lake's tables."""

    player_name: str
    puuids: list[str]
    match_ids: list[str]
    single_game: bool
    rank: Text | None = None
    notices: list[Text] = []


class Analysis(Frozen):
    player_name: str
    single_game: bool
    generated: bool
    rank: Text | None
    summary: PlayerSummary
    assessment: Assessment = Assessment()
    stories: dict[str, GameStory] = {}
    """By match id, for the counted games that have a timeline."""
    moments: list[Moment] = []
    """To watch again, for the next step."""
    notices: list[Text]
    """What the reader must know about the data: what was left out, and why."""


def analyse(games: ReviewedGames, lake: Lake, ddragon: DataDragon) -> Analysis:
    players = read_games(lake, PLAYER_GAMES, games.match_ids)
    own = players.filter(pl.col("puuid").is_in(games.puuids)).unique("match_id", keep="first")
    if not own["counted"].any():
        raise RiftCoachError(say("none_counted", name=games.player_name))
    events = read_games(lake, "events", games.match_ids)
    summary = summarize(own, players, events, ddragon.for_patch)
    static_notices = (ddragon.for_patch(game.patch).notice for game in summary.listed)
    return Analysis(
        player_name=games.player_name,
        single_game=games.single_game,
        generated=bool(own["generated"].any()),
        rank=games.rank,
        summary=summary,
        notices=[*games.notices, *_data_notices(summary), *dict.fromkeys(filter(None, static_notices))],
    )


def _data_notices(summary: PlayerSummary) -> list[Text]:
    counts = Counter[str]()
    counts["uncounted"] = len(summary.listed) - summary.games
    for game in summary.counted:
        counts["no_timeline"] += game.timeline_status != "available"
        counts["no_role"] += summary.on_the_rift and game.role is None
        counts["no_wards"] += summary.on_the_rift and game.metrics["wards_placed"] is None
    notices = [say(key, games=say("games", count=count)) for key, count in counts.items() if count]
    return notices if summary.mode == "rift" else [say("other_mode"), *notices]
