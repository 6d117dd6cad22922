"""What went wrong with a request, as the API's one shape of error or as a page's banner."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from resources.errors import Conflict, DatabaseError, NotKnown, RiftCoachError
from resources.lake import LakeError
from resources.messages import Message, has_message, say
from resources.riot.errors import KeyMissing, KeyRejected, Outage, UnknownPlayer
from riftcoach_assets.fetching.identity import NotStored
from riftcoach_assets.players.anonymising import without_puuids
from riftcoach_assets.runs.notices import Notice

STATUSES: list[tuple[tuple[type[RiftCoachError], ...], int]] = [
    ((NotKnown, NotStored, UnknownPlayer), 404),
    ((Conflict, KeyMissing, KeyRejected), 409),
    ((Outage,), 502),
    ((DatabaseError, LakeError), 503),
    ((RiftCoachError,), 422),
]
HTTP_FAULTS = {404: "no_such_address", 405: "wrong_method", 413: "too_large"}
KEY_CODES = ("riot-KeyMissing", "riot-KeyRejected", "riot-TimelinesRefused")


class Error(BaseModel):
    code: str
    message: str


class ErrorReply(BaseModel):
    error: Error


@dataclass(frozen=True)
class Problem:
    status: int
    code: str
    message: Message
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def named(cls, status: int, name: str, headers: Mapping[str, str] | None = None) -> Self:
        return cls(status, f"http-{name}", say(f"http-{name}"), headers or {})

    @classmethod
    def told(cls, notice: Notice, status: int = 422) -> Self:
        """A sentence that sends people to the command line has another for the web."""
        name = notice.code.replace("-", "_")
        return cls(
            status, notice.code, say(f"instead-{name}") if has_message(f"instead-{name}") else notice.message
        )

    @classmethod
    def of(cls, error: Exception) -> Self:
        match error:
            case RiftCoachError():
                return cls.told(
                    Notice.of(error.message), next(s for kinds, s in STATUSES if isinstance(error, kinds))
                )
            case RequestValidationError():
                first = error.errors()[0]
                place = ".".join(map(str, first["loc"]))
                return cls(422, "http-invalid", say("http-invalid", field=place, reason=first["msg"]))
            case HTTPException():
                return cls.named(
                    error.status_code, HTTP_FAULTS.get(error.status_code, "unreadable"), error.headers
                )
            case OperationalError():
                return cls.named(503, "no_database")
        return cls.named(500, "crashed")

    @property
    def is_about_the_key(self) -> bool:
        return self.code in KEY_CODES

    def error(self, lang: str) -> Error:
        return Error(code=self.code or "refused", message=without_puuids(self.message.of(lang)))

    def as_json(self, lang: str) -> Response:
        return JSONResponse(ErrorReply(error=self.error(lang)).model_dump(), self.status, self.headers)
