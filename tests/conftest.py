import compileall
import gc
import os
import time
from pathlib import Path

import pytest

# As the command line sets it. By default, what the imports made is scanned over and over.
gc.set_threshold(100_000, 20, 20)

ROOT = Path(__file__).parents[1]
PACKAGES = ("riftcoach", "sensors", "schedules", "riftcoach_assets", "knowledge", "resources")
SUPPORT = Path(__file__).parent / "support"
pytest_plugins = [f"tests.support.{path.stem}" for path in sorted(SUPPORT.glob("*_fixtures.py"))]

# Days are local, so the tests' are pinned.
os.environ["TZ"] = "UTC"
time.tzset()

SETTING_PREFIXES = ("RIFTCOACH_", "RIOT_", "ZHIPUAI_", "GITEA_", "DAGSTER_")


def pytest_configure(config):
    """Where Python is told to write no bytecode, every subprocess would compile the source afresh."""
    if not hasattr(config, "workerinput"):
        for package in PACKAGES:
            compileall.compile_dir(ROOT / package, quiet=2)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings or data, and no service has an address off this machine."""
    for name in [name for name in os.environ if name.startswith(SETTING_PREFIXES)]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RIFTCOACH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RIFTCOACH_LANG", "en")
    monkeypatch.setenv("RIFTCOACH_ALLOW_GENERATED", "1")
    monkeypatch.setenv("RIFTCOACH_DDRAGON_URL", "")
    monkeypatch.setenv("RIFTCOACH_OPGG_URL", "")
