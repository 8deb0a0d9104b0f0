"""What the worker does for `trace`: replay the samples of one place, and explain what differs."""

import os
import re
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from mapdoc.calls.facts import Applies
from mapdoc.observed.differences import Effect, effect_of, is_missing_kernel
from mapdoc.records.model import InputKind
from mapdoc.running.facts import LARGE, facts_of
from mapdoc.running.isolation import Journal, isolated
from mapdoc.running.values import Array
from mapdoc.trace.jobs import Answer, Found, Job
from mapdoc.trace.made_up import script_for
from mapdoc.trace.programs import Case, Look, variables_in
from mapdoc.trace.replay import Comparison, NotReplayed, Replay, arrays_of

Key = tuple[str, int]
"""An API and the place of one of its caveats."""


class Difference(NamedTuple):
    case: Case
    comparison: Comparison
    effect: Effect
    cause: Key | None
    fixes: tuple[Key, ...]
    """With these the case agrees. Empty if no fix does that."""


def run_job(job: Job, seconds: float, folder: str) -> dict[str, Any]:
    # Each fork would import these again.
    for library in ("torchvision", "torch._dynamo"):
        if any(api.startswith(("torch.optim", "torchvision")) for api in job.mappings):
            if library == "torch._dynamo" or any(api.startswith(library) for api in job.mappings):
                import_module(library)
    answer: Answer = isolated(partial(_examine, job, folder), seconds)
    return answer._asdict()


def _examine(job: Job, folder: str, journal: Journal) -> Answer:
    replay, replayed, skipped = Replay(job, journal), [], []
    differences: dict[object, Difference] = {}
    agreeing: list[Case] = []
    for sample in job.samples:
        arrays, fixes = arrays_of(os.path.join(folder, f"{sample.number}.npz"), sample), ()
        for case in _cases(job, Case(sample, "result", arrays)):
            if journal.is_exhausted:
                skipped.append(("failed", "too many crashes"))
                break
            found = replay.compare(case := case._replace(fixes=fixes))
            if isinstance(found, NotReplayed):
                if case.look == "result":
                    skipped.append(found)
                    break
                continue
            replayed.append(sample.number)
            if not found.verdict.kind:
                agreeing.append(case)
            elif difference := _explained(replay, case, found):
                differences.setdefault((difference.cause, difference.effect), difference)
                agreeing += [case._replace(fixes=difference.fixes)] * bool(difference.fixes)
                if not difference.fixes and case.look == "result":
                    break  # Its gradients would say nothing more.
                fixes = difference.fixes or fixes
    found_here = [_reported(replay, one, agreeing) for one in differences.values()]
    return Answer(found_here, sorted({*replayed}), skipped)


def _cases(job: Job, first: Case) -> Iterator[Case]:
    sample = first.sample
    yield first
    if "Dropout" not in sample.api and re.search(r"Transformer|Attention|LSTM|GRU|RNN", sample.api):
        # Dropout inside a layer leaves only distributions to compare, which hides small faults.
        yield first._replace(sample=sample._replace(is_training=False))
    is_shared = (sample.number, False) in job.witnesses
    looks: dict[Look, bool] = {
        "base": is_shared,
        "gradient": any(one.is_tracked for one in sample.data) and not sample.gradients,
    }
    yield from (first._replace(look=look, is_shared=is_shared) for look in looks if looks[look])
    if (sample.number, True) in job.witnesses:
        yield first._replace(look="view")


