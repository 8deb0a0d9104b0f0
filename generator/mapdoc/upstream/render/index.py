"""The data of the index page: one table of the thirteen categories, and one for each category."""

from collections.abc import Iterable
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.markdown import code_span
from mapdoc.upstream.escaping import escape_cell
from mapdoc.upstream.grammar import (
    ABSENT,
    IN_DEVELOPMENT,
    INDEX_FILE,
    MANUAL_LINK,
    PAGE_LINK,
    PUBLISHED_AT,
)
from mapdoc.upstream.render.page import link, url_of
from mapdoc.upstream.render.remarks import Remarks
from mapdoc.upstream.render.sentences import sentences
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of


class EntryView(NamedTuple):
    torch: str
    paddle: str
    note: str


class GroupView(NamedTuple):
    number: int
    label: str
    meaning: str
    entries: list[EntryView]


def index_view(
    catalogue: Catalogue, pages: dict[str, str], remarks: dict[str, Remarks], phrases: Phrases
) -> list[GroupView]:
    """Group the records by category.

    `pages` has the path of each API with a page, and `remarks` the remarks on each API without.
    """
    groups = [
        GroupView(one.value, one.label, escape_cell(phrases(f"upstream-category.{one.key}")), [])
        for one in Category
    ]
    for api, mapping in catalogue.mappings.items():
        real = catalogue.canonical(api)
        page = pages.get(real.api) if real else None
        note = "" if api in pages else escape_cell(_note(mapping, remarks[api], phrases))
        # Outside the first category, the validator wants a link in every note.
        if page:
            note += f"[{PAGE_LINK}]({_published(page)})"
        elif note and mapping.category is not Category.IDENTICAL:
            note += f"[{MANUAL_LINK}]({url_of(mapping.record) or _published(INDEX_FILE)})"
        entry = EntryView(link(mapping.record), _target(mapping, real, page), note or ABSENT)
        groups[mapping.category - 1].entries.append(entry)
    return groups


def _published(path: str) -> str:
    return f"{PUBLISHED_AT}/{path.removesuffix('.md')}.html"


def _target(mapping: Mapping, real: Mapping | None, page: str | None) -> str:
    """The Paddle cell of a row. An alias always gets a link, because the validator requires it."""
    if real and real.record.main.paddle and not real.record.state:
        return link(real.record.main.paddle)
    if mapping.category is Category.ALIAS:
        return f"[{(real or mapping).category.label}]({_published(page or INDEX_FILE)})"
    return ABSENT


def _note(mapping: Mapping, remarks: Remarks, phrases: Phrases) -> str:
    record = mapping.record
    texts = (text_of(text, phrases) for text in (record.description, record.main.prose))
    return sentences(
        [*_state_sentences(mapping, phrases), *texts, remarks.in_one_line(phrases)], phrases
    )


def _state_sentences(mapping: Mapping, phrases: Phrases) -> Iterable[str]:
    record = mapping.record
    if record.state == "in-development":
        yield IN_DEVELOPMENT
    elif record.alias_of and not record.state:
        yield f"{code_span(record.alias_of)} 的别名"
    if record.reason:
        yield record.reason.zh
    elif record.state == "missing":
        yield phrases("standing.missing")
