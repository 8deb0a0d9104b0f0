"""Comparing texts and code while ignoring punctuation and layout, and locating an edit."""

import ast
import re
from difflib import SequenceMatcher

from mapdoc.calls.syntax import parse_module
from mapdoc.core.literals import literal_offsets

# A token is a whole code span, formula, string, name or number, or else one character. So the
# marks in `0.5`, `!=` and `(1,)` are never taken for punctuation, nor is the comma of `不，需要`.
_TOKEN = re.compile(
    r"`[^`]*`|\$[^$]*\$|\"[^\"]*\"|\B'[^']*'|!=|[,，]\)|\.{3}|[不无非否未][，。,](?=.)"
    r"|(?:\.(?=\d))?\w+(?:\.\w+|[,:]\d+|(?<=\d)\.(?=[，。]))*|\S",
    re.ASCII,
)
_MARKS = frozenset(",.;:!，。、；：！\xa0\u3000")
_TO_ASCII = str.maketrans("（）【】？", "()[]?")
_CODE = re.compile(r"""'[^'\n]*'|"[^"\n]*"|\w+|[-+*/<>=!]+|\S""")
_EXPONENT = re.compile(r"(?<![\w.])\d+\.?\d*[eE][-+]?\d{1,2}(?![\w.]*\w)", re.ASCII)
_COMMENT = re.compile(r"(?m)(^|[ \t])#(?!#| *(PyTorch|Paddle) 写法).*")
_LETTERS = re.compile(r"[^\W_]+")
_MOST_COMPARED = 400
_WORD = re.compile(r"\w+|.", re.ASCII | re.DOTALL)


def same_words(before: str, after: str) -> bool:
    """Whether prose differs in punctuation and spacing alone."""
    return _significant_tokens(before) == _significant_tokens(after)


def _significant_tokens(text: str) -> list[str]:
    text = _with_uniform_exponents(text)
    literal = literal_offsets(text)
    tokens = _TOKEN.finditer(text.translate(_TO_ASCII))
    return [token[0] for token in tokens if token[0] not in _MARKS or token.start() in literal]


def _with_uniform_exponents(text: str) -> str:
    """Spell numbers with an exponent in one way, so that `1e-5`, `1e-05` and `1.0e-5` are equal."""
    return _EXPONENT.sub(lambda number: f"{float(number[0]):.15e}", text)


def without_comments(code: str) -> str:
    return _COMMENT.sub("", code)


def same_page_words(before: str, after: str) -> bool:
    """Whether two Markdown pages have the same words, apart from comments in their code."""

    def words(page: str) -> str:
        parts = _with_uniform_exponents(page).split("```")
        parts[1::2] = map(without_comments, parts[1::2])
        return "".join(_LETTERS.findall(" ".join(parts)))

    return words(before) == words(after)


def is_similar(before: str, after: str) -> bool:
    """Whether the texts share enough words to count as an edit, and not a replacement."""
    old, new = (
        [word for word in _WORD.findall(text) if word[0].isalnum()][:_MOST_COMPARED]
        for text in (before, after)
    )
    return bool(old and new) and SequenceMatcher(None, old, new, autojunk=False).ratio() >= 0.6


def same_code(before: str, after: str) -> bool:
    """Whether code differs only in layout, comments and the spelling of its literals."""
    if (tree := parse_module(before)) and (other := parse_module(after)):
        return ast.dump(tree) == ast.dump(other)
    # Code that does not parse is compared by the indent and the tokens of each line.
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
    """The common prefix, the removed text, the inserted text, and the common suffix."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    start = common_start(old, new)
    end = common_start(old[start:][::-1], new[start:][::-1])
    taken, put = old[start : len(old) - end], new[start : len(new) - end]
    return "".join(old[:start]), "".join(taken), "".join(put), "".join(old[len(old) - end :])


def common_start(old: list[str], new: list[str]) -> int:
    """The length of the common prefix."""
    unlike = (place for place, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(unlike, min(len(old), len(new)))
