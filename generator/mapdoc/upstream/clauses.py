"""Take clauses out of a text and leave sound punctuation behind."""

from collections.abc import Iterable

_STOPS = "。：:"
_COMMAS = "，；,;"
_BLANKS = " \t\u3000\xa0"


def without(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """`text` less each clause and the mark after it. A sentence keeps its stop."""
    kept: list[str] = []
    done = 0
    for start, end in spans:
        if piece := text[done:start].rstrip(_BLANKS):
            kept.append(piece)
        done = _after(text, end, _BLANKS)
        ends_sentence = text[done : done + 1] in f"{_STOPS}\n"
        done = _after(text, done, _STOPS + _COMMAS + _BLANKS)
        if ends_sentence and kept and kept[-1][-1] in _COMMAS:
            sentence = kept.pop().rstrip(_COMMAS + _BLANKS)
            kept += [sentence.removesuffix("。") + "。"] if sentence else []
    return ("".join(kept) + text[done:]).strip()


def _after(text: str, index: int, skipped: str) -> int:
    while index < len(text) and text[index] in skipped:
        index += 1
    return index
