"""A record's text as whole sentences in the page's language."""

from collections.abc import Iterable

from mapdoc.views.phrases import Phrases

_FINAL_MARKS = "。，；：、！？,;:!? \t\n\u3000"


def sentence(text: str, phrases: Phrases) -> str:
    """The text, ending in a full stop whatever mark it had. Fenced code takes none."""
    text = text.strip()
    # A text that has no translation keeps its own stop.
    stop = "。" if text.endswith("。") else phrases("mark.stop")
    if text.endswith("\n```"):
        return text
    text = text.rstrip(_FINAL_MARKS).removesuffix(stop)
    return text and text + stop


def sentences(texts: Iterable[str], phrases: Phrases) -> str:
    return phrases("mark.space").join(filter(None, (sentence(text, phrases) for text in texts)))
