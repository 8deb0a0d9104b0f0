import pytest

from mapdoc.observed.snapshot import packaged_snapshot


@pytest.fixture
def snapshot():
    return packaged_snapshot()


@pytest.fixture
def started(project):
    """A project that has chosen the packaged framework versions."""
    project.mapdoc("init")
    return project
