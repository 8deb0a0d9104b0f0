"""Lint some files of a project: each by itself, then against all the others."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, KeysView
from functools import lru_cache
from itertools import chain, islice
from operator import itemgetter
from typing import Any

from mapdoc.core.progress import progress
from mapdoc.core.source import Source
from mapdoc.core.stamps import digest
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.reported.verify import STORED
from mapdoc.findings.result import Result, unreadable, without_ignored
from mapdoc.lint.cache import Cache
from mapdoc.lint.check import FAULTY_RUN, Checked, Context, check_all
from mapdoc.lint.repeats import without_repeats
from mapdoc.lint.rule import Check, Fact, FactGroup, Hit
from mapdoc.lint.rules import checks_in
from mapdoc.records.project import GLOSSARY, OBSERVED, Project

_BATCH = 256
_FILES_PER_PROCESS = 150

_Outcome = tuple[str, str, Checked]
"""A file's path, the digest of its text if it is to be cached, and what was found."""


@lru_cache
def _with_stored_rules(rules: frozenset[str]) -> frozenset[str]:
    return rules | STORED


class Linter:
    """Lints the files of one project, reading them only through `files.read`."""

    def __init__(
        self,
        files: Project,
        *,
        cached: bool = False,
        frameworks: bool = False,
        may_fork: bool = False,
    ) -> None:
        self.may_fork = may_fork
        self.files = files
        self.context = Context.of(files, frameworks)
        self.catalogue = files.record_paths()
        """The paths of all the files that are compared with one another."""
        self.checked: dict[str, Checked] = {}
        self.cache = Cache(files, self.context) if cached and not self.context.faults else None

    def results(self, paths: Iterable[str]) -> list[Result]:
        """Each file's findings, less those that its record ignores."""
        return list(map(without_ignored, self.full_results(paths)))

    def full_results(self, paths: Iterable[str]) -> list[Result]:
        """Each file's findings, including ignored ones, plus any fault in the shared files.

        The shared files are the settings and the glossary.
        """
        results = self.own_results(set(paths))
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
        """The results, plus findings about the records' stored evidence.

        These are unexplained differences, faulty examples, and unreadable evidence.
        """
        paths: dict[str, str] = {}
        if OBSERVED.rpartition("/")[2] in self.files.mappings_folder():
            from mapdoc.observed.evidence import evidence_path

            paths = {one.api: evidence_path(one.api) for one in linted if one.api}
        files = self.own_results(set(paths.values()) - {result.path for result in linted})
        return [*(self._with_stored(one, paths) for one in linted), *files.values()]

    def _with_stored(self, result: Result, evidence_paths: dict[str, str]) -> Result:
        if not result.api or self.context.faults:
            return result
        evidence = self.checked.get(evidence_paths.get(result.api, ""))
        findings = result.findings
        if evidence and FAULTY_RUN in evidence.facts:
            from mapdoc.catalogue.stored_findings import stored_findings

            findings = [*findings, *stored_findings(self.files, result.path)]
        return result._replace(findings=findings, ran=_with_stored_rules(result.ran))

    def load(self, paths: list[str], *, facts_only: bool = False) -> None:
        """Check these files, or find them in the cache, and store the outcomes in `checked`.

        Missing files are skipped.
        """
        known = self.checked
        paths = [p for p in paths if p not in known or not (facts_only or known[p].result)]
        self.files.read_ahead(paths)
        if cache := self.cache:
            untouched = {p: one for p in paths if (one := cache.by_stamp(p, facts_only))}
            known |= untouched
            paths = [path for path in paths if path not in untouched]
        for path, content, checked in self._check_on_all_cores(paths, facts_only):
            known[path] = checked
            if cache and content:
                cache.put(path, content, checked)

    def across_files(self, linted: KeysView[str]) -> Iterator[Finding]:
        """Run the rules that compare files, and yield their findings in the `linted` files."""
        for check in checks_in("catalogue"):
            yield from self._run_catalogue_rule(check, linted)

    def own_results(self, paths: set[str]) -> dict[str, Result]:
        """Each file's result from the rules that need no other file."""
        self.load(sorted(paths))
        found = (self.checked[path].result for path in sorted(paths & self.checked.keys()))
        return {one.path: one._replace(findings=[*one.findings]) for one in found if one}

    def _check_on_all_cores(self, paths: list[str], facts_only: bool) -> Iterable[_Outcome]:
        counted = progress(paths, "Linting", len(paths))
        if not self.may_fork or len(paths) < 2 * _FILES_PER_PROCESS:
            return self._check(counted, facts_only)
        from mapdoc.core.parallel import parallel_map, usable_cores

        shares = min(usable_cores(), len(paths) // _FILES_PER_PROCESS)
        checks_in(*self.context.scopes)  # Loaded once, and not by each process.

        def check_share(share: int) -> list[_Outcome]:
            own = islice(paths if share else counted, share, None, shares)
            return list(self._check(own, facts_only))

        return chain.from_iterable(parallel_map(check_share, range(shares)))

    def _check(self, paths: Iterable[str], facts_only: bool) -> Iterator[_Outcome]:
        paths, cache = iter(paths), self.cache
        while batch := list(islice(paths, _BATCH)):
            new: dict[Source, str] = {}
            for path in batch:
                try:
                    source = self.files.read(path)
                except Unreadable as error:
                    yield path, "", Checked(None, {}, unreadable(path, error.findings))
                    continue
                content = digest(source.text) if source and cache else ""
                if cache and (checked := cache.by_content(path, content, facts_only)):
                    yield path, content, checked
                elif source:
                    new[source] = content
            fresh = check_all(list(new), self.context, facts_only=facts_only) if new else []
            for (source, content), checked in zip(new.items(), fresh, strict=True):
                yield source.path, content, checked

    def _run_catalogue_rule(self, check: Check, linted: KeysView[str]) -> Iterator[Finding]:
        name = check.name
        keys = {fact[0]: None for path in linted for fact in self.checked[path].facts.get(name, ())}
        own = self._index(name, keys) if keys else {}
        # Only a rule that follows a reference, as from an alias, asks for any other key.
        full_index = lru_cache(lambda: self._index(name))

        def lookup(key: object) -> list[Fact]:
            found = sorted((own if key in keys else full_index()).get(key, ()), key=itemgetter(0))
            return [Fact._make((*fact, api, path)) for path, fact, api in found]

        read = lru_cache(_BATCH)(self.files.read)
        for key in (key for key in keys if len(own[key]) >= check.least_facts):
            for fact, message in check.run(FactGroup(lookup(key), lookup)):
                if fact.path in linted and (source := read(fact.path)):
                    finding = check.finding(source, Hit(fact.offset, message, fact.param))
                    yield finding._replace(api=fact.api)

    def _index(self, rule: str, keys: Container[object] | None = None) -> dict[object, list[Any]]:
        """A rule's facts by key, each with its file and API: all, or only those of `keys`."""
        index = defaultdict(list)
        for path, (api, facts, _) in self.checked.items():
            for fact in facts.get(rule, ()):
                if keys is None or fact[0] in keys:
                    index[fact[0]].append((path, fact, api))
        return index
