"""What the theme puts around every page."""

from functools import cache
from typing import NamedTuple

from mapdoc.views import addresses as at
from mapdoc.views.fragment import Link
from mapdoc.website.language_site import LanguageSite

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
LANGUAGE_TAGS = {"zh": "zh-CN", "en": "en"}


class Frame(NamedTuple):
    title: str
    language: str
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
            language: f"{top}{at.language_folder(language, site.languages)}{document}.html"
            for language in site.languages
            if language != phrases.language
        }
        return Frame(
            site.title,
            LANGUAGE_TAGS[phrases.language],
            kind,
            [
                (Link(phrases(f"nav.{key}"), f"{root}{name}.html"), name == current)
                for key, name in _TABS.items()
            ],
            [(Link(_LANGUAGE_NAMES[key], url), LANGUAGE_TAGS[key]) for key, url in others.items()],
            self._words,
            *self._parts(root),
        )
