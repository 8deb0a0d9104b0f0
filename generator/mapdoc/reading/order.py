"""Whether one piece of a function can run after another, while a variable keeps its value."""

import ast

from mapdoc.reading.flow import Definition, Flow

Parents = dict[ast.AST, ast.AST]
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


def may_follow(flow: Flow, first: ast.AST, second: ast.AST, variable: Definition) -> bool:
    """Whether `second` can run after `first` while `variable` keeps its value.

    Both must be in the variable's function. A later iteration of a loop counts too.
    """
    parents = flow.parents(variable.home) if variable.home else {}
    around_first, around_second = ancestry(parents, first), ancestry(parents, second)
    if around_first[-1] is not around_second[-1]:
        return False
    common = next(node for node in around_first if node in around_second)
    only_first = around_first[: around_first.index(common)]
    only_second = around_second[: around_second.index(common)]
    # Each of these blocks runs to its end before `second` starts.
    blocks = [b for node in only_first[:-1] if (b := _block_of(parents, node))]
    if any(isinstance(b[-1], ast.Return | ast.Raise) or _overwrites(b, variable) for b in blocks):
        return False
    loop = next(
        (node for node in around_first[len(only_first) :] if isinstance(node, _LOOPS)), None
    )
    if (
        loop
        and getattr(loop, "iter", None) not in around_second
        and not _assigns(loop, variable.name)
    ):
        return True
    if not (only_first and only_second) or any(isinstance(b[-1], ast.Continue) for b in blocks):
        return False
    return _runs_before(flow, common, only_first[-1], only_second[-1])


def ancestry(parents: Parents, node: ast.AST) -> list[ast.AST]:
    """The node and its ancestors, innermost first."""
    nodes = [node]
    while nodes[-1] in parents:
        nodes.append(parents[nodes[-1]])
    return nodes


def _block_of(parents: Parents, node: ast.AST) -> list[ast.stmt] | None:
    blocks = (getattr(parents[node], field, None) for field in ("body", "orelse"))
    return next((block for block in blocks if isinstance(block, list) and node in block), None)


def _overwrites(block: list[ast.stmt], variable: Definition) -> bool:
    """Whether the name surely has another definition by the end of the block."""
    sources = {source.node for source in variable.sources}
    for statement in reversed(block):
        if not sources.isdisjoint(ast.walk(statement)):
            return False
        if isinstance(statement, ast.Assign) and _assigns(statement, variable.name):
            return True
    return False


def _assigns(code: ast.AST, name: str) -> bool:
    nodes = list(ast.walk(code))
    changed = {node.target for node in nodes if isinstance(node, ast.AugAssign)}
    variables = (node for node in nodes if isinstance(node, ast.Name) and node not in changed)
    return any(each.id == name and isinstance(each.ctx, ast.Store) for each in variables)


def _runs_before(flow: Flow, parent: ast.AST, first: ast.AST, second: ast.AST) -> bool:
    match parent:
        case ast.If(_, body, orelse) if first in body and second in orelse:
            return False
        case ast.IfExp(test):
            return first is test
        case ast.Match(subject) if first is not subject:
            return False
        case ast.Assign(_, value):
            return first is value
    return flow.rank[first] < flow.rank[second]
