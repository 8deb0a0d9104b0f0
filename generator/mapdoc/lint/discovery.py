"""Which files on disk are records or pages, and which are none of mapdoc's business."""

import os
import re
from pathlib import Path

from mapdoc.core.git import listed_paths, repository_around
from mapdoc.core.source import read_start
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.records.project import CONFIG, GLOSSARY, MAPPINGS, OBSERVED, RECORD_SUFFIXES, Project
from mapdoc.upstream.recognition import (
    OPENING,
    could_be_page,
    is_page,
    is_page_by_place,
    is_site_copy,
)

_RECORD_NAME = re.compile(rf"({SOURCE_PATTERN})[./]")
_API_KEY = re.compile(r"""(?m)^[^\w\n]*api["']? *[:：] *["']?([\w.]+)""")


def our_project_at(root: Path) -> Project | None:
    """None also where the folder `mappings` is another program's."""
    if not (root / MAPPINGS).is_dir():
        return None
    project = Project(root)
    if any(os.path.exists(root / path) for path in (CONFIG, GLOSSARY, OBSERVED)):
        return project
    paths = project.record_paths()
    is_ours = any(
        _RECORD_NAME.match(p, len(MAPPINGS) + 1) or _looks_like_record(root / p) for p in paths
    )
    return project if is_ours or not paths else None


def is_lone_record(file: Path, was_named: bool) -> bool:
    """A hook names every YAML file below a `mappings` folder, so there a name proves nothing."""
    if file.name[0] in "_." or not file.name.lower().endswith(RECORD_SUFFIXES):
        return False
    if was_named:
        return MAPPINGS not in map(str.lower, file.parts) or _looks_like_record(file)
    return "." in file.stem and _looks_like_record(file)


def _looks_like_record(file: Path) -> bool:
    if _RECORD_NAME.match(file.stem):
        return True
    api = _API_KEY.search(_opening(file) or "")
    return bool(api and "." in api[1] and (api[1] == file.stem or _RECORD_NAME.match(api[1])))


def is_page_file(file: str) -> bool:
    """A file that is named as one and cannot be opened counts, so that the cause is reported."""
    path = file.replace(os.sep, "/")
    if not could_be_page(path) or is_site_copy(path, os.path.exists):
        return False
    if is_page_by_place(path):
        return True
    if (text := _opening(Path(file))) is None:
        return bool(_RECORD_NAME.match(os.path.basename(file)))
    return is_page(path, text)


def _opening(file: Path) -> str | None:
    """None for a file that cannot be opened, or holds something other than text."""
    try:
        data = read_start(file, OPENING)
    except OSError:
        return None
    # Without its zero bytes, UTF-16 can be recognised, and then refused by the reader.
    text = data.replace(b"\0", b"").decode("utf-8-sig", "ignore")
    return text if text or not data else None


def tracked_markdown(folder: Path) -> list[str]:
    """The full paths of those that are committed or staged in the repository around `folder`."""
    top = repository_around(folder)
    if top is None:
        return []
    listed = listed_paths(top, "ls-files", "-z", "--", "*.[mM][dD]") or []
    return [os.path.normpath(f"{top}/{path}") for path in listed]
