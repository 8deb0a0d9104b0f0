"""Recording each compared call: retry it with fixes, discard noise, and shrink what differs."""

from collections import Counter
from collections.abc import Hashable

from mapdoc.observed.differences import ORDINARY_INPUTS, USUAL_DATA, Difference, FixOutcome
from mapdoc.records.signature import bare_names
from mapdoc.running.arguments import Call
from mapdoc.running.call_writer import is_retyped
from mapdoc.running.compare import INCOMPARABLE, mismatch
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import arrays, is_finite
from mapdoc.verify.probes import reduction
from mapdoc.verify.probes.candidates import default_of
from mapdoc.verify.probes.input_classes import class_of, with_python_numbers, without_signs
from mapdoc.verify.probes.observations import Observations, grounds

_DECLARED = "No call: the record says that an argument's type or the result needs rewriting."
_LOG_OF_LEAST_FLOAT = -87


class Reporter:
    def __init__(self, trials: Trials, found: Observations) -> None:
        self.trials, self.found = trials, found
        self.takes_floats = True
        """False for an API that takes no floats, whose ordinary input is then integers."""
        self.agreed: set[str] = set()
        """The parameters that some agreeing call passed at other than their default."""
        self.retyped = bare_names(pair.name for pair in trials.variant.pairs if is_retyped(pair))
        self._defaults = {name: default_of(item) for name, item in trials.writer.parameters.items()}
        self._avoided = {place for place, caveat in enumerate(trials.caveats) if caveat.avoided}
        self._causes: dict[tuple[str, str], Hashable] = {}
        self._signs_differ = False
        self._crashes: Counter[Hashable] = Counter()

    def class_of(self, call: Call) -> str:
        return class_of(call, self.trials.traits, self.takes_floats)

    def check(
        self, call: Call, start: Trial | None = None, inputs: str = "", *, everyday: bool = False
    ) -> Trial | None:
        """Run the call on both sides and record it. `start` is the trial that it varies."""
        inputs = inputs or self.class_of(call)
        # Each crash costs a process, and those on one class of input are mostly one fault.
        group = inputs, "@gradient" in call
        if self._crashes[group] >= (2 if inputs == "ordinary" else 1):
            return None
        if (trial := self.trials.attempt(call)) is None:
            return None
        trial = self.report(trial, start, inputs, everyday=everyday)
        self._crashes[group] += trial.is_fatal
        return trial

    def report(
        self, trial: Trial, start: Trial | None = None, inputs: str = "", *, everyday: bool = False
    ) -> Trial:
        """Record the trial, and return it as run with its caveats' fixes, to be varied further."""
        inputs = inputs or self.class_of(trial.call)
        if self.is_declared(trial, start):
            self.trials.refusals[_DECLARED] = ""
            return trial
        if inputs in USUAL_DATA and not is_finite(trial.ours.value):
            inputs = "boundary"
        if inputs in USUAL_DATA and self._is_far_in_a_tail(trial):
            inputs = "large"
        everyday = everyday and inputs in USUAL_DATA
        is_new = everyday or trial.codes not in self.found.compared
        self._count(trial, inputs, everyday)
        fixed = self._with_fixes(trial, inputs)
        if not fixed.kind:
            self.agreed |= self._passed(trial.call)
        if not is_new:
            return fixed._replace(call=trial.call)
        places = self.trials.fixes_for(trial.call, inputs) if fixed is not trial else ()
        is_for_fix = any(inputs in self.trials.caveats[place].inputs for place in places)
        if fixed.kind and not self.is_declared(fixed, start):
            # What a fix does with the input that it is for is never a mere repeat.
            self._examine(fixed, None if is_for_fix else start, inputs, everyday)
        elif trial.kind and (inputs in ORDINARY_INPUTS or is_for_fix):
            self._examine(trial, start, inputs, everyday)
        if not fixed.kind and inputs in USUAL_DATA:
            offered = self._with_fixes(trial._replace(call=trial.call | {"@offered": True}), inputs)
            if offered.kind and offered.codes not in (trial.codes, fixed.codes):
                self._examine(offered, None, inputs, everyday=False)
        return fixed._replace(call=trial.call)

    def as_fixed(self, trial: Trial) -> Trial:
        return self._with_fixes(trial, self.class_of(trial.call))._replace(call=trial.call)

    def _with_fixes(self, trial: Trial, inputs: str) -> Trial:
        """The trial repeated with the fixes of the caveats that it meets, if there are any."""
        places = self.trials.fixes_for(trial.call, inputs)
        fixed = self.trials.attempt(trial.call | {"@met": inputs}) if places else None
        if fixed is None:
            return trial
        self.found.compared.add(fixed.codes)
        self.found.caveats_tried.update(() if "@offered" in trial.call else places)
        return trial if fixed.codes == trial.codes else fixed

    def _count(self, trial: Trial, inputs: str, everyday: bool) -> None:
        found = self.found
        found.compared.add(trial.codes)
        found.tried |= self._passed(trial.call)
        found.has_everyday |= everyday
        found.has_gradient |= "@gradient" in trial.call
        if untried := self._avoided - found.caveats_tried:
            found.caveats_tried |= untried & {*self.trials.caveats_met(trial.call, inputs)}

    def _examine(self, trial: Trial, start: Trial | None, inputs: str, everyday: bool) -> None:
        """Reduce and keep a trial that differs, unless it is noise or a known difference."""
        trials, is_usual = self.trials, inputs in USUAL_DATA
        if inputs == "large" and trial.kind == "error" and "uint8" in trial.codes[0]:
            return  # It was a test for overflow. What has no kernel is in the dtype table.
        if inputs == "half" and trial.kind == "value":
            return  # Half precision rounds too coarsely for its values to say anything.
        if inputs == "numpy-scalar" and trial.kind == "error":
            # An error that a Python number gives too is of the value or the data, not of the type.
            plain = trials.attempt(with_python_numbers(trial.call))
            start = plain if plain and plain.codes != trial.codes else start
        is_repeat = start and reduction.symptom_of(start) == reduction.symptom_of(trial)
        # PIL images go through other code than tensors do, so a fault there is another one.
        if inputs == "pil" and start and self.class_of(start.call) != "pil":
            is_repeat = False
        if is_repeat and not is_usual:
            return
        if inputs == "long":
            # Every sum of so many values is rounded. Other data would have to be written out.
            if not mismatch(trial.ours.value, trial.theirs, "rough"):
                return
        elif reduction.is_rounding(trials, trial):
            return
        may_be_of_sign = self._signs_differ and not is_usual and trial.kind == "value"
        if may_be_of_sign and reduction.agrees(trials, without_signs(trial.call)):
            return  # It is the difference already known for negative input.
        original = trial
        if not (trial.is_fatal or trial.ours.random or everyday or inputs == "long"):
            trial = reduction.with_needed_options(trials, trial)
        if trial.kind == "value" and is_usual and not trial.ours.random:
            trial, inputs = reduction.with_plainest_data(trials, trial, inputs)
            # Any finite gradient will do at a kink or a tie.
            if "@gradient" in trial.call and inputs in ("tied", "boundary"):
                return
            self._signs_differ |= inputs == "negative" and "@gradient" not in trial.call
        cause = self._causes.get(start.codes) if start and is_repeat else None
        cause = self._causes[original.codes] = cause or self.found.cause_of(trial, inputs)
        found = self._measured(trial, inputs, everyday and inputs in USUAL_DATA)
        if found and self.found.wants(found, cause):
            small = self._measured(
                reduction.smallest(trials, trial, inputs), inputs, found.everyday
            )
            # The smaller call stands for this one only if no caveat could tell them apart.
            is_alike = small and grounds(small) == grounds(found)
            self.found.keep(small if small and is_alike else found, cause)

    def _measured(self, trial: Trial, inputs: str, everyday: bool) -> Difference | None:
        verdict, call = trial.judged(), trial.call
        if verdict.kind in (None, INCOMPARABLE):
            return None
        return Difference(
            verdict.kind,  # type: ignore[arg-type]
            "gradient" if "@gradient" in call and inputs in USUAL_DATA else inputs,
            *trial.codes,
            verdict.torch,
            verdict.paddle,
            everyday=everyday,
            passed=tuple(sorted(self._passed(call))),
            places=self.trials.differing_places(trial),
            caveats=self.trials.caveats_met(call, inputs),
            fix=self._fix_outcome(trial, inputs),
        )

    def _fix_outcome(self, trial: Trial, inputs: str) -> FixOutcome:
        if "@met" not in trial.call:
            fixed = self._with_fixes(trial, inputs)
            if fixed is not trial:
                return "fails" if fixed.kind and not self.is_declared(fixed, None) else "mends"
            return "fails" if self.trials.fixes_for(trial.call, inputs) else ""
        plain = self.trials.attempt({n: v for n, v in trial.call.items() if n != "@met"})
        return "breaks" if "@offered" in trial.call or (plain and not plain.kind) else "fails"

    def _is_far_in_a_tail(self, trial: Trial) -> bool:
        """Whether a result is the logarithm of a density too small for float32 to hold."""
        return self.trials.writer.kind == "distribution" and any(
            array.values.real.min(initial=0) < _LOG_OF_LEAST_FLOAT
            for array in arrays(trial.ours.value)
            if "@gradient" not in trial.call
        )

    def _passed(self, call: Call) -> frozenset[str]:
        """The parameters that the call passes at other than their default."""
        parameters = self.trials.writer.parameters
        return frozenset(
            name
            for name, default in self._defaults.items()
            if name in call and (parameters[name].default is None or call[name] != default)
        )

    def is_declared(self, trial: Trial, start: Trial | None) -> bool:
        """Whether the record already admits this difference, as another result or argument type."""
        if trial.kind in ("shape", "dtype"):
            return self.trials.returns_differ
        return (
            trial.kind == "error"
            and not trial.is_fatal
            and any(
                not start or not _is_same_form(trial.call[name], start.call.get(name))
                for name in self.retyped
                if name in trial.call
            )
        )


def _is_same_form(value: object, other: object) -> bool:
    is_data = hasattr(value, "values") and hasattr(other, "values")
    return is_data or (type(value) is type(other) and value == other)
