"""Writing the code that replays a recorded call in torch or in Paddle."""

import math
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mapdoc.observed.differences import GRADIENT, RESULT
from mapdoc.running.arguments import maker_of
from mapdoc.running.layer_steps import (
    STATISTICS,
    PaddleLayer,
    TorchLayer,
    freezing_steps,
    weight_code,
)
from mapdoc.running.values import Array
from mapdoc.running.weights import pair_weights
from mapdoc.trace.log import Aspect, Sample, Step

# A larger argument is not compared again after the call.
_WATCHED_UP_TO = 200_000
# The replay's own code must also work in older Paddle, or its errors would be blamed on the call.
_TRACKING = {"torch": "requires_grad = True", "paddle": "stop_gradient = False"}
_PERMUTE = {"torch": "permute", "paddle": "transpose"}
_PARAMETER = {
    "torch": "torch.nn.Parameter({})",
    "paddle": "paddle.base.framework.EagerParamBase.from_tensor({})",
}
# Each element gets its own weight in the loss, since a plain sum is constant after a softmax.
_LOSS = """def loss(y):
    if isinstance(y, (list, tuple)):
        return sum(map(loss, y))
    if not (isinstance(y, {side}.Tensor) and (y.is_floating_point() or y.is_complex())):
        return 0
    y = (y + 1).abs() if y.is_complex() else y{even}
    weights = np.cos(np.arange(math.prod(y.shape))).reshape(y.shape)
    return (y * {maker}(np.array(weights)).to(y.dtype)).sum()"""


class CaveatKey(NamedTuple):
    """One caveat of one of the APIs that a call uses."""

    api: str
    nth: int
    """How many uses of that API are converted before this one."""
    at: int
    """The caveat's index in its record."""

    @property
    def use(self) -> tuple[str, int]:
        return self.api, self.nth


class Layers(NamedTuple):
    """The layer that a call builds in each framework. None if it builds none, or fails to."""

    in_torch: TorchLayer | None = None
    in_paddle: PaddleLayer | None = None


class Case(NamedTuple):
    """One run of a sample: the aspect to compare, the data, and the fixes to apply."""

    sample: Sample
    aspect: Aspect
    arrays: list[Array]
    data: str = "recorded"
    """A label for `arrays`, such as `nudged`. It stands for them in the key of the cache."""
    fixes: tuple[CaveatKey, ...] = ()
    is_shared: bool = False
    """Whether the call changes in place a tensor that is later read through another variable."""
    used_results: tuple[int | None, ...] = ()


class Steps(NamedTuple):
    """The replay code for one framework. Its last step is a list of the values to compare."""

    code: tuple[str, ...]
    parts: tuple[str, ...]
    """The name of each value in that list, such as `result`."""


class Unpaired(Exception):
    """The two layers' weights do not correspond."""


def input_steps(case: Case, side: str) -> Iterator[str]:
    """Code that defines the call's inputs `t0`, `t1` and so on.

    An input that needs a gradient is a clone of a leaf tensor, named `x0`, `x1` and so on.
    """
    sample = case.sample
    if sample.default_dtype != "float32":
        yield f"{side}.set_default_dtype({side}.{sample.default_dtype})"
    for at in variables_in(f"{sample.call} {sample.use}"):
        saved, made = sample.data[at], f"_tensor({at})"
        if saved.form != "tensor":
            forms = {"list": f"{made}.tolist()", "array": f"{made}.numpy()"}
            yield f"t{at} = {forms.get(saved.form, f'_picture({at})')}"
        elif sample.steps:
            yield f"t{at} = {_PARAMETER[side].format(made)}"
        elif case.aspect == "gradient" and saved.is_tracked:
            yield f"x{at} = {made}; x{at}.{_TRACKING[side]}"
            yield from _laid_out(case, at, f"x{at}.clone()", side)
        else:
            yield from _laid_out(case, at, made, side)


def variables_in(code: str) -> list[int]:
    """The `N` of each variable `tN` in the code, in order and without repeats."""
    return [*dict.fromkeys(map(int, re.findall(r"(?<![\w'.])t(\d+)\b", code)))]


