"""Starting git so that a repository's own configuration cannot make it run a command."""

import os
import re
from pathlib import Path

GIT = ("git", "--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor=false")
# git sets these for a hook. They are valid only for that hook's repository and working folder.
_HOOK_VARIABLES = re.compile(
    r"GIT_(DIR|COMMON_DIR|WORK_TREE|IMPLICIT_WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|\w+_PATHSPECS)"
)


def environment_outside_hook() -> dict[str, str]:
    """The environment without the variables that tie git to the repository of a running hook."""
    kept = {
        name: value for name, value in os.environ.items() if not _HOOK_VARIABLES.fullmatch(name)
    }
    # In a pre-receive hook, the pushed commits are in a temporary folder that must stay readable.
    if incoming := os.environ.get("GIT_OBJECT_DIRECTORY"):
        others = "GIT_ALTERNATE_OBJECT_DIRECTORIES"
        kept[others] = os.pathsep.join(filter(None, [incoming, kept.get(others)]))
    return kept


def repository_around(folder: Path) -> Path | None:
    return next((place for place in (folder, *folder.parents) if (place / ".git").exists()), None)


def listed_paths(folder: Path, *arguments: str) -> list[str] | None:
    """Run a git command that lists paths with `-z`, and return them, or None if git fails.

    A hook's variables stay set, since `git commit -a` stages its files in a temporary index.
    """
    import subprocess

    try:
        listed = subprocess.run([*GIT, *arguments], cwd=folder, capture_output=True)
    except FileNotFoundError:
        return None
    return None if listed.returncode else os.fsdecode(listed.stdout).split("\0")[:-1]
