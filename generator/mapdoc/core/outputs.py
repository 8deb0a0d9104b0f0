"""Write generated files into a folder that may also hold the user's own.

A manifest in the folder lists the digest of each file that mapdoc wrote. A file that is not listed,
or was edited since, is the user's: it is never removed, and is replaced only on request. During a
run the manifest lists both old and new digests, so that mapdoc still recognises its files if the
run is killed.
"""

import json
import os
import stat
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mapdoc.core.errors import CannotRun
from mapdoc.core.files import locked, remove_abandoned_drafts, write_atomically
from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source, read_start
from mapdoc.core.stamps import stamp
from mapdoc.findings.finding import Unreadable

FORMAT = 1

# How much of a file is hashed. No output is this large, so a file that is cut short matches none.
MAX_BYTES = 256 << 20
_NOT_IN_PATHS = ("//", "/./", "/../", "\\", "\0", ":")

Content = str | bytes | Path
Digests = dict[str, list[str]]
Receipt = tuple[str, str, str | None]
"""An output file's stamp, digest and version. A plain tuple, since a named one pickles slowly."""


class Manifest(NamedTuple):
    files: Digests
    """For each path, the digests that its file has if mapdoc wrote it."""
    unfinished: bool
    """Whether the last run stopped before it had written everything."""


class Outcome(NamedTuple):
    """What `write_outputs` did with each file. Paths are relative to the output folder."""

    written: list[str]
    unchanged: list[str]
    removed: list[str]
    refused: list[str]
    """The user's files that are at an output's path, and were left alone."""

    def __str__(self) -> str:
        counts = {name: len(paths) for name, paths in self._asdict().items()}
        return ", ".join(f"{n} {name}" for name, n in counts.items() if n or name == "written")


class Receipts:
    """A cache that spares `write_outputs` from reading the files that it has already compared.

    A receipt has an output file's digest, and holds while the file's size and times stay the same.
    `versions` gives some paths a string that changes whenever their content should, so that the
    new content need not be read either. `earlier` is the last run's `stored`.
    """

    def __init__(self, versions: Mapping[str, str], earlier: Mapping[str, Receipt]) -> None:
        self._versions, self._earlier = versions, earlier
        self.stored: dict[str, Receipt] = {}

    def digests(self, folder: Path, path: str, content: Content) -> tuple[str | None, str]:
        """The output file's digest, as `_digest_on_disk` gives it, and the digest of `content`."""
        file, version = f"{folder}/{path}", self._versions.get(path)
        state, receipt = stamp(file), self._earlier.get(path)
        old: str | None
        if receipt and receipt[0] == state:
            _, old, old_version = receipt
            is_same = version is not None and version == old_version
            new = old if is_same else content_digest(content)
        else:
            old, new = _digest_on_disk(file), content_digest(content)
        if old == new:
            self.stored[path] = (state, new, version)
        return old, new

    def add(self, folder: Path, path: str, digest: str) -> None:
        """Record that the output file was just written."""
        self.stored[path] = (stamp(f"{folder}/{path}"), digest, self._versions.get(path))


def are_untouched(folder: Path, receipts: Mapping[str, Receipt]) -> bool:
    """Whether every file that has a receipt is still as it was."""
    return all(stamp(f"{folder}/{path}") == receipt[0] for path, receipt in receipts.items())


