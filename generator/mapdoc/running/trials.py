"""Running one call in both torch and Paddle, and comparing the results."""

import ast
from functools import partial
from typing import Any, NamedTuple

from mapdoc.calls.facts import Applies, Circumstances, Facts
from mapdoc.calls.syntax import FORWARD
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import probe_of
from mapdoc.observed.differences import GRADIENT, RESULT
from mapdoc.records.model import InputKind
from mapdoc.running.arguments import Call, Slot, syntax_of
from mapdoc.running.call_writer import NoCall
from mapdoc.running.compare import INCOMPARABLE, Verdict, judge, mismatch, with_zeros
from mapdoc.running.distributions import judge_random
from mapdoc.running.execution import namespace
from mapdoc.running.facts import LATER, facts_of, has_ignored_labels
from mapdoc.running.isolation import Journal
from mapdoc.running.layer_steps import inspect_layer
from mapdoc.running.program import Outcome, Program, run_program, slot_makers
from mapdoc.running.program_writer import ProgramWriter, with_slots
from mapdoc.running.training_steps import scheduled_optimizer, weight_steps
from mapdoc.running.unspecified import (
    comparison_for,
    has_arbitrary_values,
    in_fixed_order,
    well_posed,
)
from mapdoc.running.values import Array, Failure, arrays, describe, failure, leaves, says_something

_DONE_BY_PROBES: dict[str, InputKind] = {
    "@gradient": "gradient",
    "@afterwards": "reused",
    "@shared": "view",
}


