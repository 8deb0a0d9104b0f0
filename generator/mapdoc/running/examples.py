"""Running both halves of an example on the same inputs."""

import ast
import re
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

import paddle
import torch

from mapdoc.calls.literals import kind_of
from mapdoc.calls.syntax import dotted_name, nodes_of
from mapdoc.catalogue.plan import Halves, RunPlan, probe_of
from mapdoc.running.compare import INCOMPARABLE, Verdict, judge, mismatch
from mapdoc.running.distributions import judge_random
from mapdoc.running.equal_inputs import EqualInputs
from mapdoc.running.execution import SIDES, namespace, resolve, run_half, seed_all
from mapdoc.running.isolation import Journal
from mapdoc.running.values import (
    Array,
    Failure,
    describe,
    failure,
    leaves,
    observe,
    says_something,
)

# A slip in the example, as opposed to a framework's answer.
_SLIP = re.compile(r"raises (NameError|SyntaxError|IndentationError|UnboundLocalError)")
_REMOVED = re.compile(r"\b(is now|has been|was) removed\b")


class Half(NamedTuple):
    result: Any
    inputs: dict[str, Any]
    """The setup's tensors after the half has run."""
    changed: frozenset[str]


class Compared(NamedTuple):
    outcome: str
    torch: str
    paddle: str
    cause: str
    """The kind of difference, or else why the halves could not be compared.

    That is one of `setup`, `raises`, `broken`, `empty` and `removed`.
    """
    parts: tuple[str, ...] = ()
    """What differs: indexes of the result's items, and names of inputs, such as `x.grad`."""


def run_example(
    plan: RunPlan, traits: frozenset[str], libraries: list[str], halves: Halves, journal: Journal
) -> Compared:
    for name in set(map(dotted_name, nodes_of(*halves))):
        if name.startswith(("torch.", "paddle.")):
            with suppress(Exception):
                resolve(name)  # This imports the submodules that the code takes for granted.
    equal_inputs = EqualInputs(traits)

    @cache
    def run(seed: int) -> list[Any]:
        results = []
        for side in SIDES:
            # The setup runs for each half, with one seed, so that they share no object.
            seed_all(0)
            setup = partial(_setup, halves.setup, side, libraries)
            names = journal.step("setup", setup, remember=False)
            if isinstance(names, Failure):
                return [names]
            seed_all(seed + 1)
            with equal_inputs.watching(side):
                half = partial(_half, getattr(halves, side), side, names)
                results.append(journal.step(side, half, remember=False))
        return results

    first = run(0)
    if len(first) == 1:
        return Compared("fails", first[0].text, first[0].text, "setup")
    ours, theirs = _comparable(*first)
    if isinstance(ours, Failure) and _is_removed(plan.real.api, ours.text):
        if isinstance(theirs, Failure):
            return Compared("fails", describe(ours), describe(theirs), "broken")
        return Compared("skipped", describe(ours), describe(theirs), "removed")
    failures = [side for side in (ours, theirs) if isinstance(side, Failure)]
    if failures:
        slip = len(failures) == 2 or _SLIP.match(failures[0].text)
        return Compared("fails", describe(ours), describe(theirs), "broken" if slip else "raises")
    if not (says_something(ours) or says_something(theirs)):
        return Compared("fails", describe(ours), describe(theirs), "empty")
    # Only memory that was never written is excused: an example can settle signs for itself.
    vouched = any(probe_of(variant).compare == "value" for variant in plan.probed)
    excused = _leaves_memory_unwritten(plan.api, traits, halves.torch) and not vouched
    is_random = equal_inputs.random

    def judged(pick: Callable[[Any, Any], tuple[Any, Any]]) -> Verdict:
        if is_random:
            return judge_random(lambda seed: pick(*run(seed)))
        return judge(*pick(*first), "shape" if excused else "value")

    verdict = judged(_comparable)
    if verdict.kind == INCOMPARABLE:
        return Compared("fails", verdict.torch, verdict.paddle, "empty")
    if not verdict.kind:
        return Compared("agrees", verdict.torch, verdict.paddle, "")
    # An in-place call that returns nothing on one side does not differ by that.
    is_in_place = any(half.changed and not says_something(half.result) for half in first)
    names = first[0].inputs if is_in_place else _parts(first[0])
    # Each is judged as the whole was, so that chance or unwritten memory shows nothing.
    kinds = {name: judged(partial(_both_parts, name)).kind for name in names}
    parts = tuple(name for name, kind in kinds.items() if kind not in (None, INCOMPARABLE))
    return Compared("differs", verdict.torch, verdict.paddle, verdict.kind, parts)


def _parts(half: Half) -> dict[str, Any]:
    return {str(at): leaf for at, leaf in enumerate(leaves(half.result))} | half.inputs


def _both_parts(name: str, *halves: Half | Failure) -> tuple[Any, Any]:
    ours, theirs = (one if isinstance(one, Failure) else _parts(one).get(name) for one in halves)
    return ours, theirs


def _leaves_memory_unwritten(api: str, traits: frozenset[str], code: str) -> bool:
    """Whether the code gets uninitialised memory, as from `empty`, or `Tensor` given sizes."""
    if "unwritten-by-sizes" not in traits:
        return "unwritten" in traits
    calls = (node for node in nodes_of(code) if isinstance(node, ast.Call) and node.args)
    return any(
        call.args[1:]
        or isinstance(call.args[0], ast.Starred)
        or (kind_of(call.args[0]) in ("int", "sequence") and not hasattr(call.args[0], "elts"))
        or dotted_name(getattr(call.args[0], "func", call)) == "torch.Size"
        for call in calls
        if getattr(call.func, "attr", "") == api.rpartition(".")[2]
    )


