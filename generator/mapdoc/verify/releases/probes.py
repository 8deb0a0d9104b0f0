"""A few probes for each feature of a call, which say whether it works on this Paddle."""

import re
from itertools import islice

from mapdoc.conversion.features import CALL, features_of
from mapdoc.observed.differences import USUAL_DATA
from mapdoc.records.signature import Parameter
from mapdoc.running.arguments import Call, signed
from mapdoc.running.program_writer import with_slots
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import describe, is_finite
from mapdoc.verify.probes import reduction, variations
from mapdoc.verify.probes.candidates import default_of, last_resort_values, other_values
from mapdoc.verify.probes.first_calls import GivenCall, bound_sample
from mapdoc.verify.probes.observations import Observations
from mapdoc.verify.probes.search import Search, with_fresh_weights

_MOST_VALUES = 4
# How a release answers a name or a keyword that it does not know, whatever the data.
UNKNOWN_SPELLING = re.compile(
    r"(?:module 'paddle[\w.]*'|'(?!None)[A-Z]\w*' object) has no attribute '(\w+)'"
    r"|unexpected keyword argument '?(\w+)"
)
Seen = dict[str, str]
"""For each feature that was tried: nothing if it works, or else the call and what it gave."""


class FeatureSearch(Search):
    def __init__(self, seen: Seen, trials: Trials, found: Observations) -> None:
        super().__init__(trials, found)
        self._seen = seen

    def run(self, given: list[GivenCall], samples: list[GivenCall]) -> None:
        sampled = [call for one in samples if (call := bound_sample(self.writer, one))]
        firsts = [trial.call for trial in self.first_trials(given, sampled)]
        if not firsts:
            return
        optional = {item.name for item in self.varied if item.default is not None}
        plain = {name: value for name, value in firsts[0].items() if name not in optional}
        plain = plain if self.trials.attempt(plain) else firsts[0]
        trial = self._try(plain, {})
        if trial is None or self._seen.get(CALL):
            return
        if not (trial.ours.random or "pixels-or-boxes" in self.writer.traits):
            both_signs = self.trials.attempt(variations.changed(plain, signed))
            if both_signs and is_finite(both_signs.ours.value):
                self._try(both_signs.call, {})
        layer = self.writer.layer(plain)
        if layer and layer.has_buffers and len(plain.get("forward", ())) == 1:
            # Options such as `momentum` show only in what training leaves behind.
            self._try(plain := plain | {"@use": "state"}, {})
        for call in [plain, *firsts[1:], *self.parameters.with_out(trial)]:
            self._try_passing(call, plain)
        # Some parameters are accepted only beside another, as `keepdim` is beside `dim`.
        starts = [plain, *(call for call in firsts if self._agrees(call))]
        for parameter in self.varied:
            for start in starts:
                if calls := self._calls_with(parameter, start):
                    for call in calls:
                        self._try_passing(call, start)
                    starts += list(filter(self._agrees, calls))[:1]
                    break
        self._try_fixes(plain)

    def _calls_with(self, parameter: Parameter, start: Call) -> list[Call]:
        """A few that torch accepts, with another value for the parameter."""
        name = parameter.name
        values = other_values(parameter, start.get(name, default_of(parameter)), start, self.writer)
        guesses = () if values or name in start else last_resort_values(parameter, start)
        calls = (self.parameters.with_value(start, name, value) for value in values or guesses)
        trials = filter(None, map(self.trials.attempt, calls))
        # torch accepts some guesses by accident, so only an unknown keyword counts against one.
        telling = (one.call for one in trials if values or not one.kind or _is_unknown(one))
        return list(islice(telling, _MOST_VALUES))

    def _agrees(self, call: Call) -> bool:
        return (trial := self.trials.attempt(call)) is not None and not trial.kind

    def _try_passing(self, call: Call, plain: Call) -> None:
        """As people write it, all by keyword, and all by position."""
        names = [name for name, item in self.writer.parameters.items() if item.kind == "positional"]
        skipped = names[: max((names.index(name) for name in call if name in names), default=0)]
        defaults = {name: default_of(self.writer.parameters[name]) for name in skipped}
        self._try(call, plain)
        self._try(defaults | call | {"@keywords": False}, defaults | plain | {"@keywords": False})
        if call is plain or not self._features(plain) - {CALL}:
            self._try(call | {"@keywords": True}, plain)

    def _try_fixes(self, plain: Call) -> None:
        """On data that meets their caveats. Failing that, the plain call shows whether one runs."""
        fixed = {at: caveat for at, caveat in enumerate(self.trials.caveats) if caveat.fix}
        for inputs, call in variations.on_other_inputs(plain, self.writer.traits) if fixed else ():
            if any(f"#{at}" not in self._seen for at in self.trials.fixes_for(call, inputs)):
                self._try_fixed(call, inputs, self.trials.fixes_for(call, inputs))
        for at, caveat in fixed.items():
            if "fresh-weights" in caveat.inputs and self.writer.kind == "layer":
                self._try_fixed(with_fresh_weights(plain)[0], "fresh-weights", (at,))
            elif f"#{at}" not in self._seen:
                self._try_fixed(plain, "", (at,))

    def _try(self, call: Call, known: Call) -> Trial | None:
        """The credit or the blame goes to the features in which it is unlike the `known` call."""
        trial, inputs = self.trials.attempt(call), self.reporter.class_of(call)
        if trial is None or (
            known and (inputs not in USUAL_DATA or not is_finite(trial.ours.value))
        ):
            return trial
        same = {name for name in known if call.get(name) is known[name]}
        features = self._features(call)
        if known:
            features -= {
                one for one in self._features(known) if one.rstrip("=") in same or one[0] == "#"
            }
            features -= {CALL}
        met = self.trials.caveats_met(call, inputs)
        places = self.trials.fixes_for(call, inputs)
        is_mended = bool(places) and self._try_fixed(call, inputs, places)
        is_explained = met or self.reporter.is_declared(trial, None)
        if not trial.kind or (is_mended and trial.kind != "error"):
            self._note(features, None)
        elif _is_unknown(trial) or not (is_explained or reduction.is_rounding(self.trials, trial)):
            self._note(features, trial)
        return trial

    def _try_fixed(self, call: Call, inputs: str, places: tuple[int, ...]) -> bool:
        """With no `inputs` the call meets no caveat, so a fix may spoil its values."""
        trial = self.trials.attempt(call | {"@fixes": places})
        if trial is None:
            return False
        features = {one for one in self._features(trial.call) if one[0] == "#"}
        has_other_cause = not inputs or set(self.trials.caveats_met(call, inputs)) - set(places)
        unfixed = self.trials.attempt(call)
        if not trial.kind:
            self._note(features, None)
        elif (_is_unknown(trial) and not (unfixed and _is_unknown(unfixed))) or (
            trial.kind == "value" and not has_other_cause
        ):
            self._note(features, trial)
        return not trial.kind

    def _features(self, call: Call) -> set[str]:
        return features_of(self.trials.real, self.writer.calls.converted(with_slots(call)[0]))

    def _note(self, features: set[str], failed: Trial | None) -> None:
        """One failure outweighs any number of calls that agree."""
        seen = _described(failed) if failed else ""
        self._seen |= {feature: self._seen.get(feature) or seen for feature in features}


def _described(trial: Trial) -> str:
    verdict = trial.judged()
    return f"{trial.codes[1]}: {verdict.paddle}" + f", not {verdict.torch}" * (
        trial.kind != "error"
    )


def _is_unknown(trial: Trial) -> bool:
    return trial.kind == "error" and bool(UNKNOWN_SPELLING.search(describe(trial.theirs)))
