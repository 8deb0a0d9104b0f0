"""Which records a run covers, and which stored files belong to none."""

from fnmatch import fnmatchcase
from pathlib import Path

from mapdoc.catalogue.load import canonical_by_name, load_by_name, load_catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import own_calls, plan_of
from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.findings.finding import Finding, did_you_mean
from mapdoc.observed.evidence import evidence_path
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import OBSERVED, Project
from mapdoc.verify.results import Subject

_PACKAGED = Project(bundled("mappings").parent)


def select(project: Project, patterns: list[str]) -> tuple[list[Mapping], list[Finding]]:
    """The records named, with those that their aliases lead to; or all. Also what did not load."""
    if not patterns:
        catalogue = load_catalogue(project)
        return list(catalogue.mappings.values()), catalogue.problems
    paths = {path: api_of_file(path) for path in project.record_paths()}
    chosen: dict[str, Mapping] = {}
    problems = []
    for pattern in patterns:
        named = [path for path in paths if pattern == path or fnmatchcase(paths[path], pattern)]
        if not named:
            misfiled = load_catalogue(project).mappings.get(pattern)
            if misfiled is None:
                hint = did_you_mean(pattern, paths.values())
                raise CannotRun(f"no record matches `{pattern}`.{hint}")
            named = [misfiled.path]
        for path in named:
            mapping, findings = load_mapping(project, path)
            problems += findings
            if mapping:
                real = canonical_by_name(project, mapping) or mapping
                chosen |= {mapping.api: mapping, real.api: real}
    return [chosen[api] for api in sorted(chosen)], list(dict.fromkeys(problems))


def subject_of(project: Project, mapping: Mapping) -> Subject | None:
    """None for a record that has nothing to run."""
    real = canonical_by_name(project, mapping)
    if real is None:
        return None
    plan = plan_of(mapping.api, real)
    if not plan.runs:
        return None
    is_packaged = project.root == _PACKAGED.root
    packaged = None if is_packaged else load_by_name(_PACKAGED, real.api)[0]
    return Subject(mapping, plan, own_calls(packaged) if packaged else ())


def orphans(project: Project, subjects: list[Subject]) -> list[str]:
    """Evidence that no record would write."""
    wanted = {evidence_path(subject.plan.api) for subject in subjects}
    files = project.file(OBSERVED).glob("[!_.]*/*.json")
    paths = (f"{OBSERVED}/{file.parent.name}/{file.name}" for file in files if _is_evidence(file))
    return sorted(set(paths) - wanted)


def _is_evidence(file: Path) -> bool:
    return file.name.startswith(f"{file.parent.name}.")