def _laid_out(case: Case, at: int, made: str, side: str) -> Iterator[str]:
    """Code that defines `t{at}` with the memory layout that it had in the program.

    If the program read that memory through another variable, `base` stands for that variable.
    """
    (*_, order, gap), shape = case.sample.data[at], case.arrays[at].values.shape
    through = case.sample.through if case.is_shared and at == case.sample.changed else None
    if case.aspect.startswith("view") or not (order or through):
        yield f"t{at} = {made}"
        return
    base, index = "base" if through else f"base{at}", ""
    if list(order) != sorted(order):
        made = f"{made}.{_PERMUTE[side]}({list(order)}).contiguous()"
    halves = f"[{side}.zeros_like({made}), {made}]"
    if gap is not None and gap < len(order):
        made, index = f"{side}.concat({halves}, {gap})", f"[{':, ' * gap}{shape[order[gap]]}:]"
    elif gap is not None or (through == "view" and not order):
        made, index = f"{side}.stack({halves}, {gap or 0})", f"[{':, ' * (gap or 0)}1]"
    if list(order) != sorted(order):
        index += f".{_PERMUTE[side]}({[order.index(dim) for dim in range(len(order))]})"
    yield f"{base} = {made}; t{at} = {base}{'.data' * (through == 'data')}{index}"
    if through and case.aspect == "base":
        yield f"part_of_base = lambda: base{index}"


