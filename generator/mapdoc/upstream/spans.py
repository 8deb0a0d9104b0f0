"""Cutting and joining `Located` strings, which know their offsets in the file."""

import re
from collections.abc import Sequence

from mapdoc.core.source import Located, located

PUNCTUATION = r"[!-/:-@\[-`{-~]"
# The length limit keeps the search fast after a backtick that is never closed.
CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?!`)"
_PROTECTED = re.compile(rf"\\{PUNCTUATION}|{CODE_SPAN}")


def part(text: Located, start: int, end: int | None = None) -> Located:
    """`text[start:end]`, stripped, with its offsets. `text` must be verbatim from its source."""
    piece = text[start:end]
    value = piece.lstrip()
    return located(value.rstrip(), text.start + start + len(piece) - len(value))


def group(text: Located, match: re.Match[str], name: int | str) -> Located:
    """A group of a match in `text`, stripped, with its offsets."""
    return part(text, *match.span(name))


def respelled(text: Located, value: str) -> Located:
    """`value` as a `Located` with the offsets of `text`."""
    return text if value == text else located(value, text.start, text.end)


def joined(pieces: Sequence[Located], glue: str) -> Located:
    if len(pieces) == 1:
        return pieces[0]
    return located(glue.join(pieces), pieces[0].start, pieces[-1].end)


def masked(text: str) -> str:
    """Replace the content of code spans with `x`, and no-break spaces with spaces.

    The length stays the same, so a match in the result has the same offsets in `text`.
    """
    text = text.replace("\xa0", " ")
    if "`" not in text:
        return text
    return _PROTECTED.sub(lambda m: f"`{'x' * (len(m[0]) - 2)}`" if m["ticks"] else m[0], text)
