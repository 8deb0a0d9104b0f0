"""The data that `page.md.j2` prints. Every string in it is already escaped as Markdown."""

from itertools import chain
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import in_language, link_of
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.markdown import one_line
from mapdoc.records.libraries import library_for
from mapdoc.records.model import Example, Record, Target
from mapdoc.upstream.escaping import (
    escape_address,
    escape_cell,
    escape_name,
    escape_parameters,
)
from mapdoc.upstream.example_choice import has_table
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER
from mapdoc.upstream.render.code import fence_for, self_contained
from mapdoc.upstream.render.examples import MarkdownExample, example_views, shown_examples
from mapdoc.upstream.render.introduction import introduction
from mapdoc.upstream.render.remarks import remarks
from mapdoc.upstream.render.table import MarkdownRow
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of

_HEADINGS = ("overloads", "table", "notes", "examples")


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
    """The line before each section, on a page with overloads."""
    sections: list[MarkdownSection]
    words: dict[str, str]
    """The headings, in the page's language."""


def page_view(
    resolved: Resolved,
    filed: Mapping,
    tables: list[list[MarkdownRow]],
    site_address: str | None,
    phrases: Phrases,
) -> MarkdownPage:
    """Build the data that the page's template prints.

    `filed` is the mapping as `as_filed` adjusts it for the page. `tables` has each section's rows.
    """
    category = filed.category
    examples = [shown_examples(filed, variant) for variant in filed.variants]
    shown = [example for section_examples in examples for example in section_examples]
    watch_for = list(remarks(resolved, shown, chain(*tables), phrases).paragraphs(phrases))
    sections = [
        _section(filed, variant, table, section_examples, watch_for, phrases)
        for variant, table, section_examples in zip(filed.variants, tables, examples, strict=True)
    ]
    url = site_address and escape_address(site_address)
    # A record that was imported from a rendered page already has this link in its prose.
    if url and not any(f"]({url})" in text for text in sections[0].paragraphs):
        sections[0].paragraphs.append(phrases("markdown.site", url=url))
    return MarkdownPage(
        phrases(f"category.{category.key}") if phrases.language == "en" else category.label,
        escape_name(filed.api),
        library_for(filed.api).label,
        OVERLOAD_DIVIDER if filed.record.overloads else None,
        sections,
        {name: phrases(f"markdown.headings.{name}") for name in _HEADINGS},
    )


def link(side: Record | Target, language: str = "zh") -> str:
    return f"[{escape_name(side.api)}]({url_of(side, language)})"


def url_of(side: Record | Target, language: str = "zh") -> str:
    return escape_address(in_language(link_of(side), language) or "")


def _section(
    mapping: Mapping,
    variant: Variant,
    table: list[MarkdownRow],
    examples: list[Example],
    watch_for: list[str],
    phrases: Phrases,
) -> MarkdownSection:
    record, section = mapping.record, variant.section
    examples = [self_contained(example, phrases) for example in examples]
    apis = [_api(record, section.signature, phrases)]
    if section.paddle:
        apis.append(_api(section.paddle, section.paddle.signature, phrases))
    shown = variant._replace(section=section._replace(examples=tuple(examples)))
    if variant is mapping.variants[0]:
        description = text_of(record.description, phrases)
        paragraphs = introduction(mapping, shown, description, watch_for, phrases)
    else:
        paragraphs = introduction(mapping, shown, "", [], phrases)
    views = list(example_views(examples, variant, phrases))
    if views and mapping.category is Category.CALL_DIFFERS:
        # In this category no text may stand between the examples' heading and the first fence.
        paragraphs += filter(None, [views[0].note])
        views[0] = views[0]._replace(note=None)
    rows = [
        MarkdownRow(*map(escape_parameters, row[:2]), *map(escape_cell, row[2:])) for row in table
    ]
    space = phrases("mark.space")
    rows = [row._replace(description=row.description + space * all(row[2:])) for row in rows]
    return MarkdownSection(apis, paragraphs, has_table(variant, mapping.category), rows, views)


def _api(side: Record | Target, signature: str | None, phrases: Phrases) -> ApiView:
    code = one_line(side.api) + one_line(signature or "")
    return ApiView(link(side, phrases.language), fence_for(code), code)
