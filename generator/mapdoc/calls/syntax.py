"""Reading and inspecting Python expressions."""

import ast
import warnings
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

RESULT = "result"
"""The name that stands for the result of the Paddle call in a row's `convert` expression."""
CALLEE = "callee"
"""The name that stands for the Paddle API in a fix's `call`, as in `writing_through(callee)`."""
PASSED = "passed"
"""The name by which a caveat's condition asks how the call was written: `'dim' in passed`."""
CALLED = "called"
"""The name in a caveat's condition that is true if the API is called, and false if only named."""
FORWARD = "forward"
"""The name in a caveat's condition for the arguments that the built layer is later called with."""
MODULES = {"paddle": "paddle", "math": "math", "np": "numpy", "numpy": "numpy"}
"""The modules that a record's expression may use, by their names in it."""
TYPE_TESTS = ("isinstance", "issubclass")
UNSAID: ast.expr = ast.Name("...")
"""The placeholder for a value that the record or the call does not give. Test for it with `is`."""


@lru_cache(maxsize=4096)
def parse_expression(code: str) -> ast.expr | None:
    """The expression's tree, or None if it is no expression. It is cached, so never change it."""
    tree = _parsed(code, "eval")
    return tree.body if isinstance(tree, ast.Expression) else None


def parse_statement(code: str) -> ast.stmt | None:
    """The statement's tree, or None unless the code is exactly one statement."""
    tree = _parsed(code, "exec")
    return tree.body[0] if isinstance(tree, ast.Module) and len(tree.body) == 1 else None


def parse_module(code: str) -> ast.Module | None:
    """The code's tree, or None if it is not Python. Positions ignore leading white space."""
    tree = _parsed(code, "exec")
    return tree if isinstance(tree, ast.Module) else None


def nodes_of(*codes: str | None) -> Iterator[ast.AST]:
    """Every node of these pieces of code, skipping any piece that does not parse."""
    trees = (parse_module(code) for code in codes if code)
    return (node for tree in trees if tree for node in ast.walk(tree))


def _parsed(code: str, mode: str) -> ast.AST | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree: ast.AST = ast.parse(code.strip(), mode=mode)
        # Writing a tree out recurses at least as deeply as anything else that we do with it.
        ast.unparse(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree


def dotted_name(node: ast.AST) -> str:
    """The text of a name such as `a.b.c`, or an empty string for any other expression."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else ""


def name_node(dotted: str) -> ast.expr:
    owner, _, last = str(dotted).rpartition(".")
    return ast.Attribute(name_node(owner), last) if owner else ast.Name(last)


def names_in(tree: ast.AST) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def free_names(tree: ast.AST) -> frozenset[str]:
    return names_in(tree) - own_names(tree)


def nodes_added(tree: ast.AST, given: Iterable[ast.AST]) -> set[ast.AST]:
    """The nodes of converted code that do not come from the `given` arguments."""
    return set(ast.walk(tree)).difference(*map(ast.walk, given))


@lru_cache(maxsize=4096)
def own_names(tree: ast.AST) -> frozenset[str]:
    """The variables and parameters that the code itself binds."""
    return frozenset(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(getattr(node, "ctx", None), ast.Store))
    )


@lru_cache(maxsize=4096)
def names_read(code: str | None) -> frozenset[str]:
    """The free variables of a record's expression: the names that it reads but does not bind."""
    tree = parse_expression(code or "")
    return free_names(tree) if tree else frozenset()


def may_have_effects(tree: ast.AST) -> bool:
    """Whether evaluating the code twice could give another result or repeat a side effect."""
    effects = (ast.Call, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom, ast.GeneratorExp)
    return any(isinstance(node, effects) for node in ast.walk(tree))


def times_evaluated(parts: Container[ast.AST], tree: ast.AST) -> Counter[ast.AST]:
    """How often one evaluation of `tree` can reach each of `parts`. A loop counts as twice."""
    if tree in parts:
        return Counter([tree])
    if isinstance(tree, ast.IfExp):
        branches = times_evaluated(parts, tree.body) | times_evaluated(parts, tree.orelse)
        return times_evaluated(parts, tree.test) + branches
    total = Counter[ast.AST]()
    for child in ast.iter_child_nodes(tree):
        total.update(times_evaluated(parts, child))
    if isinstance(tree, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
        return total + total - times_evaluated(parts, tree.generators[0].iter)
    return total + total if isinstance(tree, ast.Lambda) else total
