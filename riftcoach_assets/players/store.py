"""An owner's players. Names change hands and PUUIDs change with the API key, so the id is our own."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict
from sqlalchemy.dialects.postgresql import JSONB, insert

from resources.database import Database, metadata
from resources.errors import NotKnown, RiftCoachError
from resources.messages import say
from resources.riot.ids import clean_id, loosely

PLAYERS = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    # This is the name in folded case, or null once the name has passed to another account.
    sa.Column("held_name", sa.Text),
    sa.Column("platform", sa.Text),
    sa.Column("puuid", sa.Text, nullable=False),
    # Riot's lists of this player's match ids, as last seen.
    sa.Column("listings", JSONB, nullable=False, server_default="{}"),
    # This is null for a player who was reviewed but is not tracked.
    sa.Column("relation", sa.Text),
    # `forget` sets this to hide the player at once, and then deletes what is theirs.
    sa.Column("forgotten", sa.Boolean, nullable=False, server_default="false"),
    sa.UniqueConstraint("owner", "held_name"),
)
PUUIDS = sa.Table(
    "player_puuids",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("puuid", sa.Text, primary_key=True),
    sa.Column(
        "player_id", sa.Integer, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
)

Relation = Literal["self", "coached", "observed"]
# A typed name or PUUID, or the player's own id.
PlayerRef = str | int
VISIBLE = ~PLAYERS.c.forgotten

# Dagster reads "|" and "..." in a partition key as syntax.
NOT_IN_A_KEY = ("|", "...")


class Player(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: int
    owner: str
    key: str
    """This is the Dagster partition key. It is readable, and is fixed when the player is first seen."""
    name: str
    platform: str | None
    puuids: list[str]
    """The current PUUID comes first."""
    relation: Relation | None = None

    @property
    def is_coached(self) -> bool:
        """Only a coached player has a profile and a plan."""
        return self.relation in ("self", "coached")


def player_by_key(database: Database, key: str) -> Player:
    with database.engine.connect() as connection:
        player = _find(connection, PLAYERS.c.key == key)
    if player is None:
        raise RiftCoachError(say("players-unknown_key", key=key))
    return player


def is_being_forgotten(database: Database, key: str | None) -> bool:
    with database.engine.connect() as connection:
        return bool(connection.scalar(sa.select(PLAYERS.c.forgotten).where(PLAYERS.c.key == key)))


def player_by_name(database: Database, owner: str, name: str) -> Player | None:
    with database.engine.connect() as connection:
        return _find(connection, _holds_name(owner, name))


def player_by_puuid(database: Database, owner: str, puuid: str) -> Player | None:
    with database.engine.connect() as connection:
        return _find(connection, _has_puuid(owner, [puuid]))


def players_of(database: Database, owner: str | None, *conditions: sa.ColumnElement[bool]) -> list[Player]:
    """Lists an owner's players in order of name. With no owner, it lists every owner's."""
    with database.engine.connect() as connection:
        whose = sa.true() if owner is None else PLAYERS.c.owner == owner
        return sorted(_find_all(connection, sa.and_(whose, *conditions)), key=lambda p: p.name.casefold())


def known_player(database: Database, owner: str, text: PlayerRef) -> Player:
    """Finds one of the owner's players, without asking Riot or storing anything."""
    if isinstance(text, int):
        for numbered in players_of(database, owner, PLAYERS.c.id == text):
            return numbered
        raise NotKnown(say("players-unknown_number", id=text))
    wanted = loosely(clean_id(text))
    found = player_by_name(database, owner, clean_id(text)) or player_by_puuid(database, owner, text.strip())
    alike = (p for p in players_of(database, owner) if loosely(p.name) == wanted)
    if player := found or next(alike, None):
        return player
    raise NotKnown(say("players-unknown_player", text=clean_id(text)))


