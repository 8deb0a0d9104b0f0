"""What the signature snapshot knows of the APIs in a record."""

from collections.abc import Iterator
from functools import lru_cache

from mapdoc.calls.operators import is_operator
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint.rule import Subject, once_per_file
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot, load_snapshot, packaged_snapshot
from mapdoc.records.project import Project


@lru_cache(maxsize=2)
def snapshot_of(project: Project | None) -> Snapshot:
    """That of the versions which the project has chosen, or else the packaged one."""
    return (
        load_snapshot(project) if project and project.settings.frameworks else packaged_snapshot()
    )


@once_per_file
def real_sides(subject: Subject) -> Iterator[tuple[Variant, str, str, str | None, Api]]:
    """For each side of each section: the API's name, its written signature and the real API."""
    snapshot = snapshot_of(subject.project)
    for variant in subject.mapping.variants if subject.mapping.has_page else ():
        section = variant.section
        sides = [("torch", subject.mapping.record.api, section.signature)]
        # An operator passes its operands by position, and cannot reach any other parameter.
        if section.paddle and not is_operator(section.paddle.api):
            sides.append(("paddle", section.paddle.api, section.paddle.signature))
        for side, name, text in sides:
            if found := snapshot.usable(name):
                yield variant, side, name, text, found
