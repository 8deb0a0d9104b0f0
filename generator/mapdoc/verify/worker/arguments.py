"""Arguments for probes, and their source code on either side."""

import math
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch

from mapdoc.verify.worker.execution import namespace, seed_all
from mapdoc.verify.worker.values import Array, observe

_INFERRED = ("float32", "int64", "bool", "complex64")
_RENAMED = {
    "torch.tensor(": "paddle.to_tensor(",
    "torch.distributions": "paddle.distribution",
    "torch.": "paddle.",
}
_MOST_ELEMENTS = 4096


@dataclass(frozen=True)
class Code:
    """An argument that is not data, written in torch: a dtype, a function, a layer."""

    text: str


class Label(Array):
    """A tensor with only some values that make sense, such as 1 and -1. Probes keep them."""


def tensor(values: Any, dtype: str | None = None) -> Array:
    values = np.asarray(values)
    dtype = dtype or _INFERRED["fibc".index(values.dtype.kind.replace("u", "i"))]
    if values.dtype == np.float32 and dtype == "float64":
        # Through the digits, so that 0.4 stays 0.4 in the code shown.
        values = values.astype(str)
    return Array(values.astype("float32" if dtype == "bfloat16" else dtype), dtype)


@cache
def fractions(*shape: int, turn: int = 0) -> Array:
    """Distinct short numbers between 0 and 1, in no order. Each `turn` gives others."""
    size = math.prod(shape)
    steps = 10 if size < 10 else 100
    order = np.random.RandomState(size + 101 * turn).permutation(steps - 1) + 1
    return tensor(np.resize(order / steps, shape))


def signed(array: Array, turn: int = 0) -> Array:
    """Five times as large, half of it negative. Two turns meet in every pair of signs."""
    signs = np.resize([-1, -1, 1, 1] if turn % 2 else [-1, 1], array.values.shape)
    return tensor(np.round(np.abs(array.values) * signs * (3 if turn % 2 else 5), 2), array.dtype)


def to_paddle(code: str) -> str:
    return re.sub(r"\btorch\.(tensor\(|distributions)?", lambda found: _RENAMED[found[0]], code)


def source(value: Any, side: str) -> str:
    if isinstance(value, Array):
        return _tensor_source(value, side)
    if isinstance(value, Code):
        return value.text if side == "torch" else to_paddle(value.text)
    if isinstance(value, list | tuple):
        items = ", ".join(source(item, side) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return repr(value)


@cache
def _tensor_source(array: Array, side: str) -> str:
    values = array.values
    if not values.size:
        dtype = "" if array.dtype == "float32" else f", dtype={side}.{array.dtype}"
        return f"{side}.zeros({list(values.shape)}{dtype})"
    dtype = "" if array.dtype in _INFERRED else f", dtype={side}.{array.dtype}"
    maker = "torch.tensor" if side == "torch" else "paddle.to_tensor"
    return f"{maker}({_literal(values)}{dtype})"


def _literal(values: Any) -> str:
    if values.ndim:
        return f"[{', '.join(map(_literal, values))}]"
    # numpy prints the shortest digits that give the same number in the array's own precision.
    text = str(values)
    if "n" not in text:
        return text
    return f"complex('{text}')" if values.dtype.kind == "c" else f"float('{text}')"


def from_hint(code: str) -> Any:
    """The value of an entry of `probe.inputs`."""
    seed_all(len(code))
    value = _as_argument(eval(code, namespace("torch")))
    if isinstance(value, Array) and re.fullmatch(r"torch\.randn?\([^()]*\)", code):
        return tensor(value.values.round(2), value.dtype)
    return Code(code) if value is NotImplemented else value


def _as_argument(value: Any) -> Any:
    if isinstance(value, list | tuple):
        items = [_as_argument(item) for item in value]
        if any(item is NotImplemented for item in items):
            return NotImplemented
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, torch.Tensor) and value.layout == torch.strided:
        if value.numel() > _MOST_ELEMENTS:
            raise ValueError(f"a probe's tensor may have {_MOST_ELEMENTS} elements at most")
        return observe(value)
    plain = value is None or isinstance(value, bool | int | float | complex | str)
    return value if plain else NotImplemented
