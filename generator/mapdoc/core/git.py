"""Starting git so that a repository's own configuration cannot make it run a command."""

import os
import re
from pathlib import Path

GIT = ("git", "--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor=false")
# git sets these for a hook. They hold only in the folder, and for the repository, that it runs in.
_HOOK_VARIABLES = re.compile(
    r"GIT_(DIR|COMMON_DIR|WORK_TREE|IMPLICIT_WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|\w+_PATHSPECS)"
)


def environment_outside_hook() -> dict[str, str]:
    kept = {
        name: value for name, value in os.environ.items() if not _HOOK_VARIABLES.fullmatch(name)
    }
    # While a push is being checked, its commits are in a folder of their own.
    if incoming := os.environ.get("GIT_OBJECT_DIRECTORY"):
        others = "GIT_ALTERNATE_OBJECT_DIRECTORIES"
        kept[others] = os.pathsep.join(filter(None, [incoming, kept.get(others)]))
    return kept


def repository_around(folder: Path) -> Path | None:
    return next((place for place in (folder, *folder.parents) if (place / ".git").exists()), None)


def listed_paths(folder: Path, *arguments: str) -> list[str] | None:
    """What a git command lists with `-z`. None if it fails, or there is no git.

    A hook's variables stay set, since `git commit -a` stages its files in an index of its own.
    """
    import subprocess

    try:
        listed = subprocess.run([*GIT, *arguments], cwd=folder, capture_output=True)
    except FileNotFoundError:
        return None
    return None if listed.returncode else os.fsdecode(listed.stdout).split("\0")[:-1]
