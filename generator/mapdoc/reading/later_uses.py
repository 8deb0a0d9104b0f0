"""What becomes of a use's result, where the code right around it decides that."""

import ast

from mapdoc.calls.facts import Applies
from mapdoc.calls.syntax import TYPE_TESTS, dotted_name
from mapdoc.reading.names import Names
from mapdoc.reading.results import may_give_view
from mapdoc.reading.values import OTHER
from mapdoc.records.model import InputKind

Answers = dict[InputKind, Applies]

_BUILTINS: dict[str, InputKind | None] = {
    "hash": "hashed",
    "next": "iterated",
    **dict.fromkeys((*TYPE_TESTS, "type"), "type-tested"),
    **dict.fromkeys(("len", "list", "tuple", "iter", "sum", "int", "float", "print"), None),
}
_OF_THE_RESULT: tuple[InputKind, ...] = (
    "hashed",
    "type-tested",
    "iterated",
    "used-as-index",
    "member-read",
    "changed-in-place",
    "entered-twice",
)


def later_uses(names: Names, node: ast.AST) -> Answers:
    """Only the answers that are certain."""
    return _of_result(names, node) | _of_argument(node)


def main_argument(call: ast.Call) -> ast.expr | None:
    """The tensor that a function works on, wherever its keyword stands."""
    keywords = sorted(call.keywords, key=lambda keyword: keyword.arg not in ("tensor", "input"))
    return next(iter([*call.args, *(keyword.value for keyword in keywords)]), None)


def _of_argument(node: ast.AST) -> Answers:
    if not isinstance(node, ast.Call):
        return {}
    first = main_argument(node)
    while isinstance(first, ast.Subscript):
        first = first.value
    if not isinstance(first, ast.Attribute):
        return {}
    return {"given-data": "yes" if first.attr == "data" else "no"}


def _of_result(names: Names, node: ast.AST) -> Answers:
    value, outer = names.values.get(node), names.enclosing.get(node)
    is_tensor = bool(value and (value.inner or value).is_tensor)
    # A layer outlives the call that takes it, and a tensor's memory may outlive it in a view.
    is_object = bool(value and value.sort == "instance" and not is_tensor)
    if node in names.consumed or isinstance(outer, ast.Starred | ast.FormattedValue):
        return _only(None, is_shared=is_tensor)
    match outer:
        case ast.Dict(keys) | ast.Set(keys) if node in keys:
            return {"hashed": "yes"}
        case ast.Subscript(container, index) if index is node:
            if names.values.get(container, OTHER).is_tensor:
                return _only("used-as-index")
            if is_tensor:
                return {"used-as-index": "yes"}  # It is hashed too, if this is a dict.
            return _only("hashed") if value and value.kind != "int" else {}
        case ast.Subscript(ctx=ast.Store()):
            return _only(None, is_shared=True)
        case ast.Subscript(_, ast.Slice()) if not is_tensor:
            return _of_result(names, outer)  # A slice of a shape is a shape.
        case ast.Subscript() if not is_object:
            return _only(None, is_shared=is_tensor)
        case ast.Attribute(ctx=ast.Load()):
            return {"member-read": "yes"} if is_object else _only("member-read", is_shared=True)
        case ast.Call(ast.Name(name), [first, *_]) if first is node and name in _BUILTINS:
            if not names.is_bound(name, names.scope):
                if name == "isinstance" and value and value.kind == "sequence":
                    return _of_shape_test(outer.args[-1])
                return _only(_BUILTINS[name], is_shared=is_tensor)
    if not isinstance(outer, ast.Call) or is_object:
        return {}
    receiver, found = getattr(outer.func, "value", None), names.found.get(outer.func)
    if receiver is node and not is_tensor:
        return _only("member-read")
    if found is None:
        return {}
    # Caveats differ in which change they mean, `+=` or `add_`, so none is certain.
    is_changed = found.known.api.endswith("_") and (receiver is node or outer.args[:1] == [node])
    return _only(None, is_shared=is_changed or (is_tensor and may_give_view(found.known)))


def _of_shape_test(classes: ast.expr) -> Answers:
    """A shape is a tuple in torch and a list in Paddle, which only some tests tell apart."""
    named = {dotted_name(part).rpartition(".")[2] for part in ast.walk(classes)}
    if named & {"Size", "Sequence"} or named >= {"tuple", "list"}:
        return _only(None)
    return _only("type-tested") if named & {"tuple", "list"} else {}


def _only(use: InputKind | None, *, is_shared: bool = False) -> Answers:
    """A result that is used once. If its memory `is_shared`, that may still be changed."""
    answers: Answers = dict.fromkeys(_OF_THE_RESULT, "no")
    if is_shared:
        del answers["changed-in-place"]
    return answers | {use: "yes"} if use else answers
