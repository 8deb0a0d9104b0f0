"""Which records a run covers, and which stored files belong to none."""

import re
import tomllib
from collections.abc import Iterable

from mapdoc.catalogue.load import (
    canonical_by_name,
    load_catalogue,
    load_mapping,
    packaged_mapping,
)
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.patterns import matching
from mapdoc.catalogue.plan import RunPlan, own_calls, plan_of
from mapdoc.catalogue.traits import traits_of
from mapdoc.conversion.remedies import Remedy, derived_remedy, remedy_of
from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import evidence_path
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import OBSERVED, Project
from mapdoc.verify.job import Job
from mapdoc.verify.results import Subject

_FAMILIES = tomllib.loads(bundled("mappings/_probes/calls.toml").read_text("utf-8"))


def select(project: Project, patterns: list[str]) -> tuple[list[Mapping], list[Finding]]:
    """The records that match, or all if there is no pattern, and the findings from loading them.

    An alias brings its real record with it.
    """
    if not patterns:
        catalogue = load_catalogue(project)
        return list(catalogue.mappings.values()), catalogue.problems
    paths = {path: api_of_file(path) for path in project.record_paths()}
    chosen: dict[str, Mapping] = {}
    problems = []
    for pattern in patterns:
        for path in [pattern] if pattern in paths else _paths_named(project, pattern, paths):
            mapping, findings = load_mapping(project, path)
            problems += findings
            if mapping:
                real = canonical_by_name(project, mapping) or mapping
                chosen |= {mapping.api: mapping, real.api: real}
    return [chosen[api] for api in sorted(chosen)], list(dict.fromkeys(problems))


def _paths_named(project: Project, pattern: str, paths: dict[str, str]) -> list[str]:
    """The records that a name or pattern means. `paths` gives the API in each file's name."""
    try:
        apis = set(matching(pattern, paths.values()))
    except CannotRun:
        if misfiled := load_catalogue(project).mappings.get(pattern):
            return [misfiled.path]
        raise
    return [path for path, api in paths.items() if api in apis]


def subject_of(project: Project, mapping: Mapping) -> Subject | None:
    """The record with its plan, or None if it has nothing to run."""
    real = canonical_by_name(project, mapping)
    if real is None:
        return None
    plan = plan_of(mapping.api, real)
    return Subject(mapping, plan) if plan.runs else None


def job_of(plan: RunPlan) -> Job:
    """Build the worker's job for a plan.

    A record without `probe.calls` borrows the packaged record's, or those written for similar APIs.
    """
    real = plan.real
    packaged = None if own_calls(real) else packaged_mapping(real.api)
    calls = own_calls(packaged or real) or _family_calls(plan.api) or _family_calls(real.api)
    caveats = real.caveats[: len(plan.caveats)]
    written = (remedy_of(real, caveat) if caveat.remedy else None for caveat in caveats)
    derived = (derived_remedy(real, caveat) for caveat in caveats)
    # An alias is called under its own name, which alone says whether that is harmless.
    traits = traits_of(plan.api) | (traits_of(real.api) - {"no-side-effects"})
    return Job(plan, traits, calls, _by_place(written), _by_place(derived))


def _by_place(remedies: Iterable[Remedy | None]) -> tuple[tuple[int, str], ...]:
    return tuple((place, remedy.whole.strip()) for place, remedy in enumerate(remedies) if remedy)


def _family_calls(api: str) -> tuple[str, ...]:
    for group, families in _FAMILIES.items():
        for names, codes in families.items():
            is_vision = group == "vision"
            if is_vision == api.startswith("torchvision.") and re.search(rf"\.({names})_?$", api):
                is_layer = group == "losses" and api.rpartition(".")[2][0].isupper()
                return tuple(f"f(){code[1:]}" if is_layer else code for code in codes)
    return ()


def orphans(project: Project, subjects: list[Subject]) -> list[str]:
    """The paths of the evidence files that belong to none of these records."""
    wanted = {evidence_path(subject.plan.api) for subject in subjects}
    files = project.file(OBSERVED).glob("[!_.]*/*.json")
    evidence = (file for file in files if file.name.startswith(f"{file.parent.name}."))
    paths = (f"{OBSERVED}/{file.parent.name}/{file.name}" for file in evidence)
    return sorted(set(paths) - wanted)
