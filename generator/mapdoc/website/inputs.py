"""The files that a site is made from, sorted by what depends on them."""

from collections import defaultdict
from pathlib import Path

import mapdoc
from mapdoc.core.resources import bundled
from mapdoc.core.stamps import stamp, stamps
from mapdoc.observed.confirmed import CONFIRMED
from mapdoc.observed.listing import listing_path
from mapdoc.records.libraries import FRAMEWORKS
from mapdoc.records.naming import api_of_stem
from mapdoc.records.project import CONFIG, GLOSSARY, MAPPINGS, OBSERVED, Project, is_record_path
from mapdoc.views.templating import configured_folder, template_overrides


class Inputs:
    """Stamps: of each record, of each API's evidence, and of what every page depends on."""

    def __init__(self, project: Project) -> None:
        self.records: dict[str, str] = {}
        self.evidence: dict[str, str] = defaultdict(str)
        self.shared: list[object] = []
        listings = [listing_path(framework) for framework in FRAMEWORKS]
        for name, state in sorted(stamps(project.root / MAPPINGS).items()):
            path = f"{MAPPINGS}/{name}"
            if is_record_path(path):
                self.records[path] = state
            elif path in (CONFIG, GLOSSARY, CONFIRMED, *listings):
                self.shared.append((path, state))
            elif path.startswith(f"{OBSERVED}/") and path.endswith(".json"):
                self.evidence[api_of_stem(path.rpartition("/")[2].removesuffix(".json"))] += state
        product = (Path(mapdoc.__file__).parent, bundled("templates"), bundled("site"))
        overrides = (template_overrides(project), theme_overrides(project))
        self.shared += [stamps(folder) for folder in (*product, *overrides) if folder]
        self.shared.append(stamp(bundled(GLOSSARY)))

    def version(self, path: str, api: str) -> str:
        return f"{self.records[path]} {self.evidence.get(api)}"


def theme_overrides(project: Project) -> Path | None:
    return configured_folder(project, "theme", project.settings.theme)
