"""The coach answers in a bounded loop of look-ups and drafts. Only a draft that passes is returned."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from resources.glm import ChatMessage, Glm
from resources.glm_replies import GlmError
from resources.messages import Lang, Message, say
from riftcoach_assets.chat.tools import Tools
from riftcoach_assets.gate.assignment import fenced, first_messages
from riftcoach_assets.gate.draft import Draft, Problem, template_draft
from riftcoach_assets.gate.prose import render
from riftcoach_assets.gate.replies import UnreadableReply, find_object, sentences_in
from riftcoach_assets.memory.router import tokens
from riftcoach_assets.memory.write_backs import Inferred
from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.verifying.verifier import Verifier, anti_patterns

MOST_LOOK_UPS = 3
PROMPTS = Path(__file__).with_name("prompts")


@dataclass(frozen=True)
class Answer:
    text: str
    inferred: Inferred
    wants_review: bool = False


def instructions(lang: Lang) -> str:
    return (PROMPTS / f"coach.{lang}.md").read_text(encoding="utf-8")


@dataclass
class Answering:
    tools: Tools
    stated_figures: Collection[float]
    """The player has typed these, so a reply may repeat them."""
    budget: int
    """A whole request to the model must fit in this many tokens."""

    def answer(self, prompt: dict[str, Any]) -> Answer:
        settings, lang = self.tools.home.settings, self.tools.lang
        messages = first_messages(instructions(lang), anonymised(prompt, self.tools.player))
        look_ups, drafts, inferred = 0, 0, Inferred()
        while drafts <= settings.revisions and self._tokens_left(messages) >= 0:
            try:
                text = Glm(settings).chat(messages, json=True).text
            except GlmError as error:
                return self._fallback(say("chat-no_model", reason=error.message), inferred)
            said = _parse_reply(text)
            if said.get("tool") == "review":
                return Answer("", inferred, wants_review=True)
            if "reply" not in said and look_ups < MOST_LOOK_UPS:
                look_ups += 1
                feedback = self._shortened(self.tools.call(said), messages)
            else:
                drafts, inferred = drafts + 1, Inferred.model_validate(said)
                reply, problems = self._checked(said.get("reply"))
                if not problems:
                    return Answer(reply, inferred)
                # The summary of a reply that failed would carry its error into memory.
                inferred.summary = ""
                listed = [{"quote": p.quote, "reason": p.reason.of(lang)} for p in problems[:10]]
                feedback = {"problems": listed}
            messages.append({"role": "assistant", "content": text[:2_000]})
            messages.append({"role": "user", "content": fenced(feedback)})
        return self._fallback(say("chat-unverified"), inferred)

    def _tokens_left(self, messages: list[ChatMessage]) -> int:
        return self.budget - sum(tokens(message["content"]) for message in messages)

    def _shortened(self, result: dict[str, Any], messages: list[ChatMessage]) -> dict[str, Any]:
        """If the result would take over half of the tokens left, each note is cut down to its drill."""
        if tokens(result) * 2 > self._tokens_left(messages):
            return result | {"notes": {id: note.get("drill") for id, note in result.get("notes", {}).items()}}
        return result

    def _checked(self, reply: object) -> tuple[str, list[Problem]]:
        """A line passes if it is true of any one thing that was looked up."""
        try:
            sentences = sentences_in(reply)
        except UnreadableReply as error:
            return "", [Problem(line=1, kind="format", quote="", reason=error.message)]
        if not sentences:
            return "", [Problem(line=1, kind="substance", quote="", reason=say("chat-answer_now"))]
        dossiers = self.tools.looked_up()
        prose = render(Draft(writer="model", sections={"reply": sentences}), dossiers[0])
        first, *others = (Verifier(dossier, self.stated_figures).problems(prose.text) for dossier in dossiers)
        wrong = [p for p in first if all(any(p.line == other.line for other in found) for found in others)]
        return self._as_paragraph(prose.text), [
            *prose.problems,
            *wrong,
            *anti_patterns(prose.text, dossiers[0]),
        ]

    def _as_paragraph(self, lines: str) -> str:
        return lines.replace("\n", say("list-sentence_separator").of(self.tools.lang))

    def _fallback(self, why: Message, inferred: Inferred) -> Answer:
        dossier = self.tools.looked_up()[0]
        sections = render(template_draft(dossier), dossier).sections
        facts = [sentence.text for name in ("verdict", "story") for sentence in sections.get(name, ())]
        lines = [why.of(self.tools.lang), *([say("chat-facts").of(self.tools.lang), *facts] if facts else [])]
        return Answer(self._as_paragraph("\n".join(lines)), inferred)


def _parse_reply(text: str) -> dict[str, Any]:
    """A model that answers in plain prose has still answered."""
    try:
        return find_object(text, ["reply", "tool"])
    except UnreadableReply:
        return {"reply": text}
