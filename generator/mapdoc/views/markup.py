"""A record's text as HTML: code, maths, web links, lists and fences. All else stays text."""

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

# A closing `$` before a digit is a price's.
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
    """Paragraphs, lists and fenced code. A single line is a paragraph, even `- 1 表示全部`."""
    if "\n" not in text:
        return Markup(f"<p>{inline_html(text)}</p>")
    return Markup(_MARKDOWN.render(text).rstrip())


def python_html(code: str) -> Markup:
    """Only what the stylesheet colours gets an element, which keeps pages small."""
    return Markup(_PYTHON_TOKEN.sub(_token_html, code))


def _token_html(token: re.Match[str]) -> str:
    text = escape(token[0], quote=False)
    return f'<span class="{token.lastgroup}">{text}</span>' if token.lastgroup else text


def add_maths_rule(parser: MarkdownIt) -> None:
    """Have it give a `maths` token for each formula, with its dollars."""
    parser.inline.ruler.before("backticks", "maths", _read_maths)


def _read_maths(state: StateInline, only_looking: bool) -> bool:
    if formula := _MATHS.match(state.src, state.pos, state.posMax):
        if not only_looking:
            state.push("maths", "math", 0).content = formula[0]
        state.pos = formula.end()
    return bool(formula)


def _read_deep_item(state: StateBlock, start: int, end: int, only_looking: bool) -> bool:
    """markdown-it drops all that is nested past 20 levels, so such a list stays text."""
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
