"""Which class of input a call's data is of."""

import math
import re
from functools import cache

import numpy as np

from mapdoc.running.arguments import Label, Picture, View, tensor
from mapdoc.running.values import Array, arrays
from mapdoc.verify.probes.variations import Call, changed, class_of_dtype

USUAL_INPUTS = ("ordinary", "negative", "batched", "unbatched", "ignored")
"""The classes on which every value and gradient is well defined."""
_LARGE = 30

_SPATIAL = re.compile(r"(\d)d(_with_indices)?$")
_OF_MATRICES = re.compile(r"\.linalg\.|\.(matmul|inverse|(s?log)?det|svd|lu\w*|cholesky\w*)$")
_BATCH_FIRST = re.compile(r"RNN$|GRU$|LSTM$|Attention$|Transformer")
_OF_CLASSES = re.compile(r"\.(cross_entropy|CrossEntropyLoss)$")
_ROWS = re.compile(r"Cell$|[lL]oss$|cross_entropy$")


def class_of(call: Call, api: str, takes_floats: bool) -> str:
    """Signs and ties are not told here: they count only where a difference depends on them."""
    found = arrays(call)
    floats = [array for array in found if array.values.dtype.kind in "fc"]
    if any(isinstance(array, Picture) for array in found):
        return "pil"
    if not all(array.values.size for array in found):
        return "empty"
    largest = [_largest(array) for array in floats]
    if any(map(math.isnan, largest + [leaf for leaf in call.values() if type(leaf) is float])):
        return "nan"
    if math.inf in largest:
        return "infinite"
    if not found:
        return "ordinary"
    data = call["forward"] if arrays(call.get("forward")) else call
    first, dtypes = arrays(data)[0], {array.dtype for array in floats}
    if len(dtypes) > 1 or (floats and _has_integer_parameter(call, api)):
        return "mixed"
    if takes_floats and dtypes != {"float32"}:
        return class_of_dtype(dtypes.pop() if dtypes else first.dtype)
    if not (floats or found)[0].values.ndim or not first.values.ndim:
        return "0-d"
    if max(largest, default=0) >= _LARGE:
        return "large"
    if any(isinstance(array, View) for array in found):
        return "view"
    return "ignored" if _ignores(call, found) else _class_of_rank(first.values.ndim, api)


@cache
def _largest(array: Array) -> float:
    return float(np.abs(array.values).max())


def _has_integer_parameter(call: Call, api: str) -> bool:
    """A distribution's value and its count may well be integers, but not its other parameters."""
    return ".distributions." in api and any(
        isinstance(value, Array) and "int" in value.dtype
        for name, value in call.items()
        if name != "total_count"
    )


def _ignores(call: Call, found: list[Array]) -> bool:
    ignored = call.get("ignore_index", -100)
    return any(array.dtype == "int64" and (array.values == ignored).any() for array in found)


def _class_of_rank(rank: int, api: str) -> str:
    if spatial := _SPATIAL.search(api):
        is_short = rank < int(spatial[1]) + 2 and "BatchNorm" not in api and "atleast" not in api
        return "unbatched" if is_short else "ordinary"
    if (_BATCH_FIRST.search(api) and rank < 3) or (_ROWS.search(api) and rank < 2):
        return "unbatched"
    if _OF_CLASSES.search(api) and rank > 2:
        return "batched"
    return "batched" if _OF_MATRICES.search(api) and rank > 3 else "ordinary"


def has_ties(call: Call) -> bool:
    """Equal values in one tensor, or in the same place of two. Symmetry is not a tie."""
    data = [a.values for a in arrays(call) if a.dtype == "float32" and not isinstance(a, Label)]
    for place, values in enumerate(data):
        if len(np.unique(values)) < values.size and not _is_symmetric(values):
            return True
        if any(other.shape == values.shape and (other == values).any() for other in data[:place]):
            return True
    return False


def has_negatives(call: Call) -> bool:
    return any(np.any(a.values < 0) for a in arrays(call) if a.dtype == "float32")


def without_signs(call: Call) -> Call:
    positive = changed(call, lambda array, _: tensor(np.abs(array.values), array.dtype))
    return {name: abs(value) if type(value) is float else value for name, value in positive.items()}


def nudged(call: Call) -> Call:
    """Each value moved a little, off any tie, kink or edge. A matrix keeps its structure."""

    def nudge(array: Array, turn: int) -> Array:
        values = array.values
        if array.dtype not in ("float32", "float64"):
            return array
        steps = (np.arange(values.size).reshape(values.shape) * 37 + turn * 11) % 89 + 10
        if _is_symmetric(values):
            steps = np.maximum(steps, steps.swapaxes(-1, -2))
        if values.ndim > 1 and values.shape[-1] == values.shape[-2] > 1:
            for part in (np.tril, np.triu):
                steps = part(steps) if (part(values) == values).all() and values.any() else steps
        # Downwards from 1, so that a probability stays one.
        moved = values.astype("float64") + np.where(values == 1, -steps, steps) / 20_000
        return tensor(np.round(moved, 5), array.dtype)

    return changed(call, nudge)


def _is_symmetric(values: np.ndarray) -> bool:
    is_square = values.ndim > 1 and values.shape[-1] == values.shape[-2] > 1
    return is_square and bool((values == values.swapaxes(-1, -2)).all())
