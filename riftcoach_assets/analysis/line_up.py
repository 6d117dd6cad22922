"""Everyone in one game, as the end-of-game screen shows them. Nobody is named."""

import polars as pl

from resources.ddragon import StaticData
from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.matches.schema import ROLES


class Seat(Frozen):
    participant_id: int
    is_ally: bool
    """The player is one too."""
    placement: int | None
    role: str | None
    champion: Message
    kills: int
    deaths: int
    assists: int
    cs: int
    gold: int
    damage: int
    vision_score: int | None
    gold_diff_at_15: int | None
    cs_diff_at_15: int | None
    xp_diff_at_15: int | None
    champion_id: int | None = None
    items: list[int] = []


def line_up_of(own: pl.DataFrame, players: pl.DataFrame, static: StaticData) -> list[Seat]:
    """Allies come first, by role. In Arena the order is by place."""
    team = "subteam_id" if own["mode"][0] == "arena" else "team_id"
    is_ally = (pl.col(team) == pl.lit(own[team][0])).fill_null(False) | (
        pl.col("participant_id") == own["participant_id"][0]
    )
    by_role = pl.col("role").replace_strict(ROLES, list(range(len(ROLES))), default=None)
    seats = (
        players.filter(match_id=own["match_id"][0])
        .with_columns(is_ally=is_ally)
        .sort("placement", ~pl.col("is_ally"), by_role, "participant_id")
    )
    return [
        Seat(**row, champion=static.champion(row["champion_id"], row["champion_name"]))
        for row in seats.iter_rows(named=True)
    ]
