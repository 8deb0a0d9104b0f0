"""Converting code that comes without its imports, by assuming the usual names such as `F`."""

import ast
from collections.abc import Callable

from mapdoc.calls.literals import kind_of
from mapdoc.calls.operators import is_operator, method_call
from mapdoc.calls.syntax import TYPE_TESTS, dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import imported_api, members, possible_apis, usual_names
from mapdoc.conversion.nested import Around, ConvertedCode, convert_code
from mapdoc.records.naming import LOWER_CASE_CLASSES, is_method

Load = Callable[[str], Mapping | None]
"""Gives the real mapping of the API with this full name."""

_MAY_BE_TENSORS = (None, "tensor", "object")


def convert_usual_code(
    tree: ast.AST, load: Load, around: Around | None = None, member: str = ""
) -> ConvertedCode:
    """Convert a snippet that has no imports.

    `member` is an API such as `torch.Tensor.add`. A method, attribute or operator that could be
    that API is taken to be it.
    """
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}

    # `n + 1` among a call's arguments is seldom about tensors, but on its own it is meant to be.
    outermost = method_call(tree)

    def find(node: ast.expr) -> Mapping | str | None:
        if isinstance(node, ast.Attribute) and is_operator(api := f"torch.Tensor.{node.attr}"):
            whole = outermost.func if outermost else None
            is_whole = isinstance(whole, ast.Attribute) and whole.value is node.value
            is_meant = (
                is_whole or api == member or node in called or kind_of(node.value) == "tensor"
            )
            return load(api) if is_meant and kind_of(node.value) in _MAY_BE_TENSORS else None
        name = usual_name(node)
        imported = imported_api(name) if "." in name else None
        apis = possible_apis(name) if imported else members(name)
        if not imported and is_method(member) and name.endswith(f".{member.rpartition('.')[2]}"):
            apis = [member]
        for found in filter(None, map(load, apis)):
            # `args.size` is somebody's setting, as it is not called.
            if imported or node in called or found.record.main.signature is None:
                return found
        return imported

    handed_on = {
        argument
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and dotted_name(call.func) not in TYPE_TESTS
        for argument in (*call.args, *(keyword.value for keyword in call.keywords))
        if dotted_name(argument)
    }
    return convert_code(
        tree,
        find,
        review=lambda use: use.handed_on() if use.node in handed_on else use,
        around=around,
    )


def usual_name(node: ast.expr) -> str:
    """The dotted name, with `x` for a receiver that is an expression. Empty if not torch's."""
    if not isinstance(node, ast.Attribute) or dotted_name(node):
        return dotted_name(node)
    if isinstance(node.value, ast.Call) and dotted_name(node.value.func) in LOWER_CASE_CLASSES:
        return f"{dotted_name(node.value.func)}.{node.attr}"
    root: ast.expr = node
    while isinstance(root, ast.Attribute | ast.Subscript | ast.Call):
        root = root.func if isinstance(root, ast.Call) else root.value
    is_other = isinstance(root, ast.Constant) or dotted_name(root) in usual_names()["foreign"]
    return "" if is_other else f"x.{node.attr}"
