"""An example made from the signatures and rows, for a page that has none."""

import re
from collections.abc import Collection
from keyword import iskeyword

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.core.markdown import one_line
from mapdoc.records.model import Example
from mapdoc.records.naming import is_method, namespace_of
from mapdoc.records.signature import Parameter

# A parameter of the callee, or None for the next position, and the value to pass.
Argument = tuple[Parameter | None, str]


def derived_example(api: str, variant: Variant) -> Example | None:
    """The plainest call, unless the table alone cannot say how to convert it."""
    section = variant.section
    if section.composite or (section.returns and section.returns.action):
        return None
    if any(side and side.problem for side in (variant.torch, variant.paddle)):
        return None
    # A `set` may read other parameters, which must then be in the call.
    read = {word for pair in variant.pairs for word in re.findall(r"\w+", pair.row.set or "")}
    shown = read.intersection(variant.torch.parameters if variant.torch else ())
    if any(_needs_an_author(pair, shown) for pair in variant.pairs):
        return None
    return generated_example(api, variant, shown)


def _needs_an_author(pair: Pair, shown: Collection[str]) -> bool:
    row, torch, paddle = pair.row, pair.torch, pair.paddle
    if torch and (torch.required or torch.kind == "args" or pair.moved or pair.name in shown):
        is_lost = pair.action in ("rewrite", "unsupported") and not row.convert
        return is_lost or len(row.paddle) > 1
    return bool(paddle and paddle.required and not (row.set or (row.convert and not row.torch)))


def generated_example(api: str, variant: Variant, shown: Collection[str] = ()) -> Example | None:
    """A call with the required arguments, those that moved, and those named in `shown`."""
    target = variant.section.paddle
    if target is None:
        return None
    parameters = variant.torch.parameters if variant.torch else {}
    pairs = {name.lstrip("*"): pair for pair in variant.pairs for name in pair.row.torch}
    wanted = {name.lstrip("*") for name in shown} | {n for n, p in pairs.items() if p.moved}
    # A conversion reads its parameters, so all of a row's are passed if one is.
    needed = wanted | {name for name, item in parameters.items() if item.required}
    wanted |= {n.lstrip("*") for name in needed & pairs.keys() for n in pairs[name].row.torch}
    passed = [
        item
        for name, item in parameters.items()
        if item.required or item.kind == "args" or name in wanted
    ]
    torch: list[Argument] = [
        (None if item.required and item.kind == "positional" else item, _variable(item))
        for item in passed
    ]
    paddle = _paddle_arguments(variant, passed, pairs)
    owner = namespace_of(api).rpartition(".")[2]
    receiver = next(
        n
        for n in ("x" if owner == "Tensor" else "obj", "self")
        if n not in parameters or n == "self"
    )
    paddle_receiver = receiver
    if is_method(api) and variant.receiver:
        paddle.insert(0, (None, receiver))
    elif is_method(target.api) and not is_method(api) and passed:
        paddle_receiver = _variable(passed[0])
        paddle = [argument for argument in paddle if argument[1] != paddle_receiver]
    return Example(
        torch=_statement(api, receiver, torch if variant.torch else None),
        paddle=_statement(target.api, paddle_receiver, paddle if variant.paddle else None),
    )


def _paddle_arguments(
    variant: Variant, passed: list[Parameter], pairs: dict[str, Pair]
) -> list[Argument]:
    arguments: dict[str, Argument] = {}
    for item in passed:
        pair = pairs.get(item.bare_name)
        if pair is None:
            in_place = item.required and item.kind == "positional"
            arguments[item.name] = (None if in_place else item, _variable(item))
        elif pair.paddle:
            in_place = item.required and not (
                pair.moved or pair.action or variant.section.by_keyword
            )
            in_place = in_place and pair.paddle.kind == "positional" and item.kind == "positional"
            in_place = in_place and all(parameter is None for parameter, _ in arguments.values())
            value = one_line(pair.row.convert or _variable(item))
            arguments[pair.paddle.name] = (None if in_place else pair.paddle, value)
    for pair in variant.pairs:
        if pair.paddle and (
            value := pair.row.set or ("" if pair.row.torch else pair.row.convert) or ""
        ):
            arguments.setdefault(pair.paddle.name, (pair.paddle, one_line(value)))
    return list(arguments.values())


def _variable(parameter: Parameter) -> str:
    return parameter.bare_name + "_" * iskeyword(parameter.bare_name)


def _statement(api: str, receiver: str, arguments: list[Argument] | None) -> str:
    name = api.rpartition(".")[2]
    # An upper-case member is a constant of its class, such as an enumeration's.
    is_member = is_method(api) and not (name.isupper() and len(name) > 1)
    callee = f"{receiver}.{name}" if is_member else one_line(api)
    if arguments is None:
        return f"result = {callee}"
    ordered = sorted(arguments, key=lambda argument: argument[0] is not None)
    return f"result = {callee}({', '.join(_argument(*argument) for argument in ordered)})"


def _argument(parameter: Parameter | None, value: str) -> str:
    if parameter is None:
        return value
    if parameter.kind in ("args", "kwargs"):
        return parameter.name.removesuffix(parameter.bare_name) + value
    if iskeyword(parameter.name):
        return f"**{{{parameter.name!r}: {value}}}"
    return f"{parameter.name}={value}"
