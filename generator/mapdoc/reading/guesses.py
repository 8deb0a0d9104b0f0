"""Guessing from names alone whether a method is torch's, and what dtype an operand has."""

import ast
import re
from functools import cache
from pathlib import Path

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.calls.dtypes import Family
from mapdoc.calls.literals import kind_of, value_of
from mapdoc.catalogue.names import members
from mapdoc.conversion.usual import usual_name
from mapdoc.reading.reference import KnownName, Reference
from mapdoc.reading.results import table
from mapdoc.reading.values import TENSOR_CLASS

_BUILT_IN_METHODS = frozenset(
    name for kind in (str, bytes, list, dict, set, int, float) for name in dir(kind)
)
_NUMPY_KEYWORDS = ("axis", "keepdims", "order")


def guessed_method(reference: Reference, call: ast.Call, imports_torch: bool) -> KnownName | None:
    """The torch method whose name and signature fit the call, if it is likely to be torch's."""
    assert isinstance(call.func, ast.Attribute)
    name, keywords = call.func.attr, {keyword.arg for keyword in call.keywords}
    if keywords.intersection(_NUMPY_KEYWORDS):
        return None
    if "dim" not in keywords:
        if not imports_torch and name not in table()["telling_methods"]:
            return None
        is_sized = name == "split" and call.args and kind_of(call.args[0]) in ("int", "sequence")
        if name in _BUILT_IN_METHODS and not is_sized:
            return None
    candidates = members(usual_name(call.func)) or [f"{TENSOR_CLASS}.{name}"]
    known = (reference.name(api) for api in candidates)
    return next((each for each in known if _fits(each, call)), None)


def is_peculiar_to_torch(reference: Reference, node: ast.AST, own_methods: set[str]) -> bool:
    """Whether a member of an object of unknown type can only be one particular torch API.

    The evidence is a name that is peculiar to torch, such as `unsqueeze`, or an integer `dim=`.
    """
    member = node.func if isinstance(node, ast.Call) else node
    if not isinstance(member, ast.Attribute) or member.attr in own_methods:
        return False
    # xarray has `dim` too, for names.
    dims = (value_of(each.value) for each in getattr(node, "keywords", ()) if each.arg == "dim")
    if member.attr not in peculiar_members() and not any(isinstance(dim, int) for dim in dims):
        return False
    # A layer and an optimiser both have `state_dict`.
    return sum(reference.name(api).has_record for api in members(usual_name(member))) <= 1


@cache
def peculiar_members() -> frozenset[str]:
    lines = Path(__file__).with_name("peculiar_members.txt").read_text("utf-8").splitlines()
    derived = (name for line in lines if not line.startswith("#") for name in line.split())
    return frozenset([*derived, *table()["telling_methods"]])


def _fits(known: KnownName, call: ast.Call) -> bool:
    if known.resolved is None or known.is_attribute:
        return False
    signatures = [variant.torch for variant in known.resolved.real.variants if variant.torch]
    for signature in signatures:
        try:
            bind(signature, call.args, call.keywords)
        except Mismatch:
            continue
        return True
    return not signatures


def guessed_family(node: ast.expr) -> Family | None:
    """The dtype family that a variable's name suggests: boolean for `fg_mask.unsqueeze(1)`."""
    while isinstance(node, ast.Subscript) or (
        isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    ):
        if isinstance(node, ast.Subscript):
            node = node.value
        elif isinstance(node.func, ast.Attribute):
            if node.func.attr not in (*table()["results"]["view"], "reshape", "expand", "repeat"):
                return None
            node = node.func.value
    name = node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
    words = set(re.findall("[a-z]+", name))
    if words.intersection(table()["boolean_words"]):
        return "boolean"
    return "integer" if words.intersection(table()["integer_words"]) else None
