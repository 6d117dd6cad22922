"""Claims about one set of games: a figure, a table of them, k of n, a streak, one game."""

from itertools import groupby
from typing import Annotated, Literal

import polars as pl
from pydantic import Field

from resources.messages import Message, say
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.analysis.summary import MODES_OFF_THE_RIFT
from riftcoach_assets.claims.answer import Answer, Claim, sentences, share_words
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, WIN_RATE, Estimate, MeasureName, estimate
from riftcoach_assets.claims.milestones import MILESTONES
from riftcoach_assets.claims.query import ALL, Grouping, Query
from riftcoach_assets.claims.stats import groups_of
from riftcoach_assets.gate.units import clock, percent
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.metrics.metric import Metric

MOST_GROUPS = 12
Bound = Annotated[float, Field(ge=-1e6, le=1e6)]


def figure_of(measure: Metric, found: Estimate, scope: Message, match_ids: list[str]) -> Answer:
    shape = "one" if found.games == 1 else "few" if found.low is None else "many"
    sentence = say(
        "claim-record" if measure is WIN_RATE else "claim-figure",
        shape=shape,
        scope=scope,
        label=label_of(measure.name),
        value=measure.signed(found.value, one_game=found.games == 1),
        wins=round(found.value * found.games),
        games=found.games,
        low=measure.signed(found.low or 0),
        high=measure.signed(found.high or 0),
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
            figure_of(measure, found, self.games.scope_within(games, **{self.by: group.key}), group.match_ids)
            for group in groups_of(games, rows, self.by, [self.measure])[:MOST_GROUPS]
            if (found := group.figures[self.measure])
        ] or self._nothing(games)


class Count(Claim):
    """How many of the games also fit `that`, and have the measure within the bounds."""

    kind: Literal["count"] = "count"
    that: Query = ALL
    measure: MeasureName | None = None
    at_least: Bound | None = None
    at_most: Bound | None = None

    def answers(self, games: Games) -> list[Answer]:
        rows, scope = self.games.rows(games), self.games.scope(games)
        if rows.is_empty() and not self.measure:
            return [Answer(say("claim-no_games", scope=scope), value=0, words={"none": True, "some": False})]
        asked, rows = rows.height, self._recorded(rows)
        if rows.is_empty():
            return self._nothing(games)
        fitting, match_ids = rows.join(self.that.rows(games), "match_id", "semi"), rows["match_id"].to_list()
        parts = [self.that.scope(games)] if self.that.given else []
        for name, bound in (("at_least", self.at_least), ("at_most", self.at_most)):
            if self.measure and bound is not None:
                measure, column = MEASURES[self.measure], pl.col(self.measure)
                # The bound that is counted by must be the one that is printed.
                bound = measure.rounded(bound)
                fitting = fitting.filter(column >= bound if name == "at_least" else column <= bound)
                shown = measure.shown(bound, one_game=True)
                parts.append(say(f"scope-{name}", bound=shown, label=label_of(self.measure)))
        count, caveat = fitting.height, say("claim-left_out") if rows.height < asked else None
        if not parts:
            sentence = say("claim-played", scope=scope, games=count)
            return [
                Answer(sentences(sentence, caveat), match_ids, count, words={"none": False, "some": True})
            ]
        which, share = Message.listing(parts, say("scope-separator")), percent(count / rows.height)
        is_by_result = self.that.given.keys() == {"result"} and len(parts) == 1
        sentence = say(
            "claim-count",
            result=str(self.that.result) if is_by_result else "any",
            scope=scope,
            count=count,
            games=rows.height,
            share=share,
            which=which,
        )
        return [Answer(sentences(sentence, caveat), match_ids, count, words=share_words(count, rows.height))]

    def _recorded(self, rows: pl.DataFrame) -> pl.DataFrame:
        """A game that lacks what is asked about counts on neither side."""
        fields = self.that.given.keys()
        if fields & MILESTONES:
            rows = rows.filter(timeline_status="available")
        if fields & {"first_dragon", "first_baron"}:
            rows = rows.remove(pl.col("mode").is_in(MODES_OFF_THE_RIFT))
        if fields & {"first_blood", "first_turret", "side"}:
            rows = rows.remove(mode="arena")
        return rows.drop_nulls([self.measure or "match_id", *["gold_diff_at_15"] * bool(self.that.lane)])


class Streak(Claim):
    """The run of results that the games end with, or the longest run of wins or of losses."""

    kind: Literal["streak"] = "streak"
    of: Literal["current", "win", "loss"] = "current"

    def answers(self, games: Games) -> list[Answer]:
        # Among the losses alone, all of them would be one run.
        query = self.games.narrowed(result=None)
        played = query.rows(games)["result", "match_id"].rows()
        runs = [(result, [id for _, id in run]) for result, run in groupby(played, lambda game: game[0])]
        if not runs:
            return self._nothing(games)
        theirs = (run for run in runs if run[0] == self.of)
        result, run = (
            runs[0] if self.of == "current" else max(theirs, key=lambda r: len(r[1]), default=(self.of, []))
        )
        sentence = say(
            "claim-streak" if self.of == "current" else "claim-longest_streak",
            scope=query.scope(games),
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
        if game["mode"] != "rift":
            champion = say("claim-in_queue", champion=champion or "", queue=queue_name(game["queue_id"]))
        day, is_numbered = game["started_at"].date(), games.are_reviewed or game["game"] == 1
        sentence = say(
            "claim-scoreline",
            scope=Query(game=game["game"]).scope(games) if is_numbered else say("scope-day", group=day),
            result=game["result"],
            champion=say("claim-matchup", champion=champion, opponent=opponent) if opponent else champion,
            scoreline="{kills}/{deaths}/{assists}".format(**game),
            duration=clock(1000 * game["duration_s"]),
        )
        why_this = None
        if measure := self.highest or self.lowest:
            figure = {
                "label": label_of(measure),
                "value": MEASURES[measure].shown(game[measure], one_game=True),
            }
            end = "highest" if self.highest else "lowest"
            why_this = say("claim-extreme", scope=self.games.scope(games), end=end, **figure)
        elif self.games.given.keys() - {"game", "last"}:
            why_this = say("claim-newest", scope=self.games.narrowed(last=None).scope(games), day=day)
        words = {"win": game["win"], "loss": not game["win"]}
        return [Answer(sentences(why_this, sentence), [game["match_id"]], words=words)]