def run_script(script: str, journal: Journal) -> dict[str, Any]:
    """Run a guide's script. Return the failure and its line, or an empty table if it runs."""

    def run() -> dict[str, Any]:
        try:
            exec(compile(script, "<guide>", "exec"), {"__name__": "__main__"})
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == "<guide>"]
            line = lines[-1] if lines else getattr(error, "lineno", 1)
            return {"line": line, "failure": failure(error).text}
        return {}

    seed_all(0)
    answer = journal.step("guide", run, remember=False)
    return {"line": 1, "failure": answer.text} if isinstance(answer, Failure) else dict(answer)


def _is_removed(api: str, error: str) -> bool:
    """Whether torch raised because it has dropped the API, or left a stub that only says so."""
    name = api.rpartition(".")[2]
    is_absent = f"has no attribute '{name}'" in error or f"cannot import name '{name}'" in error
    return (is_absent and resolve(api) is None) or bool(_REMOVED.search(error))


def _setup(code: str, side: str, libraries: list[str]) -> dict[str, Any]:
    names = namespace("torch", libraries)
    given = dict(names)
    exec(compile(code, "<setup>", "exec"), names)
    made: dict[int, Any] = {}
    for name, value in names.items():
        if name in given and (value is given[name]):
            names[name] = namespace(side).get(name, value)
        elif name != "__builtins__":
            names[name] = _for_side(value, side, made)
    return names


def _for_side(value: Any, side: str, made: dict[int, Any]) -> Any:
    """`value` with the other framework's tensors replaced by equal ones of this side."""
    if type(value) in (list, tuple):
        return type(value)(_for_side(item, side, made) for item in value)
    if type(value) is dict:
        return {key: _for_side(item, side, made) for key, item in value.items()}
    if side == "paddle" and isinstance(value, torch.dtype):
        return getattr(paddle, observe(value))
    if side == "paddle" and isinstance(value, torch.Size):
        return list(value)
    if not isinstance(value, paddle.Tensor if side == "torch" else torch.Tensor):
        return value
    if id(value) not in made:
        made[id(value)] = value, (_to_torch if side == "torch" else _to_paddle)(value)
    return made[id(value)][1]


def _to_torch(tensor: Any) -> Any:
    array = observe(tensor)
    copy = torch.tensor(array.values, dtype=getattr(torch, array.dtype))
    return copy.requires_grad_(not tensor.stop_gradient)


def _to_paddle(tensor: Any) -> Any:
    if tensor.layout == torch.sparse_coo:
        parts = (_to_paddle(tensor._indices()), _to_paddle(tensor._values()))
        return paddle.sparse.sparse_coo_tensor(*parts, list(tensor.shape))
    if tensor.layout == torch.sparse_csr:
        rows = map(_to_paddle, (tensor.crow_indices(), tensor.col_indices(), tensor.values()))
        return paddle.sparse.sparse_csr_tensor(*rows, list(tensor.shape))
    array = observe(tensor)
    copy = paddle.to_tensor(array.values, dtype=array.dtype)
    if isinstance(tensor, torch.nn.Parameter):
        copy = paddle.base.framework.EagerParamBase.from_tensor(copy)
    copy.stop_gradient = not tensor.requires_grad
    if tensor.is_leaf and tensor.grad is not None:
        copy.grad = _to_paddle(tensor.grad)
    return copy


def _half(code: str, side: str, names: dict[str, Any]) -> Half:
    tensor, inputs = torch.Tensor if side == "torch" else paddle.Tensor, dict(names)
    before = state_of(inputs, tensor)
    result = run_half(code, names)
    other = paddle.Tensor if side == "torch" else torch.Tensor
    if any(isinstance(leaf, other) for leaf in leaves(result)):
        raise NameError(f"the {side} half gives a tensor of the other framework")
    after = state_of(inputs, tensor)
    changed = (name for name in after if not is_identical(before.get(name), after[name]))
    return Half(observe(result), after, frozenset(changed))


def state_of(names: dict[str, Any], tensor: Any) -> dict[str, Any]:
    """The variables that hold tensors, and their gradients."""
    inputs = {
        name: value
        for name, value in names.items()
        if name != "__builtins__" and any(isinstance(leaf, tensor) for leaf in leaves(value))
    }
    state = observe(inputs)
    for name, value in inputs.items():
        if isinstance(value, tensor) and value.is_leaf and value.grad is not None:
            state[f"{name}.grad"] = observe(value.grad)
    return dict(state)


def is_identical(before: Any, after: Any) -> bool:
    def raw(value: Any) -> list[Any]:
        return [leaf.values.tobytes() for leaf in leaves(value) if isinstance(leaf, Array)]

    return raw(before) == raw(after) and mismatch(before, after, "shape") in (None, INCOMPARABLE)


def _comparable(ours: Half | Failure, theirs: Half | Failure) -> tuple[Any, Any]:
    """Both results, with whatever either half changed in place."""
    if isinstance(ours, Failure) or isinstance(theirs, Failure):
        left, right = (
            side if isinstance(side, Failure) else side.result for side in (ours, theirs)
        )
        return left, right
    changed = sorted(ours.changed | theirs.changed)
    if not changed:
        return ours.result, theirs.result
    # An in-place call may return its tensor on one side and nothing on the other.
    with_result = says_something(ours.result) and says_something(theirs.result)
    if any(
        all(is_identical(h.result, h.inputs.get(name)) for h in (ours, theirs)) for name in changed
    ):
        if len(changed) == 1:
            return ours.result, theirs.result
        with_result = False
    left, right = [
        ({"result": half.result} if with_result else {})
        | {name: half.inputs.get(name) for name in changed}
        for half in (ours, theirs)
    ]
    return left, right
