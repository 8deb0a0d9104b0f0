"""Short Paddle functions and classes that converted calls use, and that readers paste."""

import ast
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable

SHIMS = "mappings/_shims.py"


class Shim(NamedTuple):
    name: str
    source: str
    """With the imports that it needs."""
    reads: frozenset[str]


def read_shims(source: Source) -> dict[str, Shim]:
    """The file is parsed, never run. Raises `Unreadable`."""

    def fault(line: int, message: str) -> Unreadable:
        return Unreadable(source.finding("format/shim", 0, message)._replace(line=line))

    try:
        tree = ast.parse(source.text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise fault(getattr(error, "lineno", None) or 1, f"This is not Python: {cause}.") from None
    lines = source.text.split("\n")
    imports: dict[str, str] = {}
    shims: dict[str, Shim] = {}
    for node in tree.body[bool(ast.get_docstring(tree)) :]:
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = (alias.asname or alias.name.partition(".")[0] for alias in node.names)
            imports |= dict.fromkeys(names, f"{ast.unparse(node)}\n")
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            raise fault(node.lineno, "Only imports, functions and classes may stand here.")
        elif node.name in shims:
            raise fault(node.lineno, f"`{node.name}` is defined twice.")
        else:
            reads = frozenset(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
            needed = dict.fromkeys(line for name, line in imports.items() if name in reads)
            first = min(part.lineno for part in (node, *node.decorator_list))
            parts = ("".join(needed), "\n".join(lines[first - 1 : node.end_lineno]))
            shims[node.name] = Shim(node.name, "\n".join(filter(None, parts)) + "\n", reads)
    return shims


def shims_needed(shims: Sequence[Shim], names: Iterable[str]) -> tuple[Shim, ...]:
    """Those of these names, and those that they use in turn, in the order given."""
    wanted = set(names)
    while more := {n for shim in shims if shim.name in wanted for n in shim.reads} - wanted:
        wanted |= more
    return tuple(shim for shim in shims if shim.name in wanted)
