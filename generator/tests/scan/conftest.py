import json
from functools import cache

import pytest

from mapdoc.catalogue.load import packaged_project
from mapdoc.reading.reference import Reference

GRAVE = ("silent", "crash")


@cache
def reference():
    return Reference(packaged_project())


def answers(uses, *words):
    """How surely each warning applies whose note has one of these words."""
    warnings = (warning for use in uses for warning in use["warnings"])
    return " ".join(w["applies"] for w in warnings if any(word in w["note"] for word in words))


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
        result = folder.mapdoc(*arguments, expect=None)
        found = json.loads(result.stdout)
        is_grave = any(
            each["applies"] == "yes" and each["effect"] in GRAVE and not each["mended"]
            for use in found
            for each in use["warnings"]
        )
        assert result.returncode == (1 if is_grave else 2 if "not read" in result.stderr else 0)
        return found

    return uses
