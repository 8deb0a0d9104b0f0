"""A record's text in the reader's language."""

from typing import NamedTuple

from mapdoc.records.fields import Text


class Prose(NamedTuple):
    """Text as the record has it: code in backticks, maths in dollars."""

    text: str
    untranslated: bool = False
    """It is Chinese, and the reader asked for English."""


def prose(text: Text | None, language: str) -> Prose | None:
    if text is None:
        return None
    if language == "en" and text.en:
        return Prose(text.en.strip())
    return Prose(text.zh.strip(), language == "en" and not text.zh.isascii())
