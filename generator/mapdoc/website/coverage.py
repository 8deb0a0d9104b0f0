"""How much of each namespace is mapped.

Each API has one standing: its label; `removable` or `missing` if its record says so; or `unmapped`
if it is a public name with no record.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.records.fields import Text
from mapdoc.records.naming import namespace_of
from mapdoc.views.label import LABELS
from mapdoc.website.site_records import SiteRecords

STANDINGS = (*LABELS, "removable", "missing", "unmapped")


class Share(NamedTuple):
    """How many of a namespace's APIs have one standing."""

    standing: str
    apis: int
    percent: float


class NamespaceCoverage(NamedTuple):
    namespace: str
    document: str | None
    """The name of its index page, or None if it has no records."""
    total: int
    mapped: int
    shares: tuple[Share, ...]
    unmapped: tuple[str, ...]


class Coverage(NamedTuple):
    namespaces: list[NamespaceCoverage]
    """The namespaces that have a record or an unmapped name, largest first."""
    total: dict[str, int]
    """The number of APIs of each standing."""
    left_out: dict[Text, list[str]]
    """The public names that the `left_out` setting excuses from having a record, by reason."""


def coverage(records: SiteRecords, public: Iterable[str]) -> Coverage:
    """Count the records, and the `public` names that have none."""
    settings = records.project.settings
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for api, summary in records.summaries.items():
        category = records.summaries[summary.real].category
        without_label = "removable" if category == Category.REMOVABLE else "missing"
        counts[namespace_of(api)][summary.label or without_label] += 1
    documents = {namespace: records.addresses.namespace(namespace) for namespace in counts}
    unmapped = defaultdict(list)
    left_out: dict[Text, list[str]] = {group.reason: [] for group in settings.left_out}
    for api in sorted(set(public) - records.summaries.keys()):
        if reason := settings.reason_left_out(api):
            left_out[reason].append(api)
        else:
            unmapped[namespace_of(api)].append(api)
            counts[namespace_of(api)]["unmapped"] += 1
    rows = [
        _row(namespace, documents.get(namespace), count, unmapped[namespace])
        for namespace, count in counts.items()
    ]
    rows.sort(key=lambda row: (-row.total, row.namespace))
    total = {key: sum(count[key] for count in counts.values()) for key in STANDINGS}
    return Coverage(rows, total, {reason: apis for reason, apis in left_out.items() if apis})


def _row(
    namespace: str, document: str | None, count: Counter[str], unmapped: list[str]
) -> NamespaceCoverage:
    total = count.total()
    shares = tuple(Share(key, count[key], round(100 * count[key] / total, 1)) for key in STANDINGS)
    mapped = total - count["missing"] - count["unmapped"]
    return NamespaceCoverage(namespace, document, total, mapped, shares, tuple(unmapped))
