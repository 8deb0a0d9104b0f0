"""Candidate torch calls for probing to start from.

They are the record's own, those written for similar APIs, and guesses from the parameters' names.
"""

import ast
import re
from collections.abc import Iterator
from itertools import count, islice, product
from typing import Any, NamedTuple

import numpy as np

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter
from mapdoc.running.arguments import (
    Call,
    Label,
    computed,
    evaluate,
    fractions,
    pixels,
    signed,
    tensor,
)
from mapdoc.running.program_writer import ProgramWriter
from mapdoc.running.values import Array
from mapdoc.verify.probes.candidates import default_of, required_values
from mapdoc.verify.probes.variations import HEIGHT, WIDTH, as_dtype, changed

_SHAPES = ((4,), (2, 3), (3, 3), (2, 2, 3))
_MOST_GUESSES = 12
_TAKE_INPUT = ("layer", "distribution", "transform")


class GivenCall(NamedTuple):
    """A call's arguments, with a method's receiver first."""

    positional: list[Any]
    keywords: dict[str, Any]
    forward: tuple[Any, ...]


def read_call(api: str, code: str) -> GivenCall:
    """Evaluate the arguments of `f(…)`, `x.f(…)`, `Layer(…)(…)` or `Dist(…).log_prob(…)`."""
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
    """The helpers, such as `sample(2, 3)`, that the code of a probe call may use to make data.

    Records use `sample` and `signed`. The others serve the shared calls in `calls.toml`.
    """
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
        "photo": computed((3, HEIGHT, WIDTH)),
        "picture": pixels(HEIGHT, WIDTH, 3, as_picture=True),
        "boxes": Label(np.float32([[0, 0, 4, 3], [1, 0.5, 4.5, 3.5], [3, 2, 7, 5]]), "float32"),
        "rois": Label(np.float32([[0, 0, 0, 4, 3], [0, 1.5, 0.5, 6, 4.5]]), "float32"),
        "definite": tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]]),
        "signs": Label(np.float32([1, -1]), "float32"),
        "log_probs": Label(np.log(np.float32([[[0.2, 0.5, 0.3]], [[0.6, 0.1, 0.3]]])), "float32"),
    }


def _bound(writer: ProgramWriter, sample: GivenCall, *, is_partial: bool = False) -> Call | None:
    """The sample's arguments by parameter name, or None if they do not fit the signature.

    With `is_partial`, required arguments may be missing.
    """
    positional, receiver = sample.positional, {}
    if writer.kind == "method" and positional:
        receiver, positional = {"self": positional[0]}, positional[1:]
    # The binder takes syntax, so each value goes in as a name that stands for it.
    values = [*positional, *sample.keywords.values()]
    nodes: list[ast.expr] = [ast.Name(str(at)) for at in range(len(values))]
    keywords = list(map(ast.keyword, sample.keywords, nodes[len(positional) :]))
    rest = [ast.keyword(None, ast.Name("rest"))] * is_partial
    try:
        binding = bind(writer.calls.signature, nodes[: len(positional)], keywords + rest)
    except Mismatch:
        return None
    if any(keyword.arg for keyword in binding.unnamed):
        return None
    call = receiver
    for name, node in binding.arguments.items():
        items = [values[nodes.index(item)] for item in getattr(node, "elts", [node])]
        call[name] = items if items[1:] else items[0]
    return call | ({"forward": sample.forward} if sample.forward else {})


def bound_sample(writer: ProgramWriter, sample: GivenCall) -> Call | None:
    """A sample call from torch's tests as arguments by name, without those at their default.

    None if the sample does not fit the signature.
    """
    if (call := _bound(writer, sample)) is None:
        return None
    for name, item in writer.parameters.items():
        default = default_of(item)
        if item.default and type(call.get(name)) is type(default) and call.get(name) == default:
            call.pop(name, None)
    return call


def first_calls(
    writer: ProgramWriter, given: list[GivenCall], hints: Call, sampled: Iterator[Call]
) -> Iterator[list[Iterator[Call]]]:
    """Yield rounds of calls to try, until torch accepts a call in one of them.

    A round is a list of groups. The caller takes the first accepted call of each group.
    """
    receiver = [Parameter("self", "positional", None, None, 0)] * (writer.kind == "method")
    parameters = [*receiver, *writer.parameters.values()]
    if "forward" in hints and not isinstance(hints["forward"], tuple):
        hints = {**hints, "forward": (hints["forward"],)}

    def bound(call: GivenCall) -> Call | None:
        # A family's call has keywords that only some of its members take.
        keywords = {name: value for name, value in call.keywords.items() if name in writer.carried}
        return _bound(writer, call._replace(keywords=keywords), is_partial=True)

    def guesses(start: Call, shape: tuple[int, ...], dtype: str | None = None) -> Iterator[Call]:
        start = start | hints
        images = []
        if "images" in writer.traits:
            photo, picture = computed((3, HEIGHT, WIDTH)), pixels(HEIGHT, WIDTH, 3, as_picture=True)
            images, dtype = [picture if dtype else photo], None
        if writer.kind in _TAKE_INPUT and "forward" not in start:
            start["forward"] = (images[0] if images else fractions(*shape, turn=9),)
        # A bare `*args` is what a class without parameters inherits.
        missing = {
            item.name: images
            if images and not turn and writer.kind == "function"
            else required_values(item.name, shape, turn)
            for turn, item in enumerate(parameters)
            if item.default is None and item.name not in (*start, "args")
        }
        for values in islice(product(*missing.values()), _MOST_GUESSES):
            call = start | dict(zip(missing, values, strict=True))
            ordered = {item.name: call[item.name] for item in parameters if item.name in call}
            yield changed(ordered | call, as_dtype(dtype)) if dtype else ordered | call

    yield [guesses(call, _SHAPES[0]) for call in map(bound, given) if call is not None]
    for dtype in (None, "int64", "complex64", "bool"):
        yield [guesses({}, shape, dtype) for shape in _SHAPES]
    yield [islice(sampled, _MOST_GUESSES)]
