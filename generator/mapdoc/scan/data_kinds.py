"""Which kinds of run-time data a use meets, as far as its file tells."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from mapdoc.calls.facts import Applies
from mapdoc.records.model import InputKind
from mapdoc.scan.guesses import guessed_element
from mapdoc.scan.values import Element, Value

DataKinds = dict[InputKind, Applies]
Values = Mapping[ast.AST, Value]

_NOT_FLOAT: tuple[InputKind, ...] = ("integer", "boolean", "mixed", "complex", "pil")


class _Operand(NamedTuple):
    element: Element | None
    certain: bool
    """It is a tensor, and `element` is not taken from its name."""
    is_plain: bool


def kinds_of_operator(node: ast.AST, call: ast.Call, values: Values) -> DataKinds | None:
    """None where nothing sets it apart from the countless operators that simply work."""
    assert isinstance(call.func, ast.Attribute)
    receiver, method = call.func.value, call.func.attr
    if method in ("__getitem__", "__setitem__", "__contains__"):
        index = getattr(node, "slice", None) or call.args[0]
        is_odd = method == "__contains__" or any(map(_is_odd_index, ast.walk(index)))
        return {} if is_odd else None
    is_logical = method.strip("_").lstrip("i") in ("and", "or", "xor")
    kinds = _kinds_of_pair(_operand(receiver, values), _operand(call.args[0], values), is_logical)
    target = values.get(receiver)
    # `x[i] += 1` is stored back, so only a variable that holds a view is left behind.
    if (
        isinstance(node, ast.AugAssign)
        and isinstance(receiver, ast.Name)
        and target
        and target.view_of
    ):
        kinds["view"] = "yes" if target.certain else "maybe"
    # `x & 1` is rare enough to hold against its record's conditions.
    is_rare = is_logical and isinstance(call.args[0], ast.Constant)
    return kinds if kinds or is_rare else None


def kinds_of_call(node: ast.AST, has_receiver: bool, values: Values) -> DataKinds:
    if not isinstance(node, ast.Call):
        return {}
    given = [*node.args, *(keyword.value for keyword in node.keywords)]
    if has_receiver and isinstance(node.func, ast.Attribute):
        given.insert(0, node.func.value)
    operands = [_operand(argument, values) for argument in given]
    kinds: DataKinds = {}
    if any(keyword.arg == "ignore_index" for keyword in node.keywords):
        kinds["ignored"] = "yes"
    tensors = [operand for operand in operands if not operand.is_plain]
    if tensors and all(operand.element == "float" for operand in tensors):
        kinds |= dict.fromkeys(_NOT_FLOAT, "no")
    elif all(operand.certain for operand in tensors):
        # Integers alone settle nothing, since a caveat about them is often about one width.
        elements = sorted(str(operand.element) for operand in tensors)
        if elements == ["boolean"] and not node.keywords:
            kinds["boolean"] = "yes"
        elif elements == ["float", "integer"]:
            kinds["mixed"] = "yes"
    return kinds


def _kinds_of_pair(first: _Operand, second: _Operand, is_logical: bool) -> DataKinds:
    elements, is_sure = {first.element, second.element}, first.certain and second.certain
    # What is only named like a mask often holds floats.
    is_alike = len(elements) == 1 and (is_sure or is_logical or "boolean" not in elements)
    if first.is_plain or second.is_plain or is_alike or (is_logical and None in elements):
        return {}
    if "boolean" in elements:
        return {"boolean": "yes" if is_sure else "maybe"}
    if "integer" in elements:
        return {"mixed": "yes" if is_sure and "float" in elements else "maybe"}
    return {}


def _operand(node: ast.expr, values: Values) -> _Operand:
    value = values.get(node)
    if value and (value.sort in ("other", "none") or (value.inner and value.inner.sort == "other")):
        return _Operand(None, False, True)
    if value and value.is_tensor and value.element:
        return _Operand(value.element, value.certain, False)
    element = guessed_element(node)
    return _Operand(
        element, bool(value and value.is_tensor and value.certain and not element), False
    )


def _is_odd_index(node: ast.AST) -> bool:
    return isinstance(node, ast.List | ast.ListComp) or bool(getattr(node, "step", None))
