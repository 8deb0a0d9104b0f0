"""Whether two results are the same, and if not, in what way."""

from typing import Any, NamedTuple

import numpy as np

from mapdoc.running.values import SHOWN_WHOLE, Array, Failure, Opaque, describe

INCOMPARABLE = "incomparable"
"""The kind of a pair that holds objects which say nothing: it neither agrees nor differs."""
_WORST_FIRST = ("error", "value", "shape", "dtype", INCOMPARABLE)


class Tolerance(NamedTuple):
    """An element may be off by `relative` of itself, plus a margin for terms that cancel.

    The margin is `of_largest` of the array's largest element, kept between `least` and `most`.
    """

    relative: float
    of_largest: float
    least: float
    most: float


_BY_DTYPE = {
    "bfloat16": Tolerance(3e-2, 8e-3, 1e-37, 3e-2),
    "float16": Tolerance(1e-2, 1e-3, 1e-7, 1e-2),
    "float32": Tolerance(1e-4, 5e-7, 1e-37, 1e-4),
    "float64": Tolerance(1e-6, 1e-9, 1e-14, 1e-7),
}
# A Python number is most often what `item()` made of a float32.
_LIKE = {"complex64": "float32", "complex128": "float64", "number": "float32"}
_BY_PURPOSE = {
    # A gradient is often what is left when large terms cancel.
    "gradient": Tolerance(1e-3, 1e-5, 1e-6, 1e-3),
    # Only for asking whether a gap is small enough to be rounding.
    "rough": Tolerance(3e-2, 3e-3, 3e-4, 3e-1),
}


class Verdict(NamedTuple):
    """`kind` is None where the results agree."""

    kind: str | None
    torch: str
    paddle: str


def judge(ours: Any, theirs: Any, by: str = "value") -> Verdict:
    """As `mismatch`, for a report. Other values count as such in another shape too."""
    kind, start = mismatch(ours, theirs, by)
    if kind == "shape" and by != "shape" and _has_other_values(ours, theirs, by):
        kind = "value"
    shown = (describe(side, start, with_values=by != "shape") for side in (ours, theirs))
    return Verdict(kind, *shown)


def mismatch(ours: Any, theirs: Any, by: str = "value") -> tuple[str | None, int]:
    """The kind of difference, and the first element at which a large array shows it.

    `by` is `value`, `magnitude`, `shape`, `gradient` or `rough`.
    """
    if isinstance(ours, Failure) or isinstance(theirs, Failure):
        return "error", 0
    if (pairs := _paired(ours, theirs)) is not None:
        found = [part for pair in pairs if (part := mismatch(*pair, by))[0]]
        return min(found, key=lambda part: _WORST_FIRST.index(part[0] or ""), default=(None, 0))
    if isinstance(ours, list | dict) or isinstance(theirs, list | dict):
        return "shape", 0
    if isinstance(ours, Opaque) and isinstance(theirs, Opaque):
        return INCOMPARABLE, 0
    left, right = as_array(ours), as_array(theirs)
    if left is None or right is None:
        if type(ours) is type(theirs):
            return None if ours == theirs else "value", 0
        # A tensor on one side and None on the other is how a lost gradient looks.
        is_lost = (ours is None or theirs is None) and Array in (type(ours), type(theirs))
        return "value" if is_lost else "dtype", 0
    if left.values.shape != right.values.shape:
        return "shape", 0
    # A plain integer beside random values is a size or a count, which is not left to chance.
    if by != "shape" or isinstance(ours, int):
        close = _close(left, right, by)
        if not close.all():
            return "value", int(close.argmin()) if left.values.size > SHOWN_WHOLE else 0
    return (None if left.dtype == right.dtype else "dtype"), 0


def as_array(value: Any) -> Array | None:
    if isinstance(value, bool | int | float | complex):
        return Array(np.asarray(value), "number")
    return value if isinstance(value, Array) else None


def tolerance_for(*dtypes: str, by: str = "value") -> Tolerance:
    """The widest that applies."""
    found = [_BY_DTYPE.get(_LIKE.get(dtype, dtype)) for dtype in dtypes] + [_BY_PURPOSE.get(by)]
    return max(filter(None, found), default=_BY_DTYPE["float32"])


def _paired(ours: Any, theirs: Any) -> list[tuple[Any, Any]] | None:
    """The items of two containers that match."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return [(item, theirs[key]) for key, item in ours.items()]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return list(zip(ours, theirs, strict=True))
    return None


def _has_other_values(ours: Any, theirs: Any, by: str) -> bool:
    """Whether some pair of tensors differs by more than a reshape or a broadcast would mend."""
    if (pairs := _paired(ours, theirs)) is not None:
        return any(_has_other_values(*pair, by) for pair in pairs)
    left, right = as_array(ours), as_array(theirs)
    if left is None or right is None or not (left.values.size and right.values.size):
        return False
    try:
        is_reshaped = left.values.size == right.values.size
        values = (left.values, right.values)
        one, other = map(np.ravel, values) if is_reshaped else np.broadcast_arrays(*values)
    except ValueError:
        return True
    return not _close(Array(one, left.dtype), Array(other, right.dtype), by).all()


def _close(ours: Array, theirs: Array, by: str) -> Any:
    left, right = ours.values, theirs.values
    if by == "magnitude":
        left, right = np.abs(left), np.abs(right)
    same = np.asarray(left == right)
    if same.all() or not {left.dtype.kind, right.dtype.kind} & {"f", "c"}:
        return same
    tolerance = tolerance_for(ours.dtype, theirs.dtype, by=by)
    wide = np.result_type(left, right, "float64")
    left, right = left.astype(wide), right.astype(wide)
    largest = np.abs(left[np.isfinite(left)]).max(initial=0)
    margin = min(max(tolerance.of_largest * largest, tolerance.least), tolerance.most)
    return np.asarray(np.isclose(right, left, tolerance.relative, margin, equal_nan=True))
