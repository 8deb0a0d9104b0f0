"""Lint a project before and after a change, for `mapdoc review`."""

from collections.abc import Iterable, Sequence

from mapdoc.findings.baseline import BASELINE
from mapdoc.findings.result import Result
from mapdoc.lint.engine import Linter
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import (
    CONFIG,
    GLOSSARY,
    OBSERVED,
    SHARED_FILES,
    Project,
    is_evidence_path,
    is_record_path,
)


def lint_change(
    sides: Sequence[Project], changed: set[str], pages: Sequence[list[str]], *, frameworks: bool
) -> list[list[Result]]:
    """Lint the project before and after a change, and return a list of results for each.

    `sides` is those two versions. In each, its `pages` are linted, and the records that the
    `changed` paths can affect. The results include findings that `ignore` excuses, so that a review
    can tell what was silenced.
    """
    all_results = _record_results(sides, changed, frameworks)
    for side, paths, results in zip(sides, pages, all_results, strict=True):
        files = LooseFiles(side.root, side if side.mappings_folder() else None, read_from=side)
        files.paths.update(paths)
        results += Linter(files, frameworks=frameworks).full_results(paths) if paths else []
    return all_results


def _record_results(
    sides: Sequence[Project], changed: set[str], frameworks: bool
) -> list[list[Result]]:
    linters = old, new = [Linter(side, frameworks=frameworks) for side in sides]
    # `changed` already names the records that an edit to the glossary affects.
    shared = set(SHARED_FILES).union(*(side.settings.link_lists for side in sides)) - {GLOSSARY}
    if any(path in shared or path.startswith(f"{OBSERVED}/_") for path in changed):
        return [_results(linter, [CONFIG, GLOSSARY, *linter.catalogue]) for linter in linters]
    wanted = {path for path in changed if is_record_path(path) or path == GLOSSARY}
    # New evidence can bring a finding to a record that stays as it was.
    measured = {api_of_file(path) for path in changed if is_evidence_path(path)}
    wanted |= {path for path in new.catalogue if api_of_file(path) in measured}
    for linter in linters:
        linter.load(sorted(wanted))
    # Rules that span files see only facts, so equal facts give equal findings.
    if not wanted or (BASELINE not in changed and _shared_facts(old) == _shared_facts(new)):
        old.catalogue = new.catalogue = []
    else:
        old.load(old.catalogue, facts_only=True)
        new.checked |= {path: one for path, one in old.checked.items() if path not in wanted}
        # A change can cause a finding elsewhere, as in the alias of a record that it deletes.
        before, after = (set(linter.across_files(linter.checked.keys())) for linter in linters)
        wanted |= {finding.path for finding in before ^ after}
    return [_results(linter, wanted) for linter in linters]


def _results(linter: Linter, paths: Iterable[str]) -> list[Result]:
    """The results for these paths, without evidence files, which a review checks itself."""
    results = linter.with_evidence(linter.full_results(paths))
    return [result for result in results if not is_evidence_path(result.path)]


def _shared_facts(linter: Linter) -> dict[str, object]:
    """All that the rules which compare files can see of each checked file, by path.

    That is its API, its facts without their offsets, and the rules that it ignores.
    """
    return {
        path: (
            api,
            [(rule, k, v, param) for rule, found in facts.items() for k, v, _, param in found],
            result and {rule for rule, _, _ in result.ignores},
        )
        for path, (api, facts, result) in linter.checked.items()
    }
