"""Rendering a record's text as HTML. Only code, maths, web links and lists count as markup."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from keyword import kwlist

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from mapdoc.catalogue.links import is_web_url
from mapdoc.views.maths import mathml

# A `$` before a digit starts a price, and does not close a formula.
_MATHS = re.compile(r"\$\$[^$]+\$\$|(?<!\\)\$[^$\n`]+\$(?!\d)")
# Each group is named as its class in the stylesheet: comment, string, number and keyword.
_PYTHON_TOKEN = re.compile(
    r"(?P<c>#.*)"
    r"""|(?P<s>(?:\b[bfru]{1,2})?(?:("{3}|'{3})[\s\S]*?(?:\3|\Z)|(["'])(?:\\.|(?!\4).)*\4?))"""
    r"|(?P<m>(?<![\w.])\.?\d(?:[eE][-+]|[\w.])*)"
    rf"|(?P<k>\b(?:{'|'.join(kwlist)})\b)"
    r"|[<>&]"
)


@lru_cache(maxsize=4096)
def inline_html(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(text))


@lru_cache(maxsize=4096)
def blocks_html(text: str) -> Markup:
    """Paragraphs, lists and fenced code as HTML. A single line is never a list, even `- 1`."""
    if "\n" not in text:
        return Markup(f"<p>{inline_html(text)}</p>")
    return Markup(_MARKDOWN.render(text).rstrip())


def python_html(code: str) -> Markup:
    """Python code as highlighted HTML. Only coloured tokens get an element, to keep pages small."""
    return Markup(_PYTHON_TOKEN.sub(_token_html, code))


def _token_html(token: re.Match[str]) -> str:
    text = escape(token[0], quote=False)
    return f'<span class="{token.lastgroup}">{text}</span>' if token.lastgroup else text


def add_maths_rule(parser: MarkdownIt) -> None:
    """Make the parser give a `maths` token for each formula, including its dollar signs."""
    parser.inline.ruler.before("backticks", "maths", _read_maths)


def _read_maths(state: StateInline, only_looking: bool) -> bool:
    if formula := _MATHS.match(state.src, state.pos, state.posMax):
        if not only_looking:
            state.push("maths", "math", 0).content = formula[0]
        state.pos = formula.end()
    return bool(formula)


def _read_deep_item(state: StateBlock, start: int, end: int, only_looking: bool) -> bool:
    """Read a deeply nested list as a paragraph, since markdown-it drops all past 20 levels."""
    return state.level >= 16 and paragraph(state, start, end, only_looking)


def _write_maths(renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    written = tokens[index].content
    display = written.startswith("$$")
    formula = mathml(written.strip("$"), display=display) or f"<code>{escape(written)}</code>"
    # A wide formula scrolls, which a keyboard can do only to what it can focus.
    return f'<span class="formula" tabindex="0">{formula}</span>' if display else formula


def _write_fence(renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    code = python_html(tokens[index].content.removesuffix("\n"))
    return f'<div class="code"><pre><code>{code}</code></pre></div>'


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_web_url(url)


_MARKDOWN = _Markdown("zero").enable(["backticks", "link", "list", "fence"])
_MARKDOWN.block.ruler.before("list", "deep_item", _read_deep_item)
add_maths_rule(_MARKDOWN)
_MARKDOWN.add_render_rule("maths", _write_maths)
_MARKDOWN.add_render_rule("fence", _write_fence)
