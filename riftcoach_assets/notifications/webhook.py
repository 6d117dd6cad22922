"""The optional webhook. An event waits in the database until it is delivered, so an outage loses none."""

import json
from datetime import timedelta
from typing import Any

import httpx
import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB, insert

from resources.database import Database, metadata
from resources.home import Home
from resources.messages import Message
from resources.network import NO_REPLY, BadProxy, cause_of, checking_proxy
from resources.settings import Settings
from riftcoach_assets.notifications.chat_services import chat_body, chat_service
from riftcoach_assets.players.anonymising import without_puuids
from riftcoach_assets.players.store import Player, player_column

TIMEOUT_SECONDS = 5
MAX_REPLY_BYTES = 10_000
MOST_ATTEMPTS, EVENTS_AT_ONCE = 10, 5
FIRST_WAIT = timedelta(seconds=15)
EVENTS = sa.Table(
    "webhook_events",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    player_column(),
    # The body is null once it is delivered. The row stays, so that the event is not queued again.
    sa.Column("body", JSONB(none_as_null=True)),
    # This says why the last attempt failed. Any delivery clears it, since the webhook then works.
    sa.Column("error", sa.Text),
    sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
    sa.Column("due_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
)


def announce_review(home: Home, player: Player, listing: dict[str, Any]) -> None:
    body = {"event": "review_published", "owner": player.owner, **listing}
    _announce(home, f"review/{listing['review_id']}", player, body)


def announce_retro(home: Home, kind: str, week: str, title: Message, url: str) -> None:
    owner, lang = home.settings.owner, home.settings.review_lang
    body = {"event": "retro_published", "owner": owner, "kind": kind, "week": week, "title": title.of(lang)}
    _announce(home, f"retro/{owner}/{kind}/{week}", None, body | {"report_url": url})


def announce_failure(home: Home, id: str, job: str, reason: str, player: Player | None = None) -> None:
    whose = {"owner": player.owner, "player": player.name} if player else {}
    body = {"event": "failure", "job": job, **whose, "reason": without_puuids(reason)}
    _announce(home, f"failure/{id}", player, body)


def _announce(home: Home, id: str, player: Player | None, body: dict[str, Any]) -> None:
    if home.settings.webhook_url:
        with home.database.engine.begin() as connection:
            row = insert(EVENTS).values(id=id, player_id=player and player.id, body={"id": id, **body})
            connection.execute(row.on_conflict_do_nothing())
        deliver(home.database, home.settings)


def deliver(database: Database, settings: Settings) -> None:
    if not settings.webhook_url:
        return
    waiting = EVENTS.c.body.is_not(None), EVENTS.c.attempts < MOST_ATTEMPTS, EVENTS.c.due_at <= sa.func.now()
    due = sa.select(EVENTS).where(*waiting).order_by(EVENTS.c.due_at).limit(EVENTS_AT_ONCE)
    failed = sa.select(EVENTS.c.id).where(EVENTS.c.error.is_not(None)).with_for_update(skip_locked=True)
    with database.engine.begin() as connection:
        for event in connection.execute(due.with_for_update(skip_locked=True)).all():
            this = EVENTS.update().where(EVENTS.c.id == event.id)
            if error := _post(settings.webhook_url.get_secret_value(), event.body, settings.lang):
                later = sa.func.now() + FIRST_WAIT * 2**event.attempts
                connection.execute(this.values(attempts=event.attempts + 1, due_at=later, error=error))
                return
            connection.execute(this.values(body=None))
            connection.execute(EVENTS.update().where(EVENTS.c.id.in_(failed)).values(error=None))


def delivery_errors(database: Database) -> list[str]:
    """Returns the error of each event that has failed since the last delivery, the newest first."""
    failed = sa.select(EVENTS.c.error).where(EVENTS.c.error.is_not(None)).order_by(EVENTS.c.due_at.desc())
    with database.engine.connect() as connection:
        return list(connection.scalars(failed))


def _post(url: str, event: dict[str, Any], lang: str) -> str | None:
    """Returns the error, if any. The URL is often secret and a reply may echo it, so neither is quoted."""
    try:
        service = chat_service(url)
        body = chat_body(service, event, lang) if service else event
        with checking_proxy():
            client = httpx.Client(timeout=TIMEOUT_SECONDS)
        with client, client.stream("POST", url, json=body) as reply:
            if not reply.is_success:
                return f"HTTP {reply.status_code}"
            if service and service.error_field:
                code = int(
                    json.loads(next(reply.iter_bytes(MAX_REPLY_BYTES), b"")).get(service.error_field, 0)
                )
                return f"{service.error_field} {code}" if code else None
    except BadProxy as error:
        return error.message.of(lang)
    except (*NO_REPLY, httpx.InvalidURL, ValueError, TypeError, AttributeError) as error:
        return cause_of(error).of(lang)
    return None
