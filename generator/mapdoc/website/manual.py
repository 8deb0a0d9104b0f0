"""The written pages of a site: mapdoc's manual, or a project's own in its place.

A chapter is one such page, named as Sphinx names its document: `manual/scanning`. Its translations
are `manual/scanning-zh` and `manual/scanning-en`.
"""

import re
from collections import defaultdict
from collections.abc import Container
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import yaml

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.core.source import Source
from mapdoc.core.stamps import stamps
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import Project
from mapdoc.views.addresses import href
from mapdoc.views.fragment import Link
from mapdoc.views.templating import configured_folder

PACKAGED = "site/docs"
LANGUAGE_TAGS = {"zh": "zh-CN", "en": "en"}
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_TITLE = re.compile(r"^# (.+)", re.MULTILINE)


def manual_folder(project: Project) -> Path:
    """The folder that the `manual` setting names, or else the packaged manual."""
    name = project.settings.manual
    folder = configured_folder(project, "manual", name) or bundled(PACKAGED)
    if folder == project.root:
        raise CannotRun("`manual` names the whole project, all of which would be published.")
    if not any((folder / index).is_file() for index in ("index.md", "index.rst")):
        raise CannotRun(f"the settings name `{name}` for `manual`, but it has no `index.md`.")
    return folder


def manual_files(folder: Path) -> dict[str, Path]:
    """The manual's files, except hidden ones, by their paths in Sphinx's source folder."""
    names = sorted(name for name in stamps(folder) if "/." not in f"/{name}")
    return {f"manual/{name}": folder / name for name in names if (folder / name).is_file()}


def markdown_chapters(folder: Path) -> dict[str, Source]:
    """The text of each Markdown chapter, by name. Sphinx reports a file that is not UTF-8."""
    return {
        path.removesuffix(".md"): Source(str(file), file.read_text("utf-8-sig", errors="replace"))
        for path, file in manual_files(folder).items()
        if path.endswith(".md")
    }


def chapter_names(folder: Path) -> set[str]:
    paths = (path.rpartition(".") for path in manual_files(folder))
    return {name for name, _, suffix in paths if suffix in ("md", "rst")}


def original_name(chapter: str) -> str:
    """The chapter's name without its language ending: `NAME` for `NAME-zh` and `NAME-en`."""
    name, _, ending = chapter.rpartition("-")
    return name if ending in LANGUAGE_TAGS else chapter


def chapter_for_language(chapter: str, language: str, chapters: Container[str]) -> str:
    """The chapter's translation into `language` if `chapters` has one, or else the original."""
    original = original_name(chapter)
    return next(
        (name for name in (f"{original}-{language}", original) if name in chapters), chapter
    )


def chapters_for_search(folder: Path, language: str) -> dict[str, str]:
    """The text to index for each chapter shown in `language`: its own, then its translations'."""
    pages, texts = markdown_chapters(folder), defaultdict[str, str](str)
    for name in sorted(pages, key=lambda name: chapter_for_language(name, language, pages) != name):
        texts[chapter_for_language(name, language, pages)] += pages[name].text + "\n"
    return texts


class Guide(NamedTuple):
    """A chapter that the pages of some APIs link to."""

    link: Link
    patterns: tuple[str, ...]
    """The `apis` list of its front matter: API names, in which `*` is a wildcard."""


class Guides:
    """The chapters of a manual that API pages link to, in `language` where they are translated."""

    def __init__(self, manual: Path, language: str) -> None:
        pages = markdown_chapters(manual)
        apis: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for name, source in pages.items():
            apis[chapter_for_language(name, language, pages)] += _api_patterns(source)
        self.all = []
        for shown, patterns in apis.items():
            if patterns:
                title = [*_TITLE.findall(pages[shown].text), shown][0].replace("`", "")
                self.all.append(Guide(Link(title, href(quote(shown))), patterns))
        self._matchers = [re.compile("|".join(map(translate, one.patterns))) for one in self.all]

    def about(self, api: str) -> tuple[Link, ...]:
        """The links to the guides whose patterns match `api`."""
        pairs = zip(self.all, self._matchers, strict=True)
        return tuple(guide.link for guide, matcher in pairs if matcher.match(api))


def _api_patterns(source: Source) -> tuple[str, ...]:
    """The `apis` list in a chapter's front matter. Raises `Unreadable` if it is malformed."""
    front = _FRONT_MATTER.match(source.text)
    try:
        matter = front and yaml.load(front[1], yaml.CBaseLoader)
    except yaml.YAMLError:
        return ()  # MyST warns of it.
    apis = matter.get("apis", []) if isinstance(matter, dict) else []
    if not (isinstance(apis, list) and all(isinstance(api, str) for api in apis)):
        message = "`apis` must be a list of names, such as `[torch.load, 'torch.nn.*']`."
        raise Unreadable(source.finding("format/invalid-value", source.text.find("apis"), message))
    return tuple(apis)
