"""Sphinx's settings for the site. `sphinx_run.py` adds the title and the language."""

extensions = [
    "myst_parser",
    "mapdoc.website.confinement",
    "mapdoc.website.extension",
    "mapdoc.website.translations",
]
root_doc = "manual/index"
source_suffix = {".md": "markdown", ".rst": "restructuredtext"}
myst_heading_anchors = 3
highlight_language = "text"
# Smart quotes would turn `--fix` into a dash, and curl the quotes in names.
smartquotes = False

template_bridge = "mapdoc.website.theme.ThemeTemplates"
html_theme = "theme"
html_theme_path = ["."]
html_copy_source = False
html_domain_indices = False
html_permalinks = False
html_use_index = False
