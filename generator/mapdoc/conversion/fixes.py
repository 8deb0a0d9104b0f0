"""A converted call, rewritten by the fixes of the caveats that it meets."""

import ast
from collections.abc import Callable, Iterable, Sequence

from mapdoc.calls.binding import default_of
from mapdoc.calls.syntax import CALLEE, RESULT, dotted_name, name_node, names_read, nodes_added
from mapdoc.catalogue.mapping import Variant
from mapdoc.conversion.writing import Argument
from mapdoc.records.model import Fix
from mapdoc.records.signature import bare_names

_RECEIVER_NAMES = (("self", "input"), ("input", "self"))

Values = dict[str, ast.expr]
FillIn = Callable[[str, Values], ast.expr]
"""Parses a fix's expression, and puts the given values in place of its names."""


def combined(fixes: Iterable[Fix]) -> tuple[Fix, ...]:
    """The fixes without duplicates. Of those that replace the callee, only the first is kept."""
    kept: list[Fix] = []
    for fix in fixes:
        is_displaced = _replaces_callee(fix) and any(map(_replaces_callee, kept))
        if fix not in kept and not is_displaced:
            kept.append(fix)
    return tuple(kept)


def _replaces_callee(fix: Fix) -> bool:
    return bool(fix.call) and CALLEE not in names_read(fix.call)


class Fixer:
    """Applies fixes in turn: first to the arguments, then to the callee, then to the result."""

    def __init__(self, fixes: Sequence[Fix], values: Values, fill_in: FillIn) -> None:
        """`values` holds the torch call's arguments, by parameter name."""
        self._fixes, self._fill_in = fixes, fill_in
        self._given = dict(values)

    def recipe_values(self) -> Values:
        """The values to fill a recipe with: torch's arguments, as the fixes rewrite them."""
        values = dict(self._given)
        for fix in self._fixes:
            new = {name: self._fill_in(code, values) for name, code in fix.arguments.items()}
            if "self" in values and values["self"] is values["input"]:
                new |= {other: new[name] for name, other in _RECEIVER_NAMES if name in new}
            values |= new
        return values

    def arguments(
        self, variant: Variant, arguments: dict[str, Argument], receiver_names: dict[str, str]
    ) -> dict[str, Argument]:
        """Paddle's arguments as the fixes rewrite them. A fix may use either side's names."""
        if not self._fixes:
            return arguments
        parameters = variant.paddle.parameters if variant.paddle else {}
        rows = (pair.row for pair in (*variant.pairs, *variant.unlisted))
        paddle_name = receiver_names | {
            bare_names(row.torch)[0]: bare_names(row.paddle)[0]
            for row in rows
            if len(row.torch) == len(row.paddle) == 1
        }
        paddle_name |= {name: name for name in (*parameters, *arguments)}
        defaults = {name: default_of(parameter) for name, parameter in parameters.items()}

        def values() -> Values:
            passed = {name: arguments.get(theirs) for name, theirs in paddle_name.items()}
            # What `*size` takes is one sequence to a fix, as it is to a row.
            converted = {
                name: self._given[one.source] if one.spread and one.source else one.value
                for name, one in passed.items()
                if one
            }
            return self._given | defaults | converted

        arguments = dict(arguments)
        self._given = before = values()
        for fix in self._fixes:
            for name, code in fix.arguments.items():
                theirs, value = paddle_name.get(name, name), self._fill_in(code, before)
                old = arguments.get(theirs) or Argument(value)
                arguments[theirs] = old._replace(value=value, spread=False)
            before = values()
        return arguments

    def callee(self, target: str) -> ast.expr | None:
        """The shim to call in place of the Paddle API `target`, or None if no fix names one."""
        calls = sorted((fix for fix in self._fixes if fix.call), key=_replaces_callee, reverse=True)
        callee = name_node(target)
        for fix in calls:
            callee = self._fill_in(fix.call or "", self._given | {CALLEE: callee})
        return callee if calls else None

    def with_callee(self, recipe: ast.expr, target: str, values: Values) -> ast.expr:
        """The filled-in recipe, with its own calls of the Paddle API replaced by the shim."""
        if callee := self.callee(target):
            for node in nodes_added(recipe, values.values()):
                if isinstance(node, ast.Call) and dotted_name(node.func) == target:
                    node.func = callee
        return recipe

    def result(self, call: ast.expr) -> ast.expr:
        """Wrap the call in each fix's `result` expression.

        That expression sees the arguments as they were before any fix.
        """
        for fix in reversed(self._fixes):
            call = self._fill_in(fix.result, self._given | {RESULT: call}) if fix.result else call
        return call
