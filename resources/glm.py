"""Zhipu's GLM, or any OpenAI-compatible server: chat and embeddings. Only this module imports zhipuai."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

import httpx
from pydantic import BaseModel
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt, stop_before_delay

from resources.glm_replies import Completion, Embeddings, GlmError, error_of, finished_text
from resources.network import BadProxy, checking_proxy
from resources.settings import Settings

ATTEMPTS = 3
TEMPERATURE = 0.2
MAX_TOKENS = 4096
# Reasoning is paid for out of max_tokens, and a small budget leaves no room for the answer.
MAX_TOKENS_WITH_REASONING = 16384
MAX_CHAT_BYTES = 1_000_000
MAX_EMBEDDING_BYTES = 16_000_000
EMBEDDING_MODEL = "embedding-3"
EMBEDDING_DIMENSIONS = 512
EMBEDDING_BATCH = 64
# embedding-3 takes 3,072 tokens an input, and a Chinese character is about one.
MAX_EMBEDDING_CHARACTERS = 3000

TRANSIENT = {"busy", "unreachable", "server_error", "empty"}
NOT_SERVED = {"no_balance", "no_quota", "unknown_model", "bad_request"}
ChatMessage = dict[str, str]


@dataclass(frozen=True)
class Reply:
    text: str
    tokens: int


class Glm:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def chat(self, messages: Sequence[ChatMessage], *, model: str | None = None, json: bool = False) -> Reply:
        """Gives a complete reply within the time limit, retries included, or raises `GlmError`."""
        model = model or self._settings.model
        plain = {"model": model, "messages": list(messages)}
        tuned = plain | _model_options(model) | ({"response_format": {"type": "json_object"}} if json else {})
        spent: list[int] = []

        def attempt(call: _Call) -> str:
            try:
                completion = call.ask("/chat/completions", tuned, Completion)
            except GlmError as error:
                if error.kind != "bad_request":
                    raise
                # Servers and models disagree on the options, and none of them is essential.
                completion = call.ask("/chat/completions", plain, Completion)
            spent.append(completion.usage.total_tokens if completion.usage else 0)
            return finished_text(completion.choices[0])

        try:
            return Reply(_Call(self._settings, MAX_CHAT_BYTES).run(attempt), sum(spent))
        except GlmError as error:
            error.tokens = sum(spent)
            raise


def embed(settings: Settings, texts: Sequence[str]) -> list[list[float]]:
    """Gives one vector a text, in order, or raises `GlmError`. The time limit is for each batch."""
    batches = (texts[at : at + EMBEDDING_BATCH] for at in range(0, len(texts), EMBEDDING_BATCH))
    vectors = [vector for batch in batches for vector in _embed_batch(settings, batch)]
    if len({len(vector) for vector in vectors}) > 1:
        raise GlmError("malformed")
    return vectors


def _embed_batch(settings: Settings, texts: Sequence[str]) -> list[list[float]]:
    inputs = [text[:MAX_EMBEDDING_CHARACTERS] for text in texts]
    body = {"model": EMBEDDING_MODEL, "input": inputs, "dimensions": EMBEDDING_DIMENSIONS}
    call = _Call(settings, MAX_EMBEDDING_BYTES)
    try:
        reply = call.run(lambda call: call.ask("/embeddings", body, Embeddings))
    except GlmError as error:
        # The usual advice is to choose another chat model, which cannot help here.
        raise (GlmError("no_embeddings") if error.kind in NOT_SERVED else error) from None
    rows = sorted(reply.data, key=lambda row: row.index)
    if [row.index for row in rows] != list(range(len(texts))):
        raise GlmError("malformed")
    return [row.embedding for row in rows]


class _Call(httpx.Client):
    """The HTTP client of one call, which bounds its time and the size of its reply."""

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        if settings.zhipuai_api_key is None:
            raise GlmError("no_key")
        try:
            with checking_proxy():
                super().__init__()
        except BadProxy as error:
            raise GlmError("proxy", reason=error.message) from None
        self._key = settings.zhipuai_api_key
        self._url = settings.zhipuai_base_url
        self._seconds = settings.model_timeout_seconds
        self._deadline = time.monotonic() + self._seconds
        self._max_bytes = max_bytes

    def run[Result](self, attempt: Callable[[_Call], Result]) -> Result:
        retrying = Retrying(
            retry=retry_if_exception(lambda error: isinstance(error, GlmError) and error.kind in TRANSIENT),
            wait=_retry_delay,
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

    def ask[Body: BaseModel](self, path: str, body: dict[str, Any], shape: type[Body]) -> Body:
        import zhipuai  # type: ignore[import-untyped]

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
            failure = error_of(error.response)
        except zhipuai.APITimeoutError:
            failure = GlmError("timeout")
        except (zhipuai.APIConnectionError, httpx.InvalidURL) as error:
            failure = error.__cause__ if isinstance(error.__cause__, GlmError) else GlmError("unreachable")
        except ValueError, RecursionError:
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


def _model_options(model: str) -> dict[str, Any]:
    """Ask for as little reasoning as possible. GLM reasons from 4.5 on, and always does from 5.3 on."""
    options = {"temperature": TEMPERATURE, "max_tokens": MAX_TOKENS}
    named = re.match(r"glm-(\d+)(?:\.(\d+))?", model.lower())
    version = (int(named[1]), int(named[2] or 0)) if named else (0, 0)
    if version >= (5, 3):
        return {**options, "reasoning_effort": "low", "max_tokens": MAX_TOKENS_WITH_REASONING}
    return {**options, "thinking": {"type": "disabled"}} if version >= (4, 5) else options


def _retry_delay(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.retry_after if isinstance(error, GlmError) else None
    return 2.0 ** (state.attempt_number - 1) if asked is None else asked
