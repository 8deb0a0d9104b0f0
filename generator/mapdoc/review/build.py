"""Building a review from the base and head revisions."""

import os
from collections.abc import Hashable, Iterator

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.resolving import resolve_api
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported.verify import STORED
from mapdoc.observed.confirmed import CONFIRMED
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import CONFIG, GLOSSARY, is_record_path
from mapdoc.records.shims import SHIMS
from mapdoc.review.change import Change, Risk, riskiest_first
from mapdoc.review.compare import compare, outline
from mapdoc.review.conversions import changed_calls
from mapdoc.review.evidence import evidence_findings
from mapdoc.review.findings import FindingChanges, Lint, compare_findings
from mapdoc.review.markdown_pages import has_examples_to_run
from mapdoc.review.model import Review, Touched
from mapdoc.review.pairing import Pairing, pair_up
from mapdoc.review.project_files import (
    api_of_evidence,
    file_changes,
    glossary_users,
    newly_confirmed,
    untranslated_glossary_edits,
    with_versions_as_one,
)
from mapdoc.review.revision import Revision
from mapdoc.review.sameness import same_page_words
from mapdoc.upstream.recognition import could_be_page
from mapdoc.views.phrases import Phrases


def build_review(base: Revision, head: Revision, lint: Lint) -> Review:
    """Compare the mappings, findings, evidence and other files of the two revisions."""
    changed = {path for path, _ in base.entries.items() ^ head.entries.items()}
    files = {
        path for path in changed if is_record_path(path) or base.is_page(path) or head.is_page(path)
    }
    users = glossary_users(base, head) if GLOSSARY in changed else set()
    users.update(head.record_paths() if SHIMS in changed else ())
    confirmed = newly_confirmed(base, head) if CONFIRMED in changed else set()
    _load(base, head, files | users, changed)
    before, after = base.by_api(), head.by_api()
    pairing = pair_up(
        before.values(),
        after.values(),
        lambda mapping: mapping.api,
        # A renamed API keeps its file, its number, or its target and signature.
        lambda mapping: mapping.path,
        lambda mapping: mapping.record.number,
        _target_and_signature,
    )

    renames = {was.api: now.api for was, now in pairing.pairs}
    renames |= {was.path: now.path for was, now in pairing.pairs}
    findings = compare_findings(base, head, changed | users, lint, renames)
    findings = _without_false_fixes(findings, head, renames, changed)

    changes = list(_mapping_changes(base, head, pairing, changed))
    # Of several files for one API, only one was compared. The others are listed as files.
    shadowed = base.loaded.keys() - {mapping.path for mapping in before.values()}
    shadowed |= head.loaded.keys() - {mapping.path for mapping in after.values()}
    for path in (changed - files) | (shadowed & changed):
        changes += file_changes(base, head, path)
    if GLOSSARY in changed:
        changes += untranslated_glossary_edits(base, head, changes)
    changes = riskiest_first(with_versions_as_one(list(dict.fromkeys(changes))))

    earlier = before | {now.api: was for was, now in pairing.pairs}
    touched = [
        _touched(api, base, earlier.get(api), head, after.get(api))
        for api in dict.fromkeys(change.api for change in changes)
        if api and (api in earlier or api in after)
    ]
    evidence_faults = evidence_findings(base, head, earlier, changed)
    findings = _without_unmeasured_fixes(findings, touched).with_added(evidence_faults)
    edited = {change.api for change in changes if change.risk < Risk.WORDING}
    phrases = Phrases("en")
    conversions = [
        call
        for was, now in sorted(pairing.pairs, key=lambda pair: pair[1].api)
        if now.api in edited
        for call in changed_calls(was, now, phrases)
    ]
    to_run = {item.after.mapping.path for item in touched if item.after}
    to_run |= {path for path in head.record_paths() if confirmed and api_of_file(path) in confirmed}
    to_run |= {finding.path for finding in evidence_faults}
    assert base.commit
    return Review(
        base.commit,
        head.commit,
        os.path.relpath(head.root),
        base.settings.languages,
        changes,
        findings,
        touched,
        conversions,
        sorted(filter(is_record_path, to_run)),
        sorted(after[item.api].path for item in touched if has_examples_to_run(item)),
    )


