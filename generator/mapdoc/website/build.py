"""Building the site: records and the manual → Sphinx → the output folder."""

import gc
import json
import os
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.util import find_spec
from operator import call
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import mapdoc
from mapdoc.core.errors import CannotRun
from mapdoc.core.files import CACHE_FOLDER, cache_folder, locked, write_atomically
from mapdoc.core.outputs import Content, Outcome, write_outputs
from mapdoc.core.parallel import parallel_map
from mapdoc.core.resources import bundled
from mapdoc.core.source import read_start
from mapdoc.core.stamps import digest, stamp, stamps
from mapdoc.findings.finding import Finding
from mapdoc.records.project import OBSERVED, Project
from mapdoc.views.addresses import language_folder, source_copy
from mapdoc.views.fragment import Fragments
from mapdoc.views.templating import template_overrides
from mapdoc.website.data import RenderMarkdown, data_files, markdown_files
from mapdoc.website.inputs import Inputs, look_folders
from mapdoc.website.language_site import Document, LanguageSite, language_sites

_EXTRA = ("sphinx", "myst_parser", "latex2mathml", "watchfiles")
_UNUSED_SPHINX_FILES = {".buildinfo", "_static/pygments.css", "_static/translations.js"}


class Built(NamedTuple):
    apis: int
    problems: list[Finding]
    warnings: list[str]
    """Sphinx's."""
    outcome: Outcome


class BuildFolder:
    """It is used again only if it is just as a finished build of the same `version` left it.

    So a killed build, a damaged file or a cache from elsewhere, whose pickles Sphinx would load,
    costs one cold build and nothing more.
    """

    def __init__(self, folder: Path, version: str) -> None:
        self.folder = folder
        self._version = version
        self._seal_file = folder.with_suffix(".seal")
        self.memory: dict[str, Any] = {}
        with suppress(OSError):
            if read_start(self._seal_file, 100) == self._seal():
                self.memory = json.loads((folder / "memory.json").read_bytes())
                return
        if folder.exists():
            shutil.rmtree(folder)

    def seal(self) -> None:
        write_atomically(self.folder / "memory.json", json.dumps(self.memory))
        write_atomically(self._seal_file, self._seal())

    def _seal(self) -> bytes:
        return digest(self._version, stamps(self.folder)).encode()


def build_site(
    project: Project,
    out: Path,
    languages: tuple[str, ...],
    force: bool,
    render_markdown: RenderMarkdown,
) -> Built:
    releases = releases_of_extra()
    inputs = Inputs(project)
    code = (stamps(Path(mapdoc.__file__).parent), stamp(bundled("site/conf.py")), releases)
    look = [stamps(folder) for folder in look_folders(project)]
    with _locked_folder(project.root, "-".join(languages)) as folder:
        build_folder = BuildFolder(folder, digest(inputs.shared, look, code, sys.version))
        overrides = template_overrides(project)
        fragments = {each: Fragments(each, overrides) for each in languages}
        sites = language_sites(project, inputs, fragments, build_folder.memory).values()
        catalogue = next(iter(sites)).records.catalogue
        catalogue.require_records(project)
        _build_pages(sites, build_folder, render_markdown)
        build_folder.seal()
        files = {
            language_folder(site.language, languages) + name: content
            for site in sites
            for name, content in _files(site, folder / site.language / "html").items()
        }
        # A page that is not among them may be that of a record with a typo.
        is_whole = all(found.path.startswith(OBSERVED) for found in catalogue.problems)
        outcome = write_outputs(
            out, files, maker="html", force=force, remove_stale=lambda _: is_whole
        )
    warnings = build_folder.memory["warnings"]
    return Built(len(catalogue.mappings), catalogue.problems, warnings, outcome)


def _build_pages(
    sites: Iterable[LanguageSite], build_folder: BuildFolder, render_markdown: RenderMarkdown
) -> None:
    memory, jobs = build_folder.memory, []
    for site in sites:
        folder, documents = build_folder.folder / site.language, site.documents
        versions = memory.get(site.language, {})
        outdated = _remove_outdated(folder, documents, versions)
        # The manual links to whichever APIs have pages.
        chapters = None if versions.keys() != documents.keys() else ()
        if outdated or chapters is None:
            jobs.append(partial(_build_language, site, folder, outdated, chapters, render_markdown))
        memory[site.language] = {name: one.version for name, one in documents.items()}
    # Only the manual and the theme can warn, and Sphinx does not read them a second time.
    memory["warnings"] = sorted(set(memory.get("warnings", ())).union(*parallel_map(call, jobs)))


def _build_language(
    site: LanguageSite,
    folder: Path,
    outdated: list[Document],
    chapters: Collection[str] | None,
    render_markdown: RenderMarkdown,
) -> list[str]:
    """Returns Sphinx's warnings."""
    from mapdoc.website.sphinx_run import run_sphinx

    # Each page leaves cycles behind, which are cheapest to collect while they are still young.
    gc.freeze()
    gc.set_threshold(5_000, 20, 1_000)
    _, warnings = run_sphinx(site, folder, outdated, chapters)
    apis = (site.records.resolved(one.api_page.api) for one in outdated if one.api_page)
    for path, content in markdown_files(site, apis, render_markdown).items():
        (folder / "html" / path).write_bytes(content)
    return warnings


def _remove_outdated(
    folder: Path, documents: dict[str, Document], versions: dict[str, str]
) -> list[Document]:
    """`versions` are those of the pages in `folder`. Returns the documents to write."""
    for name, version in versions.items():
        if name not in documents or documents[name].version != version:
            for path in (f"{name}.html", f"{name}.md", source_copy(name)):
                (folder / "html" / path).unlink(missing_ok=True)
    return [page for name, page in documents.items() if versions.get(name) != page.version]


def _files(site: LanguageSite, html: Path) -> dict[str, Content]:
    pages = {name: html / name for name in sorted(stamps(html).keys() - _UNUSED_SPHINX_FILES)}
    return {**pages, **data_files(site)}


def releases_of_extra() -> list[str]:
    """What changes when a library is upgraded. Importing them would take half a second."""
    releases: list[str] = []
    for name in _EXTRA:
        found = find_spec(name)
        if found is None or found.origin is None:
            raise CannotRun(
                f"the site needs the `site` extra, and `{name}` is not installed. Run\n"
                f"  {sys.executable} -m pip install '.[site]'\n"
                "in a clone of mapdoc, or put `[site]` after the path of its wheel."
            )
        releases.append(stamp(found.origin))
    return releases


@contextmanager
def _locked_folder(root: Path, name: str) -> Iterator[Path]:
    """A locked folder in the cache, or a temporary one where the cache cannot be used."""
    folder = root.resolve() / CACHE_FOLDER / "site" / name
    with ExitStack() as stack:
        usable = False
        with suppress(OSError, RuntimeError):
            if folder.resolve() == folder and not folder.is_file():
                cache_folder(root)
                stack.enter_context(locked(folder.parent))
                usable = os.access(folder.parent, os.W_OK)
        yield folder if usable else Path(stack.enter_context(TemporaryDirectory())).resolve() / name
