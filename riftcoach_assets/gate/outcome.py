"""The record of the loop: every round of evaluation, and what was decided."""

from typing import Literal

from pydantic import Field

from resources.frozen import Frozen
from resources.messages import Message
from riftcoach_assets.gate.draft import Draft, Failure, Problem, Writer
from riftcoach_assets.gate.judge import Judgement
from riftcoach_assets.gate.statements import Prose

Status = Literal["published", "degraded", "rejected"]


class Round(Frozen):
    draft: Draft
    problems: tuple[Problem, ...] = ()
    # These sentences of the writer's own were left out, which does not stop the rest.
    dropped: tuple[Problem, ...] = ()
    # There is no judgement of the template, or of a draft with a problem.
    judgement: Judgement | None = None
    score: int = Field(0, ge=0, le=100)
    passed: bool = False

    @property
    def failure(self) -> Failure | None:
        return self.draft.failure or (self.judgement.failure if self.judgement else None)

    @property
    def tokens(self) -> int:
        return self.draft.tokens + (self.judgement.tokens if self.judgement else 0)


class Evaluation(Frozen):
    rounds: tuple[Round, ...] = Field(min_length=1)
    pass_score: int

    @property
    def last(self) -> Round:
        return self.rounds[-1]

    @property
    def passed(self) -> bool:
        return self.last.passed

    @property
    def score(self) -> int:
        return self.last.score

    @property
    def tokens(self) -> int:
        return sum(attempt.tokens for attempt in self.rounds)


class Decision(Frozen):
    status: Status
    writer: Writer
    # A rejected text has no prose.
    prose: Prose | None
    # This says why the text was degraded or rejected, and never quotes the model.
    reason: Message | None = None
