"""Recognise projects, records and pages on disk, among files that belong to other tools."""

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
    """The project at `root`. None if `mappings` is absent or belongs to another program."""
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
    """Whether a file outside any project is a record.

    A file that the user named is trusted, except below a `mappings` folder: a commit hook names
    every YAML file there, including those of other programs.
    """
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
    """Whether the file is a mapping page.

    An unreadable file that is named like a page counts, so that lint reports why it is unreadable.
    """
    path = file.replace(os.sep, "/")
    if not could_be_page(path) or is_site_copy(path, os.path.exists):
        return False
    if is_page_by_place(path):
        return True
    if (text := _opening(Path(file))) is None:
        return bool(_RECORD_NAME.match(os.path.basename(file)))
    return is_page(path, text)


def _opening(file: Path) -> str | None:
    """The start of the file's text. None if the file cannot be opened or is not text."""
    try:
        data = read_start(file, OPENING)
    except OSError:
        return None
    # Without its zero bytes, UTF-16 can be recognised, and then refused by the reader.
    text = data.replace(b"\0", b"").decode("utf-8-sig", "ignore")
    return text if text or not data else None


def tracked_markdown(folder: Path) -> list[str]:
    """The full paths of the Markdown files that git tracks in the repository around `folder`."""
    top = repository_around(folder)
    if top is None:
        return []
    listed = listed_paths(top, "ls-files", "-z", "--", "*.[mM][dD]") or []
    return [os.path.normpath(f"{top}/{path}") for path in listed]
