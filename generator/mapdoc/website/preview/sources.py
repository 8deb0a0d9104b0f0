"""What a preview's pages are made from: a quick part, read after each edit, and a slow one."""

from collections.abc import Callable, Iterable
from copy import copy
from pathlib import Path

from mapdoc.catalogue.load import packaged_mapping, packaged_project
from mapdoc.conversion.scripts import converted_setup
from mapdoc.core.resources import bundled
from mapdoc.core.stamps import digest, stamp, stamps
from mapdoc.findings.finding import Finding
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.project import GLOSSARY, Project, forget_packaged_glossary
from mapdoc.views.fragment import Fragments
from mapdoc.views.templating import template_overrides
from mapdoc.website.coverage import coverage
from mapdoc.website.inputs import Inputs, template_folders, theme_folders
from mapdoc.website.language_site import Document, LanguageSite
from mapdoc.website.manual import manual_folder
from mapdoc.website.site_records import SiteRecords

Lint = Callable[[Project, list[str]], list[Finding]]


class Shared:
    """The settings, the glossary and the templates. Raises if any of them cannot be used."""

    def __init__(self, root: Path, language: str | None, last: "Shared | None" = None) -> None:
        self.packaged_glossary: str = stamp(bundled(GLOSSARY))
        if last and last.packaged_glossary != self.packaged_glossary:
            forget_packaged_glossary()
        self.project = project = Project(root)
        project.glossary  # noqa: B018  A fault in it must show now, while the last one can stay.
        if project.root == packaged_project().root:
            # Examples' inputs are converted by the packaged records, which are being edited.
            for remembered in (packaged_project, packaged_mapping, converted_setup):
                remembered.cache_clear()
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
        """The site, with its indexes as they were and all else as it is now."""
        site = copy(site)
        site.project, site.settings, site.manual = self.project, self.project.settings, self.manual
        site.fragments = self.fragments.get(site.language, site.fragments)
        site.phrases = site.fragments.phrases
        return site


class Indexes:
    """What only all the records together can say. Those that have not changed are not read."""

    def __init__(self, shared: Shared, last: "Indexes | None" = None) -> None:
        project, fragments = shared.project, shared.fragments
        inputs = Inputs(project)
        self._basis: str = digest(inputs.shared)
        alike = last if last and last._basis == self._basis else None
        phrases = [each.phrases for each in fragments.values()]
        remembered = alike.records.kept if alike else {}
        self.records: SiteRecords = SiteRecords(project, inputs, remembered, phrases)
        self._public: list[str] = alike._public if alike else load_snapshot(project).public_names
        covered = coverage(self.records, self._public, project.settings)
        self.languages = shared.languages
        self.sites = {
            language: LanguageSite(self.records, covered, each, shared.languages)
            for language, each in fragments.items()
        }
        self.documents: dict[str, dict[str, Document]] = {}
        for language, site in self.sites.items():
            earlier = last.documents.get(language, {}) if last else {}
            # The page of a record with a typo stays, for as long as its file does.
            self.documents[language] = site.documents | {
                name: _without_body(document)
                for name in earlier.keys() - site.documents.keys()
                if (subject := (document := earlier[name]).subject)
                and subject.path in inputs.records
            }


def _without_body(document: Document) -> Document:
    """A body holds on to all the records that it was made with."""
    return document._replace(body=lambda fragments: "")


def _version(folders: Iterable[Path]) -> str:
    return digest([(str(folder), stamps(folder)) for folder in folders])
