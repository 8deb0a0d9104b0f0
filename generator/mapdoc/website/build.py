"""Building the site: records and the manual → Sphinx → the output folder."""

import gc
import shutil
import sys
from collections.abc import Collection, Iterable
from functools import partial
from importlib.util import find_spec
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

import mapdoc
from mapdoc.core.errors import CannotRun
from mapdoc.core.outputs import (
    Content,
    Outcome,
    Receipt,
    Receipts,
    are_untouched,
    manifest_name,
    write_outputs,
)
from mapdoc.core.parallel import parallel_map
from mapdoc.core.resources import bundled
from mapdoc.core.stamps import digest, source_stamp, stamp, stamps
from mapdoc.findings.finding import Finding
from mapdoc.records.project import OBSERVED, Project
from mapdoc.views.addresses import language_folder, source_copy
from mapdoc.views.fragment import Fragments
from mapdoc.views.templating import template_overrides
from mapdoc.website.build_folder import BuildFolder, locked_build_folder
from mapdoc.website.data import RenderMarkdown, data_files, markdown_files
from mapdoc.website.inputs import Inputs, look_folders, packaged_record_stamps
from mapdoc.website.language_site import Document, LanguageSite, language_sites

_MAKER = "html"
_SITE_LIBRARIES = ("sphinx", "myst_parser", "latex2mathml", "watchfiles")
# These shape the pages too, and can be upgraded on their own.
_THEIR_DEPENDENCIES = ("docutils", "jinja2", "markdown_it", "pygments")
_UNUSED_SPHINX_FILES = {".buildinfo", "_static/pygments.css", "_static/translations.js"}
# With fewer pages to write, a second process costs more to start than it saves.
_PAGES_WORTH_A_PROCESS = 200


class BuildReport(NamedTuple):
    apis: int
    problems: list[Finding]
    """The faults of the files that could not be read in full."""
    warnings: list[str]
    """Sphinx's warnings."""
    outcome: Outcome


class _Published(NamedTuple):
    """What the last build left in its output folder."""

    version: str
    receipts: dict[str, Receipt]
    report: BuildReport | None
    """Its report, if it read and wrote everything. Without an edit, that need not be done again."""


def build_site(
    project: Project,
    out: Path,
    languages: tuple[str, ...],
    force: bool,
    render_markdown: RenderMarkdown,
) -> BuildReport:
    """Write the outdated pages into the build folder, and copy what has changed to `out`."""
    libraries = require_site_libraries()
    # The records stay in use to the end, so no garbage is collected until pages are written.
    gc.set_threshold(0)
    inputs = Inputs(project)
    code = (stamps(Path(mapdoc.__file__).parent), stamp(bundled("site/conf.py")), libraries)
    look = [stamps(folder, source_stamp) for folder in look_folders(project)]
    version = digest(inputs.shared, packaged_record_stamps(project), look, code, sys.version)
    with locked_build_folder(project.root, "-".join(languages), version) as build:
        last = build.load("published", _Published("", {}, None))
        is_unedited = last.version == _published_version(inputs, out)
        if last.report and is_unedited and are_untouched(out, last.receipts):
            return last.report._replace(outcome=Outcome([], list(last.receipts), [], []))
        memory = build.load("memory", dict[str, Any]())
        sites = language_sites(project, inputs, _fragments(project, languages, build), memory)
        catalogue = sites[languages[0]].records.catalogue
        catalogue.require_records(project)
        _build_pages(sites.values(), build, memory, render_markdown)
        build.store("memory", memory)
        files, versions = _site_files(sites.values(), build)
        receipts = Receipts(versions, last.receipts)
        # While a record cannot be read, its old page must stay, and it is not known which that is.
        all_loaded = all(found.path.startswith(OBSERVED) for found in catalogue.problems)
        report = None
        try:
            outcome = write_outputs(
                out,
                files,
                maker=_MAKER,
                force=force,
                remove_stale=lambda _: all_loaded,
                receipts=receipts,
            )
            report = BuildReport(
                len(catalogue.mappings), catalogue.problems, memory["warnings"], outcome
            )
        finally:
            whole = report if report and not (report.problems or report.outcome.refused) else None
            published = _Published(_published_version(inputs, out), receipts.stored, whole)
            build.store("published", published)
            build.seal()
    return report


def _published_version(inputs: Inputs, out: Path) -> str:
    """A digest of the records, the evidence and the manifest. The build folder's has the rest."""
    return digest(inputs.records, inputs.evidence, stamp(out / manifest_name(_MAKER)))


def _fragments(
    project: Project, languages: tuple[str, ...], build: BuildFolder
) -> dict[str, Fragments]:
    overrides = template_overrides(project)
    return {each: Fragments(each, overrides, build.template_cache(each)) for each in languages}


