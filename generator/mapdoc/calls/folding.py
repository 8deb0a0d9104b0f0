"""Substituting a call's arguments into a record's expression, and folding the constants."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any

from mapdoc.calls.facts import Facts, Hint
from mapdoc.calls.literals import UNKNOWN, kind_of, literal, truth_of, value_of
from mapdoc.calls.syntax import (
    UNSAID,
    dotted_name,
    may_have_effects,
    names_in,
    own_names,
    parse_expression,
)

_LARGEST = 10**18
_LONGEST = 64
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (abs, all, any, bool, float, int, len, max, min, sorted, sum)},
    **{f"math.{f.__name__}": f for f in (math.ceil, math.floor, math.isinf, math.isnan)},
}
_INSTANCES = {
    "tensor": {"Tensor"},
    "int": {"int"},
    "bool": {"bool", "int"},
    "float": {"float"},
    "str": {"str"},
    "dtype": {"dtype"},
    "device": {"device"},
    "slice": {"slice"},
    "ellipsis": set[str](),
    "none": set[str](),
    "range": {"range"},
    "sequence": {"list", "tuple"},
}
_NUMPY_INSTANCES = {
    r"u?int(\d+|p|_)": {"integer"},
    "float(16|32)": {"floating"},
    "float64": {"floating", "float"},
    "array|arange|asarray|ones|zeros": {"ndarray"},
}
"""For each pattern of NumPy function names, the classes of the result."""
_KNOWN_CLASSES = set[str]().union(*_INSTANCES.values(), *_NUMPY_INSTANCES.values())
_COMPUTES_ON_FIRST_ARGUMENT = re.compile(
    r"(np|math|paddle(\.compat)?(\.nn\.functional|\.linalg)?)\.(?!is_)[a-z]\w*"
    r"|enumerate|iter|list|range|reversed|tuple|zip"
)


class Raises(Exception):
    """The expression would raise for these arguments, as `1 - None` does."""


def fill_in(
    code: str, values: Mapping[str, ast.expr], hint: Hint, *, is_condition: bool = False
) -> ast.expr:
    """Parse `code`, substitute `values` for its names, and fold constants. `...` gives `UNSAID`.

    In a condition, `(1, 1)` equals `1`, as it does for a stride, and what is known of a tensor's
    dtype and shape is filled in too.
    """
    tree = parse_expression(code)
    if tree is None:
        raise Raises
    # The expression's own variables must not capture those of the arguments.
    renamed = {name: name for name in own_names(tree)}
    if renamed:
        taken = names_in(ast.Tuple([*values.values()]))
        for name in renamed:
            while renamed[name] in taken or (renamed[name] != name and renamed[name] in renamed):
                renamed[name] += "_"
    return _Folder(values, renamed, hint, is_condition).fold(tree)


def outline(node: ast.expr, hint: Hint) -> tuple[object, ...]:
    """A cache key for an argument, which holds everything that folding can learn about it."""
    match node:
        case ast.Constant(value):
            return type(value), value
        case ast.Name():
            return node is UNSAID, hint(node)
        case ast.Tuple(parts) | ast.List(parts) | ast.Call(ast.Name("slice"), parts):
            return type(node), hint(node), *[outline(part, hint) for part in parts]
        case ast.Attribute(owner, name):
            form: object = hint(owner) if name == "dtype" else name == "shape"
        case ast.Call(ast.Attribute(ast.Name("np" | "numpy"), name)):
            form = name
        case ast.Call() | ast.BinOp() | ast.Subscript() | ast.Compare() | ast.UnaryOp(ast.USub()):
            form = None
        case _:
            form = ast.dump(node)
    value = value_of(node)
    return type(node), form, type(value), value, kind_of(node, hint), hint(node)


class _Folder:
    def __init__(
        self,
        values: Mapping[str, ast.expr],
        renamed: dict[str, str],
        hint: Hint,
        is_condition: bool,
    ) -> None:
        self._values, self._renamed = values, renamed
        self._hint, self._is_condition = hint, is_condition

    def fold(self, node: ast.expr) -> ast.expr:
        """Return a folded copy of `node`. The nodes of the arguments are shared, and not copied."""
        match node:
            case ast.Name(name) if name in self._renamed:
                return ast.Name(self._renamed[name])
            case ast.Name(name):
                return self._values.get(name, node)
            case ast.Constant(value):
                return UNSAID if value is ... else node
            case ast.IfExp(test, body, orelse):
                test = self.fold(test)
                if (truth := truth_of(test)) is None:
                    return self._choice(test, body, orelse)
                return self.fold(body if truth else orelse)
            case ast.BoolOp():
                return self._junction(node)
            case ast.BinOp(ast.Name() as factor, ast.Mult(), rest) if _is_one(self.fold(factor)):
                return self.fold(rest)  # As `alpha * other`, where `alpha` is left at 1.
            case ast.Subscript(ast.Tuple() as steps, index) if may_have_effects(steps):
                # As `(closure(), result)[0]`, which runs both for the value of one.
                return ast.Subscript(self._rebuilt(steps), self.fold(index))
            case ast.ListComp() | ast.GeneratorExp() if items := self._unrolled(node):
                return items
        try:
            return self._simplified(self._rebuilt(node))
        except (ArithmeticError, LookupError, TypeError, ValueError):
            raise Raises from None

    def _rebuilt(self, node: Any, in_index: bool = False) -> Any:
        fields = ast.iter_fields(node)
        return type(node)(
            **{n: self._field(child, in_index or n == "slice") for n, child in fields}
        )

    def _field(self, child: Any, in_index: bool) -> Any:
        if isinstance(child, list):
            return [self._field(item, in_index) for item in child]
        if in_index and isinstance(child, ast.Tuple | ast.Constant):
            return self._rebuilt(child, in_index=True)  # Here `...` is Python's own.
        if isinstance(child, ast.expr):
            return self.fold(child)
        if isinstance(child, ast.arg):
            return ast.arg(self._renamed[child.arg])
        return self._rebuilt(child) if isinstance(child, ast.AST) else child

    def _choice(self, test: ast.expr, body: ast.expr, orelse: ast.expr) -> ast.expr:
        """Fold `body if test else orelse` for an unknown `test`.

        If just one branch would raise because it operates on None, only the other is kept.
        """
        branches = [self.fold(body), self.fold(orelse)]
        if branches[0] is UNSAID and _asks_for_none(test):
            # As `... if dtype is None else …`: a variable is taken to have a value.
            return branches[1]
        sound = [each for each in branches if not any(map(operates_on_none, ast.walk(each)))]
        return sound[0] if len(sound) == 1 else ast.IfExp(test, *branches)

    def _junction(self, node: ast.BoolOp) -> ast.expr:
        decisive = isinstance(node.op, ast.Or)
        kept = []
        for operand in node.values:
            folded = self.fold(operand)
            truth = truth_of(folded)
            if truth in (None, decisive) or operand is node.values[-1]:
                kept.append(folded)
            if truth is decisive:
                break
        return kept[0] if len(kept) == 1 else ast.BoolOp(node.op, kept)

    def _unrolled(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr | None:
        match node.generators:
            case [ast.comprehension(ast.Name(name), source, [])]:
                items = _items(self.fold(source))
                if items is not None and len(items) <= _LONGEST:
                    others = {old: new for old, new in self._renamed.items() if old != name}
                    folders = (
                        _Folder(
                            {**self._values, name: item}, others, self._hint, self._is_condition
                        )
                        for item in items
                    )
                    return ast.List([folder.fold(node.elt) for folder in folders])
        return None

    def _simplified(self, node: ast.expr) -> ast.expr:
        if self._is_condition and (fact := self._fact(node)) is not None:
            return literal(fact)
        match node:
            case ast.UnaryOp(ast.Not()) if (truth := truth_of(node)) is not None:
                return literal(truth)
            case ast.UnaryOp(ast.USub()) if (value := value_of(node)) is not UNKNOWN:
                return literal(value)
            case ast.BinOp():
                return _arithmetic(node)
            case ast.Compare(left, operators, rest):
                pairs = zip(operators, pairwise([left, *rest]), strict=True)
                truths = {self._compared(op, *operands) for op, operands in pairs}
                return node if None in truths and False not in truths else literal(all(truths))
            case ast.Subscript(container, index):
                return _looked_up(container, index) or node
            case ast.Attribute(ast.Call(ast.Name("slice"), [_, _, _] as bounds), name):
                return dict(zip(("start", "stop", "step"), bounds, strict=True)).get(name, node)
            case ast.Call(callee, arguments, keywords) if any(map(_spread_items, arguments)):
                spread = [item for one in arguments for item in _spread_items(one) or [one]]
                return self._simplified(ast.Call(callee, spread, keywords))
            case ast.Call(_, _, []):
                return self._called(node) or node
        return node

    def _owner(self, member: ast.expr) -> Facts:
        """The facts of `x`, given the node of `x.name`."""
        return (isinstance(member, ast.Attribute) and self._hint(member.value)) or Facts()

    def _fact(self, node: ast.expr) -> object:
        """The value of `x.ndim`, `x.is_floating_point()` and their like, if it is known."""
        facts = self._owner(node.func if isinstance(node, ast.Call) else node)
        if facts.kind != "tensor" or facts.is_guess:
            return None
        match node:
            case ast.Attribute(_, "ndim") | ast.Call(ast.Attribute(_, "dim")):
                return None if facts.shape is None else len(facts.shape)
            case ast.Call(ast.Attribute(_, "is_floating_point" | "is_complex" as test)):
                return facts.family and facts.family == (
                    "complex" if "complex" in test else "float"
                )
        return None

    def _compared(self, op: ast.cmpop, left: ast.expr, right: ast.expr) -> bool | None:
        a, b = self._value(left), self._value(right)
        if b is None and a is UNKNOWN and kind_of(left, self._hint):
            a = True  # Anything that is not None will do.
        if a is UNKNOWN or b is UNKNOWN:
            return None
        if self._is_condition and isinstance(op, ast.In | ast.NotIn) and isinstance(b, tuple):
            a, b = _as_one(a), tuple(map(_as_one, b))
        elif self._is_condition:
            a, b = _as_one(a), _as_one(b)
        return bool(_OPERATORS[type(op)](a, b))

    def _value(self, node: ast.expr) -> Any:
        is_dtype = self._is_condition and isinstance(node, ast.Attribute) and node.attr == "dtype"
        return (is_dtype and self._owner(node).dtype) or value_of(node)

    def _called(self, call: ast.Call) -> ast.expr | None:
        name = dotted_name(call.func)
        match name.rpartition(".")[2], call.args, call.func:
            case "is_tensor", [subject], _:
                return self._is_instance(subject, {"Tensor"})
            case "isinstance", [subject, classes], _:
                names = {dotted_name(c).rpartition(".")[2] for c in _items(classes) or [classes]}
                return self._is_instance(subject, names)
            case "list" | "tuple", [ast.List(items) | ast.Tuple(items)], ast.Name():
                return ast.List(items) if name == "list" else ast.Tuple(items)
            case "any" | "all", [ast.List(items)], ast.Name():
                joined = ast.BoolOp(ast.Or() if name == "any" else ast.And(), items)
                return None if (truth := truth_of(joined)) is None else literal(truth)
            case "len", [subject], _ if (known := _items(subject)) is not None:
                return literal(len(known))
            case _, [key, *fallback], ast.Attribute(ast.Dict() as table, "get"):
                try:
                    return _looked_up(table, key)
                except KeyError:
                    return fallback[0] if fallback else literal(None)
            case _, [], ast.Attribute(ast.Constant(str(text)), "isupper" | "lower" as method):
                return literal(getattr(text, method)())
        values = list(map(value_of, call.args))
        if any(value is UNKNOWN for value in values):
            return None
        if name == "range" and len(range(*values)) <= _LONGEST:
            return literal(list(range(*values)))
        return literal(_FUNCTIONS[name](*values)) if name in _FUNCTIONS else None

    def _is_instance(self, subject: ast.expr, classes: set[str]) -> ast.expr | None:
        kind = kind_of(subject, self._hint)
        if classes == {"Size"} and kind in _INSTANCES:
            is_shape = isinstance(subject, ast.Attribute) and subject.attr == "shape"
            is_plain = kind != "sequence" or isinstance(subject, ast.List | ast.Tuple)
            return literal(is_shape) if is_shape or is_plain else None
        if not classes <= _KNOWN_CLASSES:
            return None
        if kind not in _INSTANCES:
            return _is_instance_by_form(subject, classes)
        shared = _INSTANCES[kind] & classes
        if kind == "sequence" and len(shared) == 1:
            written = type(subject).__name__.lower()
            return literal(written in classes) if written in _INSTANCES[kind] else None
        return literal(bool(shared))


def _is_instance_by_form(subject: ast.expr, classes: set[str]) -> ast.expr | None:
    match subject:
        case ast.Compare() if classes.isdisjoint({"Tensor", "ndarray", "bool", "int"}):
            return literal(False)
        case ast.Call(ast.Attribute(ast.Name("np" | "numpy"), function)):
            for pattern, own in _NUMPY_INSTANCES.items():
                if re.fullmatch(pattern, function):
                    return literal(not own.isdisjoint(classes))
    return None


def _arithmetic(node: ast.BinOp) -> ast.expr:
    a, b, apply = value_of(node.left), value_of(node.right), _OPERATORS.get(type(node.op))
    if a is None or b is None:
        raise TypeError
    if apply is None or not all(isinstance(n, int | float) and abs(n) < _LARGEST for n in (a, b)):
        return node
    if isinstance(node.op, ast.Pow) and not (isinstance(b, int) and abs(b) <= _LONGEST):
        return node
    result = apply(a, b)
    if isinstance(result, float) and not isinstance(node.op, ast.FloorDiv | ast.Mod):
        # In decimals, as written: `1 - 0.9` is `0.1`.
        result = float(apply(*(Fraction(str(n + 0)) for n in (a, b))))
    return literal(result)


def _looked_up(container: ast.expr, index: ast.expr) -> ast.expr | None:
    key = value_of(index)
    if isinstance(container, ast.Dict) and key is not UNKNOWN:
        keys = [value_of(entry) if entry else UNKNOWN for entry in container.keys]
        return None if UNKNOWN in keys else dict(zip(keys, container.values, strict=True))[key]
    items = _items(container)
    return items[key] if items is not None and isinstance(key, int) else None


def _items(node: ast.expr) -> list[ast.expr] | None:
    """The items of a list, tuple or string that is written out in full."""
    if isinstance(text := value_of(node), str) and isinstance(node, ast.Constant):
        return list(map(literal, text)) if len(text) <= _LONGEST else None
    if isinstance(node, ast.List | ast.Tuple):
        return None if any(isinstance(item, ast.Starred) for item in node.elts) else node.elts
    return None


def _asks_for_none(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(ast.Or(), operands):
            return all(map(_asks_for_none, operands))
        case ast.Compare(subject, [ast.Is()], [ast.Constant(None)]):
            return subject is not UNSAID
    return False


def _is_one(node: ast.expr) -> bool:
    return type(value := value_of(node)) is int and value == 1


def _spread_items(argument: ast.expr) -> list[ast.expr]:
    """The items of a starred tuple such as `*(a, b)`, which is what `*args` is filled in as."""
    match argument:
        case ast.Starred(ast.Tuple(items)):
            return items
    return []


def _as_one(value: object) -> object:
    return value[0] if isinstance(value, tuple) and len(set(value)) == 1 else value


def operates_on_none(node: ast.AST) -> bool:
    """Whether this node itself would raise on a None operand, as `None.log()` does."""
    match node:
        case ast.Call(callee, arguments):
            computes = _COMPUTES_ON_FIRST_ARGUMENT.fullmatch(dotted_name(callee))
            operands = [callee, *(arguments[:1] if computes else ())]
        case ast.Attribute(operand) | ast.Subscript(operand) | ast.Starred(operand):
            operands = [operand]
        case ast.UnaryOp(ast.USub() | ast.Invert(), operand) | ast.comprehension(_, operand):
            operands = [operand]
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
            operands = [left, right]
        case ast.Compare(_, [ast.In() | ast.NotIn()], operands):
            pass
        case _:
            return False
    return any(isinstance(each, ast.Constant) and each.value is None for each in operands)
