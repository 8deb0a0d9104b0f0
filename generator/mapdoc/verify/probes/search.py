"""Which calls are made for one section, and in what order."""

from functools import partial

from mapdoc.catalogue.plan import probe_of
from mapdoc.observed.differences import USUAL_DATA
from mapdoc.records.signature import bare_names
from mapdoc.running.arguments import Call, evaluate, fractions, signed
from mapdoc.running.program_writer import DISTRIBUTION_USES
from mapdoc.running.trials import Trial, Trials
from mapdoc.running.values import Array, Failure, arrays, is_finite
from mapdoc.verify.probes import variations
from mapdoc.verify.probes.candidates import DIMENSIONS, default_of, other_values
from mapdoc.verify.probes.dtypes import check_in_other_dtypes, measure_dtypes
from mapdoc.verify.probes.first_calls import GivenCall, bound_sample, first_calls
from mapdoc.verify.probes.gradients import Gradients
from mapdoc.verify.probes.observations import Observations
from mapdoc.verify.probes.parameters import Parameters, cost_of
from mapdoc.verify.probes.reporting import Reporter

_MOST_SAMPLES = 64
_MOST_RANDOM_SAMPLES = 3
_MOST_GRADIENTS = 24
_MOST_IN_OTHER_DTYPES = 16
_MOST_EDGE_STARTS = 1
_MOST_STATES = 12
_WIDENING = 8
# On a CPU, torch accepts nothing but the default for these.
_UNVARIABLE = ("pin_memory", "layout", "pivot")
# Batch statistics of images rest on thousands of values a channel, not on the probe's few.
_COPIES_IN_A_BATCH = 512


