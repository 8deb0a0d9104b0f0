"""Whether a tensor that is changed in place is later read through another variable.

That matters because Paddle may make a copy where torch shares memory.
"""

import ast
from collections.abc import Iterator

from mapdoc.reading.flow import Definition, Definitions
from mapdoc.reading.names import Names
from mapdoc.reading.order import ancestry, may_follow
from mapdoc.reading.own_tensors import own_tensors
from mapdoc.reading.results import table
from mapdoc.reading.values import OTHER


def is_seen_elsewhere(names: Names, variable: ast.expr, change: ast.AST) -> bool:
    """Whether something other than the variable holds its tensor, and is read after the change."""
    own = names.flow.reaching.get(variable, ())
    if not all(_is_in_home(names, each, change) for each in own):
        return False  # A global is itself what other functions read.
    if any(_is_stored_back(names, each, change) for each in own):
        return False
    holders, is_kept = _holders(names, own, change)
    if is_kept or _is_read_through_others(names, own, holders, change):
        return True
    parameters = [each for each in holders if each.is_parameter]
    if any(_is_read_by_caller(names, each) for each in parameters):
        return True
    return bool(parameters) and not any(_is_returned(names, each, change, set()) for each in own)


def is_private(names: Names, variable: ast.expr, change: ast.AST) -> bool:
    """Whether the variable's tensor was made in this function, and no other name reads it later."""
    own = names.flow.reaching.get(variable, ())
    holders, is_kept = _holders(names, own, change)
    if is_kept or not own:
        return False
    if any(each.is_parameter or each.home is names.flow.module for each in holders):
        return False
    roots = (_memory_owner(names, source) for each in holders for source in _shared_with(each))
    is_made_here = all(
        names.values.get(root, OTHER).layout == "own"
        or (isinstance(root, ast.Name) and root in names.flow.reaching)
        for root in roots
    )
    return is_made_here and not (
        _is_read_through_others(names, own, holders, change)
        and not any(_is_stored_back(names, each, change) for each in own)
    )


def is_read_again(names: Names, node: ast.expr, after: ast.AST) -> bool:
    """Whether the expression's tensor is read later, under any name."""
    own, key = _variables_behind(names, node)
    holders, is_kept = _holders(names, own, after, key)
    return is_kept or any(any(_reads_after(names, h, after, key)) for h, key in holders.items())


def is_changed_apart(names: Names, call: ast.Call, given: ast.expr) -> bool:
    """Whether the call's result or its input is changed in place, and the other is then read."""
    flow, (inputs, _) = names.flow, _variables_behind(names, given)
    for change in changes_to(names, call):
        is_near = any(_is_in_home(names, each, change) for each in inputs)
        if is_near and is_read_again(names, given, change):
            return True
    return isinstance(given, ast.Name) and any(
        any(_reads_after(names, result, flow.changed[read]))
        for result, _ in flow.stored_in.get(call, ())
        if result.reads
        for each in inputs
        for read in each.reads
        if read in flow.changed and may_follow(flow, call, flow.changed[read], each)
    )


def is_last_read(names: Names, variable: ast.expr, change: ast.AST) -> bool:
    own = names.flow.reaching.get(variable, ())
    return not any(any(_reads_after(names, each, change)) for each in own)


def changes_to(names: Names, node: ast.expr, seen: set[ast.AST] | None = None) -> Iterator[ast.AST]:
    """The statements and calls that change a value in place, through views and variables too."""
    seen = set() if seen is None else seen
    if node in seen:
        return
    seen.add(node)
    if change := names.flow.changed.get(node):
        yield change
    stores = names.flow.stored_in.get(node, ())
    reads = [read for definition, _ in stores for read in definition.reads]
    outer = names.enclosing.get(node)
    for each in (*reads, *([outer] if outer and viewed(names, outer) is node else ())):
        yield from changes_to(names, each, seen)


def viewed(names: Names, node: ast.AST) -> ast.expr | None:
    """The expression of which `node` is a view, an item or a member."""
    value = names.values.get(node, OTHER)
    match node:
        case ast.Attribute(inner):
            return inner
        case ast.Subscript(inner, index):
            container = names.values.get(inner)
            if container and container.is_tensor:
                return inner if value.layout in ("view", "strided") else None
            # An unknown index of an unknown value may gather a copy.
            return inner if container or isinstance(index, ast.Constant | ast.Slice) else None
        case ast.Call(ast.Attribute(inner, method), arguments):
            if value.is_tensor and (value.view_of or value.layout in ("view", "strided")):
                is_function = inner not in names.values and inner not in names.flow.reaching
                return arguments[0] if is_function and arguments else inner
            return inner if method in table()["item_methods"] else None
    return None


def _memory_owner(names: Names, node: ast.expr) -> ast.expr:
    """The innermost expression whose memory `node` shares: `x` for `x.T[0]`."""
    while inner := viewed(names, node):
        node = inner
    return node


def _variables_behind(names: Names, node: ast.expr) -> tuple[Definitions, str]:
    """The definitions of the variable that holds `node`, and the key: `0` for `pair[0]`."""
    base = _memory_owner(names, node)
    if not isinstance(base, ast.Name):
        return (), ""
    return names.flow.reaching.get(base, ()), "" if base is node else _key_taken(names, base)


