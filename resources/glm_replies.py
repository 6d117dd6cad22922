"""What a model server sends back, and what each way of failing means."""

import httpx
from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from resources.errors import RiftCoachError
from resources.messages import say

KIND_BY_CODE = {
    "1113": "no_balance",
    "1211": "unknown_model",
    "1234": "server_error",
    "1261": "prompt_too_long",
    "1301": "sensitive",
    "context_length_exceeded": "prompt_too_long",
    **dict.fromkeys(("1304", "1308", "1309", "1310", "1311", "insufficient_quota"), "no_quota"),
}
KIND_BY_STATUS = {401: "bad_key", 402: "no_balance", 403: "bad_key", 404: "unknown_model", 429: "busy"}
KIND_BY_FINISH = {
    "length": "length",
    "sensitive": "sensitive",
    "content_filter": "sensitive",
    "network_error": "server_error",
    "model_context_window_exceeded": "prompt_too_long",
}


class GlmError(RiftCoachError):
    """A call that gave nothing usable. It quotes nothing from the server, which may echo the key."""

    def __init__(self, kind: str, retry_after: float | None = None, **values: object) -> None:
        super().__init__(say(f"glm-{kind}", **values))
        self.kind = kind
        self.retry_after = retry_after
        # A reply that was cut short is still paid for.
        self.tokens = 0


class Completion(BaseModel):
    class Choice(BaseModel):
        class Message(BaseModel):
            content: str | None = None

        message: Message = Message()
        finish_reason: str | None = None

    class Usage(BaseModel):
        total_tokens: int = Field(0, ge=0)

    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None


class Embeddings(BaseModel):
    class Row(BaseModel):
        index: int
        embedding: list[FiniteFloat] = Field(min_length=1)

    data: list[Row]


class _ErrorBody(BaseModel):
    class Detail(BaseModel):
        code: str | int | None = None

    error: Detail


def finished_text(choice: Completion.Choice) -> str:
    if choice.finish_reason != "stop":
        raise GlmError(KIND_BY_FINISH.get(choice.finish_reason or "", "malformed"))
    # Self-hosted reasoning models put their thoughts in the content.
    text = (choice.message.content or "").rpartition("</think>")[2].strip()
    if not text:
        raise GlmError("empty", retry_after=0)
    return text


def error_of(response: httpx.Response) -> GlmError:
    try:
        code = str(_ErrorBody.model_validate_json(response.content).error.code)
    except ValidationError:
        code = ""
    status = response.status_code
    otherwise = "server_error" if response.is_server_error or status in (408, 409) else "bad_request"
    retry_after = response.headers["Retry-After"]
    kind = KIND_BY_CODE.get(code) or KIND_BY_STATUS.get(status, otherwise)
    return GlmError(kind, float(retry_after) if retry_after.isdecimal() else None)
