"""Importing one page as a record."""

import re

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.catalogue.links import SEARCH, derived_link, search_link
from mapdoc.catalogue.mapping import Mapping, Variant, resolve
from mapdoc.core.markdown import one_line
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Example, Record, Row, Section
from mapdoc.upstream.escaping import unescape
from mapdoc.upstream.example_choice import chosen_examples
from mapdoc.upstream.grammar import ARGUMENT_ORDER, MOVED
from mapdoc.upstream.importer.prose import (
    import_prose,
    import_returns,
    import_row,
    rendered_description,
    with_undivided_signature,
)
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.meaning import api_of_path
from mapdoc.upstream.read.page import ApiBlock, Marker, Page, PageSection

_STATED_PAIR = re.compile(r"`(\w+)`（Paddle 的 `(\w+)`）")


def import_page(page: Page, glossary: Glossary, report: ImportReport) -> Record:
    """Turn a page into a record, leaving out the text that rendering would generate again.

    Anything that a person should check is added to `report`.
    """
    as_written = _with_plain_signatures(page.record)
    claimed = claimed_categories(as_written.category or "")
    mapping = resolve(as_written, page.source.path, glossary)
    if claimed == (Category.CALL_DIFFERS,) and mapping.category is Category.IDENTICAL:
        mapping = _with_implied_rows(mapping, glossary, report)
    _report_names(page, report)
    sections: list[Section] = []
    description = None
    for written, variant in zip(page.sections, mapping.variants, strict=True):
        preamble = () if sections else page.preamble
        opening = (
            None if as_written.state else rendered_description(as_written.api, written, variant)
        )
        if not sections:
            description = opening
        # mapdoc writes a description only in the first section, so a later one is an author's.
        is_rendered = opening is not None and not (opening and sections)
        prose = import_prose(
            written, preamble, None if as_written.state else variant, is_rendered, report
        )
        if sections and sections[-1].examples:
            prose = with_undivided_signature(prose, written, report)
        section = _section(written, variant, is_rendered, report)
        section = _with_all_examples_shown(section, variant, mapping.category)
        _report_glossary_notes(as_written.api, section, glossary, report)
        sections.append(section._replace(prose=Text(prose) if prose else None))
    main, *overloads = sections
    record = as_written._replace(
        description=Text(description) if description else None,
        url=own_link(as_written.api, as_written.url),
        reason=main.prose if as_written.state else None,
        main=main._replace(prose=None) if as_written.state else main,
        overloads=tuple(overloads),
    )
    category = mapping.category
    if category in claimed or not as_written.category:
        return record._replace(category=None)
    message = f"The label stays as a claimed `category`, because the page gives {category.label}."
    report.add("category", as_written.category, message)
    return record


def own_link(api: str, url: str | None) -> str | None:
    """The `url` to store in a record for this link, or None if mapdoc derives the same link."""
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


def _section(
    written: PageSection, variant: Variant, is_rendered: bool, report: ImportReport
) -> Section:
    section = variant.section
    rows = {row.line.start: row for row in written.rows}
    results = [row for row in written.rows if row.is_returns]
    markers = {str(marker.line): marker for block in written.examples for marker in block.markers}
    target = section.paddle
    return section._replace(
        paddle=target and target._replace(url=own_link(target.api, target.url)),
        params=tuple(
            import_row(pair, rows[pair.row.at], is_rendered, report)
            if pair.row.at in rows
            else pair.row
            for pair in variant.pairs
        ),
        returns=section.returns and import_returns(section.returns, results, is_rendered, report),
        examples=tuple(_import_example(example, markers, report) for example in section.examples),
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


def _with_implied_rows(mapping: Mapping, glossary: Glossary, report: ImportReport) -> Mapping:
    """Add rows made from the signatures, if that justifies the label `仅 API 调用方式不一致`.

    Such a page has no table, so without rows the record would count as identical.
    """
    main, *overloads = map(_with_paired_parameters, mapping.variants)
    record = mapping.record._replace(main=main, overloads=tuple(overloads))
    paired = resolve(record, mapping.path, glossary)
    if paired.category is not Category.CALL_DIFFERS:
        return mapping
    message = "The parameters' order differs, so rows were made from the signatures. Check them."
    report.add("supplied", main.at, message)
    return paired


def _with_paired_parameters(variant: Variant) -> Section:
    section = variant.section
    if section.params:
        return section
    # `by_keyword` adds a stock sentence, which would repeat an author's own words on the order.
    prose = section.prose.zh if section.prose else ""
    by_keyword = MOVED in prose or not re.search(ARGUMENT_ORDER, prose)
    return section._replace(params=_rows_from_signatures(variant), by_keyword=by_keyword)


def _rows_from_signatures(variant: Variant) -> tuple[Row, ...]:
    """Pair the parameters as the prose says, or else by name, or else by position.

    The page's label implies that differing names are aliases, and differing defaults equivalent.
    """
    if variant.torch is None or variant.paddle is None:
        return ()
    torch, paddle = variant.torch.parameters, variant.paddle.parameters
    prose = variant.section.prose
    stated = dict(_STATED_PAIR.findall(prose.zh if prose else ""))
    taken = {"name", *torch, *stated.values()}
    spare = (item for name, item in paddle.items() if name not in taken)
    rows = []
    for name, parameter in torch.items():
        if other := paddle.get(stated.get(name, name)) or next(spare, None):
            same_default = parameter.default is not None and parameter.default != other.default
            rows.append(
                Row((parameter.name,), (other.name,), other.bare_name != name, same_default)
            )
    return tuple(rows)


def _import_example(example: Example, markers: dict[str, Marker], report: ImportReport) -> Example:
    """Unescape and tidy an example. `markers` maps each marker's line to the marker."""
    if example.code:
        message = "This block is not a PyTorch half and a Paddle half, so it is kept as `code`."
        report.add("unstructured", example.at, message)
    notes = [unescape(example.note.zh)] if example.note else []
    setup = example.setup
    lead = [line.strip() for line in (setup or "").splitlines() if line.strip()]
    if lead and all(line.startswith("#") for line in lead):
        notes.append("\n".join(line.lstrip("# ") for line in lead).strip())
        setup = None
    note = "\n\n".join(filter(None, notes))
    title = unescape(example.title.zh) if example.title else None
    return example._replace(
        title=Text(title) if title else None,
        note=Text(note) if note else None,
        setup=_tidy(setup),
        torch=_tidy(_with_marker_as_comment(example.torch, markers)),
        paddle=_tidy(_with_marker_as_comment(example.paddle, markers)),
        code=_tidy(example.code),
    )


def _with_all_examples_shown(section: Section, variant: Variant, category: Category) -> Section:
    """Set `markdown` on each example that rendering would otherwise leave out."""
    if category is Category.RENAMED or not category.folder:
        return section
    shown = chosen_examples(variant._replace(section=section), category)
    examples = (
        example._replace(markdown=place not in shown)
        for place, example in enumerate(section.examples)
    )
    return section._replace(examples=tuple(examples))


def _with_marker_as_comment(code: str | None, markers: dict[str, Marker]) -> str | None:
    first, _, rest = (code or "").partition("\n")
    marker = markers.get(first.strip())
    return f"# {marker.remark}\n{rest}" if marker and marker.remark else code


def _tidy(code: str | None) -> str | None:
    lines = [line.rstrip() for line in (code or "").rstrip().split("\n")]
    # With a final line break, YAML writes a block as `|`.
    return ("\n".join(lines) + "\n" if len(lines) > 1 else lines[0]) or None