class Trial(NamedTuple):
    """A call that torch accepts, made on both sides: `ours` in torch, and `theirs` in Paddle.

    `kind` is the kind of difference, or None if they agree. `by` is how they were compared.
    """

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
        self,
        api: str,
        real: Mapping,
        variant: Variant,
        traits: frozenset[str],
        modules: dict[str, Any],
        journal: Journal,
    ) -> None:
        self.real, self.variant, self.caveats, self.traits = real, variant, real.caveats, traits
        self.modules, self.journal = modules, journal
        self.writer = ProgramWriter(api, real, variant, traits, self._inspect)
        self.returns_differ = bool(variant.section.returns and variant.section.returns.action)
        self.by = probe_of(variant).compare or comparison_for(traits)
        # Why calls were not compared: the record could not convert them, or torch rejected them.
        self.refusals: dict[str, str] = {}
        self.rejections: dict[str, str] = {}
        self._made: dict[tuple[str, object], Trial | None] = {}
        self._answers: dict[tuple[object, ...], list[Applies]] = {}

    def run(self, program: Program) -> Any:
        return self.journal.step(f"run {program.text}", partial(run_program, program, self.modules))

    def attempt(self, call: Call) -> Trial | None:
        """Make the call on both sides. None if torch rejects it, or nothing can be compared."""
        call = well_posed(call, self.traits)
        try:
            fixes = self.fixes_for(call, call["@met"]) if "@met" in call else ()
            fixes = call.get("@fixes", fixes)
            write = self.writer.programs(call | {"@fixes": fixes} if fixes else call)
            ours = write("torch")
            if (key := (ours.text, fixes)) not in self._made:
                self._made[key] = self._compare(call, ours, partial(write, "paddle"))
        except NoCall as error:
            self.refusals[f"No call: {error}."] = ""
            return None
        trial = self._made[key]
        return trial and trial._replace(call=call)

    def fixes_for(self, call: Call, inputs: str) -> tuple[int, ...]:
        """The indexes of the caveats that the call meets and that have a fix."""
        if not any(caveat.fix for caveat in self.caveats):
            return ()
        return tuple(at for at in self.caveats_met(call, inputs) if self.caveats[at].fix)

    def caveats_met(self, call: Call, inputs: Any = "") -> tuple[int, ...]:
        """The indexes of the caveats that the call meets, given the class of its data."""
        if not self.caveats:
            return ()
        # Neither of these changes the answer, and each call is asked about with and without them.
        plain = {name: value for name, value in call.items() if name not in ("@met", "@offered")}
        slotted, tensors = with_slots(plain)
        if (key := (repr(slotted), *tensors, inputs)) not in self._answers:
            self._answers[key] = self._match(plain, inputs)
        wanted = ("yes", "maybe") if "@offered" in call else ("yes",)
        return tuple(at for at, answer in enumerate(self._answers[key]) if answer in wanted)

    def _match(self, call: Call, inputs: Any) -> list[Applies]:
        slotted, tensors = with_slots(call)
        slots = (leaf.text for leaf in leaves(slotted) if isinstance(leaf, Slot))
        facts = dict(zip(slots, map(facts_of, tensors), strict=True))

        def hint(node: ast.expr) -> Facts | None:
            return facts.get(node.id) if isinstance(node, ast.Name) else None

        done: dict[InputKind, Applies] = {
            kind: "yes" for key, kind in _DONE_BY_PROBES.items() if key in call
        }
        done["ignored"] = "yes" if has_ignored_labels(call) else "no"
        around = Circumstances(
            self.traits,
            LATER | done | {inputs: "yes"},
            other_inputs="no",
            forward=tuple(map(facts_of, arrays(call.get("forward", ())))),
            evaluate=partial(self._is_true, call, tensors),
        )
        return self.writer.calls.caveats_met(slotted, hint, around)

    def differing_places(self, trial: Trial) -> tuple[str, ...]:
        """Which of the results, gradients or buffers differ."""
        ours, theirs = trial.ours.value, trial.theirs
        if trial.kind == "error":
            return (GRADIENT if "@gradient" in trial.call else RESULT,)
        places = self.writer.places(trial.call)
        if not (isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs)):
            return tuple(places)
        if places == [RESULT] and not trial.verdict:
            places = [f"{RESULT} {at}" for at in range(len(ours))]
        items = zip(places, ours, theirs, strict=False)
        found = [place for place, one, other in items if mismatch(one, other, trial.by)]
        return tuple(dict.fromkeys(found or places))

    def _is_true(self, call: Call, tensors: list[Array], condition: ast.expr) -> bool:
        """Evaluate a condition on the call's real tensors. One that raises counts as false."""

        def evaluate() -> bool:
            gradient = call.get("@gradient")
            tracked = [arrays(call[name])[at] for name, at in gradient.tracked] if gradient else []
            names = self.modules | namespace("torch") | slot_makers("torch", tensors)
            make = names["_tensor"]
            names["_tensor"] = lambda at: make(at).requires_grad_(tensors[at] in tracked)
            given = syntax_of(with_slots(call)[0].get(FORWARD, ()), "torch")
            names[FORWARD] = eval(ast.unparse(given), names)
            if self.writer.kind in ("optimizer", "scheduler"):
                exec("\n".join([*weight_steps("torch"), scheduled_optimizer("torch")]), names)
            return (truth := eval(code, names)) is not ... and bool(truth)

        code = ast.unparse(condition)
        return self.journal.step(f"if {code}", evaluate, remember=False) is True

    def _inspect(self, code: str, side: str) -> Any:
        found = self.journal.step(code, partial(inspect_layer, code, side, self.modules))
        return None if isinstance(found, Failure) else found

    def _compare(self, call: Call, program: Program, write_other: Any) -> Trial | None:
        if not self.journal.allows(f"run {program.text}"):
            return None
        ours = self.run(program)
        if isinstance(ours, Failure) or not says_something(ours.value):
            why = describe(ours) if isinstance(ours, Failure) else "gives nothing to compare"
            self.rejections.setdefault(why, program.text)
            return None
        other = write_other()
        # A fix is often for the very calls that crash.
        if "@met" not in call and not self.journal.allows(f"run {other.text}"):
            return None
        codes, theirs = (program.text, other.text), self.run(other)
        theirs = theirs if isinstance(theirs, Failure) else theirs.value
        by = "shape" if has_arbitrary_values(call, self.traits, ours.value) else self.by
        if ours.random and not isinstance(theirs, Failure) and by != "shape":
            draws = partial(judge_random, partial(self._draw, program, other))
            verdict = self.journal.step(f"draws {codes}", draws)
            if isinstance(verdict, Failure):
                return None
            trial = Trial(call, codes, ours, theirs, verdict.kind, "shape", verdict)
        else:
            by = "shape" if ours.random else "gradient" if "@gradient" in call else by
            theirs = with_zeros(ours.value, theirs) if by == "gradient" else theirs
            trial = Trial(call, codes, ours, theirs, self._kind(ours.value, theirs, by), by)
        return None if trial.kind == INCOMPARABLE else trial

    def _draw(self, program: Program, other: Program, seed: int) -> tuple[Any, Any]:
        def value(one: Program) -> Any:
            try:
                return run_program(one, self.modules, seed).value
            except Exception as error:
                return failure(error)

        with self.journal.own_limit():
            return value(program), value(other)

    def _kind(self, ours: Any, theirs: Any, by: str) -> str | None:
        ours, theirs = (in_fixed_order(side, self.traits) for side in (ours, theirs))
        kind = mismatch(ours, theirs, by)
        if kind == "dtype" and self.returns_differ:
            return None
        # Where Paddle gives only the values of torch's (values, indices), they may be wrong too.
        if kind == "shape" and isinstance(theirs, Array) and isinstance(ours, list):
            part = mismatch(ours[:1], [theirs], by)
            if part == "value" or (self.returns_differ and part != "shape"):
                return part if part == "value" else None
        return kind
