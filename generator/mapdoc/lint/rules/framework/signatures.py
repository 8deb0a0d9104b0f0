"""Rules that compare a record's signatures and rows with the real signatures in the snapshot."""

import ast
from collections.abc import Iterator

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.catalogue import drift
from mapdoc.catalogue.drift import Drift, DriftKind
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.rule import Hit, Subject, once_per_file, rule
from mapdoc.lint.rules.framework.names import real_sides
from mapdoc.observed.listing import Api
from mapdoc.records.signature import Signature, parse_signature


@once_per_file
def _all_drifts(subject: Subject) -> Iterator[tuple[int, Drift, str]]:
    """Each difference between a written signature and the real one.

    Yields its offset in the file, the difference, and a sentence that quotes the real signature.
    """
    compared = set()
    for variant, side, name, text, api in real_sides(subject):
        # Overloads often repeat one Paddle signature.
        if (name, text) in compared:
            continue
        if text and (comparison := drift.compare(variant, side, api)):
            compared.add((name, text))
            real = f"{subject.snapshot.release(name)} has `{name}{comparison.nearest}`."
            comparison = comparison._replace(drifts=tuple(_without_renamed(comparison.drifts)))
            for one in subject.signature_faults(variant, side, api, comparison):
                yield subject.source.offset(text, one.offset), one, real


def _drifts(subject: Subject, kind: DriftKind) -> list[tuple[int, Drift, str]]:
    return [found for found in _all_drifts(subject) if found[1].kind == kind]


def _without_renamed(drifts: tuple[Drift, ...]) -> list[Drift]:
    """The differences, with a misnamed parameter reported only as misnamed, not as omitted too."""
    wrong = [one.name for one in drifts if one.kind == "name"]
    omitted = [one for one in drifts if one.kind == "omitted"]
    if len(wrong) < len(omitted):
        omitted = [one for one in omitted if wrong and did_you_mean(one.name, wrong)]
    return [one for one in drifts if one not in omitted]


def _rows(subject: Subject) -> Iterator[tuple[Variant, Pair, Api]]:
    for variant, side, _, _, paddle in real_sides(subject):
        if side == "paddle":
            yield from ((variant, pair, paddle) for pair in variant.pairs)


@rule("framework/stale-name", "framework")
def stale_name(subject: Subject) -> Iterator[Hit]:
    """A signature lists a parameter that the real API does not take.

    A signature may show any real overload, and any keyword that Paddle accepts besides.

    Sample:
          api: torch.linalg.det
        - signature: (input, *, out=None)
        + signature: (A, *, out=None)
    """
    for offset, one, real in _drifts(subject, "name"):
        yield Hit(offset, f"There is no `{one.name}`. {real}", one.name.lstrip("*"))


@rule("framework/omitted-parameter", "framework")
def omitted_parameter(subject: Subject) -> Iterator[Hit]:
    """The real API has a parameter that the signature leaves out.

    Paddle's `name`, private parameters and what torch's own manual leaves out may be omitted.
    Ending the signature in `**kwargs` excuses what it leaves out. A page, unlike a record, may also
    leave out Paddle's `out` and keyword-only options that the source API lacks.

    Sample:
          api: torch.abs
        - signature: (input)
        + signature: (input, *, out=None)
    """
    omitted: dict[tuple[int, str], list[str]] = {}
    for offset, one, real in _drifts(subject, "omitted"):
        omitted.setdefault((offset, real), []).append(one.name)
    for (offset, real), names in omitted.items():
        # `framework/paddle-has-parameter` asks for these, in Paddle's signature.
        gained = {drift.gained_parameter(*row) for row in _rows(subject)}
        if names := [name for name in names if not (name in gained and real.startswith("paddle"))]:
            fact = f"`{'`, `'.join(names)}` {'are' if len(names) > 1 else 'is'} left out"
            yield Hit(offset, f"{fact}. {real}", names[0].lstrip("*"))


@rule("framework/stale-order", "framework")
def stale_order(subject: Subject) -> Iterator[Hit]:
    """A parameter stands in another place than in the real API, or on the other side of `*`.

    Sample:
          api: torch.nn.functional.softplus
        - signature: (input, threshold=20, beta=1)
        + signature: (input, beta=1, threshold=20)
    """
    for offset, one, real in _drifts(subject, "order"):
        fact = "keyword-only" if one.real and one.real.kind == "keyword" else "out of place"
        yield Hit(offset, f"`{one.name}` is {fact}. {real}", one.name)


@rule("framework/stale-default", "framework")
def stale_default(subject: Subject) -> Iterator[Hit]:
    """A default is not the real one.

    Sample:
          api: torch.nn.functional.softplus
        - signature: (input, beta=1, threshold=15)
        + signature: (input, beta=1.0, threshold=20)
    """
    for offset, one, real in _drifts(subject, "default"):
        default = one.real and one.real.default
        fact = f"defaults to `{default}`" if default else "has no default"
        yield Hit(offset, f"`{one.name}` {fact}. {real}", one.name)


