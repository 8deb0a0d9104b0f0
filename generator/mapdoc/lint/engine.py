"""Lint some files of a project: each by itself, then against all the others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mapdoc.catalogue.project import CONFIG, GLOSSARY, Project
from mapdoc.findings import Finding, Unreadable
from mapdoc.lint.baseline import Baseline
from mapdoc.lint.cache import Cache, digest, is_on_disk, pack, settled_stamp, unpack
from mapdoc.lint.check import Checked, Context, check, rules_run, unreadable
from mapdoc.lint.loose import LooseFiles
from mapdoc.lint.result import Result, without_ignored
from mapdoc.lint.rule import Fact, Rule
from mapdoc.lint.rules import names_in, rules_in
from mapdoc.progress import progress
from mapdoc.source import Source


def lint_project(
    project: Project, paths: Iterable[str] | None = None, cache: Cache | None = None
) -> list[Finding]:
    """What `lint-mappings` would report for `paths` from the root, or for the whole project."""
    return Baseline.read(project).excuse(Linter(project, cache).results(paths))


def lint_source(source: Source) -> list[Finding]:
    """The findings of one record or page that belongs to no project."""
    result = check(source, Context.of(None)).result
    assert result is not None
    return without_ignored(result._replace(ran=result.ran - names_in("catalogue"))).findings


class Linter:
    """Files are read only through `files.record_paths` and `files.read`."""

    def __init__(self, files: Project, cache: Cache | None = None) -> None:
        self.files = files
        self.context = Context.of(files.project if isinstance(files, LooseFiles) else files)
        self._cache = cache if self.context.project is files else None
        self._folder = f"{files.root}/" if is_on_disk(files) else None
        self._checked: dict[str, Checked] = {}
        if self._cache:
            self._cache.prepare(files)

    def results(self, paths: Iterable[str] | None = None) -> list[Result]:
        """Each file's findings, less those that its record ignores."""
        records = self.files.record_paths()
        own_project = not isinstance(self.files, LooseFiles)
        shared = [CONFIG, GLOSSARY] if own_project else []
        wanted = {*shared, *records} if paths is None else set(paths)
        if wanted.intersection(shared):
            wanted.update(records)
        if own_project and self.context.project is None:
            wanted.update(shared)
        everything = sorted(wanted.union(records) - self._checked.keys())
        for path in progress(everything, "Linting", len(everything)):
            if checked := self._look_up(path, path not in wanted):
                self._checked[path] = checked
        if self._cache:
            self._cache.keep_only(records)
        results = {}
        for path in sorted(wanted & self._checked.keys()):
            if result := self._checked[path].result:
                results[path] = result._replace(findings=list(result.findings))
        for rule in rules_in("catalogue"):
            for finding in self._across_files(rule, results.keys()):
                results[finding.path].findings.append(finding)
        return [self._finished(result) for result in results.values()]

    def forget(self, path: str) -> None:
        """Have a file that was rewritten read again."""
        self._checked.pop(path, None)

    def check(self, source: Source, *, facts_only: bool = False) -> Checked:
        if not isinstance(self.files, LooseFiles):
            return check(source, self.context, facts_only=facts_only)
        # A page's folder matters to its rules, wherever the command was started.
        whole = Source((self.files.root / source.path).as_posix(), source.text)
        checked = check(whole, self.context)
        assert checked.result is not None
        findings = [finding._replace(path=source.path) for finding in checked.result.findings]
        return checked._replace(result=checked.result._replace(path=source.path, findings=findings))

    def _finished(self, result: Result) -> Result:
        if isinstance(self.files, LooseFiles) and not self.files.complete:
            result = result._replace(ran=result.ran - names_in("catalogue"))
        return without_ignored(result)

    def _look_up(self, path: str, facts_only: bool) -> Checked | None:
        cache = self._cache if path not in (CONFIG, GLOSSARY) else None
        entry = cache.get(path) if cache else None
        if entry and not (facts_only or entry.result):
            entry = None
        stamp = settled_stamp(self._folder + path) if cache and self._folder else None
        if not (entry and stamp and entry.stamp == stamp):
            try:
                source = self.files.read(path)
            except Unreadable as error:
                return unreadable(path, error.findings)
            if source is None or cache is None:
                return source and self.check(source, facts_only=facts_only)
            content = digest(source.text)
            if entry is None or entry.digest != content:
                checked = self.check(source, facts_only=facts_only)
                cache.put(path, pack(checked, stamp, content))
                return checked
            cache.put(path, entry._replace(stamp=stamp or entry.stamp))
        result = None if facts_only else unpack(path, entry, rules_run(self.context.scopes))
        return Checked(entry.api, entry.facts, result)

    def _across_files(self, rule: Rule, linted: Iterable[str]) -> Iterator[Finding]:
        keys = {fact[0]: None for p in linted for fact in self._checked[p].facts.get(rule.name, ())}
        if not keys:
            return
        index = defaultdict(list)
        for path, checked in self._checked.items():
            for fact in checked.facts.get(rule.name, ()):
                index[fact[0]].append((path, fact, checked.api))

        def lookup(key: object) -> list[Fact]:
            found = sorted(index.get(key, ()), key=lambda entry: entry[0])
            return [Fact._make((*fact, api, path)) for path, fact, api in found]

        for key in keys:
            for fact, message in rule.check(lookup(key), lookup):
                if fact.path in linted and (source := self.files.read(fact.path)):
                    finding = source.finding(
                        rule.name, fact.offset, message, api=fact.api, param=fact.param
                    )
                    yield finding._replace(severity=rule.severity)
