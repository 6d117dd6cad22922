"""The dossier: a review's facts, the program's conclusions, and the notes that explain them."""

from knowledge.index import KnowledgeIndex, open_index
from resources.settings import Settings
from resources.text import Lang
from riftcoach_assets.coaching.conclusions import conclusions_of
from riftcoach_assets.gate.facts import Dossier
from riftcoach_assets.insights.analysis import Analysis
from riftcoach_assets.insights.facts import facts_of
from riftcoach_assets.metrics.registry import METRICS


def coaching_index(settings: Settings) -> KnowledgeIndex:
    """The knowledge index, with the registry's words for each metric."""
    words = {name: [*metric.synonyms["en"], *metric.synonyms["zh"]] for name, metric in METRICS.items()}
    return open_index(settings, words)


def dossier_of(analysis: Analysis, index: KnowledgeIndex, lang: Lang) -> Dossier:
    sheet = facts_of(analysis)
    return Dossier(
        lang=lang,
        facts=tuple(sheet.facts.values()),
        names=tuple(sheet.names.values()),
        conclusions={
            section: tuple(sentence.of(lang) for sentence in sentences)
            for section, sentences in conclusions_of(analysis).items()
        },
    )
