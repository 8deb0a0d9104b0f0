"""Questions that several families of rules ask about a parameter table."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.opposites import are_opposite
from mapdoc.lint.rule import Subject
from mapdoc.records.model import Row
from mapdoc.records.signature import Parameter, Signature

RECEIVERS = ("self", "cls")


def pairs(subject: Subject) -> tuple[Pair, ...]:
    variants = subject.mapping.variants
    if len(variants) == 1:
        return variants[0].pairs
    return tuple(pair for variant in variants for pair in variant.pairs)


def is_paired(pair: Pair) -> bool:
    return bool(pair.row.torch and pair.row.paddle)


def is_torch_only(pair: Pair) -> bool:
    return bool(pair.row.torch) and not pair.row.paddle


def is_paddle_only(pair: Pair) -> bool:
    return bool(pair.row.paddle) and not pair.row.torch


def is_recipe(variant: Variant) -> bool:
    return variant.category is Category.COMPOSITE


def is_whole(signature: Signature) -> bool:
    """Whether a name that the signature does not list is surely not a parameter."""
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
        catch_all = parameter.kind in ("args", "kwargs") and not is_whole(signature)
        exempt = side == "paddle" and (parameter is variant.receiver or is_op_name(parameter))
        if not (catch_all or exempt or parameter.name in RECEIVERS):
            yield parameter


def is_op_name(parameter: Parameter) -> bool:
    """Paddle's `name=None`, which only labels an operator."""
    return parameter.name == "name" and parameter.default == "None"


def is_needless(pair: Pair, variant: Variant) -> bool:
    """Whether the row is for Paddle's `name` or for the receiver, and says nothing of note."""
    row = pair.row
    if row.torch or row.set or row.convert or pair.paddle is None:
        return False
    return is_op_name(pair.paddle) or pair.paddle is variant.receiver


def signatures_agree(variant: Variant) -> bool:
    """Whether both sides take the same arguments alike, so that a table would add nothing."""
    torch = [item for item in needing_rows(variant, "torch") if not is_op_name(item)]
    paddle = list(needing_rows(variant, "paddle"))
    return len(torch) == len(paddle) and all(map(_alike, torch, paddle))


def _alike(torch: Parameter, paddle: Parameter) -> bool:
    return torch.name == paddle.name and (
        torch.default is None or same_default(torch.default, paddle.default or "")
    )


def named(variant: Variant, side: str) -> set[str]:
    return {name.lstrip("*") for row in variant.section.params for name in getattr(row, side)}


def is_swapped(variant: Variant, row: Row) -> bool:
    torch, paddle = variant.torch, variant.paddle
    return bool(
        torch
        and paddle
        and (row.torch or row.paddle)
        and all(paddle.get(name) and not torch.get(name) for name in row.torch)
        and all(torch.get(name) and not paddle.get(name) for name in row.paddle)
    )


def without_rows(variant: Variant, side: str) -> list[str]:
    listed = named(variant, side)
    missing = [item for item in needing_rows(variant, side) if item.bare_name not in listed]
    if missing:
        swapped = (row for row in variant.section.params if is_swapped(variant, row))
        listed = {name for row in swapped for name in (*row.torch, *row.paddle)}
    return [item.bare_name for item in missing if item.bare_name not in listed]


def undecided_rows(subject: Subject) -> Iterator[Pair]:
    for variant in subject.mapping.variants:
        for pair in () if is_recipe(variant) else variant.pairs:
            if is_torch_only(pair) and not pair.action:
                yield pair


def opposite_rows(subject: Subject) -> Iterator[tuple[Pair, str]]:
    """The rows that only rename a parameter to its opposite, each with that fact in words."""
    for pair in pairs(subject):
        if pair.renamed and not pair.action and are_opposite(pair.name, pair.row.paddle[0]):
            yield pair, f"`{pair.row.paddle[0]}` means the opposite of `{pair.name}`."


def unset_defaults(subject: Subject) -> Iterator[tuple[Variant, Pair, str]]:
    """The rows whose defaults differ and that give no value to pass, with that fact in words."""
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if pair.default_differs and pair.torch and pair.paddle and not pair.row.set:
                theirs = pair.paddle.default
                fact = f"Paddle's to `{theirs}`" if theirs else "Paddle requires it"
                yield (
                    variant,
                    pair,
                    f"`{pair.name}` defaults to `{pair.torch.default}`, but {fact}.",
                )


def unknown_names(variant: Variant, side: str) -> list[str]:
    """The names in rows that are surely no parameters of `torch` or `paddle`."""
    signature: Signature | None = getattr(variant, side)
    if signature is None:
        return []
    unknown = [
        name
        for row in variant.section.params
        for name in getattr(row, side)
        if not (signature.get(name) or name in RECEIVERS or is_swapped(variant, row))
    ]
    return unknown if unknown and is_whole(signature) else []


def unpaired_rows(variant: Variant) -> Iterator[Pair]:
    """The rows that say that Paddle lacks a parameter which its signature lists."""
    for pair in variant.pairs if variant.paddle and not is_recipe(variant) else ():
        if variant.paddle and pair.torch and not pair.row.paddle:
            twin = variant.paddle.get(pair.name)
            if twin and twin is not variant.receiver and not is_op_name(twin):
                rows = variant.section.params
                if not any(row.torch and pair.name in row.paddle for row in rows):
                    yield pair
