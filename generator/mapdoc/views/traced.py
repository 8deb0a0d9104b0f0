"""What a trace measured, in the form that the report takes."""

from typing import Literal, NamedTuple

from mapdoc.observed.differences import Effect
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.views.prose import Prose

SkipReason = Literal[
    "no-record",
    "no-conversion",
    "side-effects",
    "argument",
    "too-large",
    "no-room",
    "torch-rejects",
    "not-compared",
    "unknown-layer",
    "stopped",
    "failed",
]
Remark = Literal["gpu", "autocast", "compile", "shapes", "processes", "tracer-replaced", "no-torch"]
Ending = Literal["finished", "failed", "interrupted", "time-limit"]


class Measured(NamedTuple):
    """One place and cause where a replayed call differed."""

    use: JudgedUse
    """The report reads only its place, API and range."""
    effect: Effect
    parts: tuple[str, ...]
    """What differed, such as `result` or `gradient of weight`. Phrases translate the first word."""
    torch_result: str
    paddle_result: str
    note: Prose | None
    """The note of the caveat that explains it. None for a new difference."""
    fixed: Edit
    """The call that agreed on the recorded data."""
    replaces_text: bool
    """Whether `fixed` can replace the use's text, or only shows the recorded values."""
    remedy: str | None
    used_at: str | None
    """`path:line` where the object built here was used, or where the other name was read."""
    script: str | None
    """A script that reproduces a new difference, if made-up data shows it too."""


class NotReplayed(NamedTuple):
    api: str
    reason: SkipReason
    detail: str
    places: list[str]


class Run(NamedTuple):
    differences: list[Measured]
    not_replayed: list[NotReplayed]
    calls: int
    replayed: int
    """Distinct calls that were compared in both frameworks."""
    places: int
    """How many places in the code the replayed calls come from."""
    cut_down: int
    """Replayed calls whose batch was cut down."""
    ending: Ending
    status: int
    """The program's exit status. Negative for a signal."""
    versions: dict[str, tuple[str, str]]
    """For each library that differs from the catalogue's: the version found, and that one."""
    remarks: frozenset[Remark]
