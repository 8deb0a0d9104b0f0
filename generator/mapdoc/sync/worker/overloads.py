"""From the overloads that a type checker needs to the few that a reader does."""

import re

from mapdoc.records.signature import Signature, parse_signature
from mapdoc.sync.worker.python_calls import Slot

_NAMED_DIMENSION = re.compile(r"EllipsisType|ellipsis|Dimname")
_PLAIN = re.compile(r"True|False|\d+")


def usable_overloads(overloads: list[list[Slot]], documented: str | None) -> list[list[Slot]]:
    """Without named tensors, merged where only types differ, and the main one first."""
    overloads = [slots for slots in overloads if not _is_named(slots)] or overloads
    # With `self`, an overload takes a number in the tensor's place or an order long deprecated.
    overloads = [slots for slots in overloads if "self" not in _positional(slots)] or [
        [slot._replace(name="input") if slot.name == "self" else slot for slot in slots]
        for slots in overloads
    ]
    merged: dict[tuple[str, ...], list[Slot]] = {}
    for slots in overloads:
        key = _positional(slots)
        merged[key] = _merge(*sorted([merged.get(key, slots), slots], key=len, reverse=True))
    shown = parse_signature(documented or "()")
    for short in sorted(merged, key=len):
        for long in merged:
            if long != short and (both := _absorb(merged[short], merged[long], shown)):
                merged[long] = both
                del merged[short]
                break
    ranked = sorted(merged.values(), key=lambda slots: _rank(slots, shown))
    return [_as_documented(slots, shown) for slots in ranked]


def _rank(slots: list[Slot], shown: Signature) -> tuple[int, ...]:
    """The nearest to the docstring first, except that a reduction's `dim` is always wanted."""
    positional = _positional(slots)
    unmentioned = {name.lstrip("*") for name in positional} - {*shown.parameters, "dim", "keepdim"}
    starred = any(item.kind == "args" for item in shown.items)
    return (
        -sum(shown.get(slot.name) is not None for slot in slots),
        len(unmentioned) if shown.positional else 0,
        starred != any(name.startswith("*") for name in positional),
        -len(positional),
    )


def _as_documented(slots: list[Slot], shown: Signature) -> list[Slot]:
    """Take from the docstring the value that None stands for, and a `*` that a stub forgets."""
    same_names = [slot.name for slot in slots] == list(shown.parameters)
    refined = []
    for slot in slots:
        if (item := shown.get(slot.name)) and item.default:
            if slot.default == "[]" or (slot.default == "None" and _plain(item.default)):
                slot = slot._replace(default=item.default)
            if same_names and item.kind == "keyword":
                slot = slot._replace(keyword_only=True)
        refined.append(slot)
    return refined


def _is_named(slots: list[Slot]) -> bool:
    return any(_NAMED_DIMENSION.search(slot.annotation) for slot in slots)


def _positional(slots: list[Slot]) -> tuple[str, ...]:
    return tuple(slot.name for slot in slots if not slot.keyword_only)


def _merge(first: list[Slot], second: list[Slot]) -> list[Slot]:
    """One overload for two. A keyword that only one of them has can be left out."""
    ours, theirs = ({slot.name: slot for slot in slots} for slots in (first, second))
    merged = []
    for name, slot in (ours | {n: s for n, s in theirs.items() if n not in ours}).items():
        other = theirs.get(name) if name in ours else None
        if slot.default is None and not name.startswith("*"):
            slot = slot._replace(default=other.default if other else "None")
        merged.append(slot._replace(annotation=f"{slot.annotation} {(other or slot).annotation}"))
    return merged


def _plain(default: str | None) -> str | None:
    return default if default and _PLAIN.fullmatch(default) else None


def _absorb(short: list[Slot], long: list[Slot], shown: Signature) -> list[Slot] | None:
    """`long`, if leaving out its further parameters or passing None gives the call `short`."""
    start = _positional(short)
    defaults = {item.name: item.default for item in shown.items if item.name not in start}
    # Only the docstring has the default of `hann_window`'s `periodic`.
    long = [slot._replace(default=slot.default or _plain(defaults.get(slot.name))) for slot in long]
    further = [slot for slot in long[len(start) :] if not slot.keyword_only]
    if _positional(long)[: len(start)] != start:
        return None
    if any(slot.default is None and "None" not in slot.annotation for slot in further):
        return None
    ours, theirs = ({slot.name for slot in slots} for slots in (long, short))
    # `std` takes `unbiased` or `correction`, never both.
    return None if ours - theirs and theirs - ours else _merge(long, short)
