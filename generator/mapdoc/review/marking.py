"""Two versions of a page's HTML, with the words that differ marked."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

_TAG = re.compile(r"(<[^>]*>)")
_WORD = re.compile(r"&#?\w+;|\w+|.", re.ASCII | re.DOTALL)
# Matching is quadratic at worst, so a longer run is marked as a whole.
_MOST_MATCHED = 2000


def texts_of(html: str) -> list[str]:
    return _TAG.split(html)[::2]


def marked(before: str, after: str) -> tuple[str, str]:
    """With `del` in the first and `ins` in the second. Tags stay as they are."""
    sides = _TAG.split(before), _TAG.split(after)
    places = [[at for at in range(0, len(side), 2) if side[at].strip()] for side in sides]
    old, new = ([side[at] for at in own] for side, own in zip(sides, places, strict=True))
    for runs in _unlike(old, new):
        nodes = [own[run] for own, run in zip(places, runs, strict=True)]
        words = [
            [(at, word) for at in own for word in _WORD.findall(side[at])]
            for side, own in zip(sides, nodes, strict=True)
        ]
        edits = list(_unlike(*([word for _, word in own] for own in words)))
        for turn, tag in enumerate(("del", "ins")):
            edited = {at for edit in edits for at in range(edit[turn].start, edit[turn].stop)}
            pieces: dict[int, list[str]] = {at: [] for at in nodes[turn]}
            for place, (at, word) in enumerate(words[turn]):
                pieces[at].append(f"<{tag}>{word}</{tag}>" if place in edited else word)
            for at, parts in pieces.items():
                sides[turn][at] = "".join(parts).replace(f"</{tag}><{tag}>", "")
    return "".join(sides[0]), "".join(sides[1])


def _unlike(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice]]:
    if max(len(old), len(new)) > _MOST_MATCHED:
        yield slice(0, len(old)), slice(0, len(new))
        return
    for verb, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if verb != "equal":
            yield slice(*ends[:2]), slice(*ends[2:])
