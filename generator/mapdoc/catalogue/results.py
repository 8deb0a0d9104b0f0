"""Findings about a whole catalogue, grouped by file and without those that records ignore."""

from collections import defaultdict
from collections.abc import Iterable

from mapdoc.catalogue.load import Catalogue
from mapdoc.findings.finding import Finding
from mapdoc.findings.result import Result, ignores_of, without_ignored
from mapdoc.records.project import Project, is_record_path


def foreign_results(
    project: Project, catalogue: Catalogue, findings: Iterable[Finding], rules: Iterable[str]
) -> list[Result]:
    """Group the findings of a command other than lint by file, without those that records ignore.

    `rules` names the rules that the command checked.
    """
    by_path = defaultdict(list)
    for finding in findings:
        by_path[finding.path].append(finding)
    ran = frozenset(rules)
    results = []
    for mapping in catalogue.mappings.values():
        source = project.read(mapping.path) if mapping.record.ignore else None
        ignores = ignores_of(mapping.record.ignore, source) if source else ()
        result = Result(mapping.path, mapping.api, by_path.pop(mapping.path, []), ran, ignores)
        results.append(without_ignored(result))
    for path, rest in by_path.items():
        results.append(Result(path, None, rest, ran, readable=not is_record_path(path)))
    return results
