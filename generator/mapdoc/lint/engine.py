"""Lint some files of a project: each by itself, then against all the others."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, KeysView
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any

from mapdoc.core.progress import progress
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.result import Result, unreadable, without_ignored
from mapdoc.lint.cache import Cache
from mapdoc.lint.check import Checked, Context, check_all
from mapdoc.lint.repeats import without_repeats
from mapdoc.lint.rule import Check, Fact, FactGroup
from mapdoc.lint.rules import checks_in
from mapdoc.observed.evidence import UNEXPLAINED, evidence_path
from mapdoc.records.project import GLOSSARY, Project

_BATCH = 256


@lru_cache
def _with_unexplained_rule(rules: frozenset[str]) -> frozenset[str]:
    return rules | {UNEXPLAINED}


class Linter:
    """Files are read only through `files.read`."""

    def __init__(self, files: Project, *, cached: bool = False, frameworks: bool = False) -> None:
        self.files = files
        self.context = Context.of(files, frameworks)
        self.catalogue = files.record_paths()
        """The files that rules which span files compare."""
        self.checked: dict[str, Checked] = {}
        self.cache = Cache(files, self.context) if cached and not self.context.faults else None

    def results(self, paths: Iterable[str]) -> list[Result]:
        """Each file's findings, less those that its record ignores."""
        return list(map(without_ignored, self.full_results(paths)))

    def full_results(self, paths: Iterable[str]) -> list[Result]:
        """The same with what is ignored. Broken settings or a broken glossary always show."""
        results = self._own_results(set(paths))
        self.load([path for path in self.catalogue if path not in results], facts_only=True)
        spanning = list(self.across_files(results.keys()))
        for finding in spanning:
            results[finding.path].findings.append(finding)
        for result in (results[path] for path in {finding.path for finding in spanning}):
            ignored = {rule for rule, _, _ in result.ignores}
            result.findings[:] = without_repeats(result.findings, ignored)
        faults = self.context.faults
        for path in {fault.path for fault in faults} - (results.keys() & {GLOSSARY}):
            results[path] = unreadable(path, [fault for fault in faults if fault.path == path])
        return list(results.values())

    def with_evidence(self, linted: list[Result]) -> list[Result]:
        """With what the records' stored evidence shows, and whether it can be read."""
        paths = {evidence_path(result.api) for result in linted if result.api}
        files = self._own_results(paths - {result.path for result in linted})
        return [*map(self._with_unexplained, linted), *files.values()]

    def _with_unexplained(self, result: Result) -> Result:
        if not result.api or self.context.faults:
            return result
        evidence, findings = self.checked.get(evidence_path(result.api)), result.findings
        if evidence and UNEXPLAINED in evidence.facts:
            from mapdoc.catalogue.unexplained import stored_findings

            findings = [*findings, *stored_findings(self.files, result.path)]
        return result._replace(findings=findings, ran=_with_unexplained_rule(result.ran))

    def forget(self, path: str) -> None:
        """Have a file that was rewritten read again."""
        self.checked.pop(path, None)

    def check(self, source: Source) -> Checked:
        return check_all([source], self.context)[0]

    def load(self, paths: list[str], *, facts_only: bool = False) -> None:
        """Fill in `checked`, except for files that do not exist."""
        known = self.checked
        paths = [p for p in paths if p not in known or not (facts_only or known[p].result)]
        self.files.read_ahead(paths)
        missing = self._missing(progress(paths, "Linting", len(paths)), facts_only)
        while batch := list(islice(missing, _BATCH)):
            all_checked = check_all(batch, self.context, facts_only=facts_only)
            for source, checked in zip(batch, all_checked, strict=True):
                known[source.path] = checked
                if self.cache:
                    self.cache.put(source, checked)

    def across_files(self, linted: KeysView[str]) -> Iterator[Finding]:
        """The findings in these loaded files of the rules that span files."""
        for check in checks_in("catalogue"):
            yield from self._across_files(check, linted)

    def _own_results(self, paths: set[str]) -> dict[str, Result]:
        self.load(sorted(paths))
        found = (self.checked[path].result for path in sorted(paths & self.checked.keys()))
        return {one.path: one._replace(findings=[*one.findings]) for one in found if one}

    def _missing(self, paths: Iterable[str], facts_only: bool) -> Iterator[Source]:
        """The files that have to be checked. What the cache knows is taken on the way."""
        cache = self.cache
        for path in paths:
            checked = cache and cache.by_stamp(path, facts_only)
            if not checked:
                try:
                    source = self.files.read(path)
                except Unreadable as error:
                    source, checked = None, Checked(None, {}, unreadable(path, error.findings))
                if source and not (checked := cache and cache.by_content(source, facts_only)):
                    yield source
            if checked:
                self.checked[path] = checked

    def _across_files(self, check: Check, linted: KeysView[str]) -> Iterator[Finding]:
        name = check.name
        keys = {fact[0]: None for path in linted for fact in self.checked[path].facts.get(name, ())}
        if not keys:
            return
        own = self._index(name, keys)
        # Only a rule that follows a reference, as from an alias, asks for any other key.
        whole = lru_cache(lambda: self._index(name))

        def lookup(key: object) -> list[Fact]:
            found = sorted((own if key in keys else whole()).get(key, ()), key=itemgetter(0))
            return [Fact._make((*fact, api, path)) for path, fact, api in found]

        @lru_cache(maxsize=_BATCH)
        def read_linted(path: str) -> Source | None:
            return self.files.read(path) if path in linted else None

        large = (key for key in keys if len(own[key]) >= check.least_facts)
        for _, finding in check.findings(FactGroup(lookup(k), lookup, read_linted) for k in large):
            yield finding._replace(api=self.checked[finding.path].api)

    def _index(self, rule: str, keys: Container[object] | None = None) -> dict[object, list[Any]]:
        """A rule's facts by key, each with its file and API: all, or only those of `keys`."""
        index = defaultdict(list)
        for path, (api, facts, _) in self.checked.items():
            for fact in facts.get(rule, ()):
                if keys is None or fact[0] in keys:
                    index[fact[0]].append((path, fact, api))
        return index
