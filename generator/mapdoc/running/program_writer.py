"""Writing the program that makes a call on one side, for each kind of API."""

import ast
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.observed.differences import GRADIENT, RESULT
from mapdoc.records.naming import is_in_place
from mapdoc.running import layer_steps
from mapdoc.running.api_kinds import kind_of_api
from mapdoc.running.arguments import Call, Code, Picture, Slot, mapped, syntax_of
from mapdoc.running.call_writer import CallWriter, NoCall
from mapdoc.running.layer_steps import STATISTICS, PaddleLayer, TorchLayer
from mapdoc.running.program import Program, program_of
from mapdoc.running.training_steps import optimizer_steps, scheduler_steps, weight_steps
from mapdoc.running.values import Array, leaves
from mapdoc.running.weights import Origin, Weight, pair_weights

# Besides its arguments a call may hold `self`; `forward`, what a layer, a transform or a
# distribution is given; and these, which say how it is made and what is looked at:
#   @use         what is done with the object
#   @copies      how often a layer's input is repeated in a training batch
#   @keywords    whether every argument is passed by keyword, or the names of those that are
#   @afterwards  an argument to look at in place of the result
#   @gradient    a `Gradient`
#   @strided     the tensor that it writes to is every other element of a larger one
#   @shared      look at whether the result has the memory of the `@afterwards` argument
#   @met         the class of its data: it gets the fixes of the caveats that it then meets
#   @offered     it also gets those that depend on what later code does
#   @fixes       the indexes of the caveats whose fixes it gets beside the certain ones; None for
#                no fix at all
#   @cast        the dtype that a layer is converted to
DISTRIBUTION_USES = ("log_prob({})", "mean", "variance", "entropy()", "sample([2])")
_IS_TRACKED = {"torch": "{}.requires_grad", "paddle": "not {}.stop_gradient"}
_MOST_WEIGHTS = 20_000


@dataclass(frozen=True)
class Gradient:
    """A backward pass to compare: its loss, and the tensors whose gradients are read."""

    outputs: tuple[str, ...]
    """The terms of the loss, as code over the result `y`, such as `y.sin()`. They are summed."""
    tracked: tuple[tuple[str, int], ...]
    """The tensors that need a gradient: each an argument's name, and an index within it."""
    weights: bool = False
    frozen: tuple[str, ...] = ()


