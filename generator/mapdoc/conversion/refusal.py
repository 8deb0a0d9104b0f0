"""The reasons why a call cannot be converted, and must be written by hand."""

from typing import Literal, NamedTuple

Reason = Literal[
    "missing",
    "removable",
    "no-record",
    "no-recipe",
    "returns",
    "mismatch",
    "overload",
    "unpacked",
    "unsupported",
    "rewrite",
    "value",
    "paddle-needs",
    "needs-paddle",
    "newer-paddle",
    "too-long",
    "inner",
    "handed-on",
    "not-a-type",
    "assigned",
    "guess",
    "several",
    "too-large",
    "shadowed",
    "needs-import",
]


class Why(NamedTuple):
    """The reason for one refusal. The phrase files have its wording, under `by-hand`."""

    reason: Reason
    name: str = ""
    """The parameter or API at fault."""


class Refused(Exception):
    def __init__(self, reason: Reason, name: str = "") -> None:
        self.why = Why(reason, str(name))
