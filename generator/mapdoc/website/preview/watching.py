"""Passing edits on to a live site."""

import os
import time
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import GLOSSARY, MAPPINGS, is_record_path
from mapdoc.website.inputs import look_folders
from mapdoc.website.preview.live import LiveSite

# The indexes would take the processor from the open page, so it gets this long to reload.
_HEAD_START_SECONDS = 0.2


def follow_edits(site: LiveSite, report: Callable[[list[str]], None]) -> None:
    """Runs until it is interrupted. `report` gets the problems whenever the indexes are new."""
    due = Event()
    Thread(target=_renew_indexes, args=(site, due, report), daemon=True).start()
    root = site.project.root
    for files in _edits(site):
        names = {
            Path(file).relative_to(root).as_posix()
            for file in files
            if Path(file).is_relative_to(root)
        }
        site.edited({name for name in names if is_record_path(name) or name == GLOSSARY})
        if not site.shared_faults:
            due.set()
        else:
            report(site.problems())


def _renew_indexes(site: LiveSite, due: Event, report: Callable[[list[str]], None]) -> None:
    while due.wait():
        time.sleep(_HEAD_START_SECONDS)
        due.clear()
        site.renew_indexes()
        report(site.problems())


def _edits(site: LiveSite) -> Iterator[set[str]]:
    """Also an empty set, where an edit may have gone unseen."""
    while True:
        folders, is_new = _folders(site), True
        with suppress(FileNotFoundError):
            for changes in watch(
                *folders,
                watch_filter=None,
                step=20,
                debounce=200,
                rust_timeout=500,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                # A fault may be that of a missing folder, which cannot be watched.
                if changes or is_new or site.shared_faults:
                    yield {file for _, file in changes}
                is_new = False
                if _folders(site) != folders or _replaces_folder(changes, folders):
                    break


def _replaces_folder(changes: set[tuple[Change, str]], roots: Container[Path]) -> bool:
    """A watch ends with its folder, and ext4 may give the new folder the old one's inode."""
    return any(
        (change == Change.deleted and Path(file) in roots)
        or (change == Change.added and os.path.isdir(file))
        for change, file in changes
    )


def _folders(site: LiveSite) -> dict[Path, int]:
    """The folders to watch, with inodes: moving a folder's parent sends no event."""
    folders = [site.project.root / MAPPINGS, bundled("templates")]
    # A folder may go while it is being searched for links.
    with suppress(CannotRun, Unreadable, OSError):
        folders += look_folders(site.project)
    found = {}
    for folder in folders:
        with suppress(OSError):
            found[folder] = os.stat(folder).st_ino
    return found
