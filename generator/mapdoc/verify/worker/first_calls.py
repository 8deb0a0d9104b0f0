"""Calls that torch may accept: from the record, its family, or the parameters' names."""

import ast
import re
import tomllib
from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter
from mapdoc.verify.worker.arguments import Label, evaluate, fractions, signed, tensor
from mapdoc.verify.worker.candidates import required_values
from mapdoc.verify.worker.edges import Call, as_dtype, changed
from mapdoc.verify.worker.lines import Lines
from mapdoc.verify.worker.values import Array

_FAMILIES = tomllib.loads(Path(__file__).with_name("family_calls.toml").read_text("utf-8"))
_SHAPES = ((4,), (2, 3), (3, 3), (2, 2, 3))
_MOST_GUESSES = 12
_TAKE_INPUT = ("layer", "distribution", "transform")


class GivenCall(NamedTuple):
    """A call's arguments, with a method's receiver first."""

    positional: list[Any]
    keywords: dict[str, Any]
    forward: tuple[Any, ...]


def family_calls(api: str) -> list[str]:
    for group, families in _FAMILIES.items():
        for names, codes in families.items():
            if re.search(rf"\.({names})_?$", api):
                is_layer = group == "losses" and api.rpartition(".")[2][0].isupper()
                return [f"f(){code[1:]}" if is_layer else code for code in codes]
    return []


def read_call(api: str, code: str) -> GivenCall:
    """The arguments of `f(…)`, `x.f(…)`, `Layer(…)(…)` or `Distribution(…).log_prob(…)`."""
    names = _helpers(api)
    forward: list[Any] = []
    node = ast.parse(code.strip(), mode="eval").body
    match node:
        case ast.Call(ast.Call() as built, given):
            node, forward = built, [evaluate(ast.unparse(item), names) for item in given]
        case ast.Call(ast.Attribute(ast.Call() as built, "log_prob"), given) if not is_method(api):
            node, forward = built, [evaluate(ast.unparse(item), names) for item in given]
    if not isinstance(node, ast.Call):
        raise ValueError("it is not a call")
    receiver = [node.func.value] if is_method(api) and isinstance(node.func, ast.Attribute) else []
    positional = [evaluate(ast.unparse(item), names) for item in (*receiver, *node.args)]
    keywords = {str(item.arg): evaluate(ast.unparse(item.value), names) for item in node.keywords}
    return GivenCall(positional, keywords, tuple(forward))


def _helpers(api: str) -> dict[str, Any]:
    """Records may use `sample` and `signed`. The rest are for the families."""
    rank = int(found[1]) if (found := re.search(r"(\d)d(_with_indices)?$", api)) else 2
    turns = count()

    def sample(*shape: int) -> Array:
        return fractions(*shape, turn=next(turns))

    return {
        "sample": sample,
        "signed": lambda *shape: signed(sample(*shape)),
        "n": rank,
        "mask": lambda *shape: tensor(sample(*shape).values > 0.45),
        "image": lambda channels, side: sample(1, channels, *[side] * rank),
        "kernel": lambda out, into: sample(out, into, *[2] * rank),
        "ones": lambda: tensor(np.ones([1] * (rank + 2), int)),
        "definite": tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]),
        "signs": Label(np.float32([1, -1]), "float32"),
        "log_probs": Label(np.log(np.float32([[[0.2, 0.5, 0.3]], [[0.6, 0.1, 0.3]]])), "float32"),
    }


def first_calls(
    lines: Lines, given: list[GivenCall], hints: Call
) -> Iterator[list[Iterator[Call]]]:
    """Rounds, to be tried until one works. In each group of a round, one call is enough."""
    receiver = [Parameter("self", "positional", None, None, 0)] * (lines.kind == "method")
    parameters = [*receiver, *lines.parameters.values()]
    places = [item.name for item in parameters if item.kind != "keyword"]
    if "forward" in hints and not isinstance(hints["forward"], tuple):
        hints = {**hints, "forward": (hints["forward"],)}

    def bound(call: GivenCall) -> Call:
        keywords = {name: value for name, value in call.keywords.items() if name in lines.carried}
        forward = {"forward": call.forward} if call.forward else {}
        return dict(zip(places, call.positional, strict=False)) | keywords | forward

    def guesses(start: Call, shape: tuple[int, ...], dtype: str | None = None) -> Iterator[Call]:
        start = start | hints
        if lines.kind in _TAKE_INPUT and "forward" not in start:
            start["forward"] = (fractions(*shape, turn=9),)
        # A bare `*args` is what a class without parameters inherits.
        missing = {
            item.name: required_values(item.name, shape, turn)
            for turn, item in enumerate(parameters)
            if item.default is None and item.name not in (*start, "args")
        }
        for values in islice(product(*missing.values()), _MOST_GUESSES):
            call = start | dict(zip(missing, values, strict=True))
            ordered = {item.name: call[item.name] for item in parameters if item.name in call}
            yield changed(ordered | call, as_dtype(dtype)) if dtype else ordered | call

    yield [guesses(bound(call), _SHAPES[0]) for call in given if not call.positional[len(places) :]]
    for dtype in (None, "int64", "complex64", "bool"):
        yield [guesses({}, shape, dtype) for shape in _SHAPES]
