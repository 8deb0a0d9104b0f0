"""What source text shows about the arguments of a torch call, as `Facts` to match caveats with."""

import ast

from mapdoc.calls.facts import Applies, Facts, ValueKind
from mapdoc.reading.guesses import guessed_family
from mapdoc.reading.later_uses import given_tensor
from mapdoc.reading.likely import Likely
from mapdoc.reading.names import Names
from mapdoc.reading.numpy_values import may_come_from_numpy
from mapdoc.reading.own_tensors import own_tensors
from mapdoc.reading.sharing import is_last_read, is_private, is_seen_elsewhere
from mapdoc.reading.values import OTHER, TENSOR_CLASS, Value
from mapdoc.records.naming import is_in_place

_KINDS: dict[str, ValueKind] = {
    TENSOR_CLASS: "tensor",
    "torch.dtype": "dtype",
    "torch.device": "device",
}
_USUAL_DTYPES = (None, "float32", "int64", "bool")


def facts_of(names: Names, likely: Likely, node: ast.expr) -> Facts | None:
    """The expression's kind, dtype and shape, as far as known. Guesses are marked as such."""
    value, facts = names.values.get(node), None
    if value and value.certain and not value.optional:
        kind = value.kind or (
            _KINDS.get(value.name, "object") if value.sort == "instance" else None
        )
        facts = Facts(kind, value.family, value.dtype, value.shape)
    elif value and value.family:
        # If `y` is a number, `y > 0` is no mask. But `y / 2` is a float whatever `y` is.
        facts = Facts(None, value.family, value.dtype, is_guess=value.family != "float")
    if (facts and facts.family) or _is_not_torch(value):
        return facts
    if isinstance(node, ast.Compare):  # If it gives a tensor at all, that is a mask.
        kind = facts.kind if facts else None
        return Facts(kind, "boolean", "bool", is_guess=kind != "tensor")
    if node in names.operands:
        flowing = likely.elements(node)
        family = guessed_family(node) or (None if flowing.is_guess else flowing.family) or "float"
        return (facts or Facts())._replace(family=family, is_guess=True)
    return facts


def goes_through_view(names: Names, node: ast.AST) -> Applies | None:
    """Whether the node writes to a view of a tensor, or indexes one with a tensor or a list.

    None if the text gives no hint.
    """
    match node:
        # `x[i] += 1` is stored back, so only a variable that holds a view is left behind.
        case ast.AugAssign(ast.Name() as target) if names.values.get(target, OTHER).view_of:
            return None if is_private(names, target, node) else "yes"
        case ast.AugAssign(ast.Name() as target) if is_seen_elsewhere(names, target, node):
            return "yes"
        # Storing gathered elements back goes wrong where the view's are not adjacent.
        case ast.AugAssign(ast.Subscript(target, index)) if _gathers(names, index):
            return "yes" if names.values.get(target, OTHER).layout == "strided" else None
        case ast.Assign([ast.Subscript(target)]):
            return _is_strided(names, target)
        case ast.Subscript(target, index, ast.Load()) if _gathers(names, index):
            return _is_strided(names, target)
        case ast.Call(callee) if found := names.found.get(callee):
            changed = given_tensor(names, node)
            if is_in_place(found.known.api) and changed and _is_view(names, changed):
                return "yes"
    return None


def _is_strided(names: Names, node: ast.expr) -> Applies:
    """Whether the expression is a view whose elements are not adjacent."""
    layout = names.values.get(node, OTHER).layout
    return "yes" if layout == "strided" else "no" if layout == "own" else "maybe"


def _gathers(names: Names, index: ast.expr) -> bool:
    """Whether the index holds a tensor, an array or a sequence."""
    parts = index.elts if isinstance(index, ast.Tuple) else [index]
    return any(_has_elements(names, part) for part in parts)


def _has_elements(names: Names, node: ast.expr) -> bool:
    value = names.values.get(node, OTHER)
    if value.is_tensor or value.sort == "items":
        return True
    return not (value.kind or isinstance(node, ast.Slice)) and may_come_from_numpy(names, node)


def _is_view(names: Names, node: ast.expr) -> bool:
    return names.values.get(node, OTHER).layout in ("view", "strided")


def is_unusual_operator(names: Names, likely: Likely, node: ast.AST, call: ast.Call) -> bool:
    """Whether the operands suggest that this operator may differ in Paddle.

    Nearly all operators work unchanged, so only the unusual ones are reported as uses.
    """
    if not (isinstance(call.func, ast.Attribute) and call.args):
        return False
    if isinstance(node, ast.AugAssign) and node.target not in names.operands:
        return _changes_unknown_tensor(names, node)
    method, operands = call.func.attr.strip("_"), (call.func.value, call.args[0])
    first, second = facts = [facts_of(names, likely, operand) or Facts() for operand in operands]
    if method in ("getitem", "setitem"):
        index = getattr(node, "slice", None) or call.args[0]
        if _is_view(names, call.func.value) and (method == "setitem" or _gathers(names, index)):
            return True
        return second.dtype not in _USUAL_DTYPES or any(map(_is_odd_index, ast.walk(index)))
    if method == "contains" or goes_through_view(names, node):
        return True
    if any(each.dtype not in _USUAL_DTYPES for each in facts):
        return True
    if may_come_from_numpy(names, operands[1]) and first.family != "float":
        return True
    is_logical = method.lstrip("i") in ("and", "or", "xor")
    if any(_is_not_torch(names.values.get(operand)) for operand in operands):
        return is_logical and isinstance(call.args[0], ast.Constant)
    if first.family != second.family:
        return not (is_logical and any(e.is_guess and e.family == "float" for e in facts))
    # A variable that is a mask only by its name often holds floats.
    return first.family == "boolean" and (first.is_guess or second.is_guess) and not is_logical


def is_given_tensors(names: Names, variable: ast.expr) -> bool:
    """Whether every value that the file assigns to the variable is surely a tensor."""
    values = [names.values.get(source.node, OTHER) for source in names.flow.sources(variable)]
    if values and all(value.is_tensor and value.certain for value in values):
        return True
    return own_tensors(names, variable) == "tensor"


def _changes_unknown_tensor(names: Names, node: ast.AugAssign) -> bool:
    """Whether `x op= y`, with `x` of unknown type, changes a tensor that is also read elsewhere.

    If `x` is never read again, it is taken for a tensor: on a number, the statement would be
    useless.
    """
    target = node.target
    if not is_given_tensors(names, target):
        may_be_container = isinstance(node.op, ast.Add | ast.BitOr)
        if may_be_container or may_come_from_numpy(names, target):
            return False
        if not is_last_read(names, target, node):
            return False
    return is_seen_elsewhere(names, target, node)


def _is_not_torch(value: Value | None) -> bool:
    """Whether the value, or each of its items, is known not to be torch's."""
    if value is None:
        return False
    return value.sort in ("other", "none") or bool(value.inner and value.inner.sort == "other")


def _is_odd_index(node: ast.AST) -> bool:
    return isinstance(node, ast.List | ast.ListComp) or bool(getattr(node, "step", None))
