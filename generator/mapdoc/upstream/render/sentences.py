"""Punctuating a record's text as whole sentences in the page's language."""

from collections.abc import Iterable

from mapdoc.views.phrases import Phrases

_FINAL_MARKS = "。，；：、！？,;:!? \t\n\u3000"


def sentence(text: str, phrases: Phrases) -> str:
    """The text with a full stop as its last mark, unless it ends in fenced code."""
    text = text.strip()
    # An untranslated Chinese text keeps its Chinese full stop.
    stop = "。" if text.endswith("。") else phrases("mark.stop")
    if text.endswith("\n```"):
        return text
    text = text.rstrip(_FINAL_MARKS).removesuffix(stop)
    return text and text + stop


def sentences(texts: Iterable[str], phrases: Phrases) -> str:
    return phrases("mark.space").join(filter(None, (sentence(text, phrases) for text in texts)))
