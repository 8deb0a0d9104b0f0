"""Writing files so that a crash, a full disk or a second process loses nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

CACHE_FOLDER = ".mapdoc-cache"


def write_atomically(path: Path, content: str | bytes) -> bool:
    """Leave `path` wholly old or wholly new. Returns whether it changed."""
    data = content.encode() if isinstance(content, str) else content
    mode = None
    with suppress(FileNotFoundError):
        status = path.stat()
        if status.st_size == len(data) and path.read_bytes() == data:
            return False
        mode = status.st_mode
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".mapdoc-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if mode is not None:
            draft.chmod(mode)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
    return True


def cache_folder(root: Path) -> Path:
    """The project's folder for what can be rebuilt. It keeps itself out of git."""
    folder = root / CACHE_FOLDER
    write_atomically(folder / ".gitignore", "*\n")
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make other mapdoc processes that write to `folder` wait. Windows has no such lock."""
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
