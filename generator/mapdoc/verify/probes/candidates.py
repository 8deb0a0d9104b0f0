"""Values to try for a parameter, chosen by its name and default. torch rejects unfit ones."""

import ast
import re
from functools import cache
from typing import Any

import numpy as np

from mapdoc.records.signature import Parameter
from mapdoc.running import arguments, training_steps
from mapdoc.running.arguments import TABLES, Call, Code, fractions, tensor
from mapdoc.running.program_writer import ProgramWriter
from mapdoc.running.values import arrays

DIMENSIONS = ("dim", "axis", "dims", "axes")

_TENSORS = """self input x y other tensor A B a b x1 x2 input1 input2 tensor1 tensor2 vec vec2 mat2
    src source values target end exponent real imag abs angle elements test_elements logits loc
    scale rate concentration concentration0 concentration1 df divisor obj data"""
_MAY_BE_TENSOR = re.compile(r"weight|bias|window|mask|mean|var|pend$|^(x|v|other|min|max)$")
_SPATIAL = re.compile(r"(?<!Pad)(\d)d$")
_LISTS = ("tensors", "inputs", "matrices", "operands")
_VALUES, _FOR_IMAGES = (
    {
        name: eval(code, {**vars(training_steps), **vars(arguments), "inf": np.inf})
        for names, code in TABLES[table].items()
        for name in names.split()
    }
    for table in ("values", "image_values")
)


def required_values(name: str, shape: tuple[int, ...], turn: int) -> list[Any]:
    """Values to try for a required parameter. Tensors have `shape`; each `turn` has other data."""
    data = fractions(*shape, turn=turn)
    if name in _LISTS:
        return [[data, fractions(*shape, turn=turn + 5)]]
    if name in ("mask", "condition"):
        return [tensor(data.values > 0.45)]
    if name in _TENSORS.split():
        return [data] if name == "self" else [data, 2]
    return [*_VALUES.get(name, ()), data, 2, 0.5, [2, 3]]


def other_values(
    parameter: Parameter, current: Any, call: Call, writer: ProgramWriter
) -> list[Any]:
    """Values to try in a working call in place of `current`, its argument or the default."""
    # A layer's width would have to change together with its input.
    if parameter.name in ("out", "num_features") or arrays(current):
        return []
    if writer.kind == "layer" and parameter.name == "dtype":
        return [Code("torch.float64")]
    if "images" in writer.traits and parameter.name in _FOR_IMAGES:
        return [value for value in _FOR_IMAGES[parameter.name] if value != current]
    if parameter.name in ("dim", "axis") and (found := arrays(call)) and found[0].values.ndim > 2:
        return [value for value in (*_VALUES["dim"], 2, -3, (0, 2)) if value != current]
    if writer.kind == "precision" and parameter.name == "dtype":
        return [Code("torch.bfloat16"), Code("torch.float16")]
    # Beside `size_average`, `reduce` is a flag too, and not the name of an operation.
    if parameter.name in ("size_average", "reduce") and "size_average" in writer.parameters:
        return [False, True]
    if isinstance(current, bool):
        return [not current]
    values = _VALUES.get(parameter.name)
    if isinstance(current, float) and values and isinstance(values[0], bool):
        values = None  # `upper` is a bound here, and not a triangle.
    if values and (spatial := _SPATIAL.search(writer.api)):
        # torch accepts some tuples of another length by accident.
        rank = int(spatial[1])
        is_size = parameter.name in ("padding", "output_size")
        values = [(v * 2)[:rank] if is_size and type(v) is tuple else v for v in values]
    if values is None and isinstance(current, int | float):
        values = [current + 1] if isinstance(current, int) else [current / 2 or 0.5]
    # torch takes True for 1.0 and 0 for (0,), but nobody writes them.
    unlike = {float: bool, tuple: int}.get(type(current))
    return [value for value in values or () if value != current and type(value) is not unlike]


def last_resort_values(parameter: Parameter, call: Call) -> list[Any]:
    """Guesses for a parameter that no call has passed: tensors of fitting shapes, or numbers."""
    if parameter.default != "None" or parameter.name in ("out", "device"):
        return []
    shapes = dict.fromkeys(array.values.shape for array in arrays(call))
    sizes = [value for value in call.values() if type(value) is int and 0 < value < 20]
    shapes |= dict.fromkeys((size,) for size in (*(n for s in shapes for n in s), *sizes))
    data = [fractions(*shape, turn=7) for shape in shapes if all(shape)]
    if parameter.name in ("fweights", "sorter", "index"):
        return [tensor(array.values.argsort()) for array in data]
    return [*data, 2, 0.5] if _MAY_BE_TENSOR.search(parameter.name) else [2, 0.5, True, (1, 2)]


def is_worth_zeroing(parameter: Parameter) -> bool:
    """Whether to try 0 for the parameter: a float with a non-zero default, and no tolerance.

    An epsilon counts as a tolerance.
    """
    default = default_of(parameter)
    return type(default) is float and default != 0 and not parameter.name.endswith(("eps", "tol"))


def default_of(parameter: Parameter) -> Any:
    """The parameter's default as a value, or as `Code` if it is not a literal."""
    return _value_of(parameter.default or "")


@cache
def _value_of(default: str) -> Any:
    try:
        return ast.literal_eval(default)
    except (SyntaxError, ValueError):
        return Code(default or "None")
