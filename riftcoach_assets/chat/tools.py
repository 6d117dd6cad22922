"""What the coach can look up in one turn. Nothing here fetches or changes anything."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from knowledge.index import MAX_QUESTION_CHARS, KnowledgeIndex
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Lang, Message, say
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.claims.answer import Answer, Claim
from riftcoach_assets.claims.asking import parse_claim
from riftcoach_assets.claims.figures import Figure, Scoreline, Streak
from riftcoach_assets.claims.games import Games
from riftcoach_assets.claims.questions import Question
from riftcoach_assets.claims.rankings import Ranking
from riftcoach_assets.coaching.assignment import look_up, spare_claims
from riftcoach_assets.coaching.dossier import coaching_index, dossier_of, evidence_of
from riftcoach_assets.gate.assignment import Material
from riftcoach_assets.gate.statements import Evidence, Statement
from riftcoach_assets.matches.queues import queue_name
from riftcoach_assets.players.anonymising import anonymised, anonymised_as_typed
from riftcoach_assets.players.store import Player
from riftcoach_assets.reviews.analysing import analyse_stored, stored_games_of, subject_of

OVERVIEW: Sequence[Claim] = (
    Figure(),
    Streak(),
    Scoreline(),
    Figure(by="queue"),
    Figure(by="role"),
    Figure(by="champion"),
    Figure(by="season"),
    Figure(by="month"),
    Ranking(which="best"),
    Ranking(which="worst"),
)
# What the coach can say that it cannot do.
LIMITS = ("no_answer", "nearest", "why", "ladder", "unrecorded", "champions")
# Of a review, these sections answer "how am I doing?" or "how did that game go?".
OPENING = ("progress", "verdict")


class ReviewWanted(Exception):
    """The model has asked for a new review, which answers the message in its place."""


@dataclass
class Tools:
    home: Home
    player: Player
    lang: Lang

    @cached_property
    def games(self) -> Games:
        return stored_games_of(self.home, self.player)

    @cached_property
    def _index(self) -> KnowledgeIndex:
        return coaching_index(self.home.settings)

    def hidden(self, data: Any) -> Any:
        return anonymised(data, self.player, self.games.stand_ins)

    def hidden_as_typed(self, data: Any) -> Any:
        return anonymised_as_typed(data, self.player, self.games.stand_ins)

    def evaluated(self, claims: Iterable[Claim]) -> list[Statement]:
        return [answer.statement(self.lang) for claim in claims for answer in claim.answers(self.games)]

    def notes_on(self, question: str) -> list[Evidence]:
        hits = self._index.search(self.hidden_as_typed(question)[:MAX_QUESTION_CHARS], lang=self.lang).hits
        return list(map(evidence_of, hits))

    def own_answer(self, question: Question, notes: Sequence[Evidence]) -> list[Statement]:
        """What the program replies by itself."""
        claims = question.claims(self.games)
        if question.has("form"):
            # There may be no counted game to review.
            with suppress(RiftCoachError):
                return self._reviewed(None, whole=False)
        if notes and not question.is_about_own_games:
            return notes[0].passages(self.lang)
        match claims:
            case []:
                return self.limits(["ladder" if question.has("ladder") else "no_answer"])
            case [Scoreline() as claim] if (game := claim.chosen(self.games)).height:
                answer = self._reviewed(game["match_id"][0], whole=False)
            case _:
                answer = self.evaluated(claims)
        return [*self.limits(["nearest"]), *answer] if question.is_read_in_part else answer

    def span(self) -> list[Statement]:
        days = self.games.rows["started_at"].dt.date()
        return (
            [Answer(say("chat-span", first=days[-1], last=days[0])).statement(self.lang)] if len(days) else []
        )

    def limits(self, names: Sequence[str] = LIMITS) -> list[Statement]:
        return [Answer(say(f"chat-limit_{limit}")).statement(self.lang) for limit in names]

    def look_up(self, request: Any) -> Sequence[Material]:
        match request:
            case {"kind": "review"}:
                raise ReviewWanted
            case {"kind": "recent_form"}:
                return self._reviewed(None)
            case {"kind": "habit"}:
                subject = subject_of(self.home, analyse_stored(self.home, self.player))
                answers = parse_claim(request).answers(subject.games)
                return [answer.statement(self.lang, _setting(subject.analysis)) for answer in answers]
            case {"kind": "game"}:
                rows = cast(
                    "Scoreline", parse_claim(self._with_names(request) | {"kind": "scoreline"})
                ).chosen(self.games)
                if rows.is_empty():
                    raise RiftCoachError(say("chat-no_game"))
                return self._reviewed(rows["match_id"][0])
        return look_up(self._with_names(request), self.games, self._index, self.lang)

    def _with_names(self, request: Any) -> Any:
        if not isinstance(request, dict):
            return request
        names = {stand_in: name for name, stand_in in self.games.stand_ins.items()}
        return {
            key: names.get(str(part), part) if key == "teammate" else self._with_names(part)
            for key, part in request.items()
        }

    def _reviewed(self, match_id: str | None, *, whole: bool = True) -> list[Statement]:
        """The claims that a review would give."""
        subject = subject_of(self.home, analyse_stored(self.home, self.player, match_id))
        template = dossier_of(subject, self._index, self.lang).template
        claims = [said for name, section in template.items() if whole or name in OPENING for said in section]
        if whole:
            claims += [said for spare in spare_claims(subject, self.lang).values() for said in spare]
        setting = _setting(subject.analysis).of(self.lang)
        return [said.model_copy(update={"setting": setting}) for said in claims]


def _setting(analysis: Analysis) -> Message:
    games, queue = analysis.summary.listed, queue_name(analysis.summary.queue_id)
    if analysis.single_game:
        return say(
            "chat-of_game",
            day=games[0].started_at.astimezone().date(),
            champion=games[0].champion,
            queue=queue,
        )
    return say("chat-of_recent_games", count=len(games), queue=queue)
