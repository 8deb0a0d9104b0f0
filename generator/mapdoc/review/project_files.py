"""Changes to files other than records and pages: settings, glossary, baseline and evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from mapdoc.findings.baseline import BASELINE
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.confirmed import CONFIRMED, read_confirmations
from mapdoc.observed.evidence import evidence_path
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import CONFIG, GLOSSARY, OBSERVED
from mapdoc.records.settings import Settings
from mapdoc.records.shims import SHIMS
from mapdoc.records.writer import to_data
from mapdoc.review.change import Change
from mapdoc.review.fields import field_changes
from mapdoc.review.git import LINK, SUBMODULE
from mapdoc.review.pairing import pair_up
from mapdoc.review.revision import Revision

_EVIDENCE = re.compile(rf"{OBSERVED}/[^_/][^/]*/[^/]+\.json")
_VERSION_LINE = re.compile(r'(?m)^ "(torch|paddle|numpy|probes|conversion)": [\w".+]+,$')
_NESTED_RECORD = re.compile(r"(.+?)/mappings/.+\.ya?ml")
_SPECIAL = {LINK: "a link, which is not followed", SUBMODULE: "a submodule, which is not read"}
_SAME_RESULTS = Change(
    None, "evidence", why="Some evidence changed only in the versions that it names.", path=OBSERVED
)


def api_of_evidence(path: str) -> str | None:
    return api_of_file(path) if _EVIDENCE.fullmatch(path) else None


def file_changes(base: Revision, head: Revision, path: str) -> Iterator[Change]:
    changed = Change(None, "file", _what_happened(base, head, path), path=path)
    if problem := next((found for found in head.problems if found.path == path), None):
        yield Change(api_of_evidence(path), "unreadable", why=problem.message, path=path)
    elif path == CONFIG:
        for change in _settings_changes(base.settings, head.settings):
            yield change._replace(path=path)
    elif path == GLOSSARY:
        if _entries_by_name(base) != _entries_by_name(head):
            yield changed._replace(kind="glossary")
    elif path == SHIMS:  # An edited shim is also listed with each record that uses it.
        yield changed._replace(kind="glossary")
    elif path == BASELINE:
        was, now = (Counter(side.text(path).splitlines()) for side in (base, head))
        if was != now or not was:
            taken, put = ("\n".join(part.elements()) or None for part in (was - now, now - was))
            yield changed._replace(kind="baseline", before=taken, after=put)
    elif path == CONFIRMED:
        # A record whose evidence file changed too is reported with that file.
        paths = map(evidence_path, _changed_confirmations(base, head))
        if any(base.entries.get(one) == head.entries.get(one) for one in paths):
            yield _SAME_RESULTS
    elif api_of_evidence(path) and (
        _text_without_versions(base, path) == _text_without_versions(head, path)
    ):
        yield _SAME_RESULTS
    elif path.startswith(f"{OBSERVED}/"):
        yield changed._replace(kind="evidence", api=api_of_evidence(path))
    elif path in (*base.settings.link_lists, *head.settings.link_lists):
        yield changed._replace(kind="settings", why="Links are checked against this list.")
    elif nested := _NESTED_RECORD.fullmatch(path):
        yield changed._replace(why=f"To review its project, run `mapdoc -C {nested[1]} review`.")
    else:
        yield changed


def _settings_changes(before: Settings, after: Settings) -> Iterator[Change]:
    old, new = (to_data(side._replace(left_out=())) for side in (before, after))
    for change in field_changes(old, new, "settings"):
        yield change._replace(kind="settings")
    pairs, gone, added = pair_up(
        before.left_out,
        after.left_out,
        lambda group: group.names,
        lambda group: group.reason,
        lambda group: group.names[:1],
    )
    for was, now in pairs:
        label = " ".join(("left_out", *now.names[:1]))
        yield from field_changes(to_data(was), to_data(now), "settings", label)
    yield from (Change(None, "settings", "left_out", ", ".join(one.names)) for one in gone)
    yield from (Change(None, "settings", "left_out", None, ", ".join(one.names)) for one in added)


def untranslated_glossary_edits(base: Revision, head: Revision, told: list[Change]) -> list[Change]:
    """Changes for the glossary's texts that were edited in one language and not in the other.

    Those already reported in `told` are left out.
    """
    old, new = _own_glossary(base), _own_glossary(head)
    terms = pair_up(
        old.terms,
        new.terms,
        lambda term: (term.torch, term.paddle, term.scope),
        lambda term: (term.torch, term.paddle),
    )
    entries: list[tuple[str, object, object]] = [
        (", ".join((*now.torch, *now.paddle)), was, now) for was, now in terms.pairs
    ]
    entries += [
        (key, old.caveats[key], now) for key, now in new.caveats.items() if key in old.caveats
    ]
    known = {(change.before, change.after) for change in told}
    return [
        change._replace(path=GLOSSARY)
        for name, was, now in entries
        if was != now
        for change in field_changes(to_data(was), to_data(now), "glossary", name)
        if change.other_language and (change.before, change.after) not in known
    ]


def with_versions_as_one(changes: list[Change]) -> list[Change]:
    """Report new framework versions, and the snapshot files that change too, as one change."""
    moves = [
        change
        for change in changes
        if change.path == CONFIG and change.where.startswith("frameworks.")
        if change.before and change.after
    ]
    if not moves:
        return changes
    following = [change for change in changes if change.kind == "evidence" and not change.api]
    names = [change.where.removeprefix("frameworks.") for change in moves]
    before, after = (
        ", ".join(f"{name} {version}" for name, version in zip(names, versions, strict=True))
        for versions in zip(*((move.before, move.after) for move in moves), strict=True)
    )
    where = "frameworks, with their measured facts" if following else "frameworks"
    rest = [change for change in changes if change not in moves and change not in following]
    return [Change(None, "settings", where, before, after, path=CONFIG), *rest]


def newly_confirmed(base: Revision, head: Revision) -> set[str]:
    """The APIs that the change marks as verified again, with the same evidence as before."""
    try:
        return read_confirmations(head).keys() & _changed_confirmations(base, head)
    except Unreadable as error:
        head.problems += error.findings
        return set()


def _changed_confirmations(base: Revision, head: Revision) -> set[str]:
    """The APIs whose confirmation was added, altered or removed. An unreadable list is empty."""
    changed: set[tuple[str, object]] = set()
    for side in (base, head):
        with suppress(Unreadable):
            changed ^= set(read_confirmations(side).items())
    return {api for api, _ in changed}


def _text_without_versions(revision: Revision, path: str) -> str:
    return _VERSION_LINE.sub("", revision.text(path))


def _what_happened(base: Revision, head: Revision, path: str) -> str:
    entry = head.entries.get(path)
    if entry is None:
        return "deleted"
    return _SPECIAL.get(entry.mode) or ("edited" if path in base.entries else "added")


def glossary_users(base: Revision, head: Revision) -> set[str]:
    """The records that name a parameter or shared caveat whose glossary entry changed."""
    old, new = _entries_by_name(base), _entries_by_name(head)
    return head.records_with(
        {name.lstrip("*") for name in old | new if old.get(name) != new.get(name)}
    )


def _entries_by_name(revision: Revision) -> dict[str, list[object]]:
    """The project's own glossary entries, by the name of their parameter or shared caveat."""
    terms = defaultdict(list)
    glossary = _own_glossary(revision)
    for name, caveat in glossary.caveats.items():
        terms[name].append(to_data(caveat))
    for term in glossary.terms:
        for name in (*term.torch, *term.paddle):
            terms[name].append(to_data(term))
    return dict(terms)


@lru_cache(maxsize=2)
def _own_glossary(revision: Revision) -> GlossaryFile:
    """The project's glossary file, or an empty one if it is absent or unreadable."""
    with suppress(Unreadable):
        if source := revision.read(GLOSSARY):
            return decode_whole(GlossaryFile, source)
    return GlossaryFile()
