"""Real matches, which are not part of the repository, and programs that not every machine has."""

import os
import shutil
import tarfile
from pathlib import Path

import pytest
from filelock import FileLock

SHARED = Path(__file__).parents[3] / "shared" / "data"


@pytest.fixture(scope="session")
def real_data(tmp_path_factory):
    """`real_data("history-2025")` is the folder of that set, unpacked once for all workers."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "real"
    root.mkdir(exist_ok=True)

    def unpack(name):
        archive = SHARED / f"{name}.tar.xz"
        if not archive.exists():
            pytest.skip(f"needs the real matches in ../shared/data/{archive.name}")
        with FileLock(root / f"{name}.lock"):
            if not (root / name).exists():
                with tarfile.open(archive) as tar:
                    tar.extractall(root, filter="data")
        return root / name

    return unpack


def require_program(name):
    """The program's path. Without it a test skips, except in CI, which installs every one."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name} on the PATH")
    return path
