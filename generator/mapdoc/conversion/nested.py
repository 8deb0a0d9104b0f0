"""Every use of torch in a piece of code, converted from the inside out."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import Conversion, convert_call, has_receiver
from mapdoc.conversion.literals import DTYPES, Hint, Kind, kind_of, no_hint
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.syntax import name_node

Find = Callable[[ast.expr], Mapping | str | None]
"""For a name or an attribute: its real mapping, or the name of a torch API that has no record,
or None if it is not torch's."""


class Use(NamedTuple):
    node: ast.expr
    """The call, or the name where it is not called, in the tree that was given."""
    api: str
    mapping: Mapping | None
    conversion: Conversion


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
        self._originals: dict[ast.expr, ast.expr] = {}
        self.uses: list[Use] = []

    def hint(self, node: ast.expr) -> Kind | None:
        original = self._originals.get(node)
        return kind_of(original, self._hint) if original else None

    def convert(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self.convert(item) for item in node]
        if not isinstance(node, ast.AST):
            return node
        named = node.func if isinstance(node, ast.Call) else node
        found = self._find(named) if isinstance(named, ast.Name | ast.Attribute) else None
        copy = self._use(node, found) if found and isinstance(node, ast.expr) else self._copy(node)
        if isinstance(node, ast.expr):
            self._originals[copy] = node
        return copy

    def _copy(self, node: ast.AST) -> Any:
        fields = {name: self.convert(child) for name, child in ast.iter_fields(node)}
        return ast.copy_location(type(node)(**fields), node)

    def _use(self, node: ast.expr, found: Mapping | str) -> ast.expr:
        before = len(self.uses)
        copy = self._with_parts_converted(node, found)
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
        if stuck and use.conversion.paddle:
            use = use._replace(
                conversion=use.conversion._replace(paddle=None, why=Why("inner", stuck))
            )
        self.uses.append(use)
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
