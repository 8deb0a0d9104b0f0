"""The manual's guides, each of which names the APIs whose pages link to it."""

import re
from fnmatch import translate
from typing import NamedTuple

import yaml

from mapdoc.core.resources import bundled
from mapdoc.views.addresses import href
from mapdoc.views.fragment import Link

_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_TITLE = re.compile(r"^# (.+)", re.MULTILINE)


class Guide(NamedTuple):
    link: Link
    patterns: tuple[str, ...]
    """The `apis` of its front matter: names, in which `*` stands for anything."""


class Guides:
    def __init__(self, language: str) -> None:
        """A guide's translation, such as `NAME-zh.md`, takes its place in that language."""
        self.all = []
        for file in sorted(bundled("site/docs").glob("*.md")):
            front = _FRONT_MATTER.match(file.read_text("utf-8"))
            if patterns := front and yaml.safe_load(front[1]).get("apis"):
                translation = file.with_stem(f"{file.stem}-{language}")
                shown = translation if translation.exists() else file
                title = _TITLE.findall(shown.read_text("utf-8"))[0].replace("`", "")
                self.all.append(Guide(Link(title, href(f"manual/{shown.stem}")), tuple(patterns)))
        self._tests = [re.compile("|".join(map(translate, one.patterns))) for one in self.all]

    def about(self, api: str) -> tuple[Link, ...]:
        pairs = zip(self.all, self._tests, strict=True)
        return tuple(guide.link for guide, test in pairs if test.match(api))