def write_outputs(
    folder: Path,
    files: Mapping[str, Content],
    *,
    maker: str,
    force: bool = False,
    remove_stale: Callable[[str], bool] = lambda path: True,
    keep_old: Container[str] = (),
    receipts: Receipts | None = None,
) -> Outcome:
    """Bring `folder` up to date with `files`, whose keys are relative paths with `/`.

    A value that is a `Path` is copied. `maker` is the command's name; each has its own manifest.
    `force` also replaces the user's files. `remove_stale` says whether to delete a file that an
    earlier run wrote and that is not in `files`. A path in `keep_old` is never overwritten.
    """
    with locked(folder):
        manifest = folder / manifest_name(maker)
        made, was_interrupted = _read_manifest(manifest)
        inside = _inside_test(folder)
        if escaping := next((path for path in files if not inside(path)), None):
            raise CannotRun(f"{folder / escaping} leads outside {folder}, so nothing was written.")
        made = {path: digests for path, digests in made.items() if path in files or inside(path)}
        if was_interrupted:
            for parent in {folder, *((folder / path).parent for path in made)}:
                remove_abandoned_drafts(parent)

        outcome, receipts = Outcome([], [], [], []), receipts or Receipts({}, {})
        final = {path: digests for path, digests in made.items() if not remove_stale(path)}
        for path, content in files.items():
            old, new = receipts.digests(folder, path, content)
            if old == new:
                outcome.unchanged.append(path)
            elif old is None or (path not in keep_old and (force or old in made.get(path, ()))):
                outcome.written.append(path)
            else:
                (outcome.unchanged if path in keep_old else outcome.refused).append(path)
                final.update({path: made[path]} if path in made else {})
                continue
            # A user's file that happens to equal the output is not claimed in the manifest.
            if old != new or path in made:
                final[path] = [new]
        stale = sorted(made.keys() - final.keys())
        outcome.removed.extend(p for p in stale if _digest_on_disk(folder / p) in made[p])

        if outcome.written or outcome.removed:
            changed = (path for path in final if final[path] != made.get(path))
            both = {path: sorted({*made.get(path, ()), *final[path]}) for path in changed}
            _write_manifest(manifest, made | both, unfinished=True)
        # Remove first: on a case-insensitive file system, an old and a new name may be one file.
        for path in outcome.removed:
            _remove(folder, path)
        for path in outcome.written:
            write_atomically(folder / path, _bytes(files[path]))
            receipts.add(folder, path, final[path][0])
        if final or made:
            _write_manifest(manifest, final, unfinished=False)
        return outcome


def _inside_test(folder: Path) -> Callable[[str], bool]:
    """Return a function that tells whether a relative path stays in `folder`, following links."""
    root = folder.resolve()
    holds = cache(lambda parent: (root / parent).resolve().is_relative_to(root))

    def inside(path: str) -> bool:
        is_plain = not any(map(f"/{path}/".__contains__, _NOT_IN_PATHS))
        return is_plain and holds(path.rpartition("/")[0])

    return inside


def _bytes(content: Content) -> bytes:
    if isinstance(content, Path):
        with open(content, "rb", buffering=0) as file:  # A buffer is of no use for one read.
            return file.read()
    return content.encode(errors="backslashreplace") if isinstance(content, str) else content


def content_digest(content: Content) -> str:
    """A short hash that ignores CRLF, since git may convert line ends on checkout."""
    data = _bytes(content)
    # Looking for one byte is many times faster than looking for two.
    return sha256(data.replace(b"\r\n", b"\n") if b"\r" in data else data).hexdigest()[:20]


def _digest_on_disk(file: Path | str) -> str | None:
    """The file's digest; None if it does not exist, and "" for a link, a folder or a device."""
    try:
        mode = os.lstat(file).st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    return content_digest(read_start(file, MAX_BYTES)) if stat.S_ISREG(mode) else ""


def manifest_name(maker: str) -> str:
    return f".mapdoc-{maker}.json"


def parse_manifest(source: Source) -> Manifest | None:
    """Parse a manifest. Returns None if it is damaged or of a newer format."""
    with suppress(Unreadable, LookupError, AttributeError):
        stored = JsonFile(source).entries
        if stored["format"] == FORMAT:
            files = {path: digests.split() for path, digests in stored["files"].items()}
            return Manifest(files, bool(stored["unfinished"]))
    return None


def _read_manifest(manifest: Path) -> Manifest:
    if not os.path.lexists(manifest):
        return Manifest({}, unfinished=False)
    with suppress(Unreadable):
        stored = parse_manifest(Source.read(manifest, limit=MAX_BYTES))
        if stored and not manifest.is_symlink():
            return stored
    raise CannotRun(
        f"{manifest} is damaged, or from a newer mapdoc. It lists the files that mapdoc made. "
        "Delete it, and they will all count as yours."
    )


def _write_manifest(manifest: Path, made: Digests, *, unfinished: bool) -> None:
    files = {path: " ".join(made[path]) for path in sorted(made)}
    stored = {"format": FORMAT, "unfinished": unfinished, "files": files}
    # A line for each file suits a diff, but is slow to encode.
    write_atomically(manifest, json.dumps(stored, indent=None if unfinished else 0) + "\n")


def _remove(folder: Path, path: str) -> None:
    """Delete a file, and then each of its parent folders that this leaves empty."""
    (folder / path).unlink()
    with suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()
