"""Arguments for probes, and their source code on either side."""

import ast
import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch

from mapdoc.calls.facts import Facts
from mapdoc.calls.literals import literal
from mapdoc.calls.syntax import parse_expression
from mapdoc.core.resources import bundled
from mapdoc.running.execution import namespace, seed_all
from mapdoc.running.values import Array, observe

Call = dict[str, Any]
"""A probe's call, as arguments by parameter name.

Special keys such as `@gradient` say how it is run. `program_writer.py` lists them.
"""

TABLES = json.loads(bundled("mappings/_probes/arguments.json").read_bytes())
_INFERRED = ("float32", "int64", "bool", "complex64")
_MOST_ELEMENTS = 4096
MOST_COMPUTED = 999
_STRIDES = (389, 613, 271, 827)


@dataclass(frozen=True)
class Code:
    """An argument that is not data, written in torch: a dtype, a function, a layer."""

    text: str

    def __repr__(self) -> str:
        return f"<{self.text}>"


class Slot(Code):
    """A placeholder for a tensor, so that calls which differ only in data are converted once."""


class Label(Array):
    """A tensor for which only some values are valid, such as 1 and -1. Probes do not vary it."""


class View(Array):
    """A matrix that is the transpose of another, and so not contiguous."""


@dataclass(frozen=True, eq=False)
class Computed(Array):
    """A tensor with too many numbers to write out. `formula` is the NumPy code that gives them."""

    formula: str


class Picture(Computed):
    """A PIL image."""


def tensor(values: Any, dtype: str | None = None) -> Array:
    values = np.asarray(values)
    dtype = dtype or _INFERRED["fibc".index(values.dtype.kind.replace("u", "i"))]
    if values.dtype == np.float32 and dtype == "float64":
        # Through the digits, so that 0.4 stays 0.4 in the code shown.
        values = values.astype(str)
    return Array(values.astype("float32" if dtype == "bfloat16" else dtype), dtype)


@cache
def fractions(*shape: int, turn: int = 0) -> Array:
    """A tensor of distinct short numbers between 0 and 1, shuffled. Each `turn` gives others."""
    size = math.prod(shape)
    steps = 10 if size < 10 else 100 if size < 100 else 1000
    order = np.random.RandomState(size + 101 * turn).permutation(steps - 1) + 1
    return tensor(np.resize(order / steps, shape))


def signed(array: Array, turn: int = 0) -> Array:
    """The tensor scaled up, with half its values negated.

    Odd and even `turn`s negate other elements, so that two operands meet in every pair of signs.
    """
    signs = np.resize([-1, -1, 1, 1] if turn % 2 else [-1, 1], array.values.shape)
    return tensor(np.round(np.abs(array.values) * signs * (3 if turn % 2 else 5), 2), array.dtype)


@cache
def computed(shape: tuple[int, ...], turn: int = 0, *, both_signs: bool = False) -> Array:
    """Like `fractions`, but written as a formula. It suits up to `MOST_COMPUTED` elements."""
    formula = f"np.arange(1, {math.prod(shape) + 1}) * {_STRIDES[turn % 4]} % 1000"
    formula = f"({formula} - 499.5) / 250" if both_signs else f"{formula} / 1000"
    formula = f"np.float32({formula}).reshape({list(shape)})"
    return Computed(eval(formula, {"np": np}), "float32", formula)


@cache
def pixels(*shape: int, as_picture: bool = False) -> Array:
    formula = f"np.uint8(np.arange({math.prod(shape)}) * 89 % 251).reshape({list(shape)})"
    return (Picture if as_picture else Computed)(eval(formula, {"np": np}), "uint8", formula)


def syntax_of(value: Any, side: str) -> ast.expr:
    """The syntax tree of an argument for one side. Its tensors must be `Slot` placeholders."""
    if isinstance(value, Slot):
        return ast.Name(value.text)
    if isinstance(value, list | tuple):
        items = [syntax_of(item, side) for item in value]
        return ast.List(items) if isinstance(value, list) else ast.Tuple(items)
    if not isinstance(value, Code):
        return literal(value)
    code = respelt(value.text, "spellings_before") if side == "paddle" else value.text
    return parse_expression(code) or literal(None)


def respelt(code: str, table: str) -> str:
    for pattern, replacement in TABLES[table].items():
        code = re.sub(pattern, replacement, code)
    return code


def kind_of_argument(node: ast.expr) -> Facts | None:
    """A hint that tells the conversion which of the nodes from `syntax_of` are tensors."""
    if not isinstance(node, ast.Name):
        return None
    if node.id.startswith("_picture("):
        return Facts("object")
    return Facts("tensor") if re.fullmatch(r"_tensor\(\d+\)|[xy]\d*", node.id) else None


def mapped(value: Any, change: Callable[[Array], Any]) -> Any:
    if isinstance(value, dict):
        return {name: mapped(item, change) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(mapped(item, change) for item in value)
    return change(value) if isinstance(value, Array) else value


def maker_of(side: str) -> str:
    return "torch.tensor" if side == "torch" else "paddle.to_tensor"


@cache
def tensor_source(array: Array, side: str) -> str:
    values, maker = array.values, maker_of(side)
    if isinstance(array, Computed):
        return f"{'Image.fromarray' if isinstance(array, Picture) else maker}({array.formula})"
    if not values.size:
        dtype = "" if array.dtype == "float32" else f", dtype={side}.{array.dtype}"
        return f"{side}.zeros({list(values.shape)}{dtype})"
    dtype = "" if array.dtype in _INFERRED else f", dtype={side}.{array.dtype}"
    if isinstance(array, View):
        return f"{maker}({_literal(values.T)}{dtype}).T"
    return f"{maker}({_literal(values)}{dtype})"


def _literal(values: Any) -> str:
    # numpy prints the shortest digits that give the same number in the array's own precision.
    text = repr(values.astype(str).tolist())
    if "n" in text:
        maker = "complex" if values.dtype.kind == "c" else "float"
        text = re.sub(r"'([^' ]*n[^' ]*)'", rf'{maker}("\1")', text)
    return text.replace("'", "").replace('"', "'")


def evaluate(code: str, helpers: dict[str, Any]) -> Any:
    """Evaluate the torch code of an argument in a record's `probe`.

    A value that is not plain data, such as a dtype or a layer, is returned as `Code`.
    """
    if "rand" in code or "torch." in code:
        seed_all(len(code))
    libraries = ["torchvision"] * ("torchvision" in code)
    value = _as_argument(eval(code, namespace("torch", libraries) | helpers))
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
