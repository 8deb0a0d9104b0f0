"""Values worth passing for a parameter, by its name and default. torch rejects the misfits."""

import ast
import re
from functools import cache
from typing import Any

import numpy as np

from mapdoc.records.signature import Parameter
from mapdoc.running.api_kinds import takes_images
from mapdoc.running.arguments import Code, fractions, tensor
from mapdoc.running.program_writer import ProgramWriter
from mapdoc.running.training_steps import OPTIMIZER, PARAMETER_GROUPS, PARAMETERS
from mapdoc.running.values import arrays
from mapdoc.verify.probes.variations import Call

DIMENSIONS = ("dim", "axis", "dims", "axes")

_TENSORS = """self input x y other tensor A B a b x1 x2 input1 input2 tensor1 tensor2 vec vec2 mat2
    src source values target end exponent real imag abs angle elements test_elements logits loc
    scale rate concentration concentration0 concentration1 df divisor obj data"""
_MAY_BE_TENSOR = re.compile(r"weight|bias|window|mask|mean|var|pend$|^(x|v|other|min|max)$")
_SPATIAL = re.compile(r"(?<!Pad)(\d)d$")
_LISTS = ("tensors", "inputs", "matrices", "operands")
_BY_NAME: dict[str, list[Any]] = {
    "dim axis": [0, -1, 1, -2, (0, 1), (-1, -2)],
    "dims axes": [(0,), (0, 1), (1, 0), (-1,), (-1, -2)],
    "dim0 dim1 axis1 axis2 dim2 start_dim end_dim": [0, 1, -1, -2],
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
    "mode": [
        *("nearest", "bilinear", "bicubic", "area", "linear", "trilinear", "nearest-exact"),
        *("reflect", "replicate", "circular", "reduced", "complete", "r", "fan_out"),
        *("max", "mean", "sum", "triangular2", "exp_range"),
    ],
    "padding_mode": [
        "reflect",
        "replicate",
        "circular",
        "border",
        "reflection",
        "edge",
        "symmetric",
    ],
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
    "prepend append": [fractions(1), fractions(2, 1)],
    "generator": [Code("torch.default_generator")],
    "memory_format": [Code("torch.contiguous_format")],
    "return_complex onesided hermitian antialias recompute_scale_factor sorted": [True, False],
    "output_size": [2, (3, 2)],
    "scale_factor output_ratio": [0.5, 2.0],
    "bins": [3],
    "range lims": [(0.0, 2.0)],
    "driver": ["gelsd", "gels"],
    "pad_mode": ["constant", "replicate"],
    "compute_mode": ["donot_use_mm_for_euclid_dist"],
    "proj_size": [1],
    "kdim vdim length storage_offset": [3, 1],
    "covariance_matrix precision_matrix": [tensor([[2.0, 0.5], [0.5, 1.0]])],
    "scale_tril": [tensor([[2.0, 0.0], [0.5, 1.0]]), tensor(np.tril(fractions(3, 3).values))],
    "distance_function": [Code("lambda a, b: (a - b).abs().sum(-1)")],
    # Optimisers and schedulers
    "params": [PARAMETERS, *PARAMETER_GROUPS],
    "optimizer": [OPTIMIZER],
    "lr base_lr": [0.05],
    "max_lr": [0.5],
    "betas": [(0.6, 0.8)],
    "etas": [(0.3, 1.5)],
    "step_sizes": [(0.009, 0.011)],
    "weight_decay dampening lr_decay initial_accumulator_value rho": [0.25],
    "eta_min min_lr": [0.02],
    "gamma": [0.5, 2.0],
    "last_epoch": [0, 3],
    "milestones": [[2, 5]],
    "step_size step_size_up step_size_down T_0 total_iters patience cooldown": [3],
    "T_max total_steps": [20, 5],
    "lr_lambda": [Code("lambda epoch: 0.9**epoch")],
    "anneal_strategy": ["linear"],
    "threshold_mode": ["abs"],
    "scale_mode": ["iterations"],
    # Images and boxes
    "degrees angle": [30.0, 90],
    "brightness contrast saturation hue": [0.25],
    "fill": [0.5, 100],
    "max_size": [5],
    "center translate": [(0.25, 0.25), [1, 2]],
    "shear": [[10.0, 5.0]],
    "num_output_channels": [3],
    "in_fmt out_fmt fmt": ["xywh", "cxcywh", "xyxy"],
    "sampling_ratio": [2],
}
_VALUES = {name: values for names, values in _BY_NAME.items() for name in names.split()}
_FOR_IMAGES: dict[str, list[Any]] = {
    "size": [4, (3, 5), (9, 11), 7],
    "output_size": [4, (3, 5), (9, 11), 7],
    "padding": [1, (1, 2), (1, 0, 2, 3)],
    "p": [0.0, 1.0],
    "scale": [(0.2, 0.4), 1.5],
    "ratio": [(1.5, 2.0)],
    "interpolation": [
        Code(f"torchvision.transforms.InterpolationMode.{mode}")
        for mode in ("NEAREST", "BILINEAR", "BICUBIC")
    ],
}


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


def other_values(
    parameter: Parameter, current: Any, call: Call, writer: ProgramWriter
) -> list[Any]:
    """For a call that works, with `current` as the argument or the default."""
    # A layer's width would have to change together with its input.
    if parameter.name in ("out", "num_features") or arrays(current):
        return []
    if writer.kind == "layer" and parameter.name == "dtype":
        return [Code("torch.float64")]
    if takes_images(writer.api) and parameter.name in _FOR_IMAGES:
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
    """For a parameter that nothing else has exercised: tensors that fit the call's, or numbers."""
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
    """Whether 0 is an edge of this parameter's range, and not just a guard switched off."""
    default = default_of(parameter)
    return type(default) is float and default != 0 and not parameter.name.endswith(("eps", "tol"))


def default_of(parameter: Parameter) -> Any:
    """As code, where the default is not a literal."""
    return _value_of(parameter.default or "")


@cache
def _value_of(default: str) -> Any:
    try:
        return ast.literal_eval(default)
    except (SyntaxError, ValueError):
        return Code(default or "None")
