"""Reading upstream's index of APIs, in its old form of macros or its present form of tables."""

import re
from typing import NamedTuple

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Finding
from mapdoc.records.naming import is_api_name
from mapdoc.upstream.grammar import ABSENT, IN_DEVELOPMENT, MANUAL_LINK, PAGE_LINK
from mapdoc.upstream.read.blocks import (
    LAYOUT,
    TableLines,
    cells,
    read_link,
    split_blocks,
    with_line_feeds,
)
from mapdoc.upstream.read.page import Heading
from mapdoc.upstream.spans import group

MAX_INDEX_BYTES = 32 << 20

_MACRO = re.compile(
    r"(?P<macro>NOT-IMPLEMENTED-ITEM|IN-DEVELOPMENT-PATTERN|ALIAS-REFERENCE-ITEM)"
    r"(?:\( *`(?P<api>[^`]*)` *(?:,(?P<second>[^,]*)(?:,(?P<reason>.*))?)?\))?"
)
_SECTION = re.compile(r"\d+\. *(.*)")
_PAGE_LINK = re.compile(rf"[，,]? ?\[(?:{PAGE_LINK}|详细对比|{MANUAL_LINK})\]\([^()]*\)")
_ALIAS = re.compile(r"`{0,2}(?P<api>[A-Za-z][\w.\\]*)`{0,2} ?的?别名[，。]?", re.ASCII)


class IndexRow(NamedTuple):
    """One line of the index. `note` is still Markdown."""

    api: Located
    category: Category
    url: str | None = None
    paddle: str | None = None
    paddle_url: str | None = None
    alias_of: str | None = None
    in_development: bool = False
    note: str = ""


def read_index(source: Source) -> tuple[list[IndexRow], list[Finding]]:
    source = with_line_feeds(source)
    problems: list[Finding] = []
    entries = []
    section: tuple[Category, ...] = ()
    for block in split_blocks(source, problems):
        if isinstance(block, Heading) and (numbered := _SECTION.fullmatch(block.text)):
            section = claimed_categories(numbered[1])
        for line in _entry_lines(block):
            written = cells(line)
            if macro := _MACRO.search(line):
                entry = _from_macro(line, macro)
            elif section and len(written) > 1 and written[0] != "序号":
                entry = _from_row(written, section)
            else:
                continue
            if entry and is_api_name(entry.api) and is_api_name(entry.alias_of or entry.api):
                entries.append(entry)
            else:
                message = "This line of the index cannot be read, so it gives no record."
                problems.append(source.finding(LAYOUT, line.start, message))
    return entries, problems


def _entry_lines(block: object) -> list[Located]:
    if isinstance(block, Located) and _MACRO.search(block):
        return [group(block, line, 0) for line in re.finditer(r"^\|.+", block, re.MULTILINE)]
    return block.lines if isinstance(block, TableLines) else []


def _from_macro(line: Located, macro: re.Match[str]) -> IndexRow | None:
    if macro["api"] is None:
        return None
    api, second = group(line, macro, "api"), (macro["second"] or "").strip("` ")
    if macro["macro"] == "ALIAS-REFERENCE-ITEM":
        return IndexRow(api, Category.ALIAS, alias_of=second) if second else None
    in_development = macro["macro"] == "IN-DEVELOPMENT-PATTERN"
    note = (macro["reason"] or "").strip()
    return IndexRow(api, Category.MISSING, second or None, in_development=in_development, note=note)


def _from_row(written: list[Located], section: tuple[Category, ...]) -> IndexRow | None:
    source = read_link(written[1]) if len(written) == 5 else None
    if source is None:
        return None
    paddle, paddle_url = read_link(written[2]) or (None, None)
    note = _PAGE_LINK.sub("", "" if written[4] == ABSENT else written[4])
    category = (claimed_categories(written[3]) or section)[0]
    entry = IndexRow(source[0], category, source[1], paddle, paddle_url, note=note)
    if category is Category.ALIAS:
        alias = _ALIAS.match(note)
        if alias is None:
            return None
        return entry._replace(alias_of=alias["api"].replace("\\", ""), note=note[alias.end() :])
    if category is Category.MISSING and note.startswith(f"{IN_DEVELOPMENT}。"):
        return entry._replace(in_development=True, note=note.partition("。")[2])
    return entry
