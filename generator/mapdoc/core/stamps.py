"""Telling cheaply whether files have changed."""

import json
import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

_NOT_INPUTS = ("__pycache__", "_build")


def stamps(folder: Path) -> dict[str, str]:
    """For each file below `folder`, by relative path: a text that any write to it changes."""
    found = {}
    pending = [(str(folder), "")]
    while pending:
        place, prefix = pending.pop()
        # A file may go while we look, and a link may dangle. The readers report what matters.
        with suppress(OSError), os.scandir(place) as children:
            for child in children:
                if not child.is_dir(follow_symlinks=False):
                    found[prefix + child.name] = _stamp(child)
                elif child.name not in _NOT_INPUTS:
                    pending.append((child.path, f"{prefix}{child.name}/"))
    return found


def _stamp(file: os.DirEntry[str]) -> str:
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def digest(*values: object) -> str:
    """A short name for anything that JSON can hold."""
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=12).hexdigest()
