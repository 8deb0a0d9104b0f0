"""Whether stored evidence still holds for a record."""

from mapdoc.catalogue.fingerprint import is_evidence_for
from mapdoc.catalogue.load import canonical_by_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import RunPlan, plan_of
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.evidence import Evidence, ExampleRun, evidence_path, parse_evidence
from mapdoc.records.fields import Text
from mapdoc.records.project import Project


def current_evidence(project: Project, mapping: Mapping) -> Evidence:
    """The stored evidence if it holds for this record and these versions, or else `unchecked`."""
    real = real_mapping(project, mapping)
    if real is None:
        return Evidence("no-mapping")
    plan = plan_of(mapping.api, real)
    evidence = stored_evidence(project, plan) if plan.runs else _not_run(plan, real)
    if real is not mapping and evidence.reason in ("no-call", "skipped"):
        return current_evidence(project, real)._replace(examples=(), caveats=())
    if evidence.reason == "no-call" and (excuse := _excuse(real)):
        return evidence._replace(not_run="skipped", detail=excuse)
    return evidence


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
