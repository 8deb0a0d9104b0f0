"""The manual's guides, each of which names the APIs whose pages link to it."""

import re
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import yaml

from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from mapdoc.views.addresses import href
from mapdoc.views.fragment import Link
from mapdoc.website.manual import chapter_text, manual_files

_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_TITLE = re.compile(r"^# (.+)", re.MULTILINE)


class Guide(NamedTuple):
    link: Link
    patterns: tuple[str, ...]
    """The `apis` of its front matter: names, in which `*` stands for anything."""


class Guides:
    def __init__(self, manual: Path, language: str) -> None:
        """A guide's translation, such as `NAME-zh.md`, takes its place in that language."""
        pages = {
            path.removesuffix(".md"): Source(str(file), chapter_text(file))
            for path, file in manual_files(manual).items()
            if path.endswith(".md")
        }
        self.all = []
        for name, source in pages.items():
            if patterns := _apis(source):
                shown = f"{name}-{language}" if f"{name}-{language}" in pages else name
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
