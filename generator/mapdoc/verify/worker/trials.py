"""Making one call on both sides, and cutting down one that shows a difference."""

import re
from functools import partial
from typing import Any, NamedTuple

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import probe_of
from mapdoc.verify.worker import edges
from mapdoc.verify.worker.compare import Verdict, mismatch
from mapdoc.verify.worker.distributions import judge_random
from mapdoc.verify.worker.edges import Call
from mapdoc.verify.worker.execution import Outcome, generator_state, run_line
from mapdoc.verify.worker.isolation import Journal
from mapdoc.verify.worker.lines import Lines, NoCall
from mapdoc.verify.worker.scope import comparison_for
from mapdoc.verify.worker.values import Array, Failure, describe, is_finite, says_something
from mapdoc.verify.worker.weights import paddle_weights

_MOST_CUTS = 40
_UNSUPPORTED_DTYPE = re.compile(r"kernel .* is not registered|data ?type|dtype", re.IGNORECASE)


class Trial(NamedTuple):
    """A call that torch accepts, made on both sides. `kind` is None if they agree."""

    call: Call
    lines: tuple[str, str]
    ours: Outcome
    theirs: Any
    kind: str | None
    verdict: Verdict | None = None


class Trials:
    def __init__(
        self, api: str, variant: Variant, modules: dict[str, Any], journal: Journal
    ) -> None:
        self.modules, self.journal = modules, journal
        self.lines = Lines(api, variant, self._weights_of)
        self.returns_differ = bool(variant.section.returns and variant.section.returns.action)
        self.by = probe_of(variant).compare or comparison_for(api)
        # Why calls came to nothing, each with its line: the table's doing, and torch's.
        self.refusals: dict[str, str] = {}
        self.rejections: dict[str, str] = {}

    def run(self, line: str, seed: int = 0) -> Any:
        return self.journal.step(f"{seed} {line}", partial(run_line, line, self.modules, seed))

    def _weights_of(self, code: str, side: str) -> Any:
        def build() -> Any:
            before = generator_state()
            layer = eval(code, dict(self.modules))
            if side == "paddle":
                return paddle_weights(layer)
            # Weights that start as constants are left alone: a difference in them is a real one.
            drawn = layer.named_parameters() if generator_state() != before else ()
            return {name: tuple(weight.shape) for name, weight in drawn}

        found = self.journal.step(code, build)
        return None if isinstance(found, Failure) else found

    def attempt(self, call: Call) -> Trial | None:
        try:
            line = self.lines.line(call, "torch")
            if not self.journal.allows(f"0 {line}"):
                return None
            ours = self.run(line)
            if isinstance(ours, Failure) or not says_something(ours.value):
                why = describe(ours) if isinstance(ours, Failure) else "gives nothing to compare"
                self.rejections.setdefault(why, line)
                return None
            lines = line, self.lines.line(call, "paddle")
        except NoCall as error:
            self.refusals[f"No call: {error}."] = ""
            return None
        if not self.journal.allows(f"0 {lines[1]}"):
            return None
        theirs = _value(self.run(lines[1]))
        if ours.random and not isinstance(theirs, Failure) and self.by != "shape":
            verdict = judge_random(
                lambda seed: (_value(self.run(lines[0], seed)), _value(self.run(lines[1], seed)))
            )
            return Trial(call, lines, ours, theirs, verdict.kind, verdict)
        # A gradient is often what is left when large terms cancel.
        kind = mismatch(ours.value, theirs, "gradient" if "gradient" in call else self.by)[0]
        declared = self.returns_differ
        if "gradient" in call and theirs is None:
            kind = "value"
        elif kind == "dtype" and declared:
            kind = None
        # Where Paddle gives only the values of torch's (values, indices), they may be wrong too.
        elif kind == "shape" and isinstance(theirs, Array) and isinstance(ours.value, list):
            part = mismatch(ours.value[:1], [theirs], self.by)[0]
            kind = part if part == "value" else None if declared and part != "shape" else kind
        return Trial(call, lines, ours, theirs, kind)

    def is_rounding(self, trial: Trial) -> bool:
        """Whether double precision changes torch's own values, or closes a small gap."""
        if trial.kind != "value" or trial.ours.random:
            return False
        call = edges.mapped(
            trial.call,
            lambda a: Array(a.values.astype("float64"), "float64") if a.dtype == "float32" else a,
        )
        precise = self.attempt(call)
        if precise is None:
            return False
        near = mismatch(trial.ours.value, trial.theirs, "rough")[0] is None
        unstable = mismatch(trial.ours.value, precise.ours.value, self.by)[0] == "value"
        return unstable or (near and precise.kind is None and precise.lines != trial.lines)

    def smallest(self, trial: Trial, inputs: str) -> Trial:
        if trial.ours.random or (isinstance(trial.theirs, Failure) and trial.theirs.fatal):
            return trial
        cause, finite = cause_of(trial, inputs, ""), is_finite(trial.ours.value)
        calls = edges.smaller_calls(trial.call)
        for _ in range(_MOST_CUTS):
            if (call := next(calls, None)) is None:
                break
            smaller = self.attempt(call) if edges.is_of_class(call, inputs) else None
            if (
                smaller
                and cause_of(smaller, inputs, "") == cause
                and is_finite(smaller.ours.value) >= finite
                and not self.is_rounding(smaller)
            ):
                trial, calls = smaller, edges.smaller_calls(call)
        return trial


def _value(outcome: Outcome | Failure) -> Any:
    return outcome if isinstance(outcome, Failure) else outcome.value


def cause_of(trial: Trial, inputs: str, varied: str) -> object:
    """Differences with the same key are taken to be one, and the first stands for all."""
    if inputs in ("gradient", "half"):
        return trial.kind, inputs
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
