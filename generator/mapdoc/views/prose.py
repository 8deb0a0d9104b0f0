"""A record's text in the reader's language."""

import re
from typing import NamedTuple

from mapdoc.records.fields import Text
from mapdoc.views.phrases import Phrases

_SENTENCE_END = r"`[^`\n]*`|\$[^$\n]*\$|(。|(?<!e\.g)(?<!i\.e)\.(?=\s)|(?=\n))"


class Prose(NamedTuple):
    """Text as the record has it: code in backticks, maths in dollars."""

    text: str
    untranslated: bool = False
    """Whether the text is Chinese though the reader asked for English."""


def prose(text: Text | None, language: str) -> Prose | None:
    """The text in `language`, or in Chinese if it has no translation."""
    if text is None:
        return None
    if language == "en" and text.en:
        return Prose(text.en.strip())
    return Prose(text.zh.strip(), language == "en" and not text.zh.isascii())


def text_of(text: Text | None, phrases: Phrases) -> str:
    """The text in the language of `phrases`, or else in Chinese, as a string. "" for None."""
    found = prose(text, phrases.language)
    return found.text if found else ""


def first_sentence(whole: Prose) -> Prose:
    """The text up to its first full stop or line end outside code and maths."""
    ends = (found.end() for found in re.finditer(_SENTENCE_END, whole.text) if found[1] is not None)
    return whole._replace(text=whole.text[: next(ends, None)])
