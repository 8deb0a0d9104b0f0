"""A page's parameter table, which has a row for each torch parameter in signature order."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.core.markdown import one_line
from mapdoc.core.source import located
from mapdoc.records.model import Row, Section
from mapdoc.records.signature import Signature, bare_names
from mapdoc.upstream.claims import note_claims, without_claims
from mapdoc.upstream.example_choice import has_table
from mapdoc.upstream.grammar import ABSENT
from mapdoc.upstream.render.sentences import sentence, sentences
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.repeats import repeats_verdict
from mapdoc.views.verdicts import markdown_verdict, returns_verdict

_LONGEST_CONVERSION = 50
_BRANCHES = re.compile(" (?:if|and|or) ")


class MarkdownRow(NamedTuple):
    """A row of the table. Its third cell is `description` followed by `verdict`."""

    torch: str
    paddle: str
    description: str
    verdict: str


def with_plain_rows(variant: Variant) -> Section:
    """The section with its rows in the order of torch's signature.

    A row of several torch parameters is split into one for each, unless they are rewritten
    together.
    """
    place = _order_key(variant)
    rows = [
        row._replace(
            torch=_starred(sorted(row.torch, key=place), variant.torch),
            paddle=_starred(row.paddle, variant.paddle),
        )
        for pair in variant.pairs
        for row in _split(pair)
    ]
    rows.sort(key=lambda row: place(row.torch[0] if row.torch else ABSENT))
    return variant.section._replace(params=tuple(rows))


def _starred(names: Sequence[str], signature: Signature | None) -> tuple[str, ...]:
    """The names with the signature's stars, as the validator accepts `*size` but not `size`."""
    found = (signature.get(name) if signature else None for name in names)
    return tuple(item.name if item else name for item, name in zip(found, names, strict=True))


def _order_key(variant: Variant) -> Callable[[str], int]:
    """A sort key for a row's torch name: signature order, then unknown names, then `-`."""
    order = {name: n for n, name in enumerate(variant.torch.parameters if variant.torch else ())}
    return lambda name: order.get(name.lstrip("*"), len(order) + (name == ABSENT))


def _split(pair: Pair) -> list[Row]:
    row = pair.row
    if len(row.torch) < 2 or (row.paddle and pair.action):
        return [row]
    return [
        row._replace(torch=(name,), paddle=row.paddle[place : place + 1])
        for place, name in enumerate(row.torch)
    ]


def table_rows(variant: Variant, category: Category, phrases: Phrases) -> list[MarkdownRow]:
    """The section's rows as unescaped text. There are none if the category has no table."""
    if not has_table(variant, category):
        return []
    place = _order_key(variant)
    rows = [row for pair in variant.pairs for row in _rows(pair, phrases)]
    rows.sort(key=lambda row: place(row.torch))
    if returns := variant.section.returns:
        verdict = returns_verdict(returns, phrases)
        note = sentence(text_of(returns.note, phrases), phrases)
        if note or verdict:
            rows.append(
                MarkdownRow(phrases("page.returns"), phrases("page.returns"), note, verdict)
            )
    return rows


def _rows(pair: Pair, phrases: Phrases) -> Iterator[MarkdownRow]:
    row = pair.row
    convert = one_line(row.convert or "")
    is_shown = not row.torch or _fits_in_cell(convert, row)
    row = row._replace(set=row.set and one_line(row.set), convert=convert if is_shown else None)
    pair = pair._replace(row=row)
    note = sentence(_description(pair, phrases), phrases)
    verdict = markdown_verdict(pair, phrases)
    # Without this sentence, a reader and the linter would take the differing defaults for a
    # mistake.
    if row.same_default and row.torch and row.paddle and not pair.action:
        verdict = sentences([verdict, phrases("markdown.same-default")], phrases)
    if not (verdict or note):
        verdict = sentence(phrases("markdown.same"), phrases)
    for name in row.torch or (ABSENT,):
        yield MarkdownRow(name, ", ".join(row.paddle) or ABSENT, note, verdict)


def _fits_in_cell(convert: str, row: Row) -> bool:
    """Whether a `convert` expression is simple enough for the table, not only for an example."""
    others = names_read(convert) - {"paddle", "input", "self", *bare_names(row.torch)}
    is_short = len(convert) <= _LONGEST_CONVERSION and "..." not in convert
    return len(row.paddle) == 1 and is_short and not (others and _BRANCHES.search(convert))


def _description(pair: Pair, phrases: Phrases) -> str:
    note = located(text_of(pair.note, phrases), 0)
    repeated = [c for c in note_claims(note) if c.whole and repeats_verdict(c, pair, phrases)]
    return without_claims(note, repeated)