def _build_pages(
    sites: Iterable[LanguageSite],
    build: BuildFolder,
    memory: dict[str, Any],
    render_markdown: RenderMarkdown,
) -> None:
    """Run Sphinx for each language that has outdated pages."""
    jobs, pages = [], 0
    # Sphinx warns only when it first reads the manual and the theme, so old warnings are kept.
    kept = earlier = memory.get("warnings", ())
    for site in sites:
        documents, versions = site.documents, memory.get(site.language, {})
        outdated = _remove_outdated(build.path / site.language, documents, versions)
        # The manual links to the APIs that have pages, so all of it is written when those change.
        chapters = None if versions.keys() != documents.keys() else ()
        if chapters is None and earlier:
            # A new API may mend a link, so Sphinx starts afresh and repeats what still holds.
            shutil.rmtree(build.path / site.language / "doctrees")
            kept = ()
        if outdated or chapters is None:
            jobs.append(partial(_build_language, site, build, outdated, chapters, render_markdown))
        memory[site.language] = {name: document.version for name, document in documents.items()}
        pages += len(outdated)
    warnings = map(call, jobs) if pages < _PAGES_WORTH_A_PROCESS else parallel_map(call, jobs)
    memory["warnings"] = sorted(set(kept).union(*warnings))


def _build_language(
    site: LanguageSite,
    build: BuildFolder,
    outdated: list[Document],
    chapters: Collection[str] | None,
    render_markdown: RenderMarkdown,
) -> list[str]:
    """Write the outdated pages of one language, as HTML and Markdown. Returns Sphinx's warnings."""
    from mapdoc.website.sphinx_run import run_sphinx

    # Each page leaves reference cycles, which are cheapest to collect while they are still young.
    gc.freeze()
    gc.set_threshold(5_000, 1_000, 1_000)
    folder, rows_name = build.path / site.language, f"rows-{site.language}"
    earlier = build.load(rows_name, dict[str, str]())
    current = earlier.keys() & (row.version for row in site.rows.values())
    rows = {version: earlier[version] for version in current}
    # A project's own template may make a row depend on more, such as its place in the list.
    site.fragments.rendered_rows = None if site.settings.templates else rows
    _, warnings = run_sphinx(site, folder, outdated, chapters)
    build.store(rows_name, rows)
    apis = (site.records.resolved(page.api_page.api) for page in outdated if page.api_page)
    for path, content in markdown_files(site, apis, render_markdown).items():
        (folder / "html" / path).write_bytes(content)
    return warnings


def _remove_outdated(
    folder: Path, documents: dict[str, Document], versions: dict[str, str]
) -> list[Document]:
    """Delete the files of documents that changed or went, and return the documents to write.

    `versions` has the version of each document that is now in `folder`.
    """
    for name, version in versions.items():
        if name not in documents or documents[name].version != version:
            for path in _paths_of(name):
                (folder / "html" / path).unlink(missing_ok=True)
    return [page for name, page in documents.items() if versions.get(name) != page.version]


def _paths_of(document: str) -> tuple[str, ...]:
    """The files that a generated document may have."""
    return f"{document}.html", f"{document}.md", source_copy(document)


def _site_files(
    sites: Iterable[LanguageSite], build: BuildFolder
) -> tuple[dict[str, Content], dict[str, str]]:
    """Every file of the site, and the version of each generated document's files, by path."""
    files: dict[str, Content] = {}
    versions: dict[str, str] = {}
    for site in sites:
        prefix = language_folder(site.language, site.languages)
        html = build.path / site.language / "html"
        # Only the names are needed, so `str` takes the place of a stamp.
        built = sorted(stamps(html, str).keys() - _UNUSED_SPHINX_FILES)
        files |= {prefix + path: html / path for path in built}
        files |= {prefix + path: content for path, content in data_files(site).items()}
        for name, document in site.documents.items():
            versions |= {prefix + path: document.version for path in _paths_of(name)}
    return files, versions


def require_site_libraries() -> list[str]:
    """Check that the `site` extra is installed, and return a stamp for each of its libraries.

    A stamp is a string that changes when the library is upgraded. Importing the libraries for their
    versions would take half a second.
    """
    found_stamps: list[str] = []
    for name in (*_SITE_LIBRARIES, *_THEIR_DEPENDENCIES):
        found = find_spec(name)
        if found is None or found.origin is None:
            raise CannotRun(
                f"the site needs the `site` extra, and `{name}` is not installed. Run\n"
                f"  {sys.executable} -m pip install '.[site]'\n"
                "in a clone of mapdoc, or put `[site]` after the path of its wheel."
            )
        found_stamps.append(stamp(found.origin))
    return found_stamps
