"""The views of the index pages, in one language."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import ORDINARY_INPUTS
from mapdoc.records.naming import library_of, namespace_of
from mapdoc.views.fragment import Link
from mapdoc.views.measured import DifferenceView, difference_view
from mapdoc.views.page import standing
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose
from mapdoc.website.addresses import Addresses
from mapdoc.website.entries import Entry, silent_difference, text_of
from mapdoc.website.library import Library


class Listed(NamedTuple):
    """An API in an index. An alias shows the target of what it leads to."""

    api: str
    url: str
    number: int | None
    namespace: str
    category: str
    category_label: str
    targets: Sequence[str]
    status: str
    """Empty where there is nothing to run."""
    status_label: str
    why_unchecked: str
    unsupported: Sequence[str]
    standing: str
    gist: Prose | None
    real: Link | None
    alternatives: Sequence[str]


class Filter(NamedTuple):
    name: str
    label: str
    options: list[tuple[str, str]]


class Sources(NamedTuple):
    """A Paddle API, and the APIs that lead to it."""

    target: str
    rows: list[Listed]


class Lookalike(NamedTuple):
    row: Listed
    difference: DifferenceView


def listed(entry: Entry, library: Library, addresses: Addresses, phrases: Phrases) -> Listed:
    real = library.real(entry)
    category = Category(entry.category).key
    runnable = real.category < Category.REMOVABLE
    has_page = entry.category < Category.REMOVABLE
    return Listed(
        entry.api,
        f"../{addresses.url(entry.api)}",
        entry.number,
        namespace_of(entry.api),
        category,
        phrases(f"category.{category}"),
        real.targets if runnable else (),
        entry.status if runnable else "",
        phrases(f"status.{entry.status}") if runnable else "",
        phrases(f"why.{entry.unchecked_because}") if runnable and entry.unchecked_because else "",
        real.unsupported if runnable else (),
        standing(entry.state, entry.alias_of, phrases),
        prose(text_of(entry.gist), phrases.language),
        None if real is entry else Link(real.api, f"../{addresses.url(real.api)}"),
        () if has_page else entry.alternatives,
    )


def reading_order(api: str) -> tuple[bool, str, str, str]:
    """torch before other libraries, and each namespace together."""
    return library_of(api) != "torch", namespace_of(api).lower(), api.lower(), api


def filters(rows: Sequence[Listed], phrases: Phrases) -> list[Filter]:
    """A choice for each property in which these rows differ."""
    categories, statuses = {row.category for row in rows}, {row.status for row in rows}
    options = {
        "namespace": [(name, name) for name in dict.fromkeys(row.namespace for row in rows)],
        "category": [item for item in phrases.group("category").items() if item[0] in categories],
        "status": [item for item in phrases.group("status").items() if item[0] in statuses],
    }
    return [
        Filter(name, phrases(f"filter.{name}"), choices)
        for name, choices in options.items()
        if len(choices) > 1
    ]


def by_target(entries: Iterable[Entry], rows: dict[str, Listed]) -> list[Sources]:
    sources = defaultdict(list)
    for entry in entries:
        row = rows[entry.api]
        for target in dict.fromkeys((*row.targets, *entry.alternatives)):
            sources[target].append(row)
    return [Sources(target, sources[target]) for target in sorted(sources)]


def lookalikes(
    library: Library, rows: dict[str, Listed], phrases: Phrases
) -> dict[str, list[Lookalike]]:
    """The APIs that give other values with no error: on `ordinary` input, then on `special`."""
    groups: dict[str, list[Lookalike]] = {"ordinary": [], "special": []}
    for entry in library.entries.values():
        real = library.real(entry)
        if (found := silent_difference(entry)) and (real is entry or not real.silent):
            group = groups["ordinary" if found.inputs in ORDINARY_INPUTS else "special"]
            group.append(Lookalike(rows[entry.api], difference_view(found, phrases)))
    return {name: group for name, group in groups.items() if group}
