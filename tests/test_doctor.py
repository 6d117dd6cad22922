import json
import shutil
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from resources.ddragon import DataDragon
from resources.home import Home
from resources.settings import Settings
from riftcoach import samples
from riftcoach.app import doctor
from riftcoach.cli import app

RIOT_KEY = "RGAPI-00000000-1111-2222-3333-444444444444"


def run(*options):
    return CliRunner().invoke(app, ["doctor", *options], catch_exceptions=False)


def statuses(result):
    return {check["check"]: check["status"] for check in json.loads(result.stdout)["checks"]}


@pytest.mark.parametrize("template", ["riftcoach"])
def test_a_new_set_up_passes_with_warnings(settings):
    result = run("--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout)["passed"]
    assert statuses(result)["riot_key"] == statuses(result)["data_dragon"] == "warning"
    assert {statuses(result)[check] for check in ("postgres", "dagster", "lake", "knowledge")} == {"ok"}


def test_it_speaks_chinese_and_shows_no_key(settings, monkeypatch):
    monkeypatch.setenv("RIFTCOACH_LANG", "zh")
    monkeypatch.setenv("RIOT_API_KEY", RIOT_KEY)
    monkeypatch.setenv("ZHIPUAI_API_KEY", "hunter2.hunter2")
    monkeypatch.setenv("ZHIPUAI_BASE_URL", "not-a-url")
    output = run().output
    assert "正常    Riot 密钥" in output
    assert "正常    模型密钥      已设置" in output
    assert "4444" not in output
    assert "hunter2" not in output


def test_one_failure_exits_1_and_hides_no_other_check(monkeypatch):
    monkeypatch.setenv("RIFTCOACH_DATABASE_URL", "nonsense")
    result = run("--json")
    assert result.exit_code == 1
    assert (statuses(result)["postgres"], statuses(result)["knowledge"]) == ("failed", "ok")


def test_an_invalid_setting_is_named(monkeypatch):
    monkeypatch.setenv("RIFTCOACH_PASS_SCORE", "high")
    result = run()
    assert result.exit_code == 1
    assert "RIFTCOACH_PASS_SCORE" in result.stdout


def test_a_home_that_is_a_file_fails_without_a_traceback(tmp_path):
    (tmp_path / "home").touch()
    assert statuses(run("--json"))["home"] == "failed"


@pytest.mark.parametrize(("free", "status"), [(10**8, "failed"), (5 * 10**8, "warning"), (10**10, "ok")])
def test_free_space(monkeypatch, free, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert doctor.folder(Home(Settings.load()))[0] == status


def test_a_truncated_riot_key_is_noticed():
    assert doctor.riot_key(Home(Settings(riot_api_key=RIOT_KEY[:-1])))[0] == "warning"


def test_a_dropped_pgvector_is_noticed(home, database):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("DROP EXTENSION vector CASCADE")
    assert doctor.postgres(home)[0] == "failed"


def test_a_lake_that_lost_its_data_files_is_noticed(settings, store):
    store(samples.generate(1, games=2))
    assert doctor.lake(Home(settings))[1].of("en").endswith(": 2.")
    shutil.rmtree(settings.home / "lake" / "events.lance" / "data")
    assert statuses(run("--json"))["lake"] == "failed"


def test_the_data_dragon_cache_is_reported(ddragon_server):
    ddragon_server(samples.static_files())
    settings = Settings.load()
    assert "Nothing is cached" in doctor.data_dragon(Home(settings))[1].of("en")
    version = DataDragon.open(settings).newest().version
    assert version in doctor.data_dragon(Home(settings))[1].of("en")


def test_a_note_that_cannot_be_read_is_a_warning():
    settings = Settings.load()
    (settings.home / "notes").mkdir(parents=True)
    (settings.home / "notes" / "broken.md").write_text("---\nroles: [\n---\ntext")
    status, detail = doctor.knowledge(Home(settings))
    assert status == "warning"
    assert "broken.md" in detail.of("en")
