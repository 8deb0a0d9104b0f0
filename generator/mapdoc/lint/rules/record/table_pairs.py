"""Rules on rows that name real parameters, but pair them wrongly or have the wrong fields."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import mentions
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import has_word
from mapdoc.upstream.grammar import ARGUMENT_ORDER


@rule("table/opposite-meaning", "record", needs="rows")
def opposite_meaning(subject: Subject) -> Iterator[Hit]:
    """Two parameters of opposite meaning are paired as if only their names differed.

    Sample:
          api: torch.distributed.barrier
        - params: [{torch: async_op, paddle: sync_op}]
        + params: [{torch: async_op, paddle: sync_op, convert: not async_op}]
    """
    for pair in tables.pairs(subject):
        if pair.action or not (pair.renamed and are_opposite(pair.name, pair.row.paddle[0])):
            continue
        if not subject.says(pair.row.note, "相反|取反|转写"):
            fact = f"`{pair.row.paddle[0]}` means the opposite of `{pair.name}`."
            advice = subject.advice(
                f"Add `convert: not {pair.name}`", "Say `两者取值相反，需要转写`"
            )
            yield Hit(pair.row.at, f"{fact} {advice}.", pair.name)


@rule("table/unpaired", "record", needs="rows")
def unpaired(subject: Subject) -> Iterator[Hit]:
    """A row says that one side lacks a parameter that both signatures list.

    If the two do different things, pair them and say how they differ.

    Sample:
          api: torch.abs
          signature: (*, out=None)
          paddle: {api: paddle.abs, signature: (out=None)}
        - params: [{torch: out}]
        + params: [{torch: out, paddle: out}]
    """
    for variant in subject.mapping.variants:
        if variant.paddle is None or tables.is_recipe(variant):
            continue
        paired = {name for row in variant.section.params if row.torch for name in row.paddle}
        without_row = tables.without_rows(variant, "torch")
        for pair in variant.pairs:
            same = variant.paddle.get(pair.name) if pair.torch and not pair.row.paddle else None
            if same and pair.name not in paired and not tables.needs_no_row(same, variant):
                message = f"Paddle has `{pair.name}` too. Pair the two in one row."
                yield Hit(pair.row.at, message, pair.name)
            elif pair.paddle and not pair.row.torch and pair.name in without_row:
                message = f"The source API has `{pair.name}` too. Name it on both sides of the row."
                yield Hit(pair.row.at, message, pair.name)


def _paddle_parameter_by_position(variant: Variant) -> dict[str, str]:
    """The Paddle parameter that each of the source's positional arguments would fill."""
    if not (variant.torch and variant.paddle):
        return {}
    torch = [name for name in variant.torch.positional if name not in tables.RECEIVERS]
    paddle = [name for name in variant.paddle.positional if name not in tables.RECEIVERS]
    return dict(zip(torch, paddle[variant.receiver is not None :], strict=False))


@rule("table/moved-argument", "record", "warning", needs="rows")
def moved_argument(subject: Subject) -> Iterator[Hit]:
    """Passed by position, an argument would silently fill another Paddle parameter.

    `by_keyword: true` makes the page tell its readers to pass such arguments by keyword.

    Sample:
          api: torch.Tensor.addmm
          signature: (beta=1, alpha=1)
          paddle: {api: paddle.Tensor.addmm, signature: "(alpha=1, beta=1)"}
        + by_keyword: true
          params: [{torch: beta, paddle: beta}, {torch: alpha, paddle: alpha}]
    """
    for variant in subject.mapping.variants:
        moved = [pair for pair in variant.pairs if pair.moved]
        if not moved or variant.section.by_keyword or tables.is_recipe(variant):
            continue
        if mentions(variant.section.prose, ARGUMENT_ORDER):
            continue
        filled = _paddle_parameter_by_position(variant)
        for pair in moved:
            other = filled.get(pair.name)
            is_addressed = pair.row.set or pair.action or mentions(pair.row.note, ARGUMENT_ORDER)
            if other and other != pair.row.paddle[0] and not is_addressed:
                advice = subject.advice(
                    "Add `by_keyword: true`", "Say `参数位置不同，需按关键字传入`"
                )
                message = f"Passed by position, `{pair.name}` would fill Paddle's `{other}`."
                yield Hit(pair.row.at, f"{message} {advice}.", pair.name)
                break


def _stray_fields(pair: Pair) -> Iterator[tuple[str, str]]:
    row = pair.row
    if not row.paddle:
        if row.set:
            yield "set", "gives a Paddle parameter its value, and this row has none"
        if row.convert not in (None, "...") and not has_word(row.convert or "", "result"):
            yield "convert", "must rewrite `result`, since this row has no Paddle parameter"
    if not tables.is_paired(pair):
        for field in ("differs", "keyword_alias", "same_default"):
            if getattr(row, field):
                yield field, "compares two parameters, and this row has one side"
    elif row.keyword_alias and not pair.renamed:
        yield "keyword_alias", "is for names that differ"
    elif row.same_default and row.set:
        yield "same_default", "contradicts `set`"
    elif row.same_default and pair.paddle and pair.paddle.required:
        yield "same_default", "cannot hold, since Paddle requires the argument"
    if row.convert and row.action in ("drop", "unsupported"):
        yield "convert", f"contradicts `action: {row.action}`"
    if row.paddle and not row.torch and row.action == "drop":
        yield "action", "cannot drop what the source's call never passes"


@rule("table/stray-field", "yaml", needs="rows")
def stray_field(subject: Subject) -> Iterator[Hit]:
    """A row has a field that means nothing for its kind of row, or contradicts another.

    Sample:
          api: torch.abs
        - params: [{torch: out, set: None}]
        + params: [{torch: out}]
    """
    for pair in tables.pairs(subject):
        for field, cause in _stray_fields(pair):
            message = f"`{field}` {cause}. Delete it, or correct the row."
            yield Hit(pair.row.at, message, pair.name)
