"""The index: thirteen tables, which list every record."""

from collections.abc import Iterable
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.markdown import code_span
from mapdoc.upstream.escaping import escape_cell
from mapdoc.upstream.grammar import ABSENT, IN_DEVELOPMENT
from mapdoc.upstream.render.page import link, remarks
from mapdoc.upstream.render.table import sentence
from mapdoc.views.phrases import Phrases


class EntryView(NamedTuple):
    torch: str
    paddle: str
    note: str


class GroupView(NamedTuple):
    number: int
    label: str
    entries: list[EntryView]


def index_view(catalogue: Catalogue, pages: dict[str, str], phrases: Phrases) -> list[GroupView]:
    """`pages` holds the path of each API that has a page."""
    groups = [GroupView(category.value, category.label, []) for category in Category]
    for mapping in catalogue.mappings.values():
        real = catalogue.canonical(mapping.api)
        target = real.record.main.paddle if real and not real.record.state else None
        note = escape_cell("".join(map(sentence, _notes(mapping, phrases))))
        if real and real.api in pages:
            note += f"[差异对比]({pages[real.api]})"
        entry = EntryView(link(mapping.record), link(target) if target else ABSENT, note or ABSENT)
        groups[mapping.category - 1].entries.append(entry)
    return groups


def _notes(mapping: Mapping, phrases: Phrases) -> Iterable[str]:
    """An API without a page has only this cell for all that its record says."""
    record = mapping.record
    if mapping.category.folder:
        return
    if record.state == "in-development":
        yield IN_DEVELOPMENT
    elif record.alias_of and not record.state:
        yield f"{code_span(record.alias_of)} 的别名"
    if record.reason:
        yield record.reason.zh
    elif record.state == "missing":
        yield phrases("standing.missing")
    yield from remarks(mapping)
