"""Searching one table's calls for differences."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import RunPlan, own_calls, probe_of
from mapdoc.records.signature import bare_names
from mapdoc.verify.worker import edges
from mapdoc.verify.worker.arguments import evaluate, signed, tensor
from mapdoc.verify.worker.candidates import DIMENSIONS, default_of, is_worth_zeroing, other_values
from mapdoc.verify.worker.compare import Verdict, judge
from mapdoc.verify.worker.edges import Call
from mapdoc.verify.worker.execution import SIDES, namespace
from mapdoc.verify.worker.first_calls import GivenCall, family_calls, first_calls, read_call
from mapdoc.verify.worker.isolation import Journal
from mapdoc.verify.worker.lines import NoCall, is_retyped
from mapdoc.verify.worker.observations import Compared, Observations
from mapdoc.verify.worker.scope import reason_not_to_call
from mapdoc.verify.worker.trials import Trial, Trials, cause_of
from mapdoc.verify.worker.values import Array, Failure, arrays, is_finite

_PLAIN_VALUE = ("value", "ordinary", "")
_MOST_COMBINATIONS = 40
_MOST_GRADIENTS = 3
_DECLARED = "No call: the record says that an argument's type or the result needs rewriting."


def probe(
    plan: RunPlan, usual_calls: tuple[str, ...], libraries: list[str], journal: Journal
) -> dict[str, Any]:
    """`usual_calls` are those of the packaged record, for a record that has none."""
    found = Observations(plan, libraries, journal)
    api, own = plan.real.api, own_calls(plan.real)
    given = []
    for code in own or usual_calls or family_calls(plan.api) or family_calls(api):
        call = journal.step(f"call {code}", partial(read_call, api, code))
        if isinstance(call, Failure):
            found.faults.append(f"In `probe.calls`, `{code}` {call.text}")
        else:
            given.append(call)
    for variant in plan.probed:
        if reason := reason_not_to_call(plan.api, bool(own or probe_of(variant).inputs)):
            found.obstacles[f"Not called: {reason}."] = ""
        else:
            trials = Trials(plan.api, variant, namespace("paddle", libraries), journal)
            _Search(variant, trials, found).run(given)
    return found.answer()


class _Search:
    def __init__(self, variant: Variant, trials: Trials, found: Observations) -> None:
        self.variant, self.trials, self.found = variant, trials, found
        self.lines = trials.lines
        self.fixed = bare_names(probe_of(variant).fixed)
        self.varied = [
            parameter
            for name, parameter in self.lines.parameters.items()
            if name in self.lines.carried and name not in self.fixed
        ]
        self._retyped = bare_names(pair.name for pair in variant.pairs if is_retyped(pair))

    def run(self, given: list[GivenCall]) -> None:
        firsts = self._first_trials(given)
        for trial in firsts:
            self._report(trial, "ordinary")
        self.found.obstacles |= self.trials.refusals | self.trials.rejections
        working = [trial for trial in firsts if not isinstance(trial.theirs, Failure)]
        if not working:
            return
        working.sort(key=lambda trial: trial.kind is not None)
        first = working[0]
        # Parameters say more on a matrix than on a vector, and on both signs than on one.
        rich = next((t for t in working if any(a.values.ndim > 1 for a in arrays(t.call))), first)
        starts = [first]
        if along := self._along_an_axis(rich):
            self._report(along, "ordinary", rich, "dim")
            starts += [along] * (along.kind != "error")
        for start in starts:
            for inputs, call in self._edge_calls(start):
                self._report(self.trials.attempt(call), inputs, start)
        for turn, start in enumerate([rich, *starts[1:], *working[-1:]]):
            start = self._with_signs(start)
            harmless = self._vary_parameters(start)
            if turn == 0 or start.lines[0] != self._with_signs(rich).lines[0]:
                self._combine_parameters(start, harmless)
        self._call_as_shown(first)
        self._use_otherwise(first)
        self._watch_arguments(rich)
        if not self.found.dtypes and arrays(first.call):
            self._measure_dtypes(first)
        # Last, because a backward pass that crashes does so every time.
        for start in {trial.lines: trial for trial in (first, rich)}.values():
            self._differentiate(start)

    def _first_trials(self, given: list[GivenCall]) -> list[Trial]:
        hints = {}
        for starred, code in probe_of(self.variant).inputs.items():
            name = starred.lstrip("*")
            hints[name] = self.trials.journal.step(f"hint {code}", partial(evaluate, code, {}))
            known = name in (*self.lines.parameters, "self", "forward")
            if not known or isinstance(hints[name], Failure):
                cause = hints[name].text if known else "is not in the signature"
                self.found.faults.append(f"In `probe.inputs`, `{name}` {cause}")
                return []
        for groups in first_calls(self.lines, given, hints):
            trials = (next(filter(None, map(self.trials.attempt, calls)), None) for calls in groups)
            if accepted := {trial.lines: trial for trial in trials if trial}:
                return list(accepted.values())
        return []

    def _call_as_shown(self, start: Trial) -> None:
        """As a page shows it: with the required arguments, and then with those that moved too."""
        optional = {item.name: item for item in self.varied if item.default is not None}
        call = {name: value for name, value in start.call.items() if name not in optional}
        self._report(self.trials.attempt(call), "ordinary", start, "shown")
        for name in (pair.name for pair in self.variant.pairs if pair.moved):
            if parameter := optional.get(name):
                default = default_of(parameter)
                others = other_values(parameter, default, self.lines)
                calls = [call | {name: v} for v in (start.call.get(name, default), *others)]
                call = next(filter(self.trials.attempt, calls), calls[0])
        self._report(self.trials.attempt(call), "ordinary", start, "shown")

    def _edge_calls(self, start: Trial) -> Iterator[tuple[str, Call]]:
        fixed = {name: start.call[name] for name in self.fixed if name in start.call}
        for inputs, call in edges.edge_calls(start.call, self.lines.api):
            # Outside its domain a distribution may draw for ever, and its range means nothing.
            if not start.ours.random or inputs in ("ordinary", "0-d", "empty"):
                yield inputs, call | fixed

    def _along_an_axis(self, start: Trial) -> Trial | None:
        names = [s.name for s in self.varied if s.name in DIMENSIONS and s.name not in start.call]
        return self.trials.attempt({**start.call, names[0]: 1}) if names else None

    def _with_signs(self, start: Trial) -> Trial:
        trial = (
            None if start.ours.random else self.trials.attempt(edges.changed(start.call, signed))
        )
        return trial if trial and not trial.kind and is_finite(trial.ours.value) else start

    def _vary_parameters(self, start: Trial) -> list[tuple[str, Any]]:
        """One parameter at a time. Returns the settings that show nothing by themselves."""
        harmless = []
        for parameter in self.varied:
            current = start.call.get(parameter.name, default_of(parameter))
            for value in other_values(parameter, current, self.lines):
                trial = self.trials.attempt({**start.call, parameter.name: value})
                self._report(trial, "ordinary", start, parameter.name)
                if trial is None or trial.kind is None:
                    harmless.append((parameter.name, value))
            if is_worth_zeroing(parameter) and parameter.name not in start.call:
                trial = self.trials.attempt({**start.call, parameter.name: 0.0})
                self._report(trial, "boundary", start, parameter.name)
            if parameter.default == "None" and parameter.name not in (*start.call, "out"):
                trial = self.trials.attempt({**start.call, parameter.name: None})
                self._report(trial, "boundary", start, parameter.name)
        return harmless

    def _combine_parameters(self, start: Trial, settings: list[tuple[str, Any]]) -> None:
        """Two at a time, such as `padding='same'` with a `dilation`. An even sample, if many."""
        pairs = [dict(pair) for pair in combinations(settings, 2) if pair[0][0] != pair[1][0]]
        pairs = [pair for pair in pairs if not any(name in self._retyped for name in pair)]
        before = len(self.found.compared)
        order = np.random.RandomState(0).permutation(len(pairs))
        for place in order[: 4 * _MOST_COMBINATIONS] if start.kind is None else ():
            trial = self.trials.attempt(start.call | pairs[place])
            self._report(trial, "ordinary", start, "two parameters")
            if len(self.found.compared) - before >= _MOST_COMBINATIONS:
                break

    def _watch_arguments(self, start: Trial) -> None:
        """A call may give the right result and spoil what it was given."""
        if self.lines.kind in ("function", "method") and not self.lines.in_place:
            for name, value in start.call.items():
                trial = isinstance(value, Array) and self.trials.attempt(
                    {**start.call, "afterwards": name}
                )
                if trial and trial.kind == "value" and not trial.ours.random:
                    self._report(trial, "ordinary", None, "afterwards")

    def _differentiate(self, start: Trial) -> None:
        result = start.ours.value
        smooth = isinstance(result, Array) and result.dtype == "float32" and not start.ours.random
        if start.kind or self.found.has(("error", "gradient")):
            return
        self.found.differentiable |= smooth and bool(arrays(start.call))
        if not smooth or self.lines.in_place or self.trials.by != "value":
            return
        inputs = {**start.call, "forward": next(iter(start.call.get("forward", ())), None)}
        names = [
            name
            for name, value in inputs.items()
            if type(value) is Array and value.dtype == "float32" and name not in self.fixed
        ]
        for name in names[:_MOST_GRADIENTS]:
            self._report(self.trials.attempt({**start.call, "gradient": name}), "gradient")
        for call in edges.kinks(start.call) if names and not self.fixed else ():
            trial = self.trials.attempt({**call, "gradient": names[0]})
            # Any finite gradient will do at a kink or a tie.
            if trial and is_finite(trial.ours.value) and not is_finite(trial.theirs):
                self._report(trial, "gradient")

    def _use_otherwise(self, start: Trial) -> None:
        extras: list[Call] = [{"use": use} for use in self.lines.uses]
        aliased = {pair.name for pair in self.variant.pairs if pair.row.keyword_alias}
        extras.append({"by_keyword": True})
        result = start.ours.value
        if isinstance(result, Array) and any(item.name == "out" for item in self.varied):
            extras.append({"out": Array(np.zeros_like(result.values), result.dtype)})
        for parameter in self.varied:
            if parameter.name in aliased and parameter.name not in start.call:
                values = other_values(parameter, default_of(parameter), self.lines)[:1]
                extras += [{parameter.name: value, "by_keyword": True} for value in values]
        for extra in extras:
            plain = {name: value for name, value in extra.items() if name != "by_keyword"}
            before = self.trials.attempt(start.call | plain) if "by_keyword" in extra else start
            trial = self.trials.attempt(start.call | extra)
            self._report(trial, "ordinary", before, extra.get("use") or list(extra)[-1])

    def _measure_dtypes(self, start: Trial) -> None:
        # A layer with weights takes their dtype alone, which says nothing about its kernels.
        if self.lines.kind == "layer" and ".data = " in start.lines[0]:
            return
        lacking = {}
        for dtype in edges.DTYPES:
            call = edges.in_dtype(start.call, dtype)
            try:
                lines = [self.lines.line(call, side) for side in SIDES]
            except NoCall:
                continue
            ours, theirs = (not isinstance(self.trials.run(line), Failure) for line in lines)
            self.found.dtypes.append((dtype, ours, theirs))
            inputs = edges.class_of_dtype(dtype)
            if ours and not theirs:
                lacking[dtype] = call
            elif ours and not start.ours.random:
                trial = self.trials.attempt(call)
                # Half precision rounds too coarsely for its values to say anything.
                if inputs != "half" or (trial and trial.kind == "dtype"):
                    self._report(trial, inputs, start)
        # One stands for all: the dtype table has the rest.
        if dtype := next((name for name in edges.MOST_MISSED if name in lacking), ""):
            self._report(self.trials.attempt(lacking[dtype]), edges.class_of_dtype(dtype), start)

    def _report(
        self, trial: Trial | None, inputs: str, start: Trial | None = None, varied: str = ""
    ) -> None:
        """Count the trial, and keep its difference if that is news beside `start`'s."""
        if trial is None:
            return
        if self._is_declared(trial, start, varied):
            self.trials.refusals[_DECLARED] = ""
            return
        given = {name: item for name, item in self.lines.parameters.items() if name in trial.call}
        passed = {name for name, item in given.items() if trial.call[name] != default_of(item)}
        is_plain = all(given[name].default is None for name in passed)
        call = Compared(
            trial.lines,
            "ordinary" if inputs == "gradient" else inputs,
            frozenset(passed),
            is_plain and inputs in ("ordinary", "negative", "gradient"),
            inputs == "gradient",
        )
        self.found.count(call)
        if inputs == "large" and trial.kind == "error" and "uint8" in trial.lines[0]:
            return  # It was a test for overflow. What has no kernel is in the dtype table.
        if trial.kind is None or (start and start.kind == trial.kind != "error"):
            return
        if inputs in ("ordinary", "negative") and not is_finite(trial.ours.value):
            inputs = "boundary"
            call = call._replace(inputs=inputs, everyday=False)
        key = cause_of(trial, inputs, varied)
        if trial.kind == "value" and inputs in ("negative", "tied", "0-d"):
            key = _PLAIN_VALUE if self.found.has(_PLAIN_VALUE) else key
        if (
            not self.found.wants(call, trial.kind, key)
            or self.trials.is_rounding(trial)
            or self._is_of_sign(trial)
        ):
            return
        small = self.trials.smallest(trial, inputs)
        self.found.keep(call, key, self._verdict(trial), (small.lines, self._verdict(small)))

    def _verdict(self, trial: Trial) -> Verdict:
        by = "gradient" if "gradient" in trial.call else self.trials.by
        by = "shape" if trial.ours.random else by
        return trial.verdict or judge(trial.ours.value, trial.theirs, by)

    def _is_declared(self, trial: Trial, start: Trial | None, varied: str) -> bool:
        """Whether the record already says that this call needs rewriting."""
        if trial.kind in ("shape", "dtype"):
            return self.trials.returns_differ
        return trial.kind == "error" and any(
            not start
            or name == varied
            or type(trial.call.get(name)) is not type(start.call.get(name))
            for name in self._retyped
        )

    def _is_of_sign(self, trial: Trial) -> bool:
        """Whether this is the difference already known for negative input, met again."""
        if trial.kind != "value" or not self.found.has(("value", "negative", "")):
            return False
        positive = self.trials.attempt(
            edges.mapped(trial.call, lambda a: tensor(abs(a.values), a.dtype))
        )
        return positive is not None and positive.kind is None
