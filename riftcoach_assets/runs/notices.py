"""What a run tells whoever waits for it, kept in its log in every language."""

from typing import Any, Self

import dagster as dg
from dagster._core.events import EngineEventData

from resources.frozen import Frozen
from resources.messages import Message

LABEL = "notice"


class Notice(Frozen):
    code: str
    """The message's key in the catalogues, such as `riot-waiting`."""
    message: Message
    figures: dict[str, int] = {}
    """Its whole numbers, such as `done` and `total`."""

    @classmethod
    def of(cls, message: Message) -> Self:
        figures = {name: value for name, value in message.values.items() if isinstance(value, int)}
        return cls(code=message.key, message=message, figures=figures)

    @classmethod
    def in_event(cls, event: dg.DagsterEvent) -> Self | None:
        data: Any = (
            event.step_failure_data.user_failure_data if event.is_step_failure else event.engine_event_data
        )
        found = data and data.metadata.get(LABEL)
        return cls.model_validate(found.data) if found else None

    @property
    def metadata(self) -> dict[str, Any]:
        return {LABEL: dg.MetadataValue.json(self.model_dump(mode="json"))}


def report_progress(instance: dg.DagsterInstance, run: dg.DagsterRun, message: Message, lang: str) -> None:
    instance.report_engine_event(message.of(lang), run, EngineEventData(Notice.of(message).metadata))
