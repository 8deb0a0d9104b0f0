"""Read one file and run on it every rule that needs no other file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from mapdoc.catalogue.load import packaged_project
from mapdoc.catalogue.mapping import resolve
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.reported import reading
from mapdoc.findings.result import Result, ignores_of, unreadable
from mapdoc.lint import tables
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.lint.passages import glossary_passages, page_passages, record_passages
from mapdoc.lint.prose import Passage, Prose
from mapdoc.lint.repeats import without_repeats
from mapdoc.lint.rule import Scope, SharedFile, Subject
from mapdoc.lint.rules import checks_in, rules_run
from mapdoc.records.decode import decode
from mapdoc.records.glossary import Glossary, GlossaryFile
from mapdoc.records.model import Record
from mapdoc.records.project import CONFIG, GLOSSARY, Project, is_evidence_path, packaged_glossary
from mapdoc.records.reader import read_record
from mapdoc.upstream.recognition import could_be_page

if TYPE_CHECKING:
    from mapdoc.upstream.read.page import Page

Facts = dict[str, list[tuple[Any, Any, int, str | None]]]
"""What one file contributes to each rule that compares files, by the rule's name.

Each tuple is the key, value, offset and parameter of a `Fact`.
"""

FAULTY_RUN = "faulty run"
"""The fact that an evidence file holds an unexplained difference or a faulty example."""

_Findings = dict[Source, list[Finding]]
_NO_GLOSSARY = Glossary()
_ABOUT_THE_API = ("framework/", "catalogue/against-glossary")


class Checked(NamedTuple):
    api: str | None
    facts: Facts
    result: Result | None
    """None if only the facts were asked for."""


class Context(NamedTuple):
    """What files are checked against."""

    project: Project | None
    glossary: Glossary
    scopes: tuple[Scope, ...]
    """The kinds of rule to run on a record, such as "prose" and "framework"."""
    faults: tuple[Finding, ...] = ()
    """Why the settings or the glossary cannot be used."""
    prefix: str = ""
    """Put before a loose file's path to make it absolute, since page rules read the folder."""
    incomplete_rules: frozenset[str] = frozenset()
    """The rules that may not have seen every file, and so may have missed a fault."""

    @classmethod
    def of(cls, files: Project | None, frameworks: bool = False) -> "Context":
        """The context of a project, of loose files, or of a file that has no project.

        `frameworks` turns on the framework rules even if no project has chosen versions.
        """
        if isinstance(files, LooseFiles):
            incomplete_rules = frozenset(
                check.name for check in checks_in("catalogue") if not files.complete
            )
            of_project = cls.of(files.project, frameworks)
            return of_project._replace(
                prefix=f"{files.root.as_posix()}/", incomplete_rules=incomplete_rules
            )
        scopes: tuple[Scope, ...] = ("prose", "record", "yaml", "catalogue")
        try:
            frameworks |= bool(files and files.settings.frameworks)
            glossary = files.glossary if files else packaged_glossary()
        except Unreadable as error:
            # The shared file gets its own findings. Without it, other rules would only guess.
            return cls(None, _NO_GLOSSARY, ("prose",), error.findings)
        return cls(
            files, glossary, (*scopes, "framework", "framework-yaml") if frameworks else scopes
        )


def read(source: Source) -> "tuple[Record | None, Page | None, list[Finding]]":
    """Parse a record or a page. Returns the record, the page if any, and the reader's findings."""
    if not could_be_page(source.path):
        record, findings = read_record(source)
        return record, None, findings
    from mapdoc.upstream.read.reader import read_page

    page = read_page(source)
    return page.record, page, list(page.problems)


def check_all(
    sources: Sequence[Source], context: Context, *, facts_only: bool = False
) -> list[Checked]:
    """Check each source by itself, and return the outcomes in the same order.

    Each step runs over all the files before the next, which is a third faster than file by file.
    """
    checked = {source: one for source in sources if (one := _check_support_file(source, context))}
    findings: _Findings = {}
    subjects: list[Subject] = []
    pages: dict[Source, Page] = {}
    readings = {source: read(source) for source in sources if source not in checked}
    for source, (record, page, problems) in readings.items():
        findings[source] = problems
        if record is None:
            checked[source] = Checked(None, {}, unreadable(source.path, problems))
            continue
        subjects.append(_subject(source, record, page, context))
        if page:
            pages[source] = page
    if not facts_only:
        _run_rules(subjects, pages, context.scopes, findings)
    for subject in subjects:
        source, api, ignore = subject.source, subject.mapping.api, subject.mapping.record.ignore
        result = None
        if not facts_only:
            found = without_repeats(findings[source], ignore)
            if source in pages:
                found = _without_packaged_exceptions(api, found)
            own = [finding._replace(api=api) for finding in found]
            scopes = _scopes_for(context.scopes, source in pages)
            ran = rules_run(*scopes, excluding=context.incomplete_rules)
            result = Result(source.path, api, own, ran, ignores_of(ignore, source))
        checked[source] = Checked(api, _facts(subject, context.scopes), result)
    return [checked[source] for source in sources]


