"""Zhipu's GLM, or any OpenAI-compatible server: chat and embeddings. Only this module imports zhipuai."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, Field, FiniteFloat, ValidationError
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    stop_before_delay,
)

from resources.errors import RiftCoachError
from resources.settings import Settings
from resources.text import Phrasebook

say = Phrasebook(__file__)

ATTEMPTS = 3
TEMPERATURE = 0.2
MAX_TOKENS = 4096
# Reasoning is paid for out of max_tokens, and a small budget leaves no room for the answer.
MAX_TOKENS_WITH_REASONING = 16384
MAX_CHAT_BYTES = 1_000_000
MAX_EMBEDDING_BYTES = 16_000_000
EMBEDDING_BATCH = 64
# embedding-3 takes 3,072 tokens an input, and a Chinese character is about one.
MAX_EMBEDDING_CHARACTERS = 3000

TRANSIENT = {"busy", "unreachable", "server_error", "empty"}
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

Message = dict[str, str]
Result = TypeVar("Result")
Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: int


class GlmError(RiftCoachError):
    """A call that gave nothing usable. It quotes nothing from the server, which may echo the key."""

    def __init__(self, kind: str, retry_after: float | None = None) -> None:
        super().__init__(say(kind))
        self.kind = kind
        self.retry_after = retry_after
        # A reply that was cut short is still paid for.
        self.tokens = 0


class _Completion(BaseModel):
    class Choice(BaseModel):
        class Said(BaseModel):
            content: str | None = None

        message: Said = Said()
        finish_reason: str | None = None

    class Usage(BaseModel):
        total_tokens: int = Field(0, ge=0)

    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None


class _Embeddings(BaseModel):
    class Row(BaseModel):
        index: int
        embedding: list[FiniteFloat] = Field(min_length=1)

    data: list[Row]


class _Refusal(BaseModel):
    class Detail(BaseModel):
        code: str | int | None = None

    error: Detail


class Glm:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def chat(self, messages: Sequence[Message], *, model: str | None = None, json: bool = False) -> Reply:
        """A complete reply within the time limit, retries included, or a `GlmError`."""
        model = model or self._settings.model
        plain = {"model": model, "messages": list(messages)}
        tuned = plain | _tuning(model) | ({"response_format": {"type": "json_object"}} if json else {})
        spent: list[int] = []

        def attempt(call: _Call) -> str:
            try:
                completion = call.ask("/chat/completions", tuned, _Completion)
            except GlmError as error:
                if error.kind != "bad_request":
                    raise
                # Servers and models disagree on the options, and none of them is essential.
                completion = call.ask("/chat/completions", plain, _Completion)
            spent.append(completion.usage.total_tokens if completion.usage else 0)
            return _finished_text(completion.choices[0])

        try:
            return Reply(_Call(self._settings, MAX_CHAT_BYTES).run(attempt), sum(spent))
        except GlmError as error:
            error.tokens = sum(spent)
            raise


class GlmEmbedder:
    model = "embedding-3"
    dimensions = 1024

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector a text, in order, or a `GlmError`. The time limit is for each batch."""
        batches = (texts[at : at + EMBEDDING_BATCH] for at in range(0, len(texts), EMBEDDING_BATCH))
        vectors = [vector for batch in batches for vector in self._embed_batch(batch)]
        if len({len(vector) for vector in vectors}) > 1:
            raise GlmError("malformed")
        return vectors

    def _embed_batch(self, texts: Sequence[str]) -> list[list[float]]:
        inputs = [text[:MAX_EMBEDDING_CHARACTERS] for text in texts]
        body = {"model": self.model, "input": inputs, "dimensions": self.dimensions}
        call = _Call(self._settings, MAX_EMBEDDING_BYTES)
        reply = call.run(lambda call: call.ask("/embeddings", body, _Embeddings))
        rows = sorted(reply.data, key=lambda row: row.index)
        if [row.index for row in rows] != list(range(len(texts))):
            raise GlmError("malformed")
        return [row.embedding for row in rows]


