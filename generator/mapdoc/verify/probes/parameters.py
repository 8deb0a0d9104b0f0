"""Trying other values than the default for each parameter, alone and in pairs."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from mapdoc.records.signature import Parameter
from mapdoc.running.arguments import Call, Code, tensor
from mapdoc.running.trials import Trial
from mapdoc.running.values import Array, arrays
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.candidates import (
    default_of,
    is_worth_zeroing,
    last_resort_values,
    other_values,
)
from mapdoc.verify.probes.reporting import Reporter

_MOST_COMBINATIONS = 30
_MOST_RANDOM_COMBINATIONS = 3
_MOST_STARTS = 16


class Parameters:
    def __init__(self, reporter: Reporter, varied: list[Parameter]) -> None:
        self._reporter, self._writer, self._varied = reporter, reporter.trials.writer, varied

    def vary(self, start: Trial) -> list[Trial]:
        """Vary each parameter alone, and then pairs such as `padding='same'` with a `dilation`."""
        trials, harmless = [], []
        for parameter in self._varied:
            name = parameter.name
            current = start.call.get(name, default_of(parameter))
            for value in other_values(parameter, current, start.call, self._writer):
                trial = self._reporter.check(self.with_value(start.call, name, value), start)
                trials += [trial] if trial else []
                if (trial is None or trial.kind is None) and name not in self._reporter.retyped:
                    harmless.append((name, value))
            if name not in (*start.call, "out"):
                if is_worth_zeroing(parameter):
                    self._reporter.check({**start.call, name: 0.0}, start, "boundary")
                if parameter.default == "None":
                    self._reporter.check({**start.call, name: None}, start)
        return trials + (self._combine(start, harmless) if start.kind is None else [])

    def try_the_rest(self, working: list[Trial]) -> None:
        """Retry each parameter that no agreeing call has passed yet.

        It is added to other working calls, or passed in place of one of their optional arguments.
        """
        order = np.random.RandomState(0).permutation(len(working))
        starts = [*working[:2], *(working[place] for place in order[:_MOST_STARTS])]
        for parameter in self._varied:
            for start, call in self._calls_with(parameter, starts):
                if parameter.name in self._reporter.agreed:
                    break
                if trial := self._reporter.check(call, start):
                    self.pass_none(trial)

    def pass_none(self, start: Trial) -> None:
        """Pass None for every omitted parameter with that default, as wrapper functions do."""
        absent = (p.name for p in self._varied if p.default == "None" and p.name not in start.call)
        if start.kind is None:
            nones = {name: None for name in absent if name != "out"}
            self._reporter.check(start.call | nones, start)

    def with_out(self, start: Trial) -> list[Call]:
        """The call with `out` tensors added, as a list of one. Empty if `out` cannot be passed."""
        result = start.ours.value
        parts = result if isinstance(result, list) else [result]
        is_tensors = parts and all(isinstance(part, Array) for part in parts)
        if not (is_tensors and any(item.name == "out" for item in self._varied)):
            return []
        # Unlike the result in every element, so that an `out` which is not written shows.
        blanks = tuple(tensor(np.int64(part.values == 0), part.dtype) for part in parts)
        return [start.call | {"out": blanks if isinstance(result, list) else blanks[0]}]

    def write_to_out(self, start: Trial) -> None:
        for call in self.with_out(start):
            trial = self._reporter.check(call, start, self._reporter.class_of(start.call))
            if trial is None and self._writer.kind == "method":
                # torch's type stubs give some methods an `out` that they refuse.
                self._reporter.found.tried.add("out")

    def _combine(self, start: Trial, settings: list[tuple[str, Any]]) -> list[Trial]:
        """Try the settings in pairs: a fixed random sample of the pairs, if there are many."""
        pairs = [pair for pair in combinations(settings, 2) if pair[0][0] != pair[1][0]]
        most = _MOST_RANDOM_COMBINATIONS if start.ours.random else _MOST_COMBINATIONS
        most //= cost_of(self._reporter, start.call)
        trials: list[Trial] = []
        for place in np.random.RandomState(0).permutation(len(pairs))[: 3 * most]:
            first, second = pairs[place]
            call = self.with_value(self.with_value(start.call, *first), *second)
            trials += filter(None, [self._reporter.check(call, start)])
            if len(trials) >= most:
                break
        return trials

    def _calls_with(
        self, parameter: Parameter, starts: list[Trial]
    ) -> Iterator[tuple[Trial, Call]]:
        name, default = parameter.name, default_of(parameter)
        for start in starts:
            for value in other_values(parameter, default, start.call, self._writer):
                yield start, self.with_value(start.call, name, value)
        for start in starts[:2]:
            values = last_resort_values(parameter, start.call)
            for value in values:
                yield start, self.with_value(start.call, name, value)
            for other in self._varied:
                if other.name in start.call and other.default == "None" and name != "out":
                    rest = {key: item for key, item in start.call.items() if key != other.name}
                    usual = other_values(parameter, default, start.call, self._writer)
                    for value in (*usual, start.call[other.name]):
                        yield start, rest | {name: value}

    def with_value(self, call: Call, name: str, value: Any) -> Call:
        if self._writer.kind == "layer" and name == "dtype" and isinstance(value, Code):
            # A layer's input must have the dtype of its weights.
            has_floats = any(array.dtype == "float32" for array in arrays(call))
            call = (
                variations.in_dtype(call, value.text.removeprefix("torch.")) if has_floats else call
            )
        return {**call, name: value}


def cost_of(reporter: Reporter, call: Call) -> int:
    """Roughly how many plain calls take as long as this one. A layer costs more for each weight."""
    layer = reporter.trials.writer.layer(call)
    return 1 + len(layer.shapes) // 3 if layer else 1
