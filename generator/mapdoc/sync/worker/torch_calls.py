"""How torch's callables are called: by Python's account, the stubs', or the aten schemas'."""

import ast
import inspect
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import torch

from mapdoc.calls.dtypes import DTYPES
from mapdoc.records.signature import Signature, parse_signature
from mapdoc.sync.worker.overloads import usable_overloads
from mapdoc.sync.worker.python_calls import (
    UNKNOWN,
    Slot,
    closure,
    lineage,
    python_overloads,
    readable,
    written,
)

_ALIAS = re.compile(r"^\s*Alias (?:for|of) :(?:func|meth):`~?([\w.]+)(?:\(\))?`\.?\s*$", re.M)
_REPR = re.compile(r".*<.*")
_TENSOR_OPTIONS = {"dtype", "layout", "device", "pin_memory"}
_OPTIONS = "dtype=None, layout=None, device=None"
_WINDOW = f"*, {_OPTIONS}, pin_memory=False, requires_grad=False"
_SPACED = f"*, out=None, {_OPTIONS}, pin_memory=False, requires_grad=False"
_SPARSE = "pin_memory=False, requires_grad=False, check_invariants=None"
_COMPRESSED = f"values, size=None, *, {_OPTIONS}, {_SPARSE}"
_TO = "non_blocking=False, copy=False, *, memory_format=None"
# A tensor has a method named for most dtypes, and these further ones that take the same keyword.
_CASTS = (*DTYPES, "byte", "chalf", "char", "cpu")
# Where what torch declares hides or misstates a keyword, a position or a default.
_MISSTATED = {
    **{f"TensorBase.{cast}": ["(*, memory_format=torch.preserve_format)"] for cast in _CASTS},
    "_sparse_softmax": ["(input, dim, *, dtype=None)"],
    "can_cast": ["(from_, to)"],
    "finfo": ["(type)", "()"],
    "full": [f"(size, fill_value, *, out=None, {_OPTIONS}, pin_memory=False, requires_grad=False)"],
    "hamming_window": [f"(window_length, periodic=True, alpha=0.54, beta=0.46, {_WINDOW})"],
    "iinfo": ["(type)"],
    "kaiser_window": [f"(window_length, periodic=True, beta=12.0, {_WINDOW})"],
    "linspace": [f"(start, end, steps, {_SPACED})"],
    "logspace": [f"(start, end, steps, base=10.0, {_SPACED})"],
    "range": [f"(start, end, step=1, *, out=None, {_OPTIONS}, requires_grad=False)"],
    "sparse_coo_tensor": [
        f"(indices, values, size=None, *, dtype=None, device=None, {_SPARSE}, is_coalesced=None)"
    ],
    **{
        f"sparse_{form}_tensor": [f"(crow_indices, col_indices, {_COMPRESSED})"]
        for form in ("bsr", "csr")
    },
    **{
        f"sparse_{form}_tensor": [f"(ccol_indices, row_indices, {_COMPRESSED})"]
        for form in ("bsc", "csc")
    },
    "special_softmax": ["(input, dim, dtype=None)"],
    "TensorBase.contiguous": ["(*, memory_format=torch.contiguous_format)"],
    "TensorBase.cuda": [
        "(device=None, non_blocking=False, *, memory_format=torch.preserve_format)"
    ],
    "TensorBase.is_contiguous": ["(*, memory_format=torch.contiguous_format)"],
    "TensorBase.new_ones": [
        f"(size, *, {_OPTIONS}, pin_memory=False, requires_grad=False)",
        f"(*size, {_OPTIONS}, pin_memory=False, requires_grad=False)",
    ],
    "TensorBase.new_tensor": ["(data, *, dtype=None, device=None, requires_grad=False)"],
    "TensorBase.requires_grad_": ["(requires_grad=True)"],
    "TensorBase.set_": ["(source=None, storage_offset=0, size=None, stride=None)"],
    "TensorBase.to": [f"(device=None, dtype=None, {_TO})", f"(dtype, {_TO})", f"(tensor, {_TO})"],
    "TensorBase.type": ["(dtype=None, non_blocking=False, *, memory_format=None)"],
    "TensorBase.xpu": ["(device=None, non_blocking=False, *, memory_format=torch.preserve_format)"],
    "torch.functional.einsum": ["(equation, *operands)", "(*args)"],
    "torch.nn.modules.module.Module.to": [
        "(device=None, dtype=None, non_blocking=False, *, memory_format=None)",
        "(dtype, non_blocking=False)",
        "(tensor, non_blocking=False)",
        "(*args, **kwargs)",
    ],
}


