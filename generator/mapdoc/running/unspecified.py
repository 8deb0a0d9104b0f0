"""What an API leaves unspecified, so that a probe does not report it as a difference."""

from typing import Any

import numpy as np

from mapdoc.running.arguments import Call, Label, mapped, tensor
from mapdoc.running.values import Array, arrays

Traits = frozenset[str]


def comparison_for(traits: Traits) -> str:
    if traits & {"unwritten", "unwritten-by-sizes"}:
        return "shape"
    return "magnitude" if "arbitrary-signs" in traits else "value"


def well_posed(call: Call, traits: Traits) -> Call:
    """The call with data that meets the API's preconditions, such as a symmetric matrix."""
    if "first-not-negative" in traits:
        return _with_values(call, 0, np.abs)
    if "first-whole" in traits:
        return _with_values(call, 0, np.ceil)
    if "second-signs" in traits:
        return _with_values(call, 1, lambda values: np.where(values > 0, 1, -1))
    if "last-triangular" in traits:
        part = np.triu if call.get("upper") else np.tril
        return _with_matrix(call, -1, lambda values: part(_mirrored(values)))
    one_triangle = "@gradient" in call and "reads-one-triangle" in traits
    if one_triangle or call.get("hermitian") is True or "first-symmetric" in traits:
        return _with_matrix(call, 0, _mirrored)
    return call


def has_arbitrary_values(call: Call, traits: Traits, result: Any) -> bool:
    """Whether the result has unspecified values: unsorted, uninitialised, or completing a basis."""
    found = arrays(call)
    if "unwritten" in traits and found and arrays(result):
        return bool(arrays(result)[0].values.size > found[0].values.size)
    if call.get("sorted") is False:
        return True
    if "may-complete-basis" not in traits or not found or found[0].values.ndim < 2:
        return False
    rows, columns = found[0].values.shape[-2:]
    is_full = call.get("full_matrices", "completes-basis-by-default" in traits)
    is_full = is_full or call.get("some") is False or call.get("mode") == "complete"
    return abs(rows - columns) > 1 and is_full


def in_fixed_order(result: Any, traits: Traits) -> Any:
    """The result sorted, if it holds complex values in no promised order, as eigenvalues are."""
    if not ("unordered" in traits and isinstance(result, Array) and result.values.ndim):
        return result
    if "complex" not in result.dtype:
        return result
    order = np.argsort(np.round(result.values, 3), axis=-1)
    return Array(np.take_along_axis(result.values, order, -1), result.dtype)


def _with_values(call: Call, place: int, change: Any) -> Call:
    """The call with `change` applied to its tensor of index `place`, if that holds floats."""
    wanted = arrays(call)[place : place + 1]

    def apply(array: Array) -> Array:
        if array not in wanted or array.values.dtype.kind != "f":
            return array
        values = change(array.values).astype(array.values.dtype)
        if np.array_equal(values, array.values):
            return array
        return (
            Label(values, array.dtype) if isinstance(array, Label) else Array(values, array.dtype)
        )

    return dict(mapped(call, apply))


def _with_matrix(call: Call, place: int, change: Any) -> Call:
    names = [name for name, value in call.items() if isinstance(value, Array) and name != "out"]
    if not names:
        return call
    array = call[names[place]]
    if array.values.ndim < 2 or array.values.shape[-1] != array.values.shape[-2]:
        return call
    values = change(array.values)
    is_same = np.array_equal(values, array.values)
    return call if is_same else {**call, names[place]: tensor(values, array.dtype)}


def _mirrored(values: Any) -> Any:
    """The lower triangle, or the upper if that is all there is, with its mirror image."""
    if not np.tril(values, -1).any():
        values = values.swapaxes(-1, -2)
    below = np.tril(values, -1)
    diagonal = np.tril(np.triu(values)).real
    return (below + diagonal + np.conj(below.swapaxes(-1, -2))).astype(values.dtype)
