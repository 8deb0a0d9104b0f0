"""One page, ready for its template: every string in a view is Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import link_of
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.core.markdown import code_span, one_line
from mapdoc.records.libraries import library_for
from mapdoc.records.model import Record, Target
from mapdoc.upstream.escaping import escape_cell, escape_name, escape_paragraphs
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER
from mapdoc.upstream.render.examples import MarkdownExample, example_views, fence_for
from mapdoc.upstream.render.table import MarkdownRow, sentence, table_rows
from mapdoc.views.phrases import Phrases
from mapdoc.views.verdicts import summary


class ApiView(NamedTuple):
    link: str
    fence: str
    signature: str


class MarkdownSection(NamedTuple):
    apis: list[ApiView]
    paragraphs: list[str]
    has_table: bool
    rows: list[MarkdownRow]
    examples: list[MarkdownExample]


class MarkdownPage(NamedTuple):
    label: str
    api: str
    first_column: str
    divider: str | None
    """What comes before each section of a page with overloads."""
    sections: list[MarkdownSection]


def page_view(
    mapping: Mapping, tables: list[list[MarkdownRow] | None], phrases: Phrases
) -> MarkdownPage:
    return MarkdownPage(
        mapping.category.label,
        escape_name(mapping.api),
        library_for(mapping.api).label,
        OVERLOAD_DIVIDER if mapping.record.overloads else None,
        [_section(mapping, *both, phrases) for both in zip(mapping.variants, tables, strict=True)],
    )


def table_of(mapping: Mapping, variant: Variant, phrases: Phrases) -> list[MarkdownRow] | None:
    """The section's rows as plain text, or None where the grammar allows no table."""
    if mapping.category is Category.CALL_DIFFERS or variant.section.paddle is None:
        return None
    return table_rows(variant, phrases)


def link(side: Record | Target) -> str:
    url = re.sub("[|`()]", lambda mark: f"%{ord(mark[0]):02X}", link_of(side) or "")
    return f"[{escape_name(side.api)}]({url})"


def remarks(mapping: Mapping) -> Iterator[str]:
    """What a record says beside its table, as plain text."""
    record = mapping.record
    yield from (text.zh for text in (record.description, record.main.prose) if text)
    for caveat in mapping.caveats:
        where = "，".join(f"{key} 为 {code_span(value)}" for key, value in caveat.when.items())
        yield f"注意（{where}）：{caveat.note.zh}" if where else f"注意：{caveat.note.zh}"
    for other in record.alternatives:
        offer = f"也可以使用 {code_span(other.api)}"
        yield sentence(f"{offer}：{other.note.zh}" if other.note else offer)


def _section(
    mapping: Mapping, variant: Variant, rows: list[MarkdownRow] | None, phrases: Phrases
) -> MarkdownSection:
    record, section = mapping.record, variant.section
    apis = [_api(record, section.signature)]
    if section.paddle:
        apis.append(_api(section.paddle, section.paddle.signature))
    own = [section.prose.zh] if section.prose else []
    texts = "\n\n".join(remarks(mapping) if variant is mapping.variants[0] else own)
    moved = _moved(variant, phrases) if rows is None and section.paddle else ""
    # A record imported from such a page has the sentence in its prose already.
    moved = "" if f"{phrases('verdict.moved')}：" in texts else moved
    return MarkdownSection(
        apis,
        list(filter(None, map(escape_paragraphs, [summary(variant, phrases), moved, texts]))),
        rows is not None and (bool(rows) or not record.overloads or section.composite),
        [MarkdownRow._make(map(escape_cell, row)) for row in rows or ()],
        example_views(mapping.api, variant, mapping.category),
    )


def _moved(variant: Variant, phrases: Phrases) -> str:
    """The warning that the rows would have carried, for a page that may have no table."""
    names = [
        code_span(pair.name) + (f"（Paddle 的 {code_span(pair.row.paddle[0])}）" * pair.renamed)
        for pair in variant.pairs
        if pair.moved
    ]
    return f"{phrases('verdict.moved')}：{'、'.join(names)}。" if names else ""


def _api(side: Record | Target, signature: str | None) -> ApiView:
    code = one_line(side.api) + one_line(signature or "")
    return ApiView(link(side), fence_for(code), code)
