"""What every new home or client would work out again from the same inputs is worked out once."""

import shutil
import ssl
from functools import cache

import pytest


@pytest.fixture(scope="session", autouse=True)
def reusing(tmp_path_factory):
    from knowledge import fulltext, index

    build, built = fulltext.build, {}

    def build_or_copy(folder, notes, synonyms):
        key = repr((notes, synonyms))
        if key in built:
            shutil.copytree(built[key], folder, dirs_exist_ok=True)
        else:
            build(folder, notes, synonyms)
            built[key] = shutil.copytree(folder, tmp_path_factory.mktemp("search"), dirs_exist_ok=True)

    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(fulltext, "build", build_or_copy)
        patched.setattr(index, "library_notes", cache(index.library_notes))
        # Each HTTP client parses every root certificate.
        patched.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield
