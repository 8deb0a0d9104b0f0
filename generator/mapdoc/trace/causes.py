"""Finding the caveat that explains a difference, and the fixes that remove it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mapdoc.calls.facts import Applies
from mapdoc.calls.syntax import names_read
from mapdoc.observed.differences import Effect, effect_of
from mapdoc.records.model import Caveat, InputKind
from mapdoc.running.facts import LARGE, LONG, facts_of
from mapdoc.running.values import Array
from mapdoc.trace.comparison import Comparison, Replay
from mapdoc.trace.steps import Case, CaveatKey, variables_in

_VARYING = re.compile(r"\[.*?\]|[-\d.]+")


class Difference(NamedTuple):
    case: Case
    comparison: Comparison
    effect: Effect
    cause: CaveatKey | None
    fixes: tuple[CaveatKey, ...]
    """The caveats whose fixes make Paddle agree with torch. Empty if none were found."""


class _Suspect(NamedTuple):
    """A caveat that may explain a difference."""

    key: CaveatKey
    caveat: Caveat
    applies: Applies
    shows_effect: bool
    shows_error: bool
    """Whether the caveat's example raises the same error as the call."""
    shows_symptom: bool
    """Whether the caveat's example gives NaN or infinity in the same frameworks as the call."""


def explained(replay: Replay, case: Case, found: Comparison) -> Difference | None:
    """The difference with its cause and fixes, as far as they can be found.

    Returns None if torch's own result is arbitrary: a gradient at a kink, or the order of ties.
    """
    effect = effect_of(found.verdict.kind, found.verdict.paddle)  # type: ignore[arg-type]
    is_edge = not found.is_random and replay.agrees(_nudged(case))
    suspects = _suspects(replay, case, found, effect, is_edge)
    cause, fixes = _cause_by_fixes(replay, case, suspects)
    if cause:
        return Difference(case, found, effect, cause, fixes)
    for key, caveat, applies, shows_effect, shows_error, _ in suspects:
        # Without a fix to try, the caveat's own example has to show the same.
        is_met = applies == "yes" or (
            applies == "maybe" and "boundary" in caveat.inputs and caveat.if_
        )
        is_of_aspect = case.aspect == "result" or caveat.inputs or caveat.if_
        is_alike = shows_effect or caveat.unsteady
        if not caveat.fix and (shows_error or (is_met and is_of_aspect and is_alike)):
            return Difference(case, found, effect, key, fixes)
    is_kink = is_edge and case.aspect == "gradient" and found.paddle_is_finite
    has_ties = any(
        one.values.size > LONG or "tied" in (facts_of(one).data or ()) for one in case.arrays
    )
    is_any_order = "tied-indices" in replay.job.traits and "stable=True" not in case.sample.call
    if is_kink or (found.only_indices and is_any_order and has_ties):
        return None
    return Difference(case, found, effect, None, fixes)


def with_other_causes(replay: Replay, difference: Difference) -> Iterator[Difference]:
    """Yield the difference, and a copy for each other object in the call that needs a fix.

    In `kl_divergence(p, q)`, for example, both `p` and `q` may need one.
    """
    yield difference
    case, cause, fixes = difference.case, difference.cause, difference.fixes
    others = {key.use: key for key in fixes if cause and key.use != cause.use}
    for use, key in others.items():
        rest = tuple(one for one in fixes if one.use != use)
        if key not in case.fixes and not replay.agrees(case._replace(fixes=rest)):
            yield difference._replace(cause=key)


