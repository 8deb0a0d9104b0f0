"""Results of either framework as plain data, and as short text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import paddle
import torch

from mapdoc.core.terminal import printable

SHOWN_WHOLE = 18
SHOWN_OF_MANY = 6
LONGEST_TEXT = 400
USUAL_DIGITS = 5
_LONGEST_MESSAGE = 170
_NOISE = re.compile(
    r"\s*(\[Hint|Selected wrong|Paddle support|\(at [^)]*:\d+\)).*| at 0x[0-9a-f]+| \(/[^)]*\.py\)"
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PATH = re.compile(r"(?<![\w.])(?:/[\w.+-]+){2,}/")


@dataclass(frozen=True, eq=False)
class Array:
    """A tensor as NumPy values. They may be wider than `dtype`, since NumPy lacks bfloat16."""

    values: Any
    dtype: str


@dataclass(frozen=True)
class Opaque:
    """An object that has no counterpart to compare with, such as an optimiser."""

    name: str


@dataclass(frozen=True)
class Failure:
    """What stands for the result of code that raised. `fatal` means it crashed, exited or hung."""

    text: str
    fatal: bool = False


def failure(error: BaseException) -> Failure:
    # Paddle's C++ side wraps a Python error in a SystemError that says nothing itself.
    told = error.__cause__ if isinstance(error, SystemError) and error.__cause__ else error
    lines = [line.strip() for line in _COLOUR.sub("", str(told)).splitlines() if line.strip()]
    # Paddle puts a traceback of its own before the message of an error in a static graph.
    summary = next((line for line in lines if re.match(r"\w+Error: |\(\w+\) ", line)), None)
    message = _PATH.sub("", _NOISE.sub("", summary or "".join(lines[:1])))
    text = f"raises {type(error).__name__}: {shortened(message, _LONGEST_MESSAGE)}"
    return Failure(text.removesuffix(": "))


def dtype_name(dtype: Any) -> str:
    return str(dtype).rpartition(".")[2].lower()


def observe(value: Any) -> Any:
    """Copy a result into plain data: arrays, numbers, text and `Opaque`, in lists and dicts."""
    if isinstance(value, torch.Tensor):
        return _torch_array(value)
    if isinstance(value, paddle.Tensor):
        if value.size and not (value.is_sparse() or value._is_initialized()):
            return Failure(f"gives a tensor of shape {list(value.shape)} that has no memory")
        return _paddle_array(value)
    if isinstance(value, np.ndarray):
        is_numeric = value.dtype.kind in "biufc"
        return Array(value.copy(), value.dtype.name) if is_numeric else observe(value.tolist())
    if type(value).__module__.startswith("PIL.") and hasattr(value, "__array_interface__"):
        return Array(np.array(value), f"pil:{value.mode}")
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, torch.dtype | paddle.dtype):
        return dtype_name(value)
    if isinstance(value, torch.device | paddle.base.libpaddle.Place | paddle.CPUPlace):
        return "cpu" if "cpu" in str(value) else str(value)
    if value is None or isinstance(value, bool | int | float | complex):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bytes | slice):
        return repr(value)
    if isinstance(value, set | frozenset):
        return sorted(map(observe, value), key=describe)
    if isinstance(value, dict):
        return {str(key): observe(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [observe(item) for item in value]
    return Opaque(type(value).__name__)


def _torch_array(tensor: Any) -> Array:
    dtype = dtype_name(tensor.dtype)
    tensor = tensor.detach()
    if tensor.layout != torch.strided:
        tensor = tensor.to_dense()
    if tensor.is_quantized or dtype == "bfloat16":
        tensor = tensor.dequantize() if tensor.is_quantized else tensor.float()
    return Array(tensor.numpy(force=True).copy(), dtype)


def _paddle_array(tensor: Any) -> Array:
    dtype = dtype_name(tensor.dtype)
    values = np.array((tensor.to_dense() if tensor.is_sparse() else tensor).numpy())
    if tensor.is_selected_rows():
        # A sparse gradient lists a row for each lookup. torch's is made dense too.
        dense = np.zeros((tensor.get_selected_rows().height(), *values.shape[1:]), values.dtype)
        np.add.at(dense, tensor.rows(), values)
        values = dense
    if dtype == "bfloat16":
        # Paddle hands over the raw bits, which are the upper half of a float32.
        values = np.asarray(values.astype("uint32") << np.uint32(16)).view("float32")
    return Array(values, dtype)


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def arrays(value: Any) -> list[Array]:
    return [leaf for leaf in leaves(value) if isinstance(leaf, Array)]


def says_something(value: Any) -> bool:
    """Whether comparing this result could show a difference."""
    found = list(leaves(value))
    return not found or any(not isinstance(leaf, Opaque | Failure | None) for leaf in found)


def is_finite(value: Any) -> bool:
    return all(np.isfinite(array.values).all() for array in arrays(value))


class Detail(NamedTuple):
    """How much of a result is written out."""

    start: int = 0
    """The index of the first element to show, where an array is too large to show whole."""
    digits: int = USUAL_DIGITS
    with_values: bool = True
    most_whole: int = SHOWN_WHOLE


def describe(value: Any) -> str:
    return shortened(text_of(value, Detail()))


def text_of(value: Any, detail: Detail) -> str:
    """The value as one line of text, however long."""
    start, digits, with_values, most_whole = detail
    if isinstance(value, Failure):
        return value.text
    if isinstance(value, Opaque):
        return f"<{value.name}>"
    if isinstance(value, list):
        parts = ", ".join(text_of(item, detail) for item in value)
        return f"({parts}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        items = (f"{key!r}: {text_of(item, detail)}" for key, item in value.items())
        return f"{{{', '.join(items)}}}"
    if not isinstance(value, Array):
        return _numbers(value, digits) if with_values or type(value) is not float else "a float"
    values = value.values
    if with_values and 0 < values.size <= most_whole:
        return f"{_numbers(values.tolist(), digits)} {value.dtype}"
    outline = f"{value.dtype} of shape {list(values.shape)}"
    if not (with_values and values.size):
        return outline
    start = min(start, values.size - SHOWN_OF_MANY)
    shown = _numbers(values.ravel()[start : start + SHOWN_OF_MANY].tolist(), digits)[1:-1]
    return f"{outline}{f', from element {start}' if start else ''}: {shown}, …"


def _numbers(value: Any, digits: int) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_numbers(item, digits) for item in value)}]"
    if isinstance(value, complex):
        return f"{value.real:.{digits}g}{value.imag:+.{digits}g}j"
    # Rounding a whole number would hide just the digits in which two results differ.
    exact = not isinstance(value, float) or (value.is_integer() and abs(value) < 1e9)
    return repr(value if exact else float(f"{value:.{digits}g}"))


def shortened(text: str, limit: int = LONGEST_TEXT) -> str:
    text = printable(text)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
