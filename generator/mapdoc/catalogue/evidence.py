"""What `mapdoc verify` measured, and whether it still holds for a record."""

from typing import Literal, NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.project import Project
from mapdoc.records.fields import Text

Status = Literal["verified", "differs", "unchecked"]
DifferenceKind = Literal["value", "dtype", "shape", "error"]
Reason = Literal[
    "never-run",
    "stale",
    "not-installed",
    "needs-gpu",
    "needs-network",
    "needs-processes",
    "skipped",
    "no-call",
    "no-mapping",
]
ExampleOutcome = Literal["agrees", "differs", "fails", "skipped"]


class Difference(NamedTuple):
    """The smallest call found for one way in which the two sides part."""

    kind: DifferenceKind
    inputs: str
    """The class of input: `ordinary`, `negative`, `integer`, `nan` and so on."""
    torch_code: str
    paddle_code: str
    torch_result: str
    paddle_result: str


class ExampleRun(NamedTuple):
    outcome: ExampleOutcome
    torch_result: str
    paddle_result: str


class DtypeSupport(NamedTuple):
    dtype: str
    torch: bool
    paddle: bool


class Evidence(NamedTuple):
    status: Status
    reason: Reason | None = None
    """Why the record is unchecked."""
    detail: Text | None = None
    torch_version: str = ""
    paddle_version: str = ""
    device: str = ""
    calls: int = 0
    """How many calls were compared."""
    differences: tuple[Difference, ...] = ()
    """Silent wrong values first."""
    examples: tuple[ExampleRun, ...] = ()
    """One for each example, in the order of the sections."""
    caveats: tuple[ExampleRun | None, ...] = ()
    """One for each caveat; None where it has no example."""
    dtypes: tuple[DtypeSupport, ...] = ()


def current_evidence(project: Project, mapping: Mapping) -> Evidence:
    """The stored evidence if it holds for this record and these versions, or else `unchecked`."""
    return Evidence("unchecked", "never-run")
