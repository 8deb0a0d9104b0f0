"""When two texts differ in nothing that matters, and which part of them does differ."""

import re

from mapdoc.core.literals import literal_offsets

# Code, maths, strings, names and numbers whole, and then any other character. So `-1`, `0.5`,
# `!=`, `(1,)` and `[0, 1)` never pass for punctuation, nor does the comma of `不，需要`.
_TOKEN = re.compile(
    r"`[^`]*`|\$[^$]*\$|\"[^\"]*\"|\B'[^']*'|!=|[,，]\)|\.{3}|[不无非否未][，。,](?=.)"
    r"|(?:\.(?=\d))?\w+(?:\.\w+|[,:]\d+|(?<=\d)\.(?=[，。]))*|\S",
    re.ASCII,
)
_MARKS = frozenset(",.;:!，。、；：！\xa0\u3000")
_TO_ASCII = str.maketrans("（）【】？", "()[]?")
_CODE = re.compile(r"""'[^'\n]*'|"[^"\n]*"|\w+|[-+*/<>=!]+|\S""")
_WORD = re.compile(r"\w+|.", re.ASCII | re.DOTALL)


def same_words(before: str, after: str) -> bool:
    """Whether prose differs in punctuation and spacing alone."""
    return _meaning(before) == _meaning(after)


def _meaning(text: str) -> list[str]:
    literal = literal_offsets(text)
    tokens = _TOKEN.finditer(text.translate(_TO_ASCII))
    return [token[0] for token in tokens if token[0] not in _MARKS or token.start() in literal]


def same_code(before: str, after: str) -> bool:
    """Whether code differs in blank lines and in spaces within lines alone."""
    old, new = (
        [
            (len(line) - len(line.lstrip()), _CODE.findall(re.sub("=(?=[-+*])", "= ", line)))
            for line in text.split("\n")
            if line.strip()
        ]
        for text in (before, after)
    )
    return old == new


def split_edit(before: str, after: str) -> tuple[str, str, str, str]:
    """The common start, what was taken out, what was put in, and the common end."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    start = _common_start(old, new)
    end = _common_start(old[start:][::-1], new[start:][::-1])
    taken, put = old[start : len(old) - end], new[start : len(new) - end]
    return "".join(old[:start]), "".join(taken), "".join(put), "".join(old[len(old) - end :])


def _common_start(old: list[str], new: list[str]) -> int:
    unlike = (place for place, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(unlike, min(len(old), len(new)))
