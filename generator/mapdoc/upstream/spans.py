"""Cutting and joining `Located` strings."""

import re
from collections.abc import Sequence

from mapdoc.core.source import Located, located

PUNCTUATION = r"[!-/:-@\[-`{-~]"
# The bound keeps an unmatched backtick cheap.
CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?!`)"
_PROTECTED = re.compile(rf"\\{PUNCTUATION}|{CODE_SPAN}")


def part(text: Located, start: int, end: int | None = None) -> Located:
    """`text[start:end]` without the blanks round it. `text` stands in its source as it is."""
    piece = text[start:end]
    value = piece.lstrip()
    return located(value.rstrip(), text.start + start + len(piece) - len(value))


def group(text: Located, match: re.Match[str], name: int | str) -> Located:
    return part(text, *match.span(name))


def respelled(text: Located, value: str) -> Located:
    """`value`, standing where `text` does."""
    return text if value == text else located(value, text.start, text.end)


def joined(pieces: Sequence[Located], glue: str) -> Located:
    if len(pieces) == 1:
        return pieces[0]
    return located(glue.join(pieces), pieces[0].start, pieces[-1].end)


def masked(text: str) -> str:
    """The text at the same length, with plain spaces, and with `x` for the code in each span."""
    text = text.replace("\xa0", " ")
    if "`" not in text:
        return text
    return _PROTECTED.sub(lambda m: f"`{'x' * (len(m[0]) - 2)}`" if m["ticks"] else m[0], text)
