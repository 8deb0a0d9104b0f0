"""What `mapdoc verify` measured, and the files that keep it."""

import json
from typing import Any, Literal, NamedTuple, get_args, get_origin

from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.observed.differences import ORDINARY_INPUTS, Difference, ExampleRun, is_missing_kernel
from mapdoc.observed.probes_version import FIRST_PROBES, PROBES, SECOND_PROBES, conversion_digest
from mapdoc.records.fields import Text
from mapdoc.records.naming import library_of, slugs
from mapdoc.records.project import OBSERVED

EVIDENCE_FORMAT = 2

Status = Literal["verified", "differs", "unchecked"]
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
    "removed",
    "examples-only",
    "partial",
    "caveat-not-run",
]
Everyday = Literal["agrees", "differs", "untried"]
Gradients = Literal["compared", "untried", ""]
"""Whether gradients were compared. Empty if no call gave a gradient in torch."""

PARTLY_RUN = ("examples-only", "partial", "caveat-not-run")
"""The reasons which mean that everything compared agrees, but too little was compared."""


class DtypeSupport(NamedTuple):
    dtype: str
    torch: bool
    paddle: bool


class Evidence(NamedTuple):
    """What was measured for one API. `status` is derived from it, and never read from a file."""

    not_run: Reason | None = None
    """Why nothing was run."""
    detail: Text | None = None
    torch_version: str = ""
    paddle_version: str = ""
    device: str = ""
    calls: int = 0
    """How many calls were compared."""
    differences: tuple[Difference, ...] = ()
    """The differences that the probes found, with silent wrong values first."""
    examples: tuple[ExampleRun, ...] = ()
    """The run of each example, in the order of the sections."""
    caveats: tuple[ExampleRun | None, ...] = ()
    """The run of each caveat's example, or None where the caveat has none."""
    dtypes: tuple[DtypeSupport, ...] = ()
    problem: Finding | None = None
    """Why the stored file could not be read."""
    numpy_version: str = ""
    """The NumPy version of the run. Another version does not make the evidence stale."""
    probes: int = PROBES
    conversion: str = conversion_digest()
    """The digest of the code that converted the calls."""
    everyday: Everyday = "untried"
    untried: tuple[str, ...] = ()
    gradients: Gradients = ""
    asides: tuple[int, ...] = ()
    """The indexes of the caveats that do not count against `status`. This field is not stored.

    Such are those that the converted call already avoids.
    """
    inherited: tuple[str, ...] = ()
    """The APIs that a recipe calls, whose differences are included here."""

    @property
    def is_older(self) -> bool:
        """Whether other probes or other conversion code than today's made this evidence."""
        return self.probes != PROBES or self.conversion != conversion_digest()

    @property
    def status(self) -> Status:
        # A missing kernel is shown in the dtype table, and does not count as a difference.
        shown = (r for r in self._fault_runs if r and not is_missing_kernel(r.paddle_result))
        if self.differences or any(run.outcome == "differs" for run in (*self.examples, *shown)):
            return "differs"
        return "unchecked" if self._shortfall else "verified"

    @property
    def reason(self) -> Reason | None:
        """Why the record is unchecked."""
        return self._shortfall if self.status == "unchecked" else None

    @property
    def was_run(self) -> bool:
        """Whether something was compared, and the result counts."""
        return self.reason in (None, *PARTLY_RUN)

    @property
    def has_failures(self) -> bool:
        """Whether an example fails or differs, or a caveat's example fails or agrees."""
        return any(run.outcome in ("differs", "fails") for run in self.examples) or any(
            run and run.outcome in ("agrees", "fails") for run in self.caveats
        )

    @property
    def has_unrun_caveats(self) -> bool:
        return any(run is None or run.outcome == "skipped" for run in self._fault_runs)

    @property
    def unexplained(self) -> list[Difference]:
        """The differences that still need a caveat. Older evidence is judged more leniently."""
        if self.probes == FIRST_PROBES:
            return []
        found = [one for one in self.differences if one.needs_caveat]
        if self.probes == SECOND_PROBES:
            grave = (one for one in found if one.effect in ("silent", "crash"))
            return [one for one in grave if one.inputs in ORDINARY_INPUTS]
        return found

    @property
    def _fault_runs(self) -> list[ExampleRun | None]:
        """The example runs of the caveats that count against `status`: those not in `asides`."""
        return [run for place, run in enumerate(self.caveats) if place not in self.asides]

    @property
    def _shortfall(self) -> Reason | None:
        """Why the evidence is too little for `verified`, or None if it is enough."""
        if self.not_run or self.has_failures:
            return self.not_run or "example-fails"
        if not (self.calls or any(run.outcome == "agrees" for run in self.examples)):
            return "no-call"
        if self.probes == FIRST_PROBES:
            return None
        if not self.calls:
            return "examples-only"
        if self.untried or self.gradients == "untried":
            return "partial"
        return "caveat-not-run" if self.has_unrun_caveats else None


