"""Where a record's signature and rows differ from the snapshot. Lint reports it; sync mends it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.observed.listing import Api
from mapdoc.records.signature import Parameter, Signature, parse_signature

DriftKind = Literal["name", "omitted", "order", "default"]


class Drift(NamedTuple):
    """One parameter in which a written signature differs from the real one."""

    kind: DriftKind
    name: str
    offset: int = 0
    """Its offset in the written signature, or 0 if that lacks it."""
    real: Parameter | None = None


class Comparison(NamedTuple):
    nearest: str
    """The real signature that the written one is closest to."""
    drifts: tuple[Drift, ...]


def compare(variant: Variant, side: str, api: Api) -> Comparison | None:
    """How the section's `torch` or `paddle` signature differs from the nearest real one.

    None if it shows a real way to call the API, or if the snapshot cannot tell.
    """
    written: Signature | None = getattr(variant, side)
    if written is None or written.problem or not api.usable or not api.signatures:
        return None
    if written == parse_signature(api.signatures[0]) or is_open(api):
        return None
    comparisons = []
    for text in api.signatures:
        drifts = _drifts(written, parse_signature(text), api)
        comparisons.append(
            Comparison(text, tuple(one for one in drifts if not _is_deliberate(one, variant, side)))
        )
    nearest = min(
        comparisons, key=lambda one: (sum(d.kind == "name" for d in one.drifts), len(one.drifts))
    )
    return nearest if nearest.drifts else None


def is_open(api: Api) -> bool:
    """Whether the API takes `*args` and `**kwargs`, so that its signature says little."""
    return any(
        {"args", "kwargs"} <= {item.kind for item in signature.items}
        for signature in map(parse_signature, api.signatures)
    )


def accepted_as(api: Api, keyword: str) -> str | None:
    """The name of the parameter that takes `keyword=`, or None if none is known to."""
    listed = (parse_signature(text).get(keyword) for text in api.signatures)
    if keyword in api.keywords or any(one and one.name == keyword for one in listed):
        return keyword
    return api.aliases.get(keyword)


def gained_parameter(variant: Variant, pair: Pair, paddle: Api) -> str | None:
    """The parameter that Paddle has gained for a row that lists no Paddle side, or None."""
    if pair.row.paddle or len(pair.row.torch) != 1 or variant.section.composite:
        return None
    name = accepted_as(paddle, pair.name)
    taken = {name for row in variant.section.params if row.torch for name in row.paddle}
    receiver = variant.receiver and variant.receiver.name
    return None if name in taken or name in ("name", receiver) else name


def alias_works(pair: Pair, paddle: Api) -> bool | None:
    """Whether Paddle also accepts torch's keyword for a renamed parameter. None if unknown."""
    if not (pair.renamed and len(pair.row.torch) == len(pair.row.paddle) == 1):
        return None
    ours, theirs = pair.name.lstrip("*"), pair.row.paddle[0].lstrip("*")
    if paddle.aliases.get(ours) == theirs:
        return True
    signatures = [parse_signature(text) for text in paddle.signatures]
    unsure = (
        not signatures
        or ours in paddle.keywords
        or any(
            one.takes_any_keyword or (one.get(ours) and not one.get(theirs)) for one in signatures
        )
        or (pair.torch and pair.torch.kind == "args")
    )
    return None if unsure else False


def lacks_alias_mark(pair: Pair, paddle: Api) -> bool:
    """Whether the row can safely be given `keyword_alias: true`.

    Not where using the alias also changes a default, as in `paddle.median`.
    """
    plain = not (pair.row.keyword_alias or pair.action or paddle.alias_sets)
    return plain and bool(alias_works(pair, paddle))