class StepWriter:
    def __init__(
        self, case: Case, names: dict[int, str], traits: frozenset[str], layers: Layers
    ) -> None:
        """`names` maps each array's index to the name of the parameter that it is passed to.

        Raises `Unpaired` if the weights of the two layers do not correspond.
        """
        in_torch, in_paddle = layers
        self._case, self._sample, self._names, self._traits = case, case.sample, names, traits
        self._in_torch, self._in_paddle, self._state = in_torch, in_paddle, dict(case.sample.state)
        self._pairs = (
            pair_weights(in_torch.shapes, in_paddle.weights) if in_torch and in_paddle else {}
        )
        if in_torch and in_paddle and len(self._pairs) < len(in_paddle.weights):
            paired = sum(math.prod(weight.shape) for weight in self._pairs)
            if paired < sum(map(math.prod, in_torch.shapes.values())):
                raise Unpaired

    def steps(self, side: str, code: str) -> Steps:
        """The program that runs `code`, the sample's call as written for `side`."""
        case, sample = self._case, self._sample
        setup = [*input_steps(case, side)]
        if sample.use:
            setup += [f"m = {code}", *self._loading(side)]
        is_in_place = sample.changed is not None and "inplace=" not in sample.call
        steps = [sample.use or code] if is_in_place else [f"result = {sample.use or code}"]
        result = "base" if case.is_shared else f"t{sample.changed}" if is_in_place else "result"
        if sample.steps and sample.use:
            steps = [*self._optimizer_steps(side)]
            parts = {f"update {at}": f"t{at} - _tensor({at})" for at in self._names}
        elif sample.steps:
            steps = [_backward_for(sample.steps[0]), *steps]
            parts = {f"{GRADIENT} of {name}": f"t{at}.grad" for at, name in self._names.items()}
        elif case.aspect == "gradient":
            even = " * y" * ("arbitrary-signs" in self._traits)
            setup.append(_LOSS.format(side=side, maker=maker_of(side), even=even))
            steps, parts = [*steps, self._backward(side, result)], self._gradients(side)
        elif case.aspect.startswith("view"):
            view = "(result[0] if isinstance(result, (list, tuple)) else result)"
            written, read = (view, "t0") if case.aspect == "view-written" else ("t0", view)
            other_value = int(not case.arrays[0].values.any())
            steps, parts = [*steps, f"{written}.fill_({other_value})"], {"shared": read}
        elif case.aspect == "base":
            parts = {"base": "part_of_base()"}
        else:
            parts = {RESULT: result} | self._what_may_change(side)
        return Steps(("\n".join(setup), *steps, f"[{', '.join(parts.values())}]"), (*parts,))

    def _loading(self, side: str) -> Iterator[str]:
        """Steps that give a layer the recorded state."""
        state, in_torch = self._state, self._in_torch
        if in_torch is None:
            return
        dtypes = (self._case.arrays[at].dtype for at in state.values())
        if (dtype := next((one for one in dtypes if "float" in one), "float32")) != "float32":
            yield f"m.to(dtype={side}.{dtype})"
        if side == "torch" and state:
            entries = ", ".join(f"{name!r}: _tensor({at})" for name, at in state.items())
            yield f"m.load_state_dict({{{entries}}})"
        elif side == "paddle":
            for weight, origin in self._pairs.items():
                laid_out = partial(weight_code, in_torch, weight, origin)
                values = laid_out("torch", f"_tensor({state[origin.name]})")
                yield f"{laid_out(side, 'm{}')}.set_value({values}.contiguous())"
            yield from (f"m.{own}.set_value(_tensor({at}))" for _, own, at in self._buffers(side))
        if self._case.aspect == "gradient":
            frozen = tuple(name for name in in_torch.shapes if not self._is_tracked(state[name]))
            yield from freezing_steps(frozen, self._pairs, side)
        if not self._sample.is_training and (side == "torch" or self._in_paddle):
            yield "m.eval()"

    def _buffers(self, side: str) -> list[tuple[str, str, int]]:
        """For each running statistic: torch's name, this side's name, and its array's index."""
        names = zip(STATISTICS["torch"], STATISTICS[side], strict=True)
        is_kept = self._in_paddle and self._in_paddle.has_statistics
        return [
            (name, own, self._state[name]) for name, own in names if is_kept and name in self._state
        ]

    def _what_may_change(self, side: str) -> dict[str, str]:
        """Code for the buffers and arguments that the call may have changed, by part name."""
        # A wrong update is small beside the value, so the update is compared.
        parts = {f"buffer {n}": f"m.{own} - _tensor({at})" for n, own, at in self._buffers(side)}
        for at, name in self._names.items():
            is_small = self._case.arrays[at].values.size <= _WATCHED_UP_TO
            if is_small and at != self._sample.changed and self._sample.data[at].form == "tensor":
                parts[f"argument {name}"] = f"t{at}"
        return parts

    def _backward(self, side: str, result: str) -> str:
        if None in (used := self._case.used_results):
            result += f".to({side}.float32)"
        elif used:
            result = f"[{', '.join(f'result[{at}]' for at in used)}]"
        # With the inputs in the loss, there is a gradient to compare even where none flows.
        inputs = "".join(f" + 0 * loss(x{at})" for at in self._names if self._is_tracked(at))
        return f"(loss({result}){inputs}).backward()"

    def _gradients(self, side: str) -> dict[str, str]:
        codes = {name: f"x{at}.grad" for at, name in self._names.items() if self._is_tracked(at)}
        for weight, origin in self._pairs.items():
            if self._in_torch and self._is_tracked(self._state[origin.name]):
                name = origin.name if origin.third is None else weight.name
                codes[name] = weight_code(self._in_torch, weight, origin, side, "m{}.grad")
        return {f"{GRADIENT} of {name}": code for name, code in codes.items()}

    def _is_tracked(self, at: int) -> bool:
        return self._sample.data[at].is_tracked

    def _optimizer_steps(self, side: str) -> Iterator[str]:
        if side == "torch":
            yield "rates = [group['lr'] for group in m.param_groups]"
            yield "rates = rates if any(rates) else [1] * len(rates)"
            setting = "for group, rate in zip(m.param_groups, rates): group['lr'] = rate * {}"
            clear = "zero_grad()"
        else:
            yield "rate = m.get_lr() or 1.0"
            setting, clear = "m.set_lr(rate * {})", "clear_grad(set_to_zero=False)"
        rate = 1.0
        for step in self._sample.steps:
            if step.rate != rate:
                yield setting.format(rate := step.rate)
            if step.gradients:
                yield f"m.{clear}; {_backward_for(step)}; m.step()"


def _backward_for(step: Step) -> str:
    """Code for a backward pass that gives each parameter its recorded gradient."""
    terms = (f"(t{at} * _tensor({gradient})).sum()" for at, gradient in step.gradients)
    return f"({' + '.join(terms)}).backward()"
