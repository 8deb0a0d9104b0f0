import json
from textwrap import dedent

import pytest

from support import Workspace


class Traced(Workspace):
    def __init__(self, root, python):
        super().__init__(root)
        self.python = python

    def trace(self, program, *options, expect=None, env=None):
        """The differences. `said` then has standard error, with the summary."""
        self.lines = dedent(program).splitlines()
        self.write("train.py", program)
        report = ("--lang", "en", "--all", "--format", "json", "--out", "report.json")
        arguments = ("trace", "--python", self.python, *report, *options, "train.py")
        result = self.mapdoc(*arguments, expect=expect, env=env)
        self.said, self.printed = result.stderr, result.stdout
        self.rows = json.loads(self.read("report.json"))
        return self.rows

    def at(self, text):
        """The differences at the one line that has this text."""
        (line,) = (number for number, one in enumerate(self.lines, 1) if text in one)
        return [row for row in self.rows if row["line"] == line]


@pytest.fixture(scope="session")
def new_traced(tmp_path_factory, frameworks_python):
    def make():
        root = tmp_path_factory.mktemp("trace") / "我的 project"
        root.mkdir()
        return Traced(root, frameworks_python)

    return make


@pytest.fixture
def traced(new_traced):
    return new_traced()
