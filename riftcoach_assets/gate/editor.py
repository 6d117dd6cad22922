"""The talk with a model that edits: it is shown claims and notes, may ask for more, and hands in blocks."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from resources.errors import RiftCoachError
from resources.glm import ChatMessage, Glm
from resources.glm_replies import GlmError
from resources.messages import say
from resources.settings import Settings
from riftcoach_assets.gate.assignment import Assignment, Material
from riftcoach_assets.gate.draft import Draft, Failure
from riftcoach_assets.gate.replies import UnreadableReply, blocks_in, fenced, find_object
from riftcoach_assets.gate.statements import Evidence, Prose, Statement

MOST_ASKING_ROUNDS, MOST_REQUESTS = 3, 8
# This is the only failure that asking again with an explanation can cure.
UNREADABLE = "format"


class Editor:
    """Every claim, paragraph and drill gets an id when it is first shown."""

    def __init__(self, assignment: Assignment, settings: Settings) -> None:
        self._assignment, self._settings = assignment, settings
        self._lang = assignment.dossier.lang
        self._ids: dict[Statement, str] = {}
        self._notes: dict[str, Evidence] = {}

    @cached_property
    def _material(self) -> dict[str, Any]:
        assignment, dossier = self._assignment, self._assignment.dossier
        topics: dict[str, list[Material]] = {name: list(said) for name, said in dossier.template.items()}
        for name, spare in (*assignment.spare().items(), ("notes", dossier.evidence)):
            topics.setdefault(name, []).extend(spare)
        shown = {name: self._shown(material, new_only=True) for name, material in topics.items()}
        return {
            **{name: part for name, part in assignment.background.items() if part},
            "material": {name: part for name, part in shown.items() if part},
            "default": {
                name: [self._ids[s] for s in dossier.template.get(name, ())] for name in assignment.sections
            },
        }

    def first_messages(self) -> list[ChatMessage]:
        return [{"role": "system", "content": self._assignment.writer_prompt}, self._told(self._material)]

    def revision_messages(self, draft: Draft, faults: Sequence[object]) -> list[ChatMessage]:
        """The draft may come from another process, so what it chose is shown again."""
        messages, blocks = self.first_messages(), []
        chosen = [said for section in draft.sections.values() for said in section if said.kind != "words"]
        shown = self._shown([*draft.notes, *chosen], new_only=True)
        for name, section in draft.sections.items():
            blocks += [
                *[{"section": name}] * (len(draft.sections) > 1),
                *({"say": s.text} if s.kind == "words" else {"use": self._ids[s]} for s in section),
            ]
        feedback = {"task": say("gate-revise").of(self._lang), "problems": list(faults), "material": shown}
        reply = json.dumps(self._assignment.hide({"blocks": blocks}), ensure_ascii=False)
        return [*messages, {"role": "assistant", "content": reply}, self._told(feedback)]

    def judge_messages(self, prose: Prose) -> list[ChatMessage]:
        text = [
            {"own_words" if said.kind == "words" else "checked": said.cited}
            for name in self._assignment.sections
            for said in prose.sections[name]
        ]
        notes = {note.id: note.text for note in prose.notes}
        data = self._told({**self._material, "more_notes": notes, "text": text})
        return [{"role": "system", "content": self._assignment.judge_prompt}, data]

    def draft(self, messages: Sequence[ChatMessage]) -> Draft:
        messages, model, tokens = list(messages), self._settings.model, 0
        try:
            for rounds_left in range(MOST_ASKING_ROUNDS, -1, -1):
                reply = Glm(self._settings).chat(messages, json=True)
                tokens += reply.tokens
                said = find_object(reply.text, ["blocks", "ask"])
                if said.get("blocks") or not said.get("ask") or not rounds_left:
                    break
                asked = json.dumps({"ask": said["ask"]}, ensure_ascii=False)[:2_000]
                found = {"found": list(self._found(said["ask"])), "may_ask_again": rounds_left > 1}
                messages += [{"role": "assistant", "content": asked}, self._told(found)]
            self._assignment.on_draft(said)
            return self._read(said).model_copy(update={"model": model, "tokens": tokens})
        except GlmError as error:
            failure, tokens = Failure(kind=error.kind, reason=error.message), tokens + error.tokens
        except UnreadableReply as error:
            failure = Failure(kind=UNREADABLE, reason=error.message)
        return Draft(writer="model", model=model, failure=failure, tokens=tokens)

    def _found(self, requests: object) -> Iterator[dict[str, Any]]:
        for request in (requests if isinstance(requests, list) else [requests])[:MOST_REQUESTS]:
            try:
                if self._assignment.look_up is None:
                    raise RiftCoachError(say("gate-nothing_to_ask"))
                yield self._shown(self._assignment.look_up(request))
            except RiftCoachError as error:
                yield {"error": error.message.of(self._lang)}

    def _shown(self, material: Iterable[Material], *, new_only: bool = False) -> dict[str, Any]:
        shown: dict[str, Any] = {}
        for each in material:
            if isinstance(each, Evidence):
                self._notes[each.id] = each
                if passages := self._shown(each.passages(self._lang), new_only=new_only):
                    shown[f"note {each.id}: {each.title}"] = passages
            elif not (new_only and each in self._ids):
                id = self._ids.setdefault(each, f"{each.kind[0]}{len(self._ids) + 1}")
                (shown.setdefault(each.setting, {}) if each.setting else shown)[id] = each.text
        return shown

    def _read(self, said: dict[str, Any]) -> Draft:
        """A block with an id that was never shown is left out."""
        by_id = {id: statement for statement, id in self._ids.items()}
        names = self._assignment.sections
        sections: dict[str, list[Statement]] = {name: [] for name in names}
        section = sections[names[0]]
        for block in blocks_in(said):
            section = sections.get(block.section or "", section)
            if block.use in by_id:
                section.append(by_id[block.use])
            if block.say:
                note = block.note if block.note in self._notes else None
                section.append(Statement(kind="words", text=block.say, note=note))
        # All are kept, since the writer's own words may quote any of them.
        notes = [note for note in self._notes.values() if note not in self._assignment.dossier.evidence]
        return Draft(writer="model", sections={n: tuple(s) for n, s in sections.items()}, notes=tuple(notes))

    def _told(self, data: dict[str, Any]) -> ChatMessage:
        return {"role": "user", "content": fenced(self._assignment.hide(data))}
