"""A report as Markdown, and as self-contained HTML that has no script and fetches nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

from resources.markdown import escaped, table
from resources.messages import Lang, Message, say
from riftcoach_assets.blocks.kinds import Block, Cell, CoachingNote, CoachText, Named, PercentileBars, Table
from riftcoach_assets.blocks.replay import Replay
from riftcoach_assets.blocks.tables import headings, result_name, result_tone, table_of
from riftcoach_assets.gate.statements import Statement
from riftcoach_assets.reports.addresses import Addresses
from riftcoach_assets.reports.page import Page

TEMPLATES = Path(__file__).with_name("templates")


@cache
def templates() -> Environment:
    """These templates print every message in the `lang` that they are rendered with."""
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=pass_context(lambda context, value: _translated(value, context["lang"])),
        auto_reload=False,
    )
    environment.globals |= {"say": say, "result_name": result_name, "result_tone": result_tone}
    environment.tests["named"] = lambda cell: isinstance(cell, Named)
    environment.filters["local"] = lambda moment, shape="%Y-%m-%d %H:%M": moment.astimezone().strftime(shape)
    return environment


def rendered(template: str, lang: Lang, **values: object) -> str:
    return templates().get_template(template).render(lang=lang, **values)


def html_report(page: Page[Any], addresses: Addresses) -> str:
    return rendered("report.html", page.lang, page=page, addresses=addresses)


def markdown_report(page: Page[Any]) -> str:
    lang = page.dossier.lang
    parts = [f"# {escaped(_translated(page.heading.title, lang))}", escaped(page.heading.subtitle.of(lang))]
    if page.heading.is_generated:
        parts.append(f"> {say('page-generated').of(lang)}")
    for section in page.sections:
        paragraphs = [paragraph for block in section.blocks for paragraph in _paragraphs(block, page)]
        if paragraphs and not section.html_only:
            parts += [f"## {section.title.of(lang)}", *paragraphs]
    return "\n\n".join([*parts, "---", say("page-legal").of(lang)]) + "\n"


def _translated(cell: Cell, lang: Lang) -> str:
    text = cell.text if isinstance(cell, Named) else cell
    return text.of(lang) if isinstance(text, Message) else text


def _paragraphs(block: Block, page: Page[Any]) -> Iterator[str]:
    lang = page.dossier.lang
    match block:
        case CoachText(sentences, as_list):
            lines = [_sentence(sentence, page) for sentence in sentences]
            yield "\n".join(f"- {line}" for line in lines) if as_list else _run_together(lines, page)
        case Message():
            yield escaped(block.of(lang))
        case Table(header, rows):
            cells = [[_cell(_translated(cell, lang)) for cell in row] for row in rows]
            yield table([_translated(heading, lang) for heading in header], cells)
        case PercentileBars(header, bars):
            cells = []
            for bar in bars:
                label, tag = bar.label.of(lang), _translated(bar.tag, lang)
                name = f"**{label}** ({tag})" if tag else label
                percentile = say("table-mixed").of(lang) if bar.percentile is None else str(bar.percentile)
                cells.append([name, bar.value, bar.baseline, percentile])
            yield table([heading.of(lang) for heading in header], cells)
        case Replay(_, scenes):
            told = [(scene.time, scene.text, scene.chances) for scene in scenes]
            for passages in table_of(headings("time", "what", "chance"), told):
                yield from _paragraphs(passages, page)
        case CoachingNote(id, title, paragraphs):
            yield f"### {escaped(title)} [{id}]"
            yield from map(escaped, paragraphs)


def _sentence(said: Statement, page: Page[Any]) -> str:
    text = f"*{escaped(said.text)}*" if said.kind == "words" and page.is_edited else escaped(said.text)
    cited = (
        [say("page-citation", title=page.note_titles[said.note]).of(page.dossier.lang)] if said.note else []
    )
    return _run_together([text, *map(escaped, cited)], page)


def _cell(text: str) -> str:
    """A leading sign needs no escape, since it cannot start a list inside a row."""
    return escaped(text).removeprefix("\\") if text.startswith(("-", "+")) else escaped(text)


def _run_together(lines: Sequence[str], page: Page[Any]) -> str:
    """Emphasis that touches a Chinese character, or other emphasis, is not read as such."""
    return (" " if page.is_edited else page.sentence_separator).join(lines)