class Search:
    def __init__(self, trials: Trials, found: Observations) -> None:
        self.trials, self.found, self.writer = trials, found, trials.writer
        self.reporter = Reporter(trials, found)
        self.check = self.reporter.check
        self.fixed = tuple(bare_names(probe_of(trials.variant).fixed))
        self.varied = [
            parameter
            for name, parameter in self.writer.parameters.items()
            if name in self.writer.carried and name not in (*self.fixed, *_UNVARIABLE)
        ]
        self.parameters = Parameters(self.reporter, self.varied)

    def run(self, given: list[GivenCall], samples: list[GivenCall]) -> None:
        sampled = self.usable_samples(samples)
        firsts = self.first_trials(given, sampled)
        if not firsts:
            return
        self.found.tried |= self.writer.parameters.keys() & set(_UNVARIABLE)
        found = arrays(firsts[0].call)
        self.reporter.takes_floats = any(array.dtype == "float32" for array in found)
        # Parameters say more on a matrix than on a vector.
        usual = firsts[0] if given else next(filter(_has_matrix, firsts), firsts[0])
        usual = self.reporter.report(usual, everyday=True)
        firsts = [self.reporter.report(trial) for trial in firsts]
        working = [trial for trial in firsts if not isinstance(trial.theirs, Failure)]
        if working:
            self._search(usual, sorted(working, key=lambda trial: trial.kind is not None), sampled)

    def _search(self, usual: Trial, working: list[Trial], sampled: list[Call]) -> None:
        first, rich = working[0], next(filter(_has_matrix, working), working[0])
        everyday = [usual, *self._everyday_variations(usual)]
        self._call_as_shown(first)
        along = self._along_an_axis(rich)
        starts = _distinct(first, rich, along if along and along.kind != "error" else None)
        others = [trial for start in starts for trial in self._check_edges(start)]
        pictures = [trial for trial in others if self.reporter.class_of(trial.call) == "pil"]
        for start in _distinct(rich, along, working[-1], *pictures[:1]):
            if start.kind != "error":
                others += self.parameters.vary(self._with_signs(start))
        others += self._check_samples(sampled, first)
        sound = [
            trial
            for trial in _distinct(*working, *others)
            if trial.kind is None and self.reporter.class_of(trial.call) in USUAL_DATA
        ]
        cost = cost_of(self.reporter, first.call)
        # An option may lead to another kernel, with edges of its own.
        with_options = [trial for trial in sound if trial.call.keys() - first.call.keys()]
        for start in _evenly(with_options[::-1], _MOST_EDGE_STARTS // cost):
            self._check_edges(start)
        if "ignore_index" in self.writer.carried:
            by_rank = {_rank(trial): trial for trial in reversed(sound)}
            for start in _distinct(*working, *by_rank.values()):
                for call in variations.with_ignored_labels(start.call):
                    self.check(call, start)
        self.parameters.try_the_rest([*working, *(trial for trial in others if not trial.kind)])
        for start in _distinct(first, rich, along):
            self.parameters.write_to_out(start)
            self.parameters.pass_none(start)
        self._pass_by_keyword(first)
        self._pass_by_keyword_to_shims([*working, *others])
        self._check_long(first)
        self._check_state(usual, rich, sound, others)
        if not self.found.dtypes and arrays(first.call):
            measure_dtypes(self.reporter, working)
        check_in_other_dtypes(self.reporter, _evenly(sound, _MOST_IN_OTHER_DTYPES // cost**2))
        # Last, because a backward pass that crashes does so every time.
        gradients = Gradients(self.reporter, self.fixed)
        for start in _distinct(*everyday, *working[:3]):
            gradients.check_in_parts(start, everyday=any(start is trial for trial in everyday))
        for start in _distinct(first, rich) if not self.fixed else ():
            gradients.check_kinks(start)
            gradients.check_stopped(start)
        for start in _evenly(sound, _MOST_GRADIENTS // cost):
            gradients.check(start)

    def usable_samples(self, samples: list[GivenCall]) -> list[Call]:
        """The sample calls that fit the signature, and pass nothing that `probe.fixed` names."""
        calls = (bound_sample(self.writer, one) for one in samples)
        return [call for call in calls if call and not any(name in call for name in self.fixed)]

    def first_trials(self, given: list[GivenCall], sampled: list[Call]) -> list[Trial]:
        """The first calls that torch accepts. All other probes are variations of these."""
        hints = {}
        for starred, code in probe_of(self.trials.variant).inputs.items():
            name = starred.lstrip("*")
            hints[name] = self.trials.journal.step(f"hint {code}", partial(evaluate, code, {}))
            known = name in (*self.writer.parameters, "self", "forward")
            if not known or isinstance(hints[name], Failure):
                cause = hints[name].text if known else "is not in the signature"
                self.found.faults.append(f"In `probe.inputs`, `{name}` {cause}")
                return []
        plain = (call for call in sampled if self.reporter.class_of(call) == "ordinary")
        for groups in first_calls(self.writer, given, hints, plain):
            trials = (next(filter(None, map(self.trials.attempt, calls)), None) for calls in groups)
            if accepted := _distinct(*trials):
                return accepted
        return []

    def _everyday_variations(self, usual: Trial) -> list[Trial]:
        """Report the usual call on data of both signs, and along an axis."""
        if usual.kind == "error":
            return []
        trials = _distinct(self._with_signs(usual, agreeing=False), self._along_an_axis(usual))
        return [self.reporter.report(trial, usual, everyday=True) for trial in trials]

    def _call_as_shown(self, start: Trial) -> None:
        """Check the calls that a page shows.

        The first has only the required arguments. The second adds the optional ones that have
        another position in Paddle.
        """
        optional = {item.name: item for item in self.varied if item.default is not None}
        call = {name: value for name, value in start.call.items() if name not in optional}
        self.check(call, start)
        for name in (pair.name for pair in self.trials.variant.pairs if pair.moved):
            if parameter := optional.get(name):
                default = default_of(parameter)
                others = other_values(parameter, default, call, self.writer)
                calls = [call | {name: v} for v in (start.call.get(name, default), *others)]
                call = next(filter(self.trials.attempt, calls), calls[0])
        self.check(call, start)

    def _check_edges(self, start: Trial) -> list[Trial]:
        fixed = {name: start.call[name] for name in self.fixed if name in start.call}
        is_image = "images" in self.writer.traits
        trials = []
        for inputs, call in variations.on_other_inputs(start.call, self.writer.traits):
            # Outside its domain a distribution may draw for ever, and its range means nothing.
            if not start.ours.random or is_image or inputs in ("ordinary", "0-d", "empty"):
                # A change of shape or of a number may leave the data of any class.
                is_lone = inputs == "mixed" and len(arrays(start.call)) < 2
                named = "" if is_lone or inputs in ("ordinary", "negative") else inputs
                trials.append(self.check(call | fixed, start, named))
        return [trial for trial in _distinct(*trials) if trial.codes != start.codes]

    def _check_samples(self, sampled: list[Call], start: Trial) -> list[Trial]:
        most = _MOST_RANDOM_SAMPLES if start.ours.random else _MOST_SAMPLES
        most //= cost_of(self.reporter, start.call)
        return _distinct(*(self.check(call, start) for call in sampled[:most]))

    def _along_an_axis(self, start: Trial) -> Trial | None:
        names = [s.name for s in self.varied if s.name in DIMENSIONS and s.name not in start.call]
        axis = (0, 1) if "several-axes" in self.writer.traits else 1
        return self.check({**start.call, names[0]: axis}, start) if names else None

    def _with_signs(self, start: Trial, *, agreeing: bool = True) -> Trial:
        if start.ours.random or "pixels-or-boxes" in self.writer.traits:
            return start
        trial = self.trials.attempt(variations.changed(start.call, signed))
        trial = trial and (self.reporter.as_fixed(trial) if agreeing else trial)
        is_sound = trial and is_finite(trial.ours.value) and not (agreeing and trial.kind)
        return trial if trial and is_sound and self.reporter.takes_floats else start

    def _pass_by_keyword(self, start: Trial) -> None:
        aliased = {pair.name for pair in self.trials.variant.pairs if pair.row.keyword_alias}
        calls = [start.call] + [
            start.call | {parameter.name: value}
            for parameter in self.varied
            if parameter.name in aliased and parameter.name not in start.call
            for value in other_values(parameter, default_of(parameter), start.call, self.writer)[:1]
        ]
        for call in calls:
            self.check(call | {"@keywords": True}, self.trials.attempt(call))

    def _pass_by_keyword_to_shims(self, trials: list[Trial]) -> None:
        """Check that shims take keyword arguments: one call for each set of fixes with a shim."""
        starts = {}
        for trial in reversed(trials):
            places = self.trials.fixes_for(trial.call, self.reporter.class_of(trial.call))
            fixes = (self.trials.caveats[place].fix for place in places)
            if trial.kind is None and any(fix and fix.call for fix in fixes):
                starts[places] = trial
        for start in starts.values():
            self.check(start.call | {"@keywords": True})

    def _check_state(
        self, usual: Trial, rich: Trial, sound: list[Trial], varied: list[Trial]
    ) -> None:
        """Check a call's side effects, and the other uses of a layer or a distribution."""
        kind, layer = self.writer.kind, self.writer.layer(usual.call)
        if kind == "distribution":
            for start in _distinct(usual, *_evenly(sound, 2)):
                for use in DISTRIBUTION_USES[1:] if start is usual else DISTRIBUTION_USES[1:-1]:
                    is_everyday = start is usual and use.startswith("sample")
                    self.check(start.call | {"@use": use}, everyday=is_everyday)
        elif layer:
            has_state = layer.has_buffers and len(usual.call.get("forward", ())) == 1
            evaluated = {"@use": "state" if has_state else "eval"}
            batch = {"@copies": _COPIES_IN_A_BATCH} if has_state and _rank(usual) > 3 else {}
            if usual.kind != "error":
                self._check_trained(usual.call | evaluated | batch, usual, everyday=True)
            for start in _distinct(usual, *_evenly(sound, _MOST_STATES * has_state)):
                if start.kind != "error":
                    self._check_trained(start.call | evaluated, start)
            # An option may decide which weights there are, and their dtype.
            by_weights = {self._weights_of(trial): trial for trial in reversed(varied)}
            by_weights.pop(self._weights_of(usual), None)
            if layer.drawn or (by_weights and not layer.shapes):
                self._check_fresh_weights(usual)
            for start in by_weights.values():
                self._check_fresh_weights(start)
            for start in [trial for trial in sound if trial.call.get("inplace")][:1]:
                self.check(start.call | {"@afterwards": "forward"})
        elif kind in ("function", "method"):
            # A call may give the right result and spoil what it was given.
            changing = [t for t in sound if t.call.get("inplace") or "running_mean" in t.call]
            for start in _distinct(rich, *_evenly(changing, _MOST_STATES)):
                self._watch_arguments(start)
            for start in _distinct(rich, *_evenly(sound, _MOST_STATES)) * self.writer.in_place:
                self._write_through_views(start)
            for start in sound if "copies-or-shares" in self.writer.traits else ():
                self._check_sharing(start)

    def _weights_of(self, trial: Trial) -> tuple[tuple[str, ...], object]:
        layer = self.writer.layer(trial.call)
        return tuple(layer.shapes if layer else ()), trial.call.get("dtype")

    def _check_sharing(self, start: Trial) -> None:
        name, data = next(iter(start.call.items()))
        given = data if isinstance(data, Array) else fractions(2, 3)
        self.check(start.call | {name: given, "@afterwards": name, "@shared": True})

    def _check_trained(self, call: Call, start: Trial, *, everyday: bool = False) -> None:
        """Compare a layer's running statistics after training and, if they agree, its output."""
        layer, statistics = self.writer.layer(call), None
        if layer and layer.has_statistics and call["@use"] == "state":
            statistics = self.check(call | {"@use": "statistics"}, start, everyday=everyday)
        if not (statistics and statistics.kind):
            self.check(call, start, everyday=everyday)

    def _check_fresh_weights(self, start: Trial) -> None:
        for call in with_fresh_weights(start.call):
            if self.check(call, None, "fresh-weights"):
                return

    def _write_through_views(self, start: Trial) -> None:
        written = next(iter(start.call.values()), None)
        if isinstance(written, Array) and start.kind is None and not start.ours.random:
            for axis in {min(written.values.ndim, 1), written.values.ndim}:
                self.check(start.call | {"@strided": axis}, None, "view")

    def _check_long(self, start: Trial) -> None:
        """Check a reduction or a running total on long vectors, where rounding errors add up."""
        results = arrays(start.ours.value)
        given, made = (sum(a.values.size for a in some) for some in (arrays(start.call), results))
        is_float = results and all(array.dtype == "float32" for array in results)
        adds_up = made <= 2 < given or (made == given and "dim" in start.call)
        if start.kind is None and is_float and adds_up and not start.ours.random:
            vectors = variations.changed(start.call, lambda a, _: Array(a.values.ravel(), a.dtype))
            if self.trials.attempt(vectors):
                self.check(variations.lengthened(vectors), start)

    def _watch_arguments(self, start: Trial) -> None:
        if start.kind == "error" or (start.ours.random and not start.call.get("inplace")):
            return
        tensors = [name for name, value in start.call.items() if isinstance(value, Array)]
        for name in tensors[self.writer.in_place :]:
            self.check(start.call | {"@afterwards": name})


def with_fresh_weights(start: Call) -> list[Call]:
    """Calls that read a new layer's initial weights.

    The first has one size enlarged, which shows whether weights are scaled by fan-in or fan-out.
    """
    call = {name: value for name, value in start.items() if name != "forward"} | {"@use": "fresh"}
    sizes = [name for name, value in call.items() if type(value) is int]
    return [*(call | {name: call[name] * _WIDENING} for name in sizes[:1]), call]


def _rank(trial: Trial) -> int:
    return max((array.values.ndim for array in arrays(trial.call)), default=0)


def _has_matrix(trial: Trial) -> bool:
    return _rank(trial) > 1


def _distinct(*trials: Trial | None) -> list[Trial]:
    found: dict[tuple[str, str], Trial] = {}
    for trial in filter(None, trials):
        found.setdefault(trial.codes, trial)
    return list(found.values())


def _evenly(trials: list[Trial], most: int) -> list[Trial]:
    count = min(most, len(trials))
    return [trials[place * len(trials) // count] for place in range(count)]
