"""What the program concludes, as sentences with placeholders. They are the template report's text."""

from resources.text import Phrasebook, Text
from riftcoach_assets.insights.analysis import Analysis

say = Phrasebook(__file__)


def conclusions_of(analysis: Analysis) -> dict[str, list[Text]]:
    return {"verdict": [say("record"), say("scoreline")]}
