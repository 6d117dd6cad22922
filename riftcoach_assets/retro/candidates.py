"""Candidate improvements: what rules propose from the facts, and what a model's wording of them must pass."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from resources.markdown import escaped
from resources.messages import Lang, Message, has_message, say
from riftcoach_assets.gate.assignment import Assignment, material
from riftcoach_assets.gate.draft import Problem
from riftcoach_assets.gate.facts import Dossier, Fact, Name, Scope, Unit
from riftcoach_assets.gate.figures import Figure, figures_in
from riftcoach_assets.gate.prose import Prose, Sentence
from riftcoach_assets.gate.references import bad_references
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.retro import facts_page
from riftcoach_assets.retro.activity import Activity, Item
from riftcoach_assets.retro.figures import sections_of
from riftcoach_assets.retro.week import Week

SECTION = "candidates"
PROMPTS = Path(__file__).with_name("prompts")
FEWEST, MOST = 3, 6
WORK = ("commits", "pulls_opened", "merged", "issues_opened", "issues_closed", "runs")
REFERENCE = re.compile(r"[#!]\d+|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b|[@＠]\w[\w.-]*", re.IGNORECASE)
# Each rule's phrase, the outliers whose first it names, and when the facts support it. The weightiest first.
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
    def __init__(self, activity: Activity, week: Week, lang: Lang) -> None:
        sections = [section for section in sections_of(activity, week).values() if section]
        self._lang = lang
        self._figures = {
            name: v for section in sections for name, v in section.figures.items() if v is not None
        }
        self._named: dict[str, Item] = {
            name: items[0] for s in sections for name, items in s.outliers.items() if items
        }
        for retro in (retro for retro in activity.last_retro or () if not retro.closed_at):
            self._figures["retro_comments"], self._named["retro"] = retro.comments, retro
        self._could_be_read = activity.commits is not None and activity.pulls is not None
        self._is_idle = not any(self._figures.get(name) for name in WORK)

    def _proposed(self) -> Iterator[Message]:
        for phrase, outlier, supported in () if self._is_idle else RULES:
            try:
                if supported(self._figures) and (outlier is None or outlier in self._named):
                    yield say(f"retro_candidates-{phrase}")
            except KeyError:
                continue

    def assignment(self) -> Assignment:
        """The model sees figures and stand-ins. It gets no person's name, title, comment or branch."""
        facts = tuple(_fact(name, value) for name, value in self._figures.items())
        proposed = tuple(text.of(self._lang) for text in self._proposed())[:MOST]
        # A stand-in is also what the rules read, so a branch's name cannot make a true sentence fail.
        names = tuple(
            Name(id=f"first.{name}", kind="item", text=say(f"retro_candidates-first_{name}"))
            for name in self._named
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
            model_rules=(_untied,),
        )

    def markdown(self, prose: Prose) -> str:
        if not prose.sentences:
            return say(
                "retro_candidates-quiet"
                if self._is_idle and self._could_be_read
                else "retro_candidates-nothing"
            ).of(self._lang)
        listed = (
            f"{number}. {self._linked(sentence)}" for number, sentence in enumerate(prose.sentences, start=1)
        )
        return "\n".join([*listed, "", say("retro_candidates-how").of(self._lang)])

    def _linked(self, sentence: Sentence) -> str:
        text = escaped(
            "".join(f"\0{span.id}\0" if span.kind == "name" else span.text for span in sentence.spans)
        )
        return re.sub(
            r"\0first\.(.*?)\0", lambda found: facts_page.link(self._named[found[1].replace("\\", "")]), text
        )


def _fact(name: str, value: float) -> Fact:
    unit, decimals = facts_page.format_of(name)
    label = say(f"retro_facts-{name}")
    return Fact(
        id=name,
        metric=name,
        scope=Scope(whose="team"),
        value=value,
        unit=unit,
        decimals=decimals,
        sample_size=1,
        label=label,
    )


def _stated_figures(line: str) -> list[tuple[str, Figure]]:
    spelled = spell(re.sub(r"(?i)p90", "", REFERENCE.sub(" ", line)))
    return [(spelled.quote(figure.start, figure.end), figure) for figure in figures_in(spelled.text)]


def _is_a_fact(figure: Figure, dossier: Dossier) -> bool:
    scale = 100 if figure.unit is Unit.SHARE else 1
    return any(fact.unit is figure.unit and figure.fits(fact.value * scale) for fact in dossier.facts)


def _not_in_the_facts(text: str, dossier: Dossier) -> list[Problem]:
    """Pull requests, runs and commits come in by id alone, so any that is typed out is not from the facts."""
    problems = []
    for number, line in enumerate(text.split("\n"), start=1):
        found = [
            *bad_references(line, ()),
            *(("reference", reference) for reference in REFERENCE.findall(line)),
        ]
        found += [
            ("number", quote) for quote, figure in _stated_figures(line) if not _is_a_fact(figure, dossier)
        ]
        problems += [
            Problem(line=number, kind=kind, quote=quote, reason=say("retro_candidates-not_a_fact"))
            for kind, quote in found
        ]
    return problems


def _untied(prose: Prose, dossier: Dossier) -> list[Problem]:
    problems = []
    for line, sentence in enumerate(prose.sentences, start=1):
        typed = "".join(span.text if span.kind == "text" else "…" for span in sentence.spans)
        problems += [
            Problem(line=line, kind="typed_figure", quote=q, reason=say("retro_candidates-typed"))
            for q, _ in _stated_figures(typed)
        ]
        if not any(span.kind == "fact" for span in sentence.spans):
            problems.append(
                Problem(
                    line=line, kind="substance", quote=sentence.text, reason=say("retro_candidates-untied")
                )
            )
    if len(prose.sentences) < (wanted := min(FEWEST, len(dossier.conclusions[SECTION]))):
        problems.append(
            Problem(
                line=1, kind="substance", quote=SECTION, reason=say("retro_candidates-too_few", count=wanted)
            )
        )
    return problems
