"""The pages that a manual is known to have, from an `objects.inv` or a list of paths."""

import zlib
from functools import lru_cache

from mapdoc.core.errors import CannotRun
from mapdoc.core.source import read_start
from mapdoc.records.libraries import PADDLE, TORCH_FAMILY
from mapdoc.records.project import Project

MAX_LIST_BYTES = 64 << 20


@lru_cache(maxsize=4)
def listed_pages(project: Project) -> dict[str, set[str]]:
    """The pages of each library whose manual one of the project's lists describes."""
    pages: dict[str, set[str]] = {}
    for path in project.settings.link_lists:
        listed = _read(project, path)
        for library in (PADDLE.name, *reversed(TORCH_FAMILY)):
            marks = (f"api/{library}/", f"generated/{library}.")
            if 4 * sum(marks[0] in page or marks[1] in page for page in listed) > len(listed):
                pages.setdefault(library, set()).update(listed)
                break
        else:
            raise CannotRun(f"{path}, in `link_lists`, lists no manual of torch or Paddle.")
    return pages


def is_listed(url: str, pages: set[str]) -> bool:
    """A list's paths start at the manual's root, which the URL does not mark."""
    parts = _page(url).split("/")[-20:]
    return any("/".join(parts[start:]) in pages for start in range(len(parts)))


def _page(url: str) -> str:
    return url.partition("#")[0].partition("?")[0].strip().removeprefix("./")


def _read(project: Project, path: str) -> set[str]:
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
        # An entry is `name role priority uri title`, and only the name and title hold spaces.
        lines = [word for line in lines for word in line.split() if ".html" in word]
    return {_page(line) for line in lines if line.strip() and not line.startswith("#")}
