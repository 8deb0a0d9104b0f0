"""A page as upstream's validator reads it: line by line, in the layout of category folders."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.core.source import Located, located
from mapdoc.lint.rule import Subject, once_per_file
from mapdoc.lint.supported_categories import FOLDERS
from mapdoc.upstream import grammar
from mapdoc.upstream.read.page import ApiBlock, PageSection

_LABELS = {category.label: category for category in Category if category.folder}
_NEXT_LINE = re.compile(r"\n\s*+([^\n]+)")


class Validated(NamedTuple):
    section: PageSection
    category: Category


def validated_as(subject: Subject) -> Category | None:
    """The category of the page's folder or, for a draft, of its title.

    None for what the validator never sees: the 2024 layout, and pages of `transformers`.
    """
    if subject.mapping.api.startswith("transformers"):
        return None
    if subject.folder in FOLDERS:
        return FOLDERS[subject.folder]
    if grammar.PAGES_FOLDER in subject.mapping.path:
        return None
    return _LABELS.get(subject.mapping.record.category or "")


@once_per_file
def validated_sections(subject: Subject) -> Iterator[Validated]:
    """None in a page that lies in the wrong folder, where all that its category asks is moot."""
    category = validated_as(subject)
    if category and _LABELS.get(subject.mapping.record.category or "", category) is category:
        yield from (Validated(one, category) for one in subject.as_page.sections if one.torch)


def line_after(subject: Subject, offset: int) -> Located:
    """The next line that is not blank. At the end of the file it is empty."""
    text = subject.as_page.source.text
    line = _NEXT_LINE.search(text, offset)
    return located(line[1].rstrip(), line.start(1)) if line else located("", len(text.rstrip()))


def line_after_signature(subject: Subject, block: ApiBlock) -> Located | None:
    return block.fence and line_after(subject, line_after(subject, block.fence.code.end).start)


def as_read(text: str) -> str:
    """The validator knows no other escape than this one."""
    return text.replace("\\_", "_")
