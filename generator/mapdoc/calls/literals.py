"""What an expression's text alone says: its value, its truth and its kind."""

import ast
import math
from typing import Any

from mapdoc.calls.dtypes import DTYPES
from mapdoc.calls.facts import Facts, Hint, ValueKind, no_hint
from mapdoc.calls.syntax import dotted_name

UNKNOWN: Any = object()
_FRAMEWORKS = ("torch", "paddle")
_NUMBERS = {"inf": math.inf, "nan": math.nan, "pi": math.pi, "e": math.e}
_CONSTANTS: dict[type, ValueKind] = {
    bool: "bool",
    int: "int",
    float: "float",
    str: "str",
    type(...): "ellipsis",
}
_BUILTINS: dict[str, ValueKind] = {
    "int": "int",
    "len": "int",
    "float": "float",
    "bool": "bool",
    "str": "str",
    "list": "sequence",
    "tuple": "sequence",
    "sorted": "sequence",
    "range": "range",
    "slice": "slice",
}
_ATTRIBUTES: dict[str, ValueKind] = {
    "shape": "sequence",
    "ndim": "int",
    "dtype": "dtype",
    "device": "device",
    "place": "device",
}
_MAKERS = frozenset(
    {"tensor", "to_tensor", "as_tensor", "from_numpy", "zeros", "ones", "empty", "full", "eye"}
    | {"rand", "randn", "randint", "randperm", "arange", "linspace"}
)


def value_of(node: ast.expr) -> Any:
    """A literal's value, or `UNKNOWN`. Lists are tuples, and `torch.long` is `'int64'`."""
    match node:
        case ast.Constant(value) if value is not ...:
            return value
        case ast.UnaryOp(ast.USub(), operand) if isinstance(n := value_of(operand), int | float):
            return -n
        case ast.Tuple(items) | ast.List(items) | ast.Set(items):
            values = tuple(map(value_of, items))
            return UNKNOWN if any(value is UNKNOWN for value in values) else values
        case ast.Call(ast.Name("float"), [ast.Constant("inf" | "-inf" | "nan" as word)]):
            return float(word)
        case ast.Attribute(ast.Name("math" | "np" | "torch" | "paddle"), name) if name in _NUMBERS:
            return _NUMBERS[name]
        case ast.Attribute(ast.Name(library), name) if library in _FRAMEWORKS and name.islower():
            return DTYPES.get(name, name)
    return UNKNOWN


def literal(value: object) -> ast.expr:
    if isinstance(value, tuple | list):
        return (ast.List if isinstance(value, list) else ast.Tuple)(list(map(literal, value)))
    if isinstance(value, float) and not math.isfinite(value):
        return ast.Call(ast.Name("float"), [ast.Constant(str(value))], [])
    if isinstance(value, int | float) and value < 0:
        # As one constant, it would be written without the brackets that `(-1) ** n` needs.
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)  # type: ignore[arg-type]


def truth_of(node: ast.expr) -> bool | None:
    """The expression's truth, or None if it depends on a variable. `x and False` is false."""
    match node:
        case ast.BoolOp(operator, operands):
            decisive = isinstance(operator, ast.Or)
            truths = set(map(truth_of, operands))
            return decisive if decisive in truths else None if None in truths else not decisive
        case ast.UnaryOp(ast.Not(), operand):
            return None if (truth := truth_of(operand)) is None else not truth
    return None if (value := value_of(node)) is UNKNOWN else bool(value)


def kind_of(node: ast.expr, hint: Hint = no_hint) -> ValueKind | None:
    if (known := hint(node)) and known.kind:
        return known.kind
    match node:
        case ast.Constant(value):
            return "none" if value is None else _CONSTANTS.get(type(value), "object")
        case ast.Tuple() | ast.List() | ast.ListComp():
            return "sequence"
        case ast.JoinedStr():
            return "str"
        case ast.UnaryOp(operator, operand):
            return "bool" if isinstance(operator, ast.Not) else kind_of(operand, hint) or "object"
        case ast.BinOp(left, operator, right):
            return _kind_of_arithmetic({kind_of(left, hint), kind_of(right, hint)}, operator)
        case ast.Attribute(_, name):
            if (value := value_of(node)) is UNKNOWN:
                return _ATTRIBUTES.get(name)
            return "dtype" if value in DTYPES else "float" if name in _NUMBERS else "object"
        case ast.Subscript(ast.Attribute(_, "shape"), index):
            return "sequence" if isinstance(index, ast.Slice) else "int"
        case ast.Call():
            return _kind_of_call(node, hint)
        case ast.Dict() | ast.DictComp() | ast.Set() | ast.Lambda() | ast.Compare():
            return "object"
    return None


class RememberedKinds:
    """Wraps a `Hint` to cache each node's kind, or a long sum would take quadratic time."""

    def __init__(self, hint: Hint) -> None:
        self._hint = hint
        self._kinds: dict[ast.expr, Facts | None] = {}

    def __call__(self, node: ast.expr) -> Facts | None:
        if node not in self._kinds:
            self._kinds[node] = known = self._hint(node)  # `kind_of` asks for this first.
            if not (known and known.kind) and (kind := kind_of(node, self)):
                self._kinds[node] = (known or Facts())._replace(kind=kind)
        return self._kinds[node]


def _kind_of_arithmetic(kinds: set[ValueKind | None], operator: ast.operator) -> ValueKind:
    if "tensor" in kinds:
        return "tensor"
    if kinds <= {"int", "float"}:
        return "float" if "float" in kinds or isinstance(operator, ast.Div) else "int"
    return "sequence" if kinds in ({"sequence"}, {"sequence", "int"}) else "object"


def _kind_of_call(call: ast.Call, hint: Hint) -> ValueKind | None:
    library, _, name = dotted_name(call.func).rpartition(".")
    if library in _FRAMEWORKS:
        return "tensor" if name in _MAKERS else "device" if name == "device" else None
    match call.func:
        case ast.Name(builtin):
            return _BUILTINS.get(builtin)
        case ast.Attribute(_, "size"):
            return "int" if call.args or call.keywords else "sequence"
        case ast.Attribute(receiver, "reshape" | "to" | "astype" | "clone" | "contiguous"):
            return "tensor" if kind_of(receiver, hint) == "tensor" else None
    return None
