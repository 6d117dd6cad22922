"""What one review knows, arranged for checking sentences against it."""

from functools import cached_property
from typing import Any

import polars as pl

from knowledge.champions import nicknames, official_name
from resources.messages import Message
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.analysis.assessment import Standing
from riftcoach_assets.analysis.story_types import Death, GameStory
from riftcoach_assets.builds.build import COMPLETED_ITEM_GOLD
from riftcoach_assets.claims.answer import Answer, Claim
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.query import Query
from riftcoach_assets.gate.spelling import spell_name
from riftcoach_assets.lake.reading import read_games
from riftcoach_assets.matches.queues import QUEUES, queue_name
from riftcoach_assets.verifying.topics import names_without_a_cue
from riftcoach_assets.verifying.words import Names

Row = dict[str, Any]
# Names that are also everyday words.
TOO_COMMON = {"boots", "cull", "control ward", "stealth ward", "控制守卫", "鞋子", "眼"}


def _key(champion: Message | None) -> str | None:
    return official_name(champion.of("en")) if champion else None


def killer_of(death: Death) -> str | None:
    return _key(death.killer)


class Review:
    def __init__(self, analysis: Analysis, games: Games) -> None:
        self.analysis, self.games = analysis, games
        self.rows: dict[int, Row] = {row["game"]: row for row in games.rows.iter_rows(named=True)}
        """The counted games, by number."""
        self.listed = {game.number: game for game in analysis.summary.listed}
        self.only_game = next(iter(self.rows)) if len(self.listed) == 1 else None
        self.line_ups = [
            {"role": game.role, "champion": _key(game.champion), "opponent": _key(game.opponent)}
            for game in analysis.summary.listed
        ]
        self.role = analysis.assessment.role
        self._answers: dict[Claim, Answer] = {}

    def ask(self, claim: Claim) -> Answer:
        if claim not in self._answers:
            self._answers[claim] = claim.answers(self.games)[0]
        return self._answers[claim]

    def rows_of(self, query: Query) -> list[Row]:
        given = query.given
        last = given.pop("last", None)
        return [row for row in self.rows.values() if all(row[k] == v for k, v in given.items())][:last]

    def standing(self, metric: str, role: str | None) -> Standing | None:
        assessment = self.analysis.assessment
        others = (
            other
            for finding in (*assessment.to_improve, *assessment.strengths)
            for other in finding.other_roles
        )
        wanted = metric, role or self.role
        return next((s for s in (*assessment.standings, *others) if (s.metric, s.role) == wanted), None)

    def stories(self, query: Query) -> list[GameStory] | None:
        """None when a game has no timeline, since nothing can then be counted."""
        stories = [self.analysis.stories.get(row["match_id"]) for row in self.rows_of(query)]
        return [story for story in stories if story] if stories and all(stories) else None

    @cached_property
    def champions_in(self) -> dict[str, set[str]]:
        return {id: set(keys) for id, keys in self.games.everyone.group_by("match_id").agg("champion").rows()}

    @cached_property
    def takedowns(self) -> list[Row]:
        """Every kill of a champion or an epic monster, in order."""
        events = read_games(self.games.lake, "events", self.games.rows["match_id"])
        kills = events.filter(pl.col("type").is_in(["CHAMPION_KILL", "ELITE_MONSTER_KILL"]))
        return kills.sort("match_id", "event_index").to_dicts()

    @cached_property
    def finished_items(self) -> set[str]:
        static = self.games.ddragon.for_patch(self.analysis.summary.listed[0].patch)
        costly = (id for id, item in static.recipes.items() if item.gold.total >= COMPLETED_ITEM_GOLD)
        return {static.item(id).of("en") for id in costly}

    @cached_property
    def names(self) -> Names:
        """The key of an item, a rune or a spell is its English name, since one name can have several ids."""
        static = self.games.ddragon.for_patch(self.analysis.summary.listed[0].patch)
        builds = [game.build for game in self.listed.values()]
        bought = [item.name for b in builds for item in (*b.final_items, *(b.completed_items or ()))]
        setup = [choice.name for b in builds for choice in (*b.runes, *b.spells)]
        spells = [static.spell(id) for id in (1, 3, 4, 6, 7, 11, 12, 14, 21)]
        named = {
            word: (kind, name.of("en"))
            for kind, names in (("item", [*static.item_names.values(), *bought]), ("setup", setup + spells))
            for name in names
            for word in name.translations().values()
        }
        for champion in static.champions:
            key = official_name(champion.name.of("en"))
            named |= dict.fromkeys(
                [*champion.name.translations().values(), *champion.aliases], ("champion", key)
            )
        named |= {word: ("champion", official_name(words[0])) for words in nicknames() for word in words}
        for key, name in self.games.champions.items():
            named |= dict.fromkeys(name.translations().values(), ("champion", key))
        named |= {word: ("topic", metric) for word, metric in names_without_a_cue().items()}
        queue_id = self.analysis.summary.queue_id
        aliases = QUEUES[queue_id].aliases if queue_id in QUEUES else ()
        # Any other queue's name stays unknown. Alone, "solo" and "duo" are kinds of death.
        own_queue = {*queue_name(queue_id).translations().values(), *aliases} - {"solo", "duo"}
        named |= dict.fromkeys(own_queue, ("filler", "queue"))
        plain = {spell_name(word).lower(): meaning for word, meaning in named.items()}
        return {word: meaning for word, meaning in plain.items() if word and word not in TOO_COMMON}
