"""Reading the signatures of torch's callables, by introspection or from stubs and aten schemas."""

import ast
import inspect
import re
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import torch

from mapdoc.calls.dtypes import DTYPES
from mapdoc.records.signature import Signature, parse_signature
from mapdoc.sync.worker.introspection import (
    UNKNOWN,
    Slot,
    closure,
    default_text,
    portable_mro,
    python_overloads,
    signature_text,
)
from mapdoc.sync.worker.overloads import usable_overloads

_ALIAS = re.compile(r"^\s*Alias (?:for|of) :(?:func|meth):`~?([\w.]+)(?:\(\))?`\.?\s*$", re.M)
_REPR = re.compile(r".*<.*")
_TENSOR_OPTIONS = {"dtype", "layout", "device", "pin_memory"}
_CORRECTIONS_FILE = Path(__file__).with_name("torch_signatures.toml")
_CORRECTIONS = {
    name.format(dtype=dtype): signatures
    for name, signatures in tomllib.loads(_CORRECTIONS_FILE.read_text("utf-8")).items()
    for dtype in DTYPES
}


def describe(value: Any, owner: type | None, takes_self: bool) -> dict[str, Any]:
    """A torch callable's signatures and extra keywords, and what it aliases, for the snapshot."""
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
            # `out` works here, but the manual of `nn.functional` omits it, so it is only a keyword.
            keywords = sorted({slot.name for slots in overloads for slot in slots} & {"out"})
            overloads = [[slot for slot in slots if slot.name != "out"] for slots in overloads]
    if corrected := _CORRECTIONS.get(_correction_key(value)):
        overloads = [_slots(parse_signature(text)) for text in corrected]
    signatures = list(dict.fromkeys(map(signature_text, overloads)))
    return {
        "signatures": signatures,
        "documented": None if documented in signatures else documented,
        "keywords": keywords,
        "several_outputs": inspect.isbuiltin(value) and _has_several_outputs(value),
        "alias_for": _alias_for(doc, owner),
    }


def _correction_key(value: Any) -> str:
    """The callable's name in `torch_signatures.toml`. Only Python functions include a module."""
    name = getattr(value, "__qualname__", "").rpartition("Class.")[2]
    return f"{value.__module__}.{name}" if inspect.isfunction(value) else name


def _as_parsed(slot: Slot) -> Slot:
    """The parameter with a default of `reduction=1` changed to 0.

    The declared default is `at::Reduction::Mean`, which torch's Python binding reads as 0.
    """
    return slot._replace(default="0") if (slot.name, slot.default) == ("reduction", "1") else slot


def _documented(doc: str) -> str | None:
    """The signature that opens a docstring, or None if there is no valid one."""
    first = re.match(r"\s*[\w.]+(\(.*?\))\s*(->|\n|$)", doc.replace("\\", ""), re.S)
    signature = parse_signature(" ".join(first[1].split())) if first else None
    if signature is None or signature.problem:
        return None
    return signature_text(slot for slot in _slots(signature) if slot.name != "self")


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
    """The API that a docstring names in a line such as "Alias for :func:`torch.abs`"."""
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
        stubs = (_stubs("__init__").get(f"{base.__name__}.{name}") for base in portable_mro(owner))
        return [slots[1:] for slots in next(filter(None, stubs), [])]
    if getattr(torch._C._VariableFunctions, name, None) is value:
        return _stubs("_VariableFunctions").get(name, [])
    return _stubs("__init__").get(name, []) if getattr(torch._C, name, None) is value else []


@cache
def _stubs(module: str) -> dict[str, list[list[Slot]]]:
    """The overloads of each function and method in `torch/_C/{module}.pyi`."""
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
    """The operator's aten schemas, without the generated `out` forms that Python cannot call."""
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
        default = default_text(value[0] if repeated else value)
    name = "input" if argument.name == "self" and kind == "Tensor" else argument.name
    return Slot(name, default, argument.kwarg_only, kind.replace("Optional", "None | "))