def _drifts(written: Signature, real: Signature, api: Api) -> Iterator[Drift]:
    documented = parse_signature(api.documented) if api.documented else None
    others = [*map(parse_signature, api.signatures), *filter(None, [documented])]
    unlisted = ("self", *api.keywords)
    matched: dict[Parameter, Parameter] = {}
    for ours in written.parameters.values():
        if theirs := _counterpart(ours, real, api):
            matched[theirs] = ours
            if not _default_holds(ours, theirs, others):
                yield Drift("default", ours.name, ours.offset, theirs)
        elif not (ours.kind == "kwargs" or real.takes_any_keyword or ours.name in unlisted):
            yield Drift("name", ours.name, ours.offset)
    stands_in = any(name in api.keywords for name in written.positional)
    if not (stands_in or any(item.kind in ("kwargs", "literal") for item in written.items)):
        for theirs in real.parameters.values():
            if theirs not in matched and not _may_be_omitted(theirs, documented):
                yield Drift("omitted", theirs.name)
    if not _is_legacy_call(written, real):
        yield from _misplaced(matched, written, documented)


def _is_legacy_call(written: Signature, real: Signature) -> bool:
    """Whether `written` is torchvision's older `(pretrained, progress)`, which a decorator takes.

    It passes the real keywords by position and in their order, under an old name for the first.
    """
    if real.positional or not (real.takes_any_keyword and written.positional):
        return False
    old_name, *others = written.positional
    return not real.get(old_name) and others == list(real.parameters)[1 : len(written.positional)]


def _counterpart(ours: Parameter, real: Signature, api: Api) -> Parameter | None:
    """The real parameter that a written one stands for, or None."""
    if ours.kind in ("args", "kwargs"):
        # A call never names `*size` or `**kwargs`, so these match by kind.
        same_kind = next((item for item in real.items if item.kind == ours.kind), None)
        return same_kind or (real.get(api.varargs or "") if ours.kind == "args" else None)
    return real.get(ours.name) or real.get(api.aliases.get(ours.name, ""))


def _default_holds(ours: Parameter, theirs: Parameter, others: list[Signature]) -> bool:
    """Whether the written default matches that of any overload, or the manual's."""
    if ours.name[0] == "*" or "..." in (ours.default, theirs.default):
        return True
    for other in (signature.get(theirs.name) for signature in others):
        if other is None:
            # Manuals merge overloads, and give a default to what one of them lacks.
            if ours.default and theirs.default is None:
                return True
        elif ours.default == other.default or (
            ours.default and other.default and same_default(ours.default, other.default)
        ):
            return True
    return False


def _may_be_omitted(theirs: Parameter, documented: Signature | None) -> bool:
    undocumented = documented and not documented.get(theirs.name) and not theirs.required
    incidental = theirs.kind == "kwargs" or theirs.name == "name" or theirs.name[0] == "_"
    return bool(undocumented or incidental)


def _misplaced(
    matched: dict[Parameter, Parameter], written: Signature, documented: Signature | None
) -> Iterator[Drift]:
    """The first parameter that a call by position would get wrong."""
    spreads = any(item.kind == "args" for item in written.items)
    positional = [theirs for theirs, ours in matched.items() if ours.kind == "positional"]
    expected = iter(sorted(positional, key=lambda theirs: theirs.offset))
    for theirs, ours in matched.items():
        if ours.kind == "positional":
            wrong = theirs is not next(expected) or theirs.kind == "keyword"
        else:
            shown = documented and documented.get(ours.name)
            excused = spreads or (shown and shown.kind == "keyword")
            wrong = ours.kind == "keyword" and theirs.kind == "positional" and not excused
        if wrong:
            yield Drift("order", ours.name, ours.offset, theirs)
            return


def _is_deliberate(drift: Drift, variant: Variant, side: str) -> bool:
    """Whether Paddle's signature departs from the real one on purpose, to show the call to make.

    An example is `(data, dtype='bool')`, where a row sets `dtype` to that value.
    """
    if side != "paddle" or drift.kind not in ("default", "omitted"):
        return False
    ours = variant.paddle.get(drift.name) if variant.paddle and drift.kind == "default" else None
    return variant.section.composite or any(
        ours and ours.name in row.paddle and row.set and same_default(row.set, ours.default or "")
        for row in variant.section.params
    )
