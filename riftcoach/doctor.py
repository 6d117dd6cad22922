"""Checks of the set-up. None calls Riot, Data Dragon or a model, so none costs money or quota.

A check is a function from the settings to a verdict and a sentence. Add it to `CHECKS`, and its
title to the phrasebook. It fails by raising; a warning is something that reviews can do without.
"""

import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import text

from resources.artifacts import Artifacts
from resources.database import open_database
from resources.database.schema import stored_revision
from resources.ddragon import DataDragon
from resources.errors import RiftCoachError
from resources.lake import Lake
from resources.settings import Settings
from resources.text import Phrasebook, Text
from riftcoach_assets.coaching.evidence import coaching_index
from riftcoach_assets.ingest.audit import faults_in, unbuilt
from riftcoach_assets.ingest.tabulate import builds, outdated
from riftcoach_assets.memory.reviews import list_reviews, owner_files
from riftcoach_assets.reports.indexing import differences
from riftcoach_assets.reports.stored import StoredReview
from riftcoach_assets.reports.webhook import delivery_errors

say = Phrasebook(__file__)

GIGABYTE = 10**9
# A new database takes about 60 MB, and its write-ahead log can grow by 256 MB.
MIN_FREE_BYTES = 300_000_000
LOW_FREE_BYTES = GIGABYTE
RIOT_KEY = re.compile(r"RGAPI-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
# Newer than any real patch, so the answer is the newest version in the cache.
FUTURE_PATCH = "999.1"

Status = Literal["ok", "warning", "failed"]
Verdict = tuple[Status, Text]


@dataclass(frozen=True)
class Result:
    check: str
    status: Status
    detail: Text

    @property
    def title(self) -> Text:
        return say(f"title_{self.check}")


def home(settings: Settings) -> Verdict:
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=settings.home) as probe:
        probe.write(b"probe")
    free = shutil.disk_usage(settings.home).free
    values = {"home": settings.home, "free": free / GIGABYTE}
    if free < LOW_FREE_BYTES:
        return "failed" if free < MIN_FREE_BYTES else "warning", say("home_low", **values)
    return "ok", say("home", **values)


def postgres(settings: Settings) -> Verdict:
    with open_database(settings) as database, database.engine.connect() as connection:
        version = connection.scalar(text("SHOW server_version"))
        vector = connection.scalar(text("SELECT extversion FROM pg_extension WHERE extname = 'vector'"))
        revision = stored_revision(connection)
    if vector is None:
        return "failed", say("no_pgvector")
    kind = say("outside" if settings.database_url else "embedded")
    return "ok", say("postgres", kind=kind, version=version, vector=vector, revision=revision)


def dagster(settings: Settings) -> Verdict:
    from resources.instance import dagster_home, open_instance

    with open_database(settings) as database, open_instance(settings, database) as instance:
        return "ok", say("dagster", runs=instance.get_runs_count(), folder=dagster_home(settings))


def lake(settings: Settings) -> Verdict:
    opened = Lake.open(settings)
    if fault := next(faults_in(opened), None):
        return "failed", fault
    if behind := unbuilt(opened) + outdated(opened):
        return "warning", say("lake_behind", count=behind)
    return "ok", say("lake", matches=builds(opened).height, uri=opened.uri)


def reviews(settings: Settings) -> Verdict:
    artifacts = Artifacts.open(settings)
    with open_database(settings) as database:
        found = differences(database, artifacts, settings.owner)
        entries = [entry for entry in list_reviews(database, settings.owner) if entry.id not in found.gone]
    if damaged := [path for entry in entries if (path := StoredReview(entry, artifacts).damaged_file)]:
        return "failed", say("review_broken", path=damaged[0], count=len(damaged))
    if found.gone:
        return "warning", say("reviews_gone", count=len(found.gone))
    if lacking := [*found.unindexed, *found.unreadable]:
        folder = owner_files(artifacts, settings.owner).location(lacking[0])
        return "warning", say("reviews_unindexed", count=len(lacking), folder=folder)
    return "ok", say("reviews", count=len(entries))


def webhook(settings: Settings) -> Verdict:
    if not settings.webhook_url:
        return "ok", say("no_webhook")
    with open_database(settings) as database:
        errors = delivery_errors(database)
    if errors:
        return "warning", say("webhook_failing", count=len(errors), reason=errors[0])
    return "ok", say("webhook")


def riot_key(settings: Settings) -> Verdict:
    if settings.riot_api_key is None:
        return "warning", say("no_riot_key")
    if not RIOT_KEY.fullmatch(settings.riot_api_key.get_secret_value()):
        return "warning", say("odd_riot_key")
    return "ok", say("riot_key")


def model_key(settings: Settings) -> Verdict:
    return "ok", say("model_key", model=settings.model) if settings.zhipuai_api_key else say("no_model_key")


def data_dragon(settings: Settings) -> Verdict:
    static = DataDragon.open(settings, offline=True).for_patch(FUTURE_PATCH)
    if static.version and static.champions:
        return "ok", say("ddragon", version=static.version, champions=len(static.champions))
    return ("ok", say("ddragon_empty")) if settings.ddragon_url else ("warning", say("ddragon_off"))


def knowledge(settings: Settings) -> Verdict:
    index = coaching_index(settings)
    # The library alone: searching with an embedding model may be a paid call.
    library = index.library()
    if library.search(library.notes[0].title).abstained:
        return "failed", say("knowledge_broken", folder=index.builds)
    if index.skipped:
        first = index.skipped[0]
        return "warning", say("notes_skipped", count=len(index.skipped), path=first.path, reason=first.reason)
    return "ok", say("knowledge", notes=len({note.id for note in index.notes}))


Check = Callable[[Settings], Verdict]
CHECKS: tuple[Check, ...] = (
    home,
    postgres,
    dagster,
    lake,
    reviews,
    webhook,
    riot_key,
    model_key,
    data_dragon,
    knowledge,
)


def examine() -> list[Result]:
    """Every check, whatever became of those before it. Without valid settings none can run."""
    try:
        settings = Settings.load()
    except RiftCoachError as error:
        return [Result("settings", "failed", error.message)]
    valid = Result("settings", "ok", say("settings", owner=settings.owner, lang=settings.lang))
    return [valid, *(_run(check, settings) for check in CHECKS)]


def _run(check: Check, settings: Settings) -> Result:
    try:
        return Result(check.__name__, *check(settings))
    except RiftCoachError as error:
        return Result(check.__name__, "failed", error.message)
    except Exception as error:
        # Damage takes forms that no module foresaw, and reporting it is this command's whole job.
        reason = f"{type(error).__name__}: {error}".partition("\n")[0]
        return Result(check.__name__, "failed", say("unexpected", reason=reason))
