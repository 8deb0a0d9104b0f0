"""Parse and inspect the Python in examples and rows. It is never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from symtable import SymbolTable, symtable
from typing import NamedTuple

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.calls.syntax import dotted_name
from mapdoc.records.naming import is_method, library_of
from mapdoc.records.signature import Signature

Node = ast.Call | ast.Attribute | ast.alias | ast.ImportFrom

_FILE_NAME = "<example>"
# Each rule takes a whole batch of files in turn, and a file has several pieces of code.
_CACHE_SIZE = 4096
_LONGEST_LINE = 80
# Code of this length cannot nest too deeply for `ast.parse`.
_LONGEST_SHALLOW_CODE = 2000
_INERT = re.compile(
    r"""#[^\n]*|'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z)"""
    r"""|'(?>[^'\\\n]|\\.)*+'?|"(?>[^"\\\n]|\\.)*+"?""",
    re.DOTALL,
)
_MODULES = ("torch", "paddle", "np", "numpy", "F", "math")
# `**rest`, which stands for any arguments that an example leaves out.
_REST = ast.keyword(None, ast.Name("rest"))

# Python would print its own warnings about an example, such as for `'\d'`, among the findings.
warnings.filterwarnings("ignore", module=_FILE_NAME)


class Names(NamedTuple):
    bound: frozenset[str]
    free: frozenset[str]
    """The names that the code reads and never defines."""


def syntax_error(code: str, mode: str = "exec") -> tuple[int, str] | None:
    """The offset and message of the code's first syntax error, or None."""
    parsed = _parsed(str(code), mode)
    return None if isinstance(parsed, SymbolTable) else parsed


@lru_cache(maxsize=_CACHE_SIZE)
def _parsed(code: str, mode: str) -> SymbolTable | tuple[int, str]:
    try:
        # From Python 3.14 on, `symtable` accepts deeper nesting than `ast.parse`. The rules
        # would find no calls in such code, and pass it unchecked.
        if len(code) > _LONGEST_SHALLOW_CODE:
            ast.parse(code, _FILE_NAME, mode)
        # `symtable` parses in half the time of `ast.parse`, since it builds no Python tree.
        return symtable(code, _FILE_NAME, mode)
    except SyntaxError as error:
        above = b"".join(code.encode().splitlines(keepends=True)[: (error.lineno or 1) - 1])
        return len(above.decode()) + max((error.offset or 1) - 1, 0), error.msg
    except (RecursionError, MemoryError):
        return 0, "it is nested too deeply"
    except ValueError as error:
        return 0, str(error)


@lru_cache(maxsize=_CACHE_SIZE)
def names_in(code: str) -> Names | None:
    """The names that the code binds and reads. None if it is invalid or has `import *`."""
    top = _parsed(str(code), "exec")
    if not isinstance(top, SymbolTable) or "import *" in code:
        return None
    bound = {one.get_name() for one in top.get_symbols() if one.is_assigned() or one.is_imported()}
    read, scopes = set(top.get_identifiers()), top.get_children()
    for scope in scopes:
        read.update(one.get_name() for one in scope.get_symbols() if one.is_global())
        scopes += scope.get_children()
    return Names(frozenset(bound), frozenset(read - bound))


@lru_cache(maxsize=_CACHE_SIZE)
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


@lru_cache(maxsize=_CACHE_SIZE)
def _nodes(code: str) -> list[Node]:
    """The code's calls, attributes and imports, in text order. Empty if it does not parse."""
    try:
        tree = ast.parse(completed(code), _FILE_NAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    nodes = (node for node in ast.walk(tree) if isinstance(node, Node))
    return sorted(nodes, key=attrgetter("lineno", "col_offset"))


def completed(code: str) -> str:
    """The code, with a dummy function added if it ends in a decorator, as pages' examples may."""
    return f"{code}\ndef f(): ..." if code.rpartition("\n")[2].startswith("@") else code


def offset_of(node: Node | ast.keyword, code: str) -> int:
    """The node's character offset in `code`. For `from x import y`, that of `x`."""
    *above, line = code.encode().splitlines(keepends=True)[: node.lineno]
    start = len(b"".join([*above, line[: node.col_offset]]).decode())
    return start + len("from ") if isinstance(node, ast.ImportFrom) else start


def dotted_names(code: str) -> Iterator[tuple[str, Node]]:
    """Each dotted name that the code reads or imports. Reading `a.b.c` gives `a.b` as well."""
    for node in _nodes(code):
        if isinstance(node, ast.ImportFrom):
            name = node.module or ""
        else:
            name = node.name if isinstance(node, ast.alias) else dotted_name(node)
        if "." in name:
            yield name, node


def names_under(code: str, *modules: str) -> list[tuple[str, Node]]:
    """The dotted names that start with one of these modules."""
    names = dotted_names(code) if any(module in code for module in modules) else ()
    return [(name, node) for name, node in names if library_of(name) in modules]


def calls(code: str | None) -> list[ast.Call]:
    return [node for node in _nodes(code or "") if isinstance(node, ast.Call)]


def calls_of(api: str, code: str | None) -> list[ast.Call]:
    """The calls that are surely of `api`: by its full name, or as a method of some object."""
    leaf = api.rpartition(".")[2]
    found = calls(code) if code and leaf in code else []
    if not is_method(api):
        return [call for call in found if dotted_name(call.func) == api]
    return [
        call
        for call in found
        if isinstance(call.func, ast.Attribute) and call.func.attr == leaf
        if dotted_name(call.func).partition(".")[0] not in _MODULES
    ]


def keywords_in(code: str | None) -> set[str]:
    return {keyword.arg for call in calls(code) for keyword in call.keywords if keyword.arg}


def passes(api: str, signature: Signature | None, code: str | None) -> set[str]:
    """The parameters to which the code's calls of `api` give a value."""
    names: set[str] = set()
    for call in calls_of(api, code):
        # Keywords count as they are written, since a wrong one has a finding of its own.
        names.update(keyword.arg for keyword in call.keywords if keyword.arg)
        with suppress(Mismatch, RecursionError):
            names.update(bind(signature, call.args, [_REST]).arguments if signature else ())
    return names


def is_bound(keyword: ast.keyword, signatures: list[Signature]) -> bool:
    """Whether some signature has a parameter of exactly this keyword's name.

    The binder also accepts NumPy's names, such as `axis`, but only some torch functions take them.
    """
    for signature in signatures:
        with suppress(Mismatch):
            if keyword.arg in bind(signature, [], [keyword, _REST]).arguments:
                return True
    return False


def is_in_prose(code: str, offset: int) -> bool:
    """Whether the line at `offset` has Chinese outside strings and comments."""
    text = bare(code)
    before, after = (
        text[max(offset - _LONGEST_LINE, 0) : offset],
        text[offset : offset + _LONGEST_LINE],
    )
    line = before.rpartition("\n")[2] + after.partition("\n")[0]
    return any("\u4e00" <= char <= "\u9fff" for char in line)
