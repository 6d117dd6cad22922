"""The claims that a player's question calls for, found with no model."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from knowledge.champions import champions_in, whole_words
from riftcoach_assets.claims.answer import Claim
from riftcoach_assets.claims.comparisons import Comparison, Differences
from riftcoach_assets.claims.deaths import Deaths
from riftcoach_assets.claims.figures import Figure, Scoreline, Streak
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.measures import WIN_RATE
from riftcoach_assets.claims.query import Query
from riftcoach_assets.claims.rankings import Ranking
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.metrics.registry import METRICS

HISTORY_TOPICS = (
    "matchups",
    "previous_result",
    "session",
    "months",
    "side",
    "length",
    "champions",
    "last_game",
)
CHAMPIONS_ANSWERED, MOST_GAMES = 3, 1_000


@dataclass(frozen=True)
class Question:
    typed: str

    @cached_property
    def text(self) -> str:
        return spell(self.typed).text.lower().strip()

    def has(self, pattern: str) -> bool:
        return bool(_patterns()[pattern].search(self.text))

    @property
    def is_about_own_games(self) -> bool:
        names_games = any(champions_in(self.text)) or any(map(self.has, HISTORY_TOPICS))
        asks_of_them = names_games and self.has("first_person") and self.has("question")
        return not self.has("how_to") and (self.has("own_games") or asks_of_them)

    def claims(self, games: Games) -> list[Claim]:
        found = _patterns()["last_games"].search(self.text)
        count = int(found[1] or found[2]) if found else 0
        queue, season = (_patterns()[name].search(self.text) for name in ("queue", "season"))
        recent = Query(
            last=min(count, MOST_GAMES) or None,
            queue=queue[0] if queue else None,
            season=int(season[0]) if season else None,
        )
        named = [
            recent.narrowed(**{self._part_of(champion): champion[0]}) for champion in champions_in(self.text)
        ][:CHAMPIONS_ANSWERED]
        if len(named) == 2 and named[0].champion and named[1].opponent:
            named = [named[0].narrowed(opponent=named[1].opponent)]
        claims = [claim for query in named or [recent] for claim in self._by_topic(query, games)]
        if claims:
            return claims
        if named and self.has("why"):
            return [Comparison(games=named[0], measure=self._measure), Differences(games=named[0])]
        if named:
            return [Figure(games=query, measure=self._measure) for query in named]
        is_asked = recent.last or self._measure != WIN_RATE.name or self.has("record")
        return [Figure(games=recent, measure=self._measure)] if is_asked else []

    @property
    def is_read_in_part(self) -> bool:
        """Whether it chooses games in a way that its claims do not."""
        rest = whole_words(tuple(_metrics_by_word())).sub(" ", self.text)
        for name in ("last_games", "queue", "season", "multikills", "first_blood"):
            rest = _patterns()[name].sub(" ", rest)
        return bool(_patterns()["unread"].search(rest))

    def _part_of(self, champion: re.Match[str]) -> str:
        return "opponent" if _patterns()["against"].search(self.text[: champion.start()]) else "champion"

    @cached_property
    def _measure(self) -> str:
        words = _metrics_by_word()
        found = [at[0] for at in whole_words(tuple(words)).finditer(self.text)]
        return words[max(found, key=len)] if found else WIN_RATE.name

    def _by_topic(self, query: Query, games: Games) -> Iterator[Claim]:
        measure = self._measure
        if self.has("matchups") and not query.opponent:
            yield from (Ranking(games=query, by="opponent", which=end) for end in ("worst", "best"))
        elif self.has("champions") and not query.champion:
            yield from (
                Ranking(games=query, measure=measure, which=end) for end in ("best", "worst", "most_played")
            )
        if self.has("previous_result"):
            lost, won = (query.narrowed(previous_result=result) for result in ("loss", "win"))
            yield Comparison(games=lost, against=won, measure=measure)
        if self.has("months"):
            months = query.rows(games)["month"].unique(maintain_order=True)
            now, *before = [query.narrowed(month=month) for month in months[:2]] or [query]
            yield (
                Comparison(games=now, against=before[0], measure=measure)
                if before
                else Figure(games=now, measure=measure)
            )
            yield from (Differences(games=now, against=then) for then in before if measure == WIN_RATE.name)
        for topic, by in (
            ("first_blood", "first_blood"),
            ("multikills", "multikill"),
            ("session", "session_game"),
            ("side", "side"),
            ("length", "length"),
            ("roles", "role"),
        ):
            if self.has(topic):
                yield Figure.model_validate({"games": query, "measure": measure, "by": by})
        if self.has("teammates"):
            yield Ranking(games=query, by="teammate", which="most_played")
        if self.has("streak"):
            yield from (Streak(games=query, of=run) for run in ("current", "win", "loss"))
        if self.has("deaths"):
            yield from (Deaths(games=query, by=by) for by in ("kind", "place", "killer"))
        if self.has("last_game"):
            yield Scoreline(games=query)


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: re.compile("|".join(parts)) for name, parts in (table.pop("topics") | table).items()}


@cache
def _metrics_by_word() -> dict[str, str]:
    return {spell(word).text.lower(): name for name, metric in METRICS.items() for word in metric.synonyms}
