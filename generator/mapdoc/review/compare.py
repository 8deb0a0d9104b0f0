"""The changes between two versions of one mapping.

Every stored field is compared, including any that is later added to the record format.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.records.model import Alternative, Example, Row
from mapdoc.records.signature import Parameter, Signature
from mapdoc.records.writer import to_data, to_yaml
from mapdoc.review.change import Change
from mapdoc.review.fields import Changes, field_changes, flatten, within
from mapdoc.review.pairing import pair_similar, pair_up, pair_up_numbered
from mapdoc.review.sameness import is_similar, same_code, without_comments


def compare(before: Mapping, after: Mapping) -> list[Change]:
    changes = list(_overload_changes(before.variants, after.variants))
    changes += _caveat_changes(before, after)
    changes += _shim_changes(before, after)
    changes += _alternative_changes(before.record.alternatives, after.record.alternatives)
    changes += field_changes(_own_fields(before), _own_fields(after), "detail")
    if before.category is not after.category:
        labels = before.category.label, after.category.label
        changes.append(
            Change(None, "category", "", *labels, why=_why_category_changed(before, after))
        )
    return [change._replace(api=after.api, path=after.path) for change in changes]


def outline(mapping: Mapping) -> str:
    """The mapping's target and category, as in `paddle.sin (仅参数名不一致)`."""
    target = mapping.record.alias_of or mapping.target
    return f"{target} ({mapping.category.label})" if target else mapping.category.label


def _own_fields(mapping: Mapping) -> dict[str, Any]:
    """The record's top-level fields, without those that other functions here compare."""
    record = mapping.record
    own = record._replace(main=type(record.main)(), overloads=(), caveats=(), alternatives=())
    return {key: value for key, value in to_data(own).items() if key != "api"}


def _overload_changes(before: Sequence[Variant], after: Sequence[Variant]) -> Changes:
    pairs, gone, new = pair_up_numbered(
        before,
        after,
        lambda variant: repr(to_data(variant.section)),
        lambda variant: variant.section.signature,
        lambda variant: True,
    )
    for (_, old), (place, variant) in pairs:
        label = f"overload {place}" if place else ""
        for change in _variant_changes(old, variant):
            yield change._replace(where=within(label, change.where))
    yield from (_removed("overload", old.section) for _, old in gone)
    yield from (_added("overload", item.section) for _, item in new)
    yield from _order_change("overloads", [(old[0], item[0], str(old[0])) for old, item in pairs])


def _variant_changes(before: Variant, after: Variant) -> Changes:
    old, new = to_data(before.section), to_data(after.section)
    for side, was, now, old_block, new_block in (
        ("torch", before.torch, after.torch, old, new),
        ("paddle", before.paddle, after.paddle, old.get("paddle", {}), new.get("paddle", {})),
    ):
        texts = old_block.pop("signature", None), new_block.pop("signature", None)
        yield from _signature_changes(side, was, now, *texts)
    for key in ("params", "examples"):
        old.pop(key, None)
        new.pop(key, None)
    returns = before.section.returns, after.section.returns
    for change in field_changes(old, new, "detail"):
        if change.where.startswith("returns."):
            was_at, now_at = (row.at if row else None for row in returns)
            change = change._replace(offsets=(was_at, now_at))
        yield change
    yield from _row_changes(before.pairs, after.pairs)
    examples = before.section.examples, after.section.examples
    keys = (_torch_code, lambda example: example.for_ or None)
    yield from _block_changes("example", *examples, keys, _example_text)


def _signature_changes(
    side: str, before: Signature | None, after: Signature | None, was: str | None, now: str | None
) -> Changes:
    texts = [text and " ".join(text.split()) for text in (was, now)]
    if texts[0] == texts[1]:
        return
    whole = Change(None, "signature", side, texts[0], texts[1])
    if before is None or after is None:
        yield whole
        return
    for name, new in after.parameters.items():
        old = before.parameters.get(name)
        if old and not _same_default(old, new):
            yield Change(None, "default", f"{side}: {name}", old.default, new.default, param=name)
    # What the parser could not take apart is compared as text.
    unparsed = (before.problem or after.problem) and not same_code(texts[0] or "", texts[1] or "")
    same_items = _names_and_annotations(before) == _names_and_annotations(after)
    if unparsed or not same_items or _return_annotation(was) != _return_annotation(now):
        yield whole


