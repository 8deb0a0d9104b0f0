"""Inferring the type, dtype and shape of what a torch call or attribute gives."""

import ast
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mapdoc.calls.dtypes import DTYPES, FAMILIES
from mapdoc.calls.literals import kind_of, value_of
from mapdoc.catalogue.names import with_inherited
from mapdoc.reading.reference import KnownName
from mapdoc.reading.values import (
    OTHER,
    TENSOR,
    TENSOR_CLASS,
    Layout,
    Value,
    guessed,
    items,
    plain,
    tensor_of,
)
from mapdoc.records.naming import is_in_place, namespace_of

MODULE_CLASS = "torch.nn.Module"
_LAYER_LISTS = ("torch.nn.ModuleList", "torch.nn.ModuleDict", "torch.nn.Sequential")
_RESULTS: dict[str, Value | None] = {
    "unknown": None,
    "other": OTHER,
    "tensors": items(TENSOR),
    "int": plain("int"),
    "sequence": plain("sequence"),
    "dtype": Value("instance", "torch.dtype"),
    "device": Value("instance", "torch.device"),
    **{dtype: tensor_of(dtype) for dtype in FAMILIES},
    "integer": TENSOR._replace(family="integer"),
    "float": TENSOR._replace(family="float"),
}


@cache
def table() -> dict[str, Any]:
    """The tables of API names in `results.yaml`."""
    text = Path(__file__).with_name("results.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


@cache
def is_kind_of(name: str, base: str) -> bool:
    return f"{base}._" in with_inherited(f"{name}._")


def instance_of(known: KnownName) -> Value:
    name = known.resolved.real.api if known.resolved else known.api
    if is_kind_of(name, TENSOR_CLASS) or (name.endswith("Tensor") and "Packed" not in name):
        return _RESULTS.get(_result_group(name.rpartition(".")[2])) or TENSOR
    return plain("sequence") if name == "torch.Size" else Value("instance", name)


def item_of(container: Value | None) -> Value | None:
    """The value that iterating over the container, or indexing it with one number, gives."""
    if container is None or container.sort == "items":
        return container and container.inner
    if container.sort == "other":
        return plain("int") if container.kind == "sequence" else container.inner or container
    if container.name in _LAYER_LISTS:
        return Value("instance", MODULE_CLASS, container.certain)
    if not container.is_tensor:
        return None
    if container.inner:
        return container.inner._replace(certain=container.certain)
    return container._replace(optional=False, shape=None, layout="view")


def result_of_layer(layer: Value) -> Value | None:
    if not is_kind_of(layer.name, MODULE_CLASS):
        return None
    is_plain = not layer.local and layer.name.rpartition(".")[2] not in table()["other_layers"]
    result = TENSOR._replace(certain=layer.certain, family="float", layout="own")
    return result if is_plain else guessed(TENSOR)


def main_argument(call: ast.Call) -> ast.expr | None:
    """The argument that a function works on: the first, or else `tensor=` or `input=`."""
    if call.args:
        return call.args[0]
    keywords = sorted(call.keywords, key=lambda keyword: keyword.arg not in ("tensor", "input"))
    return keywords[0].value if keywords else None


def result_of(
    known: KnownName, first: Value | None, call: ast.Call | None, variable: str = ""
) -> Value | None:
    """The value of a call of the API, or of the attribute if `call` is None.

    `first` is the receiver or the main argument, and `variable` is the variable that holds it.
    """
    owner, _, name = known.api.rpartition(".")
    if call and known.is_class and owner != TENSOR_CLASS:
        return instance_of(known)
    if known.api in table()["compilers"]:
        return first
    if owner == "torch" and not call:
        return _RESULTS["dtype"] if name in DTYPES else OTHER
    if owner not in table()["namespaces"]:
        return _member_result(name, first) if first and namespace_of(owner) != owner else None
    if name == "size" and call:
        return plain("int" if call.args or call.keywords else "sequence")
    if name == "type" and call and not (call.args or call.keywords):
        return plain("str")
    group = _result_group(name)
    result = _RESULTS.get(group, TENSOR)
    if group in ("view", "same") and first and first.is_tensor:
        result = TENSOR._replace(family=first.family, dtype=first.dtype)
    elif group == "float" and first and first.family == "complex":
        result = TENSOR
    elif name in table()["split_into_views"]:
        return items(TENSOR._replace(view_of=variable, layout="view"))
    elif call and name in table()["with_indices"] and _has_dimension(call):
        result = TENSOR._replace(inner=TENSOR._replace(layout="own"))
    if result and result.is_tensor:
        is_reshaped = name in table()["reshaping"] and first and first.layout == "own"
        view_of = variable if group == "view" or is_reshaped else ""
        result = result._replace(view_of=view_of, layout=_layout(name, first))
    if result and result.is_tensor and call:
        return _with_dtype_asked(result, name, call)._replace(shape=_shape(name, first, call))
    return result


def _has_dimension(call: ast.Call) -> bool:
    is_named = any(keyword.arg in ("dim", "axis") for keyword in call.keywords)
    return is_named or any(kind_of(argument) == "int" for argument in call.args)


def _layout(name: str, first: Value | None) -> Layout | None:
    if name in table()["same_layout"] or name in DTYPES or is_in_place(name):
        # Whether a cast or a reshape copies depends on the tensor.
        is_kept = first and (first.layout == "own" or _result_group(name) == "view")
        return first.layout if first and is_kept else None
    if _result_group(name) == "view":
        # A second transposition may undo the first.
        is_strided = name in table()["transposing"] and not (first and first.layout == "strided")
        return "strided" if is_strided else "view"
    return None if name in table()["unknown_layout"] else "own"


def may_give_view(known: KnownName) -> bool:
    group = _result_group(known.api.rpartition(".")[2])
    return known.is_class or group in ("view", "same", "tensors")


def keeps_dtype(name: str) -> bool:
    return is_among(name, "same_dtype") or _result_group(name) in ("view", "same")


@cache
def is_among(name: str, key: str) -> bool:
    """Whether `name` matches one of the patterns under `key` in `results.yaml`."""
    return any(fnmatchcase(name, pattern) for pattern in table()[key])


def _member_result(name: str, receiver: Value) -> Value | None:
    if receiver.sort != "instance":
        return None
    if name in table()["tensor_members"]:
        return TENSOR._replace(optional=name == "bias")
    if name in table()["tensor_list_members"]:
        return items(TENSOR)
    if name in table()["layer_list_members"]:
        return items(Value("instance", MODULE_CLASS))
    return receiver if name in table()["same_layer_members"] else None


@cache
def _result_group(name: str) -> str:
    """The key under `results` in `results.yaml` that lists `name`, or an empty string."""
    if name in DTYPES:
        return DTYPES[name]
    groups = table()["results"].items()
    return next((str(g) for g, names in groups if any(fnmatchcase(name, n) for n in names)), "")


def _with_dtype_asked(result: Value, name: str, call: ast.Call) -> Value:
    """The result with the dtype that the call's arguments give it, which may be unknown."""
    dtypes = [keyword.value for keyword in call.keywords if keyword.arg in ("dtype", None)]
    if name in ("to", "type"):
        dtypes += [a for a in call.args if not names_device(a) and not _is_text(a)]
    elif name == "view":
        dtypes += [a for a in call.args if kind_of(a) == "dtype"]
    if dtypes:
        dtype = value_of(dtypes[0])
    elif name == "arange":
        named = (each.value for each in call.keywords if each.arg in ("start", "end", "step"))
        bounds = [*call.args, *named]
        # `arange(n)` nearly always counts.
        dtype = _dtype_of_numbers(bounds) or ("int64" if len(bounds) == 1 else None)
    elif name in ("tensor", "full"):
        dtype = _dtype_of_numbers(call.args[1:] if name == "full" else call.args)
    else:
        return result
    return result._replace(family=FAMILIES.get(dtype), dtype=dtype if dtype in FAMILIES else None)


def _dtype_of_numbers(arguments: list[ast.expr]) -> str | None:
    numbers = value_of(ast.Tuple(arguments))
    while isinstance(numbers, tuple) and numbers and isinstance(numbers[0], tuple):
        numbers = tuple(n for row in numbers if isinstance(row, tuple) for n in row)
    kinds = set(map(type, numbers)) if isinstance(numbers, tuple) else set()
    if not kinds or not kinds <= {bool, int, float}:
        return None
    return "float32" if float in kinds else "bool" if kinds == {bool} else "int64"


def _shape(name: str, first: Value | None, call: ast.Call) -> tuple[int | None, ...] | None:
    if name in DTYPES or name in table()["same_shape"]:
        return first.shape if first else None
    if name in table()["vectors"]:
        return (None,)
    if name == "tensor" and call.args:
        return _shape_of_data(call.args[0])
    if name in table()["sized_by_argument"] and call.args:
        sizes = [call.args[table()["sized_by_argument"][name]]]
    elif name in table()["sized_by_arguments"] and call.args:
        sizes = call.args
    else:
        return None
    match sizes:
        case [ast.Tuple(sizes) | ast.List(sizes)]:
            pass
        case [only] if kind_of(only) != "int" or name not in table()["sized_by_arguments"]:
            return None  # It may be a whole shape.
    if any(isinstance(size, ast.Starred) for size in sizes):
        return None
    return tuple(size if isinstance(size, int) else None for size in map(value_of, sizes))


def _shape_of_data(data: ast.expr) -> tuple[int, ...] | None:
    shape: list[int] = []
    while isinstance(data, ast.List | ast.Tuple):
        if any(isinstance(item, ast.Starred) for item in data.elts):
            return None
        shape.append(len(data.elts))
        data = data.elts[0] if data.elts else ast.Constant(0)
    return tuple(shape) if kind_of(data) in ("int", "float", "bool") else None


def names_device(node: ast.expr) -> bool:
    words = (getattr(part, key, "") for part in ast.walk(node) for key in ("id", "attr", "value"))
    return any(isinstance(word, str) and "device" in word for word in words)


def _is_text(node: ast.expr) -> bool:
    return isinstance(value_of(node), str) and isinstance(node, ast.Constant)
