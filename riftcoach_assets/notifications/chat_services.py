"""The chat services that a webhook may lead to. Each takes only a body of its own, with one line of text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any
from urllib.parse import urlsplit

from resources.markdown import escaped
from resources.messages import say

# WeCom takes 2,048 bytes and Discord 2,000 characters, and escaping can double a text.
MOST_BYTES = 990


@dataclass(frozen=True)
class ChatService:
    # A URL needs to match only one of these patterns, since a relay has another host but keeps the path.
    hosts: str
    path: str
    as_text: Callable[[str], str]
    """Escapes what the service would read as markup or a mention."""
    body: Callable[[str], dict[str, Any]]
    # Some services refuse with HTTP 200, and put the error code in this field.
    error_field: str | None = None


def _without_mentions(text: str) -> str:
    """Feishu and WeCom read `<at …>` and `<@…>` as mentions."""
    return text.replace("<", "<\u2060")


SERVICES = (
    # Discord also serves Slack's format, under /slack.
    ChatService(
        r"hooks\.slack\.com",
        r"/services/T\w*/B\w*/|/api/.*webhooks/.*/slack$",
        lambda text: escape(text, quote=False).replace("@", "@\u2060"),
        lambda text: {"text": text, "mrkdwn": False},
    ),
    ChatService(
        r"(\w+\.)?discord(app)?\.com",
        r"/api/(v\d+/)?webhooks/\d+/",
        escaped,
        lambda text: {"content": text, "allowed_mentions": {"parse": []}},
    ),
    ChatService(
        r"open\.(feishu\.cn|larksuite\.com)",
        "/open-apis/bot/",
        _without_mentions,
        lambda text: {"msg_type": "text", "content": {"text": text}},
        "code",
    ),
    ChatService(
        r"qyapi\.weixin\.qq\.com",
        "/cgi-bin/webhook/send",
        _without_mentions,
        lambda text: {"msgtype": "text", "text": {"content": text}},
        "errcode",
    ),
)


def chat_service(url: str) -> ChatService | None:
    parts = urlsplit(url)
    matching = (
        s for s in SERVICES if re.fullmatch(s.hosts, parts.hostname or "") or re.match(s.path, parts.path)
    )
    return next(matching, None)


def chat_body(service: ChatService, event: dict[str, Any], lang: str) -> dict[str, Any]:
    """A review is announced in its own language. The link comes last, and is never cut or escaped."""
    if event["event"] == "failure":
        text = say("webhook-review_failed" if "player" in event else "webhook-failed", **event).of(lang)
    elif event["event"] == "retro_published":
        text = say("webhook-retro", **event).of(lang)
    else:
        verdict = (event["headline"] or {}).get("verdict", "")
        text = say("webhook-game" if event["match_id"] else "webhook-recent", **event, verdict=verdict).of(
            event["lang"] or lang
        )
    link = f"\n{event['report_url']}" if "report_url" in event else ""
    shortened = text.encode()[: MOST_BYTES - len(link)].decode(errors="ignore")
    return service.body(service.as_text(shortened) + link)