def describe(value: Any, owner: type | None, takes_self: bool) -> dict[str, Any]:
    while inspect.isfunction(value) and "if_false" in closure(value):
        # `F.max_pool2d` and `unique` only choose between functions of one signature.
        value = closure(value)["if_false"]
    overloads = python_overloads(value, takes_self)
    doc = value.__doc__ if isinstance(value.__doc__, str) else ""
    documented = None
    keywords = []
    is_vague = all(slot.name.startswith("*") for slots in overloads for slot in slots)
    if not overloads or (is_vague and not inspect.isfunction(value)):
        documented = _documented(doc)
        found = _from_stubs(value, owner) or _from_schemas(value, owner)
        overloads = usable_overloads(found, documented) or overloads
        if getattr(torch._C._VariableFunctions, getattr(value, "__name__", ""), None) is value:
            overloads = [[*map(_as_parsed, slots)] for slots in overloads]
        if getattr(value, "__module__", None) == "torch._C._nn":
            # The generated `out` works, but is no part of `nn.functional` as its manual has it.
            keywords = sorted({slot.name for slots in overloads for slot in slots} & {"out"})
            overloads = [[slot for slot in slots if slot.name != "out"] for slots in overloads]
    if corrected := _MISSTATED.get(_own_name(value)):
        overloads = [_slots(parse_signature(text)) for text in corrected]
    signatures = list(dict.fromkeys(map(written, overloads)))
    return {
        "signatures": signatures,
        "documented": None if documented in signatures else documented,
        "keywords": keywords,
        "several_outputs": inspect.isbuiltin(value) and _has_several_outputs(value),
        "alias_for": _alias_for(doc, owner),
    }


def _own_name(value: Any) -> str:
    """With the module for what is written in Python, so that it is not taken for a built-in."""
    name = getattr(value, "__qualname__", "").rpartition("Class.")[2]
    return f"{value.__module__}.{name}" if inspect.isfunction(value) else name


def _as_parsed(slot: Slot) -> Slot:
    """The binding reads its default, the words `at::Reduction::Mean`, as the number 0."""
    return slot._replace(default="0") if (slot.name, slot.default) == ("reduction", "1") else slot


def _documented(doc: str) -> str | None:
    first = re.match(r"\s*[\w.]+(\(.*?\))\s*(->|\n|$)", doc.replace("\\", ""), re.S)
    signature = parse_signature(" ".join(first[1].split())) if first else None
    if signature is None or signature.problem:
        return None
    return written(slot for slot in _slots(signature) if slot.name != "self")


def _slots(signature: Signature) -> list[Slot]:
    return [
        Slot(
            item.name,
            item.default and _REPR.sub(UNKNOWN, item.default),
            item.kind in ("keyword", "kwargs"),
            item.annotation or "",
        )
        for item in signature.parameters.values()
    ]


def _alias_for(doc: str, owner: type | None) -> str | None:
    found = _ALIAS.search(doc)
    if found is None:
        return None
    name = found[1].removeprefix("torch.")
    if owner:
        return f"torch.Tensor.{name.removeprefix('Tensor.')}"
    return f"torch.{name}"


def _from_stubs(value: Any, owner: type | None) -> list[list[Slot]]:
    name = getattr(value, "__name__", "")
    if inspect.isclass(value):
        owner, name = value, "__init__"
    if owner:
        stubs = (_stubs("__init__").get(f"{base.__name__}.{name}") for base in lineage(owner))
        return [slots[1:] for slots in next(filter(None, stubs), [])]
    if getattr(torch._C._VariableFunctions, name, None) is value:
        return _stubs("_VariableFunctions").get(name, [])
    return _stubs("__init__").get(name, []) if getattr(torch._C, name, None) is value else []


@cache
def _stubs(module: str) -> dict[str, list[list[Slot]]]:
    tree = ast.parse(Path(torch.__file__).with_name("_C").joinpath(f"{module}.pyi").read_bytes())
    found = defaultdict(list)
    for node in tree.body:
        prefix, body = (
            (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        )
        for function in body:
            if isinstance(function, ast.FunctionDef):
                static = any(ast.unparse(one) == "staticmethod" for one in function.decorator_list)
                # A stub cannot name a parameter `from`.
                text = re.sub(r"\bfrom_\b", "from", f"({ast.unparse(function.args)})")
                slots = _slots(parse_signature(text))
                found[prefix + function.name].append([Slot("self")] * static + slots)
    return found


def _schemas(value: Any) -> Any:
    """Less the `out` forms that are generated for the compiler, which Python does not have."""
    operator = getattr(torch.ops.aten, getattr(value, "__name__", "_"), None)
    if not hasattr(operator, "overloads"):
        return []
    overloads = [getattr(operator, name) for name in operator.overloads()]  # type: ignore[union-attr]
    return [one._schema for one in overloads if torch.Tag.generated not in one.tags]


def _has_several_outputs(value: Any) -> bool:
    return any(sum(one.is_out for one in schema.arguments) > 1 for schema in _schemas(value))


def _from_schemas(value: Any, owner: type | None) -> list[list[Slot]]:
    if inspect.isclass(value) or (owner and not issubclass(owner, torch.Tensor)):
        return []
    overloads = []
    for schema in _schemas(value):
        slots = [_schema_slot(argument) for argument in schema.arguments if not argument.is_out]
        if {slot.name for slot in slots} >= _TENSOR_OPTIONS:
            slots.append(Slot("requires_grad", "False", True))
        if any(argument.is_out for argument in schema.arguments) and not owner:
            slots.append(Slot("out", "None", True))
        overloads.append([slot for slot in slots if not (owner and slot.name == "input")])
    return overloads


def _schema_slot(argument: Any) -> Slot:
    kind = str(argument.real_type)
    default = None
    if argument.has_default_value():
        value = argument.default_value
        repeated = isinstance(value, list) and argument.N and len(set(value)) == 1
        default = readable(value[0] if repeated else value)
    name = "input" if argument.name == "self" and kind == "Tensor" else argument.name
    return Slot(name, default, argument.kwarg_only, kind.replace("Optional", "None | "))
