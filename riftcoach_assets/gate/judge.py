"""A model's second opinion on a draft: whether its choice of claims is fair, and its own words sound."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any

from pydantic import Field, ValidationError, field_validator

from resources.frozen import Frozen
from resources.glm import ChatMessage, Glm
from resources.glm_replies import GlmError
from resources.messages import say
from riftcoach_assets.gate.draft import Failure
from riftcoach_assets.gate.replies import UnreadableReply, find_object

MAX_REMARKS = 5
MAX_REMARK_CHARACTERS = 600

Mark = Annotated[float, Field(ge=0, le=100)]


class Marks(Frozen):
    fidelity: Mark
    evidence: Mark
    # Restraint is the absence of overreach. Higher is better on all three, as small models mix up scales.
    restraint: Mark
    remarks: tuple[str, ...] = ()

    @field_validator("remarks", mode="before")
    @classmethod
    def _bounded(cls, remarks: Any) -> list[str]:
        listed = remarks if isinstance(remarks, list | tuple) else [remarks]
        return [str(remark)[:MAX_REMARK_CHARACTERS] for remark in listed[:MAX_REMARKS] if remark]

    @property
    def score(self) -> int:
        """The score is the mean, capped so that good evidence cannot make up for distortion or overreach."""
        return int(min(fmean((self.fidelity, self.evidence, self.restraint)), self.fidelity, self.restraint))


class Judgement(Frozen):
    """A judgement holds either marks or the failure that prevented them."""

    model: str
    marks: Marks | None = None
    failure: Failure | None = None
    tokens: int = 0
    reused: bool = False


def judge(glm: Glm, model: str, messages: Sequence[ChatMessage]) -> Judgement:
    try:
        reply = glm.chat(messages, model=model, json=True)
    except GlmError as error:
        return Judgement(
            model=model, failure=Failure(kind=error.kind, reason=error.message), tokens=error.tokens
        )
    try:
        marks = Marks.model_validate(find_object(reply.text, ["fidelity"]))
    except UnreadableReply, ValidationError:
        return Judgement(
            model=model, failure=Failure(kind="nonsense", reason=say("gate-nonsense")), tokens=reply.tokens
        )
    return Judgement(model=model, marks=marks, tokens=reply.tokens)
