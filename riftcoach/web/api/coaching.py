"""A player's plan, conversations and memory."""

from typing import Literal
from uuid import uuid4

from fastapi import APIRouter
from pydantic import BaseModel, Field

from riftcoach.app.memory import PlayerMemory
from riftcoach.app.plans import OpenPlans
from riftcoach.app.players import Forgetting
from riftcoach.web.api.players import Body
from riftcoach.web.visit import Coach, Id, PlayerInPath, Text
from riftcoach_assets.memory.conversations import ConversationListing, Turn

router = APIRouter(prefix="/players/{player}")


class GoalChange(Body):
    target: Text | float | None = Field(default=None, description="Such as 2.5, 60% or 1:30.")
    drill: Text | None = None


class NewMessage(Body):
    text: Text = Field(min_length=1)
    id: Text = Field(default_factory=lambda: uuid4().hex, description="Sent again, it gets the same reply.")


class NewValue(Body):
    value: Text


class ConversationReply(BaseModel):
    id: int
    turns: list[Turn]


@router.get("/plan", tags=["plans"])
def get_plan(coach: Coach, player: PlayerInPath) -> OpenPlans:
    return coach.plans.of(player)


@router.post("/plan/{action}", tags=["plans"])
def decide_plan(
    coach: Coach, player: PlayerInPath, action: Literal["accept", "complete", "abandon"]
) -> OpenPlans:
    return coach.plans.decide(player, action)


@router.put("/plan/goals/{metric}", tags=["plans"])
def set_goal(coach: Coach, player: PlayerInPath, metric: str, change: GoalChange) -> OpenPlans:
    """Changes a goal of the active plan, or else of the proposed one, or adds it."""
    return coach.plans.edit(
        player, metric, None if change.target is None else str(change.target), change.drill
    )


@router.delete("/plan/goals/{metric}", tags=["plans"])
def remove_goal(coach: Coach, player: PlayerInPath, metric: str) -> OpenPlans:
    return coach.plans.edit(player, metric, None, None, remove=True)


@router.get("/conversations", tags=["conversations"])
def list_conversations(coach: Coach, player: PlayerInPath) -> list[ConversationListing]:
    return coach.conversations.listed(player)


@router.post("/conversations", status_code=201, tags=["conversations"])
def start_conversation(coach: Coach, player: PlayerInPath) -> ConversationReply:
    return ConversationReply(id=coach.conversations.start(player), turns=[])


@router.get("/conversations/{id}", tags=["conversations"])
def get_conversation(coach: Coach, player: PlayerInPath, id: Id) -> ConversationReply:
    return ConversationReply(id=id, turns=coach.conversations.turns(player, id))


@router.post("/conversations/{id}/messages", tags=["conversations"])
def send_message(coach: Coach, player: PlayerInPath, id: Id, message: NewMessage) -> Turn:
    """Each claim of the reply has its games' match ids in `basis.sources`."""
    return coach.conversations.send(player, id, message.id, message.text)


@router.delete("/conversations/{id}", tags=["conversations"])
def forget_conversation(coach: Coach, player: PlayerInPath, id: Id, derived: bool = False) -> Forgetting:
    """With `derived`, the records that were accepted from it go too."""
    return coach.players.forget(player, id, derived=derived)


@router.get("/memory", tags=["memory"])
def get_memory(coach: Coach, player: PlayerInPath, history: bool = False) -> PlayerMemory:
    return coach.memory.of(player, history=history)[0]


@router.put("/memory/{key}", tags=["memory"])
def set_memory(coach: Coach, player: PlayerInPath, key: str, new: NewValue) -> PlayerMemory:
    """`key` is language, tone, focus, role or champion_pool."""
    coach.memory.set(player, key, new.value)
    return get_memory(coach, player)


@router.delete("/memory/{key}", tags=["memory"])
def clear_memory(coach: Coach, player: PlayerInPath, key: str) -> PlayerMemory:
    coach.memory.set(player, key, None)
    return get_memory(coach, player)


@router.post("/memory/candidates/{id}/{action}", tags=["memory"])
def decide_suggestion(
    coach: Coach, player: PlayerInPath, id: Id, action: Literal["accept", "reject"]
) -> PlayerMemory:
    (coach.memory.accept if action == "accept" else coach.memory.reject)(player, id)
    return get_memory(coach, player)
