"""Whether a caveat's example makes a call that meets the caveat's `if`."""

import ast
from collections.abc import Callable
from contextlib import suppress

from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import Halves
from mapdoc.conversion.call import convert_call
from mapdoc.conversion.conditions import remainder
from mapdoc.verify.worker.execution import namespace, seed_all
from mapdoc.verify.worker.isolation import Journal


def meets_condition(
    mapping: Mapping, libraries: list[str], halves: Halves, condition: str, journal: Journal
) -> bool:
    """Runs the torch half, so a condition on a tensor's shape or values is decided too."""
    met = []

    def watch(test: Callable[[], object]) -> None:
        with suppress(Exception):
            met.append((truth := test()) is not ... and bool(truth))

    def run() -> bool:
        seed_all(0)
        # The half may end in the error that the caveat is about.
        with suppress(Exception):
            tree = _Watcher(mapping, condition).visit(ast.parse(f"{halves.setup}\n{halves.torch}"))
            exec(ast.unparse(tree), {**namespace("torch", libraries), "_watch": watch})
        return any(met)

    return journal.step("condition", run) is True


class _Watcher(ast.NodeTransformer):
    """Puts the condition, with the call's arguments in it, before each use of the API."""

    def __init__(self, mapping: Mapping, condition: str) -> None:
        self._mapping, self._condition = mapping, condition

    def visit(self, node: ast.AST) -> ast.AST:
        is_called = any(variant.torch for variant in self._mapping.variants)
        used = getattr(node, "func", None) if is_called else node
        name = getattr(used, "attr", getattr(used, "id", None))
        if name != self._mapping.api.rpartition(".")[2] or not isinstance(node, ast.expr):
            return self.generic_visit(node)
        bindings = convert_call(self._mapping, node).bindings
        tests = [remainder(self._mapping, self._condition, each) for each in bindings]
        watches = "".join(f"_watch(lambda: {ast.unparse(test)}), " for test in tests)
        return ast.parse(
            f"({watches}{ast.unparse(self.generic_visit(node))},)[-1]", mode="eval"
        ).body
