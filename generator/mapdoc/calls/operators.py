"""Translating between operators and method calls: `a + b` and `a.__add__(b)`.

Records name an operator by its method.
"""

import ast

from mapdoc.calls.facts import Hint, no_hint
from mapdoc.calls.literals import kind_of, literal, value_of
from mapdoc.records.naming import is_method

Code = ast.expr | ast.stmt

_BINARY: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
}
_UNARY: dict[type[ast.unaryop], str] = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}
_COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_BUILTINS = ("abs", "bool", "complex", "float", "int", "iter", "len", "reversed")

_BINARY_BY_NAME = {name: op for op, name in _BINARY.items()}
_UNARY_BY_NAME = {name: op for op, name in _UNARY.items()}
_COMPARISONS_BY_NAME = {name: op for op, name in _COMPARISONS.items()}
_STATEMENTS = {"setitem", *(f"i{name}" for name in _BINARY_BY_NAME)}
_OPERANDS = {
    **dict.fromkeys((*_UNARY_BY_NAME, *_BUILTINS), 0),
    **dict.fromkeys((*_COMPARISONS_BY_NAME, "contains", "getitem"), 1),
    **{prefix + name: 1 for name in _BINARY_BY_NAME for prefix in ("", "r", "i")},
    "setitem": 2,
}


def is_operator(api: str) -> bool:
    """Whether the API is a method that Python calls for an operator or a built-in function."""
    return is_method(api) and _short_name(api.rpartition(".")[2]) in _OPERANDS


def is_statement(api: str) -> bool:
    """Whether the API is written as a statement that changes its receiver, as `x += 1` is."""
    return is_method(api) and _short_name(api.rpartition(".")[2]) in _STATEMENTS


def method_call(node: ast.AST, hint: Hint = no_hint) -> ast.Call | None:
    """Rewrite an operator as its method's call: `a += b` as `a.__iadd__(b)`. None for other syntax.

    A number on the left gives the reflected method: `1 - a` is `a.__rsub__(1)`. `not in` is read
    as `in`, `len(a)` as `a.__len__()`, and a slice as a call of `slice`.
    """
    readings = _readings(node)
    if len(readings) == 2 and kind_of(readings[1].args[0], hint) in ("int", "float", "bool"):
        return readings[1]
    return readings[0] if readings else None


def call_of(api: str, node: ast.AST, hint: Hint = no_hint) -> ast.Call | None:
    """Rewrite an operator as a call of `api`, if it can be: `a - b` may be `b.__rsub__(a)`."""
    calls = filter(None, (method_call(node, hint), *_readings(node)))
    return next((call for call in calls if _method_of(call) == api.rpartition(".")[2]), None)


def as_operator(call: ast.expr, in_place_of: str = "") -> Code:
    """Rewrite a call such as `a.__add__(b)` as `a + b`. Any other expression stays as it is.

    If `in_place_of`, the API being converted, is `__iadd__`, the result is `a += b` instead.
    """
    name = _short_name(_method_of(call))
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)):
        return call
    is_unpacked = call.keywords or any(isinstance(item, ast.Starred) for item in call.args)
    if is_unpacked or _OPERANDS.get(name) != len(call.args):
        return call
    if name in _BINARY_BY_NAME and in_place_of.endswith(f".__i{name}__"):
        name = f"i{name}"
    return _written(name, call.func.value, *call.args)


def _written(name: str, receiver: ast.expr, *operands: ast.expr) -> Code:
    if name in _BUILTINS:
        return ast.Call(ast.Name(name), [receiver], [])
    if name in _UNARY_BY_NAME:
        return ast.UnaryOp(_UNARY_BY_NAME[name](), receiver)
    other = operands[0]
    if name in _BINARY_BY_NAME:
        return ast.BinOp(receiver, _BINARY_BY_NAME[name](), other)
    if name in _COMPARISONS_BY_NAME:
        return ast.Compare(receiver, [_COMPARISONS_BY_NAME[name]()], [other])
    if name == "contains":
        return ast.Compare(other, [ast.In()], [receiver])
    if name == "getitem":
        return ast.Subscript(receiver, _as_index(other), ast.Load())
    if name == "setitem":
        target = ast.Subscript(receiver, _as_index(other), ast.Store())
        return ast.Assign([target], operands[1], lineno=0)
    operator = _BINARY_BY_NAME[name[1:]]()
    if name.startswith("i") and isinstance(receiver, ast.Name | ast.Attribute | ast.Subscript):
        return ast.AugAssign(receiver, operator, other)
    if name.startswith("i"):
        return ast.BinOp(receiver, operator, other)
    return ast.BinOp(other, operator, receiver)


def _readings(node: ast.AST) -> list[ast.Call]:
    """The method calls that an operator may mean: the usual one, and then the reflected one."""

    def call(receiver: ast.expr, name: str, *operands: ast.expr) -> ast.Call:
        method = ast.copy_location(ast.Attribute(receiver, f"__{name}__", ast.Load()), node)
        return ast.copy_location(ast.Call(method, list(operands), []), node)

    match node:
        case ast.BinOp(left, op, right):
            name = _BINARY[type(op)]
            return [call(left, name, right), call(right, f"r{name}", left)]
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            return [call(right, "contains", left)]
        case ast.Compare(left, [test], [right]) if type(test) in _COMPARISONS:
            name = _COMPARISONS[type(test)]
            return [call(left, name, right), call(right, _MIRRORED.get(name, name), left)]
        case ast.UnaryOp(sign, operand) if type(sign) in _UNARY:
            return [call(operand, _UNARY[type(sign)])]
        case ast.Subscript(value, index) if not _is_target(node):
            return [call(value, "getitem", _as_value(index))]
        case ast.Assign([ast.Subscript(value, index)], assigned):
            return [call(value, "setitem", _as_value(index), assigned)]
        case ast.AugAssign(target, op, value):
            return [call(target, f"i{_BINARY[type(op)]}", value)]
        case ast.Call(ast.Name(name), [only], []) if name in _BUILTINS:
            return [] if isinstance(only, ast.Starred) else [call(only, name)]
    return []


def _is_target(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def _as_value(index: ast.expr) -> ast.expr:
    """Rewrite the slices in an index as calls of `slice`, which are valid outside brackets."""
    match index:
        case ast.Slice(lower, upper, step):
            bounds = [bound or literal(None) for bound in (lower, upper, step)]
            return ast.Call(ast.Name("slice"), bounds, [])
        case ast.Tuple(items) if any(isinstance(item, ast.Slice) for item in items):
            return ast.Tuple(list(map(_as_value, items)))
    return index


def _as_index(value: ast.expr) -> ast.expr:
    match value:
        case ast.Call(ast.Name("slice"), [_, _, _] as bounds, []):
            return ast.Slice(*(None if value_of(b) is None else b for b in bounds))
        case ast.Tuple(items):
            return ast.Tuple([i if isinstance(i, ast.Tuple) else _as_index(i) for i in items])
    return value


def _method_of(call: ast.expr) -> str:
    callee = call.func if isinstance(call, ast.Call) else None
    return callee.attr if isinstance(callee, ast.Attribute) else ""


def _short_name(method: str) -> str:
    return method[2:-2] if method.startswith("__") and method.endswith("__") else ""