def _same_default(before: Parameter, after: Parameter) -> bool:
    old, new = (" ".join((item.default or "").split()) for item in (before, after))
    return same_code(old, new) or old.replace('"', "'") == new.replace('"', "'")


def _names_and_annotations(signature: Signature) -> list[tuple[str, str]]:
    return [(item.name, "".join((item.annotation or "").split())) for item in signature.items]


def _return_annotation(signature: str | None) -> str:
    return "".join((signature or "").replace("→", "->").partition("->")[2].split())


def _row_changes(before: Sequence[Pair], after: Sequence[Pair]) -> Changes:
    pairs, gone, new = pair_up_numbered(
        before,
        after,
        lambda pair: (pair.row.torch, pair.row.paddle),
        lambda pair: pair.row.torch or None,
        lambda pair: pair.row.paddle or None,
    )
    for (_, old), (_, pair) in pairs:
        offsets = old.row.at, pair.row.at
        names = _names(old.row), _names(pair.row)
        if names[0] != names[1]:
            yield Change(None, "row", "", *names, param=pair.name, offsets=offsets)
        was, now = _resolved(old), _resolved(pair)
        if old.action != pair.action and not (old.row.convert or pair.row.convert):
            # The glossary's rewrite comes and goes with the action, and is no edit of its own.
            was["convert"] = now["convert"] = ""
        for change in field_changes(was, now, "row", pair.name):
            is_shared = _from_glossary(change, old, pair)
            yield change._replace(param=pair.name, glossary=is_shared, offsets=offsets)
    for _, old in gone:
        removed = Change(None, "row-removed", old.name, before=_described(old), param=old.name)
        yield removed._replace(offsets=(old.row.at, None))
    for _, pair in new:
        added = Change(None, "row-added", pair.name, after=_described(pair), param=pair.name)
        yield added._replace(offsets=(None, pair.row.at))
    yield from _order_change("rows", [(old[0], item[0], item[1].name) for old, item in pairs])


def _resolved(pair: Pair) -> Any:
    """The row's data, filled in from the glossary, so that moving a note there is no change."""
    return to_data(
        pair.row._replace(
            torch=(), paddle=(), note=pair.note, action=pair.action, convert=pair.convert
        )
    )


def _from_glossary(change: Change, *pairs: Pair) -> bool:
    """Whether the changed field comes from the glossary in both versions of the row."""
    key = change.where.rpartition(": ")[2].partition(".")[0]
    if key == "action":
        return not any(pair.row.action or pair.row.paddle for pair in pairs)
    return key in ("note", "convert") and not any(getattr(pair.row, key) for pair in pairs)


def _names(row: Row) -> str:
    return f"{', '.join(row.torch) or '-'} → {', '.join(row.paddle) or '-'}"


def _described(pair: Pair) -> str:
    facts = (f"{'.'.join(keys)}: {text}" for keys, text in flatten(_resolved(pair)).items())
    return "; ".join([_names(pair.row), *facts])


def _why_category_changed(before: Mapping, after: Mapping) -> str:
    """Say why the category changed.

    A mapping gets the highest category that applies. So the higher of the two categories is
    explained: its cause either appeared or went away.
    """
    if after.category > before.category:
        return f"now {_cause_of_category(after)}"
    return f"no longer true: {_cause_of_category(before)}"


def _cause_of_category(mapping: Mapping) -> str:
    record, category = mapping.record, mapping.category
    if record.state or record.alias_of:
        return f"it is {record.state or f'an alias of {record.alias_of}'}"
    pairs = (pair for variant in mapping.variants for pair in variant.pairs)
    names = ", ".join(dict.fromkeys(pair.name for pair in pairs if pair.category is category))
    if category.key == "call-differs" and not names:
        return "the name or the way of calling differs"
    return _CAUSES[category.key].format(names)


