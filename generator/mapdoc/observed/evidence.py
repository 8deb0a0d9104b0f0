"""What `mapdoc verify` measured, and the files that keep it."""

import json
from typing import Any, Literal, NamedTuple, get_args

from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.records.fields import Text
from mapdoc.records.naming import library_of, slugs
from mapdoc.records.project import OBSERVED
from mapdoc.records.settings import FORMAT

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
    "example-fails",
]
ExampleOutcome = Literal["agrees", "differs", "fails", "skipped"]

ORDINARY_INPUTS = ("ordinary", "negative")
"""The classes of input that everyday code meets. The others are edge cases."""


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
    kind: Literal[DifferenceKind, None] = None
    """How the halves differ, where the outcome is `differs`."""


class DtypeSupport(NamedTuple):
    dtype: str
    torch: bool
    paddle: bool


class Evidence(NamedTuple):
    """What was measured. The status follows from it, whatever a stored file says."""

    not_run: Reason | None = None
    """Why nothing was run."""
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
    problem: Finding | None = None
    """Why the stored file could not be read."""
    numpy_version: str = ""
    """For information: evidence does not go stale with it."""

    @property
    def status(self) -> Status:
        runs = filter(None, (*self.examples, *self.caveats))
        if self.differences or any(run.outcome == "differs" for run in runs):
            return "differs"
        compared = self.calls or any(run.outcome == "agrees" for run in self.examples)
        return "verified" if compared and not (self.not_run or self.has_failures) else "unchecked"

    @property
    def reason(self) -> Reason | None:
        """Why the record is unchecked."""
        if self.status != "unchecked":
            return None
        return self.not_run or ("example-fails" if self.has_failures else "no-call")

    @property
    def has_failures(self) -> bool:
        """An example's halves should agree, and a caveat's should differ."""
        return any(run.outcome in ("differs", "fails") for run in self.examples) or any(
            run and run.outcome != "differs" for run in self.caveats
        )


def evidence_path(api: str) -> str:
    return f"{OBSERVED}/{library_of(api)}/{slugs([api])[api]}.json"


def dump_evidence(api: str, fingerprint: str, evidence: Evidence) -> str:
    """JSON with one line for each fact, so that a diff shows what changed."""
    dtypes = evidence.dtypes
    entries = {
        "format": FORMAT,
        "api": api,
        "record": fingerprint,
        "torch": evidence.torch_version,
        "paddle": evidence.paddle_version,
        "numpy": evidence.numpy_version,
        "device": evidence.device,
        "status": evidence.status,
        "reason": evidence.reason,
        "calls": evidence.calls,
        "differences": [difference._asdict() for difference in evidence.differences],
        "examples": [run._asdict() for run in evidence.examples],
        "caveats": [run and run._asdict() for run in evidence.caveats],
        "dtypes": {entry.dtype: _SIDES[entry.torch + 2 * entry.paddle] for entry in dtypes},
    }
    lines = []
    for key, value in entries.items():
        if value and isinstance(value, list):
            items = ",\n".join(f"  {json.dumps(item, ensure_ascii=False)}" for item in value)
            lines.append(f' "{key}": [\n{items}\n ]')
        elif value:
            lines.append(f' "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


_SIDES = ("neither", "torch", "paddle", "both")


def parse_evidence(source: Source) -> tuple[str, Evidence]:
    """The fingerprint of what was run, and the evidence. Raises `Unreadable`."""

    file = JsonFile(source, "`mapdoc verify` writes this evidence again.", "format/evidence")
    stored = file.entries
    if stored.get("format") != FORMAT:
        raise file.refusal(f"The file is not of format {FORMAT}.", "format")
    values = {}
    for key, read in _READERS.items():
        try:
            values[key] = read(stored.get(key))
        except (AttributeError, TypeError, ValueError):
            raise file.refusal(f"`{key}` is missing or wrong.", key) from None
    fingerprint = values.pop("record")
    versions = {f"{side}_version": values.pop(side) for side in ("torch", "paddle", "numpy")}
    # The other reasons follow from what was measured.
    not_run: Reason | None = "not-installed" if values.pop("reason") == "not-installed" else None
    return fingerprint, Evidence(not_run, **values, **versions)


def _checked(value: Any, kind: Any) -> Any:
    """`value`, if it is of that class or among that literal's words."""
    if not (isinstance(value, kind) if isinstance(kind, type) else value in get_args(kind)):
        raise ValueError(value)
    return value


def _block(kind: Any, entries: Any) -> Any:
    return kind(*(_checked(entries.get(key), of) for key, of in kind.__annotations__.items()))


def _support(dtype: str, sides: str) -> DtypeSupport:
    paddle, torch = divmod(_SIDES.index(sides), 2)
    return DtypeSupport(dtype, bool(torch), bool(paddle))


_READERS: dict[str, Any] = {
    **dict.fromkeys(("record", "torch", "paddle", "device"), lambda text: _checked(text, str)),
    "numpy": lambda text: _checked(text or "", str),
    "reason": lambda word: None if word is None else _checked(word, Reason),
    "calls": lambda count: _checked(count or 0, int),
    "differences": lambda items: tuple(_block(Difference, item) for item in items or ()),
    "examples": lambda items: tuple(_block(ExampleRun, item) for item in items or ()),
    "caveats": lambda items: tuple(
        None if item is None else _block(ExampleRun, item) for item in items or ()
    ),
    "dtypes": lambda table: tuple(_support(*entry) for entry in (table or {}).items()),
}
