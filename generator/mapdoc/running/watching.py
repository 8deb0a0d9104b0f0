"""What a piece of torch code does with an API, found by running it."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import torch

from mapdoc.calls.matching import remainder
from mapdoc.calls.operators import call_of, is_operator
from mapdoc.calls.syntax import CALLED, names_read
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import Halves
from mapdoc.conversion.call import convert_call
from mapdoc.records.naming import is_method
from mapdoc.running.api_kinds import takes_images
from mapdoc.running.execution import namespace, seed_all
from mapdoc.running.isolation import Journal
from mapdoc.running.values import Array, leaves, observe

_DTYPE_KINDS = {"float16": "half", "bfloat16": "half", "float64": "double", "bool": "boolean"}


class Use(NamedTuple):
    met: frozenset[str]
    """The conditions that some call made true."""
    options: frozenset[str]
    """The optional parameters that were passed at other than their default."""
    data: frozenset[str]
    """The kinds of input that show in the arguments, or in what a layer was given."""
    gives_result: bool
    """False if the API was not used, or a layer was built and never called."""


def meets_condition(
    mapping: Mapping, libraries: list[str], halves: Halves, condition: str, journal: Journal
) -> bool:
    """Runs the torch half, so a condition on a tensor's shape or values is decided too."""
    code = f"{halves.setup}\n{halves.torch}"
    use = journal.step("condition", lambda: use_in(code, mapping, [condition], libraries))
    return isinstance(use, Use) and bool(use.met)


def use_in(code: str, mapping: Mapping, conditions: list[str], libraries: list[str]) -> Use:
    met: set[str] = set()
    data: set[str] = set()
    results: list[object] = []
    called: list[object] = []

    def before(arguments: Callable[[], Any], *tests: tuple[str, Callable[[], object]]) -> None:
        with suppress(Exception):
            data.update(_kinds_of(arguments(), mapping.api))
        for condition, test in tests:
            with suppress(Exception):
                met.update([condition] * ((truth := test()) is not ... and bool(truth)))
        results.append(None)

    def after(_: None, result: Any) -> Any:
        if isinstance(result, torch.nn.Module):
            results[-1] = result
            result.register_forward_pre_hook(lambda _, given: called.append(given))
        return result

    watcher = _Watcher(mapping, conditions)
    seed_all(0)
    # The code may end in the error that a caveat is about.
    with suppress(Exception):
        watched = ast.unparse(watcher.visit(ast.parse(code)))
        exec(watched, {**namespace("torch", libraries), "_before": before, "_after": after})
    data.update(_kinds_of(called, mapping.api))
    gives_result = bool(called) or any(result is None for result in results)
    return Use(frozenset(met), frozenset(watcher.options), frozenset(data), gives_result)


def _kinds_of(arguments: Any, api: str) -> Iterator[str]:
    for leaf in leaves(observe(arguments)):
        if isinstance(leaf, Array):
            values = leaf.values
            found = {
                _DTYPE_KINDS.get(leaf.dtype, ""): leaf.dtype in _DTYPE_KINDS,
                "integer": "int" in leaf.dtype,
                "complex": "complex" in leaf.dtype,
                "pil": leaf.dtype.startswith("pil"),
                "empty": not values.size,
                "0-d": not values.ndim,
                "negative": (values.real < 0).any(),
                "nan": np.isnan(values).any(),
                "infinite": np.isinf(values).any(),
            }
            yield from (kind for kind, shows in found.items() if shows)
            if takes_images(api):
                yield from _kinds_of_image(leaf)


def _kinds_of_image(image: Array) -> list[str]:
    if image.dtype.startswith("pil"):
        return ["not-rgb"] * (image.dtype != "pil:RGB")
    if (rank := image.values.ndim) < 3:
        return []
    return ["image-tensor", *["batched"] * (rank > 3), *["not-rgb"] * (image.values.shape[-3] != 3)]


class _Watcher(ast.NodeTransformer):
    """Puts the conditions, with the call's arguments in them, before each use of the API."""

    def __init__(self, mapping: Mapping, conditions: list[str]) -> None:
        self._mapping, self._conditions = mapping, conditions
        self.options: set[str] = set()
        self._callees: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Call):
            self._callees.add(node.func)
        if (use := self._use(node)) is None:
            return self.generic_visit(node)
        bindings = convert_call(self._mapping, use).bindings
        arguments = ""
        for binding in bindings[:1]:
            for name, value in binding.arguments.items():
                arguments += f"{(code := ast.unparse(value))}, "
                default = name in binding.parameters and binding.parameters[name].default
                if default and not same_default(default, code):
                    self.options.add(name)
        tests = "".join(
            f"({test!r}, lambda: {ast.unparse(remainder(self._mapping, test, binding))}), "
            for test in self._conditions
            for binding in bindings
            # Of a function that is only named, no argument is known.
            if binding.is_call or not binding.is_open or CALLED in names_read(test)
        )
        before = f"_before(lambda: [{arguments}], {tests})"
        used = ast.unparse(self.generic_visit(node))
        if isinstance(node, ast.stmt):
            return ast.parse(f"if not {before}: {used}").body[0]
        return ast.parse(f"_after({before}, ({used}))", mode="eval").body

    def _use(self, node: ast.AST) -> ast.expr | None:
        """`node` as a call of the API, or as a reading of it if it is an attribute."""
        api = self._mapping.api
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return None
        if is_operator(api) and (call := call_of(api, node)):
            return call
        is_called = any(variant.torch for variant in self._mapping.variants)
        if not isinstance(node, ast.Call) and node not in self._callees:
            is_called &= not any(CALLED in names_read(test) for test in self._conditions)
        used = getattr(node, "func", None) if is_called else node
        # `f(x).sum()` is no use of the function `torch.sum`.
        if isinstance(getattr(used, "value", None), ast.Call) and not is_method(api):
            return None
        is_named = getattr(used, "attr", getattr(used, "id", None)) == api.rpartition(".")[2]
        return node if is_named and isinstance(node, ast.expr) else None
