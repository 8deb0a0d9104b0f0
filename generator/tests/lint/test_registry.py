"""`mapdoc rule` explains every finding that any command can report."""

import ast
import re

import pytest

from support import REPOSITORY

PACKAGE = REPOSITORY / "generator/mapdoc"
NAME = re.compile(r"[a-z]+/[a-z-]+")


def text_of(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def names_in(file, families):
    """The findings that a module names, whole or by the part after its family."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if NAME.fullmatch(text := text_of(node)) and text.partition("/")[0] in families:
            yield text
        elif isinstance(node, ast.Call) and node.args and (first := text_of(node.args[0])):
            callee = ast.unparse(node.func)
            if callee.lower().endswith("finding"):
                yield first
            elif callee.endswith("report.add") and file.parent.name == "importer":
                yield f"import/{first}"
            elif callee == "Disagreement":
                yield f"paconvert/{first}"


@pytest.fixture
def listed(project):
    return {line.split()[0] for line in project.mapdoc("rule").stdout.splitlines()}


def test_every_finding_in_the_code_is_listed(listed):
    families = {name.partition("/")[0] for name in listed}
    files = [file for file in PACKAGE.rglob("*.py") if file.parent.name != "reported"]
    named = {name for file in files for name in names_in(file, families)}
    # A name that ends in a hyphen is a prefix that code tests for.
    assert {name for name in named if not name.endswith("-")} - listed == set()


@pytest.mark.parametrize("name", ["verify/example-fails", "import/supplied", "paconvert/target"])
def test_another_commands_finding_is_explained(project, name):
    heading, explanation, *_ = project.mapdoc("rule", name).stdout.split("\n\n")
    assert f"from `mapdoc {name.partition('/')[0]}" in heading
    assert explanation.strip().endswith(".")
