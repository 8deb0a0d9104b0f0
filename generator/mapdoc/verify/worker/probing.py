"""Searching one table's calls for differences."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mapdoc.catalogue.plan import Plan, Table
from mapdoc.verify.worker import edges
from mapdoc.verify.worker.arguments import from_hint, signed, tensor
from mapdoc.verify.worker.calls import NoConversion
from mapdoc.verify.worker.candidates import DIMENSIONS, default_of, other_values
from mapdoc.verify.worker.compare import Verdict, judge, judge_random, mismatch
from mapdoc.verify.worker.edges import Call
from mapdoc.verify.worker.execution import Outcome, resolve, run_line
from mapdoc.verify.worker.first_calls import first_calls
from mapdoc.verify.worker.isolation import Journal
from mapdoc.verify.worker.lines import Lines
from mapdoc.verify.worker.scope import comparison_for, reason_not_to_call
from mapdoc.verify.worker.values import Array, Failure, arrays, describe, is_finite, says_something

_MOST_CUTS = 40
_PLAIN_VALUE = ("value", "ordinary", "")
_DECLARED = "No call: the record says that an argument's type or the result needs rewriting."
_UNSUPPORTED_DTYPE = re.compile(r"kernel .* is not registered|data ?type|dtype", re.IGNORECASE)


class Trial(NamedTuple):
    """A call that torch accepts, made on both sides. `kind` is None if they agree."""

    call: Call
    lines: tuple[str, str]
    ours: Outcome
    theirs: Any
    kind: str | None
    verdict: Verdict | None = None


class Findings:
    """What the tables of one record have shown so far."""

    def __init__(self) -> None:
        self.compared: set[tuple[str, str]] = set()
        self.differences: dict[object, list[str]] = {}
        self.dtypes: list[tuple[str, bool, bool]] = []
        self.obstacles: dict[str, str] = {}
        self.faults: list[str] = []


def probe(plan: Plan, libraries: list[str], journal: Journal) -> dict[str, Any]:
    findings = Findings()
    modules = {name: resolve(name) for name in ("torch", "paddle", "numpy", "math", *libraries)}
    modules["np"] = np
    for table in plan.tables:
        if reason := reason_not_to_call(plan.api, bool(table.inputs)):
            findings.obstacles[f"Not called: {reason}."] = ""
        else:
            _Search(plan, table, modules, journal, findings).run()
    return {
        "calls": len(findings.compared),
        "differences": list(findings.differences.values()),
        "dtypes": findings.dtypes,
        "obstacles": [f"{code}\n{why}".strip() for why, code in findings.obstacles.items()],
        "faults": findings.faults,
    }


class _Search:
    def __init__(
        self, plan: Plan, table: Table, modules: dict[str, Any], journal: Journal, found: Findings
    ) -> None:
        self.plan, self.table, self.modules = plan, table, modules
        self.journal, self.found = journal, found
        self.lines = Lines(plan.api, table, self._inspect)
        self.by = table.compare or comparison_for(plan.api)
        self.slots = [s for s in self.lines.translator.carried if s.name not in table.fixed]
        self._retyped = [rule.torch[0] for rule in table.rules if rule.type_differs]

    def run(self) -> None:
        firsts = self._first_trials()
        for trial in firsts:
            self._report(trial, "ordinary")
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
                self._report(self._try(call), inputs, start)
        for start in [rich, *starts[1:], *working[-1:]]:
            self._vary_parameters(self._with_signs(start))
        self._use_otherwise(first)
        if not self.found.dtypes and arrays(first.call):
            self._measure_dtypes(first)

    def _first_trials(self) -> list[Trial]:
        hints = {}
        for name, code in self.table.inputs.items():
            hints[name] = self.journal.step(f"hint {code}", partial(from_hint, code))
            known = name in (*self.lines.translator.slots, "self", "forward")
            if not known or isinstance(hints[name], Failure):
                cause = hints[name].text if known else "is not in the signature"
                self.found.faults.append(f"`{name}` {cause}")
                return []
        for groups in first_calls(self.lines, self.plan.real_api, hints):
            trials = (next(filter(None, map(self._try, calls)), None) for calls in groups)
            if accepted := {trial.lines: trial for trial in trials if trial}:
                return list(accepted.values())
        return []

    def _edge_calls(self, start: Trial) -> Iterator[tuple[str, Call]]:
        fixed = {name: start.call[name] for name in self.table.fixed if name in start.call}
        for inputs, call in edges.edge_calls(start.call, self.plan.api):
            # Outside its domain a distribution may draw for ever, and its range means nothing.
            if not start.ours.random or inputs in ("ordinary", "0-d", "empty"):
                yield inputs, call | fixed

    def _along_an_axis(self, start: Trial) -> Trial | None:
        names = [s.name for s in self.slots if s.name in DIMENSIONS and s.name not in start.call]
        return self._try({**start.call, names[0]: 1}) if names else None

    def _with_signs(self, start: Trial) -> Trial:
        trial = None if start.ours.random else self._try(edges.changed(start.call, signed))
        return trial if trial and not trial.kind and is_finite(trial.ours.value) else start

    def _vary_parameters(self, start: Trial) -> None:
        for slot in self.slots:
            current = start.call.get(slot.name, default_of(slot))
            for value in other_values(slot, current, self.lines.kind):
                trial = self._try({**start.call, slot.name: value})
                self._report(trial, "ordinary", start, slot.name)
            if slot.default == "None" and slot.name not in (*start.call, "out"):
                trial = self._try({**start.call, slot.name: None})
                self._report(trial, "boundary", start, slot.name)

    def _use_otherwise(self, start: Trial) -> None:
        extras: list[Call] = [{"use": use} for use in self.lines.uses]
        rules = self.lines.translator.rules
        aliased = {name for rule in rules if rule.keyword_alias for name in rule.torch}
        extras.append({"by_keyword": True})
        result = start.ours.value
        if isinstance(result, Array) and any(r.torch == r.paddle == ("out",) for r in rules):
            extras.append({"out": Array(np.zeros_like(result.values), result.dtype)})
        for slot in self.slots:
            if slot.name in aliased and slot.name not in start.call:
                values = other_values(slot, default_of(slot), self.lines.kind)[:1]
                extras += [{slot.name: value, "by_keyword": True} for value in values]
        for extra in extras:
            plain = {name: value for name, value in extra.items() if name != "by_keyword"}
            before = self._try(start.call | plain) if "by_keyword" in extra else start
            trial = self._try(start.call | extra)
            self._report(trial, "ordinary", before, extra.get("use") or list(extra)[-1])

    def _measure_dtypes(self, start: Trial) -> None:
        for dtype in edges.DTYPES:
            call = edges.in_dtype(start.call, dtype)
            try:
                lines = self.lines.torch(call), self.lines.paddle(call)
            except NoConversion:
                continue
            ours, theirs = (not isinstance(self._run(line), Failure) for line in lines)
            self.found.dtypes.append((dtype, ours, theirs))
            if ours and theirs and "float16" not in dtype and not start.ours.random:
                inputs = {"b": "boolean", "c": "complex", "f": "ordinary"}.get(dtype[0], "integer")
                self._report(self._try(call), inputs, start)
        if self.lines.kind == "layer" and ".data = " in start.lines[0]:
            # A layer with weights takes their dtype alone, which says nothing about its kernels.
            self.found.dtypes.clear()

    def _run(self, line: str, seed: int = 0) -> Any:
        return self.journal.step(f"{seed} {line}", partial(run_line, line, self.modules, seed))

    def _inspect(self, code: str, reader: Any) -> Any:
        found = self.journal.step(code, lambda: reader(eval(code, dict(self.modules))))
        return None if isinstance(found, Failure) else found

    def _try(self, call: Call) -> Trial | None:
        if self.journal.exhausted:
            return None
        try:
            line = self.lines.torch(call)
            ours = self._run(line)
            if isinstance(ours, Failure) or not says_something(ours.value):
                why = describe(ours) if isinstance(ours, Failure) else "gives nothing to compare"
                self.found.obstacles.setdefault(why, line)
                return None
            lines = line, self.lines.paddle(call)
        except NoConversion as error:
            self.found.obstacles = {f"No call: {error}.": "", **self.found.obstacles}
            return None
        theirs = _value(self._run(lines[1]))
        if ours.random and not isinstance(theirs, Failure) and self.by != "shape":
            verdict = judge_random(
                lambda seed: (_value(self._run(lines[0], seed)), _value(self._run(lines[1], seed)))
            )
            return Trial(call, lines, ours, theirs, verdict.kind, verdict)
        kind = mismatch(ours.value, theirs, self.by)[0]
        # Where Paddle gives only the values of torch's (values, indices), they may be wrong too.
        if kind == "shape" and isinstance(theirs, Array) and isinstance(ours.value, list):
            wrong = mismatch(ours.value[:1], [theirs], self.by)[0] == "value"
            kind = "value" if wrong else kind
        return Trial(call, lines, ours, theirs, kind)

    def _report(
        self, trial: Trial | None, inputs: str, start: Trial | None = None, varied: str = ""
    ) -> None:
        """Count the trial, and keep its difference if that is news beside `start`'s."""
        if trial is None:
            return
        if self._is_declared(trial, start, varied):
            self.found.obstacles = {_DECLARED: "", **self.found.obstacles}
            return
        self.found.compared.add(trial.lines)
        if trial.kind is None or (start and start.kind == trial.kind != "error"):
            return
        if inputs in ("ordinary", "negative") and not is_finite(trial.ours.value):
            inputs = "boundary"
        key = _cause(trial, inputs, varied)
        if trial.kind == "value" and inputs in ("negative", "tied", "0-d"):
            key = _PLAIN_VALUE if _PLAIN_VALUE in self.found.differences else key
        if key in self.found.differences or self._is_rounding(trial) or self._is_of_sign(trial):
            return
        trial = self._smallest(trial, inputs)
        verdict = trial.verdict or judge(
            trial.ours.value, trial.theirs, "shape" if trial.ours.random else self.by
        )
        known = self.found.differences.values()
        if not any(tuple(other[4:]) == verdict[1:] for other in known):
            self.found.differences[key] = [str(trial.kind), inputs, *trial.lines, *verdict[1:]]

    def _is_declared(self, trial: Trial, start: Trial | None, varied: str) -> bool:
        """Whether the record already says that this call needs rewriting."""
        if trial.kind in ("shape", "dtype"):
            return self.table.returns_differ
        return trial.kind == "error" and any(
            not start
            or name == varied
            or type(trial.call.get(name)) is not type(start.call.get(name))
            for name in self._retyped
        )

    def _is_rounding(self, trial: Trial) -> bool:
        """Whether double precision changes torch's own values, or closes a small gap."""
        if trial.kind != "value" or trial.ours.random:
            return False
        call = edges.mapped(
            trial.call,
            lambda a: Array(a.values.astype("float64"), "float64") if a.dtype == "float32" else a,
        )
        precise = self._try(call)
        if precise is None:
            return False
        near = mismatch(trial.ours.value, trial.theirs, "rough")[0] is None
        unstable = mismatch(trial.ours.value, precise.ours.value, self.by)[0] == "value"
        return unstable or (near and precise.kind is None and precise.lines != trial.lines)

    def _is_of_sign(self, trial: Trial) -> bool:
        """Whether this is the difference already known for negative input, met again."""
        if trial.kind != "value" or ("value", "negative", "") not in self.found.differences:
            return False
        positive = self._try(edges.mapped(trial.call, lambda a: tensor(abs(a.values), a.dtype)))
        return positive is not None and positive.kind is None

    def _smallest(self, trial: Trial, inputs: str) -> Trial:
        if trial.ours.random or (isinstance(trial.theirs, Failure) and trial.theirs.fatal):
            return trial
        cause, finite = _cause(trial, inputs, ""), is_finite(trial.ours.value)
        calls = edges.smaller_calls(trial.call)
        for _ in range(_MOST_CUTS):
            if (call := next(calls, None)) is None:
                break
            smaller = self._try(call) if edges.is_of_class(call, inputs) else None
            if (
                smaller
                and _cause(smaller, inputs, "") == cause
                and is_finite(smaller.ours.value) >= finite
                and not self._is_rounding(smaller)
            ):
                trial, calls = smaller, edges.smaller_calls(call)
        return trial


def _value(outcome: Outcome | Failure) -> Any:
    return outcome if isinstance(outcome, Failure) else outcome.value


def _cause(trial: Trial, inputs: str, varied: str) -> object:
    """Differences with the same key are taken to be one, and the first stands for all."""
    if isinstance(trial.theirs, Failure):
        text = trial.theirs.text
        if inputs in ("integer", "boolean", "mixed", "large") and _UNSUPPORTED_DTYPE.search(text):
            return "error", "promotion" if "promotion" in text else "dtype"
        return "error", re.sub(r"\[.*?\]|'.*?'|[-\d.]+|float|int|bool", "", text)[:70]
    if trial.kind == "dtype":
        return "dtype", inputs in ("ordinary", "negative") and varied
    if trial.kind == "shape":
        return "shape", inputs == "empty"
    if inputs in ("integer", "boolean", "mixed"):
        return trial.kind, "integer"
    return trial.kind, inputs, varied
