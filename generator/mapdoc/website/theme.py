"""The theme's templates, rendered in mapdoc's sandbox.

Sphinx's own loader follows `..` and absolute paths out of a theme's folder.
"""

from pathlib import Path
from typing import Any

from jinja2 import Template
from sphinx.application import TemplateBridge
from sphinx.builders import Builder
from sphinx.theming import Theme

from mapdoc.core.resources import bundled
from mapdoc.views.templating import Sandbox, layered_loader, rendered

# These open whichever file a template names, to add its checksum.
_READS_FILES = ("css_tag", "js_tag")


class ThemeTemplates(TemplateBridge):
    def init(
        self, builder: Builder, theme: Theme | None = None, dirs: list[str] | None = None
    ) -> None:
        overrides = next(map(Path, builder.config.templates_path), None)
        loader = layered_loader(bundled("site/theme"), overrides)
        self._templates = Sandbox(loader=loader, auto_reload=False)

    def render(self, template: str | Template, context: dict[str, Any]) -> str:  # type: ignore[override]
        views = {name: view for name, view in context.items() if name not in _READS_FILES}
        return rendered(self._templates, template, **views)

    def render_string(self, template: str, context: dict[str, Any]) -> str:
        """For a static file whose name ends in `.jinja`."""
        return self.render(self._templates.from_string(template), context)
