"""Where a new record goes."""

from pathlib import PurePosixPath

from mapdoc.core.errors import CannotRun
from mapdoc.records.naming import UPPER, api_of_stem, record_path, slugs
from mapdoc.records.project import Project


def free_path(project: Project, api: str) -> str:
    """The usual path, kept apart from a name that differs only in letter case."""
    stems = {PurePosixPath(path).stem: path for path in project.record_paths()}
    twins = {stem: path for stem, path in stems.items() if api_of_stem(stem).lower() == api.lower()}
    for stem, path in twins.items():
        if api_of_stem(stem) == api:
            raise CannotRun(f"`{api}` already has a record, {path}. `--print` shows a fresh one.")
    stem = slugs([api, *map(api_of_stem, twins)])[api]
    for other, path in twins.items():
        if other.lower() == stem.lower():
            raise CannotRun(
                f"{path} would clash with the new file where letter case is ignored. "
                f"Rename it to {other}{UPPER}.yaml first."
            )
    if project.read(record_path(stem)) is not None:
        raise CannotRun(f"{record_path(stem)} already exists.")
    return record_path(stem)
