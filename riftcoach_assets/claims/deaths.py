"""The claim about how a player dies."""

from typing import Literal

import polars as pl
from pydantic import Field

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.analysis.story import death_kind_name
from riftcoach_assets.analysis.summary import MODES_OFF_THE_RIFT
from riftcoach_assets.claims.answer import Answer, Claim, sentences
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.query import Role
from riftcoach_assets.deaths.table import DeathKind
from riftcoach_assets.deaths.zones import zone_name
from riftcoach_assets.gate.units import percent
from riftcoach_assets.metrics.timeline import MINUTE_MS

DEATH_GROUPS = 5


class Deaths(Claim):
    """The commonest kinds of death, places or killers, on Summoner's Rift."""

    kind: Literal["deaths"] = "deaths"
    by: Literal["kind", "place", "killer"] = "kind"
    of_kind: DeathKind | None = None
    killer_role: Role | None = None
    before_minute: int | None = Field(default=None, ge=1, le=200)

    def answers(self, games: Games) -> list[Answer]:
        asked = self.games.rows(games)
        rows = asked.filter(~pl.col("mode").is_in(MODES_OFF_THE_RIFT), timeline_status="available")
        deaths = games.deaths.join(rows, "match_id", "semi", maintain_order="left")
        scope = self.games.scope(games)
        if self.of_kind:
            deaths = deaths.filter(kind=self.of_kind)
            scope = say("scope-death_kind", scope=scope, kind=death_kind_name(self.of_kind))
        if self.before_minute:
            deaths = deaths.filter(pl.col("timestamp_ms") <= self.before_minute * MINUTE_MS)
            scope = say("scope-before_minute", scope=scope, minute=self.before_minute)
        if self.killer_role:
            deaths = deaths.filter(killer_role=self.killer_role)
            scope = say("scope-killed_by", scope=scope, role=role_name(self.killer_role))
        if deaths.is_empty():
            never = Answer(sentences(say("claim-no_deaths", scope=scope)), rows["match_id"].to_list(), 0)
            return self._nothing(games) if rows.is_empty() else [never]
        columns = ["zone", "territory"] if self.by == "place" else [self.by]
        counts = deaths.drop_nulls(columns).group_by(columns, maintain_order=True).len()
        counts = counts.sort("len", descending=True, maintain_order=True)
        if counts.is_empty():
            return self._nothing(games)
        named = [(key[0], self._name(key, games), count) for *key, count in counts.rows()]
        parts = [
            say("claim-part", name=name, count=count, share=percent(count / deaths.height))
            for _, name, count in named[:DEATH_GROUPS]
        ]
        died = say("claim-died", scope=scope, count=deaths.height, games=rows.height)
        sentence = say("claim-deaths", by=self.by, parts=Message.listing(parts))
        commonest = {
            word: count == named[0][2]
            for key, name, count in reversed(named)
            for word in (key, *name.translations().values())
        }
        caveat = say("claim-left_out") if rows.height < asked.height else None
        return [
            Answer(
                sentences(died, sentence, caveat), rows["match_id"].to_list(), deaths.height, words=commonest
            )
        ]

    def _name(self, key: list[str], games: Games) -> Message:
        if self.by == "place":
            return zone_name(*key)
        return games.champions[key[0]] if self.by == "killer" else death_kind_name(key[0])
