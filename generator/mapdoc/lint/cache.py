"""Cached lint results, valid until the file or anything that rules read changes."""

import marshal
import sys
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from mapdoc.core.files import CACHE_FOLDER, cache_folder, write_atomically
from mapdoc.core.resources import bundled
from mapdoc.core.source import read_start
from mapdoc.core.stamps import digest, settled_stamp, stamps
from mapdoc.findings.finding import Edit, Finding, Unreadable
from mapdoc.findings.result import Result
from mapdoc.lint.check import Checked, Context, Facts
from mapdoc.observed.listing import SNAPSHOT_FOLDER
from mapdoc.records.project import GLOSSARY, SHARED_FILES, Project
from mapdoc.records.shims import SHIMS

_Entry = tuple[str, str, str | None, Facts]
"""What is cached of a file: a stamp of its metadata, its text's digest, its API and its facts."""

_PackedResult = tuple[Any, ...]
"""A `Result` as plain tuples, which `marshal` can write."""

_MAX_BYTES = 256 << 20
# Writing this many entries costs as much as checking one file, so a few edits are not worth it.
_ENTRIES_WRITTEN_PER_CHECK = 200


class Cache:
    """The cache file of one project, or of one group of pages."""

    def __init__(self, files: Project, context: Context) -> None:
        self._files = files
        self._folder = f"{files.root}/"
        self._path = f"{CACHE_FOLDER}/{'lint' if context.project is files else 'lint-pages'}"
        shared = _shared_inputs(context.project)
        self._inputs_digest = digest(str(files.root), _installation(), shared, context.scopes)
        self._entries: dict[str, _Entry] = {}
        self._stored_results = marshal.dumps({})
        self._new_results: dict[str, _PackedResult | None] = {}
        self._stamps: dict[str, str] = {}
        self._changes = 0
        with suppress(OSError, Unreadable):
            data = memoryview(read_start(files.file(self._path), _MAX_BYTES))
            size = len(self._header(b""))
            # The digest covers this installation's inodes, so a copied cache is never loaded.
            if data[:size] == self._header(data[size:]):
                self._entries, self._stored_results = marshal.loads(data[size:])

    @cached_property
    def _old_results(self) -> dict[str, _PackedResult | None]:
        """The results that an earlier run stored, by path.

        They are decoded on demand, since linting an edited file needs only the other files' facts.
        """
        results: dict[str, _PackedResult | None] = marshal.loads(self._stored_results)
        return results

    def by_stamp(self, path: str, facts_only: bool) -> Checked | None:
        """The cached entry, if the file's metadata is unchanged. Call it before a read."""
        stamp = self._stamps[path] = settled_stamp(self._folder + path)
        entry = self._entries.get(path)
        return self._checked(path, facts_only) if entry and entry[0] == stamp else None

    def by_content(self, path: str, content: str, facts_only: bool) -> Checked | None:
        """The cached entry, if `content` is the digest of the text that was checked."""
        entry = self._entries.get(path)
        return self._checked(path, facts_only) if entry and entry[1] == content else None

    def put(self, path: str, content: str, checked: Checked) -> None:
        old = self._entries.get(path)
        if not (old and old[1] == content):
            self._new_results[path] = None
        if result := checked.result:
            findings = [
                (*f[:-3], str(f.message), _packed_edit(f.fix), _packed_edit(f.unsafe_fix))
                for f in result.findings
            ]
            self._new_results[path] = (*result[:2], findings, *result[3:])
        self._entries[path] = (self._stamps[path], content, checked.api, checked.facts)
        self._changes += 1

    def save(self) -> None:
        """Write the cache if enough entries have changed. A failure to write is ignored."""
        if self._changes * _ENTRIES_WRITTEN_PER_CHECK > len(self._entries):
            results = marshal.dumps(self._old_results | self._new_results)
            body = marshal.dumps((self._entries, results))
            with suppress(OSError, Unreadable):
                file = self._files.file(self._path)
                cache_folder(self._files.root)
                write_atomically(file, self._header(body) + body)

    def _checked(self, path: str, facts_only: bool) -> Checked | None:
        _, _, api, facts = self._entries[path]
        if facts_only:
            return Checked(api, facts, None)
        packed = (self._new_results if path in self._new_results else self._old_results).get(path)
        return Checked(api, facts, _unpacked(packed)) if packed else None

    def _header(self, body: bytes | memoryview) -> bytes:
        return self._inputs_digest.encode() + zlib.crc32(body).to_bytes(4)


def _packed_edit(edit: Edit | None) -> tuple[int, int, str] | None:
    return edit and (edit.start, edit.end, str(edit.text))


def _unpacked(packed: _PackedResult) -> Result:
    path, api, rows, *rest = packed
    findings = [
        Finding._make((*fields, fix and Edit(*fix), unsafe and Edit(*unsafe)))
        for *fields, fix, unsafe in rows
    ]
    return Result(path, api, findings, *rest)


def _installation() -> list[object]:
    """Stamps of mapdoc's code and shared data. An edit of a packaged record is not noticed."""
    folders = [Path(__file__).parents[1], bundled("templates"), bundled(SNAPSHOT_FOLDER)]
    files = [stamps(folder, settled_stamp) for folder in folders]
    shared = [settled_stamp(bundled(path)) for path in (GLOSSARY, SHIMS)]
    return [sys.version, yaml.__version__, shared, files]


def _shared_inputs(project: Project | None) -> list[object]:
    if project is None:
        return []
    texts = [source and source.text for source in map(project.read, SHARED_FILES)]
    lists = [settled_stamp(project.file(path)) for path in project.settings.link_lists]
    return [texts, lists, stamps(project.root / SNAPSHOT_FOLDER, settled_stamp)]
