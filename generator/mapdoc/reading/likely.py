"""What an expression probably holds, going by what flows into it. None of this is certain."""

import ast
import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from mapdoc.calls.dtypes import DTYPES, FAMILIES
from mapdoc.calls.facts import Facts
from mapdoc.calls.literals import kind_of, value_of
from mapdoc.calls.syntax import dotted_name
from mapdoc.reading.guesses import guessed_family
from mapdoc.reading.names import Names
from mapdoc.reading.results import (
    MODULE_CLASS,
    is_among,
    is_kind_of,
    keeps_dtype,
    names_device,
    table,
)
from mapdoc.reading.values import OTHER
from mapdoc.records.model import InputKind

Answer = TypeVar("Answer")
Data = frozenset[InputKind]
_MASKING_SCORE = -1000
"""A constant this low is taken to mask attention scores."""
_MOST_ORIGINS = 8
_UNKNOWN = Facts()
_NO_DATA: Data = frozenset()


class Likely:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._answers: dict[tuple[str, ast.AST], Any] = {}

    def facts(self, node: ast.expr, known: Facts) -> Facts:
        """The likely kind, dtype and shape of an operand, given the facts already `known`.

        If nothing hints at its dtype, it is guessed to hold floats, unless it is an item of a list
        or tuple.
        """
        if known.kind not in (None, "tensor", "object"):
            return known
        elements, origins = self.elements(node), self.origins(node)
        if not (
            elements.family or isinstance(self._names.enclosing.get(node), ast.List | ast.Tuple)
        ):
            elements = Facts(family="float", is_guess=True)
        is_tensor = any(self._names.values.get(each, OTHER).is_tensor for each in (node, *origins))
        is_tensor = is_tensor or bool(elements.family and not elements.is_guess)
        shapes = map(self._shape, origins)
        shape = next((each for each in shapes if each is not None), None)
        kind = "tensor" if is_tensor else known.kind
        return elements._replace(kind=kind, shape=shape)

    def elements(self, node: ast.expr) -> Facts:
        """The likely dtype of the node's elements, marked as a guess if it rests on a name."""
        return self._remembered(self._family_and_dtype, node, _UNKNOWN)

    def data(self, node: ast.expr) -> Data:
        """The unusual values that may flow into the node: `nan`, `infinite`, `large` or `empty`."""
        return self._remembered(self._data, node, _NO_DATA)

    def needs_gradient(self, node: ast.expr) -> bool | None:
        """Whether the node is likely to need a gradient.

        True if it is computed from weights, False if from constants alone, and None if unknown.
        """
        return self._remembered(self._needs_gradient, node, None)

    def origins(self, node: ast.expr) -> list[ast.expr]:
        """The expressions that the file assigns to a variable, or else the node itself."""
        return self._remembered(self._origins, node, [node])

    def _origins(self, node: ast.expr) -> list[ast.expr]:
        found, queue, seen = [], [node], {node}
        for each in queue:
            definitions = self._names.flow.reaching.get(each, ())
            parts = [source.node for one in definitions for source in one.sources]
            is_whole = not any(s.is_item for one in definitions for s in one.sources)
            if isinstance(each, ast.IfExp):
                parts = [each.body, each.orelse]
            elif isinstance(each, ast.BoolOp):
                parts = each.values
            elif not (parts and is_whole) or any(one.changes for one in definitions):
                parts = []
            found += [] if parts else [each]
            if len(found) == _MOST_ORIGINS:
                break
            queue += [part for part in parts if part not in seen]
            seen.update(parts)
        return found or [node]

    def _remembered(self, ask: Callable[[Any], Answer], node: ast.AST, in_cycle: Answer) -> Answer:
        """Cache `ask(node)`. If that needs its own answer, the inner request gets `in_cycle`."""
        key = ask.__name__, node
        if key not in self._answers:
            self._answers[key] = in_cycle
            self._answers[key] = ask(node)
        return self._answers[key]  # type: ignore[no-any-return]

    def _inputs(self, node: ast.expr) -> Iterator[ast.expr]:
        """The expressions from which the node is computed."""
        if definitions := self._names.flow.reaching.get(node):
            yield from (source.node for each in definitions for source in each.sources)
            yield from (change for each in definitions for change in each.changes)
            return
        match node:
            case ast.Subscript(inner) | ast.Attribute(inner):
                yield inner
            case ast.IfExp(_, body, orelse):
                yield from (body, orelse)
            case ast.Call(callee, arguments, keywords):
                if isinstance(callee, ast.Attribute) and self._is_method(callee):
                    yield callee.value
                if not _name_of(node).endswith("_as"):
                    yield from arguments
                    yield from (keyword.value for keyword in keywords)
            case _:
                yield from (
                    part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)
                )

    def _is_method(self, callee: ast.Attribute) -> bool:
        found = self._names.found.get(callee)
        return not (found and found.through and found.through.sort == "api")

    def _is_layer_call(self, node: ast.expr) -> bool:
        """Whether the node calls a layer, other than one whose `forward` is in this file."""
        if not isinstance(node, ast.Call) or node in self._names.flow.reaching:
            return False
        if isinstance(node.func, ast.Attribute) and getattr(node.func.value, "id", "") == "self":
            return node.func not in self._names.found
        sources = self._names.flow.sources(node.func)
        values = (self._names.values.get(source.node, OTHER) for source in sources)
        return any(value.name and is_kind_of(value.name, MODULE_CLASS) for value in values)

    def _shape(self, node: ast.expr) -> tuple[int | None, ...] | None:
        is_reduction = isinstance(node, ast.Call) and is_among(_name_of(node), "reductions")
        if is_reduction and len(list(self._inputs(node))) == 1:
            return ()
        return self._names.values.get(node, OTHER).shape

    def _family_and_dtype(self, node: ast.expr) -> Facts:
        value = self._names.values.get(node, OTHER)
        if value.family:
            return Facts(None, value.family, value.dtype)
        if isinstance(node, ast.Compare):
            return Facts(None, "boolean", "bool")
        if _name_of(node) in table()["rounding"]:
            return Facts(None, "float")
        found = self._names.found.get(node)
        if found and (dtype := DTYPES.get(found.known.api.removeprefix("torch."))) in FAMILIES:
            return Facts(None, FAMILIES[dtype], dtype)
        shown = [each for each in map(self.elements, self._dtype_inputs(node)) if each.family]
        if isinstance(node, ast.BinOp):
            return _promoted(node, shown)
        if shown:
            return min(shown, key=lambda each: (each.is_guess, each.family == "float"))
        family = guessed_family(node) if isinstance(node, ast.Name | ast.Attribute) else None
        return Facts(None, family, is_guess=True) if family and not value.kind else _UNKNOWN

    def _dtype_inputs(self, node: ast.expr) -> list[ast.expr]:
        """The expressions from which the node may take its dtype."""
        if node in self._names.flow.reaching:
            return [source.node for source in self._names.flow.sources(node)]
        match node:
            case ast.Call(_, arguments, keywords):
                name, asked = _name_of(node), [k.value for k in keywords if k.arg == "dtype"]
                if name in table()["casts"]:
                    asked += [a for a in arguments if not names_device(a)]
                elif name == "view":
                    asked += [a for a in arguments if "dtype" in (kind_of(a), dotted_name(a)[-5:])]
                if asked or not (keeps_dtype(name) or name in table()["casts"]):
                    return asked
                return list(self._inputs(node))[:1]
            case ast.Attribute(inner, name):
                return [inner] if name == "dtype" or keeps_dtype(name) else []
            case ast.Tuple() if not isinstance(self._names.enclosing.get(node), ast.Call):
                return []  # Several results, each with a dtype of its own.
        return list(self._inputs(node))

    def _data(self, node: ast.expr) -> Data:
        if not isinstance(node, ast.Name) and (own := self._written_data(node)):
            return frozenset([own])
        name = _name_of(node)
        if isinstance(node, ast.Compare | ast.Constant) or name in table()["metadata"]:
            return _NO_DATA
        data = _NO_DATA.union(*map(self.data, self._inputs(node)))
        if not data:
            return data
        if self._is_layer_call(node) or is_among(name, "bounded"):
            data &= {"empty"}
        is_filled = is_among(name, "reductions") or name in table()["joining"]
        return data - {"empty"} if is_filled else data

    def _written_data(self, node: ast.expr) -> InputKind | None:
        """The unusual kind of value that the expression itself gives, such as `nan`."""
        match node:
            case ast.Attribute(ast.Call() as limits, "min" | "max") if _name_of(limits) == "finfo":
                return "large"
            case ast.Subscript(_, index) if self._names.values.get(node, OTHER).is_tensor:
                parts = getattr(index, "elts", [index])
                is_masked = any(self.elements(part).family == "boolean" for part in parts)
                return "empty" if is_masked else None
            case ast.Call() if is_among(_name_of(node), "selections"):
                return "empty"
            case ast.Call() if 0 in (self._names.values.get(node, OTHER).shape or ()):
                return "empty"
        number = value_of(node)
        if not isinstance(number, int | float):
            return None
        if isinstance(number, float) and not math.isfinite(number):
            return "nan" if math.isnan(number) else "infinite"
        return "large" if number <= _MASKING_SCORE else None

    def _needs_gradient(self, node: ast.expr) -> bool | None:
        names, name = self._names, _name_of(node)
        value = names.values.get(node, OTHER)
        asked = (k.value for k in getattr(node, "keywords", ()) if k.arg == "requires_grad")
        if flag := next(asked, None):
            return value_of(flag) is not False
        is_plain = value.sort in ("other", "none") and node in names.values
        is_plain = is_plain or value.name in ("torch.dtype", "torch.device")
        if is_plain or node in names.without_gradient or is_among(name, "without_gradient_flow"):
            return False
        if value.family in ("boolean", "integer") or isinstance(node, ast.Compare):
            return False
        if is_among(name, "learnt") or self._is_layer_call(node):
            return True
        answers = set(map(self.needs_gradient, self._inputs(node)))
        if not answers or any(each.is_parameter for each in names.flow.reaching.get(node, ())):
            answers.add(None)
        return True if True in answers else None if None in answers else False


def _promoted(operation: ast.BinOp, operands: list[Facts]) -> Facts:
    """The family of an arithmetic result, from those of its `operands` that are known."""
    if floats := [each for each in operands if each.family in ("float", "complex")]:
        return max(floats, key=lambda each: (each.family == "complex", each.dtype == "float64"))
    if isinstance(operation.op, ast.BitAnd | ast.BitOr | ast.BitXor | ast.FloorDiv | ast.Mod):
        return operands[0] if operands else _UNKNOWN
    counted = [kind_of(operation.left), kind_of(operation.right)].count("int")
    if isinstance(operation.op, ast.Div) or not operands or len(operands) + counted < 2:
        return _UNKNOWN
    return Facts(None, "integer", is_guess=any(each.is_guess for each in operands))


def _name_of(node: ast.expr) -> str:
    """The last name of a call's function, or of an attribute."""
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", "") or getattr(node.func, "id", "")
    return getattr(node, "attr", "")
