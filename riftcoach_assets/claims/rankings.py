"""The claim that ranks groups of games."""

from collections.abc import Callable
from typing import Literal

import polars as pl
from pydantic import Field

from resources.messages import Message, say
from riftcoach_assets.analysis.estimates import INTERVAL_RISK
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.claims.answer import Answer, Claim, sentences
from riftcoach_assets.claims.comparisons import common_ground
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, WIN_RATE, MeasureName, clearness
from riftcoach_assets.claims.query import Grouping
from riftcoach_assets.claims.stats import Group, groups_of

RANKED_SHOWN, FEWEST_RANKED_GAMES = 3, 3


class Ranking(Claim):
    """The best, worst or most played groups."""

    kind: Literal["ranking"] = "ranking"
    by: Grouping = "champion"
    measure: MeasureName = WIN_RATE.name
    which: Literal["best", "worst", "highest", "lowest", "most_played"] = "best"
    fewest_games: int = Field(default=FEWEST_RANKED_GAMES, ge=1)

    def answers(self, games: Games) -> list[Answer]:
        measure, query = MEASURES[self.measure], self.games
        if measure is WIN_RATE and query.result and self.which != "most_played":
            return [Answer(say("claim-chosen_by_result"))]
        is_settled = (
            query.role or query.last or self.by in ("role", "queue", "game") or self.fewest_games == 1
        )
        if measure is not WIN_RATE and not is_settled:
            query = query.narrowed(**common_ground(games, query.rows(games)))
        rows, scope = query.rows(games).drop_nulls(self.measure), query.scope(games)
        groups, by = groups_of(games, rows, self.by, [self.measure]), say(f"grouping-{self.by}")
        if not groups:
            return self._nothing(games)
        if self.which == "most_played":
            return [self._most_played(groups, scope, by, rows["match_id"].to_list())]
        fewest = 1 if self.by == "game" else self.fewest_games
        sign = {"best": measure.sign, "worst": -measure.sign, "highest": 1, "lowest": -1}[self.which]
        values = {g.key: sign * found.value for g in groups if (found := g.figures[self.measure])}
        ranked = sorted((g for g in groups if g.games >= fewest), key=lambda g: (-values[g.key], -g.games))
        if len(ranked) < 2:
            return [Answer(sentences(say("claim-no_ranking", scope=scope, by=by, fewest=fewest)))]
        top, in_top = ranked[0], pl.col("match_id").is_in(ranked[0].match_ids)
        # At most half are shown, so that no group is among both the best and the worst.
        shown = ranked[: min(RANKED_SHOWN, len(ranked) // 2)]
        sentence = say(
            "claim-ranking",
            scope=scope,
            end="highest" if sign > 0 else "lowest",
            label=label_of(self.measure),
            by=by,
            fewest=fewest,
            parts=Message.listing(
                [self._part(g, sign * values[g.key]) for g in shown], say("list-part_separator")
            ),
        )
        gap = clearness(measure, rows.filter(in_top), rows.filter(~in_top), INTERVAL_RISK / len(ranked))
        verdict = "few" if top.win_rate.is_too_few else "clear" if sign * gap > 1 else "chance"
        caveat = None if self.by == "game" else say("claim-ranking_verdict", verdict=verdict, name=top.name)
        # A group with too few games to be ranked may still be the top one, so nothing is said against it.
        words = _named(ranked, lambda g: values[g.key] == values[top.key])
        words |= _named([g for g in groups if values[g.key] < values[top.key]], lambda _: False)
        match_ids = [id for group in shown for id in group.match_ids]
        value = sign * values[top.key]
        return [
            Answer(
                sentences(sentence, caveat),
                list(dict.fromkeys(match_ids)),
                value,
                unit=measure.unit,
                words=words,
            )
        ]

    def _part(self, group: Group, value: float) -> Message:
        measure = MEASURES[self.measure]
        shape = "record" if measure is WIN_RATE else "game" if self.by == "game" else "figure"
        shown = measure.shown(value, one_game=self.by == "game")
        return say(
            "claim-ranked", shape=shape, name=group.name, value=shown, wins=group.wins, games=group.games
        )

    def _most_played(self, groups: list[Group], scope: Message, by: Message, match_ids: list[str]) -> Answer:
        groups = sorted(groups, key=lambda group: -group.games)
        parts = [
            say(
                "claim-ranked",
                shape="games" if self.games.result or self.by == "result" else "record",
                name=g.name,
                value=WIN_RATE.shown(g.win_rate.value),
                wins=g.wins,
                games=g.games,
            )
            for g in groups[:RANKED_SHOWN]
        ]
        listed = Message.listing(parts, say("list-part_separator"))
        sentence = say("claim-most_played", scope=scope, by=by, parts=listed)
        words = _named(groups, lambda group: group.games == groups[0].games)
        return Answer(sentences(sentence), match_ids, groups[0].games, words=words)


def _named(groups: list[Group], is_right: Callable[[Group], bool]) -> dict[str, bool]:
    return {word: is_right(g) for g in groups for word in (str(g.key), *g.name.translations().values())}
