"""When two texts differ in nothing that matters, and which part of them does differ."""

import re

# What carries meaning in prose: code, maths, names and numbers whole, and then any character that
# is not a sentence's mark. So `-1`, `0.5`, `!=`, `(1,)` and `[0, 1)` never pass for punctuation.
_MEANING = re.compile(
    r"`[^`]*`|\$[^$]*\$|!=|,(?=\))|(?:\.(?=\d))?\w+(?:\.\w+|[,:]\d+)*"
    r"|[^\s,.;:!?'\"，。、；：！？“”‘’　]",
    re.ASCII,
)
_BRACKETS = str.maketrans("（）【】", "()[]")
_CODE = re.compile(r"""'[^'\n]*'|"[^"\n]*"|\w+|[-+*/<>=!]+|\S""")
_WORD = re.compile(r"\w+|.", re.ASCII | re.DOTALL)


def same_words(before: str, after: str) -> bool:
    """Whether prose differs in punctuation and spacing alone."""
    old, new = (_MEANING.findall(text.translate(_BRACKETS)) for text in (before, after))
    return old == new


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
