import socket
import traceback

import pytest
from sqlalchemy import text

from resources.database import DatabaseError, open_database
from resources.settings import Settings


def failure(url):
    with pytest.raises(DatabaseError) as raised, open_database(Settings(database_url=url)):
        pass
    return "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2", "postgresql+psycopg"])
def test_every_usual_scheme_works_and_nothing_is_embedded(new_database, scheme, tmp_path):
    url = new_database().replace("postgresql+psycopg2", scheme)
    with open_database(Settings(home=tmp_path, database_url=url)) as database:
        assert database.url.drivername == "postgresql+psycopg2"
    assert not (tmp_path / "postgres").exists()


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://coach:hunter2@127.0.0.1/lol",
        "postgresql://coach:hunter2/lol",
        "postgresql://coach:p@hunter2@127.0.0.1/lol",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(url):
    shown = failure(url)
    assert "not a Postgres URL" in shown
    assert "hunter2" not in shown


@pytest.mark.parametrize(
    "form", ["coach:hunter2@127.0.0.1:{}/lol", "coach@127.0.0.1:{}/lol?password=hunter2"]
)
def test_a_server_that_is_down_is_reported_without_the_password(form):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        shown = failure("postgresql://" + form.format(silent.getsockname()[1]))
    assert "Could not connect" in shown
    assert "hunter2" not in shown


def test_a_missing_database_is_named(postgres):
    assert '"absent" does not exist' in failure(postgres.url.set(database="absent").render_as_string(False))


def test_a_connection_lost_in_mid_command_is_a_clear_error(settings):
    with (
        pytest.raises(DatabaseError, match="run the command again"),
        open_database(settings) as database,
        database.engine.connect() as connection,
    ):
        connection.execute(text("SELECT pg_terminate_backend(pg_backend_pid())"))
