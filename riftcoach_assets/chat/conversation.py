"""A conversation's turns. The player's message is stored first, and only the program writes the coach's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.embedding import choose_embedder
from knowledge.glossary import language_of
from resources.errors import RiftCoachError
from resources.home import Home
from resources.messages import Lang, say
from riftcoach_assets.chat.answering import Answering, Reply, instructions
from riftcoach_assets.chat.tools import ReviewWanted, Tools
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.memory.conversations import BadMessage, Turn, lock_conversation, receive, save_reply
from riftcoach_assets.memory.personas import save_persona
from riftcoach_assets.memory.records import chosen_by
from riftcoach_assets.memory.router import Router, tokens
from riftcoach_assets.memory.write_backs import Inferred, write_back
from riftcoach_assets.players.store import Player
from riftcoach_assets.reviews.index import ReviewEntry

LONGEST_MESSAGE, LONGEST_ID = 4_000, 500
# The rest of the window is for what the tools return.
MEMORY_SHARE = 0.6
REVIEW_COMMANDS = ("/review", "/复盘")


def _storable(text: str) -> str:
    """JSON can hold a NUL or half of a surrogate pair, and Postgres cannot."""
    return text.replace("\0", "").encode(errors="replace").decode()


@dataclass
class Conversation:
    id: int
    player: Player
    home: Home
    start_review: Callable[[Lang], ReviewEntry]

    @cached_property
    def router(self) -> Router:
        settings, database = self.home.settings, self.home.database
        coach = load_coach(settings)
        save_persona(database, settings.owner, coach.persona)
        return Router(database, self.player, coach, choose_embedder(settings))

    def take_turn(self, message_id: str, said: str) -> Turn:
        """A message id that was sent before gets the reply that it got then."""
        if len(message_id) > LONGEST_ID:
            raise BadMessage(say("chat-id_too_long", limit=LONGEST_ID))
        if not said.strip():
            raise BadMessage(say("chat-empty"))
        if len(said) > LONGEST_MESSAGE:
            raise BadMessage(say("chat-too_long", limit=LONGEST_MESSAGE))
        database, router = self.home.database, self.router
        with database.exclusive(f"conversation/{self.id}") as connection:
            turn = receive(database, self.id, _storable(message_id), _storable(said))
            if turn.reply is None:
                answer = self._answer(turn)
                # The conversation may have been forgotten while the model was answering.
                lock_conversation(connection, self.id)
                turn.reply, turn.statements = answer.text, list(answer.statements)
                save_reply(connection, turn)
                write_back(connection, self.player, turn, answer.inferred)
                router.advance(connection, turn)
        return turn

    def _answer(self, turn: Turn) -> Reply:
        settings, coach = self.home.settings, self.router.coach
        preferred = chosen_by(self.home.database, self.player).get("language", settings.review_lang)
        if turn.said.strip().lower() in REVIEW_COMMANDS:
            return Reply(self._review_reply(preferred), Inferred())
        tools = Tools(self.home, self.player, language_of(turn.said) or preferred)
        budget = int(coach.window.tokens * coach.window.flush_at)
        for_memory = (budget - tokens(instructions(tools.lang)) - tokens(turn.said)) * MEMORY_SHARE
        memory = replace(self.router, stand_ins=lambda: tools.games.stand_ins).route(turn, int(for_memory))
        try:
            return Answering(tools, coach.persona.forbidden, budget).answer(turn.said, memory)
        except ReviewWanted:
            return Reply(self._review_reply(tools.lang), Inferred())

    def _review_reply(self, lang: Lang) -> str:
        try:
            entry = self.start_review(lang)
        except RiftCoachError as error:
            reason = error.message.of(lang).replace(self.player.name, "…")
            return say("chat-review_failed", reason=reason).of(lang)
        if entry.headline is None:
            return say("chat-review_rejected").of(lang)
        return say("chat-reviewed", verdict=entry.headline.verdict, id=entry.id).of(lang)
