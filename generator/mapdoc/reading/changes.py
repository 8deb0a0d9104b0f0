"""How much of a use has to change to become Paddle code."""

import ast

from mapdoc.calls.operators import is_operator
from mapdoc.calls.syntax import dotted_name
from mapdoc.conversion.call import Conversion
from mapdoc.conversion.nested import Use
from mapdoc.records.naming import is_method


def without_value(conversion: Conversion) -> Conversion:
    """Shorten a converted `fill(x) or x` to `fill(x)`, for a call whose result is not used.

    The `or x` is there because Paddle's call returns None where torch's returns the tensor.
    """
    match conversion.paddle:
        case ast.BoolOp(ast.Or(), [ast.Call() as call, value]) if value in call.args:
            return conversion._replace(paddle=call, repeated=())
    return conversion


def changes_only_prefix(use: Use, api: str) -> bool:
    """Whether the conversion changes nothing, or only `torch.` to `paddle.`."""
    node, paddle = use.node, use.conversion.paddle
    spelt = use.conversion.spelt
    if paddle is None or use.conversion.fixes or (spelt and (spelt.note or not spelt.is_tried)):
        return False
    if is_operator(api):
        return not (use.mapping and use.mapping.record.main.recipe)
    if isinstance(node, ast.Call):
        if not (isinstance(paddle, ast.Call) and _keeps_arguments(use, node, paddle)):
            return False
        paddle = paddle.func
    name = dotted_name(paddle)
    is_same_member = is_method(api) and getattr(paddle, "attr", "") == api.rpartition(".")[2]
    return name == f"paddle{api.removeprefix('torch')}" or (
        is_same_member and "paddle." not in name
    )


def _keeps_arguments(use: Use, torch: ast.Call, paddle: ast.Call) -> bool:
    forms = [
        (len(call.args), [keyword.arg for keyword in call.keywords]) for call in (torch, paddle)
    ]
    given: set[ast.expr] = set()
    for binding in use.conversion.bindings:
        given.update(binding.unplaced, (keyword.value for keyword in binding.unnamed))
        for value in binding.arguments.values():
            given.update([value], getattr(value, "elts", ()))
    passed = (*paddle.args, *(keyword.value for keyword in paddle.keywords))
    return forms[0] == forms[1] and given.issuperset(passed)
