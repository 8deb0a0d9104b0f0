"""Lint some files of a project: each by itself, then against all the others."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, KeysView, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any

from mapdoc.core.progress import progress
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.result import Result, without_ignored
from mapdoc.lint.cache import Cache
from mapdoc.lint.check import SHARED, Checked, Context, check_all, unreadable
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.lint.rule import Check, Fact
from mapdoc.lint.rules import checks_in, rules_run
from mapdoc.records.project import Project

_BATCH = 256


class Linter:
    """Files are read only through `files.record_paths` and `files.read`."""

    def __init__(self, files: Project, cache: Cache | None = None) -> None:
        self.files = files
        self.context = Context.of(files.project if isinstance(files, LooseFiles) else files)
        self._cache = cache if self.context.project is files else None
        self._checked: dict[str, Checked] = {}

    def results(self, paths: Iterable[str] | None = None) -> list[Result]:
        """Each file's findings, less those that its record ignores."""
        records = self.files.record_paths()
        wanted = self._wanted(paths, records)
        self._load(wanted, records)
        results = {}
        for path in sorted(wanted & self._checked.keys()):
            result = self._checked[path].result
            assert result is not None
            if isinstance(self.files, LooseFiles) and not self.files.complete:
                result = result._replace(ran=result.ran - {c.name for c in checks_in("catalogue")})
            results[path] = result
        for rule in checks_in("catalogue"):
            for finding in self._across_files(rule, results.keys()):
                result = results[finding.path]
                results[finding.path] = result._replace(findings=[*result.findings, finding])
        for fault in self.context.faults if isinstance(self.files, LooseFiles) else ():
            shared = results.setdefault(fault.path, Result(fault.path, None, [], frozenset()))
            shared.findings.append(fault)
        return [without_ignored(result) for result in results.values()]

    def forget(self, path: str) -> None:
        """Have a file that was rewritten read again."""
        self._checked.pop(path, None)

    def check_all(self, sources: Sequence[Source], *, facts_only: bool = False) -> list[Checked]:
        if not isinstance(self.files, LooseFiles):
            return check_all(sources, self.context, facts_only=facts_only)
        # A page's folder matters to its rules, wherever the command was started.
        whole = [Source((self.files.root / s.path).as_posix(), s.text) for s in sources]
        return list(map(_renamed, check_all(whole, self.context), sources))

    def check(self, source: Source) -> Checked:
        return self.check_all([source])[0]

    def _wanted(self, paths: Iterable[str] | None, records: list[str]) -> set[str]:
        if isinstance(self.files, LooseFiles):
            return set(records if paths is None else paths)
        wanted = set(SHARED if paths is None else paths)
        if wanted.intersection(SHARED):
            wanted.update(records)
        return wanted.union(SHARED) if self.context.faults else wanted

    def _load(self, wanted: set[str], records: list[str]) -> None:
        """Check what is wanted, and take the facts of all else."""
        if self._cache:
            self._cache.prepare(self.files, records)
        done = self._checked
        thorough = [path for path in wanted if path not in done or not done[path].result]
        others = [path for path in records if path not in wanted and path not in done]
        for paths, facts_only in ((sorted(thorough), False), (others, True)):
            missing = self._missing(progress(paths, "Linting", len(paths)), facts_only)
            while batch := list(islice(missing, _BATCH)):
                all_checked = self.check_all(batch, facts_only=facts_only)
                for source, checked in zip(batch, all_checked, strict=True):
                    done[source.path] = checked
                    if self._cache:
                        self._cache.put(source, checked)

    def _missing(self, paths: Iterable[str], facts_only: bool) -> Iterator[Source]:
        """The files that have to be checked. What the cache knows is taken on the way."""
        cache, ran = self._cache, None if facts_only else rules_run(*self.context.scopes)
        for path in paths:
            checked = cache and cache.by_stamp(path, ran)
            if not checked:
                try:
                    source = self.files.read(path)
                except Unreadable as error:
                    source, checked = None, unreadable(path, error.findings)
                if source and not (checked := cache and cache.by_content(source, ran)):
                    yield source
            if checked:
                self._checked[path] = checked

    def _across_files(self, rule: Check, linted: KeysView[str]) -> Iterator[Finding]:
        name = rule.name
        keys = {
            fact[0]: None for path in linted for fact in self._checked[path].facts.get(name, ())
        }
        if not keys:
            return
        own = self._index(name, keys)
        # Only a rule that follows a reference, as from an alias, asks for any other key.
        whole = lru_cache(lambda: self._index(name))

        def lookup(key: object) -> list[Fact]:
            found = sorted((own if key in keys else whole()).get(key, ()), key=itemgetter(0))
            return [Fact._make((*fact, api, path)) for path, fact, api in found]

        read = lru_cache(maxsize=_BATCH)(self.files.read)
        for key in keys:
            for fact, message in rule.run(lookup(key), lookup):
                if fact.path in linted and (source := read(fact.path)):
                    yield source.finding(
                        name,
                        fact.offset,
                        message,
                        severity=rule.severity,
                        api=fact.api,
                        param=fact.param,
                    )

    def _index(self, rule: str, keys: Container[object] | None = None) -> dict[object, list[Any]]:
        """A rule's facts by key, each with its file and API: all, or only those of `keys`."""
        index = defaultdict(list)
        for path, (api, facts, _) in self._checked.items():
            for fact in facts.get(rule, ()):
                if keys is None or fact[0] in keys:
                    index[fact[0]].append((path, fact, api))
        return index


def _renamed(checked: Checked, source: Source) -> Checked:
    assert checked.result is not None
    findings = [finding._replace(path=source.path) for finding in checked.result.findings]
    return checked._replace(result=checked.result._replace(path=source.path, findings=findings))