class _Call(httpx.Client):
    """The HTTP client of one call, which bounds its time and the size of its reply."""

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        if settings.zhipuai_api_key is None:
            raise GlmError("no_key")
        super().__init__()
        self._key = settings.zhipuai_api_key
        self._url = settings.zhipuai_base_url
        self._seconds = settings.model_timeout_seconds
        self._deadline = time.monotonic() + self._seconds
        self._max_bytes = max_bytes

    def run(self, attempt: Callable[["_Call"], Result]) -> Result:
        retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, GlmError) and error.kind in TRANSIENT),
            wait=_pause,
            stop=stop_after_attempt(ATTEMPTS) | stop_before_delay(self._seconds),
            reraise=True,
        )
        outcome: Future[Result] = Future()

        def work() -> None:
            try:
                with self:
                    outcome.set_result(retrying(attempt, self))
            except Exception as error:
                outcome.set_exception(error)

        # httpx times each read, not the whole exchange, so a server that drips bytes would never time out.
        threading.Thread(target=work, daemon=True).start()
        try:
            return outcome.result(self._seconds)
        except TimeoutError:
            raise GlmError("timeout") from None

    def ask(self, path: str, body: dict[str, Any], shape: type[Body]) -> Body:
        import zhipuai

        try:
            client = zhipuai.ZhipuAI(
                api_key=self._key.get_secret_value(),
                base_url=self._url,
                http_client=self,
                timeout=self._seconds,
                max_retries=0,
            )
            return shape.model_validate(client.post(path, body=body, cast_type=object))
        except zhipuai.APIStatusError as error:
            failure = _refusal(error.response)
        except zhipuai.APITimeoutError:
            failure = GlmError("timeout")
        except (zhipuai.APIConnectionError, httpx.InvalidURL) as error:
            failure = error.__cause__ if isinstance(error.__cause__, GlmError) else GlmError("unreachable")
        except (ValueError, RecursionError):
            failure = GlmError("malformed")
        # Raised out here so that the SDK's error, which holds the request and its key, is not chained.
        raise failure

    def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        request.headers["Accept-Encoding"] = "identity"
        response = super().send(request, **{**options, "stream": True})
        content = bytearray()
        try:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > self._max_bytes:
                    raise GlmError("too_large")
                if time.monotonic() > self._deadline:
                    raise GlmError("timeout")
        finally:
            response.close()
        headers = {"Content-Type": "application/json", "Retry-After": response.headers.get("Retry-After", "")}
        return httpx.Response(response.status_code, headers=headers, content=bytes(content), request=request)


def _tuning(model: str) -> dict[str, Any]:
    """As little thinking as the model allows: GLM thinks from 4.5 on, and cannot stop from 5.3 on."""
    options = {"temperature": TEMPERATURE, "max_tokens": MAX_TOKENS}
    named = re.match(r"glm-(\d+)(?:\.(\d+))?", model.lower())
    version = (int(named[1]), int(named[2] or 0)) if named else (0, 0)
    if version >= (5, 3):
        return {**options, "reasoning_effort": "low", "max_tokens": MAX_TOKENS_WITH_REASONING}
    return {**options, "thinking": {"type": "disabled"}} if version >= (4, 5) else options


def _finished_text(choice: _Completion.Choice) -> str:
    if choice.finish_reason != "stop":
        raise GlmError(KIND_BY_FINISH.get(choice.finish_reason or "", "malformed"))
    # Self-hosted reasoning models put their thoughts in the content.
    text = (choice.message.content or "").rpartition("</think>")[2].strip()
    if not text:
        raise GlmError("empty", retry_after=0)
    return text


def _refusal(response: httpx.Response) -> GlmError:
    try:
        code = str(_Refusal.model_validate_json(response.content).error.code)
    except ValidationError:
        code = ""
    status = response.status_code
    otherwise = "server_error" if response.is_server_error or status in (408, 409) else "bad_request"
    retry_after = response.headers["Retry-After"]
    kind = KIND_BY_CODE.get(code) or KIND_BY_STATUS.get(status, otherwise)
    return GlmError(kind, float(retry_after) if retry_after.isdecimal() else None)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.retry_after if isinstance(error, GlmError) else None
    return 2.0 ** (state.attempt_number - 1) if asked is None else asked
