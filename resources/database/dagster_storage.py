"""Dagster's Postgres storage on RiftCoach's database.

dagster.yaml names this class instead of a URL. So no password is written down, any Dagster process
starts the embedded server and keeps it running, and all of them get pooled connections.
"""

import atexit
import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any

from dagster import Field
from dagster._serdes import ConfigurableClassData
from dagster_postgres import DagsterPostgresStorage
from pydantic import SecretStr
from sqlalchemy import Engine, StaticPool, create_engine

from resources.database.connection import Database, open_database
from resources.database.schema import has_table, lock_schema
from resources.errors import DatabaseError
from resources.messages import say
from resources.settings import Settings


@cache
def _open_until_exit(home: str | None, url: SecretStr | None) -> Database:
    """Dagster loads its instance afresh for every tick and never closes the storage, so they share this."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(
        open_database(Settings.model_construct(home=Path(home or ""), database_url=url))
    )


class RiftCoachStorage(DagsterPostgresStorage):
    def __init__(self, database: Database, inst_data: ConfigurableClassData | None = None) -> None:
        url = database.url.render_as_string(hide_password=False)
        super().__init__(url, should_autocreate_tables=False, inst_data=inst_data)
        self._storages: list[Any] = [self._run_storage, self._event_log_storage, self._schedule_storage]
        self._create_tables(database.engine)
        # Dagster opens a connection for each statement, which is most of a short run's time. It has no
        # setting for a pool, and takes no engine.
        self._use_engine(database.engine.execution_options(isolation_level="AUTOCOMMIT"))
        # Dagster asks whether a table exists before each of a run's many look-ups of its partition.
        events: Any = self._event_log_storage
        events.has_table = cache(events.has_table)
        for storage in self._storages:
            # The webserver's own pool would not survive a restart of Postgres.
            storage.optimize_for_webserver = lambda *_args, **_options: None

    @classmethod
    def config_type(cls) -> dict[str, Field]:
        return {"embedded_in": Field(str, is_required=False, description="The RiftCoach home folder.")}

    @classmethod
    def from_config_value(
        cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]
    ) -> RiftCoachStorage:
        home = config_value.get("embedded_in")
        url = None if home else Settings.load().database_url
        if not (home or url):
            raise DatabaseError(say("database-no_url"))
        return cls(_open_until_exit(home, url), inst_data)

    def _use_engine(self, engine: Engine) -> None:
        for storage in self._storages:
            storage._engine = engine

    def _create_tables(self, engine: Engine) -> None:
        """Dagster creates its tables a statement at a time, so a race or a kill would leave half of them."""
        with engine.connect() as connection:
            if has_table(connection, "runs"):
                return
            connection.rollback()
            driver = connection.connection.driver_connection
            connection.detach()
            # In autocommit the driver ignores Dagster's commits, so all of it falls between BEGIN and COMMIT.
            single = create_engine(
                engine.url, creator=lambda: driver, poolclass=StaticPool, isolation_level="AUTOCOMMIT"
            )
            with single.connect() as transaction:
                transaction.exec_driver_sql("BEGIN")
                lock_schema(transaction)
                if not has_table(transaction, "runs"):
                    self._use_engine(single)
                    for storage in self._storages:
                        storage._init_db()
                    self._run_storage.migrate()
                    self._run_storage.optimize()
                    self._event_log_storage.reindex_events()
                    self._event_log_storage.reindex_assets()
                transaction.exec_driver_sql("COMMIT")


def runs_mentioning(database: Database, text: str, *, except_jobs: Sequence[str]) -> list[str]:
    """The ids of the runs whose config or events hold the text, in any letter case."""
    query = (
        "SELECT run_id FROM runs WHERE pipeline_name <> ALL(%(jobs)s)"
        " AND (strpos(lower(run_body), %(text)s) > 0 OR EXISTS ("
        "SELECT FROM event_logs WHERE run_id = runs.run_id AND strpos(lower(event), %(text)s) > 0))"
    )
    values = {"jobs": list(except_jobs), "text": json.dumps(text)[1:-1].lower()}
    with database.engine.connect() as connection:
        return list(connection.exec_driver_sql(query, values).scalars())


def erase_traces(database: Database, text: str, run_ids: Sequence[str]) -> None:
    """Erase what deleting a run leaves: its checks, its assets' last metadata and keys in sensor ticks."""
    values = {"runs": list(run_ids), "text": json.dumps(text)[1:-1]}
    statements = (
        "DELETE FROM asset_check_executions WHERE run_id = ANY(%(runs)s)",
        "DELETE FROM job_ticks WHERE strpos(tick_body, %(text)s) > 0",
        "DELETE FROM bulk_actions WHERE strpos(body, %(text)s) > 0",
        "UPDATE asset_keys SET cached_status_data = NULL",
        "UPDATE asset_keys SET last_materialization = NULL WHERE strpos(last_materialization, %(text)s) > 0",
    )
    with database.engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement, values)
