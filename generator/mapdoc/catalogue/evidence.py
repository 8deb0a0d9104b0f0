"""Whether stored evidence still holds for a record."""

import ast

from mapdoc.calls.syntax import dotted_name, parse_expression
from mapdoc.catalogue.exercised import first_probes_reading
from mapdoc.catalogue.fingerprint import is_evidence_for
from mapdoc.catalogue.load import canonical_by_name, load_real
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import RunPlan, plan_of
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.confirmed import file_digest, read_confirmations, with_versions
from mapdoc.observed.differences import ExampleRun
from mapdoc.observed.evidence import Evidence, evidence_path, parse_evidence
from mapdoc.observed.probes_version import FIRST_PROBES
from mapdoc.records.fields import Text
from mapdoc.records.project import Project


def current_evidence(project: Project, mapping: Mapping, real: Mapping | None = None) -> Evidence:
    """The stored evidence if it holds for this record and these versions, or else `unchecked`."""
    real = real or canonical_by_name(project, mapping)
    if real is None or (real.record.alias_of and not real.record.state):
        return Evidence("no-mapping")
    plan = plan_of(mapping.api, real)
    evidence = stored_evidence(project, plan) if plan.runs else _not_run(plan, real)
    if real is not mapping:
        return _merged_with_real(evidence, current_evidence(project, real))
    if real.record.state and not plan.runs:
        return evidence._replace(not_run="no-mapping", detail=None)
    if evidence.reason == "no-call" and (skip_reason := _skip_reason(real)):
        evidence = evidence._replace(not_run="skipped", detail=skip_reason)
    # A recipe that was probed has shown what it does, and may well avoid its target's faults.
    is_unprobed = evidence.was_run and not evidence.calls and evidence.probes != FIRST_PROBES
    return _with_inherited_differences(project, real, evidence) if is_unprobed else evidence


def _merged_with_real(own: Evidence, real: Evidence) -> Evidence:
    """An alias's evidence, merged with its real record's so that it never looks better."""
    if own.reason in ("no-call", "skipped"):
        return real
    known = {(found.kind, found.paddle_code) for found in own.differences}
    more = [found for found in real.differences if (found.kind, found.paddle_code) not in known]
    base = own if own.was_run else real
    return base._replace(
        not_run=own.not_run or real.not_run,
        problem=own.problem or real.problem,
        differences=(*own.differences, *more),
        examples=real.examples,
        caveats=real.caveats,
        asides=real.asides,
        everyday="differs" if real.everyday == "differs" else base.everyday,
        # The real record's examples pass parameters too.
        untried=tuple(name for name in base.untried if name in real.untried),
    )


def recipe_sources(real: Mapping) -> list[str]:
    """For each Paddle API that a recipe builds on, the torch API of the same name."""
    names: list[str] = []
    for section in (variant.section for variant in real.variants):
        if tree := parse_expression(section.recipe or ""):
            owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
            names += (dotted_name(node) for node in ast.walk(tree) if node not in owners)
        if section.paddle and (section.recipe or section.composite):
            names.append(section.paddle.api)
    apis = (f"torch{name.removeprefix('paddle')}" for name in names if name.startswith("paddle."))
    return [api for api in dict.fromkeys(apis) if api != real.api]


def _with_inherited_differences(project: Project, real: Mapping, evidence: Evidence) -> Evidence:
    """The evidence, plus the silent differences and crashes of the APIs that the recipe uses."""
    for api in recipe_sources(real):
        source = load_real(project, api)
        if source and source.target == f"paddle{api.removeprefix('torch')}":
            found = stored_evidence(project, plan_of(source.api, source)).differences
            grave = [
                # The difference's caveat numbers refer to the other record.
                difference._replace(everyday=False, caveats=())
                for difference in found
                if difference.effect in ("silent", "crash")
            ]
            evidence = evidence._replace(
                differences=(*evidence.differences, *grave),
                inherited=(*evidence.inherited, *[api] * bool(grave)),
            )
    return evidence


def _not_run(plan: RunPlan, mapping: Mapping) -> Evidence:
    """The evidence of a record that has nothing to run, with the reason."""
    skip_reason = _skip_reason(mapping)
    skipped = ExampleRun("skipped", "", "")
    return Evidence(
        plan.need or ("skipped" if skip_reason else "no-call"),
        None if plan.need else skip_reason,
        examples=(skipped,) * len(plan.examples),
        caveats=(None,) * len(plan.caveats),
        asides=plan.asides,
    )


def _skip_reason(mapping: Mapping) -> Text | None:
    """The first `skip` text of the record's probes and examples."""
    probes = [section.probe for section in mapping.record.sections if section.probe]
    excuses = [probe.skip for probe in probes] + [
        example.skip for example in mapping.record.examples
    ]
    return next(filter(None, excuses), None)


def stored_evidence(project: Project, plan: RunPlan) -> Evidence:
    """The stored evidence for a plan.

    If there is none, or it no longer holds, the result is empty with the reason `never-run` or
    `stale`.
    """
    project = project.owner_of(plan.api)
    try:
        source = project.read(evidence_path(plan.api))
        if source is None:
            return Evidence("never-run")
        fingerprint, evidence = parse_evidence(source)
        confirmed = read_confirmations(project).get(plan.api)
        if confirmed and confirmed[0] == file_digest(source):
            evidence = with_versions(evidence, confirmed[1])
    except Unreadable as error:
        return Evidence("stale", Text(str(error)), problem=error.findings[0])
    if (
        not is_evidence_for(plan, fingerprint, evidence.probes)
        or not has_chosen_versions(project, evidence.torch_version, evidence.paddle_version)
        or (len(evidence.examples), len(evidence.caveats))
        != (len(plan.examples), len(plan.caveats))
    ):
        return Evidence("stale")
    evidence = evidence._replace(asides=plan.asides)
    return first_probes_reading(plan, evidence) if evidence.probes == FIRST_PROBES else evidence


def has_chosen_versions(project: Project, torch: str, paddle: str) -> bool:
    """Whether these are the settings' versions, if it names any. A tag like `+cpu` is ignored."""
    chosen = project.settings.frameworks
    found = {"torch": torch, "paddle": paddle}
    return all(chosen.get(name, found[name]).partition("+")[0] == found[name] for name in found)
