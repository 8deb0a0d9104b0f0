"""A record's text as HTML: code, maths, web links, lists and fences. All else stays text."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape
from itertools import groupby
from keyword import kwlist

from markupsafe import Markup

from mapdoc.catalogue.links import is_web_url
from mapdoc.views.maths import mathml

# Each part stops at its own opening mark, so that no unclosed one is scanned twice.
_INLINE = re.compile(
    r"(?<!`)(?:``(?P<long_code>(?:[^`]|`(?!`))+)``|`(?P<code>[^`]+)`)"
    r"|\$\$(?P<display>[^$]+)\$\$"
    r"|(?<!\\)\$(?P<maths>[^$\n`]+)\$(?!\d)"
    r"|\[(?P<label>[^][\n]+)\]\((?P<url>[^][()\s]+)\)"
)
_ITEM = re.compile(r" *(?:[-*+]|(?P<number>\d{1,3})[.)]) +")
_PYTHON = re.compile(
    r"(?P<c>#.*)"
    r"""|(?P<s>"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)"""
    r"|(?P<m>\b\d[\d_]*\.?\d*(?:e[-+]?\d+)?j?)"
    rf"|(?P<k>(?<!\.)\b(?:{'|'.join(kwlist)})\b)"
)


@lru_cache(maxsize=4096)
def inline_html(text: str) -> Markup:
    return Markup("".join(_marked_up(text, _INLINE, _inline_element)))


@lru_cache(maxsize=4096)
def python_html(code: str) -> Markup:
    """Highlighted with Pygments' class names, by a pattern that is many times faster than it."""
    return Markup("".join(_marked_up(code, _PYTHON, _token_element)))


def blocks_html(text: str) -> Markup:
    """Paragraphs, flat lists and fenced code."""
    if "\n" not in text:
        return Markup(f"<p>{inline_html(text)}</p>")
    html = []
    for kind, group in groupby(_classified(text), key=lambda line: line[0]):
        lines = [line for _, line in group]
        if kind == "pre":
            code = python_html("\n".join(lines))
            html.append(f'<div class="code"><pre><code>{code}</code></pre></div>')
        elif kind == "p":
            paragraph = inline_html("\n".join(lines))
            html.append(f"<p>{paragraph}</p>")
        elif kind:
            items = "".join(f"<li>{inline_html(line)}</li>" for line in lines)
            html.append(f"<{kind}>{items}</{kind}>")
    return Markup("".join(html))


def _classified(text: str) -> Iterator[tuple[str, str]]:
    """Each line with the element that it belongs in; none for a line that only separates."""
    fenced = False
    for line in text.splitlines():
        if line.lstrip().startswith("```") and line.count("`") == 3:
            fenced = not fenced
            yield "", line
        elif fenced:
            yield "pre", line
        elif item := _ITEM.match(line):
            yield "ol" if item["number"] else "ul", line[item.end() :]
        else:
            yield "p" if line.strip() else "", line


def _marked_up(
    text: str, pattern: re.Pattern[str], element: Callable[[re.Match[str]], str]
) -> Iterator[str]:
    done = 0
    for match in pattern.finditer(text):
        yield escape(text[done : match.start()], quote=False)
        yield element(match)
        done = match.end()
    yield escape(text[done:], quote=False)


def _inline_element(match: re.Match[str]) -> str:
    if code := match["code"] or match["long_code"]:
        return f"<code>{escape(code, quote=False)}</code>"
    if tex := match["maths"] or match["display"]:
        formula = mathml(tex, display=bool(match["display"])) or f"<code>{escape(match[0])}</code>"
        # A wide formula scrolls, which a keyboard can do only to what it can focus.
        return formula if match["maths"] else f'<span class="formula" tabindex="0">{formula}</span>'
    if is_web_url(match["url"]):
        return f'<a href="{escape(match["url"])}">{inline_html(match["label"])}</a>'
    return escape(match[0], quote=False)


def _token_element(match: re.Match[str]) -> str:
    return f'<span class="{match.lastgroup}">{escape(match[0], quote=False)}</span>'
