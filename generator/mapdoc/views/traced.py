"""What a trace measured, in the form that the report takes."""

from typing import Literal, NamedTuple

from mapdoc.observed.differences import Effect
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.views.prose import Prose

SkipReason = Literal[
    "no-record",
    "no-conversion",
    "needs-paddle",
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
    """A difference that replaying found, for one place in the user's code and one cause."""

    use: JudgedUse
    """The use of torch that differed. The report reads only its place, API and range."""
    effect: Effect
    parts: tuple[str, ...]
    """What differed, such as `result` or `gradient of weight`. The first word gets translated."""
    torch_result: str
    paddle_result: str
    note: Prose | None
    """The note of the caveat that explains it. None for a new difference."""
    fixed: Edit
    """A rewritten Paddle call that gave torch's result on the recorded data."""
    replaces_text: bool
    """Whether `fixed` can replace the user's code. If not, it is written with recorded values."""
    remedy: str | None
    used_at: str | None
    """The `path:line` of the later code where the difference showed, if not at the call itself.

    That code uses the object built here, or reads the changed tensor through another variable.
    """
    script: str | None
    """A script that reproduces a difference with no caveat, if made-up data shows it too."""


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
    """How many distinct calls were compared in both frameworks."""
    places: int
    """How many places in the code the replayed calls come from."""
    cut_down: int
    """How many calls were replayed on only a part of their batch."""
    ending: Ending
    status: int
    """The program's exit status. Negative for a signal."""
    versions: dict[str, tuple[str, str]]
    """The installed version and the catalogue's version, for each library where they differ."""
    written_for: str
    """The release of Paddle that the replayed calls were written for."""
    remarks: frozenset[Remark]
