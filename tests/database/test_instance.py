import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import dagster as dg
import pytest
import yaml
from dagster_postgres import PostgresScheduleStorage
from sqlalchemy import event, inspect, make_url, text

from resources.database import DatabaseError, open_database, schema
from resources.database.server import EmbeddedServer
from resources.errors import RiftCoachError
from resources.instance import dagster_home, open_instance
from resources.settings import Settings


@dg.asset(check_specs=[dg.AssetCheckSpec("sane", asset="games")])
def games():
    return dg.MaterializeResult(check_results=[dg.AssetCheckResult(passed=True)])


def test_a_run_reuses_connections_and_survives_losing_them(settings, database, postgres):
    connections = []
    event.listen(database.engine, "connect", lambda *_: connections.append(1))
    with open_instance(settings, database) as instance:
        run_id = dg.materialize([games], instance=instance).run_id
        assert 1 <= len(connections) <= 3
        instance.optimize_for_webserver(statement_timeout=1000, pool_recycle=3600, max_overflow=2)
        instance.get_runs()
        with postgres.connect() as admin:
            drop = text("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = :name")
            admin.execute(drop, {"name": database.url.database})
        assert instance.get_run_by_id(run_id).is_success
        assert not instance.telemetry_enabled


def test_simultaneous_first_starts_leave_both_schemas_current(settings, database):
    def start(_):
        with open_instance(settings, database) as instance:
            return instance.run_storage.alembic_version()

    with ThreadPoolExecutor(3) as pool:
        [(stored, head)] = set(pool.map(start, range(3)))
    assert stored == head
    with database.engine.connect() as connection:
        assert schema.stored_revision(connection) == schema.known_revisions()[-1]


def test_an_interrupted_first_start_leaves_no_tables(settings, database, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    before = inspect(database.engine).get_table_names()
    with monkeypatch.context() as patch:
        patch.setattr(PostgresScheduleStorage, "_init_db", interrupt)
        with pytest.raises(KeyboardInterrupt), open_instance(settings, database):
            pass
    assert inspect(database.engine).get_table_names() == before
    with open_instance(settings, database) as instance:
        assert instance.all_instigator_state() == []


def test_an_outside_password_is_written_nowhere(settings):
    url = make_url(settings.database_url.get_secret_value())
    url = url.set(password=url.password or "hunter2")
    outside = Settings(home=settings.home, database_url=url.render_as_string(hide_password=False))
    with open_database(outside) as database, open_instance(outside, database) as instance:
        dg.materialize([games], instance=instance)
        assert url.password not in dg.serialize_value(instance.get_ref()) + instance.info_str()
    files = [path for path in settings.home.rglob("*") if path.is_file()]
    assert files
    assert not any(url.password.encode() in path.read_bytes() for path in files)


def test_dagsters_own_command_starts_and_stops_the_embedded_server(tmp_path):
    settings = Settings(home=tmp_path / "我的 数据")
    with open_database(settings) as database, open_instance(settings, database) as instance:
        run_id = dg.materialize([games], instance=instance).run_id
    env = os.environ | {"DAGSTER_HOME": str(dagster_home(settings))}
    assert run_id in subprocess.check_output(
        [sys.executable, "-m", "dagster", "run", "list"], env=env, text=True
    )
    assert EmbeddedServer(settings.home / "postgres").cluster.postmaster() is None


def test_loading_the_instance_for_every_tick_takes_no_more_connections(settings, database):
    def connections_after(ticks):
        for _ in range(ticks):
            with dg.DagsterInstance.from_config(str(dagster_home(settings))) as instance:
                instance.get_runs_count()
        with database.engine.connect() as connection:
            ours = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            return connection.exec_driver_sql(ours).scalar()

    assert connections_after(2) >= connections_after(8)


def test_a_dagster_process_without_the_outside_url_does_not_use_another_database(settings, monkeypatch):
    monkeypatch.delenv("RIFTCOACH_DATABASE_URL")
    with pytest.raises(DatabaseError, match="Set RIFTCOACH_DATABASE_URL"):
        dg.DagsterInstance.from_config(str(dagster_home(settings)))


def test_a_users_own_settings_are_kept_but_telemetry_stays_off(tmp_path):
    path = dagster_home(Settings(home=tmp_path)) / "dagster.yaml"
    path.write_text("telemetry: {enabled: true}\r\nrun_retries: {max_retries: 2}\r\n", encoding="utf-8-sig")
    dagster_home(Settings(home=tmp_path))
    config = yaml.safe_load(path.read_text())
    assert (config["telemetry"], config["run_retries"]) == ({"enabled": False}, {"max_retries": 2})


@pytest.mark.parametrize("content", ["a: [", "just words", "no_such_setting: 1"])
def test_a_broken_config_is_reported(settings, database, content):
    (dagster_home(settings) / "dagster.yaml").write_text(content)
    with pytest.raises(RiftCoachError, match="not a valid Dagster"), open_instance(settings, database):
        pass
