import socket
from pathlib import Path

import pytest

from resources.settings import Settings
from riftcoach.web.markdown import as_html
from tests.support.history_fixtures import PLAYER, history


def code_of(reply, status):
    assert reply.status_code == status, reply.text
    assert reply.json().keys() == {"error"}
    assert reply.json()["error"].keys() == {"code", "message"}
    return reply.json()["error"]["code"]


def test_no_other_site_can_read_it_or_act_through_it(web):
    client = web()
    own = str(client.base_url).rstrip("/")
    for host in ("evil.example", "127.0.0.1.evil.example", "evil.example@localhost", "192.0.2.1", "[", ""):
        assert code_of(client.get("/", headers={"Host": host}), 403) == "http-foreign_host"
    for origin in ("https://evil.example", "null", "http://127.0.0.1:1", f"{own}.evil.example"):
        assert code_of(client.get("/api/players", headers={"Origin": origin}), 403) == "http-foreign_origin"
        assert code_of(client.post("/retros", headers={"Origin": origin}), 403) == "http-foreign_origin"
    from_elsewhere = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.post("/retros", headers=from_elsewhere).status_code == 403
    assert client.get("/demo/", headers=from_elsewhere | {"Sec-Fetch-Dest": "image"}).status_code == 403
    for headers in (from_elsewhere, {"Origin": own}, {"Host": "localhost:9"}, {"Host": "[::1]"}):
        page = client.get("/", headers=headers)
        assert page.status_code == 200
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert client.get("/graphql").status_code == 404


def test_every_error_has_one_shape(web, store):
    store(history(1))
    client, player = web(), "/api/players/Demo%20Player%23DEMO"
    ask = {"player": PLAYER}
    replies = {
        (404, "http-no_such_address"): client.get("/api/nothing"),
        (405, "http-wrong_method"): client.put("/api/reviews"),
        (404, "players-unknown_number"): client.get("/api/players/7"),
        (404, "reviews-unknown_review"): client.get("/api/reviews/7"),
        (404, "games-not_stored"): client.get(f"{player}/games/EUW1_1"),
        (404, "chat-unknown_conversation"): client.get(f"{player}/conversations/3"),
        (404, "retro-not_made"): client.get("/api/retros/team/2026-W01"),
        (422, "stats-bad_date"): client.get(f"{player}/stats?since=3/4"),
        (422, "review-bad_count"): client.post("/api/reviews", json=ask | {"count": 0}),
        (409, "riot-KeyMissing"): client.post("/api/reviews", json={"player": "Nobody#EUW"}),
        (400, "http-not_text"): client.get("/api/players/a%00"),
        (413, "http-too_large"): client.post("/api/reviews", json={"player": "x" * 300_000}),
    }
    assert [code_of(reply, status) for (status, _), reply in replies.items()] == [code for _, code in replies]
    as_json = {"Content-Type": "application/json"}
    for body in (
        b"{",
        b"[]",
        b'{"player": 1}',
        b'{"player": "a\\u0000#b"}',
        b'{"player": "\\ud800#b"}',
        b'{"player": "a#b", "x": 1}',
    ):
        assert code_of(client.post("/api/reviews", content=body, headers=as_json), 422) == "http-invalid"
    in_pieces = client.post("/api/reviews", content=iter([b" " * 100_000] * 3), headers=as_json)
    assert code_of(in_pieces, 413) == "http-too_large"
    assert "没有内容" in client.get("/nothing", headers={"Accept-Language": "zh-CN,zh;q=0.9"}).text


def test_it_listens_elsewhere_only_with_a_password(cli, web, monkeypatch):
    assert "RIFTCOACH_WEB_PASSWORD" in cli("up", "--web-host", "0.0.0.0", expect=1).err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--web-port" in cli("up", "--web-port", taken.getsockname()[1], expect=1).err

    monkeypatch.setenv("RIFTCOACH_WEB_PASSWORD", "口令 is: long")
    monkeypatch.setenv("RIFTCOACH_WEB_URL", "https://coach.example")
    client, right = web(), ("anyone", "口令 is: long")
    for path in ("/", "/api/export", "/static/site.css", "/demo/"):
        assert code_of(client.get(path), 401) == code_of(client.get(path, auth=("a", "口令")), 401)
    assert client.get("/", headers={"Authorization": "Basic ü".encode()}).status_code == 401
    for host, status in (("coach.example", 200), ("192.0.2.1:8300", 200), ("evil.example", 403)):
        assert client.get("/", auth=right, headers={"Host": host}).status_code == status


def test_a_pasted_key_is_private_and_stands_until_the_setting_changes(
    web, riot_server, monkeypatch, settings
):
    riot = riot_server(history(1))
    monkeypatch.setenv("RIOT_API_KEY", "RGAPI-expired")
    client = web()
    refused = client.post("/settings", data={"key": "RGAPI-wrong"})
    assert "expired or is wrong" in refused.text
    assert "RGAPI-wrong" not in refused.text
    assert code_of(client.put("/api/riot-key", json={"key": "two words"}), 422) == "key-malformed"
    assert Settings.load().riot_api_key.get_secret_value() == "RGAPI-expired"

    assert client.post("/settings", data={"key": f" {riot.key}\n"}).status_code == 303
    assert Settings.load().riot_api_key.get_secret_value() == riot.key
    assert client.post("/api/players", json={"player": PLAYER}).status_code == 201
    [saved] = [
        path for path in Path().rglob("*") if path.is_file() and riot.key.encode() in path.read_bytes()
    ]
    assert saved.stat().st_mode & 0o077 == 0
    assert not [
        path for path in ("/", "/settings", "/api/status", "/api/export") if riot.key in client.get(path).text
    ]

    monkeypatch.setenv("RIOT_API_KEY", "RGAPI-newer")
    assert Settings.load().riot_api_key.get_secret_value() == "RGAPI-newer"


@pytest.mark.parametrize("text", ["<script>x</script>", "![x](http://a/b.png)", "[x](javascript:y)"])
def test_what_a_retro_quotes_stays_text(text):
    html = as_html(f'| A | "B" |\n|--:|---|\n| 1 | {text} |')
    assert '<td data-label="&quot;B&quot;">' in html
    assert not [markup for markup in ("<script", "<img", 'href="javascript', "style=") if markup in html]
