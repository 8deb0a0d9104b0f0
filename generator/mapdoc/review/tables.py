"""How a report shows a new mapping: a summary line, and its whole table."""

from typing import NamedTuple

from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.records.fields import Text
from mapdoc.records.model import Caveat
from mapdoc.views.quoting import clip


class TableRow(NamedTuple):
    torch: str
    paddle: str
    decision: str
    note: str


class NewMapping(NamedTuple):
    api: str
    target: str
    category: str
    gist: str
    """A short list of the rows in which torch and Paddle differ."""
    signatures: list[str]
    rows: list[TableRow]
    caveats: list[str]
    examples: list[str]


def new_mapping(mapping: Mapping, width: int) -> NewMapping:
    record = mapping.record
    pairs = [pair for variant in mapping.variants for pair in variant.pairs]
    rows = [_row(pair) for pair in pairs]
    for section in record.sections:
        if section.returns:
            returns = section.returns
            rows.append(TableRow("result", "result", returns.action or "", _text(returns.note)))
    gist = ", ".join(dict.fromkeys(filter(None, map(_gist, rows))))
    signatures = [line for one in mapping.variants for line in _signatures(mapping.api, one)]
    examples = [
        "\n".join(str(code).strip() for code in (e.setup, e.torch, e.paddle, e.code) if code)
        for e in record.examples
    ]
    return NewMapping(
        clip(mapping.api, 240),
        clip(record.alias_of or mapping.target or record.main.recipe or "", width),
        mapping.category.label,
        clip(gist, min(width, 160)),
        [clip(line, width * 2) for line in signatures],
        [TableRow(*(clip(cell, width) for cell in row)) for row in rows],
        [clip(_caveat(caveat), width) for caveat in mapping.caveats],
        [clip(code, width * 2) for code in examples],
    )


def _caveat(caveat: Caveat) -> str:
    facts = {"if": caveat.if_, "fix:": caveat.fix and "; ".join(caveat.fix.codes)}
    return _text(caveat.note) + "".join(f" ({key} {code})" for key, code in facts.items() if code)


def _signatures(api: str, variant: Variant) -> list[str]:
    section, target = variant.section, variant.section.paddle
    lines = [f"{api}{section.signature or ''}"]
    lines += [f"{target.api}{target.signature or ''}"] if target else []
    lines += [f"recipe: {section.recipe}"] if section.recipe else []
    return [" ".join(line.split()) for line in lines]


def _row(pair: Pair) -> TableRow:
    row = pair.row
    facts = [
        pair.action,
        row.differs and f"{row.differs} differs",
        pair.convert and f"convert {pair.convert}",
        f"set {row.set}" if row.set else "default differs" * pair.default_differs,
    ]
    torch, paddle = (", ".join(names) or "-" for names in (row.torch, row.paddle))
    return TableRow(torch, paddle, "; ".join(filter(None, facts)), _text(pair.note))


def _gist(row: TableRow) -> str:
    if row.torch == row.paddle and not row.decision:
        return ""
    names = row.torch if row.paddle in (row.torch, "-") else f"{row.torch}→{row.paddle}"
    return names.replace("-→", "+") + (f" ({row.decision})" if row.decision else "")


def _text(note: Text | None) -> str:
    return " / ".join(filter(None, (note.zh, note.en))) if note else ""
