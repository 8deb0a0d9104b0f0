"""Replaying a recorded call in torch and in Paddle, and comparing the results."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from mapdoc.records.naming import library_of
from mapdoc.running.compare import Verdict, is_within_noise, judge, mismatch, with_zeros
from mapdoc.running.distributions import judge_random
from mapdoc.running.execution import SIDES, namespace, with_shims
from mapdoc.running.isolation import Journal
from mapdoc.running.program import Outcome, Program, run_program
from mapdoc.running.unspecified import comparison_for, has_arbitrary_values, in_fixed_order
from mapdoc.running.values import Array, Failure, describe, failure, is_finite, says_something
from mapdoc.trace.converted import Converted, conversion_of
from mapdoc.trace.jobs import Job, Unusable
from mapdoc.trace.log import NONE
from mapdoc.trace.steps import Case, Layers, Steps, Unpaired, variables_in

_WORST_FIRST = ("error", "value", "shape", "dtype")
_MEAN = "buffer running_mean"
_WIDER = dict.fromkeys(("float16", "bfloat16", "float32"), "float64") | {"complex64": "complex128"}


class Comparison(NamedTuple):
    verdict: Verdict
    parts: tuple[str, ...] = ()
    """The parts of the outcome that differ, worst first. `verdict` describes the first."""
    is_random: bool = False
    torch_is_finite: bool = True
    paddle_is_finite: bool = False
    only_indices: bool = False
    """Whether only integer indices differ, while all other values agree."""


class Replay:
    """Runs the cases of one job in both frameworks."""

    def __init__(self, job: Job, journal: Journal) -> None:
        self.job, self._journal = job, journal
        libraries = {*map(library_of, job.mappings)} - {"torch"}
        shims = dict.fromkeys(shim for one in job.mappings.values() for shim in one.shims)
        self._modules = with_shims(namespace("paddle", libraries), shims) | {NONE: None}
        self._conversion_of = cache(partial(conversion_of, job))

    def converted(self, case: Case) -> Converted:
        code = self._conversion_of(case.sample.call, case.sample.forms, case.fixes)
        return Converted(self.job, case, code, self._modules)

    def steps(self, case: Case) -> dict[str, Steps]:
        """The code that replays the case in each framework.

        It is returned even if building the Paddle layer crashes.
        """
        converted = self.converted(case)
        layers = self._journal.step(
            f"layers {case.sample.number} {case.sample.call} {case.fixes}", converted.layers
        )
        is_built = isinstance(layers, Layers)
        return converted.steps(layers if is_built else converted.layers(with_paddle=False))

    def compare(self, case: Case) -> Comparison | Unusable:
        """Run the case in both frameworks, and compare the outcomes.

        The journal caches the verdict, and lets the job carry on if the run crashes the process.
        """
        key = repr(case._replace(arrays=[]))
        if not self._journal.allows(key):
            return Unusable("failed", "too many crashes")
        found: Comparison | Failure = self._journal.step(key, partial(self._compare, case))
        if not isinstance(found, Failure):
            return found
        if not found.fatal:
            return Unusable("failed", found.text)
        # It is Paddle's crash only if torch's side runs alone.
        in_torch = self._journal.step(
            f"torch {key}", partial(self._torch_alone, case, self.steps(case))
        )
        if isinstance(in_torch, Failure):
            return Unusable("torch-rejects", in_torch.text)
        return Comparison(Verdict("error", in_torch, found.text))

    def agrees(self, case: Case) -> bool:
        found = self.compare(case)
        return isinstance(found, Comparison) and not found.verdict.kind

    def _run(self, case: Case, steps: dict[str, Steps], side: str, seed: int = 0) -> Outcome:
        code = steps[side].code
        program = Program(side, code, case.arrays, "\n".join(code), has_setup=True)
        try:
            return run_program(program, self._modules, seed)
        except Exception as error:
            return Outcome(failure(error), random=False)

    def _torch_alone(self, case: Case, steps: dict[str, Steps]) -> str | Failure:
        in_torch = self._run(case, steps, "torch").value
        return in_torch if isinstance(in_torch, Failure) else describe(in_torch[0])

    def _in_double_precision(self, case: Case, layers: Layers) -> Any:
        """torch's results in double precision, to tell rounding from a real difference."""
        wide = case._replace(arrays=[*map(_widened, case.arrays)])
        return self._run(wide, self.converted(wide).steps(layers), "torch").value

    def _compare(self, case: Case) -> Comparison | Unusable:
        converted, traits = self.converted(case), self.job.traits
        if release := converted.release_needed:
            return Unusable("needs-paddle", f"Paddle {release}")
        if why := converted.code.why:
            return Unusable("no-conversion", why.name)
        try:
            steps = converted.steps(layers := converted.layers())
        except Unpaired:
            return Unusable("not-compared", "the layers' weights do not correspond")
        except Exception as error:
            return Unusable("torch-rejects", failure(error).text)
        in_torch, is_random = self._run(case, steps, "torch")
        if isinstance(in_torch, Failure):
            is_large = case.sample.is_cut or "MemoryError" in in_torch.text
            return Unusable("too-large") if is_large else Unusable("torch-rejects", in_torch.text)
        if not (in_torch and says_something(in_torch[0])):
            return Unusable("not-compared")
        if isinstance(in_paddle := self._run(case, steps, "paddle").value, Failure):
            # Views are compared once the call has worked, so only the replay's write can fail.
            is_replays_fault = case.aspect.startswith("view")
            return (
                Unusable("not-compared")
                if is_replays_fault
                else Comparison(judge(in_torch[0], in_paddle))
            )
        by = "gradient" if case.aspect == "gradient" else comparison_for(traits)
        if has_arbitrary_values(converted.values, traits, in_torch[0]):
            by = "shape"
        elif is_random and by != "shape":
            verdict = judge_random(partial(self._draw, case, steps))
            kind = verdict.kind if verdict.kind in _WORST_FIRST else None
            return Comparison(verdict._replace(kind=kind), steps["torch"].parts[:1], is_random=True)
        in_paddle = with_zeros(in_torch, in_paddle) if by == "gradient" else in_paddle
        in_torch, in_paddle = (
            [in_fixed_order(one, traits) for one in side] for side in (in_torch, in_paddle)
        )
        precise = cache(partial(self._in_double_precision, case, layers))
        parts = steps["torch"].parts
        if _MEAN in parts and _is_rounding_of_mean(
            case, in_torch[at := parts.index(_MEAN)], in_paddle[at]
        ):
            in_paddle[at] = in_torch[at]
        return _part_by_part(parts, in_torch, in_paddle, precise, by)

    def _draw(self, case: Case, steps: dict[str, Steps], seed: int) -> Any:
        with self._journal.own_limit():
            drawn = (self._run(case, steps, side, seed).value for side in SIDES)
            return tuple(one if isinstance(one, Failure) else one[0] for one in drawn)


