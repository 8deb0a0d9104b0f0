"""Read one file and run on it every rule that needs no other file."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mapdoc.catalogue.glossary import Glossary, GlossaryFile
from mapdoc.catalogue.mapping import resolve
from mapdoc.catalogue.project import CONFIG, GLOSSARY, Project, packaged_glossary
from mapdoc.findings import Finding, Unreadable
from mapdoc.lint.passages import glossary_passages, page_passages, record_passages
from mapdoc.lint.prose import Passage, Prose
from mapdoc.lint.result import Result, ignores_of
from mapdoc.lint.rule import Hit, Rule, Scope, Subject
from mapdoc.lint.rules import names_in, rules_in
from mapdoc.records.decode import decode
from mapdoc.records.model import Record
from mapdoc.records.reader import read_record
from mapdoc.source import Source

if TYPE_CHECKING:
    from mapdoc.upstream.page import Page

Facts = dict[str, list[tuple[Any, Any, int, str | None]]]
"""For each catalogue rule, the key, value, offset and parameter of a file's facts."""

_NO_GLOSSARY = Glossary()


class Checked(NamedTuple):
    api: str | None
    facts: Facts
    result: Result | None
    """None where only the facts were asked for."""


class Context(NamedTuple):
    """What files are checked against."""

    project: Project | None
    glossary: Glossary
    scopes: tuple[Scope, ...]
    """The scopes that apply to a record."""
    faults: tuple[Finding, ...] = ()
    """Why the settings or the glossary cannot be used."""

    @classmethod
    def of(cls, project: Project | None) -> "Context":
        if project is None:
            return cls(None, packaged_glossary(), ("prose", "record", "catalogue"))
        try:
            frameworks, glossary = project.settings.frameworks, project.glossary
        except Unreadable as error:
            # The shared file gets its own findings. Without it, other rules would only guess.
            return cls(None, _NO_GLOSSARY, ("prose",), error.findings)
        scopes: tuple[Scope, ...] = ("prose", "record", "catalogue")
        return cls(project, glossary, (*scopes, "framework") if frameworks else scopes)


def is_markdown(path: str) -> bool:
    return path.lower().endswith(".md")


def read(source: Source) -> "tuple[Record | None, Page | None, list[Finding]]":
    """A record or a page, with what its reader reports."""
    if not is_markdown(source.path):
        record, findings = read_record(source)
        return record, None, findings
    from mapdoc.upstream.reader import read_page

    page = read_page(source)
    return page.record, page, list(page.problems)


def check(source: Source, context: Context, *, facts_only: bool = False) -> Checked:
    if source.path in (CONFIG, GLOSSARY):
        return Checked(None, {}, _check_shared(source, context))
    record, page, findings = read(source)
    if record is None:
        return unreadable(source.path, findings)
    api = str(record.api)
    mapping = resolve(record, source.path, _NO_GLOSSARY if page else context.glossary)
    subject = Subject(source, mapping, page, context.project, context.glossary)
    facts = _facts(subject) if "catalogue" in context.scopes else {}
    if facts_only:
        return Checked(api, facts, None)
    scopes = _page_scopes(context.scopes) if page else context.scopes
    findings += _prose_findings(
        source, page_passages(page) if page else record_passages(record, source)
    )
    for rule in _subject_rules(scopes):
        for hit in rule.check(subject):
            findings.append(_finding(source, rule, hit))
    findings = [finding._replace(api=api) for finding in findings]
    ignores = tuple(entry for entry in ignores_of(record, source) if can_ignore(entry[0]))
    return Checked(api, facts, Result(source.path, api, findings, rules_run(scopes), ignores))


def unreadable(path: str, findings: Iterable[Finding]) -> Checked:
    return Checked(None, {}, Result(path, None, list(findings), frozenset()))


def can_ignore(rule: str) -> bool:
    """What a reader reports means that part of the record was not read."""
    return rule not in names_in("reader")


@cache
def _page_scopes(scopes: tuple[Scope, ...]) -> tuple[Scope, ...]:
    return (*(scope for scope in scopes if scope != "framework"), "page")


@cache
def _subject_rules(scopes: tuple[Scope, ...]) -> tuple[Rule, ...]:
    return rules_in(*(scope for scope in scopes if scope not in ("prose", "catalogue")))


@cache
def rules_run(scopes: tuple[Scope, ...]) -> frozenset[str]:
    return names_in("reader", *scopes)


def _check_shared(source: Source, context: Context) -> Result:
    if source.path == CONFIG:
        faults = [fault for fault in context.faults if fault.path == CONFIG]
        return Result(CONFIG, None, faults, frozenset())
    glossary, findings = decode(GlossaryFile, source)
    if glossary is None:
        return Result(GLOSSARY, None, findings, frozenset())
    findings += _prose_findings(source, glossary_passages(glossary))
    return Result(GLOSSARY, None, findings, rules_run(("prose",)))


def _prose_findings(source: Source, passages: list[Passage]) -> Iterator[Finding]:
    prose = Prose(source, passages)
    for rule in rules_in("prose"):
        for hit in rule.check(prose):
            yield _finding(source, rule, hit)


def _finding(source: Source, rule: Rule, hit: Hit) -> Finding:
    param = None if hit.param is None else str(hit.param)
    return source.finding(
        rule.name, hit.offset, str(hit.message), severity=rule.severity, param=param, fix=hit.fix
    )


def _facts(subject: Subject) -> Facts:
    facts: Facts = {}
    for rule in rules_in("catalogue"):
        assert rule.facts is not None
        for key, value, offset, param, _, _ in rule.facts(subject):
            facts.setdefault(rule.name, []).append(
                (_plain(key), _plain(value), offset, _plain(param))
            )
    return facts


def _plain(value: Any) -> Any:
    """Without positions and enumerations, so that a cached fact is like a fresh one."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return tuple([_plain(item) for item in value])
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
