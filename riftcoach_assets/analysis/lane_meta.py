"""OP.GG's win rates and tiers for the champions that a player plays. No fact is computed from them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Literal

from knowledge.champions import letters_and_digits
from resources.artifacts import Artifacts
from resources.ddragon.static import Champion
from resources.frozen import Frozen
from resources.messages import Message, say
from resources.opgg.reply import LaneRow, OpggError
from resources.settings import Settings
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.summary import PlayerSummary

META_FILE, LAST_TRIED_FILE = "lane-meta/newest.json", "lane-meta/last-tried"
FRESH_FOR, RETRY_AFTER, SHOWN_FOR = timedelta(hours=24), timedelta(hours=1), timedelta(days=14)
# A review waits less long for OP.GG than the scheduled refresh does.
REVIEW_TIMEOUT_SECONDS = 6
CHAMPIONS_SHOWN = 6


class LaneMeta(Frozen):
    fetched_at: datetime
    provenance: Literal["partial"] = "partial"
    """OP.GG does not say which patch, region or rank its figures are from."""
    rows: list[LaneRow]


class PoolMeta(Frozen):
    fetched_at: datetime
    provenance: Literal["partial"] = "partial"
    lines: list[Message]


def refresh_meta(settings: Settings, artifacts: Artifacts, seconds: float | None = None) -> LaneMeta:
    from resources.opgg.client import TIMEOUT_SECONDS, fetch_lanes

    if not settings.opgg_url or settings.offline:
        raise OpggError(say("lane_meta-off"))
    meta = LaneMeta(
        rows=fetch_lanes(settings.opgg_url, seconds or TIMEOUT_SECONDS), fetched_at=datetime.now(UTC)
    )
    artifacts.write(META_FILE, meta.model_dump_json().encode())
    return meta


def current_meta(settings: Settings, artifacts: Artifacts, *, offline: bool) -> LaneMeta | None:
    if not settings.opgg_url:
        return None
    now, meta, tried = datetime.now(UTC), None, None
    # Both files are a cache, so a damaged one is as good as none.
    with suppress(ValueError):
        meta = LaneMeta.model_validate_json(artifacts.read(META_FILE) or b"")
    if not offline and (meta is None or now - meta.fetched_at > FRESH_FOR):
        with suppress(ValueError):
            tried = datetime.fromisoformat((artifacts.read(LAST_TRIED_FILE) or b"").decode())
        if tried is None or now - tried > RETRY_AFTER:
            artifacts.write(LAST_TRIED_FILE, now.isoformat().encode())
            with suppress(OpggError):
                return refresh_meta(settings, artifacts, REVIEW_TIMEOUT_SECONDS)
    return meta if meta and now - meta.fetched_at <= SHOWN_FOR else None


def pool_meta(meta: LaneMeta, summary: PlayerSummary, champions: Sequence[Champion]) -> PoolMeta | None:
    """OP.GG gives display names, so they are joined through Data Dragon's."""
    ids = {
        letters_and_digits(name): c.id
        for c in champions
        for name in (*c.name.translations().values(), *c.aliases)
    }
    rows = {(ids.get(letters_and_digits(row.champion)), row.role): row for row in meta.rows}
    pool = Counter((game.champion_id, game.role, game.champion) for game in summary.counted if game.role)
    lines = [
        say(
            "lane_meta-line" if row.tier is None else "lane_meta-line_with_tier",
            champion=name,
            role=role_name(role),
            won=f"{row.share_won:.1%}",
            games=row.play,
            tier=row.tier,
        )
        for (id, role, name), _ in pool.most_common()
        if (row := rows.get((id, role))) and row.share_won is not None
    ]
    if not lines or summary.mode != "rift":
        return None
    stamp = say("lane_meta-stamp", fetched=f"{meta.fetched_at:%Y-%m-%d %H:%M}")
    return PoolMeta(fetched_at=meta.fetched_at, lines=[*lines[:CHAMPIONS_SHOWN], stamp])
