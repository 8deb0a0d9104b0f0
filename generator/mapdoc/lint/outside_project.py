"""Linting files that are not in a project's `mappings` folder: Markdown pages and lone records."""

from pathlib import Path

from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.records.project import Project


class LooseFiles(Project):
    """A set of files outside `mappings` that are linted together and compared with each other."""

    def __init__(
        self, root: Path, project: Project | None, read_from: Project | None = None
    ) -> None:
        super().__init__(root)
        self.project = project
        self.paths: set[str] = set()
        self.complete = False
        """Whether `paths` holds all such files, so that rules which span files see everything."""
        self._read_from = read_from

    def record_paths(self) -> list[str]:
        return sorted(self.paths)

    def file(self, path: str) -> Path:
        """The file at `path`. A path in `paths` may lead outside the root."""
        return self.root / path if path in self.paths else super().file(path)

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        if self._read_from:
            return self._read_from.read(path, limit)
        if path in self.paths:
            return Source.read(self.file(path), path, limit)
        return super().read(path, limit)
