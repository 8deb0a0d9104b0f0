"""The source files of generated pages, kept with the doctrees and not in the user's folder."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.errors import ExtensionError
from sphinx.project import Project

from mapdoc.core.outputs import write_outputs

SUFFIX = ".mapdoc"


class PageSource(NamedTuple):
    """The content of a `.mapdoc` source file."""

    markdown: str
    toctree: Sequence[str] = ()
    """The names of the documents below this page."""

    def dump(self) -> str:
        return f"---\ntoctree: {json.dumps(self.toctree)}\n---\n{self.markdown}"

    @classmethod
    def load(cls, text: str) -> "PageSource":
        _, toctree, _, markdown = text.split("\n", 3)
        return cls(markdown, json.loads(toctree.removeprefix("toctree: ")))


class ProjectWithPages(Project):
    """Sphinx's list of source files: the user's documents, plus the generated ones in `folder`."""

    def __init__(self, own: Project, folder: Path, pages: dict[str, PageSource]) -> None:
        # Without `SUFFIX`: `folder` may lie within the user's, and must not be found twice.
        super().__init__(own.srcdir, [suffix for suffix in own.source_suffix if suffix != SUFFIX])
        self.restore(own)
        self.folder = folder
        self.generated = frozenset(pages)
        # An unchanged file keeps its time, so Sphinx does not read it again.
        files = {name + SUFFIX: page.dump() for name, page in pages.items()}
        write_outputs(folder, files, maker="sphinx", force=True)

    def discover(
        self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)
    ) -> set[str]:
        if taken := super().discover(exclude_paths, include_paths) & self.generated:
            raise ExtensionError(
                f"mapdoc makes a page `{min(taken)}`, and so does this project. "
                "Set `mapdoc_folder` in conf.py to another folder."
            )
        self.docnames |= self.generated
        return self.docnames

    def path2doc(self, filename: str | os.PathLike[str]) -> str | None:
        path = Path(filename)
        if path.suffix != SUFFIX:
            return super().path2doc(filename)
        path = path.relative_to(self.folder) if path.is_relative_to(self.folder) else path
        name = path.with_suffix("").as_posix()
        return name if name in self.generated else None

    def doc2path(self, docname: str, absolute: bool) -> Any:
        if docname not in self.generated:
            return super().doc2path(docname, absolute)
        return Project(self.folder, [SUFFIX]).doc2path(docname, absolute)
