"""The cache in which the site is built, and what one build remembers for the next."""

import os
import pickle
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from jinja2 import FileSystemBytecodeCache

from mapdoc.core.files import CACHE_FOLDER, cache_folder, locked, write_atomically
from mapdoc.core.source import Located, read_start
from mapdoc.core.stamps import digest, stamps

Stored = TypeVar("Stored")


class BuildFolder:
    """A folder for Sphinx's output. It is reused only if a build of the same `version` finished it.

    A finished build writes a seal: a digest of the sizes and times of all the folder's files. After
    a killed build or damage to a file, the seal does not match and the folder is emptied. So is a
    cache copied from elsewhere, whose pickles and compiled templates must never be loaded.
    """

    def __init__(self, path: Path, version: str) -> None:
        self.path = path
        self._version = version
        self._seal_file = path.with_suffix(".seal")
        with suppress(OSError):
            if read_start(self._seal_file, 100) == self._current_seal():
                return
        if path.exists():
            shutil.rmtree(path)

    def template_cache(self, language: str) -> FileSystemBytecodeCache:
        """Where Jinja keeps the compiled templates of one language."""
        folder = self.path / language / "templates"
        folder.mkdir(parents=True, exist_ok=True)
        return FileSystemBytecodeCache(str(folder))

    def load(self, name: str, default: Stored) -> Stored:
        """The value that an earlier build stored under `name`."""
        with suppress(FileNotFoundError), (self.path / f"{name}.pickle").open("rb") as file:
            default = pickle.load(file)
        return default

    def store(self, name: str, value: object) -> None:
        with (self.path / f"{name}.pickle").open("wb") as file:
            pickler = pickle.Pickler(file)
            # The site does not need the positions of strings, which are slow to pickle.
            pickler.dispatch_table = {Located: _as_plain_string}
            pickler.dump(value)

    def seal(self) -> None:
        """Mark the folder as fit for the next build."""
        write_atomically(self._seal_file, self._current_seal())

    def _current_seal(self) -> bytes:
        return digest(self._version, stamps(self.path)).encode()


def _as_plain_string(text: Located) -> tuple[type[str], tuple[str]]:
    return str, (str(text),)


@contextmanager
def locked_build_folder(root: Path, name: str, version: str) -> Iterator[BuildFolder]:
    """A build folder in the project's cache, or a temporary one if the cache cannot be written."""
    folder = root.resolve() / CACHE_FOLDER / "site" / name
    with ExitStack() as stack:
        usable = False
        with suppress(OSError, RuntimeError):
            if folder.resolve() == folder and not folder.is_file():
                cache_folder(root)
                stack.enter_context(locked(folder.parent))
                usable = os.access(folder.parent, os.W_OK)
        if not usable:
            folder = Path(stack.enter_context(TemporaryDirectory())).resolve() / name
        yield BuildFolder(folder, version)
