"""Reading the files in the setting `link_lists`, which list a manual's pages and API addresses."""

import re
import zlib
from functools import lru_cache
from typing import NamedTuple, TypeVar
from urllib.parse import quote

from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.errors import CannotRun
from mapdoc.core.source import read_start
from mapdoc.records.libraries import LIBRARIES, PADDLE, TORCH_FAMILY
from mapdoc.records.model import Alternative, Record, Section, Target
from mapdoc.records.naming import library_of
from mapdoc.records.project import Project

MAX_LIST_BYTES = 64 << 20

Side = TypeVar("Side", Record, Target, Alternative)

_ENTRY = re.compile(r"(?<= )(?P<role>\w+:\S+) -?\d+ (?P<uri>\S*) (?P<title>.*)")
_TENSOR_SECTION = "/api/paddle/tensor__upper_cn.rst#"


class LinkLists(NamedTuple):
    pages: dict[str, set[str]]
    """The pages of each library whose manual one of the lists describes."""
    links: dict[str, str]
    """The address of each API that an inventory holds."""


@lru_cache(maxsize=4)
def link_lists(project: Project) -> LinkLists:
    lists = LinkLists({}, {})
    for path in project.settings.link_lists:
        pages, entries = _read(project, path)
        library = _library(path, pages)
        lists.pages.setdefault(library, set()).update(pages)
        root = LIBRARIES[library].manual or ""
        for api, uri in entries.items():
            is_english = "_en.html" in uri
            # Paddle's Chinese manual comes first, in whichever order the two are named.
            if library_of(api) == library and not (is_english and api in lists.links):
                base = root.replace("/zh/", "/en/") if is_english else root
                lists.links[api] = f"{base}/{quote(uri, safe='/#%')}"
    return lists


def with_inventory_links(project: Project, mapping: Mapping) -> Mapping:
    """The mapping with each `url` replaced by the inventory's, where that has the API."""
    links = link_lists(project).links
    if not links:
        return mapping

    def linked(side: Side) -> Side:
        return side._replace(url=links.get(side.api, side.url))

    def section(one: Section) -> Section:
        return one._replace(paddle=one.paddle and linked(one.paddle))

    variants = tuple(one._replace(section=section(one.section)) for one in mapping.variants)
    record = linked(mapping.record)._replace(
        main=variants[0].section,
        overloads=tuple(one.section for one in variants[1:]),
        alternatives=tuple(map(linked, mapping.record.alternatives)),
    )
    return mapping._replace(record=record, variants=variants)


def _library(path: str, pages: set[str]) -> str:
    """The library whose manual a list describes: over a quarter of its pages are that library's."""
    for library in (PADDLE.name, *reversed(TORCH_FAMILY)):
        marks = (f"api/{library}/", f"generated/{library}.")
        if 4 * sum(marks[0] in page or marks[1] in page for page in pages) > len(pages):
            return library
    raise CannotRun(f"{path}, in `link_lists`, lists no manual of torch or Paddle.")


def is_listed(url: str, pages: set[str]) -> bool:
    """Whether the URL ends with one of the pages, whose paths start at the manual's root."""
    parts = _page(url).split("/")[-20:]
    return any("/".join(parts[start:]) in pages for start in range(len(parts)))


def _page(url: str) -> str:
    return url.partition("#")[0].partition("?")[0].strip().removeprefix("./")


def _read(project: Project, path: str) -> tuple[set[str], dict[str, str]]:
    """A list's pages, and if it is a Sphinx inventory, the path and anchor of each Python name."""
    try:
        data = read_start(project.file(path), MAX_LIST_BYTES + 1)
        is_inventory = data.startswith(b"# Sphinx inventory version 2")
        if is_inventory:
            data = zlib.decompressobj().decompress(data.split(b"\n", 4)[-1], MAX_LIST_BYTES + 1)
        if len(data) > MAX_LIST_BYTES:
            raise CannotRun(f"{path} is larger than the limit of {MAX_LIST_BYTES >> 20} MiB.")
        lines = data.decode("utf-8-sig").splitlines()
    except (OSError, zlib.error, UnicodeDecodeError) as error:
        raise CannotRun(f"{path}, in `link_lists`, cannot be read: {error}.") from None
    if is_inventory:
        return _inventory(lines)
    return {_page(line) for line in lines if line.strip() and not line.startswith("#")}, {}


def _inventory(lines: list[str]) -> tuple[set[str], dict[str, str]]:
    """The pages in a Sphinx inventory, and the path and anchor of each Python name.

    Each line is `name role priority uri title`. A final `$` in a URI stands for the name.
    """
    pages = set()
    entries: dict[str, str] = {}
    for line in lines:
        if not (entry := _ENTRY.search(line)):
            continue
        name, uri = line[: entry.start()].strip(), entry["uri"]
        pages.add(_page(uri))
        uri = uri[:-1] + name if uri.endswith("$") else uri
        if entry["role"].startswith("py:"):
            entries.setdefault(name, uri)
        elif name.startswith(_TENSOR_SECTION):
            # Paddle's manual has the tensor's members as headings, not as Python objects.
            entries.setdefault(f"paddle.Tensor.{entry['title'].partition('(')[0]}", uri)
    return pages, entries
