"""The folder in which Sphinx works, and what one build remembers for the next."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapdoc.files import write_atomically
from mapdoc.website.stamps import digest, stamps


class Workshop:
    """It is used again only if it is just as a finished build with the same `recipe` left it.

    So a killed build, a damaged file or a cache from elsewhere, whose pickles Sphinx would load,
    costs one cold build and nothing more.
    """

    def __init__(self, folder: Path, recipe: str) -> None:
        self.folder = folder
        self._recipe = recipe
        self._seal_file = folder.with_suffix(".seal")
        self.memory: dict[str, Any] = {}
        with suppress(OSError):
            if self._seal_file.read_bytes() == self._seal():
                self.memory = json.loads((folder / "memory.json").read_bytes())
                return
        if folder.exists():
            shutil.rmtree(folder)

    def seal(self) -> None:
        write_atomically(self.folder / "memory.json", json.dumps(self.memory))
        write_atomically(self._seal_file, self._seal())

    def _seal(self) -> bytes:
        return digest(self._recipe, stamps(self.folder)).encode()
