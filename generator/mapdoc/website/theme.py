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
from mapdoc.website.manual import LANGUAGE_TAGS, chapter_names, in_language

# These open whichever file a template names, to add its checksum.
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
    """In mapdoc's sandbox. Sphinx's loader follows `..` and absolute paths out of the theme."""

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
        """For a static file whose name ends in `.jinja`."""
        return self.render(self._templates.from_string(template), context)


class Frame(NamedTuple):
    title: str
    language: str
    language_name: str
    kind: str
    """The page's folder, or `index` for the home."""
    tabs: list[tuple[Link, bool]]
    """Each with whether the page belongs to it."""
    translations: list[tuple[Link, str]]
    """This page in the other languages, each with its language tag."""
    words: dict[str, str]
    search: str
    footer: str


class Frames:
    def __init__(self, site: LanguageSite) -> None:
        self._site = site
        self._chapters = chapter_names(site.manual)
        self._words = site.phrases.group("frame")
        versions = dict(site.settings.frameworks)
        self._parts = cache(
            lambda root: [
                site.fragments.render(part, root=root, versions=versions)
                for part in ("search", "footer")
            ]
        )

    def __call__(self, document: str) -> Frame:
        site, phrases = self._site, self._site.phrases
        root, kind = "../" * document.count("/"), document.partition("/")[0]
        current = _TAB_OF_FOLDER.get(kind, document)
        top = root + "../" * bool(at.language_folder(phrases.language, site.languages))
        others = {
            language: top
            + at.language_folder(language, site.languages)
            + self._url(document, language)
            for language in site.languages
            if language != phrases.language
        }
        return Frame(
            site.title,
            LANGUAGE_TAGS[phrases.language],
            _LANGUAGE_NAMES[phrases.language],
            kind,
            [
                (
                    Link(phrases(f"nav.{key}"), root + self._url(name, site.language)),
                    name == current,
                )
                for key, name in _TABS.items()
            ],
            [(Link(_LANGUAGE_NAMES[key], url), LANGUAGE_TAGS[key]) for key, url in others.items()],
            self._words,
            *self._parts(root),
        )

    def _url(self, document: str, language: str) -> str:
        """From the top of that language's site."""
        return quote(in_language(document, language, self._chapters)) + ".html"
