"""The parameter table: one source name a row, in the source's order, each note with its verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.glossary import Glossary
from mapdoc.catalogue.mapping import Mapping, Pair, Variant, resolve
from mapdoc.records.model import Row, Section
from mapdoc.source import located
from mapdoc.upstream.claims import note_claims
from mapdoc.upstream.clauses import without
from mapdoc.upstream.escaping import one_line
from mapdoc.upstream.grammar import ABSENT, RETURNS, SAME, SAME_DEFAULT
from mapdoc.views.phrases import Phrases
from mapdoc.views.repeats import repeats_verdict
from mapdoc.views.verdicts import returns_verdict, verdict


class RowView(NamedTuple):
    torch: str
    paddle: str
    note: str


def with_plain_rows(mapping: Mapping, glossary: Glossary) -> Mapping:
    """Rows that merely list several independent parameters become one row for each."""
    record = mapping.record
    if all(len(row.torch) < 2 for section in record.sections for row in section.params):
        return mapping
    main, *overloads = map(_split_section, mapping.variants)
    return resolve(record._replace(main=main, overloads=tuple(overloads)), mapping.path, glossary)


def _split_section(variant: Variant) -> Section:
    return variant.section._replace(params=tuple(r for p in variant.pairs for r in _split(p)))


def _split(pair: Pair) -> list[Row]:
    row = pair.row
    if len(row.torch) < 2 or (row.paddle and pair.action):
        return [row]
    return [
        row._replace(torch=(name,), paddle=row.paddle[place : place + 1])
        for place, name in enumerate(row.torch)
    ]


def table_rows(variant: Variant, phrases: Phrases) -> list[RowView]:
    rows = [row for pair in variant.pairs for row in _rows(pair, phrases)]
    order = {name: n for n, name in enumerate(variant.torch.parameters if variant.torch else ())}
    # A row that the signature does not place stays where the record has it.
    places = [place for place, row in enumerate(rows) if row.torch.lstrip("*") in order]
    ordered = sorted((rows[place] for place in places), key=lambda r: order[r.torch.lstrip("*")])
    for place, row in zip(places, ordered, strict=True):
        rows[place] = row
    if returns := variant.section.returns:
        note = sentence(returns.note.zh if returns.note else "") + returns_verdict(returns, phrases)
        if note:
            rows.append(RowView(RETURNS, RETURNS, note))
    return rows


def sentence(text: str) -> str:
    """The text, ending in `。` whatever mark it had."""
    text = text.strip().rstrip("。，；：、,;: ")
    return f"{text}。" if text else ""


def _rows(pair: Pair, phrases: Phrases) -> Iterator[RowView]:
    row = pair.row
    row = row._replace(
        set=row.set and one_line(row.set), convert=row.convert and one_line(row.convert)
    )
    pair = pair._replace(row=row)
    said = verdict(pair, phrases)
    # Without this a reader, like the linter, would take the two defaults for an oversight.
    if row.same_default and row.torch and row.paddle:
        said = f"{said[:-1]}，{SAME_DEFAULT}。" if said else f"{SAME_DEFAULT}。"
    note = sentence(_description(pair, phrases))
    if said and note.count("。") == 1:
        note = f"{note[:-1]}，"
    for name in row.torch or (ABSENT,):
        yield RowView(name, ", ".join(row.paddle) or ABSENT, note + said or f"{SAME}。")


def _description(pair: Pair, phrases: Phrases) -> str:
    note = located(pair.note.zh.strip() if pair.note else "", 0)
    repeated = [c for c in note_claims(note) if c.whole and repeats_verdict(c, pair, phrases)]
    return without(note, [(claim.start, claim.end) for claim in repeated])
