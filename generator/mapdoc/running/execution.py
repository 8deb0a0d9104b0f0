"""Running a piece of code on one side, and finding its result."""

import ast
import math
import random
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np
import paddle
import torch

from mapdoc.records.shims import Shim

SIDES = ("torch", "paddle")
_LAST = "_last_expression"


def namespace(side: str, libraries: Iterable[str] = ()) -> dict[str, Any]:
    """The names that code may use without importing them."""
    nn = (torch if side == "torch" else paddle).nn
    modules = {"torch": torch, "paddle": paddle, "np": np, "numpy": np, "math": math}
    modules |= {name: import_module(name) for name in libraries}
    return {**modules, "nn": nn, "F": nn.functional, "nan": math.nan, "inf": math.inf}


def with_shims(names: dict[str, Any], shims: Iterable[Shim]) -> dict[str, Any]:
    """`names` with the shims added. They see only their own imports, as when pasted."""
    defined: dict[str, Any] = {"__name__": "__main__"}
    for shim in shims:
        exec(shim.source, defined)
        names = names | {shim.name: defined[shim.name]}
    return names


def resolve(api: str) -> Any:
    """The object of that name, with the modules on the way imported. None if there is none."""
    first, *rest = api.split(".")
    found = import_module(first)
    for part in rest:
        if not hasattr(found, part):
            with suppress(Exception):
                import_module(f"{found.__name__}.{part}")
        found = getattr(found, part, None)  # type: ignore[assignment]
    return found


def seed_all(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    torch.default_generator.manual_seed(seed)
    paddle.seed(seed + 1)


def generator_state() -> bytes:
    return bytes(torch.default_generator.get_state().numpy().data)


def run_half(code: str, names: dict[str, Any]) -> Any:
    """Run code and return its variable `result`, or else its last expression or assigned value."""
    tree = ast.parse(code, "<example>")
    assigned = _keep_last(tree.body)
    inherited = names.get("result")
    exec(compile(tree, "<example>", "exec"), names)
    if names.get("result") is not inherited:
        return names["result"]
    if assigned is None:
        return names.get(_LAST)
    return eval(ast.unparse(assigned), names)


def _keep_last(body: list[ast.stmt]) -> ast.expr | None:
    """Make a closing expression store its value; or return a closing assignment's target."""
    last = body[-1] if body else None
    if isinstance(last, ast.With | ast.For | ast.While):
        return _keep_last(last.body)
    if isinstance(last, ast.Assign | ast.AugAssign | ast.AnnAssign):
        return last.targets[0] if isinstance(last, ast.Assign) else last.target
    if isinstance(last, ast.Expr):
        value = last.value
        if isinstance(value, ast.Call) and ast.unparse(value.func) == "print" and value.args:
            value = value.args[0] if len(value.args) == 1 else ast.Tuple(value.args, ast.Load())
        keep = ast.Assign([ast.Name(_LAST, ast.Store())], value)
        body[-1] = ast.fix_missing_locations(ast.copy_location(keep, last))
    return None