def _explained(replay: Replay, case: Case, found: Comparison) -> Difference | None:
    """None where torch's own result is arbitrary, as the indices of equal values are."""
    job, verdict = replay.job, found.verdict
    effect = effect_of(verdict.kind, verdict.paddle)  # type: ignore[arg-type]
    floats = [array.values for array in case.arrays if "float" in array.dtype]
    known: dict[InputKind, Applies] = {}
    if any((abs(values) >= LARGE).any() for values in floats):
        known["large"] = "yes"
    is_edge = effect == "silent" and not found.is_random and _agrees(replay, _nudged(case))
    if is_edge:
        known |= {"boundary": "yes", "tied": "yes"}
    met = replay.caveats_met(case, known)
    caveats = {key: job.mappings[key[0]].caveats[key[1]] for key in met}

    def rank(key: Key) -> tuple[bool, ...]:
        """The likeliest cause shows this effect in its example, and asks for just such a call."""
        caveat, is_gradient = caveats[key], case.look == "gradient"
        return (
            met[key] != "yes",
            job.effects[key] != effect,
            ("gradient" in caveat.inputs) != is_gradient,
            not caveat.inputs,
            not caveat.if_,
        )

    ranked = sorted((key for key in met if not caveats[key].avoided), key=rank)
    certain = [key for key in ranked if met[key] == "yes"]
    with_fix = [key for key in ranked if caveats[key].fix and key not in case.fixes]
    every = tuple(key for key in met if key in case.fixes or key in {*certain} & {*with_fix})
    # A difference is explained when a fix removes it.
    for key in with_fix:
        if _agrees(replay, case._replace(fixes=(alone := (*case.fixes, key)))):
            is_met = met[key] == "yes" or (met[key] == "maybe" and job.effects[key] == effect)
            fixes = every if key in every and _agrees(replay, case._replace(fixes=every)) else alone
            return Difference(case, found, effect, key if is_met else None, fixes)
        if key == [None, *(one for one in with_fix if one in every)][-1]:
            if _agrees(replay, case._replace(fixes=every)):
                return Difference(case, found, effect, with_fix[0], every)
    for key in certain:
        caveat = caveats[key]
        is_alike = job.effects[key] in (effect, None) or caveat.unsteady
        is_of_look = case.look == "result" or caveat.inputs or caveat.if_
        if not caveat.fix and is_alike and is_of_look:
            return Difference(case, found, effect, key, ())
    has_ties = any(
        "tied" in (facts_of(one).data or ()) or one.values.size > 1e5 for one in case.arrays
    )
    is_any_order = "tied-indices" in job.traits and "stable=True" not in case.sample.call
    if (is_edge and case.look == "gradient" and found.is_finite) or (
        found.only_indices and is_any_order and has_ties
    ):
        return None
    return Difference(case, found, effect, None, ())


def _agrees(replay: Replay, case: Case) -> bool:
    found = replay.compare(case)
    return isinstance(found, Comparison) and not found.verdict.kind


def _nudged(case: Case) -> Case:
    """Each float moved a little, off any tie, kink or edge."""
    random, arrays = np.random.default_rng(0), [*case.arrays]
    for at in variables_in(f"{case.sample.call} {case.sample.use}"):
        if "float" in (array := arrays[at]).dtype:
            steps = random.uniform(1e-3, 1e-2, array.values.shape) * np.where(
                array.values == 1, -1, 1
            )
            arrays[at] = Array(np.array(array.values + steps, array.values.dtype), array.dtype)
    return case._replace(arrays=arrays, data="nudged")


def _reported(replay: Replay, difference: Difference, agreeing: list[Case]) -> Found:
    """A line has one Paddle call, so its fixes must suit all that was recorded there."""
    case, found, effect, cause, own = difference
    every = tuple(dict.fromkeys(key for one in agreeing for key in one.fixes))
    choices = (fixes for fixes in (every, own) if own)
    fixes = next(
        (f for f in choices if all(_agrees(replay, c._replace(fixes=f)) for c in agreeing)), ()
    )
    code = replay.converted(case._replace(fixes=fixes))
    use = next(use for use in reversed(code.uses) if not cause or use.api == cause[0])
    names = replay.names(case)
    text = re.sub(
        r"\bt(\d+)\b", lambda name: names.get(int(name[1]), name[0]), use.conversion.code or ""
    )
    dtypes = [array.dtype for array in case.arrays if array.dtype in found.verdict.paddle]
    lacking = dtypes[0] if dtypes and is_missing_kernel(found.verdict.paddle) else None
    is_declared = effect == "form" and replay.job.returns_differ
    return Found(
        case.sample.number,
        use.api,
        cause and cause[1],
        effect,
        found.parts,
        found.verdict.torch,
        found.verdict.paddle,
        [at for api, at in fixes if api == use.api],
        text if fixes else None,
        [shim.name for shim in code.shims] if fixes else [],
        case.look,
        lacking,
        None if cause or lacking or is_declared else script_for(replay, case, found),
    )
