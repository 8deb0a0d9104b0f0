"""Marking the words in which two pieces of HTML differ."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from mapdoc.review.sameness import common_start

TAG = re.compile(r"(<[^>]*>)")
_WORD = re.compile(r"&#?\w+;|\w+|.", re.ASCII | re.DOTALL)
# Matching is quadratic at worst, so a longer run is marked as a whole.
_MOST_MATCHED = 2000


def marked(before: str, after: str) -> tuple[str, str]:
    """Wrap the differing words in `del` in `before` and in `ins` in `after`. Tags are kept."""
    sides = TAG.split(before), TAG.split(after)
    places = [[at for at in range(0, len(side), 2) if side[at].strip()] for side in sides]
    old, new = ([side[at] for at in own] for side, own in zip(sides, places, strict=True))
    for runs in differing_ranges(old, new):
        nodes = [own[run] for own, run in zip(places, runs, strict=True)]
        words = [
            [(at, word) for at in own for word in _WORD.findall(side[at])]
            for side, own in zip(sides, nodes, strict=True)
        ]
        edits = list(differing_ranges(*([word for _, word in own] for own in words)))
        for turn, tag in enumerate(("del", "ins")):
            edited = {at for edit in edits for at in range(edit[turn].start, edit[turn].stop)}
            pieces: dict[int, list[str]] = {at: [] for at in nodes[turn]}
            for place, (at, word) in enumerate(words[turn]):
                pieces[at].append(f"<{tag}>{word}</{tag}>" if place in edited else word)
            for at, parts in pieces.items():
                sides[turn][at] = "".join(parts).replace(f"</{tag}><{tag}>", "")
    return "".join(sides[0]), "".join(sides[1])


def differing_ranges(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice]]:
    """For each edit, its slice of `old` and its slice of `new`."""
    start = common_start(old, new)
    end = common_start(old[start:][::-1], new[start:][::-1])
    old, new = (side[start : len(side) - end] for side in (old, new))
    edits: Iterable[tuple[str, int, int, int, int]] = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= _MOST_MATCHED:
        edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for verb, *ends in edits:
        if verb != "equal":
            places = [start + place for place in ends]
            yield slice(*places[:2]), slice(*places[2:])
