"""Whether two results are the same, and if not, in what way."""

import math
from typing import Any, NamedTuple

import numpy as np

from mapdoc.running.values import (
    LONGEST_TEXT,
    SHOWN_OF_MANY,
    USUAL_DIGITS,
    Array,
    Detail,
    Failure,
    Opaque,
    shortened,
    text_of,
)

INCOMPARABLE = "incomparable"
"""The kind of difference where results hold `Opaque` objects: they neither agree nor differ."""
_WORST_FIRST = ("error", "value", "shape", "dtype", INCOMPARABLE)


class Tolerance(NamedTuple):
    """How far apart two arrays may be and still agree.

    An element may be off by `relative` of itself, plus a margin for terms that cancel. The margin
    is `of_largest` of the array's largest element, kept between `least` and `most`.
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
_SHARE_OF_LARGEST, _TIMES_TORCHS_ERROR = 1e-4, 10


class Verdict(NamedTuple):
    """The kind of difference, which is None if the results agree, and both results as text."""

    kind: str | None
    torch: str
    paddle: str


def judge(ours: Any, theirs: Any, by: str = "value") -> Verdict:
    """Compare two results for a report. If shapes and values both differ, the kind is `value`."""
    kind = mismatch(ours, theirs, by)
    texts = _texts(ours, theirs, kind, by)
    if kind == "shape" and by != "shape" and _has_other_values(ours, theirs, by):
        kind = "value"
    return Verdict(kind, *map(shortened, texts))


def _texts(ours: Any, theirs: Any, kind: str | None, by: str) -> list[str]:
    """Both results as text, written so that the place where they first differ can be seen.

    The first difference stays where it is on another processor, and the largest may not.
    """
    path, parts = "", (ours, theirs)
    while kind and (pairs := _paired(*parts)):
        key = next(key for key, pair in pairs.items() if mismatch(*pair, by) == kind)
        path, parts = f"{path}[{key!r}]", pairs[key]
    detail = _detail_for(*parts, by) if kind == "value" else Detail(with_values=by != "shape")
    texts = [text_of(side, detail) for side in (ours, theirs)]
    if kind in (None, INCOMPARABLE) or isinstance(ours, Failure) or isinstance(theirs, Failure):
        return texts
    if max(map(len, texts)) > LONGEST_TEXT:
        detail = detail._replace(most_whole=SHOWN_OF_MANY)
        texts = [f"{f'…{path}: ' if path else ''}{text_of(part, detail)}" for part in parts]
    # What is still too long is a string, or containers that do not match.
    while len({text[: LONGEST_TEXT - 1] for text in texts}) < len({*texts}):
        texts = [f"…{text[LONGEST_TEXT // 2 :]}" for text in texts]
    return texts


def _detail_for(ours: Any, theirs: Any, by: str) -> Detail:
    """How to show two values: from the first element that differs, with enough digits to see it."""
    left, right = as_array(ours), as_array(theirs)
    if left is None or right is None:
        return Detail(with_values=by != "shape")
    start = int(_close(left, right, by).argmin())
    one, other = (complex(side.values.flat[start]) for side in (left, right))
    ratio = abs(one) / (abs(one - other) or 1)
    digits = math.ceil(math.log10(ratio)) + 2 if 0 < ratio < math.inf else 0
    return Detail(start, max(digits, USUAL_DIGITS), by != "shape")


def mismatch(ours: Any, theirs: Any, by: str = "value") -> str | None:
    """The kind of difference between two results, or None if they agree.

    `by` is `value`, or compares only `magnitude` or `shape`, or names the wider tolerance for a
    `gradient` or for a `rough` comparison.
    """
    if isinstance(ours, Failure) or isinstance(theirs, Failure):
        return "error"
    if (pairs := _paired(ours, theirs)) is not None:
        kinds = {mismatch(*pair, by) for pair in pairs.values()}
        return next(filter(kinds.__contains__, _WORST_FIRST), None)
    if isinstance(ours, list | dict) or isinstance(theirs, list | dict):
        return "shape"
    if isinstance(ours, Opaque) and isinstance(theirs, Opaque):
        return INCOMPARABLE
    left, right = as_array(ours), as_array(theirs)
    if left is None or right is None:
        if type(ours) is type(theirs):
            return None if ours == theirs else "value"
        # A tensor on one side and None on the other is how a lost gradient looks.
        is_lost = (ours is None or theirs is None) and Array in (type(ours), type(theirs))
        return "value" if is_lost else "dtype"
    if left.values.shape != right.values.shape:
        return "shape"
    # A plain integer beside random values is a size or a count, which is not left to chance.
    if (by != "shape" or isinstance(ours, int)) and not _close(left, right, by).all():
        return "value"
    return None if left.dtype == right.dtype else "dtype"


def with_zeros(ours: Any, theirs: Any) -> Any:
    """Paddle's gradient, replaced by torch's where one is None and the other all zeros."""
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return [with_zeros(*pair) for pair in zip(ours, theirs, strict=True)]
    if ours is None and isinstance(theirs, Array) and not np.any(theirs.values):
        return None
    return ours if theirs is None and isinstance(ours, Array) and not ours.values.any() else theirs


def is_within_noise(ours: Any, theirs: Any, precise: Any = None) -> bool:
    """Whether values differ only by the rounding that long sums over real data bring.

    `precise` is torch's result in double precision, which shows how large torch's own error is.
    """
    if (pairs := _paired(ours, theirs)) is not None:
        exact = _paired(ours, precise) or dict.fromkeys(pairs, (None, None))
        return all(is_within_noise(*pairs[key], exact[key][1]) for key in pairs)
    left, right, truth = map(as_array, (ours, theirs, precise))
    if mismatch(ours, theirs) != "value":
        return True
    if left is None or right is None or left.values.dtype.kind not in "fc":
        return False
    margin = _SHARE_OF_LARGEST * _largest(left.values)
    if truth is not None and truth.values.shape == left.values.shape:
        margin += _TIMES_TORCHS_ERROR * _largest(left.values - truth.values)
    return bool(np.allclose(right.values, left.values, 0, margin, equal_nan=True))


def _largest(values: Any) -> float:
    return float(np.abs(values[np.isfinite(values)]).max(initial=0))


def as_array(value: Any) -> Array | None:
    if isinstance(value, bool | int | float | complex):
        return Array(np.asarray(value), "number")
    return value if isinstance(value, Array) else None


def tolerance_for(*dtypes: str, by: str = "value") -> Tolerance:
    """The widest of the tolerances for these dtypes and this kind of comparison."""
    found = [_BY_DTYPE.get(_LIKE.get(dtype, dtype)) for dtype in dtypes] + [_BY_PURPOSE.get(by)]
    return max(filter(None, found), default=_BY_DTYPE["float32"])


def _paired(ours: Any, theirs: Any) -> dict[Any, tuple[Any, Any]] | None:
    """The items of two containers in pairs, by key or index. None if the containers are unlike."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return {key: (item, theirs[key]) for key, item in ours.items()}
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return dict(enumerate(zip(ours, theirs, strict=True)))
    return None


def _has_other_values(ours: Any, theirs: Any, by: str) -> bool:
    """Whether some pair of tensors differs by more than a reshape or a broadcast would mend."""
    if (pairs := _paired(ours, theirs)) is not None:
        return any(_has_other_values(*pair, by) for pair in pairs.values())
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
    margin = min(max(tolerance.of_largest * _largest(left), tolerance.least), tolerance.most)
    return np.asarray(np.isclose(right, left, tolerance.relative, margin, equal_nan=True))
