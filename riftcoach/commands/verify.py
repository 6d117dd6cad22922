"""`riftcoach verify`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from resources.text import Phrasebook
from riftcoach.commands.output import AsJson, LangOption, emit, open_home, settings_in

say = Phrasebook(__file__)


def verify(
    file: Annotated[Path, typer.Argument(help="Text or Markdown, in English or Chinese; - for stdin.")],
    review: Annotated[str, typer.Option(help="The id of the review whose facts it is about.")],
    lang: LangOption = None,
    as_json: AsJson = False,
) -> None:
    """Check anyone's prose against a review's facts. Exits with 1 if it has a problem."""
    from resources.artifacts import Artifacts
    from resources.files import decoded, read_text
    from riftcoach.demo import demo_settings
    from riftcoach_assets.memory.reviews import UnknownReview, review_by_id
    from riftcoach_assets.reports.stored import StoredReview

    settings = settings_in(lang)
    text = decoded(sys.stdin.buffer, "stdin") if str(file) == "-" else read_text(file)
    homes = [settings, *filter(lambda demo: demo.home.exists(), [demo_settings(settings)])]
    for home in homes:
        try:
            with open_home(home) as database:
                stored = StoredReview(review_by_id(database, home.owner, review), Artifacts.open(home))
            break
        except UnknownReview:
            if home is homes[-1]:
                raise
    result = stored.verified(text, settings.lang)
    lines = [say("problem", file=file, **problem).of(settings.lang) for problem in result["problems"]]
    emit(as_json, result, "\n".join(lines) or say("passed").of(settings.lang))
    raise typer.Exit(not result["passed"])
