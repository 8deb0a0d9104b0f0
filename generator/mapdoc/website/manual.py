"""The written pages of a site: mapdoc's manual, or a project's own in its place."""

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
    name = project.settings.manual
    folder = configured_folder(project, "manual", name) or bundled(PACKAGED)
    if folder == project.root:
        raise CannotRun("`manual` names the whole project, all of which would be published.")
    if not any((folder / index).is_file() for index in ("index.md", "index.rst")):
        raise CannotRun(f"the settings name `{name}` for `manual`, but it has no `index.md`.")
    return folder


def manual_files(folder: Path) -> dict[str, Path]:
    """By their paths among Sphinx's sources."""
    names = sorted(name for name in stamps(folder) if "/." not in f"/{name}")
    return {f"manual/{name}": folder / name for name in names if (folder / name).is_file()}


def markdown_chapters(folder: Path) -> dict[str, Source]:
    """By document name. They are decoded as Sphinx does, which reports a file that is not UTF-8."""
    return {
        path.removesuffix(".md"): Source(str(file), file.read_text("utf-8-sig", errors="replace"))
        for path, file in manual_files(folder).items()
        if path.endswith(".md")
    }


def chapter_names(folder: Path) -> set[str]:
    paths = (path.rpartition(".") for path in manual_files(folder))
    return {name for name, _, suffix in paths if suffix in ("md", "rst")}


def original_name(chapter: str) -> str:
    """`NAME` for `NAME-zh` and `NAME-en`, which are its translations."""
    name, _, ending = chapter.rpartition("-")
    return name if ending in LANGUAGE_TAGS else chapter


def in_language(chapter: str, language: str, chapters: Container[str]) -> str:
    """The version for readers of a language: the translation, or else the original."""
    original = original_name(chapter)
    return next(
        (name for name in (f"{original}-{language}", original) if name in chapters), chapter
    )


def chapters_for_search(folder: Path, language: str) -> dict[str, str]:
    """The text of each page that a site lists, followed by that of its other versions."""
    pages, texts = markdown_chapters(folder), defaultdict[str, str](str)
    for name in sorted(pages, key=lambda name: in_language(name, language, pages) != name):
        texts[in_language(name, language, pages)] += pages[name].text + "\n"
    return texts


class Guide(NamedTuple):
    """A chapter that the pages of some APIs link to."""

    link: Link
    patterns: tuple[str, ...]
    """The `apis` of its front matter: names, in which `*` stands for anything."""


class Guides:
    def __init__(self, manual: Path, language: str) -> None:
        """A guide's translation, such as `NAME-zh.md`, takes its place in that language."""
        pages = markdown_chapters(manual)
        apis: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for name, source in pages.items():
            apis[in_language(name, language, pages)] += _apis(source)
        self.all = []
        for shown, patterns in apis.items():
            if patterns:
                title = [*_TITLE.findall(pages[shown].text), shown][0].replace("`", "")
                self.all.append(Guide(Link(title, href(quote(shown))), patterns))
        self._tests = [re.compile("|".join(map(translate, one.patterns))) for one in self.all]

    def about(self, api: str) -> tuple[Link, ...]:
        pairs = zip(self.all, self._tests, strict=True)
        return tuple(guide.link for guide, test in pairs if test.match(api))


def _apis(source: Source) -> tuple[str, ...]:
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
