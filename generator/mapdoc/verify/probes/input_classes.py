"""Classifying a probe's input, and changing its data to find which class causes a difference."""

import ast
import math
import re

import numpy as np

from mapdoc.calls.inputs import kinds_of_operands
from mapdoc.records.model import InputKind
from mapdoc.running.arguments import Call, Code, Label, tensor
from mapdoc.running.facts import facts_of, has_ignored_labels
from mapdoc.running.values import Array, arrays, leaves
from mapdoc.verify.probes.variations import changed

_OF_DTYPES: tuple[InputKind, ...] = ("half", "double", "complex", "boolean", "integer")
_NUMPY_SCALAR = re.compile(r"np\.(int|float)\d+\([-+.e\d]+\)")


def class_of(call: Call, traits: frozenset[str], takes_floats: bool = True) -> str:
    """Name the most unusual kind of data in the call, such as `nan`, or else `ordinary`.

    It is never `negative` or `tied`: `reduction` assigns those if a difference depends on them.
    """
    if any(type(value) is float and math.isnan(value) for value in call.values()):
        return "nan"
    if any(map(_is_numpy_scalar, leaves(call))):
        return "numpy-scalar"
    if not (found := arrays(call)):
        return "ordinary"
    main = (arrays(call.get("forward")) or found)[:1]
    floats = [array for array in found if array.values.dtype.kind in "fc"]
    # Integers beside floats are indices or labels, except among a distribution's parameters.
    parameters = arrays({n: v for n, v in call.items() if n not in ("forward", "total_count")})
    data = floats + parameters if floats and "distribution" in traits else floats or main
    questions: list[tuple[list[Array], tuple[InputKind, ...]]] = [
        (found, ("pil", "empty")),
        (data, ("nan", "infinite", "mixed", *(_OF_DTYPES if takes_floats else ()))),
        (main + floats[:1], ("0-d",)),
        (found, ("long", "large", "view")),
    ]
    for operands, wanted in questions:
        kinds = kinds_of_operands(tuple(map(facts_of, operands)), traits)
        if kind := next(filter(kinds.get, wanted), None):
            return kind
    if has_ignored_labels(call):
        return "ignored"
    kinds = kinds_of_operands((facts_of(main[0]),), traits)
    return (
        "unbatched" if kinds.get("unbatched") else "batched" if kinds.get("batched") else "ordinary"
    )


def class_of_dtype(dtype: str) -> str:
    return class_of({"input": tensor([1], dtype)}, frozenset())


def has_ties(call: Call) -> bool:
    """Whether a value repeats within a tensor, or two tensors are equal at the same index.

    The mirrored entries of a symmetric matrix do not count.
    """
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
    """The call with each float moved slightly, off any tie or kink.

    Symmetric and triangular matrices stay so.
    """

    def nudge(array: Array, turn: int) -> Array:
        values = array.values
        if array.dtype not in ("float32", "float64"):
            return array
        steps = (np.arange(values.size).reshape(values.shape) * 37 + turn * 11) % 89 + 10
        if _is_symmetric(values):
            steps = np.maximum(steps, steps.swapaxes(-1, -2))
        if _is_square(values):
            for part in (np.tril, np.triu):
                steps = part(steps) if (part(values) == values).all() and values.any() else steps
        # Downwards from 1, so that a probability stays one.
        moved = values.astype("float64") + np.where(values == 1, -steps, steps) / 20_000
        return tensor(np.round(moved, 5), array.dtype)

    return changed(call, nudge)


def with_python_numbers(call: Call) -> Call:
    return call | {
        name: ast.literal_eval(value.text[value.text.index("(") :])
        for name, value in call.items()
        if _is_numpy_scalar(value)
    }


def _is_numpy_scalar(value: object) -> bool:
    return isinstance(value, Code) and bool(_NUMPY_SCALAR.fullmatch(value.text))


def _is_square(values: np.ndarray) -> bool:
    return bool(values.ndim > 1 and values.shape[-1] == values.shape[-2] > 1)


def _is_symmetric(values: np.ndarray) -> bool:
    return _is_square(values) and bool((values == values.swapaxes(-1, -2)).all())
