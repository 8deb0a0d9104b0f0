"""Comparing the whole catalogue with PaConvert's rule files."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported import RULES
from mapdoc.observed.snapshot import load_snapshot, packaged_snapshot
from mapdoc.paconvert.differences import Disagreement, disagreements
from mapdoc.paconvert.export import file_of
from mapdoc.paconvert.matchers import ConverterRule, in_paconvert_spelling
from mapdoc.paconvert.rulebook import Rulebook
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project


class Comparison:
    """Compares every record with its rule, and collects the disagreements in `findings`.

    A finding is placed in the record if there is one, so that the record's `ignore` applies.
    """

    def __init__(self, project: Project, catalogue: Catalogue, book: Rulebook) -> None:
        self._project = project
        self._catalogue = catalogue
        self._book = book
        chosen = "paddle" in project.settings.frameworks
        self._snapshot = load_snapshot(project) if chosen else packaged_snapshot()
        self.compared = 0
        self._unknown_targets = 0
        self._unmeasured = 0
        self._code_matchers: dict[str, str] = {}
        self.findings: list[Finding] = []
        for mapping in catalogue.mappings.values():
            if found := list(self._compare_record(mapping)):
                source = project.read(mapping.path) or Source(mapping.path, "")
                self.findings += [_finding(source, mapping.api, item) for item in found]
        self.findings += self._without_record()

    def gaps(self, by_name: bool) -> Iterator[str]:
        """Yield lines that say what was not compared.

        `by_name` also lists each API that PaConvert converts with custom code.
        """
        if self._code_matchers:
            yield (
                f"Matchers that are code: {len(self._code_matchers):,}. What their JSON states was "
                "compared; the code was not compared"
                + (":" if by_name else ". `--uncompared` lists them.")
            )
        if by_name:
            yield from (f"  {api}: {matcher}" for api, matcher in self._code_matchers.items())
        if self._unknown_targets:
            yield f"Prefix-only targets not in the snapshot, unchecked: {self._unknown_targets:,}."
        if self._unmeasured:
            yield f"Prefix-only rules with no result from `mapdoc verify`: {self._unmeasured:,}."

    def _compare_record(self, mapping: Mapping) -> Iterator[Disagreement]:
        book, api = self._book, mapping.api
        if api in book.home and api not in book.rules and api not in book.aliases:
            return  # The entry is malformed, which the rulebook reports.
        yield from self._compare_alias(mapping)
        rule = book.rules.get(book.aliases.get(api, api))
        real = self._catalogue.canonical(api)
        at = _start(mapping)
        if rule is None or rule.matcher is None:
            if real and real.has_page and self._is_known_to_lack(mapping):
                yield Disagreement("no-rule", at, f"PaConvert does not convert `{api}`.")
            return
        if real is None or (mapping.category is Category.ALIAS and api in book.aliases):
            return  # The rule is compared with the record that the alias leads to.
        self.compared += 1
        if rule.is_code:
            self._code_matchers[api] = rule.matcher
        if real.record.state:
            if real.record.state != "removable" or not rule.is_code:
                how = f"to `{rule.target}`" if rule.target else f"with {rule.matcher}"
                message = f"The record says `{real.record.state}`, but PaConvert converts it {how}."
                yield Disagreement("state", at, message)
        elif real is mapping:
            why = "" if rule.api == api else f" PaConvert takes it for an alias of `{rule.api}`."
            yield from (d._replace(message=d.message + why) for d in disagreements(mapping, rule))
            yield from self._check_evidence(mapping, rule)
        elif _leads_elsewhere(real, rule):
            message = f"The alias leads to `{real.target}`; PaConvert's rule to `{rule.target}`."
            yield Disagreement("target", at, message)
        if rule.api == api:
            yield from self._check_target_exists(rule, at)

    def _is_known_to_lack(self, mapping: Mapping) -> bool:
        """Whether PaConvert surely has no rule for the API. An unreadable file might hold one."""
        book = self._book
        name = book.aliases.get(mapping.api, mapping.api)
        if name in book.home:
            return name in book.rules
        return file_of(mapping) in book.files and not book.unreadable

    def _compare_alias(self, mapping: Mapping) -> Iterator[Disagreement]:
        ours, theirs = mapping.record.alias_of, self._book.aliases.get(mapping.api)
        if ours and theirs and ours != theirs:
            real = self._catalogue.canonical(mapping.api)
            if real is None or real is not self._catalogue.canonical(theirs):
                message = f"The record is an alias of `{ours}`; PaConvert's is of `{theirs}`."
                yield Disagreement("alias", _start(mapping), message)

    def _check_evidence(self, mapping: Mapping, rule: ConverterRule) -> Iterator[Disagreement]:
        """Report a rule that only swaps `torch` for `paddle`, if `verify` measured a difference."""
        if not (rule.keeps_name and rule.target == mapping.target):
            return
        evidence = current_evidence(self._project, mapping)
        if evidence.problem:
            self.findings.append(evidence.problem)
        self._unmeasured += evidence.status == "unchecked"
        if evidence.status == "differs":
            kinds = ", ".join(sorted({difference.kind for difference in evidence.differences}))
            message = (
                f"PaConvert only changes the prefix, but `{rule.target}` was measured to differ"
                f"{f' ({kinds})' if kinds else ''}. See `mapdoc show {mapping.api}`."
            )
            yield Disagreement("measured-difference", _start(mapping), message)

    def _check_target_exists(self, rule: ConverterRule, at: int) -> Iterator[Disagreement]:
        if not rule.keeps_name:
            return
        found = self._snapshot.find(str(rule.target))
        if found is None:
            self._unknown_targets += 1
        elif not found.usable:
            message = (
                f"The rule only changes the prefix, but Paddle {self._snapshot.versions['paddle']} "
                f"has no `{rule.target}`."
            )
            yield Disagreement("absent-target", at, message)

    def _without_record(self) -> Iterator[Finding]:
        """Report each API that PaConvert converts and that has no record."""
        book = self._book
        # A record that does not load is reported as that, not as absent.
        faulty = (api_of_file(problem.path) for problem in self._catalogue.problems)
        known = {*self._catalogue.mappings, *faulty}
        for api in book.home:
            rule = book.rules.get(book.aliases.get(api, api))
            if api in known or rule is None or rule.matcher is None:
                continue
            source, at = book.place(api)
            how = f", as an alias of `{rule.api}`" if api in book.aliases else ""
            message = f"PaConvert converts `{api}`{how}, but it has no record."
            yield _finding(source, api, Disagreement("no-record", at, message))
            if rule.api == api:
                yield from (
                    _finding(source, api, item) for item in self._check_target_exists(rule, at)
                )


def _leads_elsewhere(real: Mapping, rule: ConverterRule) -> bool:
    """Whether PaConvert maps an alias to a different Paddle API than its `real` record does.

    A prefix-only rule does not count, since Paddle may have the same alias.
    """
    if rule.keeps_name or not (rule.target and real.target):
        return False
    return in_paconvert_spelling(rule.target) != in_paconvert_spelling(real.target)


def _start(mapping: Mapping) -> int:
    return getattr(mapping.record.api, "start", 0)


def _finding(source: Source, api: str, item: Disagreement) -> Finding:
    name = f"paconvert/{item.rule}"
    severity = RULES[name].severity
    param = item.param and str(item.param)
    return source.finding(name, item.offset, item.message, severity=severity, api=api, param=param)
