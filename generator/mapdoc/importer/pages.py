"""One page as a record."""

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.catalogue.glossary import Glossary
from mapdoc.catalogue.links import SEARCH, derived_link, search_link
from mapdoc.catalogue.mapping import Variant, resolve
from mapdoc.importer.examples import import_example
from mapdoc.importer.notes import import_returns, import_row
from mapdoc.importer.prose import import_prose, with_undivided_signature
from mapdoc.importer.report import Report
from mapdoc.records.fields import Text
from mapdoc.records.model import Record, Row, Section
from mapdoc.upstream.escaping import one_line
from mapdoc.upstream.meaning import api_of_path
from mapdoc.upstream.page import ApiBlock, Page, PageSection
from mapdoc.views.phrases import Phrases


def import_page(page: Page, glossary: Glossary, phrases: Phrases, report: Report) -> Record:
    said = _with_plain_signatures(page.record)
    claimed = claimed_categories(said.category or "")
    mapping = resolve(said, page.source.path, glossary)
    _report_names(page, report)
    sections: list[Section] = []
    for written, variant in zip(page.sections, mapping.variants, strict=True):
        preamble = () if sections else page.preamble
        prose = import_prose(written, preamble, None if said.state else variant, phrases, report)
        if sections and sections[-1].examples:
            prose = with_undivided_signature(prose, written, report)
        section = _section(written, variant, phrases, report)
        _report_glossary_notes(said.api, section, glossary, report)
        sections.append(section._replace(prose=Text(prose) if prose else None))
    main, *overloads = sections
    record = said._replace(
        url=own_link(said.api, said.url),
        reason=main.prose if said.state else None,
        main=main._replace(prose=None) if said.state else main,
        overloads=tuple(overloads),
    )
    category = mapping.category
    if claimed == (Category.CALL_DIFFERS,) and category is Category.IDENTICAL:
        record, category = _with_moved_rows(record, mapping.variants, glossary, report)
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


def _section(written: PageSection, variant: Variant, phrases: Phrases, report: Report) -> Section:
    section = variant.section
    rows = {row.line.start: row for row in written.rows}
    results = [row for row in written.rows if row.is_returns]
    markers = {str(marker.line): marker for block in written.examples for marker in block.markers}
    target = section.paddle
    return section._replace(
        paddle=target and target._replace(url=own_link(target.api, target.url)),
        params=tuple(
            import_row(pair, rows[pair.row.at], phrases, report) for pair in variant.pairs
        ),
        returns=section.returns and import_returns(section.returns, results, phrases, report),
        examples=tuple(import_example(example, markers, report) for example in section.examples),
    )


def _report_glossary_notes(api: str, section: Section, glossary: Glossary, report: Report) -> None:
    for row in section.params:
        if not row.note and glossary.note(api, row):
            name = (row.torch + row.paddle)[0]
            report.add(
                "supplied", row.at, f"The page does not describe `{name}`; the glossary will."
            )


def _report_names(page: Page, report: Report) -> None:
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


def _report_block(block: ApiBlock | None, api: str, report: Report) -> None:
    if block is None:
        return
    for place, name in (("heading", block.name), ("signature", block.call and block.call.name)):
        if name and name != api:
            report.add("name", name, f"The {place} says `{name}`; the record says `{api}`.")
    if not block.url and derived_link(api):
        report.add("link", block.name, f"`{api}` has no link, so it will get the derived one.")


def _with_moved_rows(
    record: Record, variants: tuple[Variant, ...], glossary: Glossary, report: Report
) -> tuple[Record, Category]:
    """Under one name, calls differ only by order, and such a page has no table to show that."""
    main, *overloads = [
        section
        if section.params
        else section._replace(params=_implied_rows(variant), by_keyword=True)
        for section, variant in zip(record.sections, variants, strict=True)
    ]
    paired = record._replace(main=main, overloads=tuple(overloads))
    if resolve(paired, "", glossary).category is not Category.CALL_DIFFERS:
        return record, Category.IDENTICAL
    message = "The parameters' order differs, so rows were made from the signatures. Check them."
    report.add("supplied", record.main.at, message)
    return paired, Category.CALL_DIFFERS


def _implied_rows(variant: Variant) -> tuple[Row, ...]:
    """Pairs by name, then in order. The label says that neither names nor defaults matter."""
    if variant.torch is None or variant.paddle is None:
        return ()
    torch, paddle = variant.torch.parameters, variant.paddle.parameters
    spare = (item for name, item in paddle.items() if name not in torch and name != "name")
    rows = []
    for name, parameter in torch.items():
        if other := paddle.get(name) or next(spare, None):
            same_default = parameter.default is not None and parameter.default != other.default
            rows.append(
                Row((parameter.name,), (other.name,), other.bare_name != name, same_default)
            )
    return tuple(rows)
