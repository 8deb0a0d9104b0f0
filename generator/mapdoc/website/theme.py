"""The theme: what it puts around every page, and how its templates are rendered."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import Template
from sphinx.application import TemplateBridge
from sphinx.builders import Builder
from sphinx.theming import Theme

from mapdoc.core.resources import bundled
from mapdoc.views import addresses as at
from mapdoc.views.fragment import Link
from mapdoc.views.templating import Sandbox, layered_loader, rendered
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.manual import LANGUAGE_TAGS, chapter_for_language, chapter_names

# Sphinx's helpers that are withheld: they open any file that a template names, for its checksum.
_READS_FILES = ("css_tag", "js_tag")
_WRAPPED = "mapdoc_views"
_TABS = {
    "all": at.ALL,
    "categories": at.CATEGORIES,
    "paddle": at.FROM_PADDLE,
    "differences": at.DIFFERENCES,
    "coverage": at.COVERAGE,
    "manual": at.MANUAL,
}
_TAB_OF_FOLDER = {
    "api": at.ALL,
    "namespace": at.ALL,
    "category": at.CATEGORIES,
    "manual": at.MANUAL,
}
_LANGUAGE_NAMES = {"zh": "中文", "en": "English"}


def wrapped_context(views: dict[str, Any]) -> dict[str, Any]:
    """A page's context with `views` hidden from Sphinx. `ThemeTemplates` unwraps them.

    Sphinx takes the `repr` of every context for its debug log, which is slow for a whole page.
    """
    return {_WRAPPED: lambda: views}


class ThemeTemplates(TemplateBridge):
    """Renders the theme in mapdoc's sandbox, since Sphinx's loader can read any file."""

    def init(
        self, builder: Builder, theme: Theme | None = None, dirs: list[str] | None = None
    ) -> None:
        overrides = next(map(Path, builder.config.templates_path), None)
        loader = layered_loader(bundled("site/theme"), overrides)
        self._templates = Sandbox(loader=loader, auto_reload=False)

    def render(self, template: str | Template, context: dict[str, Any]) -> str:  # type: ignore[override]
        views = {name: view for name, view in context.items() if name not in _READS_FILES}
        if _WRAPPED in views:
            views |= views.pop(_WRAPPED)()
        return rendered(self._templates, template, **views)

    def render_string(self, template: str, context: dict[str, Any]) -> str:
        """Sphinx calls this for a static file whose name ends in `.jinja`."""
        return self.render(self._templates.from_string(template), context)


class Frame(NamedTuple):
    """What the theme shows around a page's body: the header, the tabs and the footer."""

    title: str
    language: str
    language_name: str
    kind: str
    """The page's top folder, such as `api`, or `index` for the home page."""
    tabs: list[tuple[Link, bool]]
    """The navigation links, each with whether it is the current tab."""
    translations: list[tuple[Link, str]]
    """The links to this page in the other languages, each with its language tag."""
    words: dict[str, str]
    """The theme's own wording: the phrases whose keys start with `frame.`."""
    search: str
    """The HTML of the search box."""
    footer: str


class FrameMaker:
    """Makes the `Frame` of each page of a site. Call it with the page's document name."""

    def __init__(self, site: LanguageSite) -> None:
        self._site = site
        self._chapters = chapter_names(site.manual)
        self._words = site.phrases.group("frame")
        versions = dict(site.settings.frameworks)
        self._search_and_footer = cache(
            lambda root: [
                site.fragments.render(part, root=root, versions=versions)
                for part in ("search", "footer")
            ]
        )

    def __call__(self, document: str) -> Frame:
        site = self._site
        root, kind = "../" * document.count("/"), document.partition("/")[0]
        current_tab = _TAB_OF_FOLDER.get(kind, document)
        tabs = []
        for key, name in _TABS.items():
            link = Link(site.phrases(f"nav.{key}"), root + self._url(name, site.language))
            tabs.append((link, name == current_tab))
        return Frame(
            site.title,
            LANGUAGE_TAGS[site.language],
            _LANGUAGE_NAMES[site.language],
            kind,
            tabs,
            self._translations(document, root),
            self._words,
            *self._search_and_footer(root),
        )

    def _translations(self, document: str, root: str) -> list[tuple[Link, str]]:
        """The links to a document in the other languages. `root` is this language's folder."""
        languages, own = self._site.languages, self._site.language
        top = f"{root}../" if at.language_folder(own, languages) else root
        links = []
        for language in languages:
            if language != own:
                url = top + at.language_folder(language, languages) + self._url(document, language)
                links.append((Link(_LANGUAGE_NAMES[language], url), LANGUAGE_TAGS[language]))
        return links

    def _url(self, document: str, language: str) -> str:
        """The URL of a document in `language`, relative to that language's folder."""
        return quote(chapter_for_language(document, language, self._chapters)) + ".html"
