"""A draft can be true and say nothing. It must carry the program's conclusions."""

from resources.text import Phrasebook
from riftcoach_assets.gate.draft import Problem, placeholders
from riftcoach_assets.gate.facts import Dossier, Fact
from riftcoach_assets.gate.prose import Prose

say = Phrasebook(__file__)


def missing_substance(prose: Prose, dossier: Dossier) -> list[Problem]:
    """A section with conclusions must be written, and keep the first fact of its first conclusion."""
    problems = []
    for section, conclusions in dossier.conclusions.items():
        if not conclusions:
            continue
        sentences = prose.sections.get(section, ())
        used = {span.id for sentence in sentences for span in sentence.spans if span.kind == "fact"}
        facts = [name for name in placeholders(conclusions[0]) if isinstance(dossier.by_id.get(name), Fact)]
        if not sentences:
            line, reason = 1, say("empty_section", section=section)
        elif facts and facts[0] not in used:
            line = prose.sentences.index(sentences[0]) + 1
            reason = say("dropped_fact", section=section, placeholder="{{" + facts[0] + "}}")
        else:
            continue
        problems.append(Problem(line=line, kind="substance", quote=section, reason=reason))
    return problems
