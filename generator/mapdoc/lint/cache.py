"""What was learnt of each file, kept for as long as nothing that it depends on changes."""

import marshal
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from mapdoc.core.files import CACHE_FOLDER, cache_folder, write_atomically
from mapdoc.core.resources import bundled
from mapdoc.core.source import Source, read_start
from mapdoc.core.stamps import digest, settled_stamp, stamps
from mapdoc.findings.finding import Edit, Finding, Unreadable
from mapdoc.findings.result import Result
from mapdoc.lint.check import SHARED, Checked, Facts
from mapdoc.records.project import GLOSSARY, OBSERVED, Project

Entry = tuple[str, str, str | None, Facts, bytes | None]
"""A file's stamp, digest, API and facts, and its packed result if it was linted."""
Ran = frozenset[str] | None
"""The rules that run on a readable record, or None to ask for the facts alone."""

_FILE = f"{CACHE_FOLDER}/lint"
_MAX_BYTES = 256 << 20
_PACKAGE = Path(__file__).parent.parent
_SNAPSHOT = f"{OBSERVED}/_signatures"


class Cache:
    """Entries by path. One cache may serve several states of a project, such as two commits."""

    def __init__(self, disk: Project | None = None) -> None:
        """`disk` is the project whose cache file is used. Without one, nothing outlives the run."""
        self._disk = disk
        self._basis = self._snapshot = ""
        self._entries: dict[str, Entry] = {}
        self._folder: str | None = None
        self._stamps: dict[str, str] = {}
        self._changed = False

    def prepare(self, project: Project, paths: list[str]) -> None:
        """Forget what does not hold for this project's records, settings, glossary and snapshot."""
        shared = [source and source.text for source in map(project.read, SHARED)]
        basis = digest(sys.version, _code_stamps(), shared)
        if basis != self._basis:
            self._basis, self._snapshot, self._entries = basis, "", {}
            self._load()
        # A subclass may read from anywhere, so it shares only facts, and only by content.
        self._folder = f"{project.root}/" if type(project) is Project else None
        if self._folder:
            for path in self._entries.keys() - paths:
                del self._entries[path]
            if (snapshot := _snapshot_state(project)) != self._snapshot:
                self._snapshot = snapshot
                self._entries = {path: (*old[:-1], None) for path, old in self._entries.items()}

    def by_stamp(self, path: str, ran: Ran) -> Checked | None:
        """What is known of a file that has not been touched. Call this before reading the file."""
        stamp = self._stamps[path] = settled_stamp(self._folder + path) if self._folder else ""
        entry = self._entries.get(path)
        return self._unpacked(path, entry, ran) if stamp and entry and entry[0] == stamp else None

    def by_content(self, source: Source, ran: Ran) -> Checked | None:
        entry = self._entries.get(source.path)
        if entry is None or entry[1] != digest(source.text):
            return None
        if (stamp := self._stamps[source.path]) and stamp != entry[0]:
            self._entries[source.path], self._changed = (stamp, *entry[1:]), True
        return self._unpacked(source.path, entry, ran)

    def put(self, source: Source, checked: Checked) -> None:
        if source.path in SHARED:
            return
        packed = None
        if self._folder and (result := checked.result):
            findings = [(*f[:-2], str(f.message), _packed_edit(f.fix)) for f in result.findings]
            packed = marshal.dumps((findings, bool(result.ran), result.ignores))
        stamp, content = self._stamps[source.path], digest(source.text)
        self._entries[source.path] = (stamp, content, checked.api, checked.facts, packed)
        self._changed = True

    def _unpacked(self, path: str, entry: Entry, ran: Ran) -> Checked | None:
        _, _, api, facts, packed = entry
        if ran is None:
            return Checked(api, facts, None)
        if packed is None or self._folder is None:
            return None
        rows, readable, ignores = marshal.loads(packed)
        findings = [Finding._make((*fields, fix and Edit(*fix))) for *fields, fix in rows]
        ran = ran if readable else frozenset()
        return Checked(api, facts, Result(path, api, findings, ran, ignores))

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
                data = memoryview(read_start(self._disk.file(_FILE), _MAX_BYTES))
                size = len(self._header(b""))
                # The basis holds this installation's inodes, so no foreign file gets past here.
                if data[:size] == self._header(data[size:]):
                    self._snapshot, self._entries = marshal.loads(data[size:])

    def _header(self, body: bytes | memoryview) -> bytes:
        return self._basis.encode() + zlib.crc32(body).to_bytes(4)


def _packed_edit(edit: Edit | None) -> tuple[int, int, str] | None:
    return edit and (edit.start, edit.end, str(edit.text))


def _code_stamps() -> list[object]:
    folders = [_PACKAGE, bundled("templates/phrases")]
    return [settled_stamp(bundled(GLOSSARY)), *(stamps(one, settled_stamp) for one in folders)]


def _snapshot_state(project: Project) -> str:
    lists = [settled_stamp(project.file(path)) for path in project.settings.link_lists]
    folders = [bundled(_SNAPSHOT), project.root / _SNAPSHOT]
    return digest(lists, [stamps(folder, settled_stamp) for folder in folders])
