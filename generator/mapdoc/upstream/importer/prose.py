"""Importing a page's prose and notes, without the fixed phrases that rendering adds again."""

from collections.abc import Iterator, Sequence

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.core.markdown import code_span
from mapdoc.core.source import Located
from mapdoc.records.fields import Text
from mapdoc.records.model import Returns, Row
from mapdoc.upstream.claims import Claim, is_own_wording, summary_claims, without_claims
from mapdoc.upstream.escaping import unescape, unescape_cell, with_bars
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER, RETURNS, TABLE_HEADING
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.page import ApiBlock, PageSection, TableRow
from mapdoc.views.phrases import Phrases
from mapdoc.views.repeats import repeats_verdict
from mapdoc.views.summary import moved_sentence, summary
from mapdoc.views.verdicts import returns_verdict, verdict

_PHRASES = Phrases("zh")


def import_prose(
    section: PageSection,
    preamble: Sequence[Located],
    variant: Variant | None,
    is_rendered: bool,
    report: ImportReport,
) -> str:
    """The section's free text, without the stock phrases that rendering adds again.

    `variant` is None for an API with no mapping. `is_rendered` says that mapdoc wrote the page.
    """
    texts = [_without_stock_phrases(paragraph, variant, report) for paragraph in preamble]
    written = section.summary
    if variant is None:
        texts += written
    elif is_rendered:
        moved = moved_sentence(variant, _PHRASES, with_table=True) if section.rows else None
        texts += [paragraph for paragraph in written[1:] if paragraph != moved]
    else:
        texts += [_without_stock_phrases(paragraph, variant, report) for paragraph in written]
    extra = list(section.extra)
    if section.table_heading and not section.table_heading.text.startswith(TABLE_HEADING):
        extra.insert(0, section.table_heading.text)
    if extra:
        message = "The grammar has no place for this text, so it is kept in `prose`."
        report.add("unstructured", extra[0], message)
    remarks = [
        text
        for api in (section.torch, section.paddle)
        for text in _extra_signature_lines(api, report)
    ]
    paragraphs = unescape("\n\n".join(filter(None, texts + extra)))
    return "\n\n".join(filter(None, [paragraphs, *remarks]))


def rendered_description(api: str, section: PageSection, variant: Variant) -> str | None:
    """The API's description: the text before the summary sentence that mapdoc generates.

    None if the section has no such sentence, which means that mapdoc did not write the page.
    """
    opening = unescape(section.summary[0]) if section.summary else ""
    description = opening.removesuffix(summary(api, variant, _PHRASES))
    is_whole = description == "" or description.endswith("。")
    return description if is_whole and description != opening else None


def with_undivided_signature(prose: str, section: PageSection, report: ImportReport) -> str:
    """Put an overload's signature in front of `prose`, if the proper divider is missing.

    Without the divider, the signature might be part of the examples above it.
    """
    call = section.torch.call if section.torch else None
    if call is None or section.divider == OVERLOAD_DIVIDER:
        return prose
    message = "No line of 97 hyphens comes before this overload, so `prose` quotes it in full."
    report.add("unstructured", section.at, message)
    return "\n\n".join(filter(None, [code_span(call.code), prose]))


def _without_stock_phrases(
    paragraph: Located, variant: Variant | None, report: ImportReport
) -> str:
    if paragraph.lstrip().startswith("```"):
        return paragraph
    applicable = set()
    if variant:
        # A summary may name any difference in the table. Only the section's own category allows a
        # claim that "only" the names or the call differ.
        applicable = {pair.category for pair in variant.pairs if pair.category > Category.RENAMED}
        applicable.add(variant.category)
    dropped = []
    for claim in summary_claims(paragraph):
        phrase = paragraph[claim.start : claim.end]
        if not claim.categories or applicable.intersection(claim.categories):
            dropped += [] if is_own_wording(phrase) else [claim]
        elif variant:
            message = f"“{phrase}” stays in `prose`, as the table gives {variant.category.label}."
            report.add("contradiction", report.source.offset(paragraph, claim.start), message)
    return without_claims(paragraph, dropped)


def _extra_signature_lines(api: ApiBlock | None, report: ImportReport) -> Iterator[str]:
    """The comments and further signatures in a signature's fence, in order, as prose."""
    if api is None:
        return
    main = api.call
    others = [call for call in api.calls if call is not main]
    lines = [(call.name.start, call.code) for call in others]
    lines += [(line.start, line) for line in api.remarks if line != api.name]
    if lines:
        message = "A section has one signature, so the rest of this block is kept in `prose`."
        report.add("unstructured", min(lines)[0], message)
    # A comment may be about the main signature, which then has to stand among them.
    if others and main and api.remarks:
        lines.append((main.name.start, main.code))
    for _, line in sorted(lines):
        if text := line.lstrip("# ") if line.startswith("#") else code_span(line):
            yield text


def import_row(pair: Pair, written: TableRow, is_rendered: bool, report: ImportReport) -> Row:
    """The row for the record, without the phrases in its note that rendering would add again."""
    row, derived = pair.row, verdict(pair, _PHRASES)
    repeated = [claim for claim in written.claims if repeats_verdict(claim, pair, _PHRASES)]
    note = _note(written, repeated, derived, is_rendered, report)
    if pair.action and not row.action and not row.paddle:
        message = f"The page decides nothing on `{pair.name}`; the glossary says {pair.action}."
        report.add("supplied", written.note, message)
    keep = _PHRASES("verdict.keep-default")
    if keep in derived and all(claim.kind != "keep-default" for claim in written.claims):
        message = f"`{pair.name}` has no `set`, so its verdict will say “{keep}”."
        report.add("supplied", written.note, message)
    values = [with_bars(c.value) for c in written.claims if c.kind == "set" and c.value]
    if row.set and values and row.set not in values:
        report.add("supplied", row.set, f"`{values[-1]}` is read as `{row.set}`.")
    # `differs` alone means that the call is rewritten.
    action = None if row.differs and row.action == "rewrite" else row.action
    return row._replace(note=Text(note) if note else None, action=action)


def import_returns(
    returns: Returns, written: list[TableRow], is_rendered: bool, report: ImportReport
) -> Returns:
    derived = returns_verdict(returns, _PHRASES)
    notes = []
    for row in written:
        repeated = [claim for claim in row.claims if claim.kind == returns.action]
        note = _note(row, repeated, derived, is_rendered, report)
        labels = dict.fromkeys(name for name in row.torch + row.paddle if name != RETURNS)
        notes.append(f"{'、'.join(labels)}：{note}" if labels else note)
    text = "\n".join(filter(None, notes))
    return returns._replace(note=Text(text) if text else None)


def _note(
    written: TableRow, repeated: list[Claim], derived: str, is_rendered: bool, report: ImportReport
) -> str:
    """A row's note without the `repeated` claims, unless they are in an author's own wording.

    A claim that contradicts the `derived` verdict stays in the note, and is reported.
    """
    dropped = []
    for claim in (claim for claim in written.claims if claim.whole):
        phrase = written.note[claim.start : claim.end]
        if claim in repeated:
            if is_rendered or not is_own_wording(phrase):
                dropped.append(claim)
        elif (claim.kind, written.is_returns) != ("type-differs", True):
            instead = f"is “{derived}”" if derived else "finds no difference"
            message = f"“{phrase}” stays in the note, because the derived verdict {instead}."
            report.add("contradiction", written.note.start + claim.start, message)
    return unescape_cell(without_claims(written.note, dropped))
