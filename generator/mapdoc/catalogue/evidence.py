"""What `mapdoc verify` measured, and whether it still holds for a record."""

import json
from typing import Any, Literal, NamedTuple, get_args

from mapdoc.catalogue.load import canonical_by_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import Plan, plan_of
from mapdoc.core.json_errors import json_cause, most_repeated_key
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.fields import Text
from mapdoc.records.naming import library_of, slugs
from mapdoc.records.project import OBSERVED, Project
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
    problem: Finding | None = None
    """Why the stored file could not be read."""
    numpy_version: str = ""
    """For information: evidence does not go stale with it."""


def current_evidence(project: Project, mapping: Mapping) -> Evidence:
    """The stored evidence if it holds for this record and these versions, or else `unchecked`."""
    real = real_mapping(project, mapping)
    if real is None:
        return Evidence("unchecked", "no-mapping")
    plan = plan_of(mapping.api, real)
    evidence = stored_evidence(project, plan) if plan.runs else _not_run(plan, real)
    if real is not mapping and evidence.reason in ("no-call", "skipped"):
        return current_evidence(project, real)._replace(examples=(), caveats=())
    if evidence.reason == "no-call" and (excuse := _excuse(real)):
        return evidence._replace(reason="skipped", detail=excuse)
    return evidence


def real_mapping(project: Project, mapping: Mapping) -> Mapping | None:
    """The record that says how to convert the API: this one, or the one its aliases lead to."""
    found = canonical_by_name(project, mapping)
    return found if found and not found.record.state else None


def _not_run(plan: Plan, mapping: Mapping) -> Evidence:
    excuse = _excuse(mapping)
    skipped = ExampleRun("skipped", "", "")
    return Evidence(
        "unchecked",
        plan.need or ("skipped" if excuse else "no-call"),
        None if plan.need else excuse,
        examples=(skipped,) * len(plan.examples),
        caveats=(None,) * len(plan.caveats),
    )


def _excuse(mapping: Mapping) -> Text | None:
    probes = [section.probe for section in mapping.record.sections if section.probe]
    excuses = [probe.skip for probe in probes] + [
        example.skip for example in mapping.record.examples
    ]
    return next(filter(None, excuses), None)


def evidence_path(api: str) -> str:
    return f"{OBSERVED}/{library_of(api)}/{slugs([api])[api]}.json"


def stored_evidence(project: Project, plan: Plan) -> Evidence:
    try:
        source = project.read(evidence_path(plan.api))
        if source is None:
            return Evidence("unchecked", "never-run")
        fingerprint, evidence = _parse(source)
    except Unreadable as error:
        return Evidence("unchecked", "stale", Text(str(error)), problem=error.findings[0])
    if (
        fingerprint != plan.fingerprint
        or not has_chosen_versions(project, evidence.torch_version, evidence.paddle_version)
        or (len(evidence.examples), len(evidence.caveats))
        != (len(plan.examples), len(plan.caveats))
    ):
        return Evidence("unchecked", "stale")
    return evidence


def has_chosen_versions(project: Project, torch: str, paddle: str) -> bool:
    """True also where the settings choose none. A build tag such as `+cpu` does not count."""
    chosen = project.settings.frameworks
    found = {"torch": torch, "paddle": paddle}
    return all(chosen.get(name, found[name]).partition("+")[0] == found[name] for name in found)


def dump_evidence(plan: Plan, evidence: Evidence) -> str:
    """JSON with one line for each fact, so that a diff shows what changed."""
    dtypes = evidence.dtypes
    entries = {
        "format": FORMAT,
        "api": plan.api,
        "record": plan.fingerprint,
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


def _parse(source: Source) -> tuple[str, Evidence]:
    def broken(offset: int, cause: str) -> Unreadable:
        message = f"This evidence is damaged: {cause}. `mapdoc verify` writes it again."
        return Unreadable(source.finding("format/evidence", max(offset, 0), message))

    def block(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries = dict(pairs)
        if len(entries) < len(pairs):
            key = most_repeated_key(pairs)
            raise broken(source.text.rfind(f'"{key}"'), f"`{key}` is repeated")
        return entries

    try:
        stored = json.loads(source.text, object_pairs_hook=block)
    except json.JSONDecodeError as error:
        raise broken(error.pos, json_cause(error)) from None
    except (RecursionError, ValueError):
        raise broken(0, "it is nested too deeply, or a number is too long") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise broken(source.text.find('"format"'), f"it is not of format {FORMAT}")
    values = {}
    for key, read in _READERS.items():
        try:
            values[key] = read(stored.get(key))
        except (AttributeError, TypeError, ValueError):
            raise broken(source.text.find(f'"{key}"'), f"`{key}` is missing or wrong") from None
    fingerprint = values.pop("record")
    versions = {f"{side}_version": values.pop(side) for side in ("torch", "paddle", "numpy")}
    return fingerprint, Evidence(**values, **versions)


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
    "status": lambda word: _checked(word, Status),
    "reason": lambda word: None if word is None else _checked(word, Reason),
    "calls": lambda count: _checked(count or 0, int),
    "differences": lambda items: tuple(_block(Difference, item) for item in items or ()),
    "examples": lambda items: tuple(_block(ExampleRun, item) for item in items or ()),
    "caveats": lambda items: tuple(
        None if item is None else _block(ExampleRun, item) for item in items or ()
    ),
    "dtypes": lambda table: tuple(_support(*entry) for entry in (table or {}).items()),
}
