"""One page, ready for its template: every string in a view is Markdown."""

import re
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import link_of
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.core.markdown import code_span, one_line
from mapdoc.records.libraries import library_for
from mapdoc.records.model import Record, Target
from mapdoc.upstream.escaping import escape_cell, escape_name, escape_paragraphs, escape_parameters
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER
from mapdoc.upstream.render.examples import MarkdownExample, example_views, fence_for
from mapdoc.upstream.render.table import MarkdownRow, table_rows
from mapdoc.views.calls import sample_example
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
    mapping: Mapping, tables: list[list[MarkdownRow] | None], remarks: list[str], phrases: Phrases
) -> MarkdownPage:
    return MarkdownPage(
        mapping.category.label,
        escape_name(mapping.api),
        library_for(mapping.api).label,
        OVERLOAD_DIVIDER if mapping.record.overloads else None,
        [
            _section(mapping, *both, remarks, phrases)
            for both in zip(mapping.variants, tables, strict=True)
        ],
    )


def table_of(mapping: Mapping, variant: Variant, phrases: Phrases) -> list[MarkdownRow] | None:
    """The section's rows as plain text, or None where the grammar allows no table."""
    if mapping.category is Category.CALL_DIFFERS or variant.section.paddle is None:
        return None
    return table_rows(variant, phrases)


def link(side: Record | Target) -> str:
    return f"[{escape_name(side.api)}]({url_of(side)})"


def url_of(side: Record | Target) -> str:
    return re.sub("[|`()]", lambda mark: f"%{ord(mark[0]):02X}", link_of(side) or "")


def _section(
    mapping: Mapping,
    variant: Variant,
    rows: list[MarkdownRow] | None,
    remarks: list[str],
    phrases: Phrases,
) -> MarkdownSection:
    record, section = mapping.record, variant.section
    apis = [_api(record, section.signature)]
    if section.paddle:
        apis.append(_api(section.paddle, section.paddle.signature))
    own = [section.prose.zh] if section.prose else []
    texts = "\n\n".join(
        [*_recipe(mapping, variant, phrases), *(remarks if variant is mapping.variants[0] else own)]
    )
    moved = _moved(variant, phrases) if rows is None and section.paddle else ""
    # A record imported from such a page has the sentence in its prose already.
    moved = "" if f"{phrases('verdict.moved')}：" in texts else moved
    paragraphs = [*map(escape_paragraphs, [summary(variant, phrases), moved, texts])]
    examples = example_views(mapping.api, variant, mapping.category)
    if examples and mapping.category is Category.CALL_DIFFERS:
        # In this category a fence must follow the examples' heading at once.
        paragraphs.append(examples[0].note or "")
        examples[0] = examples[0]._replace(note=None)
    return MarkdownSection(
        apis,
        list(filter(None, paragraphs)),
        rows is not None,
        [
            MarkdownRow(*map(escape_parameters, row[:2]), *map(escape_cell, row[2:]))
            for row in rows or ()
        ],
        examples,
    )


def _recipe(mapping: Mapping, variant: Variant, phrases: Phrases) -> list[str]:
    """A recipe is shown as an example, except where the category allows none."""
    is_hidden = variant.section.recipe and mapping.category is Category.RENAMED
    call = sample_example(mapping.api, variant) if is_hidden else None
    if not (call and call.torch and call.paddle):
        return []
    return [phrases("remark.recipe", torch=code_span(call.torch), paddle=code_span(call.paddle))]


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
