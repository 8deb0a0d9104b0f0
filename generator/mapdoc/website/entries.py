"""What indexes, search and downloads know of a record: little enough to keep between builds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.observed.evidence import Difference, Evidence, Reason, Status
from mapdoc.records.fields import Text
from mapdoc.records.model import State
from mapdoc.records.naming import is_method
from mapdoc.views.risk import Risk, gravity, is_silent, risk_of

# Entries pass through JSON, so a named tuple inside one comes back as a plain sequence.
Bilingual = Sequence[str | None]


class Entry(NamedTuple):
    api: str
    number: int | None
    category: int
    alias_of: str | None
    state: State | None
    role: str
    """Its kind of object in `objects.inv`."""
    targets: Sequence[str]
    alternatives: Sequence[str]
    parameters: Sequence[str]
    unsupported: Sequence[str]
    """The parameters that have no conversion."""
    gist: Bilingual | None
    """The reason for its state, or else its description."""
    notes: Sequence[Bilingual]
    status: Status
    unchecked_because: Reason | None
    risk: Risk | None
    silent_caveats: Sequence[tuple[int, Bilingual]]
    """The caveats whose examples gave other values, each with its number on the page."""
    silent: Sequence[str] | None
    """The gravest difference of value, if there is any."""
    download: dict[str, object]


def entry_of(mapping: Mapping, evidence: Evidence) -> Entry:
    record = mapping.record
    pairs = [pair for variant in mapping.variants for pair in variant.pairs]
    silent = [found for found in evidence.differences if found.kind == "value"]
    return Entry(
        mapping.api,
        record.number,
        mapping.category,
        record.alias_of,
        record.state,
        _role(mapping),
        [*dict.fromkeys(section.paddle.api for section in record.sections if section.paddle)],
        [other.api for other in record.alternatives],
        [*dict.fromkeys(n.lstrip("*") for p in pairs for n in (*p.row.torch, *p.row.paddle))],
        [*dict.fromkeys(pair.name for pair in pairs if pair.action == "unsupported")],
        record.reason or record.description,
        [note for note in _notes(mapping) if note],
        evidence.status,
        evidence.reason,
        risk_of(evidence),
        [
            (place + 1, record.caveats[place].note)
            for place, run in enumerate(evidence.caveats)
            if is_silent(run)
        ],
        min(silent, key=gravity, default=None),
        _download(mapping, evidence),
    )


def text_of(stored: Bilingual | None) -> Text | None:
    return Text._make(stored) if stored else None


def silent_difference(entry: Entry) -> Difference | None:
    return Difference._make(entry.silent) if entry.silent else None


def _role(mapping: Mapping) -> str:
    if mapping.has_page and mapping.record.main.signature is None:
        return "attribute" if is_method(mapping.api) else "data"
    if is_method(mapping.api):
        return "method"
    return "class" if mapping.api.rpartition(".")[2][:1].isupper() else "function"


def _notes(mapping: Mapping) -> Iterator[Text | None]:
    for variant in mapping.variants:
        yield variant.section.prose
        yield variant.section.returns.note if variant.section.returns else None
        yield from (pair.note for pair in variant.pairs)
        yield from (example.title for example in variant.section.examples)
    yield from (caveat.note for caveat in mapping.record.caveats)


def _download(mapping: Mapping, evidence: Evidence) -> dict[str, object]:
    sections = [
        {
            "signature": variant.section.signature,
            "paddle": variant.section.paddle and variant.section.paddle.api,
            "paddle_signature": variant.section.paddle and variant.section.paddle.signature,
            "params": [
                {
                    "torch": pair.row.torch,
                    "paddle": pair.row.paddle,
                    "action": pair.action,
                    "set": pair.row.set,
                    "convert": pair.row.convert,
                }
                for pair in variant.pairs
            ],
        }
        for variant in mapping.variants
        if mapping.has_page
    ]
    return {
        "sections": sections,
        "risk": risk_of(evidence),
        "reason": evidence.reason,
        "device": evidence.device or None,
        "differences": [found._asdict() for found in evidence.differences],
    }
