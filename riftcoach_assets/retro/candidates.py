"""Candidate improvements: what rules propose from the facts, and what a model's wording of them must pass."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from resources.markdown import escaped
from resources.messages import Lang, has_message, say
from riftcoach_assets.gate.assignment import Assignment, material
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.figures import Figure, figures_in
from riftcoach_assets.gate.prose import Prose, Sentence
from riftcoach_assets.gate.references import bad_references
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.gate.statements import Dossier
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.retro import facts_page
from riftcoach_assets.retro.activity import Activity, Item
from riftcoach_assets.retro.figures import figure_groups
from riftcoach_assets.retro.week import Week
from riftcoach_assets.verifying.fact_types import Fact, Name, Scope

SECTION = "candidates"
PROMPTS = Path(__file__).with_name("prompts")
FEWEST_CANDIDATES, MOST_CANDIDATES = 3, 6
SIGNS_OF_WORK = ("commits", "pulls_opened", "merged", "issues_opened", "issues_closed", "runs")
REFERENCE = re.compile(r"[#!]\d+|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b|[@＠]\w[\w.-]*", re.IGNORECASE)
# A rule is a phrase, the outliers whose worst it names, and a test of the figures. The gravest is first.
RULES: list[tuple[str, str | None, Callable[[Mapping[str, float]], bool]]] = [
    ("failing", "failing", lambda f: f["failure_rate"] >= 0.1),
    ("unreviewed", "unreviewed", lambda f: f["unreviewed"] > 0),
    ("slow_review", "slowest_review", lambda f: f["review_hours_p90"] > 24),
    ("waiting", "waiting", lambda f: f["waiting"] > 0),
    ("slow_merge", "slowest_merge", lambda f: f["merge_hours_p90"] > 72),
    ("open_retro", "retro", lambda f: "retro_comments" in f),
    ("backlog", "oldest_issues", lambda f: f["issues_opened"] > f["issues_closed"]),
    ("stale", "stale", lambda f: f["stale"] > 0),
    ("no_learnings", None, lambda f: f["learnings"] == 0 and f["commits"] >= 10),
]


class Candidates:
    """The improvements that a week's figures support, as a writing assignment and then as Markdown."""

    def __init__(self, activity: Activity, week: Week, lang: Lang) -> None:
        self._lang = lang
        self._figures: dict[str, float] = {}
        self._worst: dict[str, Item] = {}
        for group in filter(None, figure_groups(activity, week).values()):
            self._figures |= {name: value for name, value in group.figures.items() if value is not None}
            self._worst |= {name: items[0] for name, items in group.outliers.items() if items}
        for retro in activity.last_retro or ():
            if not retro.closed_at:
                self._figures["retro_comments"], self._worst["retro"] = retro.comments, retro
        self._could_be_read = activity.commits is not None and activity.pulls is not None
        self._is_idle = not any(self._figures.get(name) for name in SIGNS_OF_WORK)

    def _proposed(self) -> Iterator[str]:
        for phrase, outlier, supported in RULES:
            # A rule whose figure could not be read or computed does not apply.
            with suppress(KeyError):
                if supported(self._figures) and (outlier is None or outlier in self._worst):
                    yield say(f"retro_candidates-{phrase}").of(self._lang)

    def assignment(self) -> Assignment:
        """The model sees figures and stand-ins. It gets no person's name, title, comment or branch."""
        facts = tuple(_fact(name, value) for name, value in self._figures.items())
        proposed = () if self._is_idle else tuple(self._proposed())[:MOST_CANDIDATES]
        # The checks read the stand-in too, so a branch's name cannot make a true sentence fail.
        names = tuple(
            Name(id=f"first.{name}", kind="item", text=say(f"retro_candidates-first_{name}"))
            for name in self._worst
            if has_message(f"retro_candidates-first_{name}")
        )
        dossier = Dossier(lang=self._lang, facts=facts, names=names, conclusions={SECTION: proposed})
        return Assignment(
            dossier=dossier,
            material=material(dossier),
            sections=(SECTION,) if proposed else (),
            writer_prompt=(PROMPTS / f"writer.{self._lang}.md").read_text(encoding="utf-8"),
            judge_prompt=(PROMPTS / "judge.md").read_text(encoding="utf-8"),
            rules=(_not_in_the_facts,),
            model_rules=(_not_backed_by_facts,),
        )

    def markdown(self, prose: Prose) -> str:
        if not prose.sentences:
            was_quiet = self._is_idle and self._could_be_read
            return say("retro_candidates-quiet" if was_quiet else "retro_candidates-nothing").of(self._lang)
        listed = (
            f"{number}. {self._linked(sentence)}" for number, sentence in enumerate(prose.sentences, start=1)
        )
        return "\n".join([*listed, "", say("retro_candidates-how").of(self._lang)])

    def _linked(self, sentence: Sentence) -> str:
        """Names are set between NULs while the sentence is escaped, and are then replaced by links."""
        text = escaped(
            "".join(f"\0{span.id}\0" if span.kind == "name" else span.text for span in sentence.spans)
        )
        return re.sub(
            r"\0first\.(.*?)\0", lambda found: facts_page.link(self._worst[found[1].replace("\\", "")]), text
        )


def _fact(name: str, value: float) -> Fact:
    unit, decimals = facts_page.format_of(name)
    return Fact(
        id=name,
        metric=name,
        scope=Scope(whose="team"),
        value=value,
        unit=unit,
        decimals=decimals,
        sample_size=1,
        label=say(f"retro_facts-{name}"),
    )


def _stated_figures(line: str) -> list[tuple[str, Figure]]:
    spelled = spell(re.sub(r"(?i)p90", "", REFERENCE.sub(" ", line)))
    return [(spelled.quote(figure.start, figure.end), figure) for figure in figures_in(spelled.text)]


def _is_a_fact(figure: Figure, dossier: Dossier) -> bool:
    scale = 100 if figure.unit is Unit.SHARE else 1
    return any(fact.unit is figure.unit and figure.fits(fact.value * scale) for fact in dossier.facts)


def _problem(line: int, kind: str, quote: str, phrase: str, **values: object) -> Problem:
    return Problem(line=line, kind=kind, quote=quote, reason=say(f"retro_candidates-{phrase}", **values))


def _not_in_the_facts(text: str, dossier: Dossier) -> Iterator[Problem]:
    """Code fills in pull requests, runs and commits, so any that a text types out was invented."""
    for number, line in enumerate(text.split("\n"), start=1):
        for kind, quote in bad_references(line, ()):
            yield _problem(number, kind, quote, "not_a_fact")
        for reference in REFERENCE.findall(line):
            yield _problem(number, "reference", reference, "not_a_fact")
        for quote, figure in _stated_figures(line):
            if not _is_a_fact(figure, dossier):
                yield _problem(number, "number", quote, "not_a_fact")


def _not_backed_by_facts(prose: Prose, dossier: Dossier) -> Iterator[Problem]:
    """A model must write enough candidates, each with a fact's placeholder and with no typed figure."""
    for line, sentence in enumerate(prose.sentences, start=1):
        typed = "".join(span.text if span.kind == "text" else "…" for span in sentence.spans)
        for quote, _ in _stated_figures(typed):
            yield _problem(line, "typed_figure", quote, "typed")
        if not any(span.kind == "fact" for span in sentence.spans):
            yield _problem(line, "substance", sentence.text, "untied")
    if len(prose.sentences) < (needed := min(FEWEST_CANDIDATES, len(dossier.conclusions[SECTION]))):
        yield _problem(1, "substance", SECTION, "too_few", count=needed)
