"""A row's note, less the stock phrases that its derived verdict repeats."""

from collections.abc import Callable
from typing import NamedTuple

from mapdoc.catalogue.mapping import Pair
from mapdoc.records.fields import Text
from mapdoc.records.model import Returns, Row
from mapdoc.upstream.claims import Claim, is_own_wording
from mapdoc.upstream.clauses import without
from mapdoc.upstream.escaping import unescape_cell, with_bars
from mapdoc.upstream.grammar import RETURNS
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.page import TableRow
from mapdoc.views.phrases import Phrases
from mapdoc.views.repeats import repeats_verdict
from mapdoc.views.verdicts import returns_verdict, verdict


class Notes(NamedTuple):
    """Imports the notes of one table."""

    phrases: Phrases
    report: ImportReport
    was_rendered: bool
    """mapdoc wrote the table, so no part of a verdict in it is an author's own wording."""

    def row(self, pair: Pair, written: TableRow) -> Row:
        row, phrases = pair.row, self.phrases
        derived = verdict(pair, phrases)
        note = self._note(written, lambda claim: repeats_verdict(claim, pair, phrases), derived)
        if pair.action and not row.action and not row.paddle:
            message = f"The page decides nothing on `{pair.name}`; the glossary says {pair.action}."
            self.report.add("supplied", written.note, message)
        keep = phrases("verdict.keep-default")
        if keep in derived and all(claim.kind != "keep-default" for claim in written.claims):
            message = f"`{pair.name}` has no `set`, so its verdict will say “{keep}”."
            self.report.add("supplied", written.note, message)
        values = [with_bars(c.value) for c in written.claims if c.kind == "set" and c.value]
        if row.set and values and row.set not in values:
            self.report.add("supplied", row.set, f"`{values[-1]}` is read as `{row.set}`.")
        # `differs` alone means that the call is rewritten.
        action = None if row.differs and row.action == "rewrite" else row.action
        return row._replace(note=Text(note) if note else None, action=action)

    def returns(self, returns: Returns, written: list[TableRow]) -> Returns:
        derived = returns_verdict(returns, self.phrases)
        notes = []
        for row in written:
            note = self._note(row, lambda claim: claim.kind == returns.action, derived)
            labels = dict.fromkeys(name for name in row.torch + row.paddle if name != RETURNS)
            notes.append(f"{'、'.join(labels)}：{note}" if labels else note)
        text = "\n".join(filter(None, notes))
        return returns._replace(note=Text(text) if text else None)

    def _note(self, written: TableRow, agrees: Callable[[Claim], bool], derived: str) -> str:
        dropped = []
        for claim in (claim for claim in written.claims if claim.whole):
            phrase = written.note[claim.start : claim.end]
            if agrees(claim):
                if self.was_rendered or not is_own_wording(phrase):
                    dropped.append((claim.start, claim.end))
            elif (claim.kind, written.is_returns) != ("type-differs", True):
                instead = f"is “{derived}”" if derived else "finds no difference"
                message = f"“{phrase}” stays in the note, because the derived verdict {instead}."
                self.report.add("contradiction", written.note.start + claim.start, message)
        return unescape_cell(without(written.note, dropped))
