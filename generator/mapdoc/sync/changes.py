"""Finding what differs between two snapshots, and describing it in words."""

from collections.abc import Iterator

from mapdoc.observed.listing import Api, Listing
from mapdoc.records.model import Record


def apis_named_in(record: Record) -> list[str]:
    """Every API that a record names."""
    targets = [section.paddle.api for section in record.sections if section.paddle]
    others = [*targets, *(one.api for one in record.alternatives), record.alias_of]
    others += [caveat.namesake for caveat in record.caveats]
    return list(dict.fromkeys(map(str, [record.api, *filter(None, others)])))


def change_of(old: Api | None, new: Api | None) -> str | None:
    """Describe how an API changed, as in "is gone". None if it did not, or a snapshot lacks it."""
    if old is None or new is None:
        return None
    if old.usable != new.usable:
        return "is new" if new.usable else "is gone"
    return " and ".join(_differences(old, new)) or None


def _differences(old: Api, new: Api) -> Iterator[str]:
    if old.kind != new.kind:
        yield f"has changed from {old.kind} to {new.kind}"
    elif old.signatures != new.signatures:
        yield "has another signature"
    if (old.aliases, old.alias_sets, old.keywords) != (new.aliases, new.alias_sets, new.keywords):
        yield "accepts other keywords"
    if new.deprecated and not old.deprecated:
        yield "is now deprecated"


def differing_names(old: Listing, new: Listing) -> list[str]:
    """The APIs whose entries differ between two listings, or that only one of them has."""
    return sorted({name for name, _ in old.lines.items() ^ new.lines.items()})
