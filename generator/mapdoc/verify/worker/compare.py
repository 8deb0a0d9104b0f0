"""Whether two results are the same, and if not, in what way."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from mapdoc.verify.worker.values import SHOWN_WHOLE, Array, Failure, Opaque, describe, leaves

_WORST_FIRST = ("error", "shape", "value", "dtype")
_TOLERANCE = 1e-4
_HALF_TOLERANCE = 3e-2
_MOST_DRAWS = 48
_FEWEST_DRAWS = 12
_ENOUGH_VALUES = 600


class Verdict(NamedTuple):
    """`kind` is None where the results agree."""

    kind: str | None
    torch: str
    paddle: str


def judge(ours: Any, theirs: Any, by: str = "value") -> Verdict:
    """Compare torch's result with Paddle's, by `value`, `rough` value, `magnitude` or `shape`."""
    kind, start = mismatch(ours, theirs, by)
    shown = (describe(side, start, with_values=by != "shape") for side in (ours, theirs))
    return Verdict(kind, *shown)


def mismatch(ours: Any, theirs: Any, by: str = "value") -> tuple[str | None, int]:
    """The kind of difference, and the first element at which a large array shows it."""
    if isinstance(ours, Failure) or isinstance(theirs, Failure):
        return "error", 0
    if isinstance(ours, dict) and isinstance(theirs, dict):
        if ours.keys() != theirs.keys():
            return "shape", 0
        ours, theirs = list(ours.values()), [theirs[key] for key in ours]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        parts = [mismatch(*pair, by) for pair in zip(ours, theirs, strict=True)]
        found = [part for part in parts if part[0]]
        return min(found, key=lambda part: _WORST_FIRST.index(part[0] or ""), default=(None, 0))
    if isinstance(ours, list | dict) or isinstance(theirs, list | dict):
        return "shape", 0
    if isinstance(ours, Opaque) and isinstance(theirs, Opaque):
        return None, 0
    left, right = _as_array(ours), _as_array(theirs)
    if left is None or right is None:
        same_type = type(ours) is type(theirs)
        return (None if ours == theirs else "value") if same_type else "dtype", 0
    if left.values.shape != right.values.shape:
        return "shape", 0
    # A plain integer beside random values is a size or a count, which is not left to chance.
    if by != "shape" or isinstance(ours, int):
        wrong = np.flatnonzero(~_close(left, right, by))
        if wrong.size:
            return "value", int(wrong[0]) if left.values.size > SHOWN_WHOLE else 0
    return (None if left.dtype == right.dtype else "dtype"), 0


def _as_array(value: Any) -> Array | None:
    if isinstance(value, bool | int | float | complex):
        return Array(np.asarray(value), "number")
    return value if isinstance(value, Array) else None


def _close(ours: Array, theirs: Array, by: str) -> Any:
    left, right = ours.values, theirs.values
    if by == "magnitude":
        left, right = np.abs(left), np.abs(right)
    same = np.asarray(left == right)
    if same.all() or not {left.dtype.kind, right.dtype.kind} & {"f", "c"}:
        return same
    half = "float16" in ours.dtype or "float16" in theirs.dtype
    tolerance = _HALF_TOLERANCE if half or by == "rough" else _TOLERANCE
    wide = np.result_type(left, right, "float64")
    left, right = left.astype(wide), right.astype(wide)
    # Rounding error follows the largest term of a sum, not the element that it lands in.
    scale = np.abs(left[np.isfinite(left)]).max(initial=0.1)
    return np.isclose(right, left, tolerance, tolerance * scale / 10, equal_nan=True)


def judge_random(draw: Callable[[int], tuple[Any, Any]]) -> Verdict:
    """Compare by shape, dtype and range. `draw` gives both results for a seed."""
    first = draw(0)
    verdict = judge(*first, by="shape")
    if verdict.kind:
        return verdict
    pools: list[list[list[float]]] = [[[], []] for _ in leaves(first[0])]
    exact, steady = judge(*first), True
    for seed in range(_MOST_DRAWS):
        results = draw(seed) if seed else first
        # Code can draw numbers that never reach its result, as a DataLoader does.
        steady = steady and not any(mismatch(*pair)[0] for pair in zip(first, results, strict=True))
        if steady and seed >= (_FEWEST_DRAWS if exact.kind else 2):
            return exact
        for pool, *pair in zip(pools, *map(leaves, results), strict=False):
            for values, array in zip(pool, map(_as_array, pair), strict=True):
                values += np.real(array.values).ravel()[:_ENOUGH_VALUES].tolist() if array else []
        if seed >= _FEWEST_DRAWS and all(len(ours) >= _ENOUGH_VALUES for ours, _ in pools):
            break
    for ours, theirs in pools:
        if ours and theirs and (_spills(ours, theirs) or _spills(theirs, ours)):
            return Verdict("value", _range(verdict.torch, ours), _range(verdict.paddle, theirs))
    return Verdict(None, f"random {verdict.torch}", f"random {verdict.paddle}")


def _spills(sample: list[float], other: list[float]) -> bool:
    """Whether more of `sample` lies outside the range of `other` than chance explains."""
    values, low, high = np.array(sample, float), float(min(other)), float(max(other))
    slack = _TOLERANCE * max(abs(low), abs(high), 1)
    outside = np.count_nonzero((values < low - slack) | (values > high + slack))
    return bool(outside > max(17, len(sample) / 8))


def _range(outline: str, values: list[float]) -> str:
    return f"random {outline}, seen from {min(values):.3g} to {max(values):.3g}"
