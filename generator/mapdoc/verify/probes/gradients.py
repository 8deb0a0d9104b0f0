"""Comparing gradients with respect to a call's float arguments and a layer's weights."""

import math
from typing import Any

from mapdoc.observed.differences import USUAL_DATA
from mapdoc.running.arguments import Call, Label
from mapdoc.running.program_writer import Gradient
from mapdoc.running.trials import Trial
from mapdoc.running.values import Array, arrays, is_finite, leaves
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.reporting import Reporter

_MOST_ARGUMENTS = 5
_MOST_FROZEN = 3
# The sine of a result larger than this turns its rounding into another gradient.
_LARGEST_RESULT = 200
_NOT_DATA = ("out", "running_mean", "running_var")


class Gradients:
    def __init__(self, reporter: Reporter, fixed: tuple[str, ...]) -> None:
        self._reporter, self._trials = reporter, reporter.trials
        self._untracked = (*fixed, *_NOT_DATA)
        self._refused: set[tuple[str, int]] = set()

    def check_in_parts(self, start: Trial, *, everyday: bool) -> None:
        """Compare the gradient of each argument alone, then of subsets of arguments and weights.

        Kernels often take another path when only some gradients are needed.
        """
        whole = self._gradient(start)
        if whole is None:
            return
        outputs = whole.outputs
        if everyday and self._agrees_as_in_training(start, whole):
            everyday = False
        for argument in whole.tracked:
            alone = start.call | {"@gradient": Gradient(outputs, (argument,))}
            is_first = argument == whole.tracked[0]
            if not self._check(alone, everyday=everyday and is_first):
                self._refused.add(argument)
        tracked = tuple(item for item in whole.tracked if item not in self._refused)
        parts = []
        if whole.weights and (layer := self._trials.writer.layer(start.call)):
            self._check(start.call | {"@gradient": Gradient(outputs, (), True)}, everyday=everyday)
            names = list(layer.shapes)
            frozen = [(name,) for name in names[:_MOST_FROZEN] if names[1:]] + [tuple(names)]
            parts += [Gradient(outputs, tracked, True, some) for some in frozen]
            parts += [Gradient(outputs, (), True, some) for some in frozen[:1]]
        if tracked[2:]:
            parts += [Gradient(outputs, tracked[1:]), Gradient(outputs, tracked[:-1])]
        for gradient in (Gradient(outputs, tracked, whole.weights), *parts):
            if gradient.tracked or gradient.weights:
                self._check(start.call | {"@gradient": gradient})

    def check(self, start: Trial) -> None:
        """Compare the gradients of all arguments and weights in one backward pass."""
        if gradient := self._gradient(start):
            self._check(start.call | {"@gradient": gradient})

    def check_stopped(self, start: Trial) -> None:
        """Check that Paddle, like torch, passes no gradient through results such as integers."""
        whole = self._gradient(start, even_if_cut_off=True)
        if whole is None or not whole.tracked or self._trials.writer.in_place:
            return
        # The input itself is in the loss, so that there is a gradient to compare in any case.
        outputs = (*whole.outputs, "(x + 9).abs()")
        self._check(start.call | {"@gradient": Gradient(outputs, whole.tracked[:1])})

    def check_kinks(self, start: Trial) -> None:
        """Check that gradients are finite at kinks and ties, where any finite value is right."""
        gradient = self._gradient(start)
        for inputs, call in variations.kinks(start.call) if gradient and gradient.tracked else ():
            forward = self._trials.attempt(call)
            if forward and not forward.kind and is_finite(forward.ours.value):
                trial = self._trials.attempt(call | {"@gradient": gradient})
                if trial and is_finite(trial.ours.value):
                    is_sound = trial.kind == "error" or is_finite(trial.theirs)
                    self._reporter.report(
                        trial._replace(kind=None) if is_sound else trial, inputs=inputs
                    )

    def _agrees_as_in_training(self, start: Trial, whole: Gradient) -> bool:
        """Whether the gradients of everything but the labels agree, which is the everyday case."""
        writer = self._trials.writer
        first_label = (
            0 if writer.kind == "distribution" else 1 if "loss" in writer.traits else math.inf
        )
        tracked = tuple(
            (name, place)
            for name, place in whole.tracked
            if name != "target" and not (name == "forward" and place >= first_label)
        )
        call = start.call | {"@gradient": Gradient(whole.outputs, tracked, whole.weights)}
        trial = self._trials.attempt(call)
        return trial is not None and trial.kind is None and self._check(call, everyday=True)

    def _check(self, call: Call, *, everyday: bool = False) -> bool:
        """Compare and report the call's gradient. Return whether torch could compute it."""
        trial = self._trials.attempt(call)
        if trial and is_finite(trial.ours.value):
            self._reporter.found.is_differentiable = True
            # Nobody differentiates by what has no effect, such as the tensor that `copy_` replaces.
            has_effect = any(array.values.any() for array in arrays(trial.ours.value))
            self._reporter.check(call, everyday=everyday and has_effect)
        return trial is not None

    def _gradient(self, start: Trial, *, even_if_cut_off: bool = False) -> Gradient | None:
        """Describe a backward pass over the call's float arguments and the layer's weights.

        None if comparing its gradients would tell nothing. With `even_if_cut_off`, integer and
        boolean results join the loss too.
        """
        call, writer = start.call, self._trials.writer
        looks_elsewhere = "out" in call or "@afterwards" in call or call.get("requires_grad")
        if looks_elsewhere or writer.kind in ("optimizer", "scheduler") or start.by == "shape":
            return None
        if self._reporter.class_of(call) not in USUAL_DATA or not is_finite(start.ours.value):
            return None
        outputs = tuple(_outputs(start.ours.value, "y", even=start.by == "magnitude"))
        if even_if_cut_off:
            outputs += tuple(_cut_off(start.ours.value, "y"))
        tracked = tuple(
            (name, place)
            for name, value in call.items()
            if name not in self._untracked
            for place, array in enumerate(arrays(value))
            if array.dtype in ("float32", "complex64") and not isinstance(array, Label)
            if (name, place) not in self._refused
        )
        layer = writer.layer(call)
        gradient = Gradient(outputs, tracked[:_MOST_ARGUMENTS], bool(layer and layer.shapes))
        if not (outputs and (tracked or gradient.weights)):
            return None
        # Where the results differ, or are laid out otherwise, the gradients say nothing more.
        is_alike = len(list(leaves(start.theirs))) == len(list(leaves(start.ours.value)))
        return gradient if start.kind is None and is_alike else None


def _cut_off(value: Any, code: str) -> list[str]:
    """Code for each integer or boolean tensor in the result, cast to float."""
    if isinstance(value, list):
        return [one for at, item in enumerate(value[:4]) for one in _cut_off(item, f"{code}[{at}]")]
    is_whole = isinstance(value, Array) and value.values.dtype.kind in "iub"
    return [f"{code}.float()"] if is_whole else []


def _outputs(value: Any, code: str, *, even: bool) -> list[str]:
    """Code for the terms of the loss: a non-linear function of each float tensor in the result.

    A plain sum would be constant after a softmax, and a sum of squares after a normalisation.
    """
    if isinstance(value, list):
        parts = (_outputs(item, f"{code}[{at}]", even=even) for at, item in enumerate(value[:4]))
        return [output for part in parts for output in part]
    if not isinstance(value, Array) or abs(value.values).max(initial=0) > _LARGEST_RESULT:
        return []
    if value.dtype == "complex64" and not even:
        return [f"({code} + 1).abs()"]
    # The cosine is blind to a sign that is arbitrary.
    return [f"{code}.{'cos' if even else 'sin'}()"] if value.dtype == "float32" else []
