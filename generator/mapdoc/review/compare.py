"""The changes between two versions of one mapping.

Every stored field is compared, so a field that the format gains is never passed over.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.records.model import Row
from mapdoc.records.signature import Parameter, Signature
from mapdoc.records.writer import dump_yaml, to_data
from mapdoc.review.change import Change
from mapdoc.review.pairing import pair_up
from mapdoc.review.sameness import same_code, same_words

Changes = Iterator[Change]

_PROSE = {"note", "title", "description", "prose", "reason"}
_CODE = {"setup", "torch", "paddle", "code", "set", "convert", "recipe", "if", "remedy"}
# A field takes the kind of the first of its keys that is listed here.
_KIND_OF_KEY = {
    "ignore": "ignore",
    "probe": "probe",
    "skip": "probe",
    "url": "link",
    "api": "target",
    "category": "category",
    "alternatives": "note",
    "alias_of": "state",
    "state": "state",
    **dict.fromkeys(("set", "same_default"), "default"),
    **dict.fromkeys(
        ("action", "differs", "convert", "recipe", "composite", "by_keyword"), "decision"
    ),
    **dict.fromkeys(_PROSE, "note"),
}


def compare(before: Mapping, after: Mapping) -> list[Change]:
    changes = list(_variants(before.variants, after.variants))
    changes += _blocks("caveat", before.caveats, after.caveats, lambda caveat: caveat.note)
    changes += _fields(_own_fields(before), _own_fields(after), "detail")
    if before.category is not after.category:
        labels = before.category.label, after.category.label
        changes.append(Change(None, "category", "", *labels, why=_why(before, after)))
    return [change._replace(api=after.api, path=after.path) for change in changes]


def outline(mapping: Mapping) -> str:
    """What a mapping comes to, in a few words."""
    target = mapping.record.alias_of or mapping.target
    return f"{target} ({mapping.category.label})" if target else mapping.category.label


def flatten(data: Any, keys: tuple[str, ...] = ()) -> dict[tuple[str, ...], str]:
    """Plain data as texts by their keys. Chinese text has the same keys with or without English."""
    if isinstance(data, dict):
        parts = (flatten(data[key], keys if key == "zh" else (*keys, key)) for key in data)
        return {place: text for part in parts for place, text in part.items()}
    if isinstance(data, list):
        plain = all(isinstance(item, str) for item in data)
        return {keys: ", ".join(data) if plain else dump_yaml(data).strip()}
    return {keys: str(data).lower() if isinstance(data, bool) else str(data).rstrip()}


def _own_fields(mapping: Mapping) -> dict[str, Any]:
    record = mapping.record
    data = to_data(record._replace(main=type(record.main)(), overloads=(), caveats=()))
    del data["api"]
    data["alternatives"] = {
        other["api"]: {"listed": True, **other, "api": ""} for other in data.get("alternatives", ())
    }
    return dict(data)


def _fields(before: Any, after: Any, kind: str, label: str = "") -> Changes:
    old, new = flatten(before), flatten(after)
    for keys in {**old, **new}:
        was, now = old.get(keys) or None, new.get(keys) or None
        if was == now:
            continue
        own_kind = next((_KIND_OF_KEY[key] for key in keys if key in _KIND_OF_KEY), kind)
        if was and now and _is_cosmetic(keys, was, now):
            own_kind = "punctuation"
        elif kind == "caveat" and own_kind == "note":
            own_kind = kind
        yield Change(None, own_kind, _within(label, ".".join(keys)), was, now)


def _is_cosmetic(keys: tuple[str, ...], before: str, after: str) -> bool:
    if keys[0] in ("ignore", "probe"):
        return False
    if _PROSE.intersection(keys):
        return same_words(before, after)
    return keys[-1] in _CODE and same_code(before, after)


def _within(label: str, part: str) -> str:
    return ": ".join(filter(None, (label, part)))


def _variants(before: Sequence[Variant], after: Sequence[Variant]) -> Changes:
    pairs, gone, new = pair_up(
        enumerate(before),
        enumerate(after),
        lambda item: repr(to_data(item[1].section)),
        lambda item: item[1].section.signature,
        lambda item: True,
    )
    for (_, old), (place, variant) in pairs:
        label = f"overload {place}" if place else ""
        for change in _variant(old, variant):
            yield change._replace(where=_within(label, change.where))
    yield from (Change(None, "overload-removed", before=_shown(old.section)) for _, old in gone)
    yield from (Change(None, "overload-added", after=_shown(item.section)) for _, item in new)
    yield from _order("overloads", [(old[0], item[0], str(old[0])) for old, item in pairs])


def _variant(before: Variant, after: Variant) -> Changes:
    old, new = to_data(before.section), to_data(after.section)
    for side, was, now, old_block, new_block in (
        ("torch", before.torch, after.torch, old, new),
        ("paddle", before.paddle, after.paddle, old.get("paddle", {}), new.get("paddle", {})),
    ):
        texts = old_block.pop("signature", None), new_block.pop("signature", None)
        yield from _signature(side, was, now, *texts)
    for key in ("params", "examples"):
        old.pop(key, None)
        new.pop(key, None)
    yield from _fields(old, new, "detail")
    yield from _rows(before.pairs, after.pairs)
    examples = before.section.examples, after.section.examples
    yield from _blocks("example", *examples, lambda example: example.for_ or None)


def _signature(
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
    if unparsed or _shape(before) != _shape(after) or _result(was) != _result(now):
        yield whole


def _same_default(before: Parameter, after: Parameter) -> bool:
    old, new = (" ".join((item.default or "").split()) for item in (before, after))
    return same_code(old.replace('"', "'"), new.replace('"', "'"))


def _shape(signature: Signature) -> list[tuple[str, str]]:
    return [(item.name, "".join((item.annotation or "").split())) for item in signature.items]


def _result(signature: str | None) -> str:
    return "".join((signature or "").replace("→", "->").partition("->")[2].split())


def _rows(before: Sequence[Pair], after: Sequence[Pair]) -> Changes:
    pairs, gone, new = pair_up(
        enumerate(before),
        enumerate(after),
        lambda item: (item[1].row.torch, item[1].row.paddle),
        lambda item: item[1].row.torch or None,
        lambda item: item[1].row.paddle or None,
    )
    for (_, old), (_, pair) in pairs:
        if _names(old.row) != _names(pair.row):
            yield Change(None, "row", "", _names(old.row), _names(pair.row), param=pair.name)
        for change in _fields(_resolved(old), _resolved(pair), "row", pair.name):
            yield change._replace(param=pair.name, glossary=_from_glossary(change, old, pair))
    for _, old in gone:
        yield Change(None, "row-removed", old.name, before=_described(old), param=old.name)
    for _, pair in new:
        yield Change(None, "row-added", pair.name, after=_described(pair), param=pair.name)
    yield from _order("rows", [(old[0], item[0], item[1].name) for old, item in pairs])


def _resolved(pair: Pair) -> Any:
    """The row as its page shows it, so that moving a note into the glossary changes nothing."""
    return to_data(
        pair.row._replace(
            torch=(), paddle=(), note=pair.note, action=pair.action, convert=pair.convert
        )
    )


def _from_glossary(change: Change, *pairs: Pair) -> bool:
    key = change.where.rpartition(": ")[2].partition(".")[0]
    if key == "action":
        return not any(pair.row.action or pair.row.paddle for pair in pairs)
    return key in ("note", "convert") and not any(getattr(pair.row, key) for pair in pairs)


def _names(row: Row) -> str:
    return f"{', '.join(row.torch) or '-'} → {', '.join(row.paddle) or '-'}"


def _described(pair: Pair) -> str:
    facts = (f"{'.'.join(keys)}: {text}" for keys, text in flatten(_resolved(pair)).items())
    return "; ".join([_names(pair.row), *facts])


def _blocks(
    kind: str, before: Sequence[Any], after: Sequence[Any], key: Callable[[Any], Hashable]
) -> Changes:
    """Examples or caveats, which have no name to be known by."""
    pairs, gone, new = pair_up(
        enumerate(before),
        enumerate(after),
        lambda item: tuple(flatten(to_data(item[1])).items()),
        lambda item: key(item[1]),
        lambda item: True,
    )
    for (_, old), (place, block) in pairs:
        yield from _fields(to_data(old), to_data(block), kind, f"{kind} {place + 1}")
    yield from (Change(None, f"{kind}-removed", before=_shown(old)) for _, old in gone)
    yield from (Change(None, f"{kind}-added", after=_shown(block)) for _, block in new)
    yield from _order(f"{kind}s", [(old[0], item[0], str(old[0] + 1)) for old, item in pairs])


def _order(what: str, places: list[tuple[int, int, str]]) -> Changes:
    """`places` has the old place, the new place and the name of each item that stayed."""
    old, new = sorted(places), sorted(places, key=lambda place: place[1])
    if old != new:
        was, now = (", ".join(name for _, _, name in order) for order in (old, new))
        yield Change(None, "order", what, was, now)


def _shown(block: Any) -> str:
    return dump_yaml(to_data(block)).strip()


def _why(before: Mapping, after: Mapping) -> str:
    """The later category wins, so its cause is what came or went."""
    if after.category > before.category:
        return f"now {_cause(after)}"
    return f"no longer true: {_cause(before)}"


def _cause(mapping: Mapping) -> str:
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
