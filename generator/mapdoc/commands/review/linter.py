"""The linter, as `mapdoc review` uses it: on two revisions, and only where they can differ."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.baseline import BASELINE, Baseline
from mapdoc.findings.finding import Unreadable
from mapdoc.findings.result import Ignore, Result, without_ignored
from mapdoc.lint.check import Checked, is_markdown
from mapdoc.lint.engine import Linter
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.lint.targets import is_page
from mapdoc.records.project import CONFIG, GLOSSARY, OBSERVED, Project, is_record_path
from mapdoc.review.findings import Linted
from mapdoc.review.revision import Revision


class ChangeLinter:
    baseline = BASELINE

    def is_page(self, revision: Revision, path: str) -> bool:
        name = PurePosixPath(path).name
        if path not in revision.entries or not is_markdown(name) or name[0] in "_.":
            return False
        return is_page(name, revision.text(path)[:1000])

    def lint(self, base: Revision, head: Revision, changed: set[str]) -> tuple[Linted, Linted]:
        sides = base, head
        baselines = [_baseline(side) for side in sides]
        old, new = (baseline.files for baseline in baselines)
        changed = changed | {path for path in {*old, *new} if old.get(path) != new.get(path)}
        pages = [self._pages(side, changed) for side in sides]
        records = _record_results(base, head, changed)
        before, after = (
            _linted(baseline, [*results, *_RawLinter(files).results()], side)
            for side, baseline, results, files in zip(sides, baselines, records, pages, strict=True)
        )
        return before, after

    def _pages(self, revision: Revision, changed: set[str]) -> "_Pages":
        """The changed pages, and any in other folders that may be about the same APIs."""
        names = {path.rpartition("/")[2] for path in changed if is_markdown(path)}
        namesakes = (path for path in revision.entries if path.rpartition("/")[2] in names)
        return _Pages(revision, [path for path in namesakes if self.is_page(revision, path)])


class _Pages(LooseFiles):
    def __init__(self, revision: Revision, paths: Iterable[str]) -> None:
        super().__init__(revision.root, revision if revision.has_mappings else None)
        self.paths.update(paths)
        self._revision = revision

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        return self._revision.read(path, limit)


class _RawLinter(Linter):
    """Its results still hold what `ignore` excuses, so that a review can tell what was silenced."""

    def __init__(self, files: Project, untouched: dict[str, Checked] | None = None) -> None:
        super().__init__(files)
        self.thorough: set[str] | None = None
        """If set, other files give only their facts, which both sides share in `untouched`."""
        self.outward: dict[str, object] = {}
        """For each file checked: its API, its facts without their offsets, and what it ignores."""
        self._untouched = {} if untouched is None else untouched
        self._ignores: dict[str, tuple[Ignore, ...]] = {}

    def results(self, paths: Iterable[str] | None = None) -> list[Result]:
        return [
            result._replace(ignores=self._ignores.get(result.path, ()))
            for result in super().results(paths)
        ]

    def check_all(self, sources: Sequence[Source], *, facts_only: bool = False) -> list[Checked]:
        whole = [s for s in sources if self.thorough is None or s.path in self.thorough]
        done = {
            source.path: self._without_ignores(source.path, checked)
            for source, checked in zip(whole, super().check_all(whole), strict=True)
        }
        rest = [s for s in sources if s.path not in done and s.path not in self._untouched]
        for source, (api, facts, _) in zip(
            rest, super().check_all(rest, facts_only=True), strict=True
        ):
            nothing = Result(source.path, api, [], frozenset())
            self._untouched[source.path] = Checked(api, facts, nothing)
        return [done.get(source.path) or self._untouched[source.path] for source in sources]

    def _without_ignores(self, path: str, checked: Checked) -> Checked:
        assert checked.result
        self._ignores[path] = ignores = checked.result.ignores
        told = [(rule, k, v, p) for rule, found in checked.facts.items() for k, v, _, p in found]
        self.outward[path] = checked.api, told, {rule for rule, _, _ in ignores}
        return checked._replace(result=checked.result._replace(ignores=()))


def _record_results(base: Revision, head: Revision, changed: set[str]) -> list[list[Result]]:
    shared = (CONFIG, *base.settings.link_lists, *head.settings.link_lists)
    affects_all = any(path in shared or path.startswith(f"{OBSERVED}/_") for path in changed)
    wanted = {path for path in changed if is_record_path(path) or path == GLOSSARY}
    if not (wanted or affects_all):
        return [[], []]
    if not affects_all and BASELINE not in changed:
        # Rules that span files see only facts. While those stay, such findings do too.
        alone = [_RawLinter(side.only(wanted)) for side in (base, head)]
        results = [linter.results(wanted) for linter in alone]
        if alone[0].outward == alone[1].outward:
            return results
    untouched: dict[str, Checked] = {}
    linters = [_RawLinter(side, untouched) for side in (base, head)]
    for side in (base, head):
        side.read_ahead(side.record_paths())
    if affects_all:
        return [linter.results() for linter in linters]
    for linter in linters:
        linter.thorough = wanted
    # A change can cause a finding elsewhere, as in the alias of a record that it deletes.
    old, new = ({f for result in linter.results() for f in result.findings} for linter in linters)
    reached = {finding.path for finding in old ^ new} - wanted
    wanted |= reached
    for linter in linters:
        for path in reached:
            linter.forget(path)
    return [linter.results(wanted) for linter in linters]


def _baseline(revision: Revision) -> Baseline:
    try:
        return Baseline.read(revision)
    except Unreadable as error:
        revision.problems += error.findings
        return Baseline()


def _linted(baseline: Baseline, results: list[Result], revision: Revision) -> Linted:
    reported = dict.fromkeys([*baseline.excuse(map(without_ignored, results)), *revision.problems])
    found = (finding for result in results for finding in result.findings)
    return Linted(list(reported), [finding for finding in found if finding not in reported])
