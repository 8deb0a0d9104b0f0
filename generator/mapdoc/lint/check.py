"""Read one file and run on it every rule that needs no other file."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from mapdoc.catalogue.mapping import resolve
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.findings.result import Result, ignores_of
from mapdoc.lint.passages import glossary_passages, page_passages, record_passages
from mapdoc.lint.prose import Passage, Prose
from mapdoc.lint.rule import Check, Hit, Scope, Subject
from mapdoc.lint.rules import checks_in, rules_run
from mapdoc.records.decode import decode
from mapdoc.records.glossary import Glossary, GlossaryFile
from mapdoc.records.model import Record
from mapdoc.records.project import CONFIG, GLOSSARY, Project, packaged_glossary
from mapdoc.records.reader import read_record

if TYPE_CHECKING:
    from mapdoc.upstream.read.page import Page

Facts = dict[str, list[tuple[Any, Any, int, str | None]]]
"""For each catalogue rule, the key, value, offset and parameter of a file's facts."""

SHARED = (CONFIG, GLOSSARY)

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
    from mapdoc.upstream.read.reader import read_page

    page = read_page(source)
    return page.record, page, list(page.problems)


def check_all(
    sources: Sequence[Source], context: Context, *, facts_only: bool = False
) -> list[Checked]:
    """Each step takes all the files in turn, which is a third faster than one file at a time."""
    checked: dict[Source, Checked] = {}
    subjects = []
    findings: dict[Source, list[Finding]] = {}
    readings = {source: read(source) for source in sources if source.path not in SHARED}
    for source, (record, page, problems) in readings.items():
        findings[source] = problems
        if record is None:
            checked[source] = unreadable(source.path, findings[source])
        else:
            mapping = resolve(record, source.path, _NO_GLOSSARY if page else context.glossary)
            subjects.append(Subject(source, mapping, page, context.project, context.glossary))
    if not facts_only:
        for source, finding in _findings(subjects, context.scopes):
            findings[source].append(finding)
    all_facts = _facts(subjects, context.scopes)
    for (source, mapping, page, _, _), facts in zip(subjects, all_facts, strict=True):
        api, result = mapping.api, None
        if not facts_only:
            own = [f if f.api == api else f._replace(api=api) for f in findings[source]]
            ignores = ignores_of(mapping.record.ignore, source)
            ran = rules_run(*(_page_scopes(context.scopes) if page else context.scopes))
            result = Result(source.path, api, own, ran, ignores)
        checked[source] = Checked(api, facts, result)
    return [checked.get(s) or Checked(None, {}, _check_shared(s, context)) for s in sources]


def unreadable(path: str, findings: Iterable[Finding]) -> Checked:
    return Checked(None, {}, Result(path, None, list(findings), frozenset()))


@cache
def _page_scopes(scopes: tuple[Scope, ...]) -> tuple[Scope, ...]:
    return (*(scope for scope in scopes if scope != "framework"), "page")


def _check_shared(source: Source, context: Context) -> Result:
    if source.path == CONFIG:
        faults = [fault for fault in context.faults if fault.path == CONFIG]
        return Result(CONFIG, None, faults, frozenset())
    glossary, findings = decode(GlossaryFile, source)
    if glossary is None:
        return Result(GLOSSARY, None, findings, frozenset())
    findings += [
        found for _, found in _prose_findings({source: glossary_passages(glossary, source)})
    ]
    return Result(GLOSSARY, None, findings, rules_run("prose"))


def _findings(
    subjects: list[Subject], scopes: tuple[Scope, ...]
) -> Iterator[tuple[Source, Finding]]:
    yield from _prose_findings({subject.source: _passages(subject) for subject in subjects})
    given = {
        "record": subjects,
        "page": [subject for subject in subjects if subject.page],
        "framework": [subject for subject in subjects if not subject.page],
    }
    for rule in checks_in("page", *scopes):
        check = rule.run
        for subject in given.get(rule.scope, ()):
            for hit in check(subject):
                yield subject.source, _finding(subject.source, rule, hit)


def _prose_findings(files: dict[Source, list[Passage]]) -> Iterator[tuple[Source, Finding]]:
    prose = Prose(files)
    for rule in checks_in("prose"):
        for source, hit in rule.run(prose):
            yield source, _finding(source, rule, hit)


def _passages(subject: Subject) -> list[Passage]:
    if subject.page:
        return page_passages(subject.page)
    return record_passages(subject.mapping.record, subject.source)


def _finding(source: Source, rule: Check, hit: Hit) -> Finding:
    param = None if hit.param is None else str(hit.param)
    place = source.position(hit.offset)
    return Finding(rule.name, rule.severity, source.path, *place, None, param, hit.message, hit.fix)


def _facts(subjects: list[Subject], scopes: tuple[Scope, ...]) -> list[Facts]:
    all_facts: list[Facts] = [{} for _ in subjects]
    for rule in checks_in("catalogue") if "catalogue" in scopes else ():
        assert rule.facts is not None
        for subject, facts in zip(subjects, all_facts, strict=True):
            for key, value, offset, param, _, _ in rule.facts(subject):
                fact = (_plain(key), _plain(value), offset, param and str(param))
                facts.setdefault(rule.name, []).append(fact)
    return all_facts


def _plain(value: Any) -> Any:
    """Without positions and enumerations, so that a cached fact is like a fresh one."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return tuple([str(item) if isinstance(item, str) else _plain(item) for item in value])
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
