"""Finding the records that a change leaves with stale, missing or failing evidence."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.evidence import stored_evidence
from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import Halves, RunPlan, plan_of
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.observed.confirmed import CONFIRMED
from mapdoc.observed.evidence import Evidence
from mapdoc.records.project import is_evidence_path, is_record_path
from mapdoc.review.revision import Revision

OUTDATED = "verify/evidence"
_MESSAGES = {
    "stale": "Its evidence is stale. Run `mapdoc verify`, and commit the result.",
    "never-run": "It has no evidence. Run `mapdoc verify`, and commit the result.",
}
_EXAMPLE_FAULTS = {
    "fails": ("verify/example-fails", "The stored run of this example fails."),
    "differs": ("verify/example-differs", "In the stored run, the halves differ."),
    "agrees": ("verify/caveat-gone", "In the stored run, the halves of this caveat agree."),
}


class _Example(NamedTuple):
    at: int
    halves: Halves | None
    outcome: str | None
    """The stored outcome. None if there is no current run."""
    expected: str


class _Verification(NamedTuple):
    """What `verify` would run for a record, and the evidence that is stored for it."""

    plan: RunPlan
    fingerprint: str
    evidence: Evidence

    @property
    def examples(self) -> Iterator[_Example]:
        """The record's examples, and then those of its caveats."""
        plan, record = self.plan, self.plan.real.record
        for offsets, codes, runs, expected in (
            ([one.at for one in record.examples], plan.examples, self.evidence.examples, "agrees"),
            ([one.at for one in record.caveats], plan.caveats, self.evidence.caveats, "differs"),
        ):
            for at, halves, run in zip(offsets, codes, runs or [None] * len(codes), strict=False):
                yield _Example(at, halves, run.outcome if run else None, expected)


def evidence_findings(
    base: Revision, head: Revision, earlier: dict[str, Mapping], changed: set[str]
) -> list[Finding]:
    """Findings for evidence that is stale, missing or failing, and was not so in the base.

    `earlier` has the base's version of each loaded mapping, under the API's present name.
    """
    # A project that has never stored a run is not asked to start.
    if not any(map(is_evidence_path, (*base.entries, *head.entries))):
        return []
    reaches_all = CONFIRMED in changed or base.settings.frameworks != head.settings.frameworks
    paths = set(head.record_paths() if reaches_all else filter(is_record_path, head.loaded))
    findings: list[Finding] = []
    seen: set[str] = set()
    while paths:
        seen |= paths
        head.read_ahead(sorted(paths))
        replanned = set()
        for path in paths:
            mapping = head.loaded.get(path) or load_mapping(head, path)[0]
            if not (mapping and (now := _verification_of(head, mapping))):
                continue
            if reaches_all and not (now.evidence.not_run or now.evidence.has_failures):
                continue
            was = _verification_of(base, earlier.get(mapping.api) or load_mapping(base, path)[0])
            findings += _new_faults(Source(path, head.text(path)), was, now)
            if not was or was.fingerprint != now.fingerprint:
                replanned.add(mapping.api)
        # An alias is probed by its real record's table, and has evidence of its own.
        paths = {p for p in head.records_with(replanned) - seen if "alias_of" in head.text(p)}
    return findings


def _verification_of(revision: Revision, mapping: Mapping | None) -> _Verification | None:
    real = mapping and is_record_path(mapping.path) and canonical_by_name(revision, mapping)
    if not (mapping and real and (plan := plan_of(mapping.api, real)).runs):
        return None
    return _Verification(plan, fingerprint(plan), stored_evidence(revision, plan))


def _new_faults(source: Source, was: _Verification | None, now: _Verification) -> Iterator[Finding]:
    api, reason = now.plan.api, now.evidence.not_run
    is_as_before = was and (was.fingerprint, was.evidence.not_run) == (now.fingerprint, reason)
    # A damaged evidence file already has its own finding.
    if reason in _MESSAGES and not (is_as_before or now.evidence.problem):
        yield source.finding(OUTDATED, 0, _MESSAGES[reason], api=api)
    # An example that the base had is blamed on the change only if it was seen to hold there.
    unproven = {one.halves for one in was.examples if one.outcome != one.expected} if was else ()
    for at, halves, outcome, expected in now.examples:
        if outcome in _EXAMPLE_FAULTS and outcome != expected and halves not in unproven:
            rule, message = _EXAMPLE_FAULTS[outcome]
            yield source.finding(rule, at, f"{message} `mapdoc verify` shows how.", api=api)
