"""One real Postgres for the whole session, and a fresh database on it for each test."""

import uuid

import pytest


def _with_database(url, name):
    return url.set(database=name).render_as_string(hide_password=False)


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """An autocommit engine on the session's server, whose database `riftcoach` is a migrated template."""
    from sqlalchemy import NullPool, create_engine

    from resources.database.schema import migrate
    from resources.database.server import EmbeddedServer

    with EmbeddedServer(tmp_path_factory.mktemp("postgres")).lease() as url:
        admin = create_engine(url.set(database="postgres"), isolation_level="AUTOCOMMIT", poolclass=NullPool)
        with admin.connect() as connection:
            for setting in ("fsync", "synchronous_commit", "full_page_writes", "autovacuum"):
                connection.exec_driver_sql(f"ALTER SYSTEM SET {setting} = off")
            connection.exec_driver_sql("SELECT pg_reload_conf()")
        migrate(create_engine(url, poolclass=NullPool))
        yield admin


@pytest.fixture(scope="session")
def template(postgres, tmp_path_factory):
    """What `settings` copies. It has Dagster's tables too. A test of a first start names "riftcoach"."""
    from resources.database import open_database
    from resources.instance import open_instance
    from resources.settings import Settings

    with postgres.connect() as connection:
        connection.exec_driver_sql("CREATE DATABASE with_dagster TEMPLATE riftcoach")
    url = _with_database(postgres.url, "with_dagster")
    settings = Settings(home=tmp_path_factory.mktemp("template"), database_url=url)
    with open_database(settings) as database:
        open_instance(settings, database).dispose()
    return "with_dagster"


@pytest.fixture
def new_database(postgres):
    """`new_database()` is the URL of a migrated database, and `new_database("template0")` of an empty one."""
    names = []

    def create(template="riftcoach"):
        names.append(f"test_{uuid.uuid4().hex}")
        with postgres.connect() as connection:
            connection.exec_driver_sql(
                f"CREATE DATABASE {names[-1]} TEMPLATE {template} ENCODING 'UTF8' STRATEGY file_copy"
            )
        return _with_database(postgres.url, names[-1])

    yield create
    with postgres.connect() as connection:
        for name in names:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def settings(isolated, new_database, template, monkeypatch):
    """The URL is in the environment, so that commands run as subprocesses share the database."""
    from resources.settings import Settings

    monkeypatch.setenv("RIFTCOACH_DATABASE_URL", new_database(template))
    return Settings.load()


@pytest.fixture
def home(settings):
    from resources.home import Home

    with Home(settings) as opened:
        yield opened


@pytest.fixture
def database(home):
    return home.database


@pytest.fixture
def home_now(home):
    """`home_now()` is the home with the settings of this moment, which a fake server may have changed."""
    from resources.home import Home
    from resources.settings import Settings

    def reopen(progress=lambda _: None):
        fresh = home.enter_context(Home(Settings.load(), progress))
        fresh.database = home.database
        return fresh

    return reopen
