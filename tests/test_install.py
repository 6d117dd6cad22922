"""RiftCoach as users get it: installed outside the checkout, then asked for the demo.

Run with `pytest -m install`. The git cases install the last commit, not the working tree.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.shared_fixtures import require_program

pytestmark = pytest.mark.install

REPOSITORY = Path(__file__).parents[1]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, **variables):
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    done = subprocess.run(command, env=inherited | variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(require_program("uv"), "build", "--wheel", "--out-dir", folder, REPOSITORY)
    [built] = folder.glob("*.whl")
    return str(built)


@pytest.fixture
def git_url():
    require_program("git")
    if not (REPOSITORY / ".git").exists():
        pytest.skip("needs a git checkout")
    return f"git+{REPOSITORY.as_uri()}"


@pytest.fixture
def target(tmp_path):
    yield tmp_path / "安装 folder"
    # Each installation takes over a gigabyte.
    shutil.rmtree(tmp_path / "安装 folder", ignore_errors=True)


def with_pip(source, target):
    run(sys.executable, "-m", "venv", target)
    run(target / SCRIPTS / "python", "-m", "pip", "install", "--quiet", "--no-compile", source)


def with_uv_tool(source, target):
    folders = {"UV_TOOL_DIR": str(target / "tools"), "UV_TOOL_BIN_DIR": str(target / SCRIPTS)}
    run(require_program("uv"), "tool", "install", "--python", sys.executable, source, **folders)


@pytest.mark.parametrize("install", [with_pip, with_uv_tool])
@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_installed_command_publishes_the_demo(source, install, target, request, monkeypatch):
    monkeypatch.delenv("RIFTCOACH_ALLOW_GENERATED")
    install(request.getfixturevalue(source), target)

    review = json.loads(run(target / SCRIPTS / "riftcoach", "demo", "--json"))

    assert review["status"] == "published"
    assert "Demo Player" in Path(review["report_markdown"]).read_text(encoding="utf-8")
