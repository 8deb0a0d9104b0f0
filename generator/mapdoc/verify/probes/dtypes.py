"""Which dtypes each side accepts, and whether they then agree."""

from mapdoc.calls.dtypes import FAMILIES
from mapdoc.running.call_writer import NoCall
from mapdoc.running.execution import SIDES
from mapdoc.running.trials import Trial
from mapdoc.running.values import Failure, arrays
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.input_classes import class_of_dtype
from mapdoc.verify.probes.reduction import with_cast
from mapdoc.verify.probes.reporting import Reporter

_OF_EACH_CLASS = ("float64", "int64", "complex64")


def check_in_other_dtypes(reporter: Reporter, starts: list[Trial]) -> None:
    """Each dtype has a kernel of its own, so calls that agree in float32 are made in those too."""
    shared = {dtype for dtype, ours, theirs in reporter.found.dtypes if ours and theirs}
    for dtype in filter(shared.__contains__, _OF_EACH_CLASS) if reporter.takes_floats else ():
        for start in starts:
            if not start.ours.random and "dtype" not in start.call:
                call = with_cast(reporter.trials, variations.in_dtype(start.call, dtype), dtype)
                reporter.check(call, start, class_of_dtype(dtype))


def measure_dtypes(reporter: Reporter, start: Trial) -> None:
    trials = reporter.trials
    has_floats = any("float" in array.dtype for array in arrays(start.call))
    for dtype in FAMILIES:
        call = variations.in_dtype(start.call, dtype)
        call = with_cast(trials, call, dtype) if has_floats else call
        try:
            lines = [*map(trials.writer.programs(call), SIDES)]
        except NoCall:
            continue
        ours, theirs = (not isinstance(trials.run(line), Failure) for line in lines)
        reporter.found.dtypes.append((dtype, ours, theirs))
        inputs = class_of_dtype(dtype)
        is_comparable = ours and (theirs or trials.fixes_for(call, inputs))
        trial = trials.attempt(call) if is_comparable and not start.ours.random else None
        if trial and dtype != arrays(start.call)[0].dtype:
            reporter.report(trial, start, inputs)
