"""Arguments for probes, and their source code on either side."""

import ast
import math
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch

from mapdoc.conversion.literals import Kind, literal
from mapdoc.conversion.syntax import parse_expression
from mapdoc.verify.worker.execution import namespace, seed_all
from mapdoc.verify.worker.values import Array, observe

_INFERRED = ("float32", "int64", "bool", "complex64")
_MOST_ELEMENTS = 4096


@dataclass(frozen=True)
class Code:
    """An argument that is not data, written in torch: a dtype, a function, a layer."""

    text: str


VARIABLE = Code("x")
"""Stands for a tensor that is written to, or differentiated by."""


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


def syntax_of(value: Any, side: str) -> ast.expr:
    if isinstance(value, Array):
        # As one name, since parsing and writing out each element would cost more than the call.
        return ast.Name(_tensor_source(value, side))
    if isinstance(value, list | tuple):
        items = [syntax_of(item, side) for item in value]
        return ast.List(items) if isinstance(value, list) else ast.Tuple(items)
    if not isinstance(value, Code):
        return literal(value)
    code = value.text
    if side == "paddle":
        code = code.replace("torch.tensor(", "torch.to_tensor(")
        code = re.sub(r"\btorch\.(?:(distribution)s)?", r"paddle.\1", code)
    return parse_expression(code) or literal(None)


def kind_of_argument(node: ast.expr) -> Kind | None:
    """Tells the conversion which of the nodes from `syntax_of` are tensors."""
    is_tensor = isinstance(node, ast.Name) and (node.id == VARIABLE.text or "(" in node.id)
    return "tensor" if is_tensor else None


def source(value: Any, side: str) -> str:
    return ast.unparse(syntax_of(value, side))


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


def evaluate(code: str, helpers: dict[str, Any]) -> Any:
    """An argument that a record's `probe` writes in torch."""
    seed_all(len(code))
    value = _as_argument(eval(code, namespace("torch") | helpers))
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
    plain = value is None or isinstance(value, bool | int | float | complex | str | Array)
    return value if plain else NotImplemented
