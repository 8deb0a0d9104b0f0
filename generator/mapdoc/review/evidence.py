"""Finding the records that a change leaves with stale or missing evidence."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.evidence import stored_evidence
from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import plan_of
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


class _Verification(NamedTuple):
    """The digest of what `verify` would run for a record, and its stored evidence."""

    api: str
    fingerprint: str
    evidence: Evidence


def evidence_findings(
    base: Revision, head: Revision, earlier: dict[str, Mapping], changed: set[str]
) -> list[Finding]:
    """Findings for evidence that is stale or missing, and was not so in the base.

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
            if reaches_all and not now.evidence.not_run:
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
    return _Verification(mapping.api, fingerprint(plan), stored_evidence(revision, plan))


def _new_faults(source: Source, was: _Verification | None, now: _Verification) -> Iterator[Finding]:
    api, reason = now.api, now.evidence.not_run
    is_as_before = was and (was.fingerprint, was.evidence.not_run) == (now.fingerprint, reason)
    # A damaged evidence file already has its own finding.
    if reason in _MESSAGES and not (is_as_before or now.evidence.problem):
        yield source.finding(OUTDATED, 0, _MESSAGES[reason], api=api)
