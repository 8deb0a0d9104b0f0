"""One page as a record."""

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.catalogue.links import SEARCH, derived_link, search_link
from mapdoc.catalogue.mapping import Variant, resolve
from mapdoc.core.markdown import one_line
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record, Section
from mapdoc.upstream.importer.examples import import_example, with_all_examples_shown
from mapdoc.upstream.importer.implied import with_implied_rows
from mapdoc.upstream.importer.notes import Notes
from mapdoc.upstream.importer.prose import (
    import_prose,
    rendered_description,
    with_undivided_signature,
)
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.meaning import api_of_path
from mapdoc.upstream.read.page import ApiBlock, Page, PageSection
from mapdoc.views.phrases import Phrases


def import_page(page: Page, glossary: Glossary, phrases: Phrases, report: ImportReport) -> Record:
    said = _with_plain_signatures(page.record)
    claimed = claimed_categories(said.category or "")
    mapping = resolve(said, page.source.path, glossary)
    if claimed == (Category.CALL_DIFFERS,) and mapping.category is Category.IDENTICAL:
        mapping = with_implied_rows(mapping, glossary, report)
    _report_names(page, report)
    sections: list[Section] = []
    description = None
    for written, variant in zip(page.sections, mapping.variants, strict=True):
        preamble = () if sections else page.preamble
        opening = None if said.state else rendered_description(said.api, written, variant, phrases)
        if not sections:
            description = opening
        # Only the first section describes the API, so a later one that does is an author's.
        is_rendered = opening is not None and not (opening and sections)
        prose = import_prose(
            written, preamble, None if said.state else variant, is_rendered, phrases, report
        )
        if sections and sections[-1].examples:
            prose = with_undivided_signature(prose, written, report)
        section = _section(written, variant, Notes(phrases, report, is_rendered), report)
        section = with_all_examples_shown(section, variant, mapping.category)
        _report_glossary_notes(said.api, section, glossary, report)
        sections.append(section._replace(prose=Text(prose) if prose else None))
    main, *overloads = sections
    record = said._replace(
        description=Text(description) if description else None,
        url=own_link(said.api, said.url),
        reason=main.prose if said.state else None,
        main=main._replace(prose=None) if said.state else main,
        overloads=tuple(overloads),
    )
    category = mapping.category
    if category in claimed or not said.category:
        return record._replace(category=None)
    message = f"The label stays as a claimed `category`, because the page gives {category.label}."
    report.add("category", said.category, message)
    return record


def own_link(api: str, url: str | None) -> str | None:
    """What a record must say for its link to be `url`."""
    if not url or url == derived_link(api):
        return None
    return SEARCH if url == search_link(api) else url


def _with_plain_signatures(record: Record) -> Record:
    def plain(signature: str | None) -> str | None:
        return signature and one_line(signature).replace("( ", "(", 1).replace(", )", ")")

    main, *overloads = [
        section._replace(
            signature=plain(section.signature),
            paddle=section.paddle
            and section.paddle._replace(signature=plain(section.paddle.signature)),
        )
        for section in record.sections
    ]
    return record._replace(main=main, overloads=tuple(overloads))


def _section(written: PageSection, variant: Variant, notes: Notes, report: ImportReport) -> Section:
    section = variant.section
    rows = {row.line.start: row for row in written.rows}
    results = [row for row in written.rows if row.is_returns]
    markers = {str(marker.line): marker for block in written.examples for marker in block.markers}
    target = section.paddle
    return section._replace(
        paddle=target and target._replace(url=own_link(target.api, target.url)),
        params=tuple(
            notes.row(pair, rows[pair.row.at]) if pair.row.at in rows else pair.row
            for pair in variant.pairs
        ),
        returns=section.returns and notes.returns(section.returns, results),
        examples=tuple(import_example(example, markers, report) for example in section.examples),
    )


def _report_glossary_notes(
    api: str, section: Section, glossary: Glossary, report: ImportReport
) -> None:
    for row in section.params:
        if not row.note and glossary.note(api, row):
            name = (row.torch + row.paddle)[0]
            report.add(
                "supplied", row.at, f"The page does not describe `{name}`; the glossary will."
            )


def _report_names(page: Page, report: ImportReport) -> None:
    record = page.record
    stem = api_of_path(page.source.path)
    if stem != record.api:
        report.add("name", 0, f"The file's name says `{stem}`; the record is for `{record.api}`.")
    if page.title and page.title.name != record.api:
        message = f"The title says `{page.title.name}`; the record is for `{record.api}`."
        report.add("name", page.title.name, message)
    for written, section in zip(page.sections, record.sections, strict=True):
        _report_block(written.torch, record.api, report)
        if written.torch and written.torch.url and written.torch.url != record.url:
            message = "A record has one link to the source's manual, so this one is left out."
            report.add("link", written.torch.url, message)
        if section.paddle:
            _report_block(written.paddle, section.paddle.api, report)


def _report_block(block: ApiBlock | None, api: str, report: ImportReport) -> None:
    if block is None:
        return
    for place, name in (("heading", block.name), ("signature", block.call and block.call.name)):
        if name and name != api:
            report.add("name", name, f"The {place} says `{name}`; the record says `{api}`.")
    if not block.url and derived_link(api):
        report.add("link", block.name, f"`{api}` has no link, so it will get the derived one.")
