"""Rules that compare the parameter table with the torch and Paddle signatures."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from mapdoc.catalogue.mapping import Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.rule import Hit, Subject, rule

_SIDES = {"torch": "the source API", "paddle": "Paddle"}
_MOST_HINTS = 100


@rule("table/missing", "yaml")
def missing(subject: Subject) -> Iterator[Hit]:
    """The signatures differ, but there is no parameter table.

    Two equal signatures need no table, and neither does a recipe.

    Sample:
          api: torch.abs
          signature: (input)
          paddle: {api: paddle.abs, signature: (x)}
        + params: [{torch: input, paddle: x, note: 输入。}]
    """
    return missing_tables(subject, subject.mapping.variants)


def missing_tables(subject: Subject, variants: Iterable[Variant]) -> Iterator[Hit]:
    for variant in variants:
        if variant.pairs or tables.is_recipe(variant) or not (variant.torch and variant.paddle):
            continue
        readable = tables.is_complete(variant.torch) and tables.is_complete(variant.paddle)
        if readable and not tables.signatures_agree(variant):
            names = dict.fromkeys(
                name for side in _SIDES for name in tables.without_rows(variant, side)
            )
            message = f"The signatures differ. Add a table with rows for `{'`, `'.join(names)}`."
            yield Hit(subject.source.offset(variant.section.signature or ""), message)


@rule("table/missing-row", "record", needs="rows")
def missing_row(subject: Subject) -> Iterator[Hit]:
    """A parameter has no row.

    Paddle's `name`, `**kwargs`, and the receiver of a method that maps to a function need none.

    Sample:
          api: torch.flip
          signature: (input, dims)
          paddle: {api: paddle.flip, signature: "(x, axis, name=None)"}
        - params: [{torch: input, paddle: x, note: 输入。}]
        + params:
        +   - {torch: input, paddle: x, note: 输入。}
        +   - {torch: dims, paddle: axis, note: 翻转的轴。}
    """
    for variant in subject.mapping.variants:
        section = variant.section
        texts = {"torch": section.signature}
        if section.paddle and not tables.is_recipe(variant):
            texts["paddle"] = section.paddle.signature
        reported = set()
        for side, text in texts.items() if variant.pairs else ():
            names = tables.without_rows(variant, side)
            # With as many unknown names as rows are missing, the rows are only misnamed.
            if not names or len(names) == len(tables.unknown_names(variant, side)):
                continue
            for name in names:
                if text and name not in reported:
                    reported.add(name)
                    offset = getattr(variant, side).parameters[name].offset
                    message = f"`{name}` of {_SIDES[side]} has no row. Add one."
                    yield Hit(subject.source.offset(text, offset), message, name)


@rule("table/unknown-parameter", "record", needs="rows")
def unknown_parameter(subject: Subject) -> Iterator[Hit]:
    """A row names a parameter that the signature lacks.

    Sample:
          api: torch.linalg.det
        - signature: (input)
        + signature: (A)
          paddle: {api: paddle.linalg.det, signature: (x)}
          params: [{torch: A, paddle: x, note: 方阵。}]
    """
    for variant in subject.mapping.variants:
        reported: set[str] = set()
        for side, owner in _SIDES.items():
            if not (unknown := tables.unknown_names(variant, side)):
                continue
            candidates = tables.without_rows(variant, side)
            few = max(len(candidates), len(unknown)) < _MOST_HINTS
            meant = dict(zip(unknown, candidates, strict=False))
            for name in (name for name in unknown if name not in reported):
                reported.add(name)
                advice = did_you_mean(name, candidates if few else [])
                if not advice and len(unknown) == len(candidates):
                    advice = f" It has `{meant[name]}`, which has no row."
                message = f"The signature of {owner} has no `{name}`."
                message += advice or " Correct the row or the signature."
                yield Hit(subject.source.offset(name), message, name)


@rule("table/swapped-columns", "record", needs="rows")
def swapped_columns(subject: Subject) -> Iterator[Hit]:
    """A row has its names on the wrong sides.

    Sample:
          api: torch.abs
          signature: (input)
          paddle: {api: paddle.abs, signature: (x)}
        - params: [{torch: x, paddle: input, note: 输入。}]
        + params: [{torch: input, paddle: x, note: 输入。}]
    """
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if not (pair.torch or pair.paddle) and tables.is_swapped(variant, pair.row):
                open_ended = variant.torch if pair.row.torch else variant.paddle
                if tables.is_paired(pair) or (open_ended and tables.is_complete(open_ended)):
                    owner = _SIDES["paddle" if pair.row.torch else "torch"]
                    message = f"`{pair.name}` belongs to {owner}. Swap the sides of this row."
                    yield Hit(pair.row.at, message, pair.name)


@rule("table/repeated-row", "record", needs="rows")
def repeated_row(subject: Subject) -> Iterator[Hit]:
    """A parameter has two rows.

    A row can list several names on either side. Several source parameters may also share one
    Paddle parameter in rows of their own, if those rows say how to convert them.

    Sample:
          api: torch.abs
        - params: [{torch: out}, {torch: out}]
        + params: [{torch: out}]
    """
    for variant in subject.mapping.variants:
        seen: set[tuple[object, str]] = set()
        paired = {name for row in variant.section.params if row.torch for name in row.paddle}
        for pair in variant.pairs:
            row = pair.row
            keys: list[tuple[object, str]] = [(row.paddle, name) for name in row.torch]
            if not (pair.action and tables.is_paired(pair)):
                keys += [(side, name) for side in _SIDES for name in getattr(row, side)]
            repeated = [key[1] for key in keys if key in seen]
            repeated += [name for name in row.paddle if not row.torch and name in paired]
            if name := next(iter(repeated), None):
                message = f"`{name}` already has a row. Merge the two, or correct the name."
                yield Hit(subject.source.offset(name), message, name)
            seen.update(keys)


@rule("table/misordered", "record", needs="rows")
def misordered(subject: Subject) -> Iterator[Hit]:
    """The rows are not in the order of the source's signature.

    Rows that only Paddle has may stand anywhere.

    Sample:
          api: torch.eye
          signature: (*, out=None, layout=None)
        - params: [{torch: layout}, {torch: out}]
        + params: [{torch: out}, {torch: layout}]
    """
    for variant in subject.mapping.variants:
        placed = [(pair.torch.offset, pair) for pair in variant.pairs if pair.torch]
        for (earlier, above), (later, pair) in pairwise(placed):
            if later < earlier:
                message = f"Move `{pair.name}` above `{above.name}`: rows follow the signature."
                yield Hit(pair.row.at, message, pair.name)
                break


@rule("table/empty-row", "record", needs="rows")
def empty_row(subject: Subject) -> Iterator[Hit]:
    """A row names no parameter on either side.

    Sample:
          api: torch.abs
        - params: [{note: 写入结果的 Tensor。}]
        + params: [{torch: out, note: 写入结果的 Tensor。}]
    """
    for pair in tables.pairs(subject):
        if not pair.name:
            yield Hit(pair.row.at, "Name the row's parameter on one side or both, or delete it.")


@rule("table/needless-row", "record", "warning", needs="rows")
def needless_row(subject: Subject) -> Iterator[Hit]:
    """Paddle's `name`, or the receiver of a method that maps to a function, has a row.

    No conversion depends on either, yet such a row would change the category.

    Sample:
          api: torch.Tensor.abs
          signature: ()
          paddle: {api: paddle.Tensor.abs, signature: (name=None)}
        - params: [{paddle: name}]
    """
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if tables.is_needless(pair, variant):
                message = f"Paddle's `{pair.name}` needs no row. Delete it."
                yield Hit(pair.row.at, message, pair.name)
