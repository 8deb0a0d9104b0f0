"""The line of code that makes a call on one side, for each kind of API."""

import math
import re
from collections.abc import Callable
from typing import Any

import torch

from mapdoc.catalogue.plan import Table
from mapdoc.records.naming import is_method
from mapdoc.verify.worker.arguments import Code, source
from mapdoc.verify.worker.calls import NoConversion, Translator
from mapdoc.verify.worker.edges import Call
from mapdoc.verify.worker.execution import SIDES, resolve
from mapdoc.verify.worker.weights import (
    Source,
    Weight,
    paddle_weights,
    pair_weights,
    torch_weights,
)

# Besides its arguments a call may hold: `self`; `forward`, what a layer or distribution is given;
# `use`, what is done with the object; `by_keyword`; `afterwards`, an argument to look at in place
# of the result; and `gradient`, an argument to differentiate by.
_DISTRIBUTION_USES = ("log_prob({})", "mean", "variance", "entropy()", "sample([2])")
_NOT_IN_PLACE = ("requires_grad_", "detach_")
_MOST_WEIGHTS = 20_000


class Lines:
    def __init__(self, api: str, table: Table, inspect: Callable[[str, Any], Any]) -> None:
        """`inspect(code, reader)` gives what `reader` makes of the code's value, safely."""
        self.api = api
        self.table = table
        self.translator = Translator(table)
        self._inspect = inspect
        self.kind = _kind(api)
        self.in_place = bool(re.search(r"[^_]_$", api)) and not api.endswith(_NOT_IN_PLACE)

    @property
    def uses(self) -> tuple[str, ...]:
        """The other things worth doing with the object that a call builds."""
        return {"distribution": _DISTRIBUTION_USES[1:], "layer": ("eval",)}.get(self.kind, ())

    def torch(self, call: Call) -> str:
        return self._line(call, "torch")

    def paddle(self, call: Call) -> str:
        return self._line(call, "paddle")

    def _line(self, call: Call, side: str) -> str:
        if name := call.get("gradient"):
            return self._gradient_line(call, name, side)
        written = "out" if "out" in call else next(iter(call), None) if self.in_place else None
        written = call.get("afterwards", written)
        if written and self.kind in ("function", "method"):
            # What counts is the tensor afterwards, whatever the call returns.
            made = self._expression({**call, written: Code("x")}, side)
            return f"x = {source(call[written], side)}; {made}; x"
        made = self._expression(call, side)
        forward = ", ".join(source(value, side) for value in call.get("forward", ()))
        if self.kind == "layer":
            steps = [f"m = {made}", *self._weights(call)[side], f"m({forward})"]
            return "; ".join(steps + ["m.eval()", steps[-1]] * ("use" in call))
        if self.kind == "distribution":
            return f"{made}.{call.get('use', _DISTRIBUTION_USES[0]).format(forward)}"
        if self.kind == "transform":
            return f"{made}({forward})"
        if self.kind == "precision":
            return f"with {made}: result = {side}.ones([1, 1]) @ {side}.ones([1, 1])"
        if self.kind == "gradient":
            tracked = f"({side}.ones([1], requires_grad=True) * 2).requires_grad"
            return f"with {made}: result = {tracked}"
        return made

    def _gradient_line(self, call: Call, name: str, side: str) -> str:
        plain = {key: value for key, value in call.items() if key != "gradient"}
        leaf, *others = call[name] if name == "forward" else (call[name],)
        plain[name] = (Code("x"), *others) if name == "forward" else Code("x")
        *steps, result = self._line(plain, side).split("; ")
        track = "x.requires_grad_()" if side == "torch" else "x.stop_gradient = False"
        # A plain sum is constant after a softmax, and a sum of squares after a normalisation.
        backward = f"{result}.sin().sum().backward(); x.grad"
        return "; ".join([*steps, f"x = {source(leaf, side)}", track, backward])

    def _expression(self, call: Call, side: str) -> str:
        ours = side == "torch"
        name = self.api if ours else self.table.target
        arguments = self.translator.torch_arguments if ours else self.translator.paddle_arguments
        if is_method(name) and ("self" in call or not ours):
            # Where a function maps to a method, its first argument becomes the receiver.
            receiver = "self" if "self" in call else next(iter(call), "")
            if receiver not in call:
                raise NoConversion(f"`{name}` needs a receiver")
            name = f"{source(call[receiver], side)}.{name.rpartition('.')[2]}"
            call = call if receiver == "self" else {k: v for k, v in call.items() if k != receiver}
        if (self.table.torch if ours else self.table.paddle) is None:
            return name
        return f"{name}({arguments(call, call.get('by_keyword', False))})"

    def _weights(self, call: Call) -> dict[str, list[str]]:
        """Statements that give both layers the same weights, where they start at random."""
        steps: dict[str, list[str]] = {side: [] for side in SIDES}
        ours = self._inspect(self._expression(call, "torch"), torch_weights)
        if not ours or "Norm" in self.api or "PReLU" in self.api:
            return steps
        if sum(map(math.prod, ours.values())) > _MOST_WEIGHTS:
            raise NoConversion("the layer is too large; give smaller `probe.inputs`")
        starts = {name: 10 * place for place, name in enumerate(ours)}
        for name, shape in ours.items():
            wave = _wave("torch", starts[name], shape)
            steps["torch"].append(f"{_attribute(name)}.data = {wave}")
        theirs = self._inspect(self._expression(call, "paddle"), paddle_weights) or []
        pairs = pair_weights(ours, theirs)
        if theirs and len(pairs) < len(theirs) and len(ours) == len(theirs):
            raise NoConversion("the layers' weights do not correspond; write an example")
        for weight, origin in pairs.items():
            wave = _paddle_wave(weight, origin, starts[origin.name])
            steps["paddle"].append(f"{_attribute(weight.name)}.set_value({wave})")
        return steps


def _kind(api: str) -> str:
    found = resolve(api)
    bases = {
        "layer": torch.nn.Module,
        "distribution": torch.distributions.Distribution,
        "transform": torch.distributions.Transform,
        "precision": torch.autocast,
        "gradient": (
            torch.no_grad,
            torch.enable_grad,
            torch.set_grad_enabled,
            torch.inference_mode,
        ),
    }
    if isinstance(found, type):
        return next((kind for kind, base in bases.items() if issubclass(found, base)), "function")
    return "method" if is_method(api) else "function"


def _attribute(name: str) -> str:
    return re.sub(r"\.(\d+)", r"[\1]", f"m.{name}")


def _wave(side: str, start: int, shape: tuple[int, ...]) -> str:
    wave = f"{side}.arange({start + 1}.0, {start + 1 + math.prod(shape)}.0).sin()"
    return wave if len(shape) == 1 else f"{wave}.reshape({list(shape)})"


def _paddle_wave(weight: Weight, origin: Source, start: int) -> str:
    start += (origin.third or 0) * math.prod(weight.shape)
    if weight.transposed:
        return f"{_wave('paddle', start, weight.shape[::-1])}.T.contiguous()"
    return _wave("paddle", start, weight.shape)
