"""What using one of torch's APIs gives."""

import ast
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mapdoc.calls.dtypes import DTYPES
from mapdoc.calls.literals import UNKNOWN, kind_of, value_of
from mapdoc.catalogue.names import with_inherited
from mapdoc.records.naming import namespace_of
from mapdoc.scan.reference import KnownName
from mapdoc.scan.values import OTHER, TENSOR, TENSOR_CLASS, Element, Value, guessed, items, plain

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
    "boolean": TENSOR._replace(element="boolean"),
    "integer": TENSOR._replace(element="integer"),
    "float": TENSOR._replace(element="float"),
}


@cache
def table() -> dict[str, Any]:
    text = Path(__file__).with_name("results.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


@cache
def is_kind_of(name: str, base: str) -> bool:
    return f"{base}._" in with_inherited(f"{name}._")


def instance_of(known: KnownName) -> Value:
    name = known.resolved.real.api if known.resolved else known.api
    if is_kind_of(name, TENSOR_CLASS) or (name.endswith("Tensor") and "Packed" not in name):
        return _RESULTS.get(_group(name.rpartition(".")[2])) or TENSOR
    return plain("sequence") if name == "torch.Size" else Value("instance", name)


def item_of(container: Value | None) -> Value | None:
    """What iterating over it, or indexing it with one number, gives."""
    if container is None or container.sort == "items":
        return container and container.inner
    if container.sort == "other":
        return plain("int") if container.kind == "sequence" else container
    if container.name in _LAYER_LISTS:
        return Value("instance", MODULE_CLASS, container.certain)
    return container._replace(optional=False) if container.is_tensor else None


def result_of_layer(layer: Value) -> Value | None:
    if not is_kind_of(layer.name, MODULE_CLASS):
        return None
    is_plain = not layer.local and layer.name.rpartition(".")[2] not in table()["other_layers"]
    return TENSOR._replace(certain=layer.certain, element="float") if is_plain else guessed(TENSOR)


def result_of(
    known: KnownName, first: Value | None, call: ast.Call | None, variable: str = ""
) -> Value | None:
    """`first` is the receiver, or else the first argument, and `variable` keeps it.

    An attribute has no `call`.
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
    group = _group(name)
    if group in ("view", "same") and first and first.is_tensor:
        view_of = variable if group == "view" and first.certain else ""
        result: Value | None = TENSOR._replace(element=first.element, view_of=view_of)
    else:
        result = _RESULTS.get(group, TENSOR)
    if result and result.is_tensor and call and (element := _element_asked(name, call)) != UNKNOWN:
        dtypes = (value_of(keyword.value) for keyword in call.keywords if keyword.arg == "dtype")
        return result._replace(
            element=element, dtype=next((d for d in dtypes if d in DTYPES), None)
        )
    return result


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
def _group(name: str) -> str:
    groups = table()["results"].items()
    return next((str(g) for g, names in groups if any(fnmatchcase(name, n) for n in names)), "")


def _element_asked(name: str, call: ast.Call) -> Any:
    """What the arguments make of the elements: None if they hide it, `UNKNOWN` if nothing."""
    dtypes = [keyword.value for keyword in call.keywords if keyword.arg in ("dtype", None)]
    if name in ("to", "type"):
        dtypes += [a for a in call.args if not _names_device(a) and not _is_text(a)]
    elif name == "view":
        dtypes += [a for a in call.args if kind_of(a) == "dtype"]
    if dtypes:
        return _element_of_dtype(value_of(dtypes[0]))
    if name in ("arange", "tensor") and call.args:
        numbers = value_of(ast.Tuple(call.args))
        while isinstance(numbers, tuple) and numbers and isinstance(numbers[0], tuple):
            numbers = tuple(n for row in numbers if isinstance(row, tuple) for n in row)
        if isinstance(numbers, tuple) and numbers:
            kinds = set(map(type, numbers))
            if not kinds <= {bool, int, float}:
                return None
            return "float" if float in kinds else "boolean" if kinds == {bool} else "integer"
        # `arange(n)` nearly always counts.
        return "integer" if name == "arange" and len(call.args) == 1 else None
    return UNKNOWN


def _names_device(node: ast.expr) -> bool:
    words = (getattr(part, key, "") for part in ast.walk(node) for key in ("id", "attr", "value"))
    return any(isinstance(word, str) and "device" in word for word in words)


def _is_text(node: ast.expr) -> bool:
    return isinstance(value_of(node), str) and isinstance(node, ast.Constant)


def _element_of_dtype(dtype: object) -> Element | None:
    if not isinstance(dtype, str):
        return None
    if dtype == "bool":
        return "boolean"
    return "integer" if "int" in dtype else "float" if "float" in dtype else None
