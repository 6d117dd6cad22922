"""Scoring the index on held-out questions. An index that fails is not used for reviews."""

from pathlib import Path

import yaml
from pydantic import BaseModel

from knowledge.builds import build_once
from knowledge.index import KnowledgeIndex

QUESTIONS = Path(__file__).with_suffix(".yaml")
SCORE = "score.json"
TOP = 3
# A broken index scores far below this. The margin keeps one reworded note from blocking every review.
PASS_RATE = 0.8


class Score(BaseModel):
    answerable: int
    unanswerable: int
    # Questions with no right note in the top three, and those answered that should not have been.
    missed: list[str]
    answered_wrongly: list[str]

    @property
    def hit_rate(self) -> float:
        return 1 - len(self.missed) / self.answerable

    @property
    def abstention_rate(self) -> float:
        return 1 - len(self.answered_wrongly) / self.unanswerable

    @property
    def passed(self) -> bool:
        return min(self.hit_rate, self.abstention_rate) >= PASS_RATE


def measure(index: KnowledgeIndex, path: Path) -> Score:
    """Score a YAML file that maps each question to the ids of its right notes, or to [] if there are none."""
    listed = yaml.safe_load(path.read_text(encoding="utf-8"))
    questions = {question: set(note_ids) for question, note_ids in listed.items()}
    found = {question: {hit.id for hit in index.search(question, limit=TOP).hits} for question in questions}
    answerable = sum(map(bool, questions.values()))
    return Score(
        answerable=answerable,
        unanswerable=len(questions) - answerable,
        missed=[question for question, right in questions.items() if right and not found[question] & right],
        answered_wrongly=[question for question, right in questions.items() if not right and found[question]],
    )


def score(index: KnowledgeIndex) -> Score:
    """Score the library alone, once a build, so that a user's notes or a model's outage cannot fail it."""
    library = index.library()

    def build(folder: Path) -> None:
        (folder / SCORE).write_text(measure(library, QUESTIONS).model_dump_json(), encoding="utf-8")

    folder = build_once(library.root / "scores", library.fingerprint, build)
    return Score.model_validate_json((folder / SCORE).read_bytes())


def has_failed(index: KnowledgeIndex) -> bool:
    """Whether this build of the library has been measured and failed. Measuring takes seconds."""
    library = index.library()
    return (library.root / "scores" / library.fingerprint).is_dir() and not score(library).passed
