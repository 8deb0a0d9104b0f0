"""Pairing a torch API's parameters with a Paddle API's, as far as that needs no judgement."""

from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from mapdoc.catalogue.defaults import same_default
from mapdoc.observed.listing import Api
from mapdoc.records.fields import Text
from mapdoc.records.model import Row
from mapdoc.records.signature import Parameter, parse_signature

TODO = Text("TODO")
"""The placeholder for text that a person must write. Lint fails on it."""


@cache
def counterparts() -> dict[str, Any]:
    """The tables of `counterparts.yaml`, read on first use."""
    text = Path(__file__).with_name("counterparts.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader))


def pair_rows(torch: list[Parameter], paddle: list[Parameter], target: Api) -> list[Row]:
    """A row for each parameter: the source's in their order, then those only Paddle has."""
    partners = _partners(torch, paddle, target)
    rows = [
        _paired(one, partners[one], target) if one in partners else Row((_row_name(one),))
        for one in torch
    ]
    for one in paddle:
        if one not in partners.values():
            # What Paddle sets when it sees torch's keywords is what gives torch's result.
            rows.append(Row(paddle=(one.bare_name,), set=target.alias_sets.get(one.name)))
    return rows


def are_opposite(torch: str, paddle: str) -> bool:
    """Whether the parameters mean the opposite of each other, so that pairing them is no rename."""
    return any(counterparts()[table].get(torch) == paddle for table in ("negations", "opposites"))


def are_alike_defaults(
    torch: str, torch_default: str | None, paddle: str, paddle_default: str | None
) -> bool:
    """Whether the differing defaults of these two parameters are known to act alike."""
    return [torch, torch_default, paddle, paddle_default] in counterparts()["alike_defaults"]


def is_guess(row: Row) -> bool:
    """Whether the row's parameters were paired by position alone, with no likeness of name."""
    if not (row.torch and row.paddle) or row.keyword_alias or row.torch[0].startswith("**"):
        return False
    name = row.torch[0].lstrip("*")
    return row.paddle[0].lstrip("*") not in (name, *_usual_partners(name))


def _usual_partners(name: str) -> tuple[str | None, ...]:
    """The names that Paddle usually gives to this parameter of torch's, or to its negation."""
    return *counterparts()["renames"].get(name, ()), counterparts()["negations"].get(name)


def with_hidden_out(paddle: Api, signature: str, source_signature: str | None) -> str:
    """Paddle's signature, with `out=None` added if torch has `out` and Paddle takes it unlisted."""
    ours, theirs = parse_signature(source_signature or "()"), parse_signature(signature)
    closed = signature.endswith(")") and not (theirs.problem or theirs.takes_any_keyword)
    if not (closed and "out" in paddle.keywords and ours.get("out")) or theirs.get("out"):
        return signature
    starred = any(item.name[0] == "*" for item in theirs.items)
    return f"{signature[:-1]}, {'' if starred else '*, '}out=None)".replace("(, ", "(")


def _row_name(parameter: Parameter) -> str:
    """A parameter's name in a row. Only `*args` and `**kwargs` keep their stars."""
    catch_all = parameter.kind == "kwargs" or parameter.name == "*args"
    return parameter.name if catch_all else parameter.bare_name


def _partners(
    torch: list[Parameter], paddle: list[Parameter], target: Api
) -> dict[Parameter, Parameter]:
    """Paddle's parameter for each of torch's that has one.

    They are matched by name, then by alias, then by a usual rename, and finally by position.
    """
    free = {one.bare_name: one for one in paddle}
    partners = {}
    for names_for in (
        lambda name: (name,),
        lambda name: (target.aliases.get(name),),
        _usual_partners,
    ):
        for one in torch:
            name = next((name for name in names_for(one.bare_name) if name in free), None)
            if name and one not in partners:
                partners[one] = free.pop(name)
    for one, other in product(torch, paddle):
        if one.kind == other.kind == "kwargs" and one not in partners:
            partners[one] = free.pop(other.bare_name)
    for one, other in zip(torch, paddle, strict=False):
        unpaired = one not in partners and other.bare_name in free
        if unpaired and _fit_by_position(one, other):
            partners[one] = free.pop(other.bare_name)
    return partners


def _fit_by_position(torch: Parameter, paddle: Parameter) -> bool:
    """Whether to pair by position: both are required, or share a default that is not a flag."""
    if {"keyword", "kwargs"} & {torch.kind, paddle.kind} or are_opposite(torch.name, paddle.name):
        return False
    if {torch.name, paddle.name}.intersection(counterparts()["never_by_position"]):
        return False
    if torch.default is None or paddle.default is None:
        return torch.default == paddle.default
    flag = {torch.default, paddle.default} & {"None", "True", "False"}
    return not flag and same_default(torch.default, paddle.default)


def _paired(torch: Parameter, paddle: Parameter, target: Api) -> Row:
    name = torch.bare_name
    row = Row((_row_name(torch),), (_row_name(paddle),))
    if counterparts()["negations"].get(name) == paddle.name:
        opposite = {"True": "False", "False": "True"}.get(torch.default or "")
        value = None if opposite == paddle.default else opposite
        return row._replace(convert=f"not {name}", set=value)
    if torch.kind == "args" and paddle.kind != "args" and target.varargs != paddle.name:
        return row._replace(differs="usage", convert=f"list({name})")
    return row._replace(
        keyword_alias=target.aliases.get(name) == paddle.name,
        same_default=are_alike_defaults(name, torch.default, paddle.name, paddle.default),
    )
