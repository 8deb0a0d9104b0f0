"""Watching the project's files, and telling the live site of each edit."""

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

# Reloading the catalogue slows requests, so the open page gets this long to reload first.
_HEAD_START_SECONDS = 0.2


def follow_edits(site: LiveSite, report: Callable[[list[str]], None]) -> None:
    """Watch until interrupted. `report` is called with the problems after each edit is handled."""
    due = Event()
    Thread(target=_reload_when_due, args=(site, due, report), daemon=True).start()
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


def _reload_when_due(site: LiveSite, due: Event, report: Callable[[list[str]], None]) -> None:
    """Reload the catalogue whenever `due` is set. It runs in a thread of its own."""
    while due.wait():
        time.sleep(_HEAD_START_SECONDS)
        due.clear()
        site.reload_catalogue()
        report(site.problems())


def _edits(site: LiveSite) -> Iterator[set[str]]:
    """Yield the files of each batch of edits, or an empty set if an edit may have been missed."""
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
                # Poll during a fault: it may be a missing folder, which sends no event.
                if changes or is_new or site.shared_faults:
                    yield {file for _, file in changes}
                is_new = False
                if _folders(site) != folders or _replaces_folder(changes, folders):
                    break


def _replaces_folder(changes: set[tuple[Change, str]], roots: Container[Path]) -> bool:
    """Whether a watched root was deleted or a folder was added, so that watching must restart.

    Comparing inodes is not enough, because ext4 may give a new folder the inode of a deleted one.
    """
    return any(
        (change == Change.deleted and Path(file) in roots)
        or (change == Change.added and os.path.isdir(file))
        for change, file in changes
    )


def _folders(site: LiveSite) -> dict[Path, int]:
    """The folders to watch, each with its inode, since moving a folder's parent sends no event."""
    folders = [site.project.root / MAPPINGS, bundled("templates")]
    # A folder may be deleted while `look_folders` searches it for symbolic links.
    with suppress(CannotRun, Unreadable, OSError):
        folders += look_folders(site.project)
    found = {}
    for folder in folders:
        with suppress(OSError):
            found[folder] = os.stat(folder).st_ino
    return found
