"""Running Sphinx on one language's sources."""

import io
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.locale import translators
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from mapdoc.core.errors import CannotRun
from mapdoc.core.outputs import write_outputs
from mapdoc.core.resources import bundled
from mapdoc.website.extension import SiteBuilder
from mapdoc.website.frame import LANGUAGE_TAGS
from mapdoc.website.inputs import theme_overrides
from mapdoc.website.language_site import Document, LanguageSite
from mapdoc.website.manual import PACKAGED, manual_files

_SYSTEM_ERROR = re.compile(r"\[(Errno|WinError) \d+\]|OSError\(")


class SphinxRun(NamedTuple):
    builder: SiteBuilder
    warnings: list[str]


def run_sphinx(
    site: LanguageSite, folder: Path, outdated: Sequence[Document], chapters: Collection[str] | None
) -> SphinxRun:
    """Build into `folder/html`. `chapters` are the manual's pages to write again; None is all."""
    settings: dict[str, object] = {
        "project": site.title,
        "language": LANGUAGE_TAGS[site.language].replace("-", "_"),
    }
    if theme := theme_overrides(site.project):
        settings["templates_path"] = [str(theme)]
        settings["html_static_path"] = [str(static) for static in theme.glob("static")]
    write_outputs(folder / "source", manual_files(site.manual), maker="manual", force=True)
    warnings = io.StringIO()
    nocolor()
    # Or else a second language in this process would get the words of the first.
    translators.clear()
    try:
        # Both are how `sphinx-build` itself enters a build.
        with patch_docutils(bundled("site")), docutils_namespace():
            app = Sphinx(
                folder / "source",
                bundled("site"),
                folder / "html",
                folder / "doctrees",
                SiteBuilder.name,
                settings,
                status=None,
                warning=warnings,
            )
            builder = app.builder
            assert isinstance(builder, SiteBuilder)
            builder.site, builder.outdated, builder.chapters = site, outdated, chapters
            app.build()
    except SphinxError as error:
        if isinstance(error.__cause__, CannotRun):
            raise error.__cause__ from None
        raise CannotRun(f"Sphinx stopped: {error}") from None
    manual = site.settings.manual or PACKAGED
    lines = warnings.getvalue().replace(f"{folder}/source/manual", manual).splitlines()
    # Sphinx only warns of a page that it could not write, and half a page must not be published.
    if failure := next(filter(_SYSTEM_ERROR.search, lines), None):
        raise CannotRun(f"Sphinx could not write the site: {failure}")
    return SphinxRun(builder, lines)
