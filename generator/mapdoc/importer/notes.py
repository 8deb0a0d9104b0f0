"""A row's note, less the stock phrases that its derived verdict repeats."""

from collections.abc import Callable

from mapdoc.catalogue.mapping import Pair
from mapdoc.importer.report import Report
from mapdoc.records.fields import Text
from mapdoc.records.model import Returns, Row
from mapdoc.upstream.claims import is_own_wording
from mapdoc.upstream.clauses import without
from mapdoc.upstream.escaping import unescape_cell
from mapdoc.upstream.grammar import RETURNS
from mapdoc.upstream.page import Claim, TableRow
from mapdoc.views.phrases import Phrases
from mapdoc.views.repeats import repeats_verdict
from mapdoc.views.verdicts import returns_verdict, verdict


def import_row(pair: Pair, written: TableRow, phrases: Phrases, report: Report) -> Row:
    row, derived = pair.row, verdict(pair, phrases)
    note = _note(written, lambda claim: repeats_verdict(claim, pair, phrases), derived, report)
    if pair.action and not row.action and not row.paddle:
        message = f"The page decides nothing about `{pair.name}`; the glossary says {pair.action}."
        report.add("supplied", written.note, message)
    keep_default = phrases("verdict.keep-default")
    if keep_default in derived and all(claim.kind != "keep-default" for claim in written.claims):
        message = f"`{pair.name}` has no `set`, so its verdict will say {keep_default}."
        report.add("supplied", written.note, message)
    # `differs` alone means that the call is rewritten.
    action = None if row.differs and row.action == "rewrite" else row.action
    return row._replace(note=Text(note) if note else None, action=action)


def import_returns(
    returns: Returns, written: list[TableRow], phrases: Phrases, report: Report
) -> Returns:
    derived = returns_verdict(returns, phrases)
    notes = []
    for row in written:
        note = _note(row, lambda claim: claim.kind == returns.action, derived, report)
        labels = dict.fromkeys(name for name in row.torch + row.paddle if name != RETURNS)
        notes.append(f"{'、'.join(labels)}：{note}" if labels else note)
    text = "\n".join(filter(None, notes))
    return returns._replace(note=Text(text) if text else None)


def _note(written: TableRow, agrees: Callable[[Claim], bool], derived: str, report: Report) -> str:
    dropped = []
    for claim in written.claims:
        phrase = written.note[claim.start : claim.end]
        if claim.whole and agrees(claim):
            dropped += [] if is_own_wording(phrase) else [(claim.start, claim.end)]
        elif claim.whole and (claim.kind, written.is_returns) != ("type-differs", True):
            instead = f"is “{derived}”" if derived else "finds no difference"
            message = f"“{phrase}” stays in the note, because the derived verdict {instead}."
            report.add("contradiction", written.note.start + claim.start, message)
    return unescape_cell(without(written.note, dropped))
