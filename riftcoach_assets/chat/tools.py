"""The coach's read-only tools for one turn, and the facts that they have brought in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from knowledge.champions import official_name
from knowledge.index import KnowledgeIndex
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Lang, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.coaching.assignment import conclusions_dossier
from riftcoach_assets.coaching.evidence import coaching_index, dossier_of, evidence_of
from riftcoach_assets.gate.assignment import material
from riftcoach_assets.gate.statements import Dossier, Evidence
from riftcoach_assets.lake.reading import games_of
from riftcoach_assets.metrics.registry import HABITS
from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.players.store import Player
from riftcoach_assets.reviews.analysing import analyse_stored

RESULTS = {"win": True, "won": True, "wins": True, "loss": False, "lost": False, "losses": False}


@dataclass
class Tools:
    home: Home
    player: Player
    lang: Lang
    forbidden: tuple[str, ...]
    dossiers: list[Dossier] = field(default_factory=list)
    notes: list[Evidence] = field(default_factory=list)

    @cached_property
    def _index(self) -> KnowledgeIndex:
        return coaching_index(self.home.settings)

    def call(self, request: Mapping[str, Any]) -> dict[str, Any]:
        try:
            match request["tool"]:
                case "recent_form":
                    return self._add_dossier(analyse_stored(self.home, self.player))
                case "game":
                    return self._add_dossier(analyse_stored(self.home, self.player, self._match_id(request)))
                case "knowledge":
                    return self._knowledge(str(request.get("question", "")))
        except RiftCoachError as error:
            # An error may name the player, and the model is never told who that is.
            return {"error": anonymised(error.message.of("en"), self.player)}
        return {"error": say("chat-no_tool").of("en")}

    def looked_up(self) -> list[Dossier]:
        """Returns what a reply may draw on, the latest look-up first. With none, recent form is looked up."""
        if not self.dossiers:
            self.call({"tool": "recent_form"})
        dossiers = self.dossiers[::-1] or [Dossier(lang=self.lang, facts=(), forbidden=self.forbidden)]
        return [dossier.model_copy(update={"evidence": tuple(self.notes)}) for dossier in dossiers]

    def _add_dossier(self, analysis: Analysis) -> dict[str, Any]:
        dossier = dossier_of(analysis, self._index, self.lang, self.forbidden)
        self.dossiers.append(dossier)
        self.notes += dossier.evidence
        role = analysis.assessment.role
        more = [id for metric in HABITS for id in (f"{metric}.{role}", f"{metric}.cohort.{role}")]
        return material(conclusions_dossier(dossier, more))

    def _match_id(self, request: Mapping[str, Any]) -> str:
        games = games_of(self.home.lake, self.player.puuids)
        champion, won = request.get("champion"), RESULTS.get(str(request.get("result")).lower())
        number = request.get("number")
        if isinstance(number, int) and not champion:
            listed = analyse_stored(self.home, self.player).summary.listed
            matching = [game.match_id for game in listed if game.number == number]
        else:
            matching = [
                game["match_id"]
                for game in games.iter_rows(named=True)
                if game["counted"] and won in (None, game["win"])
                if not champion or official_name(game["champion_name"]) == official_name(str(champion))
            ]
        if not matching:
            raise RiftCoachError(say("chat-no_game"))
        return str(matching[0])

    def _knowledge(self, question: str) -> dict[str, Any]:
        notes = tuple(map(evidence_of, self._index.search(question, lang=self.lang).hits))
        self.notes += notes
        return {"notes": material(Dossier(lang=self.lang, facts=(), evidence=notes))["notes"]}
