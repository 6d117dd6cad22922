"""A prompt is its task, from the caller's file, and the rules that every task shares."""

from pathlib import Path

from resources.messages import Lang

SHARED = Path(__file__).with_name("prompts")


def writer_prompt(task: Path, lang: Lang, *more: str) -> str:
    """The rules for its own words are in their language, since they name the forms that pass."""
    task_text, blocks, own_words = (
        path.read_text(encoding="utf-8")
        for path in (task, SHARED / "blocks.md", SHARED / f"own_words.{lang}.md")
    )
    return "\n".join([task_text, blocks, *more, own_words])


def judge_prompt(task: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in (task, SHARED / "marks.md"))
