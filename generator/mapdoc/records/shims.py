"""Short Paddle functions and classes that converted calls use, and that readers paste."""

import ast
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable

SHIMS = "mappings/_shims.py"


class Shim(NamedTuple):
    name: str
    imports: tuple[str, ...]
    definition: str
    reads: frozenset[str]
    """The names that its definition uses."""

    @property
    def source(self) -> str:
        return source_of([self])


def source_of(shims: Iterable[Shim]) -> str:
    """The shims as one piece of code: their imports, then their definitions, with no repeats."""
    shims = dict.fromkeys(shims)
    imports = "\n".join(dict.fromkeys(line for shim in shims for line in shim.imports))
    return "\n\n".join(filter(None, [imports, *(shim.definition for shim in shims)])) + "\n"


def separate_sources(shims: Iterable[Shim]) -> list[str]:
    """The source of each shim, with its own imports."""
    return [shim.source for shim in shims]


def read_shims(source: Source) -> dict[str, Shim]:
    """The shims of a file by name. It is parsed, never run. Raises `Unreadable`."""

    def fault(line: int, message: str) -> Unreadable:
        return Unreadable(source.finding("format/shim", 0, message)._replace(line=line))

    try:
        tree = ast.parse(source.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise fault(getattr(error, "lineno", None) or 1, f"This is not Python: {cause}.") from None
    lines = re.split("\r\n?|\n", source.text)  # As Python counts them.
    statements = tree.body[bool(ast.get_docstring(tree)) :]
    imports = [node for node in statements if isinstance(node, ast.Import | ast.ImportFrom)]
    lines_by_name = [
        (alias.asname or alias.name.partition(".")[0], ast.unparse(node))
        for node in imports
        for alias in node.names
    ]
    is_postponed = any(
        name == "annotations" and line.startswith("from __future__ ")
        for name, line in lines_by_name
    )
    shims: dict[str, Shim] = {}
    for node in (statement for statement in statements if statement not in imports):
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            raise fault(node.lineno, "Only imports, functions and classes may stand here.")
        if node.name in shims:
            raise fault(node.lineno, f"`{node.name}` is defined twice.")
        reads = frozenset(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        needed = tuple(line for name, line in lines_by_name if name in reads or name == "*")
        first = min(part.lineno for part in (node, *node.decorator_list))
        definition = "\n".join(lines[first - 1 : node.end_lineno])
        if is_postponed:
            definition = _with_quoted_annotations(node) or definition
        shims[node.name] = Shim(node.name, needed, definition, reads)
    return shims


def _with_quoted_annotations(node: ast.stmt) -> str | None:
    """The definition with its annotations quoted, or None if it has none.

    Quoting has the effect of `from __future__ import annotations`, which cannot be pasted into the
    middle of a file.
    """
    places = [
        (part, field)
        for part in ast.walk(node)
        for field in ("annotation", "returns")
        if getattr(part, field, None)
    ]
    for part, field in places:
        setattr(part, field, ast.Constant(ast.unparse(getattr(part, field))))
    return ast.unparse(node) if places else None


def shims_needed(shims: Sequence[Shim], names: Iterable[str]) -> tuple[Shim, ...]:
    """The shims with these names and all that they use in turn, in the order of `shims`."""
    wanted = set(names)
    while more := {n for shim in shims if shim.name in wanted for n in shim.reads} - wanted:
        wanted |= more
    return tuple(shim for shim in shims if shim.name in wanted)
