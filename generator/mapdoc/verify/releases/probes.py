"""Probes that find which features of a call work on the installed release of Paddle.

A feature is the plain call, one argument by position or by keyword, or one caveat's fix.
"""

import re
from itertools import islice

from mapdoc.conversion.features import CALL, FIX, features_of
from mapdoc.observed.differences import ORDINARY_INPUTS, USUAL_DATA, is_missing_kernel
from mapdoc.records.signature import Parameter
from mapdoc.running.arguments import Call, signed
from mapdoc.running.call_writer import NoCall
from mapdoc.running.program_writer import with_slots
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import Array, arrays, describe, is_finite
from mapdoc.verify.probes import reduction, variations
from mapdoc.verify.probes.candidates import default_of, last_resort_values, other_values
from mapdoc.verify.probes.first_calls import GivenCall
from mapdoc.verify.probes.observations import Observations
from mapdoc.verify.probes.search import Search, with_fresh_weights

_MOST_VALUES = 4
# How a release answers a name or a keyword that it does not know, whatever the data.
UNKNOWN_SPELLING = re.compile(
    r"(?:module 'paddle[\w.]*'|'(?!None)(?:[\w.]+\.)?[A-Z]\w*' object)"
    r" has no attribute '(?P<name>\w+)'"
    r"|unexpected keyword argument '?(?P<keyword>\w+)"
)
Outcomes = dict[str, str]
"""For each feature that was tried: an empty string if it works, or else a call and its result."""