def save_player(
    database: Database,
    owner: str,
    *,
    name: str,
    platform: str | None,
    puuids: Sequence[str],
    holds_name: bool = True,
) -> Player:
    """Update the player who has one of these PUUIDs (the current one first), or create one."""
    # Two reviews of a new player can start at once.
    with database.exclusive(f"players/{owner}") as connection:
        known = _find(connection, _has_puuid(owner, puuids))
        if holds_name:
            connection.execute(PLAYERS.update().where(_holds_name(owner, name)).values(held_name=None))
        values = {
            "name": name,
            "held_name": name.casefold() if holds_name else None,
            "platform": platform or (known.platform if known else None),
            "puuid": puuids[0],
        }
        write = (
            PLAYERS.update().where(PLAYERS.c.id == known.id)
            if known
            else PLAYERS.insert().values(owner=owner, key=_free_key(connection, owner, name))
        )
        player_id = connection.execute(write.values(values).returning(PLAYERS.c.id)).scalar_one()
        _link(connection, owner, player_id, puuids)
        saved = _find(connection, PLAYERS.c.id == player_id)
    assert saved is not None
    return saved


def link_puuids(database: Database, player: Player, puuids: Sequence[str]) -> Player:
    """Record PUUIDs that this player has under other API keys."""
    if puuids:
        with database.engine.begin() as connection:
            _link(connection, player.owner, player.id, puuids)
    return with_puuids(player, puuids)


def unlink_puuids(database: Database, player: Player, puuids: Sequence[str]) -> Player:
    """Drop PUUIDs that turned out to be other people's."""
    with database.engine.begin() as connection:
        connection.execute(PUUIDS.delete().where(PUUIDS.c.player_id == player.id, PUUIDS.c.puuid.in_(puuids)))
    return player.model_copy(update={"puuids": [puuid for puuid in player.puuids if puuid not in puuids]})


def with_puuids(player: Player, puuids: Iterable[str]) -> Player:
    return player.model_copy(update={"puuids": list(dict.fromkeys([*player.puuids, *puuids]))})


def forget_platform(database: Database, player: Player) -> None:
    with database.engine.begin() as connection:
        connection.execute(PLAYERS.update().where(PLAYERS.c.id == player.id).values(platform=None))


def saved_listings(database: Database, player: Player) -> dict[str, list[str]]:
    with database.engine.connect() as connection:
        return connection.scalar(sa.select(PLAYERS.c.listings).where(PLAYERS.c.id == player.id)) or {}


def save_listings(database: Database, player: Player, listings: dict[str, list[str]]) -> None:
    with database.engine.begin() as connection:
        connection.execute(PLAYERS.update().where(PLAYERS.c.id == player.id).values(listings=listings))


def player_column(**options: Any) -> sa.Column[int]:
    """Makes the `player_id` column of a table whose rows are deleted with their player."""
    return sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id", ondelete="CASCADE"), **options)


def _holds_name(owner: str, name: str) -> sa.ColumnElement[bool]:
    return sa.and_(PLAYERS.c.owner == owner, PLAYERS.c.held_name == name.casefold())


def _has_puuid(owner: str, puuids: Sequence[str]) -> sa.ColumnElement[bool]:
    return PLAYERS.c.id.in_(
        sa.select(PUUIDS.c.player_id).where(PUUIDS.c.owner == owner, PUUIDS.c.puuid.in_(puuids))
    )


def _find(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> Player | None:
    return next(iter(_find_all(connection, condition)), None)


def _find_all(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> list[Player]:
    linked = sa.select(sa.func.array_agg(PUUIDS.c.puuid)).where(PUUIDS.c.player_id == PLAYERS.c.id)
    columns = [PLAYERS.c[name] for name in ("id", "owner", "key", "name", "platform", "puuid", "relation")]
    query = sa.select(*columns, linked.scalar_subquery().label("linked")).where(condition, VISIBLE)
    return [
        Player.model_validate(
            {**row, "puuids": [row["puuid"], *sorted({*(row["linked"] or ())} - {row["puuid"]})]}
        )
        for row in connection.execute(query.order_by(PLAYERS.c.id)).mappings()
    ]


def _link(connection: sa.Connection, owner: str, player_id: int, puuids: Sequence[str]) -> None:
    rows = [{"owner": owner, "puuid": puuid, "player_id": player_id} for puuid in puuids]
    connection.execute(insert(PUUIDS).values(rows).on_conflict_do_nothing())


def _free_key(connection: sa.Connection, owner: str, name: str) -> str:
    base = f"{owner}/{name}"
    for syntax in NOT_IN_A_KEY:
        base = base.replace(syntax, "_")
    taken = set(connection.scalars(sa.select(PLAYERS.c.key).where(PLAYERS.c.owner == owner)))
    keys = (base if number == 1 else f"{base} ({number})" for number in count(1))
    return next(key for key in keys if key not in taken)
