"""Questions that several families of rules ask about a parameter table."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.lint.rule import Subject, once_per_file
from mapdoc.records.model import Row
from mapdoc.records.signature import Parameter, Signature

RECEIVERS = ("self", "cls")


@once_per_file
def pairs(subject: Subject) -> Iterator[Pair]:
    return (pair for variant in subject.mapping.variants for pair in variant.pairs)


def is_paired(pair: Pair) -> bool:
    return bool(pair.row.torch and pair.row.paddle)


def is_torch_only(pair: Pair) -> bool:
    return bool(pair.row.torch) and not pair.row.paddle


def is_recipe(variant: Variant) -> bool:
    return variant.category is Category.COMPOSITE


def is_complete(signature: Signature) -> bool:
    """Whether the signature names every parameter that the API takes.

    It does not if it fails to parse, has `**kwargs`, or has a value in place of a parameter.
    """
    # The parser reads past a full-width mark without losing a name.
    is_read = signature.problem is None or "full-width" in signature.problem[1]
    return is_read and not any(
        item.kind in ("kwargs", "literal") or item.name == "*kwargs" for item in signature.items
    )


def needing_rows(variant: Variant, side: str) -> Iterator[Parameter]:
    """The parameters of `torch` or `paddle` that the table must account for."""
    signature = variant.torch if side == "torch" else variant.paddle
    if signature is None:
        return
    for parameter in signature.parameters.values():
        catch_all = parameter.kind in ("args", "kwargs") and not is_complete(signature)
        exempt = side == "paddle" and needs_no_row(parameter, variant)
        if not (catch_all or exempt or parameter.name in RECEIVERS):
            yield parameter


def is_op_name(parameter: Parameter) -> bool:
    """Whether this is Paddle's `name=None`, which only labels an operator."""
    return parameter.name == "name" and parameter.default == "None"


def needs_no_row(paddle: Parameter, variant: Variant) -> bool:
    return paddle is variant.receiver or is_op_name(paddle)


def is_needless(pair: Pair, variant: Variant) -> bool:
    """Whether the row is only for a Paddle parameter that needs none, and gives it no value.

    Those are `name`, and the parameter that takes a method's object.
    """
    says_something = pair.row.torch or pair.row.set or pair.row.convert
    return not says_something and pair.paddle is not None and needs_no_row(pair.paddle, variant)


def signatures_agree(variant: Variant) -> bool:
    """Whether both sides take the same arguments alike, so that a table would add nothing."""
    torch = [item for item in needing_rows(variant, "torch") if not is_op_name(item)]
    paddle = list(needing_rows(variant, "paddle"))
    return [item.name for item in torch] == [item.name for item in paddle] and all(
        source.default is None or same_default(source.default, target.default or "")
        for source, target in zip(torch, paddle, strict=True)
    )


def named(variant: Variant, side: str) -> set[str]:
    """The names that the table's rows give on the `torch` or `paddle` side."""
    return {name.lstrip("*") for row in variant.section.params for name in getattr(row, side)}


def is_swapped(variant: Variant, row: Row) -> bool:
    """Whether each of the row's names is a parameter of the other side only."""
    torch, paddle = variant.torch, variant.paddle
    return bool(
        torch
        and paddle
        and (row.torch or row.paddle)
        and all(paddle.get(name) and not torch.get(name) for name in row.torch)
        and all(torch.get(name) and not paddle.get(name) for name in row.paddle)
    )


def without_rows(variant: Variant, side: str) -> list[str]:
    """The parameters of the `torch` or `paddle` side that need a row and have none."""
    listed = named(variant, side)
    missing = [item for item in needing_rows(variant, side) if item.bare_name not in listed]
    if missing:
        swapped = (row for row in variant.section.params if is_swapped(variant, row))
        listed = {name for row in swapped for name in (*row.torch, *row.paddle)}
    return [item.bare_name for item in missing if item.bare_name not in listed]


def unknown_names(variant: Variant, side: str) -> list[str]:
    """The names that rows give on one side, "torch" or "paddle", and its signature surely lacks."""
    signature: Signature | None = getattr(variant, side)
    if signature is None or not is_complete(signature):
        return []
    return [
        name
        for row in variant.section.params
        for name in getattr(row, side)
        if not (signature.get(name) or name in RECEIVERS or is_swapped(variant, row))
    ]