def _suspects(
    replay: Replay, case: Case, found: Comparison, effect: Effect, is_edge: bool
) -> list[_Suspect]:
    """The caveats that may explain the difference, the likeliest first."""
    shows: dict[InputKind, bool] = {
        "large": any((abs(array.values) >= LARGE).any() for array in case.arrays),
        "boundary": is_edge or not found.torch_is_finite,
        "tied": is_edge,
    }
    known: dict[InputKind, Applies] = {"boundary": "maybe"}
    known |= {kind: "yes" for kind in shows if shows[kind]}
    error = effect == "error" and _VARYING.sub("", found.verdict.paddle)
    symptom = _symptom(found.verdict.torch, found.verdict.paddle)
    converted, suspects = replay.converted(case), []
    for key, applies in converted.caveats_met(known).items():
        api, _, at = key
        caveat, run = replay.job.mappings[api].caveats[at], replay.job.examples[api, at]
        shows_effect = run is None or run.effect in (effect, None)
        shows_error = run is not None and _VARYING.sub("", run.paddle_result) == error
        shows_symptom = run is not None and _symptom(run.torch_result, run.paddle_result) == symptom
        is_of_other_member = (
            caveat.members and case.sample.use[2:].partition("(")[0] not in caveat.members
        )
        if caveat.fix and replay.converted(case._replace(fixes=(key,))).release_needed:
            caveat = caveat._replace(fix=None)  # The caveat may still be the cause.
        if not (caveat.avoided or caveat.is_aside or is_of_other_member):
            shown = shows_effect, shows_error, shows_symptom
            suspects.append(_Suspect(key, caveat, applies, *shown))
    return sorted(
        suspects,
        key=lambda one: (
            one.applies != "yes",
            not one.shows_error,
            not one.shows_effect,
            not one.shows_symptom,
            ("gradient" in one.caveat.inputs) != (case.aspect == "gradient"),
            not one.caveat.inputs,
            not one.caveat.if_,
            # An option that the call sets is likelier to blame than one left at its default.
            names_read(one.caveat.if_).isdisjoint(converted.values),
        ),
    )


def _symptom(*results: str) -> list[set[str]]:
    """Which of `nan` and `inf` each result shows."""
    return [{*re.findall(r"\b(nan|inf)\b", result)} for result in results]


def _cause_by_fixes(
    replay: Replay, case: Case, suspects: list[_Suspect]
) -> tuple[CaveatKey | None, tuple[CaveatKey, ...]]:
    """Find the fixes that remove the difference. Return the caveat to blame, and those fixes."""
    fixable = [one for one in suspects if one.caveat.fix and one.key not in case.fixes]
    certain = [one for one in fixable if one.applies == "yes"]
    # As in any conversion, the call gets the fix of each caveat that it meets.
    every = tuple(sorted([*case.fixes, *(one.key for one in certain)]))

    def mends(one: _Suspect) -> bool:
        return replay.agrees(case._replace(fixes=(*case.fixes, one.key)))

    if certain and replay.agrees(case._replace(fixes=every)):
        return next(filter(mends, certain), certain[0]).key, every
    if one := next(filter(mends, fixable), None):
        # A shim that several caveats share may also mend what none of them describes.
        is_cause = one.applies == "yes" or (one.applies == "maybe" and one.shows_effect)
        return one.key if is_cause or one.shows_error else None, (*case.fixes, one.key)
    return None, ()


def _nudged(case: Case) -> Case:
    """The case with each float moved slightly, off any tie, kink or boundary.

    A value of 1 is moved down, so that it remains a valid probability.
    """
    random, arrays = np.random.default_rng(0), [*case.arrays]
    gradients = {at for step in case.sample.steps for _, at in step.gradients}
    for at in {*variables_in(f"{case.sample.call} {case.sample.use}"), *gradients}:
        if "float" in arrays[at].dtype:
            values = arrays[at].values
            steps = random.uniform(1e-3, 1e-2, values.shape) * np.where(values == 1, -1, 1)
            # An optimiser is sensitive to gradients up to the root of its `eps`: move past that.
            steps *= 100 if at in gradients else 1
            arrays[at] = Array(np.array(values + steps, values.dtype), arrays[at].dtype)
    return case._replace(arrays=arrays, data="nudged")
