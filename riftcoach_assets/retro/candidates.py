"""Candidate improvements: the claims that rules make of a week's figures, for a model to choose among."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

from resources.markdown import escaped, without_mentions
from resources.messages import Lang, say
from riftcoach_assets.gate.assignment import Assignment
from riftcoach_assets.gate.prompting import judge_prompt, writer_prompt
from riftcoach_assets.gate.statements import Dossier, Prose, Statement
from riftcoach_assets.gate.units import show
from riftcoach_assets.retro import facts_page
from riftcoach_assets.retro.activity import Activity, Item
from riftcoach_assets.retro.figures import figure_groups
from riftcoach_assets.retro.week import Week

SECTION = "candidates"
PROMPTS = Path(__file__).with_name("prompts")
FEWEST_CANDIDATES, MOST_CANDIDATES = 3, 6
SIGNS_OF_WORK = ("commits", "pulls_opened", "merged", "issues_opened", "issues_closed", "runs")
# This holds the place of a pull request, run or branch while its sentence is escaped.
ITEM = "\0"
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

    @cached_property
    def _proposed(self) -> dict[str, str]:
        """Each candidate as the model sees it, with stand-ins for what people named, and as Markdown."""
        proposed = {}
        for phrase, outlier, supported in () if self._is_idle else RULES:
            # A rule whose figure could not be read or computed does not apply.
            with suppress(KeyError):
                if supported(self._figures) and (outlier is None or outlier in self._worst):
                    text = say(f"retro_candidates-{phrase}", **self._shown, item=ITEM).of(self._lang)
                    stand_in = say(f"retro_candidates-first_{outlier}").of(self._lang) if outlier else ""
                    link = facts_page.link(self._worst[outlier]) if outlier else ""
                    proposed[text.replace(ITEM, stand_in)] = escaped(text).replace(ITEM, link)
        return proposed

    @property
    def _shown(self) -> dict[str, str]:
        return {name: show(value, *facts_page.format_of(name)) for name, value in self._figures.items()}

    @cached_property
    def _claims(self) -> dict[str, list[Statement]]:
        figures = (
            say("retro_candidates-figure", label=say(f"retro_facts-{name}"), value=value).of(self._lang)
            for name, value in self._shown.items()
        )
        texts = {SECTION: self._proposed, "figures": figures}
        return {topic: [Statement(kind="claim", text=text) for text in texts[topic]] for topic in texts}

    def assignment(self) -> Assignment:
        """The model gets no person's name, title, comment or branch."""
        proposed = self._claims[SECTION]
        return Assignment(
            dossier=Dossier(lang=self._lang, template={SECTION: tuple(proposed[:MOST_CANDIDATES])}),
            sections=(SECTION,) if proposed else (),
            writer_prompt=writer_prompt(PROMPTS / "editor.md", self._lang),
            judge_prompt=judge_prompt(PROMPTS / "judge.md"),
            spare=lambda: self._claims,
            fewest_claims=min(FEWEST_CANDIDATES, len(proposed)),
        )

    def is_backed(self, prose: Prose) -> bool:
        """Whether every claim is one of this week's. A draft may have come from the cache."""
        claims = set(chain(*self._claims.values()))
        return all(said.kind == "words" or said in claims for said in prose.sentences)

    def markdown(self, prose: Prose) -> str:
        """Each claim opens a candidate, and the model's own words follow theirs in italics."""
        if not prose.sentences:
            was_quiet = self._is_idle and self._could_be_read
            return say("retro_candidates-quiet" if was_quiet else "retro_candidates-nothing").of(self._lang)
        lines: list[list[str]] = [[]]
        for said in prose.sentences:
            if said.kind == "words":
                lines[-1].append(f"*{without_mentions(said.text)}*")
            else:
                lines.append([f"{len(lines)}.", self._proposed.get(said.text) or escaped(said.text)])
        opening, *listed = map(" ".join, lines[: MOST_CANDIDATES + 1])
        return "\n\n".join(
            filter(None, [opening, "\n".join(listed), say("retro_candidates-how").of(self._lang)])
        )
