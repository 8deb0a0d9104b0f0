"""Rendering the bodies of pages as HTML, without Sphinx."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import BytecodeCache
from markupsafe import Markup

from mapdoc.catalogue.names import usual_names
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.resources import bundled
from mapdoc.records.shims import source_of
from mapdoc.views.markup import blocks_html, inline_html, python_html
from mapdoc.views.page import page_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose
from mapdoc.views.templating import environment, rendered


class Link(NamedTuple):
    text: str
    url: str


class Surroundings(NamedTuple):
    """The links from an API's page to the rest of the site. A page rendered alone has none."""

    category_url: str | None = None
    aliases: tuple[Link, ...] = ()
    related: tuple[Link, ...] = ()
    source: Link | None = None
    permalink: str | None = None
    real: Link | None = None
    """For an alias, the page that has the details."""
    guides: tuple[Link, ...] = ()
    markdown: str | None = None
    """The address of its Markdown page."""


class Fragments:
    """Renders the templates of `templates/site` in one language."""

    def __init__(
        self, language: str, overrides: Path | None = None, compiled: BytecodeCache | None = None
    ) -> None:
        self.phrases = Phrases(language, overrides)
        self._untranslated = Markup(' <small class="untranslated">{}</small>').format(
            self.phrases("page.untranslated")
        )
        self._jinja = environment(overrides)
        self._jinja.bytecode_cache = compiled
        self.rendered_rows: dict[str, str] | None = None
        """Set it to cache the HTML of the indexes' rows, by their versions."""
        self._jinja.globals = {
            "t": self.phrases,
            "usual_imports": usual_names()["imports"],
            "cached_row": self._cached_row,
        }
        self._jinja.filters.update(
            inline=inline_html,
            python=python_html,
            prose=self._line,
            blocks=self._blocks,
            source=source_of,
        )

    def render(self, template: str, /, **views: object) -> str:
        return rendered(self._jinja, f"site/{template}.html.j2", **views)

    def mapping(
        self,
        resolved: Resolved,
        around: Surroundings,
        id_prefix: str = "",
        template: str = "mapping",
    ) -> str:
        page = page_view(resolved, self.phrases)
        return self.render(template, page=page, around=around, id_prefix=id_prefix)

    def _cached_row(self, version: str, caller: Callable[[], str]) -> str:
        """The body of a template's `call` block, which is rendered once for each version."""
        if self.rendered_rows is None:
            return caller()
        if version not in self.rendered_rows:
            self.rendered_rows[version] = str(caller())
        return self.rendered_rows[version]

    def _line(self, prose: Prose) -> Markup:
        html = inline_html(prose.text)
        if prose.untranslated:
            return Markup(f'<span lang="zh-CN">{html}</span>{self._untranslated}')
        return html

    def _blocks(self, prose: Prose) -> Markup:
        html = blocks_html(prose.text)
        if prose.untranslated:
            html = Markup(f'<div lang="zh-CN">{html}</div>{self._untranslated}')
        return Markup(f'<div class="prose">{html}</div>')


def page_fragment(resolved: Resolved, language: str = "zh", id_prefix: str = "") -> str:
    """The HTML of an API's page, below its title.

    `id_prefix` starts each HTML id, so that several pages can share one document.
    """
    return _packaged(language).mapping(resolved, Surroundings(), id_prefix)


def stylesheet() -> str:
    """The CSS that a page's body needs: colour variables, and the rules for `.mapping`."""
    return bundled("site/theme/static/mapping.css").read_text(encoding="utf-8")


@cache
def _packaged(language: str) -> Fragments:
    return Fragments(language)
