"""Changes to files that are no mapping. Some of them decide what is checked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from mapdoc.findings.baseline import BASELINE
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.confirmed import CONFIRMED, Confirmations, read_confirmations
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import CONFIG, GLOSSARY, OBSERVED
from mapdoc.records.shims import SHIMS
from mapdoc.records.writer import to_data
from mapdoc.review.change import Change
from mapdoc.review.fields import flatten
from mapdoc.review.git import LINK, SUBMODULE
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
        old, new = (flatten(to_data(revision.settings)) for revision in (base, head))
        for keys in {**old, **new}:
            if old.get(keys) != new.get(keys):
                yield Change(
                    None, "settings", ".".join(keys), old.get(keys), new.get(keys), path=path
                )
    elif path == GLOSSARY:
        if _terms(base) != _terms(head):
            yield changed._replace(kind="glossary")
    elif path == SHIMS:  # What it does to each record is among that record's changes.
        yield changed._replace(kind="glossary")
    elif path == BASELINE:
        was, now = (Counter(side.text(path).splitlines()) for side in (base, head))
        if was != now or not was:
            taken, put = ("\n".join(part.elements()) or None for part in (was - now, now - was))
            yield changed._replace(kind="baseline", before=taken, after=put)
    elif (
        api_of_evidence(path) and _measured(base, path) == _measured(head, path)
    ) or path == CONFIRMED:
        yield _SAME_RESULTS
    elif path.startswith(f"{OBSERVED}/"):
        yield changed._replace(kind="evidence", api=api_of_evidence(path))
    elif path in (*base.settings.link_lists, *head.settings.link_lists):
        yield changed._replace(kind="settings", why="Links are checked against this list.")
    elif nested := _NESTED_RECORD.fullmatch(path):
        yield changed._replace(why=f"To review its project, run `mapdoc -C {nested[1]} review`.")
    else:
        yield changed


def with_versions_as_one(changes: list[Change]) -> list[Change]:
    """A move to other framework versions, with the files that merely follow it, is one change."""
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
    """The APIs whose evidence the change says that a new run has given again."""
    old: Confirmations = {}
    with suppress(Unreadable):
        old = read_confirmations(base)
    try:
        return {api for api, entry in read_confirmations(head).items() if old.get(api) != entry}
    except Unreadable as error:
        head.problems += error.findings
        return set()


def _measured(revision: Revision, path: str) -> str:
    return _VERSION_LINE.sub("", revision.text(path))


def _what_happened(base: Revision, head: Revision, path: str) -> str:
    entry = head.entries.get(path)
    if entry is None:
        return "deleted"
    return _SPECIAL.get(entry.mode) or ("edited" if path in base.entries else "added")


def glossary_users(base: Revision, head: Revision) -> set[str]:
    """The records that name a parameter or a caveat whose entry changed. No other can feel it."""
    old, new = _terms(base), _terms(head)
    return head.records_with(
        {name.lstrip("*") for name in old | new if old.get(name) != new.get(name)}
    )


def _terms(revision: Revision) -> dict[str, list[object]]:
    """The project's own terms for each parameter, and its shared caveats by name."""
    terms = defaultdict(list)
    with suppress(Unreadable):
        source = revision.read(GLOSSARY)
        glossary = decode_whole(GlossaryFile, source) if source else GlossaryFile()
        for name, caveat in glossary.caveats.items():
            terms[name].append(to_data(caveat))
        for term in glossary.terms:
            for name in (*term.torch, *term.paddle):
                terms[name].append(to_data(term))
    return dict(terms)
