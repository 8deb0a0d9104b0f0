"""An edit to a shim reaches lint and review, as one to the glossary does."""

import json

import pytest

RECORD = """api: torch.relu
description: 把负数变成 0。
signature: (input)
recipe: rectified(input)
"""
SHIMS = "mappings/_shims.py"
SHIM = "import paddle\n\n\ndef rectified(x):\n    return paddle.clip(x, min=0)\n"


@pytest.fixture
def stored(project):
    project.record(RECORD)
    project.write(SHIMS, SHIM)
    return project


def rules(project, *arguments):
    return {finding["rule"] for finding in project.findings(*arguments)}


def test_a_renamed_shim_is_found_in_the_records_that_use_it(stored):
    assert "recipe/invalid" not in rules(stored)
    stored.write(SHIMS, SHIM.replace("rectified", "clipped"))
    assert "recipe/invalid" in rules(stored)
    assert "recipe/invalid" in rules(stored, SHIMS)


@pytest.mark.parametrize("text", ["def rectified(x:\n", "\n\nprint(1)\n", SHIM + SHIM, "\0"])
def test_a_broken_file_is_named_with_its_line(stored, text):
    stored.write(SHIMS, text)
    (fault,) = [found for found in stored.findings() if found["rule"].startswith("format/")]
    assert fault["path"] == SHIMS
    assert f"{SHIMS}:{fault['line']}:" in stored.mapdoc("show", "torch.relu", expect=2).stderr


def test_review_shows_a_changed_shim_as_a_change_to_each_record_that_uses_it(stored):
    stored.start_history()
    stored.write(SHIMS, SHIM.replace("min=0", "min=1"))
    report = json.loads(stored.mapdoc("review", "HEAD", "--format", "json", expect=None).stdout)
    (change,) = [change for change in report["changes"] if change["api"] == "torch.relu"]
    assert (change["where"], "min=1" in change["after"]) == ("shim: rectified", True)


def test_a_shared_condition_or_fix_that_does_not_fit_is_reported_in_the_record(stored):
    padding = "# The glossary is longer than the record.\n" * 20
    shared = "caveats:\n  odd: {note: 不同。, if: dim == 1, fix: {arguments: {dim: dim + 1}}}\n"
    stored.write("mappings/_glossary.yaml", padding + shared)
    stored.record(f"{RECORD}caveats: [{{shared: odd}}]\n")
    found = {(one["rule"], one["line"]) for one in stored.findings()}
    assert {("caveat/invalid-condition", 5), ("caveat/invalid-fix", 5)} <= found


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHIM,
        SHIM.replace("\n", "\r\n"),
        SHIM.replace("\n", "\r", 2),
        SHIM.replace("\n\n\n", "\n\f\n"),
        SHIM.removeprefix("import paddle") + "import paddle\n",
    ],
)
def test_a_shim_is_the_same_however_its_file_is_laid_out(stored, text):
    (stored.root / SHIMS).write_bytes(text.encode())
    data = json.loads(stored.mapdoc("show", "torch.relu(y)", "--format", "json").stdout)
    assert data["shims"] == [SHIM.replace("\n\n\n", "\n\n")]


def test_a_pasted_shim_keeps_its_annotations_unevaluated_where_its_file_does(stored):
    shim = "def rectified(x: Later, *rest: int) -> Later:\n    return max(x, 0)\n"
    stored.write(SHIMS, f"from __future__ import annotations\n\n{shim}")
    shown = json.loads(stored.mapdoc("show", "torch.relu", "--format", "json").stdout)
    defined = {}
    exec(f"readers_code = 1\n{shown['shims'][0]}", defined)
    assert defined["rectified"](-2) == 0
    assert defined["rectified"].__annotations__ == {"x": "Later", "rest": "int", "return": "Later"}
