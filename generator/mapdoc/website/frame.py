"""What the theme puts around every page."""

from typing import NamedTuple

from mapdoc.views.fragment import Link
from mapdoc.website import addresses as at
from mapdoc.website.language_site import Edition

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
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._words = edition.phrases.group("frame")
        versions = dict(edition.settings.frameworks)
        self._parts = {
            root: [
                edition.fragments.render(part, root=root, versions=versions)
                for part in ("search", "footer")
            ]
            for root in ("", "../")
        }

    def __call__(self, document: str) -> Frame:
        edition, phrases = self._edition, self._edition.phrases
        root, kind = "../" * document.count("/"), document.partition("/")[0]
        current = _TAB_OF_FOLDER.get(kind, document)
        top = root + "../" * bool(at.language_folder(phrases.language, edition.languages))
        others = {
            language: f"{top}{at.language_folder(language, edition.languages)}{document}.html"
            for language in edition.languages
            if language != phrases.language
        }
        return Frame(
            edition.title,
            LANGUAGE_TAGS[phrases.language],
            kind,
            [
                (Link(phrases(f"nav.{key}"), f"{root}{name}.html"), name == current)
                for key, name in _TABS.items()
            ],
            [(Link(_LANGUAGE_NAMES[key], url), LANGUAGE_TAGS[key]) for key, url in others.items()],
            self._words,
            *self._parts[root],
        )