@rule("framework/paddle-has-parameter", "framework")
def paddle_has_parameter(subject: Subject) -> Iterator[Hit]:
    """A row says that Paddle has no such parameter, but the real API accepts it.

    Sample:
          api: torch.cos
          signature: (input, *, out=None)
        - paddle: {api: paddle.cos, signature: "(x, name=None)"}
        + paddle: {api: paddle.cos, signature: "(x, name=None, *, out=None)"}
          params:
            - torch: out
        +     paddle: out
    """
    for variant, pair, paddle in _rows(subject):
        # Where the record's own signature lists it, `table/unpaired` says so.
        listed = variant.paddle and variant.paddle.get(pair.name)
        if not listed and (name := drift.gained_parameter(variant, pair, paddle)):
            message = f"`{paddle.api}` accepts `{pair.name}`. Add `{name}` to its signature here, "
            message += "and pair this row with it."
            yield Hit(pair.row.at, message, pair.name)


@rule("framework/rejected-alias", "framework")
def rejected_alias(subject: Subject) -> Iterator[Hit]:
    """A row has `keyword_alias`, but Paddle does not accept the source's name.

    Sample:
          api: torch.lerp
          paddle: {api: paddle.lerp}
          params:
        -   - {torch: end, paddle: y, keyword_alias: true}
        +   - {torch: end, paddle: y}
    """
    for variant, pair, paddle in _rows(subject):
        if not pair.row.keyword_alias or drift.alias_works(pair, paddle) is not False:
            continue
        # With a misspelt name, `table/unknown-parameter` reports the real fault.
        sides = {"torch": pair.row.torch[0], "paddle": pair.row.paddle[0]}
        if all(name not in tables.unknown_names(variant, side) for side, name in sides.items()):
            message = f"`{paddle.api}` does not take `{pair.name}=` for `{pair.row.paddle[0]}`."
            yield Hit(pair.row.at, f"{message} Delete `keyword_alias`.", pair.name)


@rule("framework/unmarked-alias", "framework-yaml", "warning")
def unmarked_alias(subject: Subject) -> Iterator[Hit]:
    """Paddle accepts the source's name too, but the row does not say so.

    Without `keyword_alias`, the page asks for a rename that is not needed.

    Sample:
          api: torch.cos
          paddle: {api: paddle.cos}
          params:
        -   - {torch: input, paddle: x}
        +   - {torch: input, paddle: x, keyword_alias: true}
    """
    for _, pair, paddle in _rows(subject):
        if drift.lacks_alias_mark(pair, paddle):
            message = f"`{paddle.api}` also takes `{pair.name}=`. Add `keyword_alias: true`."
            yield Hit(pair.row.at, message, pair.name)


def _valid_calls(real: Signature, by_name: bool) -> Iterator[tuple[list[str], list[str]]]:
    """Sample calls that the signature accepts, each as its positional and its keyword names.

    They are the shortest, the longest by position and, with `by_name`, one that is all keywords. A
    signature with `*args` gives only one call.
    """
    public = [one for one in real.parameters.values() if not one.name.startswith("_")]
    places = [one.name for one in public if one.kind == "positional"]
    required = [one.name for one in public if one.required]
    keywords = [name for name in required if name not in places]
    if any(one.kind == "args" for one in public):
        yield [*places, "a", "b"], keywords
        return
    yield [name for name in required if name in places], keywords
    yield places, keywords
    if by_name:
        yield [], [one.name for one in public if one.kind != "kwargs"]


def _fits(signature: Signature, positional: list[str], keywords: list[str]) -> bool:
    named = [ast.keyword(name, ast.Name(name)) for name in keywords]
    try:
        bind(signature, [ast.Name(name) for name in positional], named)
    except Mismatch:
        return False
    return True


@rule("framework/omitted-overload", "framework-yaml", "warning")
def omitted_overload(subject: Subject) -> Iterator[Hit]:
    """A valid call of the source API fits none of the record's signatures, so it cannot convert.

    Give a default to the parameter that may be left out, or add the signature under `overloads`.

    Sample:
          api: torch.sparse.mm
        - signature: (sparse, dense, reduce)
        + signature: (sparse, dense, reduce='sum')
    """
    mapping = subject.mapping
    api = subject.snapshot.usable(mapping.api)
    variants = [variant for variant in mapping.variants if variant.torch]
    written = [variant.torch for variant in variants if variant.torch]
    if not (api and written) or drift.is_open(api) or any(one.problem for one in written):
        return
    unlisted = [text for text in api.signatures if parse_signature(text) not in written]
    # A signature that is wrong has its own findings.
    if not unlisted or any(drift.compare(variant, "torch", api) for variant in variants):
        return
    # Beside `*args`, the other overloads only say what it may hold, and no call spells their names.
    by_name = not any(item.kind == "args" for one in written for item in one.items)
    for text in unlisted:
        for positional, keywords in _valid_calls(parse_signature(text), by_name):
            if not any(_fits(one, positional, keywords) for one in written):
                arguments = ", ".join([*positional, *(f"{name}=..." for name in keywords)])
                message = f"The valid call `{mapping.api}({arguments})` fits no signature here. "
                message += f"Allow for `{text}` with a default, or under `overloads`."
                yield Hit(subject.source.offset(variants[0].section.signature or ""), message)
                break
