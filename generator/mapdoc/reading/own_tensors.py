"""Recognising expressions that give a layer's own tensors, as `model.parameters()` does."""

import ast
from typing import Literal

from mapdoc.reading.flow import Definition
from mapdoc.reading.names import Names
from mapdoc.reading.results import MODULE_CLASS, table

Form = Literal["tensor", "list", "pairs", "dict", "state"]
"""How an expression holds a layer's own tensors.

`pairs` are `(name, tensor)` or `(index, tensor)`. `state` is the `state_dict()` of an unknown
object, whose values may be plain numbers, as a scheduler's are.
"""
_OF_DICT: dict[str, Form] = {"items": "pairs", "values": "list"}
_MOST_VARIABLES = 4


def own_tensors(names: Names, node: ast.expr, depth: int = 0) -> Form | None:
    """How `node` holds a layer's own tensors, such as `list` for `model.parameters()`.

    None if it holds none, or if the assignments to a variable disagree.
    """
    if definitions := names.flow.reaching.get(node):
        forms = {_of_variable(names, each, depth + 1) for each in definitions}
        return forms.pop() if len(forms) == 1 else None
    match node:
        case ast.Call(ast.Name(builtin), arguments) if builtin in table()["item_builtins"]:
            return _of_builtin(builtin, [own_tensors(names, each, depth) for each in arguments])
        case ast.Call(ast.Attribute(inner, method)) if method in _OF_DICT:
            is_dict = own_tensors(names, inner, depth) in ("dict", "state")
            return _OF_DICT[method] if is_dict else None
        case ast.Call(callee) if found := names.found.get(callee):
            owner, _, method = found.known.api.rpartition(".")
            if method in table()["own_tensors"]:
                return "pairs" if method.startswith("named_") else "list"
            if (owner, method) == (MODULE_CLASS, "state_dict"):
                return "dict" if found.certain else "state"
        case ast.Subscript(inner, index):
            form = own_tensors(names, inner, depth)
            if isinstance(index, ast.Slice):
                return form
            return "tensor" if form in ("list", "dict") else None
        case ast.ListComp(item) | ast.GeneratorExp(item):
            return "list" if own_tensors(names, item, depth) == "tensor" else None
    return None


def _of_variable(names: Names, definition: Definition, depth: int) -> Form | None:
    if depth > _MOST_VARIABLES or len(definition.sources) != 1:
        return None
    node, is_item = definition.sources[0]
    form = own_tensors(names, node, depth)
    if not is_item:
        return form
    return "tensor" if form == "list" or (form == "pairs" and definition.ends_pair) else None


def _of_builtin(name: str, given: list[Form | None]) -> Form | None:
    form = next(filter(None, given), None)
    match name, form:
        case "dict", "pairs" | "dict":
            return "dict"
        case "next", "list":
            return "tensor"
        case "enumerate", "list":
            return "pairs"
        case "zip", _:
            return "list" if {*given} == {"list"} else None
        case "dict" | "next" | "enumerate", _:
            return None
    return form if form in ("list", "pairs") else None