class FeatureSearch(Search):
    """Fills in `outcomes`, by trying calls that each differ in one feature from an earlier call."""

    def __init__(self, outcomes: Outcomes, trials: Trials, found: Observations) -> None:
        super().__init__(trials, found)
        self._outcomes = outcomes

    def run(self, given: list[GivenCall], samples: list[GivenCall]) -> None:
        firsts = [trial.call for trial in self.first_trials(given, self.usable_samples(samples))]
        if not firsts:
            return
        self.reporter.takes_floats = any(array.dtype == "float32" for array in arrays(firsts[0]))
        optional = {item.name for item in self.varied if item.default is not None}
        plain = {name: value for name, value in firsts[0].items() if name not in optional}
        plain = plain if self.trials.attempt(plain) else firsts[0]
        trial = self._try(plain, {})
        if trial is None or self._outcomes.get(CALL):
            return
        if not (trial.ours.random or "pixels-or-boxes" in self.writer.traits):
            both_signs = self.trials.attempt(variations.changed(plain, signed))
            if both_signs and is_finite(both_signs.ours.value):
                self._try(both_signs.call, {})
        layer = self.writer.layer(plain)
        if layer and layer.has_buffers and len(plain.get("forward", ())) == 1:
            # Options such as `momentum` show only in what training leaves behind.
            plain = plain | {"@use": "state"}
            self._try(plain, {})
        for call in [plain, *self.parameters.with_out(trial)]:
            self._try_passing(call, plain)
        # Some parameters are accepted only beside another, as `keepdim` is beside `dim`.
        starts = [plain, *filter(self._agrees, firsts)]
        for parameter in self.varied:
            for start in starts:
                if calls := self._calls_with(parameter, start):
                    for call in calls:
                        self._try_passing(call, start)
                    starts += list(filter(self._agrees, calls))[:1]
                    break
        # These may pass several options, so they come after each option has been tried alone.
        for call in firsts:
            self._try_passing(call, plain)
        self._try_fixes(plain)

    def _calls_with(self, parameter: Parameter, start: Call) -> list[Call]:
        """A few calls that torch accepts: `start` with other values for the parameter."""
        name = parameter.name
        values = other_values(parameter, start.get(name, default_of(parameter)), start, self.writer)
        guesses = () if values or name in start else last_resort_values(parameter, start)
        calls = (self.parameters.with_value(start, name, value) for value in values or guesses)
        trials = filter(None, map(self.trials.attempt, calls))
        # torch accepts some guesses by accident, so only an unknown keyword counts against one.
        telling = (one.call for one in trials if values or not one.kind or _unknown_in(one))
        return list(islice(telling, _MOST_VALUES))

    def _agrees(self, call: Call) -> bool:
        return reduction.agrees(self.trials, call)

    def _try_passing(self, call: Call, start: Call) -> None:
        """Try the call as people write it, all by position, and each new argument by keyword."""
        parameters = self.writer.parameters
        self._try(call, start)
        if self.writer.kind in ("function", "method") and not self.writer.in_place:
            # Paddle 2.6's `x.to(dtype)` gives the right result, and changes `x` too.
            first = [name for name, value in call.items() if isinstance(value, Array)][:1]
            for name in first if call is start or "dtype" in call else ():
                self._try(call | {"@afterwards": name}, {} if call is start else start)
        names = [name for name, item in parameters.items() if item.kind == "positional"]
        skipped = names[: max((names.index(name) for name in call if name in names), default=0)]
        in_order = {name: default_of(parameters[name]) for name in skipped} | {"@keywords": False}
        self._try(in_order | call, in_order | start)
        # The arguments after a keyword are keywords too, so the last one is tried first.
        later: tuple[str, ...] = ()
        for name in reversed([name for name in parameters if name in call]):
            if call is start or call[name] is not start.get(name):
                self._try(call | {"@keywords": (name, *later)}, start | {"@keywords": later})
            later = (name, *later)

    def _try(self, call: Call, start: Call) -> Trial | None:
        """Run the call, and record whether the features that it adds to `start` work or fail."""
        trial, inputs = self.trials.attempt(call), self.reporter.class_of(call)
        if trial is None:
            return None
        if start and not (inputs in USUAL_DATA and is_finite(trial.ours.value)):
            return trial
        features = self._features(call)
        new = self._new_features(call, start) if start else features
        places = self.trials.fixes_for(call, inputs)
        is_mended = bool(places) and self._try_fixed(call, inputs, places)
        unknown = _unknown_in(trial)
        if any(one.startswith(FIX) for one in features):
            # A fix may hide a keyword that the release lacks, and a reader's call may not get it.
            bare = self.trials.attempt(call | {"@fixes": None})
            hidden = bare and _unknown_in(bare)
            if hidden and (keyword := f"{hidden['keyword']}=") in features:
                self._note({keyword}, bare)
        if not trial.kind or (is_mended and trial.kind != "error"):
            self._note(new, None)
        elif unknown and (keyword := f"{unknown['keyword']}=") in features:
            self._note({keyword} if start else features, trial)
        elif start and any(map(self._outcomes.get, features)):
            pass  # A feature that is known to fail may be the whole cause.
        elif unknown or not (self.trials.caveats_met(call, inputs) or self._is_excused(trial)):
            self._note(new, trial)
        return trial

    def _new_features(self, call: Call, start: Call) -> set[str]:
        """The features of `call` that `start` lacks, or has with another value."""
        changed = {name for name in call if call[name] is not start.get(name)}
        old = {one for one in self._features(start) if one.rstrip("=") not in changed}
        new = self._features(call) - old - {CALL}
        # A receiver or a layer's input is no feature of its own, and counts as the plain call.
        return new or ({CALL} if changed & {"self", "forward"} else set())

    def _try_fixes(self, plain: Call) -> None:
        """Try each fix on data that meets its caveat. Where none does, try it on the plain call."""
        fixed = {at: caveat for at, caveat in enumerate(self.trials.caveats) if caveat.fix}
        for inputs, call in variations.on_other_inputs(plain, self.writer.traits) if fixed else ():
            places = self.trials.fixes_for(call, inputs)
            if any(f"{FIX}{at}" not in self._outcomes for at in places):
                self._try_fixed(call, inputs, places)
        for at, caveat in fixed.items():
            if "fresh-weights" in caveat.inputs and self.writer.kind == "layer":
                self._try_fixed(with_fresh_weights(plain)[0], "fresh-weights", (at,))
            elif f"{FIX}{at}" not in self._outcomes:
                self._try_fixed(plain, "", (at,))

    def _try_fixed(self, call: Call, inputs: str, places: tuple[int, ...]) -> bool:
        """Run the call with the fixes of the caveats at `places`, and return whether it agrees.

        It also records whether those fixes work. `inputs` is empty if the call meets none of their
        caveats, and a fix may then spoil the result without blame.
        """
        trial, unfixed = self.trials.attempt(call | {"@fixes": places}), self.trials.attempt(call)
        if trial is None:
            return False
        features = self._features(trial.call)
        fixes = {one for one in features if one.startswith(FIX)}
        if not trial.kind:
            self._note(fixes, None)
        elif any(map(self._outcomes.get, features)) or (unfixed and _unknown_in(unfixed)):
            pass  # The call fails for a reason that is not these fixes.
        elif _unknown_in(trial):
            self._note(fixes, trial)
        elif self._must_mend(call, inputs, places):
            lacks_kernel = unfixed and is_missing_kernel(describe(unfixed.theirs))
            if not (lacks_kernel or self._is_excused(trial)):
                self._note(fixes, trial)
        return not trial.kind

    def _must_mend(self, call: Call, inputs: str, places: tuple[int, ...]) -> bool:
        """Whether these fixes must make the call agree.

        They must if they are meant for its class of data, and it meets no other caveat.
        """
        meant = (kind for at in places for kind in self.trials.caveats[at].inputs)
        others = set(self.trials.caveats_met(call, inputs)) - set(places)
        return inputs in (*ORDINARY_INPUTS, *meant) and not others

    def _is_excused(self, trial: Trial) -> bool:
        """Whether the difference is rounding, or one that the record's rows already state."""
        return self.reporter.is_declared(trial, None) or reduction.is_rounding(self.trials, trial)

    def _features(self, call: Call) -> set[str]:
        try:
            return features_of(self.trials.real, self.writer.calls.converted(with_slots(call)[0]))
        except NoCall:
            return set()

    def _note(self, features: set[str], failed: Trial | None) -> None:
        """Record that the features work, or fail as in `failed`. A failure is never undone."""
        outcome = _described(failed) if failed else ""
        self._outcomes |= {one: self._outcomes.get(one) or outcome for one in features}


def _described(trial: Trial) -> str:
    verdict = trial.judged()
    expected = "" if trial.kind == "error" else f", not {verdict.torch}"
    return f"{trial.codes[1]}: {verdict.paddle}{expected}"


def _unknown_in(trial: Trial) -> re.Match[str] | None:
    """The part of Paddle's error that names an unknown attribute or keyword, if there is one."""
    return UNKNOWN_SPELLING.search(describe(trial.theirs)) if trial.kind == "error" else None
