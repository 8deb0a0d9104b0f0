"""The folder in which Sphinx works, and what one build remembers for the next."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mapdoc.core.files import CACHE_FOLDER, cache_folder, locked, write_atomically
from mapdoc.core.source import read_start
from mapdoc.core.stamps import digest, stamps


@contextmanager
def locked_folder(root: Path, name: str) -> Iterator[Path]:
    """A locked folder in the cache, or a temporary one where the cache cannot be used."""
    folder = root.resolve() / CACHE_FOLDER / "site" / name
    with ExitStack() as stack:
        usable = False
        with suppress(OSError, RuntimeError):
            if folder.resolve() == folder and not folder.is_file():
                cache_folder(root)
                stack.enter_context(locked(folder.parent))
                usable = os.access(folder.parent, os.W_OK)
        yield folder if usable else Path(stack.enter_context(TemporaryDirectory())).resolve() / name


class BuildFolder:
    """It is used again only if it is just as a finished build of the same `version` left it.

    So a killed build, a damaged file or a cache from elsewhere, whose pickles Sphinx would load,
    costs one cold build and nothing more.
    """

    def __init__(self, folder: Path, version: str) -> None:
        self.folder = folder
        self._version = version
        self._seal_file = folder.with_suffix(".seal")
        self.memory: dict[str, Any] = {}
        with suppress(OSError):
            if read_start(self._seal_file, 100) == self._seal():
                self.memory = json.loads((folder / "memory.json").read_bytes())
                return
        if folder.exists():
            shutil.rmtree(folder)

    def seal(self) -> None:
        write_atomically(self.folder / "memory.json", json.dumps(self.memory))
        write_atomically(self._seal_file, self._seal())

    def _seal(self) -> bytes:
        return digest(self._version, stamps(self.folder)).encode()
