"""Talking to the coach, correcting what it remembers, and having it forget."""

from typing import Annotated, Literal, get_args
from uuid import uuid4

from fastapi import APIRouter, Form, Response

from knowledge.glossary import Focus
from resources.messages import LANGS, say
from riftcoach.web.visit import LARGEST_ID, PlayerInPath, Text, ThisVisit, see_other
from riftcoach_assets.analysis.labels import role_name
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.memory.records import Tone

router = APIRouter(prefix="/players/{player}")
Field = Annotated[Text, Form()]
Number = Annotated[int, Form(ge=0, le=LARGEST_ID)]
MOST_GAMES = 10_000
# What each record can be set to. A champion pool is typed.
CHOICES = {
    "language": {lang: say(f"web-in_{lang}") for lang in LANGS},
    "tone": {tone: say(f"tone-{tone}") for tone in get_args(Tone)},
    "focus": {focus: say(f"focus-{focus}") for focus in get_args(Focus)},
    "role": {role: role_name(role) for role in ROLES},
    "champion_pool": {},
}


@router.get("/chat")
def chat(visit: ThisVisit, player: PlayerInPath, conversation: int | None = None) -> Response:
    """By default it is the newest conversation, and 0 is one that has not begun."""
    coach = visit.coach
    whose = coach.players.get(player)
    listed = coach.conversations.listed(whose.id)
    if conversation is None:
        conversation = listed[0].id if listed else 0
    turns = coach.conversations.turns(whose.id, conversation) if conversation else []
    return visit.page(
        "chat.html",
        player=whose,
        conversation=conversation,
        conversations=listed,
        turns=turns,
        games=coach.games.listed(whose.id, count=MOST_GAMES).games if turns else [],
        note_titles={note.id: note.title for note in coach.notes.notes if note.lang == visit.review_lang},
        message_id=uuid4().hex,
        addresses=visit.addresses(whose.id),
    )


@router.post("/chat")
def send(
    visit: ThisVisit, player: PlayerInPath, message_id: Field, text: Field = "", conversation: Number = 0
) -> Response:
    def take_turn() -> str:
        conversations, id = visit.coach.conversations, visit.coach.players.get(player).id
        number = conversation or conversations.start(id)
        turn = conversations.send(id, number, message_id, text.strip())
        return visit.to("players", id, "chat", conversation=number) + f"#turn-{turn.turn}"

    return visit.attempt(take_turn, lambda: chat(visit, player, conversation), text=text)


@router.get("/memory")
def memory(visit: ThisVisit, player: PlayerInPath) -> Response:
    whose = visit.coach.players.get(player)
    [remembered] = visit.coach.memory.of(whose.id)
    return visit.page("memory.html", player=whose, memory=remembered, choices=CHOICES)


@router.post("/memory")
def change_memory(
    visit: ThisVisit,
    player: PlayerInPath,
    action: Annotated[Literal["set", "accept", "reject", "track"], Form()],
    key: Field = "",
    value: Field = "",
    candidate: Number = 0,
) -> Response:
    def change() -> str:
        coach, id = visit.coach, visit.coach.players.get(player).id
        if action == "set":
            coach.memory.set(id, key, value.strip() or None)
        elif action == "track":
            _ = coach.players.track(id, value) if value else coach.players.remove(id)
        else:
            (coach.memory.accept if action == "accept" else coach.memory.reject)(id, candidate)
        return visit.to("players", id, "memory", saved="memory")

    return visit.attempt(change, lambda: memory(visit, player), **{key: value} if key in CHOICES else {})


@router.get("/forget")
def confirm_forgetting(visit: ThisVisit, player: PlayerInPath, conversation: int | None = None) -> Response:
    return visit.page("forget.html", player=visit.coach.players.get(player), conversation=conversation)


@router.post("/forget")
def forget(
    visit: ThisVisit, player: PlayerInPath, conversation: Number = 0, derived: Annotated[bool, Form()] = False
) -> Response:
    done = visit.coach.players.forget(player, conversation or None, derived=derived)
    if done.not_erased:
        return visit.page("forgotten.html", not_erased=done.not_erased)
    return see_other(visit.to(*("players", player, "memory") if conversation else (), saved="forgotten"))
