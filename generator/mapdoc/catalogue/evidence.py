"""Whether stored evidence still holds for a record."""

from mapdoc.catalogue.fingerprint import is_evidence_for
from mapdoc.catalogue.load import canonical_by_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import RunPlan, plan_of
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.evidence import Evidence, ExampleRun, evidence_path, parse_evidence
from mapdoc.records.fields import Text
from mapdoc.records.project import Project


def current_evidence(project: Project, mapping: Mapping, real: Mapping | None = None) -> Evidence:
    """The stored evidence if it holds for this record and these versions, or else `unchecked`."""
    real = real or real_mapping(project, mapping)
    if real is None or not real.has_page:
        return Evidence("no-mapping")
    plan = plan_of(mapping.api, real)
    evidence = stored_evidence(project, plan) if plan.runs else _not_run(plan, real)
    if real is not mapping:
        return _inherited(evidence, current_evidence(project, real))
    if evidence.reason == "no-call" and (excuse := _excuse(real)):
        return evidence._replace(not_run="skipped", detail=excuse)
    return evidence


def _inherited(own: Evidence, real: Evidence) -> Evidence:
    """An alias is probed under its own name, and is never better than what it leads to."""
    if own.reason in ("no-call", "skipped"):
        return real
    known = {(found.kind, found.paddle_code) for found in own.differences}
    more = [found for found in real.differences if (found.kind, found.paddle_code) not in known]
    return (real if own.reason else own)._replace(
        not_run=own.not_run or real.not_run,
        problem=own.problem or real.problem,
        differences=(*own.differences, *more),
        examples=real.examples,
        caveats=real.caveats,
    )


def real_mapping(project: Project, mapping: Mapping) -> Mapping | None:
    """The record that says how to convert the API: this one, or the one its aliases lead to."""
    found = canonical_by_name(project, mapping)
    return found if found and not found.record.state else None


def _not_run(plan: RunPlan, mapping: Mapping) -> Evidence:
    excuse = _excuse(mapping)
    skipped = ExampleRun("skipped", "", "")
    return Evidence(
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


def stored_evidence(project: Project, plan: RunPlan) -> Evidence:
    try:
        source = project.read(evidence_path(plan.api))
        if source is None:
            return Evidence("never-run")
        fingerprint, evidence = parse_evidence(source)
    except Unreadable as error:
        return Evidence("stale", Text(str(error)), problem=error.findings[0])
    if (
        not is_evidence_for(plan, fingerprint)
        or not has_chosen_versions(project, evidence.torch_version, evidence.paddle_version)
        or (len(evidence.examples), len(evidence.caveats))
        != (len(plan.examples), len(plan.caveats))
    ):
        return Evidence("stale")
    return evidence


def has_chosen_versions(project: Project, torch: str, paddle: str) -> bool:
    """True also where the settings choose none. A build tag such as `+cpu` does not count."""
    chosen = project.settings.frameworks
    found = {"torch": torch, "paddle": paddle}
    return all(chosen.get(name, found[name]).partition("+")[0] == found[name] for name in found)
