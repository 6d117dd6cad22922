"""Claims about one set of games: a figure, a table of them, k of n, a streak, one game, the deaths."""

from itertools import groupby
from typing import Literal

import polars as pl
from pydantic import Field

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import label_of, role_name
from riftcoach_assets.analysis.story import death_kind_name
from riftcoach_assets.claims.answer import Answer, Claim, sentences, share_words
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, WIN_RATE, Estimate, MeasureName, estimate
from riftcoach_assets.claims.query import ALL, Grouping, Query, Role
from riftcoach_assets.claims.stats import groups_of
from riftcoach_assets.deaths.zones import zone_name
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.metrics.metric import Metric
from riftcoach_assets.metrics.timeline import MINUTE_MS

MOST_GROUPS, DEATH_GROUPS = 12, 5


def figure_of(measure: Metric, found: Estimate, scope: Message, match_ids: list[str]) -> Answer:
    shape = "one" if found.games == 1 else "few" if found.low is None else "many"
    sentence = say(
        "claim-record" if measure is WIN_RATE else "claim-figure",
        shape=shape,
        scope=scope,
        label=label_of(measure.name),
        value=measure.shown(found.value, one_game=found.games == 1),
        wins=round(found.value * found.games),
        games=found.games,
        low=measure.shown(found.low or 0),
        high=measure.shown(found.high or 0),
    )
    words = share_words(round(found.value * found.games), found.games) if measure is WIN_RATE else {}
    if measure.is_lead:
        words = {"ahead": found.value > 0, "behind": found.value < 0}
    caveat = say("claim-too_few") if found.is_too_few and (measure is WIN_RATE or found.games > 1) else None
    return Answer(
        sentences(sentence, caveat), match_ids, found.value, found.low, found.high, measure.unit, words
    )


class Figure(Claim):
    """A measure over the games or, with `by`, over each group of them."""

    kind: Literal["stats"] = "stats"
    measure: MeasureName = WIN_RATE.name
    by: Grouping | None = None

    def answers(self, games: Games) -> list[Answer]:
        measure, rows = MEASURES[self.measure], self.games.rows(games).drop_nulls(self.measure)
        if self.by is None:
            found = estimate(measure, rows)
            scope, match_ids = self.games.scope(games), rows["match_id"].to_list()
            return [figure_of(measure, found, scope, match_ids)] if found else self._nothing(games)
        return [
            figure_of(measure, found, self._scope_of(group.key, games), group.match_ids)
            for group in groups_of(games, rows, self.by, [self.measure])[:MOST_GROUPS]
            if (found := group.figures[self.measure])
        ] or self._nothing(games)

    def _scope_of(self, key: object, games: Games) -> Message:
        group = {str(self.by): key}
        if self.games.last:
            # A champion's games among the last ten are not the last ten on that champion.
            return say("scope-among", part=ALL.narrowed(**group).scope(games), whole=self.games.scope(games))
        return self.games.narrowed(**group).scope(games)


class Count(Claim):
    """How many of the games also fit `that`, and have the measure within the bounds."""

    kind: Literal["count"] = "count"
    that: Query = ALL
    measure: MeasureName | None = None
    at_least: float | None = None
    at_most: float | None = None

    def answers(self, games: Games) -> list[Answer]:
        rows = self.games.rows(games).drop_nulls(self.measure or "match_id")
        if rows.is_empty():
            nothing = self._nothing(games)[0].sentence
            return [
                Answer(nothing, value=0, words={"none": True, "some": False})
                if not self.measure
                else Answer(nothing)
            ]
        fitting, parts = rows.join(self.that.rows(games), "match_id", "semi"), []
        if self.that.given:
            parts.append(self.that.scope(games))
        for name, bound in (("at_least", self.at_least), ("at_most", self.at_most)):
            if self.measure and bound is not None:
                column, shown = pl.col(self.measure), MEASURES[self.measure].shown(bound, one_game=True)
                fitting = fitting.filter(column >= bound if name == "at_least" else column <= bound)
                parts.append(say(f"scope-{name}", bound=shown, label=label_of(self.measure)))
        count, scope = fitting.height, self.games.scope(games)
        if not parts:
            return [
                Answer(
                    sentences(say("claim-played", scope=scope, games=count)),
                    rows["match_id"].to_list(),
                    count,
                    words={"none": False, "some": True},
                )
            ]
        which, share = Message.listing(parts, say("scope-separator")), percent(count / rows.height)
        sentence = say("claim-count", scope=scope, count=count, games=rows.height, share=share, which=which)
        words = share_words(count, rows.height)
        return [Answer(sentences(sentence), rows["match_id"].to_list(), count, words=words)]


