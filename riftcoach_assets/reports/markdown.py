"""The report as Markdown."""

from riftcoach_assets.reports.page import Page


def markdown_report(page: Page) -> str:
    assert page.decision.prose
    return page.decision.prose.text
