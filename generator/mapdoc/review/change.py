"""One change between two revisions, and the kinds of change with their risks."""

from enum import IntEnum
from typing import NamedTuple


class Risk(IntEnum):
    """How much harm a kind of change can do. The riskiest has the lowest value."""

    LOSS = 1
    CHECKS = 2
    BEHAVIOUR = 3
    ADDITION = 4
    WORDING = 5
    OTHER = 6
    PUNCTUATION = 7


class ChangeKind(NamedTuple):
    risk: Risk
    title: str
    question: str = ""
    """What the reviewer must judge about such a change, because no check can."""


_ADDED = "Are the target, pairings, decisions and notes right?"
_CONVERTS = "Does converted code still do what the source's code does?"
_EXAMPLES = "Do the examples show the conversion that a reader needs?"
_LOST = "Was each removal meant? Bulk edits lose content unnoticed."
_PROBED = "Is everything run that can be, on fair inputs?"
_RENAMED = "Is the old name gone, or should it stay as an alias?"
_TRUE = "Is the new text true of both frameworks?"
_UNSEEN = "Read the diff of these files: the review does not interpret them."

# In the order of the report.
KINDS = {
    "removed": ChangeKind(Risk.LOSS, "Removed", _LOST),
    "unreadable": ChangeKind(Risk.LOSS, "Does not load"),
    "renamed": ChangeKind(Risk.LOSS, "Renamed", _RENAMED),
    "overload-removed": ChangeKind(Risk.LOSS, "Overload removed", _LOST),
    "row-removed": ChangeKind(Risk.LOSS, "Row removed", _LOST),
    "caveat-removed": ChangeKind(Risk.LOSS, "Caveat removed", _LOST),
    "example-removed": ChangeKind(Risk.LOSS, "Example removed", _LOST),
    "settings": ChangeKind(Risk.CHECKS, "Settings", "Do the new settings turn off a check?"),
    "baseline": ChangeKind(Risk.CHECKS, "Baseline", "Does the baseline take in new findings?"),
    "ignore": ChangeKind(Risk.CHECKS, "Lint exception", "Does the reason for each exception hold?"),
    "evidence": ChangeKind(
        Risk.CHECKS,
        "Measured facts",
        "Do `mapdoc verify` and `mapdoc sync` give these files? The review ran neither.",
    ),
    "probe": ChangeKind(Risk.CHECKS, "What is run", _PROBED),
    "target": ChangeKind(Risk.BEHAVIOUR, "Paddle API", "Is this the right Paddle API?"),
    "category": ChangeKind(Risk.BEHAVIOUR, "Category"),
    "state": ChangeKind(Risk.BEHAVIOUR, "State", "Is the alias, or the lack of a mapping, a fact?"),
    "decision": ChangeKind(Risk.BEHAVIOUR, "Decision", _CONVERTS),
    "default": ChangeKind(Risk.BEHAVIOUR, "Default", _CONVERTS),
    "row": ChangeKind(Risk.BEHAVIOUR, "Row", "Do the paired parameters mean the same?"),
    "signature": ChangeKind(Risk.BEHAVIOUR, "Signature"),
    "example": ChangeKind(Risk.BEHAVIOUR, "Example", _EXAMPLES),
    "caveat": ChangeKind(Risk.BEHAVIOUR, "Caveat", _TRUE),
    "added": ChangeKind(Risk.ADDITION, "Added", _ADDED),
    "repaired": ChangeKind(Risk.ADDITION, "Loads again", "Read these whole: nothing was compared."),
    "overload-added": ChangeKind(Risk.ADDITION, "Overload added", _CONVERTS),
    "row-added": ChangeKind(Risk.ADDITION, "Row added", _CONVERTS),
    "caveat-added": ChangeKind(Risk.ADDITION, "Caveat added", _TRUE),
    "example-added": ChangeKind(Risk.ADDITION, "Example added", _EXAMPLES),
    "link": ChangeKind(Risk.WORDING, "Link", "Does each link lead to the API's own manual page?"),
    "note": ChangeKind(Risk.WORDING, "Text", _TRUE),
    "detail": ChangeKind(Risk.WORDING, "Detail"),
    "order": ChangeKind(Risk.WORDING, "Order"),
    "glossary": ChangeKind(Risk.WORDING, "Glossary"),
    "file": ChangeKind(Risk.OTHER, "File", _UNSEEN),
    "punctuation": ChangeKind(Risk.PUNCTUATION, "Punctuation"),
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
    """The change comes from the glossary, and not from the record's own text."""
    path: str = ""
    language: str | None = None
    """The edited language, for a text that has Chinese and English."""
    other_language: str | None = None
    """The text in the other language, if only this language was reworded."""
    offsets: tuple[int | None, int | None] | None = None
    """Where the changed row, example or overload starts in the file, before and after."""

    @property
    def risk(self) -> Risk:
        return KINDS[self.kind].risk


def riskiest_first(changes: list[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: (_RANKS[change.kind], change.api or "", change.path))
