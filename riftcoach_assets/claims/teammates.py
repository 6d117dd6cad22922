"""The player's figure beside their teammates'."""

from typing import Literal

import polars as pl

from resources.messages import Message, say
from riftcoach_assets.analysis.estimates import FEWEST_GAMES
from riftcoach_assets.analysis.labels import label_of
from riftcoach_assets.claims.answer import Answer, Claim, sentences
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import MEASURES, OF_THE_GAME, MeasureName
from riftcoach_assets.claims.query import Query
from riftcoach_assets.lake.reading import PLAYER_GAMES, read_games
from riftcoach_assets.metrics.timeline import PLAYER

TEAMMATES_SHOWN = 4


class Teammates(Claim):
    """In one game, beside each champion on the team. Over several, beside each regular teammate."""

    kind: Literal["teammates"] = "teammates"
    measure: MeasureName = "kda"

    def answers(self, games: Games) -> list[Answer]:
        own = self.games.rows(games).drop_nulls(self.measure)
        players = read_games(games.lake, PLAYER_GAMES, own["match_id"])
        allies = players.join(games.allies, PLAYER).with_columns(each.expression for each in OF_THE_GAME)
        allies, scope = allies.drop_nulls(self.measure), self.games.scope(games)
        if allies.is_empty():
            return self._nothing(games)
        if own.height == 1:
            return [self._in_one_game(own, allies, games)]
        regulars = allies.drop_nulls("teammate").sort("teammate").partition_by("teammate")
        regulars.sort(key=lambda rows: -rows.height)
        return [
            self._beside(own.join(theirs, "match_id", "semi"), theirs, scope)
            for theirs in regulars[:TEAMMATES_SHOWN]
        ] or [Answer(sentences(say("claim-no_regulars", scope=scope)))]

    def _in_one_game(self, own: pl.DataFrame, allies: pl.DataFrame, games: Games) -> Answer:
        measure, value = MEASURES[self.measure], own[self.measure][0]
        theirs = allies.sort(self.measure, descending=True)["champion", self.measure].rows()
        parts = [
            say(
                "claim-ranked",
                shape="game",
                name=games.champions[key],
                value=measure.shown(figure, one_game=True),
                wins=0,
                games=1,
            )
            for key, figure in theirs
        ]
        sentence = say(
            "claim-in_team",
            above=sum(figure > value for _, figure in theirs),
            count=len(theirs),
            scope=Query(game=own["game"][0]).scope(games),
            label=label_of(self.measure),
            value=measure.shown(value, one_game=True),
            parts=Message.listing(parts, say("list-part_separator")),
        )
        words = {"highest": value >= theirs[0][1], "lowest": value <= theirs[-1][1]}
        return Answer(sentences(sentence), own["match_id"].to_list(), value, unit=measure.unit, words=words)

    def _beside(self, own: pl.DataFrame, theirs: pl.DataFrame, scope: Message) -> Answer:
        measure = MEASURES[self.measure]
        value, other = (rows.select(measure.pooled).item() for rows in (own, theirs))
        sentence = say(
            "claim-beside_teammate",
            scope=scope,
            name=theirs["teammate"][0],
            games=own.height,
            label=label_of(self.measure),
            value=measure.shown(value),
            other=measure.shown(other),
        )
        caveat = say("claim-too_few") if own.height < FEWEST_GAMES else None
        return Answer(sentences(sentence, caveat), own["match_id"].to_list(), value, unit=measure.unit)
