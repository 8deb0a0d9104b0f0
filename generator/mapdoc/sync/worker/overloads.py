"""Reducing the many overloads in torch's stubs and schemas to the few that a reader needs."""

import re

from mapdoc.records.signature import Signature, parse_signature
from mapdoc.sync.worker.introspection import Slot

_NAMED_DIMENSION = re.compile(r"EllipsisType|ellipsis|Dimname")
_SIMPLE_DEFAULT = re.compile(r"True|False|\d+")


def usable_overloads(overloads: list[list[Slot]], documented: str | None) -> list[list[Slot]]:
    """Drop overloads for named tensors, merge those that differ only in types, and sort them.

    `documented` is the signature in the API's docstring. The overload nearest to it comes first.
    """
    overloads = [slots for slots in overloads if not _is_for_named_tensors(slots)] or overloads
    # An overload with a `self` parameter takes a number for the tensor, or has a deprecated order.
    # If there is no other, `self` is renamed `input`.
    overloads = [slots for slots in overloads if "self" not in _positional(slots)] or [
        [slot._replace(name="input") if slot.name == "self" else slot for slot in slots]
        for slots in overloads
    ]
    merged: dict[tuple[str, ...], list[Slot]] = {}
    for slots in overloads:
        key = _positional(slots)
        merged[key] = _merge(*sorted([merged.get(key, slots), slots], key=len, reverse=True))
    in_docstring = parse_signature(documented or "()")
    for short in sorted(merged, key=len):
        for long in merged:
            if long != short and (both := _absorb(merged[short], merged[long], in_docstring)):
                merged[long] = both
                del merged[short]
                break
    ranked = sorted(merged.values(), key=lambda slots: _rank(slots, in_docstring))
    return [_as_documented(slots, in_docstring) for slots in ranked]


def _rank(slots: list[Slot], in_docstring: Signature) -> tuple[int, ...]:
    """A sort key that puts first the overload most like the docstring's signature.

    `dim` and `keepdim` never count against an overload, as a reduction's record needs them.
    """
    positional = _positional(slots)
    unmentioned = {name.lstrip("*") for name in positional} - {
        *in_docstring.parameters,
        "dim",
        "keepdim",
    }
    starred = any(item.kind == "args" for item in in_docstring.items)
    return (
        -sum(in_docstring.get(slot.name) is not None for slot in slots),
        len(unmentioned) if in_docstring.positional else 0,
        starred != any(name.startswith("*") for name in positional),
        -len(positional),
    )


def _as_documented(slots: list[Slot], in_docstring: Signature) -> list[Slot]:
    """Correct an overload by the API's docstring.

    A `[]` or `None` default may become the documented one, and a parameter may become keyword-only.
    """
    same_names = [slot.name for slot in slots] == list(in_docstring.parameters)
    refined = []
    for slot in slots:
        if (item := in_docstring.get(slot.name)) and item.default:
            if slot.default == "[]" or (slot.default == "None" and _simple_default(item.default)):
                slot = slot._replace(default=item.default)
            if same_names and item.kind == "keyword":
                slot = slot._replace(keyword_only=True)
        refined.append(slot)
    return refined


def _is_for_named_tensors(slots: list[Slot]) -> bool:
    return any(_NAMED_DIMENSION.search(slot.annotation) for slot in slots)


def _positional(slots: list[Slot]) -> tuple[str, ...]:
    return tuple(slot.name for slot in slots if not slot.keyword_only)


def _merge(first: list[Slot], second: list[Slot]) -> list[Slot]:
    """Merge two overloads. A parameter that only one of them has becomes optional."""
    in_first, in_second = ({slot.name: slot for slot in slots} for slots in (first, second))
    only_in_second = {name: slot for name, slot in in_second.items() if name not in in_first}
    merged = []
    for name, slot in (in_first | only_in_second).items():
        other = in_second.get(name) if name in in_first else None
        if slot.default is None and not name.startswith("*"):
            slot = slot._replace(default=other.default if other else "None")
        merged.append(slot._replace(annotation=f"{slot.annotation} {(other or slot).annotation}"))
    return merged


def _simple_default(default: str | None) -> str | None:
    return default if default and _SIMPLE_DEFAULT.fullmatch(default) else None


def _absorb(short: list[Slot], long: list[Slot], in_docstring: Signature) -> list[Slot] | None:
    """Merge `short` into `long` if `long` only adds optional parameters. Otherwise return None."""
    start = _positional(short)
    defaults = {item.name: item.default for item in in_docstring.items if item.name not in start}
    # Only the docstring has the default of `hann_window`'s `periodic`.
    long = [
        slot._replace(default=slot.default or _simple_default(defaults.get(slot.name)))
        for slot in long
    ]
    further = [slot for slot in long[len(start) :] if not slot.keyword_only]
    if _positional(long)[: len(start)] != start:
        return None
    if any(slot.default is None and "None" not in slot.annotation for slot in further):
        return None
    in_long, in_short = ({slot.name for slot in slots} for slots in (long, short))
    # `std` takes `unbiased` or `correction`, never both.
    return None if in_long - in_short and in_short - in_long else _merge(long, short)
