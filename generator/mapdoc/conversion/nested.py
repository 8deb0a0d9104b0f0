"""Every use of torch in a piece of code, converted from the inside out."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion, convert_call, has_receiver
from mapdoc.conversion.literals import DTYPES, Hint, Kind, kind_of, no_hint
from mapdoc.conversion.operators import Code, method_call
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.syntax import name_node

Find = Callable[[ast.expr], Mapping | str | None]
"""For a name or an attribute: its real mapping, or the name of a torch API that has no record,
or None if it is not torch's. An operator is asked for as its method: `a + b` as `a.__add__`."""


class Use(NamedTuple):
    node: Code
    """The call, the operator, or the name where it is not called, in the tree that was given."""
    api: str
    mapping: Mapping | None
    conversion: Conversion
    holds: str | None = None
    """An API inside this use that does not convert, and so stands in it as it was written."""

    @property
    def why(self) -> Why | None:
        return self.conversion.why or (Why("inner", self.holds) if self.holds else None)


class ConvertedCode(NamedTuple):
    tree: Any
    """A copy of the code in which each use that converts is converted."""
    uses: list[Use]
    """Inner ones before the use that holds them."""
    hint: Hint
    """The caller's hint, for the converted arguments in the uses' bindings."""

    @property
    def why(self) -> Why | None:
        """The first reason why the copy is not yet Paddle code."""
        return next((use.conversion.why for use in self.uses if use.conversion.why), None)


def convert_code(tree: ast.AST, find: Find, hint: Hint = no_hint) -> ConvertedCode:
    converter = _Converter(find, hint)
    return ConvertedCode(converter.convert(tree), converter.uses, converter.hint)


class _Converter:
    def __init__(self, find: Find, hint: Hint) -> None:
        self._find, self._hint = find, hint
        self._originals: dict[Code, ast.expr] = {}
        self.uses: list[Use] = []

    def hint(self, node: ast.expr) -> Kind | None:
        original = self._originals.get(node)
        return kind_of(original, self._hint) if original else None

    def convert(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self.convert(item) for item in node]
        if not isinstance(node, ast.AST) or isinstance(node, ast.Constant | ast.expr_context):
            return node
        named = node.func if isinstance(node, ast.Call) else node
        found = self._find(named) if isinstance(named, ast.Name | ast.Attribute) else None
        if found and isinstance(node, ast.expr):
            copy = self._use(node, found, self._with_parts_converted)
        elif isinstance(node, ast.Name):
            copy = node
        elif (call := method_call(node, self._hint)) and (found := self._find(call.func)):
            copy = self._operator(node, found)
        else:
            copy = self._copy(node)
        if isinstance(node, ast.expr):
            self._originals[copy] = node
        return copy

    def _copy(self, node: ast.AST) -> Any:
        fields = {name: self.convert(child) for name, child in ast.iter_fields(node)}
        return type(node)(**vars(node) | fields)

    def _operator(self, node: Any, found: Mapping | str) -> Code:
        """One without a record stays as it is written, and is no use."""
        if isinstance(found, str):
            return self._copy(node)  # type: ignore[no-any-return]
        result = self._use(node, found, lambda node, _: self._copy(node))
        if _is_not_in(node) and not _is_not_in(result) and isinstance(result, ast.expr):
            result, use = _negated(result), self.uses[-1]
            if use.conversion.paddle:
                self.uses[-1] = use._replace(conversion=use.conversion._replace(paddle=result))
        return ast.copy_location(result, node)

    def _use(self, node: Any, found: Mapping | str, copied: Callable[[Any, Any], Code]) -> Code:
        before = len(self.uses)
        copy = copied(node, found)
        stuck = next((use.api for use in self.uses[before:] if use.conversion.why), None)
        if isinstance(found, str):
            # Both frameworks have the dtypes, whether or not a project has records of them.
            dtype = DTYPES.get(found.removeprefix("torch."))
            paddle = name_node(f"paddle.{dtype}") if dtype else None
            use = Use(
                node, found, None, Conversion(paddle, None if dtype else Why("no-record", found))
            )
        else:
            use = Use(node, found.api, found, convert_call(found, copy, self.hint))
        result = use.conversion.paddle or copy
        self.uses.append(use._replace(holds=stuck))
        return result

    def _with_parts_converted(self, node: ast.expr, found: Mapping | str) -> ast.expr:
        """Its receiver and arguments, but not the API's own name."""
        if isinstance(node, ast.Call):
            callee = self._with_parts_converted(node.func, found)
            return ast.Call(callee, self.convert(node.args), self.convert(node.keywords))
        api = found if isinstance(found, str) else found.api
        if isinstance(node, ast.Attribute) and has_receiver(api, node):
            return ast.Attribute(self.convert(node.value), node.attr)
        return node


def _is_not_in(node: Code) -> bool:
    return isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.NotIn)


def _negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.Compare(left, [ast.In()], right):
            return ast.Compare(left, [ast.NotIn()], right)
    return ast.UnaryOp(ast.Not(), test)
