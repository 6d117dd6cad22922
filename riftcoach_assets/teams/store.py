"""An owner's teams. A member has no fixed role: each game says which they played."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from resources.database import Database, metadata
from resources.errors import NotKnown, RiftCoachError
from resources.messages import say
from resources.riot import clean_id
from riftcoach_assets.players.store import Player, player_column, players_of

FEWEST_MEMBERS, MOST_MEMBERS, LONGEST_NAME = 2, 15, 60
TEAMS = sa.Table(
    "teams",
    metadata,
    sa.Column("id", sa.Integer, sa.Identity(), primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("folded_name", sa.Text, nullable=False),
    sa.UniqueConstraint("owner", "folded_name"),
)
MEMBERS = sa.Table(
    "team_members",
    metadata,
    sa.Column("team_id", sa.Integer, sa.ForeignKey("teams.id", ondelete="CASCADE"), primary_key=True),
    player_column(primary_key=True),
    sa.Column("is_substitute", sa.Boolean, nullable=False),
)
# A typed name, or the team's own id.
TeamRef = str | int


@dataclass(frozen=True)
class Team:
    id: int
    name: str
    members: list[Player]
    """The substitutes come last."""
    substitutes: frozenset[int]

    @property
    def fewest_together(self) -> int:
        """A game is shared with this many members on one side."""
        return 2 if len(self.members) <= FEWEST_MEMBERS else 3


def _folded(name: str) -> str:
    return " ".join(clean_id(name).casefold().split())


def teams_of(database: Database, owner: str) -> list[Team]:
    players = players_of(database, owner)
    with database.engine.connect() as connection:
        teams = connection.execute(
            sa.select(TEAMS).where(TEAMS.c.owner == owner).order_by("folded_name")
        ).all()
        seats = connection.execute(sa.select(MEMBERS).join(TEAMS).where(TEAMS.c.owner == owner)).all()
    found = []
    for team in teams:
        is_substitute = {seat.player_id: seat.is_substitute for seat in seats if seat.team_id == team.id}
        members = sorted((p for p in players if p.id in is_substitute), key=lambda p: is_substitute[p.id])
        found.append(Team(team.id, team.name, members, frozenset(filter(is_substitute.get, is_substitute))))
    return found


def find_team(database: Database, owner: str, team: TeamRef) -> Team | None:
    teams = teams_of(database, owner)
    if isinstance(team, int):
        return next((each for each in teams if each.id == team), None)
    return next((each for each in teams if _folded(each.name) == _folded(team)), None)


def known_team(database: Database, owner: str, team: TeamRef) -> Team:
    if found := find_team(database, owner, team):
        return found
    raise NotKnown(say("teams-unknown", name=str(team)))


def checked_name(name: str) -> str:
    """A Riot ID where the name should be is most likely a forgotten name."""
    if not 0 < len(_folded(name)) <= LONGEST_NAME or "#" in clean_id(name):
        raise RiftCoachError(say("teams-bad_name", most=LONGEST_NAME))
    return " ".join(clean_id(name).split())


def add_members(
    database: Database, owner: str, name: str, starters: Sequence[Player], substitutes: Sequence[Player]
) -> Team:
    """Makes the team if it is new. Someone who is given again takes their new place."""
    places = {p.id: False for p in starters} | {p.id: True for p in substitutes}
    with database.exclusive(f"teams/{owner}") as connection:
        known = find_team(database, owner, name)
        _check_size(len({*places, *(member.id for member in (known.members if known else ()))}))
        new = TEAMS.insert().values(owner=owner, name=checked_name(name), folded_name=_folded(name))
        team_id = known.id if known else connection.execute(new.returning(TEAMS.c.id)).scalar_one()
        for player_id, is_substitute in places.items():
            seat = insert(MEMBERS).values(team_id=team_id, player_id=player_id, is_substitute=is_substitute)
            place = {"is_substitute": is_substitute}
            connection.execute(
                seat.on_conflict_do_update(index_elements=["team_id", "player_id"], set_=place)
            )
    return known_team(database, owner, team_id)


def remove_members(database: Database, team: Team, players: Sequence[Player]) -> None:
    for stranger in (player for player in players if player.id not in [m.id for m in team.members]):
        raise NotKnown(say("teams-not_a_member", name=stranger.name, team=team.name))
    ids = {player.id for player in players}
    _check_size(len(team.members) - len(ids))
    with database.engine.begin() as connection:
        connection.execute(MEMBERS.delete().where(MEMBERS.c.team_id == team.id, MEMBERS.c.player_id.in_(ids)))


def remove_team(database: Database, team: Team) -> None:
    with database.engine.begin() as connection:
        connection.execute(TEAMS.delete().where(TEAMS.c.id == team.id))


def _check_size(members: int) -> None:
    if not FEWEST_MEMBERS <= members <= MOST_MEMBERS:
        raise RiftCoachError(say("teams-size", fewest=FEWEST_MEMBERS, most=MOST_MEMBERS))
