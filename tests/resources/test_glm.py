import logging
import traceback

import pytest

from resources.glm import Glm, embed
from resources.glm_replies import GlmError
from resources.settings import Settings
from tests.support.glm_server import KEY, TOKENS, Response, completion, refusal, vector

HELLO = [{"role": "user", "content": "Hello"}]


def chat(**options):
    return Glm(Settings.load()).chat(HELLO, **options)


def failure():
    with pytest.raises(GlmError) as raised:
        chat()
    return raised.value


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("glm-4.7-flash", {"thinking": {"type": "disabled"}}),
        ("glm-5", {"thinking": {"type": "disabled"}}),
        ("GLM-5.3-flash", {"reasoning_effort": "low"}),
        ("glm-4-flash-250414", {}),
        ("qwen3:8b", {}),
    ],
)
def test_thinking_is_as_low_as_the_model_allows(glm_server, model, options):
    server = glm_server(lambda _: "<think>Hmm.</think> Hi")
    reply = chat(model=model, json=True)
    (request,) = server.requests
    assert (reply.text, reply.tokens) == ("Hi", TOKENS)
    assert {name: request[name] for name in ("thinking", "reasoning_effort") if name in request} == options
    assert request["response_format"] == {"type": "json_object"}


def test_a_server_that_refuses_the_options_is_asked_without_them(glm_server):
    server = glm_server(lambda request: refusal(400, "1210") if "thinking" in request else "Hi")
    assert chat(json=True).text == "Hi"
    assert server.requests[1] == {"model": "glm-4.7-flash", "messages": HELLO}


@pytest.mark.parametrize(
    ("script", "kind", "requests", "tokens"),
    [
        ("no_balance", "no_balance", 1, 0),
        ("bad_key", "bad_key", 1, 0),
        ("busy", "busy", 3, 0),
        ("fails", "server_error", 3, 0),
        ("length", "length", 1, TOKENS),
        ("sensitive", "sensitive", 1, TOKENS),
        ("empty", "empty", 3, 3 * TOKENS),
        ("floods", "too_large", 1, 0),
        ("web_page", "malformed", 1, 0),
        (lambda _: Response({"choices": []}), "malformed", 1, 0),
        (lambda _: Response(b"[" * 100_000), "malformed", 1, 0),
        (lambda _: Response(b"\xff\xfe Bad gateway", 502), "server_error", 3, 0),
        (lambda _: refusal(400, "1301"), "sensitive", 1, 0),
        (lambda _: refusal(400, 1211), "unknown_model", 1, 0),
        (lambda _: refusal(429, "1308"), "no_quota", 1, 0),
        (lambda _: refusal(400, "1214"), "bad_request", 2, 0),
    ],
)
def test_each_failure_is_named_and_keeps_the_key_out(glm_server, caplog, script, kind, requests, tokens):
    caplog.set_level(logging.DEBUG)
    server = glm_server(script)
    error = failure()
    assert (error.kind, len(server.requests), error.tokens) == (kind, requests, tokens)
    assert KEY not in "".join(traceback.format_exception(error)) + caplog.text


@pytest.mark.parametrize("first", ["busy", "fails", "empty", lambda _: completion("H", "network_error")])
def test_a_passing_fault_is_retried(glm_server, first):
    glm_server([first, lambda _: "Hi"])
    assert chat().text == "Hi"


@pytest.mark.parametrize("script", ["stalls", "drips", "drips_headers"])
def test_a_server_that_never_finishes_is_given_up_on(glm_server, script):
    glm_server(script, timeout=0.4)
    assert failure().kind == "timeout"


def test_a_server_that_is_down(glm_server):
    glm_server(timeout=0.9).stop()
    assert failure().kind in {"unreachable", "timeout"}


def test_a_proxy_setting_that_cannot_work_is_named(glm_server, monkeypatch):
    monkeypatch.setenv("all_proxy", glm_server().url.replace("http", "socks"))
    assert failure().kind == "proxy"


def test_with_no_key_the_setting_is_named():
    assert "ZHIPUAI_API_KEY" in failure().message.of("zh")


def test_embeddings_come_in_batches_and_in_order(glm_server):
    server = glm_server()
    texts = [f"note {number}" for number in range(70)]
    assert embed(Settings.load(), texts) == [vector(text) for text in texts]
    assert [len(request["input"]) for request in server.requests] == [64, 6]


@pytest.mark.parametrize("vectors", [[[1.0]], [[1.0], [1.0, 2.0]], [[1.0], [float("nan")]]])
def test_missing_ragged_or_undefined_vectors_are_refused(glm_server, vectors):
    rows = [{"index": index, "embedding": values} for index, values in enumerate(vectors)]
    glm_server(embedder=lambda _: Response({"data": rows}))
    with pytest.raises(GlmError, match="OpenAI-compatible"):
        embed(Settings.load(), ["a", "b"])


def test_a_key_that_cannot_pay_for_embeddings_is_told_what_can_help(glm_server, cli, monkeypatch):
    server = glm_server(embedder=lambda _: Response({"error": {"code": "1113"}}, 429))
    done = cli("ask", "how do I freeze a wave")
    assert ("RIFTCOACH_EMBEDDING_MODEL" in done.err, "RIFTCOACH_MODEL" in done.err) == (True, False)
    monkeypatch.setenv("RIFTCOACH_EMBEDDING_MODEL", "none")
    again = cli("ask", "how do I freeze a wave")
    assert (again.out, again.err, len(server.requests)) == (done.out, "", 1)
