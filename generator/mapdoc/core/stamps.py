"""Telling cheaply whether files have changed."""

import json
import os
import time
from collections.abc import Callable
from hashlib import blake2b
from operator import attrgetter
from pathlib import Path

_NOT_INPUTS = ("__pycache__", "_build", "_bundled")
# File systems round times, so a second edit this soon after the first may leave no trace.
_SECOND = 1_000_000_000
_SETTLING_NANOSECONDS = 2 * _SECOND
_ENCODER = json.JSONEncoder(sort_keys=True, check_circular=False, default=attrgetter("version"))


def stamp(file: Path | str, *, rounded_to: int = 0) -> str:
    """A string that changes whenever the file is written, or "" if there is no such file.

    It is random if the file has just changed, and its time is a multiple of `rounded_to` ns.
    """
    try:
        status = os.stat(file)
    except OSError:
        return ""
    modified, changed = status.st_mtime_ns, status.st_ctime_ns
    may_be_rounded = rounded_to and modified % rounded_to == 0
    if may_be_rounded and max(modified, changed) > time.time_ns() - _SETTLING_NANOSECONDS:
        return os.urandom(8).hex()
    return f"{status.st_size} {modified} {changed} {status.st_ino}"


def settled_stamp(file: Path | str) -> str:
    """A file's `stamp`, or a random string if the file changed in the last two seconds.

    So soon after one edit, another might leave the file's times as they are.
    """
    return stamp(file, rounded_to=1)


def source_stamp(file: Path | str) -> str:
    """A file's `settled_stamp` if its time is in whole seconds, as on FAT, or else its `stamp`.

    It is for caches that are too costly to fill twice after every edit.
    """
    return stamp(file, rounded_to=_SECOND)


def stamps(folder: Path, stamp_of: Callable[[str], str] = stamp) -> dict[str, str]:
    """The stamp of each file below `folder`, by relative path with `/`."""
    found: dict[str, str] = {}
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in _NOT_INPUTS]
        prefix = f"{place}/"[len(str(folder)) + 1 :].replace(os.sep, "/")
        found |= {prefix + name: stamp_of(f"{place}/{name}") for name in files}
    return found


def digest(*values: object) -> str:
    """A short hash of values that JSON can hold. Any other object stands for its `version`."""
    return blake2b(_ENCODER.encode(values).encode(), digest_size=12).hexdigest()
