"""One reply, through the same gate as a report. If the model's fails, the program answers by itself."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from resources.messages import Lang, say
from riftcoach_assets.chat.tools import OVERVIEW, Tools
from riftcoach_assets.claims.answer import Answer
from riftcoach_assets.claims.asking import claims_guide
from riftcoach_assets.claims.questions import Question
from riftcoach_assets.gate.assignment import Assignment, Material
from riftcoach_assets.gate.editor import UNREADABLE
from riftcoach_assets.gate.loop import Gate
from riftcoach_assets.gate.prompting import judge_prompt, writer_prompt
from riftcoach_assets.gate.statements import Dossier, Statement, paragraph
from riftcoach_assets.memory.router import tokens
from riftcoach_assets.memory.write_backs import Inferred

PROMPTS = Path(__file__).with_name("prompts")
SECTION = "reply"
# These tokens are kept for the model's own drafts and requests, and for what it is told about them.
SPARE_TOKENS = 1_000


@dataclass(frozen=True)
class Reply:
    text: str
    inferred: Inferred
    statements: Sequence[Statement] = ()


def instructions(lang: Lang) -> str:
    return writer_prompt(PROMPTS / "coach.md", lang, claims_guide())


@dataclass
class Answering:
    tools: Tools
    forbidden: tuple[str, ...]
    tokens_left: int
    """A whole request to the model must fit in these."""
    _inferred: Inferred = field(default_factory=Inferred)

    def answer(self, message: str, memory: dict[str, Any]) -> Reply:
        """Raises `ReviewWanted` if a new review is the answer."""
        tools, lang, question = self.tools, self.tools.lang, Question(message)
        today = str(datetime.now(UTC).date())
        background = {"today": today, **tools.hidden_as_typed({**memory, "message": message})}
        notes = tools.notes_on(message)
        default = tools.own_answer(question, notes)
        self.tokens_left -= SPARE_TOKENS + tokens(
            [instructions(lang), background, [said.text for said in default]]
        )
        assignment = Assignment(
            dossier=Dossier(lang=lang, template={SECTION: tuple(default)}, forbidden=self.forbidden),
            sections=(SECTION,),
            writer_prompt=instructions(lang),
            judge_prompt=judge_prompt(PROMPTS / "judge.md"),
            spare=lambda: {
                "limits": list(self._affordable(tools.limits())),
                "asked_about": list(self._affordable(tools.evaluated(question.claims(tools.games)))),
                "notes": list(self._affordable(notes)),
                "overview": list(self._affordable(tools.span() + tools.evaluated(OVERVIEW))),
            },
            look_up=lambda request: self._affordable(tools.look_up(request)),
            background=background,
            fewest_claims=int(question.is_about_own_games),
            hide=tools.hidden,
            on_draft=self._remember,
        )
        gate = Gate(assignment, tools.home.settings)
        evaluation = gate.evaluate(gate.write())
        decision, failure = gate.decide(evaluation), evaluation.last.failure
        assert decision.prose
        statements = decision.prose.sentences
        if decision.writer == "template" or evaluation.last.dropped:
            # The summary would carry a sentence that was refused into memory.
            self._inferred.summary = ""
        if failure and failure.kind != UNREADABLE:
            statements.insert(0, Answer(say("chat-no_model", reason=failure.reason)).statement(lang))
        return Reply(paragraph(statements, lang), self._inferred, statements)

    def _remember(self, said: dict[str, Any]) -> None:
        self._inferred = Inferred.model_validate(said)

    def _affordable(self, material: Iterable[Material]) -> Iterator[Material]:
        for each in material:
            cost = tokens(each.model_dump(include={"text", "title", "drill"}))
            if cost <= self.tokens_left:
                self.tokens_left -= cost
                yield each
