"""Putting a change's text into a report so that it stays text."""

import re

from mapdoc.core.terminal import printable

_MENTION = re.compile(r"@(?=[A-Za-z0-9])")
_BACKTICKS = re.compile("`+")


def visible(text: str) -> str:
    """With stand-ins for controls, and for marks that reorder or hide text. Lines stay lines."""
    return "\n".join(map(printable, text.split("\n")))


def clip(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"


def code_span(text: str) -> str:
    """Markdown in which GitHub finds no markup, link, mention or issue."""
    text = _inert(text).replace("\n", "⏎").strip() or "␣"
    fence = _fence(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"{fence}{text}{fence}"


def diff_block(lines: list[str]) -> str:
    text = _inert("\n".join(lines))
    fence = _fence(text, 3)
    return f"{fence}diff\n{text}\n{fence}"


def _inert(text: str) -> str:
    # Bots take commands from a comment's raw text, code included; a word joiner parts the name.
    return _MENTION.sub("@\u2060", visible(text))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