_CAUSES = {
    "call-differs": "the position of {} differs",
    "renamed": "Paddle has another name for {}",
    "paddle-more": "only Paddle has {}",
    "default-differs": "the default of {} differs",
    "torch-more": "Paddle lacks {}",
    "usage-differs": "the usage of {} differs",
    "type-differs": "the type of {} differs",
    "return-differs": "the result differs",
    "composite": "no single Paddle API does the job",
}


def _shim_changes(before: Mapping, after: Mapping) -> Changes:
    old, new = ({one.name: one.source.rstrip() for one in side.shims} for side in (before, after))
    for name in {**old, **new}:
        was, now = old.get(name), new.get(name)
        if was != now:
            kind = "punctuation" if was and now and same_code(was, now) else "decision"
            yield Change(None, kind, within("shim", name), was, now)


def _alternative_changes(before: Sequence[Alternative], after: Sequence[Alternative]) -> Changes:
    pairs, gone, new = pair_up(before, after, lambda item: item.api, lambda item: item.note)
    if len(gone) == len(new) == 1:
        yield Change(None, "note", "alternative", _one_line(gone[0]), _one_line(new[0]))
    else:
        yield from (Change(None, "note", "alternative", before=_one_line(old)) for old in gone)
        yield from (Change(None, "note", "alternative", after=_one_line(item)) for item in new)
    for old, item in pairs:
        if old.api != item.api:
            yield Change(None, "note", "alternative", old.api, item.api)
        was, now = (to_data(side._replace(api=item.api)) for side in (old, item))
        yield from field_changes(was, now, "note", f"alternative {item.api}")


def _one_line(alternative: Alternative) -> str:
    return "; ".join(flatten(to_data(alternative)).values())


def _caveat_changes(before: Mapping, after: Mapping) -> Changes:
    """Compare the caveats. Shared ones are filled in, so a move to the glossary is no change."""
    old, new = (
        [caveat._replace(shared=None, inputs=tuple(sorted(caveat.inputs))) for caveat in caveats]
        for caveats in (before.caveats, after.caveats)
    )
    own = [[to_data(caveat) for caveat in side.record.caveats] for side in (before, after)]
    keys = (
        lambda caveat: caveat.note.zh,
        lambda caveat: caveat.note.en,
        lambda caveat: _torch_code(caveat.example),
    )
    for change in _block_changes("caveat", old, new, keys, lambda caveat: caveat.note.zh):
        yield change._replace(glossary=own[0] == own[1])


def _torch_code(example: Example | None) -> Hashable:
    return (example.setup, example.torch) if example and example.torch else None


def _example_text(example: Example) -> str:
    return without_comments("\n".join(filter(None, (example.torch, example.paddle, example.code))))


def _block_changes(
    kind: str,
    before: Sequence[Any],
    after: Sequence[Any],
    keys: Iterable[Callable[[Any], Hashable]],
    text: Callable[[Any], str],
) -> Changes:
    """Yield the changes between two lists of examples or caveats.

    Old and new items are paired by equal content, then by `keys`, then by similar `text`.
    """
    pairing = pair_up_numbered(before, after, lambda one: repr(flatten(to_data(one))), *keys)
    pairs, gone, new = pair_similar(pairing, lambda a, b: is_similar(text(a[1]), text(b[1])))
    for (_, old), (place, block) in pairs:
        yield from field_changes(to_data(old), to_data(block), kind, f"{kind} {place + 1}")
    yield from (_removed(kind, old) for _, old in gone)
    yield from (_added(kind, block) for _, block in new)
    yield from _order_change(
        f"{kind}s", [(old[0], item[0], str(old[0] + 1)) for old, item in pairs]
    )


def _order_change(what: str, places: list[tuple[int, int, str]]) -> Changes:
    """Report a changed order. `places` has each kept item's old index, new index and name."""
    old, new = sorted(places), sorted(places, key=lambda place: place[1])
    if old != new:
        was, now = (", ".join(name for _, _, name in order) for order in (old, new))
        yield Change(None, "order", what, was, now)


def _removed(kind: str, block: Any) -> Change:
    return Change(None, f"{kind}-removed", before=to_yaml(block).strip(), offsets=(block.at, None))


def _added(kind: str, block: Any) -> Change:
    return Change(None, f"{kind}-added", after=to_yaml(block).strip(), offsets=(None, block.at))