def _part_by_part(
    parts: tuple[str, ...],
    in_torch: list[Any],
    in_paddle: list[Any],
    precise: Callable[[], Any],
    by: str,
) -> Comparison:
    def kind_at(at: int) -> str | None:
        pair = in_torch[at], in_paddle[at]
        if (kind := mismatch(*pair, by)) != "value":
            return kind
        is_rounding = is_within_noise(*pair) or (
            isinstance(precise(), list) and is_within_noise(*pair, precise()[at])
        )
        return mismatch(*pair, "shape") if is_rounding else kind

    kinds = [*map(kind_at, range(len(parts)))]
    differing = [at for worst in _WORST_FIRST for at, kind in enumerate(kinds) if kind == worst]
    if not differing:
        return Comparison(Verdict(None, "", ""))
    one, other, kind = in_torch[differing[0]], in_paddle[differing[0]], kinds[differing[0]]
    # The verdict quotes the first differing element, so skip those that differ only by rounding.
    is_far = kind != "value" or mismatch(one, other, "rough") == "value"
    return Comparison(
        judge(one, other, "rough" if is_far and by in ("value", "gradient") else by),
        tuple(parts[at] for at in differing),
        torch_is_finite=is_finite(one),
        paddle_is_finite=is_finite(other),
        only_indices=kind == "value"
        and not mismatch(_without_indices(one), _without_indices(other), by),
    )


def _is_rounding_of_mean(case: Case, in_torch: Array, in_paddle: Array) -> bool:
    """Whether two running means differ by no more than the rounding error of the input's mean.

    For a centred input the mean is nothing but rounding error, and torch's is smaller because it
    sums in float64. A relative tolerance would call that a difference.
    """
    given = [case.arrays[at].values for at in variables_in(case.sample.use)]
    if not given or mismatch(in_torch, in_paddle, "shape") or given[0].dtype != np.float32:
        return False
    margin = np.finfo("float32").eps * np.abs(given[0]).mean()
    return bool(np.isfinite(margin) and np.allclose(in_torch.values, in_paddle.values, 0, margin))


def _widened(array: Array) -> Array:
    dtype = _WIDER.get(array.dtype)
    return Array(array.values.astype(dtype), dtype) if dtype else array


def _without_indices(value: Any) -> Any:
    """The value with each int64 array replaced by None."""
    if isinstance(value, list):
        return [*map(_without_indices, value)]
    return None if isinstance(value, Array) and value.dtype == "int64" else value
