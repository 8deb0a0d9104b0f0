"""The written pages of a site: mapdoc's manual, or a project's own in its place."""

from pathlib import Path

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.core.stamps import stamps
from mapdoc.records.project import Project
from mapdoc.views.templating import configured_folder

PACKAGED = "site/docs"


def manual_folder(project: Project) -> Path:
    name = project.settings.manual
    folder = configured_folder(project, "manual", name) or bundled(PACKAGED)
    if folder == project.root:
        raise CannotRun("`manual` names the whole project, all of which would be published.")
    if not any((folder / index).is_file() for index in ("index.md", "index.rst")):
        raise CannotRun(f"the settings name `{name}` for `manual`, but it has no `index.md`.")
    return folder


def chapter_text(file: Path) -> str:
    """As Sphinx reads it, which also reports a file that is not UTF-8."""
    return file.read_text("utf-8-sig", errors="replace")


def manual_files(folder: Path) -> dict[str, Path]:
    """By their paths among Sphinx's sources."""
    names = sorted(name for name in stamps(folder) if "/." not in f"/{name}")
    return {f"manual/{name}": folder / name for name in names if (folder / name).is_file()}