def _subject(source: Source, record: Record, page: "Page | None", context: Context) -> Subject:
    path = context.prefix + source.path
    shared = context.project, context.glossary, "framework" in context.scopes
    if page is None:
        return Subject(source, resolve(record, path, context.glossary), *shared)
    from mapdoc.lint.page_subject import PageSubject

    return PageSubject(page, source, resolve(record, path, _NO_GLOSSARY), *shared)


def _without_packaged_exceptions(api: str, findings: list[Finding]) -> list[Finding]:
    """A page's findings, without those that the API's packaged record has too and ignores.

    A page has no place for `ignore`. Only findings about the API itself are excused in this way.
    """
    rules = {finding.rule for finding in findings if finding.rule.startswith(_ABOUT_THE_API)}
    if not rules:
        return findings
    from mapdoc.lint.packaged import packaged_source

    source = packaged_source(api)
    if source is None or not any(rule in source.text for rule in rules):
        return findings
    (checked,) = check_all([source], Context.of(packaged_project()))
    if checked.api != api or checked.result is None:
        return findings
    ignored = rules & {rule for rule, _, _ in checked.result.ignores}
    excused = {(one.rule, one.param) for one in checked.result.findings if one.rule in ignored}
    return [finding for finding in findings if (finding.rule, finding.param) not in excused]


def _scopes_for(scopes: tuple[Scope, ...], is_page: bool) -> tuple[Scope, ...]:
    if is_page and "record" in scopes:
        return (*(scope for scope in scopes if not scope.endswith("yaml")), "page")
    return scopes


def _check_support_file(source: Source, context: Context) -> Checked | None:
    """Check the settings, the glossary or an evidence file. None for a record or a page."""
    if source.path == CONFIG:
        # Settings that cannot be read leave no project, and their faults are the context's.
        project = context.project
        findings = _run_on(SharedFile(source, project), "settings") if project else []
        ran = rules_run("settings") if project else reading.NAMES
        return Checked(None, {}, Result(CONFIG, None, findings, ran))
    if source.path == GLOSSARY:
        glossary, faults = decode(GlossaryFile, source)
        findings = [*faults]
        if glossary:
            _run_prose_rules({source: glossary_passages(glossary, source)}, {source: findings})
            findings += _run_on(SharedFile(source, glossary), "glossary")
        ran = rules_run("prose", "glossary")
        return Checked(None, {}, Result(GLOSSARY, None, findings, ran, readable=not faults))
    if not is_evidence_path(source.path):
        return None
    from mapdoc.observed.evidence import parse_evidence

    try:
        evidence = parse_evidence(source)[1]
    except Unreadable as error:
        return Checked(None, {}, unreadable(source.path, error.findings))
    # Its faults count only if it is current, which depends on the record. A fact is cached.
    is_faulty = evidence.unexplained or evidence.has_failures
    facts: Any = {FAULTY_RUN: [(source.path, None, 0, None)]} if is_faulty else {}
    return Checked(None, facts, Result(source.path, None, [], reading.NAMES))


def _run_rules(
    subjects: list[Subject],
    pages: "dict[Source, Page]",
    scopes: tuple[Scope, ...],
    findings: _Findings,
) -> None:
    passages = {
        source: page_passages(pages[source]) if source in pages else record_passages(record, source)
        for source, record in ((one.source, one.mapping.record) for one in subjects)
    }
    _run_prose_rules(passages, findings)
    for is_page in {subject.source in pages for subject in subjects}:
        alike = [subject for subject in subjects if (subject.source in pages) == is_page]
        with_part = {
            None: alike,
            "rows": [one for one in alike if tables.pairs(one)],
            "examples": [s for s in alike if s.mapping.caveats or s.mapping.record.examples],
        }
        for check in checks_in(*_scopes_for(scopes, is_page)):
            for subject in () if check.scope in ("prose", "catalogue") else with_part[check.needs]:
                for hit in check.run(subject):
                    findings[subject.source].append(check.finding(subject.source, hit))


def _run_prose_rules(passages: dict[Source, list[Passage]], findings: _Findings) -> None:
    prose = Prose(passages)
    for check in checks_in("prose"):
        for hit in check.run(prose):
            findings[hit.source].append(check.finding(hit.source, hit))


def _run_on(file: SharedFile[Any], scope: Scope) -> list[Finding]:
    return [one.finding(file.source, hit) for one in checks_in(scope) for hit in one.run(file)]


def _facts(subject: Subject, scopes: tuple[Scope, ...]) -> Facts:
    facts: Facts = {}
    for check in checks_in("catalogue") if "catalogue" in scopes else ():
        for key, value, offset, param, _, _ in check.facts(subject):
            fact = (_plain(key), _plain(value), offset, _plain(param))
            facts.setdefault(check.name, []).append(fact)
    return facts


def _plain(value: Any) -> Any:
    """The value as built-in types, without positions, so that cached and fresh facts are equal."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
