"""What was learnt of each file, kept for as long as nothing that it depends on changes."""

import marshal
import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mapdoc.catalogue.project import CONFIG, GLOSSARY, OBSERVED, Project
from mapdoc.files import CACHE_FOLDER, cache_folder, write_atomically
from mapdoc.findings import Edit, Finding, Unreadable
from mapdoc.lint.check import Checked
from mapdoc.lint.result import Result
from mapdoc.resources import bundled

Stamp = tuple[int, int, int, int]

_FILE = f"{CACHE_FOLDER}/lint"
_PACKAGE = Path(__file__).parent.parent
_SNAPSHOT = f"{OBSERVED}/_signatures"
# File systems round times, so a second edit this soon after the first may leave no trace.
_SETTLING_NANOSECONDS = 2_000_000_000


class Entry(NamedTuple):
    stamp: Stamp | None
    digest: bytes
    api: str | None
    facts: Any
    result: bytes | None


class Cache:
    """Entries by path. One cache may serve several states of a project, such as two commits."""

    def __init__(self, disk: Project | None = None) -> None:
        """`disk` is the project whose cache file is used. Without one, nothing outlives the run."""
        self._disk = disk
        self._basis = b""
        self._snapshot: object = None
        self._entries: dict[str, tuple[Any, ...]] = {}
        self._changed = False

    def prepare(self, project: Project) -> None:
        """Forget what does not hold for this project's settings, glossary and snapshot."""
        shared = [source and source.text for source in map(project.read, (CONFIG, GLOSSARY))]
        basis = digest(repr((sys.version, _code_stamps(), shared)))
        if basis != self._basis:
            self._basis, self._snapshot, self._entries = basis, None, {}
            self._load()
        snapshot = _snapshot_stamps(project) if is_on_disk(project) else os.urandom(8)
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            self._entries = {path: (*entry[:-1], None) for path, entry in self._entries.items()}

    def get(self, path: str) -> Entry | None:
        entry = self._entries.get(path)
        return Entry._make(entry) if entry else None

    def put(self, path: str, entry: Entry) -> None:
        self._changed = self._changed or self._entries.get(path) != entry
        self._entries[path] = tuple(entry)

    def keep_only(self, paths: list[str]) -> None:
        for path in self._entries.keys() - paths:
            del self._entries[path]

    def save(self) -> None:
        """A cache that cannot be written costs only time."""
        if self._disk and self._changed:
            body = marshal.dumps((self._snapshot, self._entries))
            with suppress(OSError, Unreadable):
                file = self._disk.file(_FILE)
                cache_folder(self._disk.root)
                write_atomically(file, self._header(body) + body)
            self._changed = False

    def _load(self) -> None:
        if self._disk:
            with suppress(OSError, Unreadable):
                data = memoryview(self._disk.file(_FILE).read_bytes())
                size = len(self._header(b""))
                # The basis holds this installation's inodes, so no foreign file gets past here.
                if data[:size] == self._header(data[size:]):
                    self._snapshot, self._entries = marshal.loads(data[size:])

    def _header(self, body: bytes | memoryview) -> bytes:
        return self._basis + zlib.crc32(body).to_bytes(4)


def is_on_disk(project: Project) -> bool:
    """A subclass may read from anywhere, so the state of the disk says nothing about it."""
    return type(project) is Project


def digest(text: str) -> bytes:
    from hashlib import blake2b

    return blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()


def settled_stamp(file: str) -> Stamp | None:
    """What changes when the file does, or None if that cannot be relied on yet."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    if time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) < _SETTLING_NANOSECONDS:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def pack(checked: Checked, stamp: Stamp | None, content: bytes) -> Entry:
    result, packed = checked.result, None
    if result:
        findings = [(*f[:-2], str(f.message), _packed_edit(f.fix)) for f in result.findings]
        packed = marshal.dumps((findings, bool(result.ran), result.ignores))
    return Entry(stamp, content, checked.api, checked.facts, packed)


def unpack(path: str, entry: Entry, ran: frozenset[str]) -> Result:
    """`ran` names the rules that run on a record that can be read."""
    assert entry.result is not None
    packed, readable, ignores = marshal.loads(entry.result)
    findings = [Finding._make((*fields, fix and Edit(*fix))) for *fields, fix in packed]
    return Result(path, entry.api, findings, ran if readable else frozenset(), ignores)


def _packed_edit(edit: Edit | None) -> tuple[int, int, str] | None:
    return edit and (edit.start, edit.end, str(edit.text))


def _code_stamps() -> list[object]:
    folders = ("", "records", "catalogue", "lint", "lint/rules", "views")
    code = [_stamps(_PACKAGE / folder) for folder in folders]
    return [*code, _stamps(bundled(GLOSSARY)), _stamps(bundled("templates/phrases"))]


def _snapshot_stamps(project: Project) -> object:
    names = (_SNAPSHOT, *project.settings.link_lists)
    places = [bundled(_SNAPSHOT), *(project.root / name for name in names)]
    return [_stamps(place) for place in places]


def _stamps(place: Path) -> list[object]:
    """The state of a file, or of the files in a folder."""
    try:
        files = [entry.path for entry in os.scandir(place) if entry.is_file()]
    except OSError:
        files = [str(place)] if os.path.exists(place) else []
    return [(file, settled_stamp(file) or os.urandom(8)) for file in sorted(files)]
