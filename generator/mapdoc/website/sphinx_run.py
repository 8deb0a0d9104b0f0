"""Running Sphinx on one language's sources."""

import gc
import io
import re
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.website.extension import SiteBuilder
from mapdoc.website.frame import LANGUAGE_TAGS
from mapdoc.website.language_site import Document, LanguageSite

_SYSTEM_ERROR = re.compile(r"\[(Errno|WinError) \d+\]|OSError\(")


def run_sphinx(
    site: LanguageSite, folder: Path, theme: Path | None, outdated: list[Document]
) -> list[str]:
    """Build `folder/source` into `folder/html`. Returns Sphinx's warnings."""
    language = site.language
    settings: dict[str, object] = {
        "project": site.title,
        "language": LANGUAGE_TAGS[language].replace("-", "_"),
    }
    if theme:
        settings["templates_path"] = [str(theme)]
        settings["html_static_path"] = [str(static) for static in theme.glob("static")]
    warnings = io.StringIO()
    nocolor()
    # Each page leaves cycles behind, which are cheapest to collect while they are still young.
    gc.freeze()
    gc.set_threshold(5_000, 20, 1_000)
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
            assert isinstance(app.builder, SiteBuilder)
            app.builder.site, app.builder.outdated = site, outdated
            app.build()
    except SphinxError as error:
        raise CannotRun(f"Sphinx stopped: {error}") from None
    lines = warnings.getvalue().replace(f"{folder}/source/manual", "site/docs").splitlines()
    # Sphinx only warns of a page that it could not write, and half a page must not be published.
    if failure := next(filter(_SYSTEM_ERROR.search, lines), None):
        raise CannotRun(f"Sphinx could not write the site: {failure}")
    return lines
