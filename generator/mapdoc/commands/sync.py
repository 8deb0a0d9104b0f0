"""Take a new signature snapshot from the installed frameworks, and bring the records up to date.

It writes the snapshot and the versions in the settings, lists the records affected, and makes the
changes that need no judgement, keeping notes and comments. Lint then shows what is left.

The exit code is 1 if a record does not load or could not be edited.

Example:
  mapdoc sync --python .venv-frameworks/bin/python
  mapdoc sync --check
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from mapdoc.catalogue.load import load_catalogue
from mapdoc.core.errors import CannotRun
from mapdoc.core.files import locked, write_atomically
from mapdoc.core.interpreter import add_python_option, find_interpreter
from mapdoc.core.terminal import counted, paint, printable
from mapdoc.findings.finding import Unreadable
from mapdoc.lint.fix import write_fixed
from mapdoc.observed.listing import listing_path
from mapdoc.observed.snapshot import Snapshot, load_snapshot
from mapdoc.records.decode import decode
from mapdoc.records.libraries import LIBRARIES
from mapdoc.records.project import CONFIG, MAPPINGS, Project
from mapdoc.records.reader import read_record
from mapdoc.records.settings import Settings
from mapdoc.records.splice import spliced
from mapdoc.records.writer import dump_yaml, to_data
from mapdoc.sync.capture import take_snapshot
from mapdoc.sync.changes import apis_named_in, change_of, differing_names
from mapdoc.sync.updates import updated

_MOST_NAMES_SHOWN = 20


def add_arguments(parser: ArgumentParser) -> None:
    add_python_option(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--check",
        action="store_true",
        help="write nothing; fail if the snapshot differs from the installed frameworks",
    )
    mode.add_argument(
        "--dry-run", action="store_true", help="write nothing; list what would change"
    )


def run(options: Namespace) -> int:
    project = Project.current()
    python = find_interpreter(project.root, options.python)
    if options.check:
        return _check(project, python)
    with locked(project.file(MAPPINGS)):
        return _sync(project, python, write=not options.dry_run)


def _check(project: Project, python: str) -> int:
    stored = load_snapshot(project)
    names = [name for listing in stored.listings.values() for name in listing.names()]
    status = 0
    for framework, installed in _installed(project, python, names).listings.items():
        if LIBRARIES[framework].follows and framework not in project.settings.frameworks:
            continue
        release, listing = f"{framework} {installed.version}", stored.listings.get(framework)
        if listing is None or listing.version != installed.version:
            held = f"is of {listing.version}" if listing else "is missing"
            print(f"{release} is installed, but the snapshot {printable(held)}. Run `mapdoc sync`.")
        elif differing := differing_names(listing, installed):
            print(f"The snapshot and {release} differ in {counted(len(differing), 'name')}:")
            print(*(f"  {printable(name)}" for name in differing[:_MOST_NAMES_SHOWN]), sep="\n")
            print("Run `mapdoc sync`.")
        else:
            print(f"The snapshot matches {release}.")
            continue
        status = 1
    return status


def _installed(project: Project, python: str, names: list[str]) -> Snapshot:
    snapshot, warnings = take_snapshot(python, names, project.settings.frameworks)
    for warning in warnings:
        print(printable(warning), file=sys.stderr)
    return snapshot


def _sync(project: Project, python: str, write: bool) -> int:
    catalogue = load_catalogue(project)
    old = _old_snapshot(project)
    mappings = catalogue.mappings.values()
    new = _installed(
        project, python, [name for one in mappings for name in apis_named_in(one.record)]
    )
    outcomes = [_update(project, mapping.path, old, new, write) for mapping in mappings]
    if write:
        # Last, so that after a crash the next run still sees what has changed.
        for framework, listing in new.listings.items():
            write_atomically(project.file(listing_path(framework)), listing.source.text)
        _set_versions(project, new.versions)
    for problem in catalogue.problems:
        print(printable(str(problem)), file=sys.stderr)
    releases = ", ".join(f"{name} {version}" for name, version in new.versions.items())
    affected = counted(len(outcomes) - outcomes.count("unaffected"), "record")
    done = f"{outcomes.count('updated'):,} {'updated' if write else 'to update'}"
    print(f"Snapshot of {releases}: {affected} affected, {done}.")
    if write and (old.versions != new.versions or "updated" in outcomes):
        print("`lint-mappings` lists what is left to decide; `mapdoc verify` renews the evidence.")
    return int(bool(catalogue.problems) or "failed" in outcomes)


def _old_snapshot(project: Project) -> Snapshot:
    """The stored snapshot, or an empty one if it is damaged. A newer format raises `Unreadable`."""
    project.settings  # noqa: B018 (Broken settings stop the run before anything is written.)
    try:
        return load_snapshot(project)
    except Unreadable as error:
        if error.findings[0].rule == "format/version":
            raise
        return Snapshot({})


def _update(project: Project, path: str, old: Snapshot, new: Snapshot, write: bool) -> str:
    """Sync one record and print its changes.

    Returns `unaffected`, `affected` (with nothing to edit), `updated` or `failed`.
    """
    source = project.read(path)
    record, problems = read_record(source) if source else (None, [])
    if source is None or record is None or problems:
        return "unaffected"
    notes = []
    for name in apis_named_in(record):
        with suppress(Unreadable):
            if change := change_of(old.find(name), new.find(name)):
                notes.append(f"`{name}` {change}")
    result, changes, left = updated(source, record, new, project)
    made = result and (not (write and changes) or write_fixed(project.file(path), source, result))
    notes += [f"{'update' if made else 'to do by hand'}: {change}" for change in changes]
    notes += [f"to do by hand: {task}" for task in left]
    if not notes:
        return "unaffected"
    print(paint("strong", printable(path)), *(f"  {printable(note)}" for note in notes), sep="\n")
    return "affected" if not changes else "updated" if made else "failed"


def _set_versions(project: Project, versions: dict[str, str]) -> None:
    source, old = project.read(CONFIG), project.settings
    new = old._replace(frameworks={**old.frameworks, **versions})
    if source is None:
        write_atomically(project.file(CONFIG), dump_yaml({"format": new.format, **to_data(new)}))
    elif new != old:
        result = spliced(source, to_data(old), to_data(new))
        if decode(Settings, result)[0] != new or not write_fixed(
            project.file(CONFIG), source, result
        ):
            raise CannotRun(f"{CONFIG} could not be edited. Set `frameworks: {versions}` in it.")
