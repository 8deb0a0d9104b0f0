"""Writing imported records into a project, beside those that it already has."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from mapdoc.catalogue.links import follows_from_name, link_of, linked_sides
from mapdoc.catalogue.load import load_mapping
from mapdoc.core.outputs import Outcome, write_outputs
from mapdoc.core.progress import progress
from mapdoc.findings.finding import Unreadable
from mapdoc.records.model import Record, Target
from mapdoc.records.naming import UPPER, record_path, slugs
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.records.reader import read_record
from mapdoc.records.writer import to_yaml

Side = TypeVar("Side", Record, Target)


def store(project: Project, records: Mapping[str, Record], *, force: bool) -> Outcome:
    paths = _paths(project, records)
    files = {
        paths[api].removeprefix(f"{MAPPINGS}/"): _text(project, paths[api], record)
        for api, record in progress(records.items(), "Writing records", len(records))
    }
    folder = project.file(MAPPINGS)
    return write_outputs(folder, files, maker="import", force=force, remove_stale=lambda _: False)


def _text(project: Project, path: str, record: Record) -> str:
    text = to_yaml(record)
    with suppress(Unreadable):
        source = project.read(path)
        if source and source.text != text and (stored := read_record(source)[0]):
            return to_yaml(_with_stored_links(record, stored))
    return text


def _with_stored_links(record: Record, stored: Record) -> Record:
    """Keep the stored record's `url` keys where the page's links have not changed.

    Releases of mapdoc derive links differently, which must not alter an unchanged page's record.
    """
    stored_sides = {side.api: side for side in reversed(linked_sides(stored))}

    def linked(side: Side) -> Side:
        old = stored_sides.get(side.api)
        if old is None:
            return side
        stays_derived = not old.url and side.url and follows_from_name(side.api, side.url)
        is_same = link_of(old) == link_of(side)
        return side._replace(url=old.url) if stays_derived or is_same else side

    main, *overloads = (
        section._replace(paddle=section.paddle and linked(section.paddle))
        for section in record.sections
    )
    return linked(record)._replace(main=main, overloads=tuple(overloads))


def _paths(project: Project, records: Mapping[str, Record]) -> dict[str, str]:
    """The file for each API: its existing one, even if moved, or else the usual path."""
    usual = {record_path(stem) for stem in slugs(records).values()}
    present = project.record_paths()
    loaded = (load_mapping(project, path)[0] for path in present if path not in usual)
    elsewhere = {mapping.api: mapping.path for mapping in loaded if mapping}
    # An existing record whose name differs only in letter case may already have the usual path.
    taken = {path.lower() for path in elsewhere.values()}
    paths = {}
    for api, stem in slugs(records).items():
        while record_path(stem).lower() in taken:
            stem += UPPER
        paths[api] = elsewhere.get(api, record_path(stem))
        taken.add(paths[api].lower())
    return paths
