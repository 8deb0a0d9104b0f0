"""A section's free text: its summary less the stock clauses, and all that has no other place."""

from collections.abc import Iterator, Sequence

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.core.markdown import code_span
from mapdoc.core.source import Located
from mapdoc.upstream.claims import is_own_wording, summary_claims
from mapdoc.upstream.clauses import without
from mapdoc.upstream.escaping import unescape
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER, TABLE_HEADING
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.page import ApiBlock, PageSection
from mapdoc.views.phrases import Phrases
from mapdoc.views.summary import moved_sentence, summary


def import_prose(
    section: PageSection,
    preamble: Sequence[Located],
    variant: Variant | None,
    is_rendered: bool,
    phrases: Phrases,
    report: ImportReport,
) -> str:
    """`variant` is None for an API that has no mapping, and so no derived summary."""
    texts = [_less_stock(paragraph, variant, report) for paragraph in preamble]
    written = section.summary
    if variant is None:
        texts += written
    elif is_rendered:
        moved = moved_sentence(variant, phrases, with_table=True) if section.rows else None
        texts += [paragraph for paragraph in written[1:] if paragraph != moved]
    else:
        texts += [_less_stock(paragraph, variant, report) for paragraph in written]
    extra = list(section.extra)
    if section.table_heading and not section.table_heading.text.startswith(TABLE_HEADING):
        extra.insert(0, section.table_heading.text)
    if extra:
        message = "The grammar has no place for this text, so it is kept in `prose`."
        report.add("unstructured", extra[0], message)
    remarks = [text for api in (section.torch, section.paddle) for text in _remarks(api, report)]
    paragraphs = unescape("\n\n".join(filter(None, texts + extra)))
    return "\n\n".join(filter(None, [paragraphs, *remarks]))


def rendered_description(
    api: str, section: PageSection, variant: Variant, phrases: Phrases
) -> str | None:
    """What stands before the derived summary. None if mapdoc did not write the first paragraph."""
    opening = unescape(section.summary[0]) if section.summary else ""
    description = opening.removesuffix(summary(api, variant, phrases))
    is_whole = description == "" or description.endswith("。")
    return description if is_whole and description != opening else None


def with_undivided_signature(prose: str, section: PageSection, report: ImportReport) -> str:
    """Without the grammar's divider, a signature may still belong to the examples above it."""
    call = section.torch.call if section.torch else None
    if call is None or section.divider == OVERLOAD_DIVIDER:
        return prose
    message = "No line of 97 hyphens comes before this overload, so `prose` quotes it in full."
    report.add("unstructured", section.at, message)
    return "\n\n".join(filter(None, [code_span(call.name + (call.parameters or "")), prose]))


def _less_stock(paragraph: Located, variant: Variant | None, report: ImportReport) -> str:
    if paragraph.lstrip().startswith("```"):
        return paragraph
    true = _true_claims(variant) if variant else set()
    dropped = []
    for claim in summary_claims(paragraph):
        phrase = paragraph[claim.start : claim.end]
        if not claim.categories or true.intersection(claim.categories):
            dropped += [] if is_own_wording(phrase) else [(claim.start, claim.end)]
        elif variant:
            message = f"“{phrase}” stays in `prose`, as the table gives {variant.category.label}."
            report.add("contradiction", report.source.offset(paragraph, claim.start), message)
    return without(paragraph, dropped)


def _true_claims(variant: Variant) -> set[Category]:
    """A summary may name any difference in the table, but “only” fits just the section's own."""
    in_table = {pair.category for pair in variant.pairs if pair.category > Category.RENAMED}
    return {variant.category, *in_table}


def _remarks(api: ApiBlock | None, report: ImportReport) -> Iterator[str]:
    """What a signature's fence holds besides the signature, in its order."""
    if api is None:
        return
    main = api.call
    others = [call for call in api.calls if call is not main]
    lines = [(call.name.start, call.name + (call.parameters or "")) for call in others]
    lines += [(line.start, line) for line in api.remarks if line != api.name]
    if lines:
        message = "A section has one signature, so the rest of this block is kept in `prose`."
        report.add("unstructured", min(lines)[0], message)
    # A comment may be about the main signature, which then has to stand among them.
    if others and main and api.remarks:
        lines.append((main.name.start, main.name + (main.parameters or "")))
    for _, line in sorted(lines):
        if text := line.lstrip("# ") if line.startswith("#") else code_span(line):
            yield text
