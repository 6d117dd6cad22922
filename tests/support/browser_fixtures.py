"""The system's Chromium, driven by Playwright."""

import pytest

from tests.support.shared_fixtures import require_program

# Text that is outside the window, or outside a box that hides or scrolls what does not fit it.
CLIPPED = """() => {
  const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = document.createRange();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    if (!text.data.trim() || !box.width) continue;
    let left = 0, right = document.documentElement.clientWidth;
    for (let around = text.parentElement; around; around = around.parentElement) {
      if (getComputedStyle(around).overflowX === "visible" && !around.matches("section, td, li")) continue;
      left = Math.max(left, around.getBoundingClientRect().left);
      right = Math.min(right, around.getBoundingClientRect().right);
    }
    if (box.left < left - 1 || box.right > right + 1) found.push(text.data);
  }
  return document.documentElement.scrollWidth > innerWidth ? [...found, "the page scrolls sideways"] : found;
}"""


def clipped_in(page):
    return page.evaluate(CLIPPED)


@pytest.fixture
def browser():
    program = require_program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
