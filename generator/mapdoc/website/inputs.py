"""The files that a site is made from, grouped by which pages depend on them."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from mapdoc.catalogue.load import packaged_project
from mapdoc.catalogue.traits import TRAITS
from mapdoc.core.resources import bundled
from mapdoc.core.stamps import source_stamp, stamp, stamps
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.confirmed import CONFIRMED
from mapdoc.observed.listing import listing_path
from mapdoc.observed.releases import RELEASES
from mapdoc.records.libraries import FRAMEWORKS
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import (
    CONFIG,
    GLOSSARY,
    MAPPINGS,
    OBSERVED,
    SHARED_FILES,
    Project,
    is_record_path,
)
from mapdoc.records.shims import SHIMS
from mapdoc.views.templating import configured_folder, template_overrides
from mapdoc.website.manual import manual_folder


class Inputs:
    """The stamps (size and times) of the site's data files, which tell what has changed.

    `records` is by path, and `evidence` by API. `shared` covers the files that affect every record,
    such as the settings and the glossary.
    """

    def __init__(self, project: Project) -> None:
        self.records: dict[str, str] = {}
        self.evidence: dict[str, str] = defaultdict(str)
        self.shared: list[object] = []
        listings = [listing_path(framework) for framework in FRAMEWORKS]
        for path, state in sorted(_data_stamps(project).items()):
            if is_record_path(path):
                self.records[path] = state
            elif path in (*SHARED_FILES, CONFIRMED, RELEASES, *listings):
                self.shared.append((path, state))
            elif path.startswith(f"{OBSERVED}/") and path.endswith(".json"):
                self.evidence[api_of_file(path)] += state
        self.shared += [stamps(folder / "phrases") for folder in template_folders(project)]
        self.shared += [packaged_stamps(), [stamp(bundled(path)) for path in listings]]
        self.shared += [source_stamp(project.file(path)) for path in project.settings.link_lists]

    def version(self, path: str, api: str) -> str:
        """A string that changes whenever the record at `path`, or the evidence of `api`, does."""
        return f"{self.records[path]} {self.evidence.get(api)}"


def _data_stamps(project: Project) -> dict[str, str]:
    """The stamps of the files in `mappings`, by their paths from the project's root."""
    observed, folders = project.root / OBSERVED, {MAPPINGS: project.root / MAPPINGS}
    # Unlike records, evidence is read through links to other folders of the project.
    for link in filter(Path.is_symlink, (observed, *observed.glob("*"))):
        with suppress(Unreadable):
            path = link.relative_to(project.root).as_posix()
            folders[path] = project.file(path)
    return {
        f"{path}/{name}": state
        for path, folder in folders.items()
        for name, state in stamps(folder, source_stamp).items()
    }


def packaged_record_stamps(project: Project) -> list[str]:
    """The stamps of the packaged records and their settings, which convert the examples' setups.

    Empty if they are the project's own, since `Inputs` then tells which pages each one affects.
    """
    packaged = packaged_project()
    paths = [] if packaged.root == project.root else [CONFIG, *packaged.record_paths()]
    return [stamp(f"{packaged.root}/{path}") for path in paths]


def packaged_stamps() -> list[str]:
    """The stamps of the packaged files that affect how any project's records are converted."""
    return [stamp(bundled(path)) for path in (GLOSSARY, SHIMS, TRAITS)]


def template_folders(project: Project) -> list[Path]:
    return [bundled("templates"), *filter(None, [template_overrides(project)])]


def theme_folders(project: Project) -> list[Path]:
    return [bundled("site/theme"), *filter(None, [theme_overrides(project)])]


def look_folders(project: Project) -> list[Path]:
    """The folders of the templates, the theme and the manual: all inputs outside `mappings`."""
    return [*template_folders(project), *theme_folders(project), manual_folder(project)]


def theme_overrides(project: Project) -> Path | None:
    return configured_folder(project, "theme", project.settings.theme)
