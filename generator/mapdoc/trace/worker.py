"""The worker's side of `trace`: replay the samples of one place, and report what differs."""

import os
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from mapdoc.observed.differences import is_missing_kernel
from mapdoc.running.arguments import Picture
from mapdoc.running.execution import resolve
from mapdoc.running.isolation import Journal, isolated
from mapdoc.running.values import Array
from mapdoc.trace.causes import Difference, explained, with_other_causes
from mapdoc.trace.comparison import Replay
from mapdoc.trace.jobs import Answer, Found, Job, Unusable
from mapdoc.trace.log import NONE, Sample
from mapdoc.trace.made_up import script_for
from mapdoc.trace.steps import Case, CaveatKey


def run_job(job: Job, seconds: float, folder: str) -> dict[str, Any]:
    # Each fork would import these again. torch needs its compiler for the first optimiser.
    for name in (*job.mappings, *["torch._dynamo"] * bool(job.samples[0].steps)):
        resolve(name)
    answer: Answer = isolated(partial(_examine, job, folder), seconds)
    return answer._asdict()


def _examine(job: Job, folder: str, journal: Journal) -> Answer:
    replay, answer = Replay(job, journal), Answer([], [], [])
    differences: dict[object, Difference] = {}
    agreeing: list[Case] = []
    for sample in job.samples:
        fixes: tuple[CaveatKey, ...] = ()
        for case in _cases(replay, sample, folder):
            found = replay.compare(case := case._replace(fixes=fixes))
            if isinstance(found, Unusable):
                # Where torch gives no gradient, there is none to miss.
                if case.aspect == "result" or found.reason in ("failed", "too-large"):
                    answer.skipped.append(found)
                if case.aspect == "result":
                    break
                continue
            answer.replayed.append(sample.number)
            if not found.verdict.kind:
                agreeing.append(case)
            elif difference := explained(replay, case, found):
                for one in with_other_causes(replay, difference):
                    differences.setdefault((one.cause, one.effect), one)
                if difference.fixes:
                    agreeing.append(case._replace(fixes=(fixes := difference.fixes)))
                elif case.aspect == "result" and not _is_only_state(found.parts):
                    break  # Its gradients would say nothing more.
    answer.found.extend(_reported(replay, one, agreeing) for one in differences.values())
    return answer


def _is_only_state(parts: tuple[str, ...]) -> bool:
    return bool(parts) and "result" not in parts


def _cases(replay: Replay, sample: Sample, folder: str) -> Iterator[Case]:
    """The cases to compare for a sample: its result, and then shared memory and gradients."""
    later_reads = replay.job.later_reads[sample.number]
    with np.load(os.path.join(folder, f"{sample.number}.npz")) as stored:
        arrays = [
            Picture(values, one.dtype, "") if one.form == "picture" else Array(values, one.dtype)
            for values, one in zip(stored.values(), sample.data, strict=False)
        ]
    yield (first := Case(sample, "result", arrays))
    if sample.state and getattr(replay.compare(first), "is_random", False):
        # Dropout inside a layer leaves only distributions to compare, which hides small faults.
        yield first._replace(sample=sample._replace(is_training=False))
    shared = first._replace(is_shared="base" in later_reads)
    if shared.is_shared:
        yield shared._replace(aspect="base")
    # On a CPU, Paddle cannot even add up a loss in half precision.
    tracked = {one.dtype for one in sample.data if one.is_tracked} - {"float16", "bfloat16"}
    if tracked and not sample.steps:
        used = tuple(replay.job.used_results[sample.number])
        yield shared._replace(aspect="gradient", used_results=used)
    yield from (first._replace(aspect=one) for one in later_reads if one != "base")


def _parts_of(case: Case, parts: tuple[str, ...]) -> tuple[str, ...]:
    """The differing parts as the report names them. All of an optimiser's are one `update`."""
    if not parts:
        return ("backward",) * (case.aspect == "gradient")
    return ("update",) if parts[0].startswith("update") else parts


def _reported(replay: Replay, difference: Difference, agreeing: list[Case]) -> Found:
    """The difference as a `Found` to report, with fixes only if they break no `agreeing` case."""
    case, found, effect, cause, own = difference

    def suits_all(fixes: tuple[CaveatKey, ...]) -> bool:
        """Whether all the cases agree with `fixes` applied, as one edit must serve them all."""
        return all(replay.agrees(one._replace(fixes=fixes)) for one in agreeing)

    every = tuple(sorted({key for one in agreeing for key in one.fixes}))
    fixes = next(filter(suits_all, (every, own)), ()) if own else ()
    converted = replay.converted(case._replace(fixes=fixes))
    api, nth = cause.use if cause else next(iter(converted.uses))
    use, names = converted.uses[api, nth], converted.names
    text = re.sub(r"\bt(\d+)\b", lambda t: names.get(int(t[1]), t[0]), use.conversion.code or "")
    dtypes = [array.dtype for array in case.arrays if array.dtype in found.verdict.paddle]
    lacking = dtypes[0] if dtypes and is_missing_kernel(found.verdict.paddle) else None
    is_new = not (cause or lacking or (effect == "form" and replay.job.returns_differ))
    return Found(
        case.sample.number,
        api,
        nth,
        cause and cause.at,
        effect,
        _parts_of(case, found.parts),
        found.verdict.torch,
        found.verdict.paddle,
        [key.at for key in fixes if key.use == (api, nth)],
        re.sub(rf"\b{NONE}\b(?!')", "None", text) if fixes else None,
        [shim.name for shim in converted.code.shims] if fixes else [],
        case.aspect,
        lacking,
        script_for(replay, case, found) if is_new else None,
    )
