"""Reducing a call that differs to the smallest one that shows the same difference."""

import re

from mapdoc.observed.differences import USUAL_DATA
from mapdoc.running.arguments import MOST_COMPUTED, Call, Code, Computed, Label, computed, mapped
from mapdoc.running.compare import mismatch
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import Array, Failure, arrays, is_finite
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.input_classes import (
    class_of,
    has_negatives,
    has_ties,
    nudged,
    without_signs,
)

_MOST_CUTS = 40
_MOST_WRITTEN_OUT = 24
_VARYING_WORDS = re.compile(r"\[.*?\]|'.*?'|[-\d.]+|float|int|bool")


def symptom_of(trial: Trial) -> str | None:
    """The kind of difference, or the error without the numbers and names in it."""
    if isinstance(trial.theirs, Failure):
        return "fatal" if trial.is_fatal else _VARYING_WORDS.sub("", trial.theirs.text)[:70]
    return trial.kind


def is_rounding(trials: Trials, trial: Trial) -> bool:
    """Whether values differ only by rounding, judged by repeating the call in double precision."""
    if trial.kind != "value" or trial.by == "shape":
        return False
    if "binned" in trials.traits and agrees(trials, nudged(trial.call)):
        return True
    precise = trials.attempt(_in_double(trials, trial.call))
    if precise is None or precise.codes == trial.codes:
        return False
    if mismatch(trial.ours.value, precise.ours.value, "rough") == "value":
        return True
    unstable = mismatch(trial.ours.value, precise.ours.value, trial.by) == "value"
    near = mismatch(trial.ours.value, trial.theirs, "rough") is None
    # Paddle computes some windows in float32, whatever dtype is asked for.
    if precise.kind == "error" or (unstable and not arrays(trial.call)):
        return near and unstable
    # A result that stays float32 is rounded as much as before.
    return precise.kind != "value" and (near or unstable)


def _in_double(trials: Trials, call: Call) -> Call:
    def widen(array: Array) -> Array:
        is_narrow = array.dtype == "float32"
        return Array(array.values.astype("float64"), "float64") if is_narrow else array

    is_single = call.get("dtype") in (None, Code("torch.float32"))
    if not arrays(call) and "dtype" in trials.writer.carried and is_single:
        return call | {"dtype": Code("torch.float64")}
    return with_cast(trials, mapped(call, widen), "float64")


def with_cast(trials: Trials, call: Call, dtype: str) -> Call:
    """The call, marked so that a layer's weights are cast to the dtype of its input."""
    layer = trials.writer.layer(call)
    has_state = layer and (layer.shapes or layer.has_buffers)
    is_wide = "float" in dtype or "complex" in dtype
    return call | {"@cast": dtype} if has_state and is_wide and dtype != "float32" else call


def agrees(trials: Trials, call: Call) -> bool:
    trial = trials.attempt(call)
    return trial is not None and trial.kind is None


def alike(trials: Trials, trial: Trial, call: Call) -> Trial | None:
    """Run `call`, and return its trial if it differs in the same way as `trial`, or else None."""
    other = trials.attempt(call)
    if other is None or symptom_of(other) != symptom_of(trial):
        return None
    # The smaller call must not come to differ for a reason that the larger did not have.
    if not {*trials.caveats_met(call)} <= {*trials.caveats_met(trial.call)}:
        return None
    return other if is_finite(other.ours.value) >= is_finite(trial.ours.value) else None


def with_needed_options(trials: Trials, trial: Trial) -> Trial:
    """The trial without the optional arguments that the difference does not depend on."""
    for name, parameter in reversed(trials.writer.parameters.items()):
        is_looked_at = name in ("out", trial.call.get("@afterwards"))
        if name in trial.call and parameter.default is not None and not is_looked_at:
            call = {key: value for key, value in trial.call.items() if key != name}
            gradient = call.get("@gradient")
            if not (gradient and name in dict(gradient.tracked)):
                trial = alike(trials, trial, call) or trial
    return trial


def with_plainest_data(trials: Trials, trial: Trial, inputs: str) -> tuple[Trial, str]:
    """Find whether the difference needs tied, boundary or negative values to show.

    Return the trial on the plainest data that still shows it, and that data's class.
    """
    tied = has_ties(trial.call)
    moved = trials.attempt(nudged(trial.call))
    if moved and moved.kind is None:
        return trial, "tied" if tied else "boundary"
    if tied and moved and moved.kind == trial.kind:
        trial = moved
    if inputs in ("ordinary", "negative") and has_negatives(trial.call):
        positive = alike(trials, trial, without_signs(trial.call))
        return (positive, "ordinary") if positive else (trial, "negative")
    return trial, inputs


def smallest(trials: Trials, trial: Trial, inputs: str) -> Trial:
    """The trial with its tensors cut down as far as they still show the difference.

    A tensor that stays long is replaced by a formula, to keep the code short.
    """
    if trial.ours.random or inputs == "long":
        return trial
    start = class_of(trial.call, trials.traits)
    # Each crash costs a process, so a call that crashes keeps its shapes.
    calls = iter(()) if trial.is_fatal else variations.smaller_calls(trial.call)
    for _ in range(_MOST_CUTS):
        if (call := next(calls, None)) is None:
            break
        has_signs = inputs != "negative" or has_negatives(call) >= has_negatives(trial.call)
        is_of_class = has_signs and class_of(call, trials.traits) == start
        smaller = alike(trials, trial, call) if is_of_class else None
        # What is left must not be a zero or a tie that differs for a reason of its own.
        is_usual = smaller and smaller.kind == "value" and inputs in USUAL_DATA
        is_edge = is_usual and agrees(trials, nudged(call))
        if smaller and not (is_edge or is_rounding(trials, smaller)):
            trial, calls = smaller, variations.smaller_calls(call)
    if inputs in ("tied", "boundary", "nan", "infinite", "large", "view"):
        return trial
    long = [array for array in arrays(trial.call) if _is_long(array)]

    def shorten(array: Array) -> Array:
        if array not in long:
            return array
        signs = bool(array.values.min() < 0)
        return computed(array.values.shape, long.index(array), both_signs=signs)

    short = alike(trials, trial, mapped(trial.call, shorten)) if long else None
    return short if short and not is_rounding(trials, short) else trial


def _is_long(array: Array) -> bool:
    is_data = array.dtype == "float32" and not isinstance(array, Computed | Label)
    return is_data and _MOST_WRITTEN_OUT < array.values.size <= MOST_COMPUTED
