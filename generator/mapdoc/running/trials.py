"""Making one call on both sides."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import RunPlan, probe_of
from mapdoc.running.call_writer import NoCall
from mapdoc.running.compare import INCOMPARABLE, Verdict, judge, mismatch
from mapdoc.running.distributions import judge_random
from mapdoc.running.isolation import Journal
from mapdoc.running.layer_steps import inspect_layer
from mapdoc.running.program import Outcome, Program, run_program
from mapdoc.running.program_writer import ProgramWriter
from mapdoc.running.unspecified import has_arbitrary_values, in_fixed_order, well_posed
from mapdoc.running.values import Array, Failure, describe, failure, says_something
from mapdoc.verify.probes.scope import comparison_for
from mapdoc.verify.probes.variations import Call


class Trial(NamedTuple):
    """A call that torch accepts, made on both sides. `kind` is None if they agree."""

    call: Call
    codes: tuple[str, str]
    ours: Outcome
    theirs: Any
    kind: str | None
    by: str
    verdict: Verdict | None = None

    @property
    def is_fatal(self) -> bool:
        return isinstance(self.theirs, Failure) and self.theirs.fatal

    def judged(self) -> Verdict:
        verdict = self.verdict or judge(self.ours.value, self.theirs, self.by)
        # Wrong values in the part that Paddle gives count for more than the part that it lacks.
        return verdict._replace(kind="value") if self.kind == "value" else verdict


class Trials:
    def __init__(
        self, plan: RunPlan, variant: Variant, modules: dict[str, Any], journal: Journal
    ) -> None:
        self.api, self.variant = plan.api, variant
        self.modules, self.journal = modules, journal
        self.writer = ProgramWriter(plan.api, plan.real, variant, self._inspect)
        self.returns_differ = bool(variant.section.returns and variant.section.returns.action)
        self.by = probe_of(variant).compare or comparison_for(plan.api)
        # Why calls came to nothing, each with its line: the table's doing, and torch's.
        self.refusals: dict[str, str] = {}
        self.rejections: dict[str, str] = {}
        self._made: dict[str, Trial | None] = {}

    def run(self, line: Program, seed: int = 0) -> Any:
        action = partial(run_program, line, self.modules, seed)
        return self.journal.step(f"{seed} {line.text}", action)

    def attempt(self, call: Call) -> Trial | None:
        call = well_posed(call, self.api)
        write = self.writer.programs(call)
        try:
            ours = write("torch")
            if ours.text not in self._made:
                self._made[ours.text] = self._compare(call, ours, partial(write, "paddle"))
        except NoCall as error:
            self.refusals[f"No call: {error}."] = ""
            return None
        trial = self._made[ours.text]
        return trial and trial._replace(call=call)

    def _inspect(self, code: str, side: str) -> Any:
        found = self.journal.step(code, partial(inspect_layer, code, side, self.modules))
        return None if isinstance(found, Failure) else found

    def _compare(self, call: Call, line: Program, write_other: Any) -> Trial | None:
        if not self.journal.allows(f"0 {line.text}"):
            return None
        ours = self.run(line)
        if isinstance(ours, Failure) or not says_something(ours.value):
            why = describe(ours) if isinstance(ours, Failure) else "gives nothing to compare"
            self.rejections.setdefault(why, line.text)
            return None
        other = write_other()
        if not self.journal.allows(f"0 {other.text}"):
            return None
        lines, theirs = (line.text, other.text), _value(self.run(other))
        by = "shape" if has_arbitrary_values(call, self.api, ours.value) else self.by
        if ours.random and not isinstance(theirs, Failure) and by != "shape":
            draws = partial(judge_random, partial(self._draw, line, other))
            verdict = self.journal.step(f"draws {lines}", draws)
            if isinstance(verdict, Failure):
                return None
            trial = Trial(call, lines, ours, theirs, verdict.kind, "shape", verdict)
        else:
            by = "shape" if ours.random else "gradient" if "@gradient" in call else by
            theirs = _with_zeros(ours.value, theirs) if by == "gradient" else theirs
            trial = Trial(call, lines, ours, theirs, self._kind(ours.value, theirs, by), by)
        return None if trial.kind == INCOMPARABLE else trial

    def _draw(self, line: Program, other: Program, seed: int) -> tuple[Any, Any]:
        def value(one: Program) -> Any:
            try:
                return run_program(one, self.modules, seed).value
            except Exception as error:
                return failure(error)

        return value(line), value(other)

    def _kind(self, ours: Any, theirs: Any, by: str) -> str | None:
        kind = mismatch(in_fixed_order(ours, self.api), in_fixed_order(theirs, self.api), by)[0]
        if kind == "dtype" and self.returns_differ:
            return None
        # Where Paddle gives only the values of torch's (values, indices), they may be wrong too.
        if kind == "shape" and isinstance(theirs, Array) and isinstance(ours, list):
            part = mismatch(ours[:1], [theirs], by)[0]
            if part == "value" or (self.returns_differ and part != "shape"):
                return part if part == "value" else None
        return kind


def _value(outcome: Outcome | Failure) -> Any:
    return outcome if isinstance(outcome, Failure) else outcome.value


def _with_zeros(ours: Any, theirs: Any) -> Any:
    """Where torch's gradient is zero throughout, as after `floor`, none at all loses nothing."""
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return [_with_zeros(*pair) for pair in zip(ours, theirs, strict=True)]
    if ours is None and isinstance(theirs, Array) and not np.any(theirs.values):
        return None
    return ours if theirs is None and isinstance(ours, Array) and not ours.values.any() else theirs
