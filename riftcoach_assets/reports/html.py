"""Pages as self-contained HTML: no script, and nothing to fetch."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from riftcoach_assets.insights.facts import game_name
from riftcoach_assets.reports.page import Page
from riftcoach_assets.reports.tables import say


@cache
def templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def html_report(page: Page) -> str:
    report = templates().get_template("report.html")
    return report.render(page=page, lang=page.lang, say=say, game_name=game_name)
