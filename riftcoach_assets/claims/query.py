"""A query says which of a player's games are meant."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

import polars as pl
from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from knowledge.champions import is_champion, official_name, spelled_out
from knowledge.notes import parse_role
from resources.errors import RiftCoachError
from resources.frozen import Frozen
from resources.messages import Message, has_message, say
from riftcoach_assets.analysis.labels import game_name, role_name
from riftcoach_assets.analysis.sessions import LATE_IN_SESSION, LONG_MINUTES, SHORT_MINUTES
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.milestones import PENTAKILL
from riftcoach_assets.matches.queues import folded, parse_queue, queue_name
from riftcoach_assets.matches.schema import ROLES

# Each of these is a field of a query, and a way to split games into groups.
Grouping = Literal[
    "champion",
    "opponent",
    "role",
    "teammate",
    "queue",
    "season",
    "month",
    "side",
    "length",
    "result",
    "lane",
    "first_blood",
    "first_dragon",
    "first_baron",
    "first_turret",
    "multikill",
    "losses_before",
    "previous_result",
    "session_game",
    "game",
]
DATE = re.compile(r"(\d{4})(?:[-/. 年]+(\d\d?)(?:[-/. 月]+(\d\d?)[日号]?|月)?|(\d\d)(\d\d)|年)?")
LONGEST_NAME = 100
Team = Literal["ours", "theirs"]
Role = Annotated[str, AfterValidator(lambda role: role if role in ROLES else parse_role(role))]


class Query(Frozen):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_max_length=LONGEST_NAME)

    last: int | None = Field(default=None, ge=1, le=1_000_000)
    """The newest of the games that fit the rest."""
    game: PositiveInt | None = Field(default=None, le=1_000_000)
    """1 is the newest."""
    champion: str | None = None
    opponent: str | None = None
    role: Role | None = None
    teammate: str | None = None
    queue: str | None = None
    season: int | None = Field(default=None, ge=2000, le=3000)
    """Its year."""
    month: str | None = None
    since: date | None = None
    until: date | None = None
    side: Literal["blue", "red"] | None = None
    length: Literal["short", "medium", "long"] | None = None
    result: Literal["win", "loss"] | None = None
    lane: Literal["ahead", "behind"] | None = None
    """In gold at 15 minutes, against the lane opponent."""
    first_blood: Literal["took", "gave", "ally_took", "ally_gave"] | None = None
    first_dragon: Team | None = None
    first_baron: Team | None = None
    first_turret: Team | None = None
    multikill: int | None = Field(default=None, ge=0, le=PENTAKILL)
    """The player's largest in that game."""
    losses_before: Literal["0", "1", "2+"] | None = None
    """In a row, within the session."""
    previous_result: Literal["win", "loss", "none"] | None = None
    """Within the session, so its first game has none."""
    session_game: Literal["1", "2", "3", "4+"] | None = None

    @field_validator("queue")
    @classmethod
    def _queue_id(cls, queue: str | None) -> str | None:
        return None if queue is None else str(parse_queue(queue))

    @field_validator("month")
    @classmethod
    def _year_and_month(cls, month: str | None) -> str | None:
        return None if month is None else f"{_parse_date(month, last=False):%Y-%m}"

    @field_validator("since", "until", mode="before")
    @classmethod
    def _day(cls, day: object, field: ValidationInfo) -> object:
        return _parse_date(day, last=field.field_name == "until") if isinstance(day, str) else day

    @field_validator("session_game", "losses_before", mode="before")
    @classmethod
    def _as_group(cls, number: object, field: ValidationInfo) -> object:
        largest = LATE_IN_SESSION if field.field_name == "session_game" else 2
        if isinstance(number, int):
            return str(number) if number < largest else f"{largest}+"
        return number

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise RiftCoachError(say("stats-dates_reversed", since=self.since, until=self.until))
        return self

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None}

    def narrowed(self, **more: object) -> Self:
        return self.model_copy(update=more)

    def rows(self, games: Games) -> pl.DataFrame:
        conditions = [_condition(name, key, games) for name, key in self._keys(games) if name != "last"]
        rows = games.rows.filter(*conditions) if conditions else games.rows
        return rows.head(self.last) if self.last else rows

    def scope(self, games: Games) -> Message:
        """Which games they are, as words that can open or close a sentence."""
        keys = dict(self._keys(games))
        if self.since and self.since == self.until:
            keys["day"], _ = keys.pop("since"), keys.pop("until")
        parts, last = [], keys.pop("last", None)
        if last and last <= self.rows(games).height:
            parts.append(say("scope-last_reviewed" if games.are_chosen else "scope-last", count=last))
        parts += [_as_scope(name, group_name(name, key, games)) for name, key in keys.items()]
        if parts:
            return Message.listing(parts, say("scope-separator"))
        return say("scope-reviewed", count=games.rows.height) if games.are_reviewed else say("scope-stored")

    def scope_within(self, games: Games, **group: object) -> Message:
        """A champion's games among the last ten are not the last ten on that champion."""
        if self.last and group:
            return say("scope-among", part=ALL.narrowed(**group).scope(games), whole=self.scope(games))
        return self.narrowed(**group).scope(games)

    def _keys(self, games: Games) -> Iterator[tuple[str, Any]]:
        for name, value in self.given.items():
            if name in ("champion", "opponent"):
                yield name, _champion_key(value, games)
            else:
                yield name, _teammate_key(value, games) if name == "teammate" else value


