"""The program that makes a recorded call again, on either side."""

import math
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mapdoc.observed.differences import GRADIENT, RESULT
from mapdoc.running import layer_steps
from mapdoc.running.layer_steps import STATISTICS, PaddleLayer, TorchLayer
from mapdoc.running.values import Array
from mapdoc.running.weights import pair_weights
from mapdoc.trace.log import Sample

Look = Literal["result", "gradient", "base", "view"]
"""`base`: what another name sees of a change in place. `view`: whether the result is a view."""

Key = tuple[str, int]
"""An API and the place of one of its caveats."""

_WATCHED_UP_TO = 200_000
# The weights differ, since a plain sum is constant after a softmax.
_LOSS = """def loss(y):
    if isinstance(y, (list, tuple)):
        return sum(map(loss, y))
    if not (isinstance(y, {side}.Tensor) and (y.is_floating_point() or y.is_complex())):
        return 0
    y = (y + 1).abs() if y.is_complex() else y{even}
    weights = np.cos(np.arange(math.prod(y.shape))).reshape(y.shape)
    return (y * {maker}(np.array(weights)).to(y.dtype)).sum()"""


class Case(NamedTuple):
    sample: Sample
    look: Look
    arrays: list[Array]
    data: str = "recorded"
    """Tells the arrays from the others that the same sample is run with."""
    fixes: tuple[Key, ...] = ()
    is_shared: bool = False
    """Another name reads what the call changes."""
    used_results: tuple[int | None, ...] = ()


class Steps(NamedTuple):
    code: tuple[str, ...]
    parts: list[str]
    """What each item of the last step is."""


class Unpaired(Exception):
    """The two layers' weights do not correspond."""


def maker_of(side: str) -> str:
    return "torch.tensor" if side == "torch" else "paddle.to_tensor"


def input_steps(case: Case, side: str) -> Iterator[str]:
    """They define `t0`, `t1` and so on. A tracked one comes from the leaf `x0`, `x1` and so on."""
    sample = case.sample
    if sample.default_dtype != "float32":
        yield f"{side}.set_default_dtype({side}.{sample.default_dtype})"
    for at in variables_in(f"{sample.call} {sample.use}"):
        saved, made = sample.data[at], f"_tensor({at})"
        if saved.form != "tensor":
            forms = {"list": f"{made}.tolist()", "array": f"{made}.numpy()"}
            yield f"t{at} = {forms.get(saved.form, f'_picture({at})')}"
        elif sample.gradients:
            yield f"t{at} = {side}.nn.Parameter({made})"
        elif case.look == "gradient" and saved.is_tracked:
            yield f"x{at} = {made}; x{at}.requires_grad = True"
            yield from _laid_out(case, at, f"x{at}.clone()", side)
        else:
            yield from _laid_out(case, at, made, side)


def variables_in(code: str) -> list[int]:
    return [*dict.fromkeys(map(int, re.findall(r"(?<![\w'.])t(\d+)\b", code)))]


def _laid_out(case: Case, at: int, made: str, side: str) -> Iterator[str]:
    """With its elements placed as they were. Where it is shared, `base` has the same memory."""
    (*_, order, gap), shape = case.sample.data[at], case.arrays[at].values.shape
    through = case.sample.through if case.is_shared and at == case.sample.changed else None
    if case.look == "view" or not (order or through):
        yield f"t{at} = {made}"
        return
    base, index, permute = "base" if through else f"base{at}", "", "permute"
    if list(order) != sorted(order):
        made = f"{made}.{permute}({list(order)}).contiguous()"
    if gap is not None and gap < len(order):
        made, index = f"{side}.cat([{made}] * 2, {gap})", f"[{':, ' * gap}{shape[order[gap]]}:]"
    elif gap is not None or (through == "view" and not order):
        made, index = f"{side}.stack([{made}] * 2, {gap or 0})", f"[{':, ' * (gap or 0)}1]"
    if list(order) != sorted(order):
        index += f".{permute}({[order.index(dim) for dim in range(len(order))]})"
    yield f"{base} = {made}; t{at} = {base}{'.data' * (through == 'data')}{index}"


