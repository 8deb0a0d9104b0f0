"""Values worth passing for a parameter, by its name and default. torch rejects the misfits."""

import ast
from typing import Any

from mapdoc.records.signature import Parameter
from mapdoc.verify.worker.arguments import Code, fractions, tensor
from mapdoc.verify.worker.lines import Lines
from mapdoc.verify.worker.values import arrays

DIMENSIONS = ("dim", "axis", "dims", "axes")

_TENSORS = """self input x y other tensor A B a b x1 x2 input1 input2 tensor1 tensor2 vec vec2 mat2
    src source values target end exponent real imag abs angle elements test_elements logits loc
    scale rate concentration concentration0 concentration1 df divisor obj data"""
_LISTS = ("tensors", "inputs", "matrices", "operands")
_BY_NAME: dict[str, list[Any]] = {
    "dim axis": [0, -1, 1, (0, 1)],
    "dims axes": [(0,), (0, 1), (1, 0)],
    "dim0 dim1 axis1 axis2 dim2 start_dim end_dim": [0, 1, -1],
    "size shape sizes": [[2, 3]],
    "n k r N M steps chunks sections repeats num_samples window_length minlength": [2, 3, 5],
    "diagonal offset shifts decimals": [1, -1],
    "p ord": [0.25, 1.0, 3.0, 2, float("inf"), "fro", "nuc", 0, -1.0, -float("inf")],
    "q": [0.3, 2],
    "value fill_value val min max nan posinf neginf": [0.5, 2],
    "alpha beta": [2, 0.5],
    "eps atol rtol rcond tol momentum label_smoothing dropout dropout_p": [0.25],
    "correction": [0, 2],
    "ignore_index padding_idx": [0, 2],
    "stride dilation groups num_layers divisor_override hop_length win_length": [2],
    "padding": [1, "same", (1, 0)],
    "output_padding": [1],
    "s": [(2, 2), (4,)],
    "max_norm scale dx": [0.5],
    "dtype": [Code("torch.float64"), Code("torch.int32")],
    "type": [Code("torch.float32"), Code("torch.int32")],
    "device device_type": ["cpu"],
    "reduction": ["none", "sum", "batchmean"],
    "reduce": ["prod", "mean", "amax", "amin", "add", "multiply"],
    "mode": """nearest bilinear bicubic area reflect replicate circular reduced complete r
        fan_out linear trilinear nearest-exact""".split(),  # noqa: SIM905
    "padding_mode": ["reflect", "replicate", "circular", "border", "reflection"],
    "rounding_mode": ["floor", "trunc"],
    "norm": ["ortho", "forward"],
    "interpolation": ["lower", "higher", "nearest", "midpoint"],
    "approximate": ["tanh"],
    "nonlinearity activation": ["relu", "gelu"],
    "indexing": ["ij", "xy"],
    "side": ["right"],
    "UPLO": ["U"],
    "align_corners keepdim descending stable unbiased upper train training periodic": [True, False],
    "weight pos_weight weights": [fractions(3, turn=7), fractions(4, turn=7)],
    "prepend append": [fractions(1)],
}
_VALUES = {name: values for names, values in _BY_NAME.items() for name in names.split()}
# These change where a result lives or how it is checked, not what it is.
_LEFT_ALONE = ("out", "pin_memory", "non_blocking", "sparse", "sparse_grad", "validate_args")


def required_values(name: str, shape: tuple[int, ...], turn: int) -> list[Any]:
    """For a first call whose tensors have this shape. `turn` counts the parameters."""
    data = fractions(*shape, turn=turn)
    if name in _LISTS:
        return [[data, fractions(*shape, turn=turn + 5)]]
    if name in ("mask", "condition"):
        return [tensor(data.values > 0.45)]
    if name in _TENSORS.split():
        return [data, 2]
    return [*_VALUES.get(name, ()), data, 2, 0.5, [2, 3]]


def other_values(parameter: Parameter, current: Any, lines: Lines) -> list[Any]:
    """For a call that works, with `current` as the argument or the default."""
    # A layer's dtype and widths would have to change together with its input and weights.
    tied = lines.kind == "layer" and parameter.name in ("dtype", "num_features")
    if tied or parameter.name in _LEFT_ALONE or arrays(current):
        return []
    if lines.kind == "precision" and parameter.name == "dtype":
        return [Code("torch.bfloat16"), Code("torch.float16")]
    # Beside `size_average`, `reduce` is a flag too, and not the name of an operation.
    if parameter.name in ("size_average", "reduce") and "size_average" in lines.parameters:
        return [False, True]
    if isinstance(current, bool):
        return [not current]
    values = _VALUES.get(parameter.name)
    if values is None and isinstance(current, int | float):
        values = [current + 1] if isinstance(current, int) else [current / 2 or 0.5]
    # torch takes True for 1.0 and 0 for (0,), but nobody writes them.
    unlike = {float: bool, tuple: int}.get(type(current))
    return [value for value in values or () if value != current and type(value) is not unlike]


def is_worth_zeroing(parameter: Parameter) -> bool:
    """Whether 0 is an edge of this parameter's range, and not just a guard switched off."""
    default = default_of(parameter)
    return type(default) is float and default != 0 and not parameter.name.endswith(("eps", "tol"))


def default_of(parameter: Parameter) -> Any:
    """As code, where the default is not a literal."""
    try:
        return ast.literal_eval(parameter.default or "")
    except (SyntaxError, ValueError):
        return Code(parameter.default or "None")
