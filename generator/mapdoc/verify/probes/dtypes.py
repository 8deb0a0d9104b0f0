"""Which dtypes each side accepts, and whether they then agree."""

import math

import numpy as np

from mapdoc.calls.dtypes import FAMILIES
from mapdoc.observed.differences import is_missing_kernel
from mapdoc.running.arguments import Call, tensor
from mapdoc.running.call_writer import NoCall
from mapdoc.running.execution import SIDES
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import Failure, arrays
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.input_classes import class_of_dtype
from mapdoc.verify.probes.reduction import with_cast
from mapdoc.verify.probes.reporting import Reporter

_OF_EACH_CLASS = ("float64", "int64", "complex64")
_MOST_STARTS = 2


def check_in_other_dtypes(reporter: Reporter, starts: list[Trial]) -> None:
    """Repeat calls that agree in float32 in other dtypes, each of which has its own kernel."""
    shared = {dtype for dtype, ours, theirs in reporter.found.dtypes if ours and theirs}
    for dtype in filter(shared.__contains__, _OF_EACH_CLASS) if reporter.takes_floats else ():
        for start in starts:
            if not start.ours.random and "dtype" not in start.call:
                call = with_cast(reporter.trials, variations.in_dtype(start.call, dtype), dtype)
                reporter.check(call, start, class_of_dtype(dtype))


def measure_dtypes(reporter: Reporter, starts: list[Trial]) -> None:
    """Fill in the dtype table, and compare results in each dtype that both sides accept."""
    trials, start = reporter.trials, starts[0]
    for dtype in FAMILIES:
        call = _in_dtype(trials, start.call, dtype)
        if (failures := _failures(trials, call)) is None:
            continue
        if failures[0] and FAMILIES[dtype] == "integer":
            # torch refuses to store what a fraction gives in integers, but may take a whole number.
            whole = {name: _whole(value) for name, value in call.items()}
            if (again := _failures(trials, whole)) and not again[0]:
                call, failures = whole, again
        ours, theirs = (not failure for failure in failures)
        if ours and not theirs and not is_missing_kernel(failures[1]):
            # A call may fail for its shape, a zero or a number in it, and not for its dtype.
            others = [_in_dtype(trials, other.call, dtype) for other in starts[1:_MOST_STARTS]]
            theirs = any(_failures(trials, one) == ["", ""] for one in _plainer(call) + others)
        reporter.found.dtypes.append((dtype, ours, theirs))
        inputs = class_of_dtype(dtype)
        is_comparable = ours and (theirs or trials.fixes_for(call, inputs))
        trial = trials.attempt(call) if is_comparable and not start.ours.random else None
        if trial and dtype != arrays(start.call)[0].dtype:
            reporter.report(trial, start, inputs)


def _in_dtype(trials: Trials, call: Call, dtype: str) -> Call:
    has_floats = any("float" in array.dtype for array in arrays(call))
    call = variations.in_dtype(call, dtype)
    return with_cast(trials, call, dtype) if has_floats else call


def _failures(trials: Trials, call: Call) -> list[str] | None:
    """Run the call, and return torch's and Paddle's error text, each empty if the call ran.

    None if the call cannot be written for both frameworks.
    """
    try:
        programs = [*map(trials.writer.programs(call), SIDES)]
    except NoCall:
        return None
    return [one.text if isinstance(one, Failure) else "" for one in map(trials.run, programs)]


def _whole(value: object) -> object:
    if isinstance(value, list | tuple):
        return type(value)(map(_whole, value))
    return math.ceil(value) if type(value) is float and math.isfinite(value) else value


def _plainer(call: Call) -> list[Call]:
    """Simpler forms of the call: with a tensor as `other`, and with booleans that are all true."""
    first = arrays(call)[0]
    calls = [call | {"other": first}] if isinstance(call.get("other"), int | float) else []
    if first.dtype == "bool":
        true = variations.changed(call, lambda array, _: tensor(np.ones_like(array.values)))
        calls.append(true | {"value": True} if "value" in call else true)
    return calls
