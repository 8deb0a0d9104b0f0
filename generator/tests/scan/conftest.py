import json

import pytest


@pytest.fixture
def folder(project):
    """A folder that is no project, so the packaged catalogue answers."""
    (project.root / "mappings").rmdir()
    return project


@pytest.fixture
def scan(folder):
    def uses(code, *more):
        folder.write("code.py", code)
        arguments = ("scan", "code.py", "--format", "json", "--lang", "en", *more)
        return json.loads(folder.mapdoc(*arguments, expect=None).stdout)

    return uses
