"""A typed change, and what each kind means to a reviewer."""

from enum import IntEnum
from typing import NamedTuple


class Risk(IntEnum):
    """The riskiest first."""

    LOSS = 1
    CHECKS = 2
    BEHAVIOUR = 3
    ADDITION = 4
    WORDING = 5
    OTHER = 6
    PUNCTUATION = 7


class Kind(NamedTuple):
    risk: Risk
    title: str
    question: str = ""
    """What no check can settle about such a change."""


_CONVERTS = "Does converted code still do what the source's code does?"
_EXAMPLES = "Do the examples show the conversion that a reader needs?"
_LOST = "Was each removal meant? Bulk edits lose content unnoticed."
_TRUE = "Is the new text true of both frameworks?"
_UNSEEN = "Read the diff of these files: the review does not interpret them."

# In the order of the report.
KINDS = {
    "removed": Kind(Risk.LOSS, "Removed", _LOST),
    "unreadable": Kind(Risk.LOSS, "Does not load"),
    "renamed": Kind(Risk.LOSS, "Renamed", "Is the old name gone, or should it stay as an alias?"),
    "overload-removed": Kind(Risk.LOSS, "Overload removed", _LOST),
    "row-removed": Kind(Risk.LOSS, "Row removed", _LOST),
    "caveat-removed": Kind(Risk.LOSS, "Caveat removed", _LOST),
    "example-removed": Kind(Risk.LOSS, "Example removed", _LOST),
    "settings": Kind(Risk.CHECKS, "Settings", "Do the new settings turn off a check?"),
    "baseline": Kind(Risk.CHECKS, "Baseline", "Does the baseline take in new findings?"),
    "ignore": Kind(Risk.CHECKS, "Lint exception", "Does the reason for each exception hold?"),
    "evidence": Kind(
        Risk.CHECKS,
        "Measured facts",
        "Do `mapdoc verify` and `mapdoc sync` give these files? The review ran neither.",
    ),
    "probe": Kind(Risk.CHECKS, "What is run", "Is everything run that can be, on fair inputs?"),
    "target": Kind(Risk.BEHAVIOUR, "Paddle API", "Is this the right Paddle API?"),
    "category": Kind(Risk.BEHAVIOUR, "Category"),
    "state": Kind(Risk.BEHAVIOUR, "State", "Is the alias, or the lack of a mapping, a fact?"),
    "decision": Kind(Risk.BEHAVIOUR, "Decision", _CONVERTS),
    "default": Kind(Risk.BEHAVIOUR, "Default", _CONVERTS),
    "row": Kind(Risk.BEHAVIOUR, "Row", "Do the paired parameters mean the same?"),
    "signature": Kind(Risk.BEHAVIOUR, "Signature"),
    "example": Kind(Risk.BEHAVIOUR, "Example", _EXAMPLES),
    "caveat": Kind(Risk.BEHAVIOUR, "Caveat", _TRUE),
    "added": Kind(Risk.ADDITION, "Added", "Are the target, pairings, decisions and notes right?"),
    "repaired": Kind(Risk.ADDITION, "Loads again", "Read these whole: nothing was compared."),
    "overload-added": Kind(Risk.ADDITION, "Overload added", _CONVERTS),
    "row-added": Kind(Risk.ADDITION, "Row added", _CONVERTS),
    "caveat-added": Kind(Risk.ADDITION, "Caveat added", _TRUE),
    "example-added": Kind(Risk.ADDITION, "Example added", _EXAMPLES),
    "link": Kind(Risk.WORDING, "Link", "Does each link lead to the API's own manual page?"),
    "note": Kind(Risk.WORDING, "Text", _TRUE),
    "detail": Kind(Risk.WORDING, "Detail"),
    "order": Kind(Risk.WORDING, "Order"),
    "glossary": Kind(Risk.WORDING, "Glossary"),
    "file": Kind(Risk.OTHER, "File", _UNSEEN),
    "punctuation": Kind(Risk.PUNCTUATION, "Punctuation"),
}
_RANKS = {kind: rank for rank, kind in enumerate(KINDS)}


class Change(NamedTuple):
    api: str | None
    """None where the change belongs to no API, as one to the settings does."""
    kind: str
    where: str = ""
    """The part of the record, such as `dtype: action`."""
    before: str | None = None
    after: str | None = None
    why: str | None = None
    param: str | None = None
    glossary: bool = False
    """The record is silent here, and the glossary changed."""
    path: str = ""

    @property
    def risk(self) -> Risk:
        return KINDS[self.kind].risk


def riskiest_first(changes: list[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: (_RANKS[change.kind], change.api or "", change.path))
