"""The Sphinx extension: `extensions = ["mapdoc.sphinx"]` gives any project the Markdown pages."""

from sphinx.application import Sphinx
from sphinx.roles import XRefRole
from sphinx.util.typing import ExtensionMetadata

from mapdoc import __version__
from mapdoc.sphinx.events import ROLE, BuildEvents
from mapdoc.sphinx.parser import PageParser
from mapdoc.sphinx.sources import SUFFIX


def setup(app: Sphinx) -> ExtensionMetadata:
    # Loading MyST makes a document of every `.md` file, which a project in reST may not want.
    if (app.srcdir / f"{app.config.root_doc}.md").is_file():
        app.setup_extension("myst_parser")
    app.add_config_value("mapdoc_folder", "api_difference", "env", types=frozenset({str}))
    app.add_source_suffix(SUFFIX, PageParser.supported[0])
    app.add_source_parser(PageParser)
    app.add_role(ROLE, XRefRole(warn_dangling=True))
    BuildEvents().connect(app)
    return {
        "version": __version__,
        "env_version": 1,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