def steps_of(
    case: Case,
    side: str,
    code: str,
    names: dict[int, str],
    layers: tuple[TorchLayer, PaddleLayer | None] | None,
    has_arbitrary_signs: bool,
) -> Steps:
    """`code` is the sample's call for this side, and `names` has the parameter of each array."""
    sample, setup = case.sample, [*input_steps(case, side)]
    tracked = {
        f"{GRADIENT} of {n}": f"x{i}.grad" for i, n in names.items() if sample.data[i].is_tracked
    }
    buffers: dict[str, str] = {}
    if sample.gradients:
        return _optimizer_steps(case, side, [*setup, f"m = {code}"])
    if sample.use:
        setup.append(f"m = {code}")
        setup += _layer_steps(case, side, *layers, tracked, buffers) if layers else []
    is_in_place = sample.changed is not None and "inplace=" not in sample.call
    steps = [sample.use or code] if is_in_place else [f"result = {sample.use or code}"]
    result = "base" if case.is_shared else f"t{sample.changed}" if is_in_place else "result"
    if case.look == "gradient":
        if None in case.used_results:
            result += ".float()"
        elif case.used_results:
            result = f"[{', '.join(f'result[{at}]' for at in case.used_results)}]"
        even = " * y" * has_arbitrary_signs
        setup.append(_LOSS.format(side=side, maker=maker_of(side), even=even))
        # With the inputs in the loss, there is a gradient to compare even where none flows.
        inputs = "".join(f" + 0 * loss({leaf[:-5]})" for leaf in tracked.values() if leaf[0] == "x")
        steps, parts = [*steps, f"(loss({result}){inputs}).backward()"], tracked
    elif case.look == "view":
        steps, parts = [*steps, "t0[...] = (t0 == 0).to(t0.dtype)"], {"base": "result"}
    elif case.look == "base":
        parts = {"base": "base"}
    else:
        parts = {RESULT: result} | buffers
        for at, name in names.items():
            is_small = case.arrays[at].values.size <= _WATCHED_UP_TO
            if is_small and at != sample.changed and sample.data[at].form == "tensor":
                parts[f"argument {name}"] = f"t{at}"
    return Steps(("\n".join(setup), *steps, f"[{', '.join(parts.values())}]"), [*parts])


def _layer_steps(
    case: Case,
    side: str,
    ours: TorchLayer,
    theirs: PaddleLayer | None,
    tracked: dict[str, str],
    buffers: dict[str, str],
) -> Iterator[str]:
    """They give `m` the recorded state. Its gradients and buffers are added to those to look at."""
    sample, state = case.sample, dict(case.sample.state)
    pairs = pair_weights(ours.shapes, theirs.weights if theirs else [])
    sizes = [sum(map(math.prod, ours.shapes.values())), sum(math.prod(w.shape) for w in pairs)]
    if theirs and len(pairs) < len(theirs.weights) and sizes[0] > sizes[1]:
        raise Unpaired
    dtypes = [case.arrays[at].dtype for at in state.values() if "float" in case.arrays[at].dtype]
    if dtypes and dtypes[0] != "float32":
        yield f"m.to(dtype={side}.{dtypes[0]})"
    if side == "torch" and state:
        yield f"m.load_state_dict({{{', '.join(f'{n!r}: _tensor({i})' for n, i in state.items())}}})"
    for weight, origin in pairs.items():
        at, own = state[origin.name], layer_steps.weight_code(ours, weight, origin, side, "m{}")
        if side == "paddle":
            values = layer_steps.weight_code(ours, weight, origin, "torch", f"_tensor({at})")
            yield f"{own}.set_value({values}.contiguous())"
        if sample.data[at].is_tracked:
            name = origin.name if origin.third is None else weight.name
            tracked[f"{GRADIENT} of {name}"] = layer_steps.weight_code(
                ours, weight, origin, side, "m{}.grad"
            )
    frozen = tuple(name for name in ours.shapes if not sample.data[state[name]].is_tracked)
    yield from layer_steps.freezing_steps(frozen, pairs, side) if case.look == "gradient" else ()
    for name, own in zip(STATISTICS["torch"], STATISTICS[side], strict=True):
        if name in state and theirs and theirs.has_statistics:
            yield from [f"m.{own}.set_value(_tensor({state[name]}))"] * (side == "paddle")
            # A wrong update is small beside the value.
            buffers[f"buffer {name}"] = f"m.{own} - _tensor({state[name]})"
    yield from ["m.eval()"] * (not sample.is_training and theirs is not None)


def _optimizer_steps(case: Case, side: str, setup: list[str]) -> Steps:
    steps = []
    for step in filter(None, case.sample.gradients):
        loss = " + ".join(f"(t{at} * _tensor({gradient})).sum()" for at, gradient in step)
        clear = "zero_grad()" if side == "torch" else "clear_grad(set_to_zero=False)"
        steps.append(f"m.{clear}; ({loss}).backward(); m.step()")
    updates = (f"t{at} - _tensor({at})" for at, _ in case.sample.gradients[0])
    return Steps(("\n".join(setup), *steps, f"[[{', '.join(updates)}]]"), ["update"])