ALL = Query()


def group_name(field: str, key: Any, games: Games) -> Message:
    match field:
        case "champion" | "opponent":
            return games.champions.get(key) or spelled_out(key)
        case "role":
            return role_name(key)
        case "queue":
            return queue_name(int(key))
        case "game":
            game = games.rows.filter(game=key)
            if games.are_reviewed and games.rows.height == game.height == 1:
                return say("label-this_game")
            if games.are_reviewed or game.is_empty():
                return game_name(key)
            champion = games.champions[game["champion"][0]]
            return say(
                "group-newest" if key == 1 else "group-dated",
                day=game["started_at"][0].date(),
                champion=champion,
            )
        case "losses_before":
            return say("group-losses_before", key={"0": "none", "1": "one"}.get(key, "several"))
        case "session_game" | "multikill" | "first_dragon" | "first_baron" | "first_turret":
            return say(f"group-{field}", key=key)
        case "side" | "length" | "result" | "lane" | "first_blood" | "previous_result":
            return say(f"group-{field}_{key}", short=SHORT_MINUTES, long=LONG_MINUTES)
    return Message.verbatim(str(key))


def _as_scope(field: str, group: Message) -> Message:
    """Some groups' names can open a sentence as they are."""
    return say(f"scope-{field}", group=group) if has_message(f"scope-{field}") else group


def _condition(field: str, key: Any, games: Games) -> pl.Expr:
    day = pl.col("started_at").dt.date()
    if field in ("since", "until"):
        return day >= pl.lit(key) if field == "since" else day <= pl.lit(key)
    if (joined := games.joined(field)) is not None:
        return pl.col("match_id").is_in(joined.filter(pl.col(field) == key)["match_id"].implode())
    return pl.col(field).eq(pl.lit(key))


def _champion_key(text: str, games: Games) -> str:
    """A champion that is newer than our list of nicknames is known by its names in the games."""
    if is_champion(text):
        return official_name(text)
    for key, name in games.champions.items():
        if folded(text) in map(folded, (key, *name.translations().values())):
            return key
    names = {name.of("en").casefold(): name for name in games.champions.values()}
    for close in get_close_matches(text.casefold(), names, n=1, cutoff=0.75):
        raise RiftCoachError(say("stats-misspelled_champion", text=text, champion=names[close]))
    raise RiftCoachError(say("stats-unknown_champion", text=text))


def _teammate_key(text: str, games: Games) -> str:
    names = games.teammates["teammate"].unique().to_list()
    whole = [name for name in names if folded(name) == folded(text)]
    found = whole or [name for name in names if folded(name.partition("#")[0]) == folded(text)]
    if len(found) != 1:
        raise RiftCoachError(say("stats-unknown_teammate", text=text))
    return str(found[0])


def _parse_date(text: str, *, last: bool) -> date:
    """The year comes first, since 3/4 is March to some. A month or a year gives its first or last day."""
    if found := DATE.fullmatch(unicodedata.normalize("NFKC", text).strip()):
        year, month, day, *_ = *(int(part) for part in found.groups() if part), None, None
        month = (12 if last else 1) if month is None else month
        with suppress(ValueError):
            assert year is not None
            return date(year, month, (monthrange(year, month)[1] if last else 1) if day is None else day)
    raise RiftCoachError(say("stats-bad_date", text=text))
