"""Formatting text for a terminal: colour, unprintable characters and plurals."""

import os
import sys
from functools import lru_cache
from typing import TextIO
from unicodedata import category

_COLOURS = {"error": "1;31", "warning": "1;33", "good": "1;32", "strong": "1", "faint": "2"}


def paint(role: str, text: str) -> str:
    """Colour `text` for its role, if standard output is a terminal and NO_COLOR is not set."""
    return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if _takes_colour(sys.stdout) else text


@lru_cache(maxsize=1)
def _takes_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def printable(text: str) -> str:
    """Replace control and invisible characters with `<U+XXXX>`, and a tab with a space."""
    if text.isprintable():
        return text
    return "".join(_printable_character(char) for char in text)


def _printable_character(char: str) -> str:
    if char.isprintable() or category(char) == "Zs":
        return char
    return " " if char == "\t" else f"<U+{ord(char):04X}>"


def counted(number: int, noun: str) -> str:
    """A number and its noun, as in `1 file` or `1,200 files`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
