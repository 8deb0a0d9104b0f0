"""One page, ready for its template: every string in a view is Markdown."""

import re
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import in_language, link_of
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.markdown import code_span, one_line
from mapdoc.records.libraries import library_for
from mapdoc.records.model import Example, Record, Target
from mapdoc.upstream.escaping import (
    escape_address,
    escape_cell,
    escape_name,
    escape_paragraphs,
    escape_parameters,
)
from mapdoc.upstream.grammar import OVERLOAD_DIVIDER
from mapdoc.upstream.render.code import LONGEST_SPAN, fence_for, fenced, self_contained
from mapdoc.upstream.render.examples import MarkdownExample, example_views, shown_examples
from mapdoc.upstream.render.remarks import remarks
from mapdoc.upstream.render.sentences import sentences, text_of
from mapdoc.upstream.render.table import MarkdownRow, table_rows
from mapdoc.upstream.shown_examples import has_table
from mapdoc.views.calls import sample_example
from mapdoc.views.phrases import Phrases
from mapdoc.views.summary import moved_sentence, summary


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
    words: dict[str, str]
    """The headings, in the page's language."""


def page_view(
    resolved: Resolved, filed: Mapping, site_address: str | None, phrases: Phrases
) -> MarkdownPage:
    category = filed.category
    examples = [shown_examples(filed.api, variant, category) for variant in filed.variants]
    shown_code = {example.paddle for some in examples for example in some if example.paddle}
    said = list(remarks(resolved, shown_code, phrases).paragraphs(phrases))
    sections = [
        _section(filed, variant, some, said if variant is filed.variants[0] else [], phrases)
        for variant, some in zip(filed.variants, examples, strict=True)
    ]
    if site_address:
        sections[0].paragraphs.append(phrases("markdown.site", url=escape_address(site_address)))
    return MarkdownPage(
        phrases(f"category.{category.key}") if phrases.language == "en" else category.label,
        escape_name(filed.api),
        library_for(filed.api).label,
        OVERLOAD_DIVIDER if filed.record.overloads else None,
        sections,
        phrases.group("markdown.headings"),
    )


def link(side: Record | Target, language: str = "zh") -> str:
    return f"[{escape_name(side.api)}]({url_of(side, language)})"


def url_of(side: Record | Target, language: str = "zh") -> str:
    return escape_address(in_language(link_of(side), language) or "")


def _section(
    mapping: Mapping, variant: Variant, examples: list[Example], said: list[str], phrases: Phrases
) -> MarkdownSection:
    record, section = mapping.record, variant.section
    examples = [self_contained(example, phrases) for example in examples]
    with_table = has_table(variant, mapping.category)
    apis = [_api(record, section.signature, phrases)]
    if section.paddle:
        apis.append(_api(section.paddle, section.paddle.signature, phrases))
    prose = text_of(section.prose, phrases)
    opening, *rest = _opening(mapping, variant, examples, phrases)
    moved = moved_sentence(variant, phrases, with_table=with_table)
    # A record imported from a page with no table has these sentences in its prose.
    if not with_table and phrases("verdict.moved") not in prose:
        rest += [moved, _keywords(variant, phrases)]
    rest += [
        _as_function(mapping, variant, examples, prose, phrases),
        prose,
        _recipe(mapping, variant, phrases),
        *said,
    ]
    # Import keeps the rest as one text, so it is escaped as one.
    texts = [opening, moved * with_table, "\n\n".join(filter(None, rest))]
    paragraphs = [escape_paragraphs(text) for text in texts if text]
    views = list(example_views(examples, variant, phrases))
    if views and mapping.category is Category.CALL_DIFFERS:
        # In this category a fence must follow the examples' heading at once.
        paragraphs += filter(None, [views[0].note])
        views[0] = views[0]._replace(note=None)
    rows = [
        MarkdownRow(*map(escape_parameters, row[:2]), *map(escape_cell, row[2:]))
        for row in (table_rows(variant, phrases) if with_table else ())
    ]
    space = phrases("mark.space")
    rows = [row._replace(description=row.description + space * all(row[2:])) for row in rows]
    return MarkdownSection(apis, paragraphs, with_table, rows, views)


def _opening(
    mapping: Mapping, variant: Variant, examples: list[Example], phrases: Phrases
) -> list[str]:
    """What the API does and how it differs, in one paragraph where the description is one line."""
    shown = variant._replace(section=variant.section._replace(examples=tuple(examples)))
    difference = summary(mapping.api, shown, phrases)
    is_first = variant is mapping.variants[0]
    description = text_of(mapping.record.description, phrases) if is_first else ""
    if "\n" in description:
        return [difference, description]
    return [sentences([description, difference], phrases)]


def _as_function(
    mapping: Mapping, variant: Variant, examples: list[Example], prose: str, phrases: Phrases
) -> str:
    """No row tells that a method becomes a function, so a page with no example has to."""
    is_told = examples or phrases("markdown.as-function").partition("{")[0] in prose
    if is_told or variant.section.recipe or not variant.receiver:
        return ""
    torch, conversion = sample_conversion(mapping.api, variant)
    if not conversion.code:
        return ""
    return phrases(
        "markdown.as-function", torch=code_span(torch), paddle=code_span(conversion.code)
    )


def _keywords(variant: Variant, phrases: Phrases) -> str:
    """Without the rows, the signatures would seem to say that a keyword has to be renamed."""
    names = [code_span(pair.name.lstrip("*")) for pair in variant.pairs if pair.renamed]
    if not names or not variant.section.paddle:
        return ""
    return phrases("markdown.keywords", names=phrases("mark.list").join(names))


def _recipe(mapping: Mapping, variant: Variant, phrases: Phrases) -> str:
    """A recipe is shown as an example, except where the category allows none."""
    is_hidden = variant.section.recipe and mapping.category is Category.RENAMED
    call = sample_example(mapping.api, variant) if is_hidden else None
    if not (call and call.torch and call.paddle):
        return ""
    torch, paddle = (re.sub("^result = ", "", code) for code in (call.torch, call.paddle))
    if len(paddle) > LONGEST_SPAN:
        return f"{phrases('markdown.recipe-below', torch=code_span(torch))}\n\n{fenced(paddle)}"
    return phrases("markdown.recipe", torch=code_span(torch), paddle=code_span(paddle))


def _api(side: Record | Target, signature: str | None, phrases: Phrases) -> ApiView:
    code = one_line(side.api) + one_line(signature or "")
    return ApiView(link(side, phrases.language), fence_for(code), code)