def _load(base: Revision, head: Revision, files: set[str], changed: set[str]) -> None:
    """Load `files` on both sides, and the unchanged records that are needed to compare them."""
    for side in (base, head):
        side.load(files)
    # An API that seems to come or go may have a record in a file that did not change.
    measured = {api for path in changed if (api := api_of_evidence(path))}
    others = head.records_with((base.by_api().keys() ^ head.by_api().keys()) | measured)
    for side in (base, head):
        side.load(others)
        for api, mapping in side.by_api().items():
            if api in measured and (problem := current_evidence(side, mapping).problem):
                side.problems.append(problem)


def _target_and_signature(mapping: Mapping) -> Hashable:
    main = mapping.record.main
    return (mapping.target, "".join((main.signature or "").split())) if mapping.target else None


def _mapping_changes(
    base: Revision, head: Revision, pairing: Pairing[Mapping], changed: set[str]
) -> Iterator[Change]:
    """The changes to each mapping, and the mappings that are added, removed or unreadable."""
    for was, now in pairing.pairs:
        if was.api != now.api:
            yield Change(now.api, "renamed", "", was.api, now.api, path=now.path)
        # A glossary edit changes a mapping whose own file stays the same.
        differs = any(
            getattr(was, part) != getattr(now, part) for part in ("variants", "caveats", "shims")
        )
        if now.path in changed or was.path in changed or differs:
            yield from (changes := compare(was, now))
            if all(change.kind == "punctuation" for change in changes):
                yield from _unread_edit(base, head, was, now)
    old_apis = {path: mapping.api for path, mapping in base.loaded.items()}
    unreadable = set()
    for path, problem in head.broken.items():
        if path in changed:
            api = old_apis.get(path) or api_of_file(path)
            unreadable.add(api)
            yield Change(api, "unreadable", why=problem.message, path=path)
    for was in pairing.gone:
        if was.api not in unreadable:
            yield Change(was.api, "removed", before=outline(was), path=was.path)
    was_broken = {api_of_file(path) for path in base.broken}
    for now in pairing.new:
        kind = "repaired" if now.path in base.broken or now.api in was_broken else "added"
        yield Change(now.api, kind, after=outline(now), path=now.path)
    still_present = unreadable | {mapping.api for mapping in head.loaded.values()}
    for path in base.broken.keys() - head.entries.keys():
        if api_of_file(path) not in still_present:
            yield Change(api_of_file(path), "removed", path=path)


def _unread_edit(base: Revision, head: Revision, was: Mapping, now: Mapping) -> Iterator[Change]:
    """Report an edit to a Markdown page that `compare` misses, in text that the parser skips."""
    if was.api == now.api and not (is_record_path(was.path) or is_record_path(now.path)):
        texts = base.text(was.path), head.text(now.path)
        if not same_page_words(*texts):
            before, after = ("\n".join(text.splitlines()) for text in texts)
            yield Change(now.api, "detail", "page", before, after, path=now.path)


def _without_false_fixes(
    findings: FindingChanges, head: Revision, renames: dict[str, str], changed: set[str]
) -> FindingChanges:
    """Do not count a finding as fixed if its file was deleted, broken or replaced.

    A finding that went away only because of a new setting counts as silenced.
    """
    fixed: list[Finding] = []
    silenced = list(findings.silenced)
    for finding in findings.fixed:
        path = renames.get(finding.path, finding.path)
        is_linted = head.is_page(path) or not could_be_page(path)
        if is_linted and path in head.entries and path not in head.broken:
            by_settings = CONFIG in changed and path not in changed
            (silenced if by_settings else fixed).append(finding)
    return findings._replace(fixed=fixed, silenced=silenced)


def _without_unmeasured_fixes(findings: FindingChanges, touched: list[Touched]) -> FindingChanges:
    """Count a measured fault as silenced, not fixed, if its evidence is now gone or stale."""
    evidence = ((api, after.evidence) for api, _, after, _ in touched if after)
    unrun = {api for api, one in evidence if not (one.was_run or one.has_failures)}
    hidden = [item for item in findings.fixed if item.rule in STORED and item.api in unrun]
    fixed = [item for item in findings.fixed if item not in hidden]
    return findings._replace(fixed=fixed, silenced=findings.silenced + hidden)


def _touched(
    api: str, base: Revision, was: Mapping | None, head: Revision, now: Mapping | None
) -> Touched:
    pages = was and base.pages.get(was.path), now and head.pages.get(now.path)
    return Touched(api, was and resolve_api(base, was), now and resolve_api(head, now), pages)
