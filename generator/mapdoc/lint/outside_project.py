"""Pages, and records outside a project's `mappings`."""

from pathlib import Path

from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.records.project import Project


class LooseFiles(Project):
    """Files that belong together. They are one another's catalogue."""

    def __init__(
        self, root: Path, project: Project | None, read_from: Project | None = None
    ) -> None:
        super().__init__(root)
        self.project = project
        self.paths: set[str] = set()
        self.complete = False
        """If not, a file's counterpart may just have been left out."""
        self._read_from = read_from

    def record_paths(self) -> list[str]:
        return sorted(self.paths)

    def file(self, path: str) -> Path:
        """A file that the user named may be anywhere."""
        return self.root / path if path in self.paths else super().file(path)

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        if self._read_from:
            return self._read_from.read(path, limit)
        if path in self.paths:
            return Source.read(self.file(path), path, limit)
        return super().read(path, limit)
