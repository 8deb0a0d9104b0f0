"""What an annotation says about a value."""

import ast
from collections.abc import Callable

from mapdoc.calls.facts import ValueKind
from mapdoc.calls.syntax import dotted_name, parse_expression
from mapdoc.reading.values import NONE, OTHER, Value, any_of, either, items, plain

_PLAIN: dict[str, ValueKind] = {"int": "int", "float": "float", "bool": "bool", "str": "str"}
_CONTAINERS = frozenset({"list", "tuple", "set", "sequence", "iterable", "iterator", "dict"})
_LONGEST_QUOTED_TYPE = 2000


def annotated(node: ast.expr, instance: Callable[[ast.expr], Value | None]) -> Value | None:
    """The value that an annotation describes. `instance` turns a class's name into a value."""
    match node:
        case ast.Constant(None):
            return NONE
        case ast.Constant(str(code)) if len(code) < _LONGEST_QUOTED_TYPE:
            tree = parse_expression(code)
            return annotated(tree, instance) if tree else None
        case ast.BinOp(left, ast.BitOr(), right):
            return either(annotated(left, instance), annotated(right, instance))
        case ast.Subscript(generic, index):
            name = dotted_name(generic).rpartition(".")[2].lower()
            parts = index.elts if isinstance(index, ast.Tuple) else [index]
            values = [annotated(p, instance) for p in parts if getattr(p, "value", 0) is not ...]
            if name in ("optional", "union"):
                return any_of([*values, NONE] if name == "optional" else values)
            if name in ("annotated", "final", "classvar"):
                return next(iter(values), None)
            if name in _CONTAINERS:
                return items(any_of(values[-1:] if name == "dict" else values))
            return OTHER if name == "literal" else None
    name = dotted_name(node)
    if name.rpartition(".")[2].lower() in _CONTAINERS:
        return items(None)
    return plain(_PLAIN[name]) if name in _PLAIN else instance(node)
