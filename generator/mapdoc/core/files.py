"""Writing files so that a crash, a full disk or a second process loses nothing."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

CACHE_FOLDER = ".mapdoc-cache"


def write_atomically(path: Path, content: str | bytes, *, keep_owner: bool = False) -> bool:
    """Write through a temporary file, so that a crash leaves the old content or the new.

    Returns False, and writes nothing, if the file already has this content.
    """
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    status = path.stat() if os.path.isfile(path) else None
    if status and status.st_size == len(data) and path.read_bytes() == data:
        return False
    folder = path.parent
    if not os.path.isdir(folder):
        folder.mkdir(parents=True, exist_ok=True)
    remove_abandoned_drafts(folder)
    draft = path.with_name(f".mapdoc-{os.getpid()}-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if status:
            import shutil  # Slow to import, and most runs replace no file.

            if keep_owner and sys.platform != "win32":
                os.chown(draft, status.st_uid, status.st_gid)
            shutil.copystat(path, draft)  # The mode, and access lists too.
            os.utime(draft)
        draft.replace(path)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    return True


def is_read_only(path: Path) -> bool:
    """Whether the file is write-protected. Its mode is respected for root too."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def rewrite(path: Path, data: bytes) -> None:
    """Change the content of a user's file, and keep its owner, group, mode and links."""
    status = path.stat()
    if status.st_nlink == 1:
        with suppress(PermissionError):
            write_atomically(path.resolve(), data, keep_owner=True)
            return
    # The file has hard links or cannot be replaced, so it is written in place. It is extended
    # first, so that a full disk fails before any of the old content is overwritten.
    try:
        with path.open("ab") as file:
            file.write(data[status.st_size :])
    except OSError:
        os.truncate(path, status.st_size)
        raise
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()


@cache
def remove_abandoned_drafts(folder: Path) -> None:
    """Delete the temporary files that killed processes left in `folder`. Runs once a folder."""
    with suppress(OSError):
        for name in os.listdir(folder):
            draft = re.fullmatch(r"\.mapdoc-(\d{1,9})-\w{12}\.tmp", name)
            if draft and not _may_be_running(int(draft[1])):
                (folder / name).unlink(missing_ok=True)


def _may_be_running(process: int) -> bool:
    try:
        if sys.platform != "win32":  # There, any signal would end the process.
            os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def cache_folder(root: Path) -> Path:
    """Create and return the project's cache folder, with a `.gitignore` that hides it."""
    folder = root / CACHE_FOLDER
    write_atomically(folder / ".gitignore", "*\n")
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a lock on `folder`, for which other mapdoc processes wait. Windows gets no lock."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
