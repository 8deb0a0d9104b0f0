"""Loading a served site's inputs in two parts: settings and templates, then the slow catalogue."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any

from mapdoc.catalogue.load import Catalogue, packaged_mapping, packaged_project
from mapdoc.catalogue.traits import forget_traits
from mapdoc.conversion.remedies import converted_example
from mapdoc.conversion.scripts import converted_setup
from mapdoc.core.stamps import digest, stamps
from mapdoc.records.project import Project, forget_packaged_glossary
from mapdoc.views.calls import overload_conversions
from mapdoc.views.fragment import Fragments
from mapdoc.views.templating import template_overrides
from mapdoc.website.inputs import Inputs, packaged_stamps, template_folders, theme_folders
from mapdoc.website.language_site import LanguageSite, language_sites
from mapdoc.website.manual import manual_folder


class SharedInputs:
    """The settings, the glossary and the templates, read after each edit.

    Raises if any of them is broken. `last` is the previous instance, whose compiled templates are
    reused.
    """

    def __init__(
        self, root: Path, language: str | None, last: "SharedInputs | None" = None
    ) -> None:
        self.packaged: list[str] = packaged_stamps()
        packaged_changed = last is not None and last.packaged != self.packaged
        if packaged_changed:
            forget_packaged_glossary()
            forget_traits()
        self.project = project = Project(root)
        project.glossary.shims  # noqa: B018  Raises now if the glossary or its shims are broken.
        if packaged_changed or project.root == packaged_project().root:
            _forget_packaged_conversions()
        self.languages = (language,) if language else project.settings.languages
        self.manual = manual_folder(project)
        self.manual_version = _version([self.manual])
        self.theme_version = _version(theme_folders(project))
        self.templates_version: str = _version(template_folders(project))
        # Compiling the templates takes longer than all the rest.
        kept = last.fragments if last and last.templates_version == self.templates_version else {}
        overrides = template_overrides(project)
        self.fragments: dict[str, Fragments] = {
            each: kept.get(each) or Fragments(each, overrides) for each in self.languages
        }

    def applied_to(self, site: LanguageSite) -> LanguageSite:
        """A copy of `site` with the current settings and templates, but its old lists of APIs."""
        site = copy(site)
        site.project, site.settings, site.manual = self.project, self.project.settings, self.manual
        site.fragments = self.fragments.get(site.language, site.fragments)
        site.phrases = site.fragments.phrases
        return site


class LoadedCatalogue:
    """The whole catalogue, and the `LanguageSite` built from it for each language.

    `last` is the previous instance. Records that have not changed since are not read again.
    """

    def __init__(self, shared: SharedInputs, last: "LoadedCatalogue | None" = None) -> None:
        inputs = Inputs(shared.project)
        self._version: str = digest(inputs.shared)
        self._memory: dict[str, Any] = {}
        if last and last._version == self._version:
            self._memory = last._memory
        self.sites: dict[str, LanguageSite] = language_sites(
            shared.project, inputs, shared.fragments, self._memory
        )
        self.languages = shared.languages
        self.catalogue: Catalogue = self.sites[self.languages[0]].records.catalogue
        for language, site in self.sites.items():
            earlier = last.sites[language].documents if last and language in last.sites else {}
            # A record that no longer loads keeps its page, for as long as its file exists.
            for name, document in earlier.items():
                if document.api_page and document.api_page.path in inputs.records:
                    site.documents.setdefault(name, document)


def _forget_packaged_conversions() -> None:
    """Empty the caches whose results depend on the packaged records, glossary or traits."""
    for cached in (
        packaged_project,
        packaged_mapping,
        converted_setup,
        converted_example,
        overload_conversions,
    ):
        cached.cache_clear()


def _version(folders: Iterable[Path]) -> str:
    return digest([(str(folder), stamps(folder)) for folder in folders])
