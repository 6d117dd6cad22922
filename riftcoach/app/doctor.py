"""Checks of the set-up. None calls Riot, Data Dragon or a model, so none costs money or quota.

A check is a function from the home to a status and a sentence. Add it to `CHECKS`, and its
title to the catalogues. It fails by raising; a warning is something that reviews can do without.
"""

import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import text

from knowledge import holdout
from resources.database.schema import stored_revision
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.home import Home
from resources.instance import dagster_home
from resources.messages import Message, say
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.lake.audit import faults_in, unbuilt
from riftcoach_assets.lake.building import builds, outdated
from riftcoach_assets.notifications.webhook import delivery_errors
from riftcoach_assets.reviews.index import list_reviews, owner_files
from riftcoach_assets.reviews.reindexing import differences
from riftcoach_assets.reviews.stored import StoredReview
from riftcoach_assets.tracking.polling import polling_trouble

GIGABYTE = 10**9
# A new database takes about 60 MB, and its write-ahead log can grow by 256 MB.
MIN_FREE_BYTES = 300_000_000
LOW_FREE_BYTES = GIGABYTE
RIOT_KEY = re.compile(r"RGAPI-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

Status = Literal["ok", "warning", "failed"]
Verdict = tuple[Status, Message]


@dataclass(frozen=True)
class Check:
    check: str
    status: Status
    detail: Message

    @property
    def title(self) -> Message:
        return say(f"doctor-title_{self.check}")


def folder(home: Home) -> Verdict:
    path = home.settings.home
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=path) as probe:
        probe.write(b"probe")
    free = shutil.disk_usage(path).free
    if free < LOW_FREE_BYTES:
        return "failed" if free < MIN_FREE_BYTES else "warning", say(
            "doctor-home_low", home=path, free=free / GIGABYTE
        )
    return "ok", say("doctor-home", home=path, free=free / GIGABYTE)


def postgres(home: Home) -> Verdict:
    with home.database.engine.connect() as connection:
        version = connection.scalar(text("SHOW server_version"))
        vector = connection.scalar(text("SELECT extversion FROM pg_extension WHERE extname = 'vector'"))
        revision = stored_revision(connection)
    if vector is None:
        return "failed", say("doctor-no_pgvector")
    kind = say("doctor-outside" if home.settings.database_url else "doctor-embedded")
    return "ok", say("doctor-postgres", kind=kind, version=version, vector=vector, revision=revision)


def dagster(home: Home) -> Verdict:
    return "ok", say(
        "doctor-dagster", runs=home.instance.get_runs_count(), folder=dagster_home(home.settings)
    )


def lake(home: Home) -> Verdict:
    opened = home.lake
    if fault := next(faults_in(opened), None):
        return "failed", fault
    if behind := unbuilt(opened) + outdated(opened):
        return "warning", say("doctor-lake_behind", count=behind)
    return "ok", say("doctor-lake", matches=builds(opened).height, uri=opened.uri)


def reviews(home: Home) -> Verdict:
    artifacts, found = home.artifacts, differences(home)
    entries = [
        entry for entry in list_reviews(home.database, home.settings.owner) if entry.id not in found.gone
    ]
    if damaged := [path for entry in entries if (path := StoredReview(entry, artifacts).damaged_file)]:
        return "failed", say("doctor-review_broken", path=damaged[0], count=len(damaged))
    if found.gone:
        return "warning", say("doctor-reviews_gone", count=len(found.gone))
    if lacking := [*found.unindexed, *found.unreadable]:
        folder = owner_files(artifacts, home.settings.owner).location(lacking[0])
        return "warning", say("doctor-reviews_unindexed", count=len(lacking), folder=folder)
    return "ok", say("doctor-reviews", count=len(entries))


def webhook(home: Home) -> Verdict:
    if not home.settings.webhook_url:
        return "ok", say("doctor-no_webhook")
    if errors := delivery_errors(home.database):
        return "warning", say("doctor-webhook_failing", count=len(errors), reason=errors[0])
    return "ok", say("doctor-webhook")


def polling(home: Home) -> Verdict:
    trouble = polling_trouble(home.database)
    return ("warning", trouble) if trouble else ("ok", say("doctor-polling"))


def riot_key(home: Home) -> Verdict:
    if home.settings.riot_api_key is None:
        return "warning", say("doctor-no_riot_key")
    if not RIOT_KEY.fullmatch(home.settings.riot_api_key.get_secret_value()):
        return "warning", say("doctor-odd_riot_key")
    return "ok", say("doctor-riot_key")


def model_key(home: Home) -> Verdict:
    return "ok", say("doctor-model_key", model=home.settings.model) if home.settings.zhipuai_api_key else say(
        "doctor-no_model_key"
    )


def data_dragon(home: Home) -> Verdict:
    static = DataDragon.open(home.settings, offline=True).newest()
    if static.version and static.champions:
        return "ok", say("doctor-ddragon", version=static.version, champions=len(static.champions))
    return (
        ("ok", say("doctor-ddragon_empty"))
        if home.settings.ddragon_url
        else ("warning", say("doctor-ddragon_off"))
    )


def knowledge(home: Home) -> Verdict:
    index = coaching_index(home.settings)
    if holdout.has_failed(index):
        return "failed", say("notes-failed_check")
    # The library alone: searching with an embedding model may be a paid call.
    library = index.library()
    if library.search(library.notes[0].title).abstained:
        return "failed", say("doctor-knowledge_broken", folder=index.builds)
    if index.skipped:
        first = index.skipped[0]
        return "warning", say(
            "doctor-notes_skipped", count=len(index.skipped), path=first.path, reason=first.reason
        )
    return "ok", say("doctor-knowledge", notes=len({note.id for note in index.notes}))


CHECKS: dict[str, Callable[[Home], Verdict]] = {
    "settings": lambda home: (
        "ok",
        say("doctor-settings", owner=home.settings.owner, lang=home.settings.lang),
    ),
    "home": folder,
    **{c.__name__: c for c in (postgres, dagster, lake, reviews, webhook, polling, riot_key, model_key)},
    **{check.__name__: check for check in (data_dragon, knowledge)},
}


def examine(home: Home) -> list[Check]:
    """Every check, whatever became of those before it."""
    return [Check(name, *_verdict(check, home)) for name, check in CHECKS.items()]


def _verdict(check: Callable[[Home], Verdict], home: Home) -> Verdict:
    try:
        return check(home)
    except RiftCoachError as error:
        return "failed", error.message
    except Exception as error:
        # Damage takes forms that no module foresaw, and reporting it is this command's whole job.
        return "failed", say(
            "doctor-unexpected", reason=f"{type(error).__name__}: {error}".partition("\n")[0]
        )
