import json

import pytest
import sqlalchemy as sa

from resources.settings import Settings
from riftcoach.app import doctor
from riftcoach_assets.notifications.chat_services import chat_service
from riftcoach_assets.notifications.webhook import EVENTS, announce_failure, deliver
from tests.support.history_fixtures import PLAYER, history

DISCORD, SLACK = "/api/webhooks/123/secret", "/services/T01/B02/secret"
FEISHU, WECOM = "/open-apis/bot/v2/hook/secret", "/cgi-bin/webhook/send?key=secret"
TEXT_IN = {
    DISCORD: lambda body: body["allowed_mentions"] == {"parse": []} and body["content"],
    SLACK: lambda body: body["text"],
    FEISHU: lambda body: body["msg_type"] == "text" and body["content"]["text"],
    WECOM: lambda body: body["msgtype"] == "text" and body["text"]["content"],
}


@pytest.fixture
def hooked(webhook, database, monkeypatch):
    def at(path):
        monkeypatch.setenv("RIFTCOACH_WEBHOOK_URL", webhook.url + path)
        return Settings.load()

    return at


@pytest.mark.parametrize(
    ("host", "field"),
    [
        ("discord.com", "content"),
        ("canary.discordapp.com", "content"),
        ("hooks.slack.com", "text"),
        ("open.feishu.cn", "msg_type"),
        ("open.larksuite.com", "msg_type"),
        ("qyapi.weixin.qq.com", "msgtype"),
    ],
)
def test_a_service_is_known_by_its_host(host, field):
    assert field in chat_service(f"https://{host}/anything").body("hello")
    assert chat_service(f"https://{host}.example/anything") is None


@pytest.mark.parametrize("path", TEXT_IN)
def test_each_service_gets_its_own_body_in_which_text_stays_text(hooked, webhook, home_now, path):
    reason = '<!channel> <@all> <at user_id="all"> ' + "峡谷*" * 2_000
    hooked(path)
    announce_failure(home_now(), "1", "tidy_up", reason)
    text = TEXT_IN[path](*webhook.events)
    assert "tidy" in text
    assert len(text.encode()) <= 2_000
    assert not any(mention in text.replace("\\<", "") for mention in ("<!", "<@", "<at"))


def test_a_review_is_announced_in_its_language(hooked, webhook, store, review):
    store(history(1))
    hooked(FEISHU)
    verdict = review("--lang", "zh")["headline"]["verdict"]
    assert f"已复盘 {PLAYER} 的近期状态。{verdict}" in TEXT_IN[FEISHU](*webhook.events)


@pytest.mark.parametrize(
    ("path", "status", "reply", "shown"),
    [
        (FEISHU, 200, {"code": 19021, "msg": "secret"}, "code 19021"),
        (WECOM, 200, {"errcode": 93000}, "errcode 93000"),
        (DISCORD, 404, {}, "HTTP 404"),
    ],
)
def test_a_refusal_is_shown_by_doctor_and_tried_again(hooked, webhook, home_now, path, status, reply, shown):
    settings, home = hooked(path), home_now()
    database = home.database
    webhook.status, webhook.reply = status, json.dumps(reply).encode()
    announce_failure(home, "1", "tidy_up", "no space")
    verdict, detail = doctor.webhook(home)
    assert (verdict, shown in detail.of("en"), "secret" in detail.of("en")) == ("warning", True, False)

    webhook.status, webhook.reply, webhook.events = 200, b'{"code": 0, "errcode": 0}', []
    with database.engine.begin() as connection:
        connection.execute(EVENTS.update().values(due_at=sa.func.now()))
    deliver(database, settings)
    assert (len(webhook.events), doctor.webhook(home)[0]) == (1, "ok")
