"""Pages as self-contained HTML: no script, and nothing to fetch."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from resources.markdown import escaped, table
from resources.messages import say
from riftcoach_assets.gate.prose import Sentence
from riftcoach_assets.insights.facts import game_name
from riftcoach_assets.reports.blocks import Bars, Block, NoteText, Remark, Table, Words
from riftcoach_assets.reports.page import Page


@cache
def templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def html_report(page: Page) -> str:
    report = templates().get_template("report.html")
    return report.render(page=page, lang=page.lang, say=say, game_name=game_name)


def markdown_report(page: Page) -> str:
    parts = [f"# {escaped(page.analysis.player_name)}", escaped(page.subtitle)]
    if page.analysis.generated:
        parts.append(f"> {page.phrase('generated')}")
    for section in page.sections:
        written = [part for block in section.blocks for part in _written(block, page)]
        if written and not section.html_only:
            parts += [f"## {section.title}", *written]
    return "\n\n".join([*parts, "---", page.phrase("legal")]) + "\n"


def _sentence(sentence: Sentence) -> str:
    text = escaped(sentence.text)
    for span in sentence.spans:
        if span.kind == "citation":
            text = text.replace(escaped(span.text), span.text)
    return text


def _written(block: Block, page: Page) -> Iterator[str]:
    match block:
        case Words(sentences, as_list):
            lines = [_sentence(sentence) for sentence in sentences]
            yield "\n".join(f"- {line}" for line in lines) if as_list else page.gap.join(lines)
        case Remark(text):
            yield escaped(text)
        case Table(header, rows):
            yield table(header, [[_cell(cell) for cell in row] for row in rows])
        case Bars(header, bars):
            labels = [f"**{bar.label}** ({bar.tag})" if bar.tag else bar.label for bar in bars]
            figures = [(bar.value, bar.baseline, str(bar.percentile)) for bar in bars]
            yield table(header, [(label, *row) for label, row in zip(labels, figures, strict=True)])
        case NoteText(id, title, paragraphs):
            yield f"### {escaped(title)} [{id}]"
            yield from map(escaped, paragraphs)


def _cell(text: str) -> str:
    """Inside a row, a minus sign starts no list."""
    return escaped(text).removeprefix("\\") if text.startswith("-") else escaped(text)