class ProgramWriter:
    def __init__(
        self,
        api: str,
        real: Mapping,
        variant: Variant,
        traits: frozenset[str],
        inspect: Callable[[str, str], Any],
    ) -> None:
        """`inspect(code, side)` must build a layer and describe it, or give None if that fails."""
        self.api, self.traits = api, traits
        self.kind = kind_of_api(api, traits)
        self.in_place = is_in_place(api)
        self._inspect = inspect
        self.calls = CallWriter(api, real, variant, traits)
        self.parameters, self.carried = self.calls.parameters, self.calls.carried
        self._steps: dict[str, tuple[str, ...]] = {}

    def programs(self, call: Call) -> Callable[[str], Program]:
        """A function that gives the call's program for a side, or raises `NoCall`."""
        slotted, tensors = with_slots(call)
        return partial(self._program, slotted, repr(slotted), tensors)

    def layer(self, call: Call) -> TorchLayer | None:
        """Describe the layer that torch builds for the call. None if the API is no layer."""
        return self._built(*with_slots(call), "torch") if self.kind == "layer" else None

    def places(self, call: Call) -> list[str]:
        """A name for each item of the program's result, such as `gradient of x`.

        A plain result has one name, however many items it holds.
        """
        if gradient := call.get("@gradient"):
            names = [f"{name} {at}" if name == "forward" else name for name, at in gradient.tracked]
            if gradient.weights and (layer := self.layer(call)):
                origins = self._pairs(layer, *with_slots(call)).values()
                names += [origin.name for origin in origins if origin.name not in gradient.frozen]
            return [f"{GRADIENT} of {name}" for name in names]
        if call.get("@use") == "statistics":
            return [*STATISTICS["torch"]]
        looked_at = call.get("@afterwards")
        return [RESULT if looked_at in (None, "forward", self._first(call)) else str(looked_at)]

    def _program(self, call: Call, key: str, tensors: list[Array], side: str) -> Program:
        if (key := side + key) not in self._steps:
            self._steps[key] = tuple(self._write(dict(call), tensors, side))
        return program_of(side, self._steps[key], tensors)

    def _write(self, call: Call, tensors: list[Array], side: str) -> list[str]:
        if call.get("@use") == "fresh" and (layer := self._built(call, tensors, "torch")):
            pairs = self._pairs(layer, call, tensors)
            read = [layer_steps.weight_code(layer, *pair, side, "new{}") for pair in pairs.items()]
            # Where torch's layer has no weights, Paddle's must have none to train.
            trained = f"sum({_IS_TRACKED[side].format('weight')} for weight in new.parameters())"
            result = f"[{', '.join(read)}]" if read else trained
            return [f"new = {self.calls.write(call, side)}", result]
        gradient: Gradient | None = call.get("@gradient")
        building = self._layer_steps(call, tensors, side) if self.kind == "layer" else []
        if gradient is None:
            return building + self._using_steps(call, side)
        steps, read = building, []
        for number, (name, place) in enumerate(gradient.tracked):
            variable, slot = f"x{number + 1 if number else ''}", _slots(call[name])[place]
            track = ".requires_grad_()" if side == "torch" else ".stop_gradient = False"
            steps += [f"{variable} = {slot.text}", variable + track]
            call[name] = _replaced(call[name], slot, Code(variable))
            read.append(f"{variable}.grad")
        if gradient.weights and (layer := self._built(call, tensors, "torch")):
            pairs = self._pairs(layer, call, tensors)
            steps += layer_steps.freezing_steps(gradient.frozen, pairs, side)
            read += [
                layer_steps.weight_code(layer, weight, origin, side, "m{}.grad")
                for weight, origin in pairs.items()
                if origin.name not in gradient.frozen
            ]
        if not read:
            raise NoCall("there is nothing to differentiate by")
        *using, result = self._using_steps(call, side)
        using += [f"y = {result}"] * (result != "y")
        loss = " + ".join(f"{output}.sum()" for output in gradient.outputs)
        backward = f"({loss}).backward()" if gradient.outputs[1:] else f"{loss}.backward()"
        return [*steps, *using, backward, ", ".join(read)]

    def _using_steps(self, call: Call, side: str) -> list[str]:
        written = "out" if "out" in call else self._first(call) if self.in_place else None
        written = call.get("@afterwards", written)
        if written and self.kind in ("function", "method"):
            # What counts is the tensor afterwards, whatever the call returns.
            before = _source(call[written], side)
            before += ".clone()" * (type(call[written]) is Code and "@gradient" in call)
            if "@shared" in call:
                made = self.calls.write(call | {written: Code("y")}, side)
                return [f"y = {before}", f"({made}).data_ptr() == y.data_ptr()"]
            if "@strided" in call:
                call[written] = Code("y")
                base = f"base = {side}.stack([{before}] * 2, {call['@strided']})"
                view = f"y = base[{':, ' * call['@strided']}-1]"
                return [base, view, self.calls.write(call, side), "base"]
            if isinstance(call[written], tuple):
                names = [f"y{place + 1}" for place in range(len(call[written]))]
                call[written], after = tuple(map(Code, names)), ", ".join(names)
            else:
                call[written], after = Code("y"), "y"
            is_asked = "requires_grad" in call and self.in_place
            looked_at = f"y, {_IS_TRACKED[side].format('y')}" if is_asked else after
            return [f"{after} = {before}", self.calls.write(call, side), looked_at]
        forward = ", ".join(_source(value, side) for value in call.get("forward", ()))
        if self.kind == "layer":
            if written == "forward":
                return [f"y = {forward}", "m(y)", "y"]
            if "@use" not in call:
                return [f"m({forward})"]
            # Two batches, so that running statistics show how they are blended.
            first = forward
            if copies := call.get("@copies"):
                first = f"{side}.concat([{forward}] * {copies})"
            second = first if call["@use"] == "eval" else f"{first} * 3"
            training = [f"m({first})", f"m({second})"]
            if call["@use"] == "statistics":
                return [*training, ", ".join(f"m.{name}" for name in STATISTICS[side])]
            return [*training, "m.eval()", f"m({forward})"]
        made = self.calls.write(call, side)
        match self.kind:
            case "distribution":
                return [f"{made}.{call.get('@use', DISTRIBUTION_USES[0]).format(forward)}"]
            case "transform":
                return [f"m = {made}", f"m({forward})"]
            case "precision":
                return [
                    f"with {made}: result = {side}.ones([1, 1]) @ {side}.ones([1, 1])",
                    "result",
                ]
            case "gradient":
                tracked = _IS_TRACKED[side].format("(w * 2)")
                return [weight_steps(side)[0], f"with {made}: result = {tracked}", "result"]
            case "optimizer":
                return optimizer_steps(made, side)
            case "scheduler":
                fresh = {name: value for name, value in call.items() if name != "last_epoch"}
                taken = call.get("last_epoch", -1) + 1
                earlier = (self.calls.write(fresh, "torch"), taken) if taken else None
                return scheduler_steps(
                    made, side, earlier, takes_metric="takes-metric" in self.traits
                )
        if "requires_grad" in call and "@gradient" not in call:
            return [f"y = {made}", f"y, {_IS_TRACKED[side].format('y')}"]
        return [made]

    def _first(self, call: Call) -> str | None:
        return next((name for name in ("self", *self.parameters) if name in call), None)

    def _layer_steps(self, call: Call, tensors: list[Array], side: str) -> list[str]:
        steps = [f"m = {self.calls.write(call, side)}"]
        layer = self._built(call, tensors, "torch")
        if layer is None:
            return steps
        if sum(map(math.prod, layer.shapes.values())) > _MOST_WEIGHTS:
            raise NoCall("the layer is too large; give smaller `probe.inputs`")
        if side == "torch":
            steps += layer_steps.torch_weight_steps(layer)
        elif (theirs := self._built(call, tensors, side)) is not None:
            if call.get("@use") == "statistics" and not theirs.has_statistics:
                raise NoCall("Paddle's layer keeps no running statistics")
            pairs = self._pairs(layer, call, tensors)
            steps += layer_steps.paddle_weight_steps(layer, pairs)
        elif "@use" in call or "@cast" in call:
            raise NoCall("the record converts it to something other than a layer")
        return steps + [f"m.to(dtype={side}.{call.get('@cast')})"] * ("@cast" in call)

    def _built(self, call: Call, tensors: list[Array], side: str) -> Any:
        made = self.calls.write(call, side)
        return self._inspect(program_of(side, (made,), tensors).text, side)

    def _pairs(self, layer: TorchLayer, call: Call, tensors: list[Array]) -> dict[Weight, Origin]:
        built: PaddleLayer | None = self._built(call, tensors, "paddle")
        theirs = built.weights if built else []
        pairs = pair_weights(layer.shapes, theirs)
        # Layers of different sizes are run with their own weights, and so found to differ.
        sizes = [sum(map(math.prod, s)) for s in (layer.shapes.values(), (w.shape for w in theirs))]
        if layer.drawn and len(pairs) < len(theirs) == len(layer.shapes) and sizes[0] == sizes[1]:
            raise NoCall("the layers' weights do not correspond; write an example")
        return pairs


def with_slots(call: Call) -> tuple[Call, list[Array]]:
    tensors: list[Array] = []

    def slot(array: Array) -> Slot:
        tensors.append(array)
        return Slot(f"_{'picture' if isinstance(array, Picture) else 'tensor'}({len(tensors) - 1})")

    return mapped(call, slot), tensors


def _slots(value: Any) -> list[Code]:
    """The tensor placeholders in a value, in order.

    Variables that have replaced a placeholder are included, so that indexes stay the same.
    """
    return [leaf for leaf in leaves(value) if isinstance(leaf, Code)]


def _replaced(value: Any, old: Code, new: Code) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_replaced(item, old, new) for item in value)
    return new if value is old else value


def _source(value: Any, side: str) -> str:
    return ast.unparse(syntax_of(value, side))
