"""A retro's Markdown as HTML. It quotes other people's text, so it gets no HTML and no pictures."""

from itertools import pairwise

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("js-default").disable("image")
# As in a report, a table becomes cards where it would not fit.
MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="fitted wide"><table>')
MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")


def as_html(markdown: str) -> str:
    tokens, headings, column = MARKDOWN.parse(markdown), list[str](), 0
    for token, inside in pairwise(tokens):
        if token.type == "thead_open":
            headings = []
        elif token.type == "tr_open":
            column = 0
        elif token.type == "th_open":
            token.attrs = {}
            headings.append("".join(part.content for part in inside.children or ()))
        elif token.type == "td_open":
            token.attrs = {"data-label": headings[column]} if column else {}
            column += 1
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