class Streak(Claim):
    """The run of results that the games end with, or the longest run of wins or of losses."""

    kind: Literal["streak"] = "streak"
    of: Literal["current", "win", "loss"] = "current"

    def answers(self, games: Games) -> list[Answer]:
        played = self.games.rows(games)["result", "match_id"].rows()
        runs = [(result, [id for _, id in run]) for result, run in groupby(played, lambda game: game[0])]
        if not runs:
            return self._nothing(games)
        theirs = (run for run in runs if run[0] == self.of)
        result, run = (
            runs[0] if self.of == "current" else max(theirs, key=lambda r: len(r[1]), default=(self.of, []))
        )
        sentence = say(
            "claim-streak" if self.of == "current" else "claim-longest_streak",
            scope=self.games.scope(games),
            result=result,
            count=len(run),
        )
        words = {each: each == result and len(run) > 1 for each in ("win", "loss")}
        return [Answer(sentences(sentence), run, len(run), words=words)]


class Scoreline(Claim):
    """The newest game that fits, or the one with the highest or lowest figure."""

    kind: Literal["scoreline"] = "scoreline"
    highest: MeasureName | None = None
    lowest: MeasureName | None = None

    def chosen(self, games: Games) -> pl.DataFrame:
        rows = self.games.rows(games)
        if measure := self.highest or self.lowest:
            rows = rows.drop_nulls(measure).sort(measure, descending=bool(self.highest), maintain_order=True)
        return rows.head(1)

    def answers(self, games: Games) -> list[Answer]:
        chosen = self.chosen(games)
        if chosen.is_empty():
            return self._nothing(games)
        game = chosen.row(0, named=True)
        champion, opponent = (games.champions.get(game[side]) for side in ("champion", "opponent"))
        day, is_numbered = game["started_at"].date(), games.are_reviewed or game["game"] == 1
        sentence = say(
            "claim-scoreline",
            scope=Query(game=game["game"]).scope(games) if is_numbered else say("scope-day", group=day),
            result=game["result"],
            champion=say("claim-matchup", champion=champion, opponent=opponent) if opponent else champion,
            scoreline="{kills}/{deaths}/{assists}".format(**game),
            duration=clock(1000 * game["duration_s"]),
        )
        newest = None
        if self.games.given.keys() - {"game", "last"} and not (self.highest or self.lowest):
            newest = say("claim-newest", scope=self.games.narrowed(last=None).scope(games), day=day)
        words = {"win": game["win"], "loss": not game["win"]}
        return [Answer(sentences(newest, sentence), [game["match_id"]], words=words)]


class Deaths(Claim):
    """The commonest kinds of death, places or killers."""

    kind: Literal["deaths"] = "deaths"
    by: Literal["kind", "place", "killer"] = "kind"
    killer_role: Role | None = None
    before_minute: int | None = Field(default=None, ge=1, le=200)

    def answers(self, games: Games) -> list[Answer]:
        rows = self.games.rows(games).filter(timeline_status="available")
        deaths, scope = (
            games.deaths.join(rows, "match_id", "semi", maintain_order="left"),
            self.games.scope(games),
        )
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
        sentence = say(
            "claim-deaths",
            scope=scope,
            by=self.by,
            count=deaths.height,
            games=rows.height,
            parts=Message.listing(parts),
        )
        commonest = {
            word: count == named[0][2]
            for key, name, count in reversed(named)
            for word in (key, *name.translations().values())
        }
        return [Answer(sentences(sentence), rows["match_id"].to_list(), deaths.height, words=commonest)]

    def _name(self, key: list[str], games: Games) -> Message:
        if self.by == "place":
            return zone_name(*key)
        return games.champions[key[0]] if self.by == "killer" else death_kind_name(key[0])