def _key_taken(names: Names, container: ast.expr) -> str:
    """The key read from a container: the `0` of `pair[0]`, or the `a` of `out.a`.

    It is empty for a tensor, since views of a tensor may overlap.
    """
    outer = names.enclosing.get(container)
    if (
        names.values.get(container, OTHER).is_tensor
        or getattr(outer, "value", None) is not container
    ):
        return ""
    key = (
        ast.unparse(outer.slice) if isinstance(outer, ast.Subscript) else getattr(outer, "attr", "")
    )
    return "" if key == "data" else key


def _holders(
    names: Names, own: Definitions, change: ast.AST, key: str = ""
) -> tuple[dict[Definition, str], bool]:
    """The variables that share memory with `own`, and whether an object or global holds it too.

    Each variable maps to the key under which it holds the tensor, such as `0` for `pair[0]`.
    """
    holders, queue = dict.fromkeys(own, key), list(own)
    for definition in queue:
        if definition.is_own_object or not _is_in_home(names, definition, change):
            return holders, True
        found = dict.fromkeys(
            () if holders[definition] else _given_to(names, definition, change), ""
        )
        for source in _shared_with(definition):
            if own_tensors(names, _memory_owner(names, source)):
                return holders, True
            variables, key = _variables_behind(names, source)
            found |= dict.fromkeys(variables, key)
        queue += [each for each in found if each not in holders]
        holders = found | holders
    return holders, False


def _shared_with(definition: Definition) -> Iterator[ast.expr]:
    """The expressions assigned to the definition. In `for p in [w, b]`, those are `w` and `b`."""
    for node, is_item in () if definition.is_parameter else definition.sources:
        yield from node.elts if is_item and isinstance(node, ast.List | ast.Tuple) else [node]


def _given_to(names: Names, definition: Definition, change: ast.AST) -> Iterator[Definition]:
    """The variables, attributes and lists that got the tensor, or a view, before the change."""
    flow = names.flow
    for read in definition.reads:
        node = read
        takers: list[Definition] = []
        while outer := names.enclosing.get(node):
            if getattr(getattr(outer, "func", None), "attr", "") == "append":
                takers += flow.reaching.get(_memory_owner(names, getattr(outer, "func", outer)), ())
            is_view = names.values.get(outer, OTHER).is_tensor and viewed(names, outer) is node
            if not (is_view or isinstance(outer, ast.List | ast.Tuple)):
                break
            node = outer
        takers += [each for each, is_item in flow.stored_in.get(node, ()) if not is_item]
        takers = [each for each in takers if not each.is_parameter and each.name != "return"]
        if takers and may_follow(flow, read, change, definition):
            yield from takers


def _is_in_home(names: Names, definition: Definition, node: ast.AST) -> bool:
    """Whether `node` is directly in the function or module that has this variable."""
    if definition.home is None:
        return False
    around = ancestry(names.flow.parents(definition.home), node)[1:]
    homes = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Module)
    return next((each for each in around if isinstance(each, homes)), None) is definition.home


def _reads_after(
    names: Names, definition: Definition, change: ast.AST, key: str = ""
) -> Iterator[ast.expr]:
    """The reads of the tensor's values that may follow `change`. Reading its shape is not one."""
    for read in definition.reads:
        outer = names.enclosing.get(read)
        member = getattr(getattr(outer, "func", outer), "attr", "")
        is_seen = member not in table()["metadata"] and names.flow.changed.get(read) is not change
        is_seen = is_seen and (not key or _key_taken(names, read) in ("", key))
        if is_seen and may_follow(names.flow, change, read, definition):
            yield read


def _is_read_through_others(
    names: Names, own: Definitions, holders: dict[Definition, str], change: ast.AST
) -> bool:
    others = ((each, key) for each, key in holders.items() if each not in own)
    return any(any(_reads_after(names, each, change, key)) for each, key in others)


def _is_read_by_caller(names: Names, parameter: Definition) -> bool:
    calls = ((source.node, names.enclosing.get(source.node)) for source in parameter.sources)
    return any(call and is_read_again(names, argument, call) for argument, call in calls)


def _is_stored_back(names: Names, definition: Definition, change: ast.AST) -> bool:
    """Whether the variable is assigned back to its source: `s = a.b; s += 1; a.b = s`."""
    places = {ast.unparse(s.node) for s in definition.sources if not isinstance(s.node, ast.Call)}
    if not (places and definition.home):
        return False
    parents = names.flow.parents(definition.home)
    statements = (parents[read] for read in _reads_after(names, definition, change))
    targets = (t for each in statements if isinstance(each, ast.Assign) for t in each.targets)
    return any(ast.unparse(target) in places for target in targets)


def _is_returned(
    names: Names, definition: Definition, after: ast.AST, seen: set[Definition]
) -> bool:
    """Whether the variable's value, or one computed from it, leaves the function after `after`."""
    if definition.home is None:
        return True
    if definition in seen:
        return False
    seen.add(definition)
    parents, flow = names.flow.parents(definition.home), names.flow
    for read in _reads_after(names, definition, after):
        for node in ancestry(parents, read):
            if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom):
                return True
            if any(isinstance(target, ast.Attribute) for target in getattr(node, "targets", ())):
                return True
            takers = [each for each, _ in flow.stored_in.get(node, ()) if not each.is_parameter]
            if changed := flow.changed_by.get(node):
                takers += flow.reaching.get(_memory_owner(names, changed), ())
            if any(each.is_own_object or _is_returned(names, each, node, seen) for each in takers):
                return True
    return False
