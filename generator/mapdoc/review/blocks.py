"""The changes to a mapping's caveats, examples and alternatives."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from mapdoc.catalogue.mapping import Mapping
from mapdoc.records.model import Alternative, Caveat, Example
from mapdoc.records.writer import to_data
from mapdoc.review.change import Change
from mapdoc.review.fields import Changes, as_yaml, field_changes, flatten, order_changes
from mapdoc.review.pairing import pair_similar, pair_up
from mapdoc.review.sameness import is_similar, without_comments


def alternative_changes(before: Sequence[Alternative], after: Sequence[Alternative]) -> Changes:
    pairs, gone, new = pair_up(before, after, lambda item: item.api, lambda item: item.note)
    if len(gone) == len(new) == 1:
        yield Change(None, "note", "alternative", _outlined(gone[0]), _outlined(new[0]))
    else:
        yield from (Change(None, "note", "alternative", before=_outlined(old)) for old in gone)
        yield from (Change(None, "note", "alternative", after=_outlined(item)) for item in new)
    for old, item in pairs:
        if old.api != item.api:
            yield Change(None, "note", "alternative", old.api, item.api)
        was, now = (to_data(side._replace(api=item.api)) for side in (old, item))
        yield from field_changes(was, now, "note", f"alternative {item.api}")


def _outlined(alternative: Alternative) -> str:
    return "; ".join(flatten(to_data(alternative)).values())


def caveat_changes(before: Mapping, after: Mapping) -> Changes:
    """As their page shows them, so that moving one into the glossary changes nothing."""
    old, new = (
        [caveat._replace(shared=None, inputs=tuple(sorted(caveat.inputs))) for caveat in caveats]
        for caveats in (before.caveats, after.caveats)
    )
    own = [[to_data(caveat) for caveat in side.record.caveats] for side in (before, after)]
    keys = (lambda caveat: caveat.note, lambda caveat: _halves(caveat.example))
    for change in _blocks("caveat", old, new, keys, _caveat_text):
        yield change._replace(glossary=own[0] == own[1])


def _caveat_text(caveat: Caveat) -> str:
    return caveat.note.zh


def _halves(example: Example | None) -> Hashable:
    return (example.setup, example.torch) if example and example.torch else None


def _example_text(example: Example) -> str:
    return without_comments("\n".join(filter(None, (example.torch, example.paddle, example.code))))


def _blocks(
    kind: str,
    before: Sequence[Any],
    after: Sequence[Any],
    keys: tuple[Callable[[Any], Hashable], Callable[[Any], Hashable]],
    text: Callable[[Any], str],
) -> Changes:
    """Examples or caveats, which have no name. One with nothing in common is another one."""
    pairing = pair_up(
        enumerate(before),
        enumerate(after),
        lambda item: tuple(flatten(to_data(item[1])).items()),
        lambda item: keys[0](item[1]),
        lambda item: keys[1](item[1]),
    )
    pairs, gone, new = pair_similar(pairing, lambda a, b: is_similar(text(a[1]), text(b[1])))
    for (_, old), (place, block) in pairs:
        yield from field_changes(to_data(old), to_data(block), kind, f"{kind} {place + 1}")
    yield from (Change(None, f"{kind}-removed", before=as_yaml(old)) for _, old in gone)
    yield from (Change(None, f"{kind}-added", after=as_yaml(block)) for _, block in new)
    yield from order_changes(
        f"{kind}s", [(old[0], item[0], str(old[0] + 1)) for old, item in pairs]
    )


def example_changes(before: Sequence[Example], after: Sequence[Example]) -> Changes:
    keys = (_halves, lambda example: example.for_ or None)
    return _blocks("example", before, after, keys, _example_text)
