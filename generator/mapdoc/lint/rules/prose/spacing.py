"""Rules on spaces in prose.

In the patterns, control characters stand for masked code, URLs and so on: see `mapdoc.lint.prose`.
"""

import re
from collections.abc import Iterator

from mapdoc.lint.prose import Prose
from mapdoc.lint.rule import Hit, rule

_WIDE_MARKS = "，。、；：！？（）"
_HAN_LATIN = re.compile(r"汉(?=[A-Za-z0-9]|-\d)|[A-Za-z0-9][_%]?(?=汉)")
_HAN_CODE = re.compile(r"汉(?=\x01)|\x01(?=汉)")


@rule("spacing/han-latin", "prose", "warning", fixes="partly safe")
def han_latin(prose: Prose) -> Iterator[Hit]:
    """A Han character touches a Latin letter or a digit.

    Bad:
        输入的Tensor，至少有2维。

    Good:
        输入的 Tensor，至少有 2 维。
    """
    return (_missing_space(prose, left.end()) for left in _HAN_LATIN.finditer(prose.shape))


@rule("spacing/around-code", "prose", "warning", fixes="partly safe")
def around_code(prose: Prose) -> Iterator[Hit]:
    """A Han character touches inline code.

    Bad:
        与`input`的形状相同。

    Good:
        与 `input` 的形状相同。
    """
    return (_missing_space(prose, left.end()) for left in prose.find(_HAN_CODE, prose.shape))


def _missing_space(prose: Prose, gap: int) -> Hit:
    sides = prose.raw[gap - 1 : gap + 1]
    named = " and ".join("the code" if char == "`" else f"`{char}`" for char in sides)
    return prose.hit_at(gap, gap, f"Put a space between {named}.", " ")


_SPACES = re.compile(r" (?<=[^\s\0] )(?:(?<=[，。、；：！？（）] ) *+| *+(?=[，。、；：！？（）]))")
_LIST_MARKER = re.compile(r"[\0\n] *(?:[-*+>]|#+|\d+[.)])$")


@rule("spacing/around-mark", "prose", "warning", fixes="unsafe")
def around_mark(prose: Prose) -> Iterator[Hit]:
    """A space stands beside a full-width mark, which brings its own.

    Bad:
        输入的 Tensor ， 至少有两维。

    Good:
        输入的 Tensor，至少有两维。
    """
    shape = prose.shape
    runs: list[tuple[int, int]] = []
    for spaces in prose.find(_SPACES, shape):
        start, end = spaces.span()
        left, right = shape[start - 1], shape[end]
        # The space ends a URL, pads a table's cell, breaks a line or follows a list's marker.
        needed = (left == "\3" and prose.raw[start - 1] != ")") or "|" in (left, right)
        needed = needed or right in "\n\0" or "*" in (left, right)
        if not needed and not _LIST_MARKER.search(shape, max(start - 12, 0), start):
            if runs and runs[-1][1] == start - 1 and left in _WIDE_MARKS:
                start = runs.pop()[0]
            runs.append((start, end))
    for start, end in runs:
        left, right = shape[start - 1], shape[end]
        if marks := shape[start:end].replace(" ", ""):
            place = f"spaces around `{marks}`"
        else:
            place = f"space after `{left}`" if left in _WIDE_MARKS else f"space before `{right}`"
        yield prose.hit_at(start, end, f"Delete the {place}.", marks)


_NEEDLESS = re.compile(r" (?:(?<=[汉\w\x01] ) ++(?=[汉\w\x01])|(?<=汉 )(?=汉))")


@rule("spacing/needless", "prose", "warning", fixes="partly safe")
def needless(prose: Prose) -> Iterator[Hit]:
    """Words are two spaces apart, or Han characters one.

    A space between Han characters is not fixed, since a comma may be what is missing.

    Bad:
        输入的  Tensor。

    Good:
        输入的 Tensor。
    """
    for spaces in prose.find(_NEEDLESS, prose.shape):
        start, end = spaces.span()
        if prose.shape[start - 1] == prose.shape[end] == "汉":
            yield prose.hit_at(start, end, "Delete this space, or put a mark in its place.")
        else:
            yield prose.hit_at(start + 1, end, "One space is enough here.", "")


_WIDE_SPACES = "\xa0\u2002\u2003\u2009\u202f\u3000"
_UNSEEN = (
    f"[{_WIDE_SPACES}\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u200c\u200e\u200f"
    "\u2028-\u202e\u2060-\u2069\ufeff\ufffd]"
)
# Written without `+`, so that `re` can skip ahead to the first such character.
_INVISIBLE = re.compile(f"{_UNSEEN}{_UNSEEN}*")


@rule("spacing/invisible", "prose", "warning", fixes="unsafe")
def invisible(prose: Prose) -> Iterator[Hit]:
    """The file has a character that cannot be seen, or that only looks like a space.

    Such characters come with pasted text, and defeat search. They are fixed in prose only.

    Bad:
        输入的\u3000Tensor。

    Good:
        输入的 Tensor。
    """
    reported = set()
    for passage, start in zip(prose.passages, prose.starts, strict=False):
        for run in () if passage.text.isprintable() else _INVISIBLE.finditer(passage.text):
            first, last = start + run.start(), start + run.end()
            message, replacement = _advice(run[0])
            is_prose = prose.text[first:last] == prose.raw[first:last]
            hit = prose.hit_at(first, last, message, replacement if is_prose else None)
            reported.add((hit.source, hit.offset))
            yield hit
    for source in prose.sources:
        # Outside prose they are mostly padding, so one finding a line is enough.
        line_end = -1
        for run in _INVISIBLE.finditer(source.text):
            if run.start() > line_end and (source, run.start()) not in reported:
                line_end = source.text.find("\n", run.start()) % (len(source.text) + 1)
                yield Hit(run.start(), _advice(run[0])[0], source=source)


def _advice(run: str) -> tuple[str, str | None]:
    name = f"U+{ord(run[0]):04X}"
    if "\ufffd" in run:
        return "U+FFFD marks a character that was lost in a change of encoding. Retype it.", None
    if any(char in _WIDE_SPACES for char in run):
        return f"{name} only looks like a space. Write an ordinary one.", " "
    return f"{name} is invisible. Delete it.", ""
