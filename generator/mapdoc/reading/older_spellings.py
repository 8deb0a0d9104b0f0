"""Fitting the spelling for the `--paddle` release to the place where a use stands."""

import ast
from collections.abc import Callable

from mapdoc.calls.syntax import dotted_name
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.call import Conversion
from mapdoc.conversion.nested import ConvertedCode, Review, Use
from mapdoc.conversion.releases import for_release
from mapdoc.core.versions import release_order
from mapdoc.reading.names import Names
from mapdoc.reading.values import OTHER

# These say that a spelling does not fit its place, and offer no way out.
_MISFITS = ("assigned", "no-recipe", "not-a-type")


def reviewed_for_release(names: Names, resolved: Resolved, use: Use, review: Review) -> Use:
    """The use in the spelling for `resolved.release`, as `review` passes or refuses it.

    If only a later release's spelling fits the place, the refusal names that release.
    """

    def on(release: str) -> Use:
        conversion = for_release(resolved.asked_for(release).release_target, use.conversion)
        return review(use._replace(conversion=_shortened(names, use.node, conversion)))

    assert resolved.release
    chosen = on(resolved.release)
    why = chosen.conversion.why
    needed = why and why.reason in _MISFITS and _next_release_that_fits(resolved, on)
    return chosen.refused("needs-paddle", needed) if needed else chosen


def _next_release_that_fits(resolved: Resolved, on: Callable[[str], Use]) -> str | None:
    chosen, newest = release_order(resolved.release or ""), release_order(resolved.paddle)
    for release in sorted({*resolved.releases, resolved.paddle}, key=release_order):
        if chosen < release_order(release) <= newest:
            conversion = on(release).conversion
            if conversion.paddle and (conversion.spelt is None or conversion.spelt.is_tried):
                return release
    return None


def _shortened(names: Names, node: ast.AST, conversion: Conversion) -> Conversion:
    """`x.shape` for `tuple(x.shape)`, where the list that older releases give serves as well."""
    match conversion.paddle:
        case ast.Call(ast.Name("tuple"), [shape]) if conversion.spelt:
            if names.values.get(node, OTHER).kind == "sequence" and _takes_list(names, node):
                return conversion._replace(paddle=shape, spelt=conversion.spelt._replace(note=None))
    return conversion


def _takes_list(names: Names, node: ast.AST) -> bool:
    """Whether the sequence is only indexed, unpacked, measured or passed to a torch API."""
    match outer := names.enclosing.get(node):
        case ast.Subscript(value, index) if value is node:
            return not isinstance(index, ast.Slice) or _takes_list(names, outer)
        case ast.Starred():
            return True
        case ast.Call(callee) if callee is not node:
            return callee in names.found or dotted_name(callee) == "len"
    return node in names.consumed


def opposite_flag(resolved: Resolved, conversion: Conversion) -> Conversion | None:
    """The attribute `x.b`, if the release spells the catalogue's attribute `x.a` as `not x.b`."""
    older = for_release(resolved.release_target, conversion)
    match conversion.paddle, older.paddle:
        case ast.Attribute(), ast.UnaryOp(ast.Not(), ast.Attribute() as flag) if older.spelt:
            return older._replace(paddle=flag, spelt=older.spelt._replace(note=None), again=None)
    return None


def with_value_negated(code: ConvertedCode, statement: ast.Assign, target: Use) -> ConvertedCode:
    """Finish an assignment to an `opposite_flag`. The whole statement becomes the use."""
    tree = ast.copy_location(ast.Assign(code.tree.targets, _negated(code.tree.value)), statement)
    inner = [use for use in code.uses if use is not target]
    stuck = (use.api for use in inner if use.conversion.why and not use.withheld)
    conversion = target.conversion._replace(paddle=tree)
    whole = target._replace(node=statement, conversion=conversion, holds=next(stuck, None))
    return code._replace(tree=tree, uses=[*inner, whole])


def _negated(value: ast.expr) -> ast.expr:
    match value:
        case ast.Constant(bool(truth)):
            return ast.Constant(not truth)
        case ast.UnaryOp(ast.Not(), operand):
            return ast.Call(ast.Name("bool"), [operand], [])
    return ast.UnaryOp(ast.Not(), value)
