"""Variations of a working call, with its data changed to each other class of input."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import Any

import numpy as np

from mapdoc.running.arguments import (
    Call,
    Code,
    Computed,
    Label,
    Picture,
    View,
    computed,
    fractions,
    mapped,
    pixels,
    signed,
    tensor,
)
from mapdoc.running.values import Array, arrays

Change = Callable[[Array, int], Any]

_NAN, _INF = float("nan"), float("inf")
# Long enough for the kernels that work on several elements at once.
_VECTOR = 16
_LONG = 37
HEIGHT, WIDTH = 6, 8
_COUNTS_FROM_THE_END = re.compile(r"(dim|axis)\d?|index|start|shifts|source|destination|padding")


def changed(call: Call, change: Change) -> Call:
    """The call with each data tensor replaced by `change(tensor, n)`, where n counts from 0.

    Indices, masks and labels stay as they are.
    """
    found = arrays(call)
    data = next((array.dtype for array in found if "float" in array.dtype), None)
    data = data or (found[0].dtype if found else None)
    turns = count()

    def apply(array: Array) -> Any:
        return (
            array if array.dtype != data or isinstance(array, Label) else change(array, next(turns))
        )

    return dict(mapped(call, apply))


def in_dtype(call: Call, dtype: str) -> Call:
    """The call with its data, and any labels that are floats, in another dtype."""
    call = changed(call, as_dtype(dtype))
    return dict(mapped(call, lambda a: tensor(a.values, dtype) if isinstance(a, Label) else a))


def as_dtype(dtype: str) -> Change:
    def convert(array: Array, turn: int) -> Array:
        values = array.values
        if dtype == "bool":
            values = np.resize([1, 1, 0, 0] if turn % 2 else [1, 0], values.shape)
        elif "int" in dtype and values.dtype.kind == "f":
            values = np.ceil(
                np.round(np.abs(values) * (10 if np.abs(values).max(initial=0) < 1 else 1), 3)
            )
        elif "complex" in dtype and values.dtype.kind != "c":
            values = tensor(values, "float64").values
            values = values + 1j * values.ravel()[::-1].reshape(values.shape)
        return tensor(values if "complex" in dtype else np.real(values), dtype)

    return convert


def _filled(*patterns: list[float] | None, dtype: str | None = None) -> Change:
    """A change that fills the nth tensor with the nth pattern, if there is such a pattern."""

    def fill(array: Array, turn: int) -> Array:
        pattern = patterns[turn] if turn < len(patterns) else None
        if pattern is None:
            return as_dtype(dtype)(array, turn) if dtype else array
        return tensor(np.resize(pattern, array.values.shape), dtype or array.dtype)

    return fill


def _only(wanted: int, change: Change) -> Change:
    return lambda array, turn: change(array, turn) if turn == wanted else array


def _holding(*special: float) -> Change:
    def plant(array: Array, _: int) -> Array:
        values = array.values.copy()
        start = int(values.size > len(special))
        values.flat[start : start + len(special)] = special
        return Array(values, array.dtype)

    return plant


def _each(change: Callable[[Any], Any]) -> Change:
    return lambda array, _: tensor(change(array.values), array.dtype)


def _long(special: float) -> Change:
    return _each(lambda values: np.full(_VECTOR, special) if values.ndim == 1 else values)


def _spanning(low: int, high: int) -> Change:
    def fill(array: Array, turn: int) -> Array:
        values = low + (high - low) * fractions(_LONG, turn=turn).values.astype(float)
        return tensor(np.round(values, 2), array.dtype) if array.values.ndim == 1 else array

    return fill


def _batched(values: Any) -> Any:
    """Add two batch dimensions. The copies are scaled down, which keeps a matrix definite."""
    if values.dtype.kind != "f":
        return np.broadcast_to(values, (2, 3, *values.shape))
    scales = np.reshape([1, 0.5, 0.9, 0.3, 0.7, 0.6], (2, 3, 1, 1))
    return np.round(scales * values.astype(str).astype(float), 4)


_BROADCAST: list[tuple[str, Change]] = [
    ("ordinary", _only(1, _each(lambda values: values[0] if values.ndim > 1 else values.flat[:1]))),
    ("ordinary", _only(1, lambda *_: 2)),
    ("ordinary", _only(1, lambda *_: 0.5)),
    ("0-d", _only(1, _each(lambda values: values.flat[0]))),
    ("0-d", lambda array, turn: 2 if turn == 1 else tensor(array.values.flat[0] * 10, array.dtype)),
    ("0-d", lambda array, turn: 2 if turn == 1 else tensor(5)),
    ("mixed", lambda array, turn: 0.5 if turn == 1 else as_dtype("int64")(array, turn)),
    ("mixed", lambda array, turn: 2.5 if turn == 1 else _filled([2, 3], dtype="int64")(array, 0)),
]
_ANY: list[tuple[str, Change]] = [
    ("ordinary", _only(0, _each(lambda values: np.round(values * 5, 2)))),
    ("ordinary", _each(lambda v: np.stack([v, v / 2]) if 1 < v.ndim < 4 else v)),
    ("batched", _each(lambda v: _batched(v) if v.ndim == 2 else v)),
    ("batched", _only(0, _each(lambda v: _batched(v) if v.ndim == 2 else v))),
    ("view", lambda array, _: View(array.values, array.dtype) if array.values.ndim == 2 else array),
    ("negative", _only(0, signed)),
    ("negative", signed),
    ("negative", _only(0, _each(lambda values: -values))),
    ("tied", _filled([1, 2, 2, 1, 2], [1, 2, 1, 1])),
    ("tied", _filled([1], [1])),
    ("boundary", _filled([0, 1, -1, 0], [0, 0, 1, 1])),
    ("boundary", _filled([0])),
    ("unbatched", _only(0, _each(lambda values: values[0] if values.ndim > 2 else values))),
    ("0-d", _each(lambda values: values.flat[0])),
    ("boundary", _each(lambda values: values[(slice(1),) * values.ndim])),
    ("empty", _each(lambda values: values[:0] if values.ndim else values)),
]
_REAL: list[tuple[str, Change]] = [
    # Kernels take another path for long input, and another formula in each part of their range.
    *(("ordinary", _spanning(low, high)) for low, high in ((0, 1), (-1, 1), (1, 9), (-9, 9))),
    ("boundary", _filled([0.5, 1.5, 2.5, -0.5, -2.5, 3, -3, 6])),
    ("boundary", _each(lambda values: np.round(values.astype(float) * 1e-5, 8))),
    ("integer", as_dtype("int64")),
    ("integer", _filled([-7, 7, -4, 3], [2, -2, -3, 2], dtype="int64")),
    ("boolean", as_dtype("bool")),
    ("mixed", _only(0, as_dtype("int64"))),
    ("mixed", _only(1, as_dtype("int64"))),
    ("mixed", _only(1, as_dtype("float64"))),
    ("mixed", lambda array, turn: as_dtype("int64" if turn else "int32")(array, turn)),
    ("large", _filled([100, -100, 0, 30])),
    ("large", _filled([-100, 0, 100, -30])),
    ("large", _filled([1e20, 3e20, -2e20], [2e20, 1e20])),
    ("large", _filled([100_000, 70_000], dtype="int32")),
    ("large", _filled([200, 100], [100, 250], dtype="uint8")),
    ("large", _filled([2**24 + 1, 2**24 + 3], dtype="int64")),
    ("nan", _only(0, _holding(_NAN))),
    ("nan", _only(1, _holding(_NAN))),
    ("nan", _filled([_NAN], [_NAN])),
    ("nan", _long(_NAN)),
    ("infinite", _only(0, _holding(_INF))),
    ("infinite", _only(0, _holding(-_INF))),
    ("infinite", _only(1, _holding(_INF, -_INF))),
    ("infinite", _filled([_INF, -_INF], [_INF, _INF, -_INF, -_INF])),
    ("infinite", _long(_INF)),
]
# Odd sides show how a centre or a scale is rounded, and a tall image which side is the shorter.
_IMAGES = (
    ("pil", pixels(HEIGHT, WIDTH, 3, as_picture=True)),
    ("pil", pixels(9, 7, 3, as_picture=True)),
    ("pil", pixels(HEIGHT, WIDTH, as_picture=True)),
    ("pil", pixels(HEIGHT, WIDTH, 4, as_picture=True)),
    ("pil", pixels(2, 3, 3, as_picture=True)),
    ("ordinary", computed((3, HEIGHT, WIDTH))),
    ("ordinary", computed((3, 9, 7))),
    ("ordinary", computed((3, 13, 22))),
    ("ordinary", computed((3, 2, 3))),
    ("ordinary", computed((1, HEIGHT, WIDTH))),
    ("batched", computed((2, 3, HEIGHT, WIDTH))),
    ("integer", pixels(3, HEIGHT, WIDTH)),
)


def _replaced(call: Call, old: Array, new: Array) -> Call:
    return dict(mapped(call, lambda array: new if array is old else array))


def on_other_inputs(call: Call, traits: frozenset[str]) -> Iterator[tuple[str, Call]]:
    """Yield `(class of input, call on such data)` pairs. Some of the calls may equal `call`."""
    if "images" in traits:
        # The image is what a transform is given, or else a function's first tensor.
        for old in arrays(call.get("forward", call))[:1]:
            yield from ((inputs, _replaced(call, old, new)) for inputs, new in _IMAGES)
        return
    found = arrays(call)
    if not all(array.values.size for array in found):
        return
    real = any("float" in array.dtype for array in found)
    changes = _ANY + _REAL * real + _BROADCAST * ("equal-shapes" not in traits)
    # The first call to show a difference names it, so the plainest classes go first.
    changes.sort(key=lambda entry: entry[0] != "ordinary")
    for inputs, change in changes if found else ():
        degenerate = inputs in ("tied", "boundary", "large") and "distinct-entries" in traits
        if not degenerate and (found[0].dtype != "bool" or real or inputs != "negative"):
            yield inputs, changed(call, change)
    yield from (("numpy-scalar", changed_call) for changed_call in with_numpy_scalars(call))
    for name, value in call.items():
        if type(value) is float:
            if np.isfinite(value):
                yield "integer", {**call, name: round(value) or 2}
            yield "boundary", {**call, name: -value}
        if type(value) is int and _COUNTS_FROM_THE_END.fullmatch(name):
            yield "negative", {**call, name: -value or -1}
        if type(value) is float or (type(value) is int and "forward" not in call):
            yield "boundary", {**call, name: type(value)(0)}


def with_numpy_scalars(call: Call) -> Iterator[Call]:
    """Yield the call with a NumPy scalar in place of each number in turn.

    Code that tests for Python's `int` or `float` often mishandles these.
    """
    # On either side of a fraction, where cutting it off changes a comparison.
    integers = changed(call, _filled([-2, 2, 4, -3], dtype="int64"))
    for name, value in call.items():
        is_operand = name in ("other", "min", "max") and isinstance(value, Array | int)
        if is_operand or type(value) is float:
            for scalar in ("np.float32(2.5)", "np.float32(-2.5)", "np.int64(2)"):
                yield from (data | {name: Code(scalar)} for data in (call, integers))
        if type(value) is int:
            yield call | {name: Code(f"np.int64({value})")}
        elif type(value) is float and np.isfinite(value):
            yield from (call | {name: Code(f"np.float{bits}({value})")} for bits in (64, 32))
        elif name != "forward" and type(value) in (list, tuple) and {*map(type, value)} == {int}:
            yield call | {name: type(value)([Code(f"np.int64({value[0]})"), *value[1:]])}


def lengthened(call: Call) -> Call:
    """The call with vectors so long that summing them one by one in float32 goes wrong."""
    return changed(
        call, lambda array, turn: _long_vector(turn) if array.values.ndim == 1 else array
    )


@cache
def _long_vector(turn: int) -> Array:
    formula = f"np.linspace({100 - turn}, 101, 2_000_000, dtype='float32')"
    return Computed(eval(formula, {"np": np}), "float32", formula)


def with_ignored_labels(call: Call) -> Iterator[Call]:
    """The call with every second label set to `ignore_index`, as padding and void pixels are."""
    for ignored in (-100, 255):

        def plant(array: Array, ignored: int = ignored) -> Array:
            if array.dtype != "int64":
                return array
            places = np.arange(array.values.size).reshape(array.values.shape)
            return tensor(np.where(places % 2, ignored, np.maximum(array.values, 0)))

        rest = {name: value for name, value in call.items() if name != "ignore_index"}
        yield mapped(rest, plant) | ({"ignore_index": ignored} if ignored > 0 else {})


def kinks(call: Call) -> list[tuple[str, Call]]:
    """The call on data where a derivative often divides by zero: at 0, and on equal values."""
    changes = (_only(0, _holding(0)), _only(0, _filled([0])))
    return [
        *(("boundary", changed(call, change)) for change in changes),
        ("tied", changed(call, _filled([1], [1]))),
    ]


def smaller_calls(call: Call) -> Iterator[Call]:
    """Yield smaller versions of the call, each with one axis shortened.

    The axis is cut in every tensor that has the same size there, counting from the last axis.
    """
    if any(isinstance(array, Picture) for array in arrays(call)):
        return
    axes = {
        (size, axis - array.values.ndim): None
        for array in arrays(call)
        for axis, size in enumerate(array.values.shape)
        if size > 1
    }
    for size, axis in axes:
        half = size // 2
        for part in (slice(half), slice(half, None), slice(size - 1))[: 2 + (size > 2)]:

            def cut(array: Array, size: int = size, axis: int = axis, part: slice = part) -> Array:
                if array.values.ndim < -axis or array.values.shape[axis] != size:
                    return array
                return (type(array) if isinstance(array, Label | View) else Array)(
                    array.values[(..., part, *[slice(None)] * (-axis - 1))], array.dtype
                )

            yield mapped(call, cut)
