import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, inspect, text

from resources.database import DatabaseError, schema


@pytest.fixture
def empty(new_database):
    return create_engine(new_database("template0"), poolclass=NullPool)


def test_file_names_give_the_same_history_as_alembic():
    history = [script.revision for script in ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()]
    assert schema.known_revisions() == history[::-1]


def test_simultaneous_first_opens_migrate_once(empty):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(schema.migrate, [empty] * 4))
    with empty.connect() as connection:
        assert schema.stored_revision(connection) == schema.known_revisions()[-1]


def test_a_failed_migration_changes_nothing(empty, tmp_path, monkeypatch):
    head = schema.known_revisions()[-1]
    monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "100% 迁移"))
    (schema.MIGRATIONS / "versions" / "9999_broken.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{head}'\n"
        "def upgrade(): op.execute('SELECT 1 / 0')\n"
    )
    with pytest.raises(DatabaseError, match="division by zero"):
        schema.migrate(empty)
    assert inspect(empty).get_table_names() == []


def test_a_database_from_a_newer_version_is_refused(database):
    with database.engine.begin() as connection:
        connection.execute(text("UPDATE riftcoach_version SET version_num = '9999'"))
    with pytest.raises(DatabaseError, match=r"newer RiftCoach \(revision 9999"):
        schema.migrate(database.engine)


def test_a_user_who_may_not_enable_pgvector_is_told_whom_to_ask(empty):
    name = empty.url.database
    with empty.begin() as connection:
        connection.exec_driver_sql(f"CREATE ROLE {name}; GRANT ALL ON SCHEMA public TO {name}")
    limited = create_engine(empty.url, poolclass=NullPool, connect_args={"options": f"-crole={name}"})
    with pytest.raises(DatabaseError, match="administrator run CREATE EXTENSION"):
        schema.migrate(limited)


def test_opening_a_current_database_loads_neither_alembic_nor_dagster(settings):
    script = (
        "import sys; from resources.database import open_database; from resources.settings import Settings\n"
        "with open_database(Settings.load()): print({'alembic', 'dagster'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_migrations_build_the_tables_that_the_code_declares(database):
    root = Path(__file__).parents[2]
    for path in [*root.glob("resources/**/*.py"), *root.glob("riftcoach_assets/**/*.py")]:
        if re.search(r'Table\(\s*"\w+",\s*metadata', path.read_text(encoding="utf-8")):
            import_module(".".join(path.relative_to(root).with_suffix("").parts))
    assert schema.metadata.tables
    with database.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def test_upgrading_deletes_what_a_forgotten_conversation_left_and_nothing_else(empty):
    with empty.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        command.upgrade(config, "0006")
        connection.exec_driver_sql(
            """
            INSERT INTO players (owner, key, name, puuid) VALUES ('o', 'k', 'n', 'p');
            INSERT INTO conversations (player_id) VALUES (1), (1);
            INSERT INTO memories (player_id, conversation_id, kind, long_term, text, inferred) VALUES
                (1, 1, 'turn', false, 'forgotten', true), (1, 2, 'turn', false, 'kept', true),
                (1, NULL, 'review', true, 'review', false);
            INSERT INTO relationships (player_id, conversation_id, text, quote)
                VALUES (1, 1, 'forgotten', '');
            DELETE FROM conversations WHERE id = 1
            """
        )
    schema.migrate(empty)
    with empty.connect() as connection:
        left = text("SELECT text FROM memories UNION SELECT text FROM relationships ORDER BY 1")
        assert connection.scalars(left).all() == ["kept", "review"]
        assert connection.scalar(text("SELECT count(*) FROM erasures")) == 1


def test_upgrading_keeps_a_tracked_players_games_seen_and_starts_their_backlog_empty(empty):
    with empty.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        command.upgrade(config, "0007")
        connection.exec_driver_sql(
            """
            INSERT INTO players (owner, key, name, puuid) VALUES ('o', 'k', 'n', 'p');
            INSERT INTO polls (player_id, seen) VALUES (1, '["NA1_1"]')
            """
        )
    schema.migrate(empty)
    with empty.connect() as connection:
        assert connection.execute(text("SELECT seen, backlog FROM polls")).all() == [(["NA1_1"], None)]
