"""A small call of an API in both frameworks, with arguments guessed from the parameters' names."""

import re
from typing import NamedTuple

from mapdoc.catalogue.mapping import Variant
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter

# Between 0 and 1, and the first is positive definite, so that nearly every function takes them.
_MATRICES = ("[[0.75, 0.25], [0.25, 0.5]]", "[[0.5, 0.125], [0.75, 0.25]]")
_VECTORS = ("[0.25, 0.5, 0.75]", "[0.5, 0.125, 0.25]")
_OPERANDS = "self|input[12]?|other|[AaBbx]|x[12]|y|mat[12]?|end|exponent|weight|tensor[12]?"
_OPERANDS += "|anchor|positive|negative|target|values|real|imag|abs|angle|src|source|L|LU"
_OPERANDS += "|(test_)?elements"
_ON_VECTORS = "v?dot|outer|ger|cross|vander|histc|take|meshgrid|cartesian_prod|bucketize"
# (API, parameter, values): the first that fits, and its values in turn.
_GUESSES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    ("(?i:(nll|cross_?entropy|multi_?margin).*)", "target", ("[0, 1]",)),
    ("(?i:multi_?label_?margin.*)", "target", ("[[0, -1], [1, -1]]",)),
    ("(?i:cosine_?embedding.*)", "target", ("[1, -1]",)),
    ("(?i:(hinge|margin_?ranking|soft_?margin).*)", "target", ("[[1.0, -1.0], [-1.0, 1.0]]",)),
    ("bitwise_.*|gcd|lcm|bincount", _OPERANDS, ("[6, 4, 3]", "[2, 1, 3]")),
    ("logical_.*|all|any", _OPERANDS, ("[True, False, True]", "[True, True, False]")),
    (f"{_ON_VECTORS}|searchsorted", _OPERANDS, _VECTORS),
    ("bmm|baddbmm", _OPERANDS, tuple(f"[{matrix}]" for matrix in _MATRICES)),
    ("avg_pool1d", "input", (f"[{_MATRICES[0]}]",)),
    ("avg_pool2d", "input", (f"[[{_MATRICES[0]}]]",)),
    (".*", "batch[12]", tuple(f"[{matrix}]" for matrix in _MATRICES)),
    ("addmv", "self|input", ("[0.5, 0.25]",)),
    (".*", "vec[12]?|boundaries|sorted_sequence|tau", ("[0.25, 0.5]",)),
    ("gather|scatter.*|take_along_dim", "index|indices", ("[[0, 1], [1, 0]]",)),
    (".*", "index|indices", ("[1, 0]",)),
    (".*", "mask|condition", ("[[True, False], [False, True]]",)),
    ("(lin|log)space|a?range", "end", ()),
    (".*", _OPERANDS, _MATRICES),
)
_CONSTANTS = {
    "(2, 2)": "size|shape",
    "0": "dim|dim0|start|low",
    "1": "dim1|k|p|shifts|num_layers",
    "0.5": "fill_value|value|q|min|max",
    "2": "n|kernel_size|num_groups|nhead|num_heads|repeats|chunks|num_samples",
    "4": "end|high|steps|M|window_length|row|col|normalized_shape|d_model|embed(ding)?_dim"
    r"|(in|out|in[12]|num)_(features|channels|embeddings)|(input|hidden)_size",
}
_VARIABLES = ("x", "y", "z", "w")


class SampleCall(NamedTuple):
    tensors: dict[str, str]
    """The variables that the call needs, with their code in torch."""
    torch_callee: str
    torch_arguments: list[str]
    paddle_callee: str
    paddle_arguments: list[str]

    def torch(self, *keywords: str) -> str:
        return f"{self.torch_callee}({', '.join([*self.torch_arguments, *keywords])})"

    def paddle(self, *keywords: str) -> str:
        return f"{self.paddle_callee}({', '.join([*self.paddle_arguments, *keywords])})"


def sample_call(api: str, variant: Variant) -> SampleCall | None:
    """None where a required argument cannot be guessed, or has no counterpart."""
    target = variant.section.paddle
    if not (target and variant.torch and variant.paddle):
        return None
    tensors: dict[str, str] = {}
    torch_callee, paddle_callee = api, str(target.api)
    passed: dict[str, str] = {}
    if is_method(api):
        if not api.startswith("torch.Tensor."):
            return None
        receiver = _argument(api, "self", tensors) or ""
        torch_callee = f"{receiver}.{api.rpartition('.')[2]}"
        if variant.receiver:
            passed[variant.receiver.name] = receiver
        else:
            paddle_callee = f"{receiver}.{target.api.rpartition('.')[2]}"
    torch_arguments = []
    for pair in variant.pairs:
        value = pair.row.set
        if pair.torch and pair.torch.default is None:
            value = _argument(api, pair.name, tensors)
            spread = pair.torch.kind == "args"
            if value is None or pair.paddle is None or (spread and value[0] not in "(["):
                return None
            torch_arguments.append(_written(pair.torch, value))
            if spread:
                value = f"[{value[1:-1]}]"
        if pair.paddle and value:
            passed[pair.paddle.bare_name] = value
    paddle_arguments, in_order = [], True
    for name, parameter in variant.paddle.parameters.items():
        if name not in passed and parameter.required:
            return None
        in_order = in_order and name in passed and parameter.required
        if name in passed:
            paddle_arguments.append(passed[name] if in_order else f"{name}={passed[name]}")
    return SampleCall(tensors, torch_callee, torch_arguments, paddle_callee, paddle_arguments)


def sample_inputs(api: str, names: list[str]) -> dict[str, str] | None:
    """The tensors to call a layer with, given the parameters of its `forward`."""
    tensors: dict[str, str] = {}
    return tensors if all(_argument(api, name, tensors) in tensors for name in names) else None


def _written(parameter: Parameter, value: str) -> str:
    if parameter.kind == "keyword":
        return f"{parameter.name}={value}"
    return value[1:-1] if parameter.kind == "args" else value


def _argument(api: str, name: str, tensors: dict[str, str]) -> str | None:
    """The code for a parameter. A tensor is added to `tensors` and passed by its name."""
    if name in ("tensors", "matrices"):
        return f"[{_argument(api, 'input', tensors)}, {_argument(api, 'other', tensors)}]"
    function = api.rpartition(".")[2].rstrip("_")
    for apis, names, values in _GUESSES:
        if re.fullmatch(apis, function) and re.fullmatch(names, name):
            if not values or len(tensors) == len(_VARIABLES):
                break
            variable = _VARIABLES[len(tensors)]
            tensors[variable] = f"torch.tensor({values[len(tensors) % len(values)]})"
            return variable
    return next((value for value, names in _CONSTANTS.items() if re.fullmatch(names, name)), None)
