"""Python in examples and rows. It is parsed and scanned, never run."""

import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from symtable import SymbolTable, symtable
from typing import NamedTuple

_FILE_NAME = "<example>"
# Each rule takes a whole batch of files in turn, and a file has several pieces of code.
_REMEMBERED = 4096
_LONGEST_LINE = 80
_INERT = re.compile(
    r"""#[^\n]*|'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z)"""
    r"""|'(?:[^'\\\n]|\\.)*+'?|"(?:[^"\\\n]|\\.)*+"?""",
    re.DOTALL,
)
_TOKEN = re.compile(r"([\w.]++)[ \t]*+(\(|=(?!=))?|[^\s\w.]")

# Python would print its own warnings about an example, such as for `'\d'`, among the findings.
warnings.filterwarnings("ignore", module=_FILE_NAME)


class Call(NamedTuple):
    """`callee` is dotted as written, and starts with a dot after `)` or `]`."""

    callee: str
    offset: int
    positional: list[int]
    keywords: dict[str, int]


class Names(NamedTuple):
    bound: frozenset[str]
    free: frozenset[str]
    """Read, and given a value nowhere."""


def syntax_error(code: str, mode: str = "exec") -> tuple[int, str] | None:
    """The offset and cause of the first fault."""
    parsed = _parsed(str(code), mode)
    return None if isinstance(parsed, SymbolTable) else parsed


@lru_cache(maxsize=_REMEMBERED)
def _parsed(code: str, mode: str) -> SymbolTable | tuple[int, str]:
    try:
        # The parser without building a tree of Python objects, which takes as long again.
        return symtable(code, _FILE_NAME, mode)
    except SyntaxError as error:
        lines = code.split("\n")[: (error.lineno or 1) - 1]
        return sum(map(len, lines)) + len(lines) + max((error.offset or 1) - 1, 0), error.msg
    except (RecursionError, MemoryError):
        return 0, "it is nested too deeply"
    except ValueError as error:
        return 0, str(error)


@lru_cache(maxsize=_REMEMBERED)
def names_in(code: str) -> Names | None:
    """None for broken code, and where `import *` may define anything."""
    top = _parsed(str(code), "exec")
    if not isinstance(top, SymbolTable) or "import *" in code:
        return None
    bound = {one.get_name() for one in top.get_symbols() if one.is_assigned() or one.is_imported()}
    read, scopes = set(top.get_identifiers()), top.get_children()
    for scope in scopes:
        read.update(one.get_name() for one in scope.get_symbols() if one.is_global())
        scopes += scope.get_children()
    return Names(frozenset(bound), frozenset(read - bound))


@lru_cache(maxsize=_REMEMBERED)
def bare(code: str) -> str:
    """The code with its comments blanked and its strings emptied. Offsets are kept."""
    return _INERT.sub(_blank, code)


def _blank(match: re.Match[str]) -> str:
    return ("" if match[0][0] == "#" else "'").ljust(len(match[0]))


def find_word(text: str, word: str) -> Iterator[int]:
    """Each offset where `word` stands as a whole identifier."""
    at = text.find(word) if word else -1
    while at >= 0:
        end = at + len(word)
        if not _is_name_part(text[at - 1 : at]) and not _is_name_part(text[end : end + 1]):
            yield at
        at = text.find(word, end)


def has_word(text: str, word: str) -> bool:
    return next(find_word(text, word), None) is not None


def _is_name_part(char: str) -> bool:
    return char == "_" or (char.isascii() and char.isalnum())


def find_module(code: str, module: str) -> int | None:
    """Where the code first reaches into `module`, as `module.name`."""
    if module in code:
        text = bare(code)
        for at in find_word(text, module):
            if text[at - 1 : at] != "." and text.startswith(".", at + len(module)):
                return at
    return None


@lru_cache(maxsize=_REMEMBERED)
def calls(code: str) -> list[Call]:
    """Every call with its arguments' offsets. Broken code is read as far as it goes."""
    found = []
    brackets: list[Call | None] = []
    starts_argument = False
    for token in _TOKEN.finditer(bare(code)):
        name, mark = token[1], token[2] or token[0]
        if starts_argument and brackets and (call := brackets[-1]) and mark not in (")", "*"):
            if name and mark == "=":
                call.keywords[name] = token.start()
            else:
                call.positional.append(token.start())
        starts_argument = mark in ("(", ",")
        if name and mark == "(":
            found.append(Call(name, token.start(), [], {}))
            brackets.append(found[-1])
        elif mark in ("(", "[", "{"):
            brackets.append(None)
        elif mark in (")", "]", "}") and brackets:
            brackets.pop()
    return found


def is_in_prose(code: str, offset: int) -> bool:
    """Whether that line is a Chinese sentence that lacks its `#`."""
    text = bare(code)
    before, after = (
        text[max(offset - _LONGEST_LINE, 0) : offset],
        text[offset : offset + _LONGEST_LINE],
    )
    line = before.rpartition("\n")[2] + after.partition("\n")[0]
    return any("\u4e00" <= char <= "\u9fff" for char in line)
