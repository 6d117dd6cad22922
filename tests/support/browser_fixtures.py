"""The system's Chromium, driven by Playwright."""

import pytest

from tests.support.shared_fixtures import require_program


@pytest.fixture
def browser():
    program = require_program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
