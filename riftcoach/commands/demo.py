"""`riftcoach demo`."""

from riftcoach.commands.output import AsJson, LangOption, settings_in
from riftcoach.commands.review import review_and_print


def demo(lang: LangOption = None, as_json: AsJson = False) -> None:
    """Review generated sample games. It needs no key or network, and stays apart from your own data."""
    from riftcoach.demo import PLAYER, prepare_demo
    from riftcoach_assets.runs.review import ReviewRequest

    settings = prepare_demo(settings_in(lang))
    review_and_print(PLAYER, None, ReviewRequest(offline=True, lang=settings.lang), settings, as_json)
