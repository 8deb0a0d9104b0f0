"""The data of the pages that list APIs, and the related APIs that an API's page links to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.core.versions import release_order
from mapdoc.records.naming import library_of, namespace_of
from mapdoc.views.addresses import Addresses, href
from mapdoc.views.fragment import Link
from mapdoc.views.hazards import Reach
from mapdoc.views.label import LABELS, Grade, Label, grade
from mapdoc.views.measured import DifferenceView, difference_view
from mapdoc.views.page import standing
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, prose
from mapdoc.views.releases import minor
from mapdoc.website.site_records import CachedRecord
from mapdoc.website.summary import Summary

_MOST_RELATED = 12


@dataclass(slots=True)
class Listed:
    """An API's row in an index. An alias has the Paddle targets of the API that it leads to."""

    version: str
    """A string that changes whenever another field does. It stands for the row in a `digest`."""
    api: str
    url: str
    number: int | None
    namespace: str
    category: str
    category_label: str
    targets: Sequence[str]
    label: Label | None
    """How well Paddle matches torch. None for an API with no mapping."""
    grade: Grade | None
    why_unverified: str
    wrong_namesake: str | None
    unsupported: Sequence[str]
    standing: str
    gist: Prose | None
    real: Link | None
    alternatives: Sequence[str]
    since: str
    """The Paddle release since which its call works, such as `3.2`. Empty if it was never run."""


class Filter(NamedTuple):
    """A drop-down list above an index. Each option is a value and its label."""

    name: str
    label: str
    options: list[tuple[str, str]]


class Lookalike(NamedTuple):
    """An entry on the page that lists APIs for which Paddle silently gives other results."""

    rows: list[Listed]
    """The APIs that share this entry because their text is the same, such as `abs` and `abs_`."""
    difference: DifferenceView | None
    caveats: list[tuple[str, Prose | None]]
    """The URL and the note of each caveat."""


class Lookalikes(NamedTuple):
    """A section of the page of silent differences: its entries, and how many APIs they cover."""

    apis: int
    items: list[Lookalike]


def listed(record: CachedRecord, addresses: Addresses, phrases: Phrases) -> Listed:
    summary = record.summary
    category, label = Category(summary.category).key, summary.label
    url, real_url = href(addresses.page(summary.api)), href(addresses.page(summary.real))
    return Listed(
        f"{record.row_version} {url} {real_url}",
        summary.api,
        url,
        summary.number,
        namespace_of(summary.api),
        category,
        phrases(f"category.{category}"),
        summary.targets,
        label,
        label and grade(label, phrases),
        phrases(f"why.{summary.why_unverified}") if label == "unverified" else "",
        summary.wrong_namesake,
        summary.unsupported,
        standing(summary.state, summary.alias_of, phrases),
        prose(summary.gist, phrases.language),
        None if summary.real == summary.api else Link(summary.real, real_url),
        () if summary.category < Category.REMOVABLE else summary.alternatives,
        minor(summary.since or ""),
    )


def reading_order(api: str) -> tuple[bool, str, str, str]:
    """The sort key of indexes: torch before other libraries, then by namespace and name."""
    return library_of(api) != "torch", namespace_of(api).lower(), api.lower(), api


def filters(rows: Sequence[Listed], phrases: Phrases, only: Sequence[str] = ()) -> list[Filter]:
    """A drop-down list for each property in which the rows differ, or for those in `only`."""
    options = {"namespace": [(name, name) for name in dict.fromkeys(row.namespace for row in rows)]}
    for name in ("category", "label"):
        present = {getattr(row, name) for row in rows}
        options[name] = [item for item in phrases.group(name).items() if item[0] in present]
    releases = sorted({row.since for row in rows} - {""}, key=release_order)
    options["since"] = [(one, phrases("release.since", release=one)) for one in releases]
    return [
        Filter(name, phrases(f"index.{name}" if name == "label" else f"filter.{name}"), choices)
        for name, choices in options.items()
        if len(choices) > 1 and name in (only or options)
    ]


def legend(rows: Iterable[Listed]) -> list[tuple[Grade, int]]:
    """The labels that these rows have, each with its count."""
    counts = Counter(row.grade for row in rows if row.grade)
    return sorted(counts.items(), key=lambda item: LABELS.index(item[0].key))


def by_target(summaries: Iterable[Summary], rows: dict[str, Listed]) -> dict[str, list[Listed]]:
    """For each Paddle API, the rows of the APIs that have it as a target or an alternative."""
    sources = defaultdict(list)
    for summary in summaries:
        for target in dict.fromkeys((*summary.targets, *summary.alternatives)):
            sources[target].append(rows[summary.api])
    return sources


def lookalikes(
    summaries: dict[str, Summary], rows: dict[str, Listed], phrases: Phrases
) -> dict[str, Lookalikes]:
    """The APIs that silently give other results, grouped by which calls are affected.

    The keys are the names of `Reach`, in lower case. Aliases are included.
    """
    groups: dict[Reach, dict[object, Lookalike]] = {reach: {} for reach in Reach}
    for api, row in rows.items():
        summary = summaries[api]
        if summary.silent_reach is None:
            continue
        found = summary.silent
        caveats = [
            (f"{(row.real or row).url}#caveat-{number}", prose(note, phrases.language))
            for number, note in summary.silent_caveats
        ]
        difference = difference_view(found, phrases) if found else None
        notes = tuple(note for _, note in caveats)
        said = notes if notes and not difference else (summary.real, difference)
        group = groups[Reach(summary.silent_reach)]
        group.setdefault(said, Lookalike([], difference, caveats)).rows.append(row)
    return {
        reach.name.lower(): Lookalikes(
            sum(len(one.rows) for one in group.values()), list(group.values())
        )
        for reach, group in groups.items()
        if group
    }


def related_apis(summaries: Iterable[Summary]) -> dict[str, list[str]]:
    """For each API, others to link to.

    First come those of the same name (`nn.ReLU`, `F.relu`, `Tensor.relu_`), then those with the
    same Paddle target.
    """
    groups = defaultdict(list)
    keys = {}
    for summary in summaries:
        name = summary.api.rpartition(".")[2].replace("_", "").lower()
        keys[summary.api] = [f"{library_of(summary.api)} {name}", *summary.targets[:1]]
        for key in keys[summary.api]:
            groups[key].append(summary.api)
    related = {}
    for api, own_keys in keys.items():
        near = (other for key in own_keys for other in groups[key][: _MOST_RELATED + 1])
        related[api] = [other for other in dict.fromkeys(near) if other != api][:_MOST_RELATED]
    return related
