"""Quoting untrusted text in a report, so that it cannot act as markup or as a mention."""

import re

from mapdoc.core.markdown import backticks_around, code_span
from mapdoc.core.terminal import printable

_MENTION = re.compile(r"@(?=[A-Za-z0-9])")


def visible(text: str) -> str:
    """The text with stand-ins for control and invisible characters. Line ends are kept."""
    return "\n".join(map(printable, text.split("\n")))


def clip(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"


def inert_code(text: str) -> str:
    """The text as a code span in which GitHub finds no markup, link, mention or issue."""
    return code_span(inert(text).replace("\n", "⏎").strip() or "␣")


def diff_block(lines: list[str]) -> str:
    return fenced("\n".join(lines), "diff")


def fenced(code: str, language: str = "python") -> str:
    text = inert(code)
    fence = backticks_around(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def inert(text: str) -> str:
    """The text with invisible characters spelled out, and with no `@name` that a bot would obey."""
    # Bots take commands from a comment's raw text, code included; a word joiner breaks the name.
    return _MENTION.sub("@\u2060", visible(text))
