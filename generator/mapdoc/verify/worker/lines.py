"""The line of code that makes a call on one side, for each kind of API."""

import ast
import math
import re
from collections.abc import Callable
from typing import Any

import torch

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.conversion.call import convert_section
from mapdoc.conversion.refusal import Refused
from mapdoc.conversion.samples import torch_call
from mapdoc.conversion.syntax import names_read
from mapdoc.records.naming import is_method
from mapdoc.verify.worker.arguments import VARIABLE, kind_of_argument, source, syntax_of
from mapdoc.verify.worker.edges import Call
from mapdoc.verify.worker.execution import SIDES, resolve
from mapdoc.verify.worker.weights import Origin, Weight, pair_weights

# Besides its arguments a call may hold: `self`; `forward`, what a layer or distribution is given;
# `use`, what is done with the object; `by_keyword`; `afterwards`, an argument to look at in place
# of the result; and `gradient`, an argument to differentiate by.
_DISTRIBUTION_USES = ("log_prob({})", "mean", "variance", "entropy()", "sample([2])")
_MOST_WEIGHTS = 20_000


class NoCall(Exception):
    """Why a call cannot be written for both sides."""


class Lines:
    def __init__(self, api: str, variant: Variant, weights_of: Callable[[str, str], Any]) -> None:
        """`weights_of(code, side)` builds a layer, safely, and lists its weights."""
        self.api = api
        self.kind = _kind(api)
        self.in_place = bool(re.search(r"[^_]_$", api))
        self._weights_of = weights_of
        # A result or a type that a person must rewrite can still be compared for its values.
        self._variant = variant._replace(
            section=variant.section._replace(returns=None),
            pairs=tuple(map(_passed_as_it_is, variant.pairs)),
        )
        self.parameters = {
            name: item._replace(name=name)
            for name, item in (variant.torch.parameters.items() if variant.torch else ())
            if item.kind != "kwargs" and name != "self"
        }
        self.carried = variant.reads | {
            name.lstrip("*")
            for pair in (*self._variant.pairs, *variant.unlisted)
            if pair.convert or pair.action == "drop" or (pair.row.paddle and not pair.action)
            for name in pair.row.torch
        }
        if variant.section.recipe:
            self.carried |= names_read(variant.section.recipe)

    @property
    def uses(self) -> tuple[str, ...]:
        """The other things worth doing with the object that a call builds."""
        return {"distribution": _DISTRIBUTION_USES[1:], "layer": ("eval",)}.get(self.kind, ())

    def line(self, call: Call, side: str) -> str:
        if name := call.get("gradient"):
            return self._gradient_line(call, name, side)
        written = "out" if "out" in call else next(iter(call), None) if self.in_place else None
        written = call.get("afterwards", written)
        if written and self.kind in ("function", "method"):
            # What counts is the tensor afterwards, whatever the call returns.
            made = self._expression({**call, written: VARIABLE}, side)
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
        plain[name] = (VARIABLE, *others) if name == "forward" else VARIABLE
        *steps, result = self.line(plain, side).split("; ")
        track = "x.requires_grad_()" if side == "torch" else "x.stop_gradient = False"
        # A plain sum is constant after a softmax, and a sum of squares after a normalisation.
        backward = f"{result}.sin().sum().backward(); x.grad"
        return "; ".join([*steps, f"x = {source(leaf, side)}", track, backward])

    def _expression(self, call: Call, side: str) -> str:
        """The torch call; or what the conversion makes of it, given Paddle's tensors."""
        values = {n: syntax_of(call[n], side) for n in ("self", *self.parameters) if n in call}
        try:
            node = torch_call(self.api, self._variant, values, by_keyword="by_keyword" in call)
        except Refused as refusal:
            raise NoCall(f"`{refusal.why.name}` needs a value in `probe.inputs`") from None
        if side == "torch":
            return ast.unparse(node)
        converted = convert_section(self.api, self._variant, node, kind_of_argument)
        if converted.why:
            why = ": ".join(filter(None, converted.why))
            raise NoCall(f"the record does not convert it ({why})")
        return str(converted.code)

    def _weights(self, call: Call) -> dict[str, list[str]]:
        """Statements that give both layers the same weights, where they start at random."""
        steps: dict[str, list[str]] = {side: [] for side in SIDES}
        ours = self._weights_of(self._expression(call, "torch"), "torch")
        if not ours:
            return steps
        if sum(map(math.prod, ours.values())) > _MOST_WEIGHTS:
            raise NoCall("the layer is too large; give smaller `probe.inputs`")
        starts = {name: 10 * place for place, name in enumerate(ours)}
        for name, shape in ours.items():
            wave = _wave("torch", starts[name], shape)
            steps["torch"].append(f"{_attribute(name)}.data = {wave}")
        theirs = self._weights_of(self._expression(call, "paddle"), "paddle") or []
        pairs = pair_weights(ours, theirs)
        if theirs and len(pairs) < len(theirs) and len(ours) == len(theirs):
            raise NoCall("the layers' weights do not correspond; write an example")
        for weight, origin in pairs.items():
            wave = _paddle_wave(weight, origin, starts[origin.name])
            steps["paddle"].append(f"{_attribute(weight.name)}.set_value({wave})")
        return steps


def is_retyped(pair: Pair) -> bool:
    """Whether Paddle takes the argument in another type, and the row does not say how."""
    row = pair.row
    return row.differs == "type" and not row.convert and len(row.torch) == len(row.paddle) == 1


def _passed_as_it_is(pair: Pair) -> Pair:
    if not is_retyped(pair):
        return pair
    # What `*size` takes is passed as one sequence.
    whole = pair.torch.bare_name if pair.torch and pair.torch.kind == "args" else None
    return pair._replace(action=None, row=pair.row._replace(convert=whole))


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


def _paddle_wave(weight: Weight, origin: Origin, start: int) -> str:
    start += (origin.third or 0) * math.prod(weight.shape)
    if weight.transposed:
        return f"{_wave('paddle', start, weight.shape[::-1])}.T.contiguous()"
    return _wave("paddle", start, weight.shape)