def evidence_path(api: str) -> str:
    return f"{OBSERVED}/{library_of(api)}/{slugs([api])[api]}.json"


def dump_evidence(api: str, fingerprint: str, evidence: Evidence) -> str:
    """The evidence as JSON text, with one line for each fact so that a diff shows what changed."""
    dtypes = evidence.dtypes
    entries = {
        "format": EVIDENCE_FORMAT,
        "api": api,
        "record": fingerprint,
        "torch": evidence.torch_version,
        "paddle": evidence.paddle_version,
        "numpy": evidence.numpy_version,
        "probes": evidence.probes,
        "conversion": evidence.conversion,
        "device": evidence.device,
        "status": evidence.status,
        "reason": evidence.reason,
        "everyday": evidence.everyday,
        "calls": evidence.calls,
        "untried": evidence.untried,
        "gradients": evidence.gradients,
        "differences": [_without_defaults(found) for found in evidence.differences],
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


def _without_defaults(found: Difference) -> dict[str, Any]:
    always = ("everyday", "explained", "passed")
    return {key: value for key, value in found._asdict().items() if value or key in always}


_SIDES = ("neither", "torch", "paddle", "both")


def parse_evidence(source: Source) -> tuple[str, Evidence]:
    """The fingerprint of what was run, and the evidence. Raises `Unreadable`."""

    file = JsonFile(source, "`mapdoc verify` writes this evidence again.", "format/evidence")
    stored = file.entries
    if stored.get("format") not in (1, EVIDENCE_FORMAT):
        raise file.refusal(f"The file is not of format 1 or {EVIDENCE_FORMAT}.", "format")
    if stored["format"] == 1:
        stored = {**stored, "probes": FIRST_PROBES, "everyday": "untried"}
    values = {}
    for key, read in _READERS.items():
        try:
            values[key] = read(stored.get(key))
        except (AttributeError, TypeError, ValueError):
            raise file.refusal(f"`{key}` is missing or wrong.", key) from None
    fingerprint = values.pop("record")
    versions = {f"{side}_version": values.pop(side) for side in ("torch", "paddle", "numpy")}
    # The other reasons follow from what was measured.
    not_run = reason if (reason := values.pop("reason")) in ("not-installed", "removed") else None
    return fingerprint, Evidence(not_run, **values, **versions)


def _checked(value: Any, kind: Any) -> Any:
    """Return `value` if it fits the annotation `kind`, or else raise `ValueError`."""
    if get_origin(kind) is tuple:
        items = _checked(value, list) if value else ()
        return tuple(_checked(item, get_args(kind)[0]) for item in items)
    if not (isinstance(value, kind) if isinstance(kind, type) else value in get_args(kind)):
        raise ValueError(value)
    return value


def _block(kind: Any, entries: Any) -> Any:
    """Build the named tuple `kind` from a JSON object, checking the type of each field."""
    given = kind._field_defaults | entries
    return kind(*(_checked(given.get(key), of) for key, of in kind.__annotations__.items()))


def _support(dtype: str, sides: str) -> DtypeSupport:
    paddle, torch = divmod(_SIDES.index(sides), 2)
    return DtypeSupport(dtype, bool(torch), bool(paddle))


_READERS: dict[str, Any] = {
    **dict.fromkeys(("record", "torch", "paddle", "device"), lambda text: _checked(text, str)),
    **dict.fromkeys(("numpy", "conversion"), lambda text: _checked(text or "", str)),
    "reason": lambda word: None if word is None else _checked(word, Reason),
    "probes": lambda version: _checked(version, int),
    "everyday": lambda word: _checked(word, Everyday),
    "untried": lambda names: _checked(names, tuple[str, ...]),
    "gradients": lambda word: _checked(word or "", Gradients),
    "calls": lambda count: _checked(count or 0, int),
    "differences": lambda items: tuple(_block(Difference, item) for item in items or ()),
    "examples": lambda items: tuple(_block(ExampleRun, item) for item in items or ()),
    "caveats": lambda items: tuple(
        None if item is None else _block(ExampleRun, item) for item in items or ()
    ),
    "dtypes": lambda table: tuple(_support(*entry) for entry in (table or {}).items()),
}
