"""What `show` prints for a call says each thing once, and nothing that cannot apply."""

import json

import pytest

SHIMS = """import paddle

def first(x):
    return paddle.abs(x)

def second(x):
    return paddle.exp(x)
"""
RECORD = """api: torch.f
signature: (input)
paddle: {api: paddle.f, signature: (input)}
caveats:
  - {note: One., inputs: [nan], fix: {call: first}}
  - {note: Two., inputs: [empty], fix: {call: second}}
  - {note: Three., inputs: [large], fix: {call: first}}
  - {note: Seeds., inputs: [seeded]}
"""


@pytest.fixture
def shown(project):
    project.write("mappings/_shims.py", SHIMS)
    project.record(RECORD)
    return lambda query: project.mapdoc("show", query, "--lang=en").stdout


@pytest.fixture
def packaged(project):
    (project.root / "mappings").rmdir()
    return lambda call: json.loads(project.mapdoc("show", call, "--format=json").stdout)


def test_caveats_with_one_offer_stand_together(shown):
    lines = [line.rpartition(": ")[2] for line in shown("torch.f(y)").split("\n")]
    start = lines.index("One.")
    assert lines[start : start + 5] == ["One.", "Three.", "first(y)", "Two.", "second(y)"]


def test_shims_share_their_imports(shown):
    assert f"Code to paste\n{SHIMS}" in shown("torch.f(y)")


def test_an_argument_hears_nothing_of_seeds(shown, project):
    project.record("api: torch.g\nsignature: (x)\npaddle: {api: paddle.g, signature: (x)}\n")
    assert "Seeds." in shown("torch.f(y)")
    nested = shown("torch.g(torch.f(y))")
    assert "One." in nested and "Seeds." not in nested


def test_a_scan_leaves_seeds_to_the_call_that_sets_one(shown, project):
    project.write("train.py", "import torch\ntorch.f(x.nonzero())\n")
    report = project.mapdoc("scan", "train.py", "--lang=en").stdout
    assert "Two." in report and "Seeds." not in report


@pytest.mark.parametrize(
    ("keys", "words"),
    [("by_keyword: true", "so pass arguments by keyword."), ("", "signatures differ in order.")],
)
def test_keywords_are_asked_for_only_where_the_record_does(shown, project, keys, words):
    project.record(
        "api: torch.g\nsignature: (a=1, b=1)\npaddle: {api: paddle.g, signature: '(b=1, a=1)'}\n"
        f"params: [{{torch: a, paddle: a}}, {{torch: b, paddle: b}}]\n{keys}"
    )
    assert words in shown("torch.g")


@pytest.mark.parametrize(
    "call",
    [
        "(torch.ones(3) > 0) & (torch.ones(3) > 0)",
        "(torch.ones(3) > 0) | (torch.ones(3) > 0)",
        "(torch.ones(3) > 0) * (y > 0)",
        "(x > 0) * (y > 0)",
    ],
)
def test_two_masks_meet_no_caveat_about_mixed_dtypes(packaged, call):
    assert {caveat["applies"] for caveat in packaged(call)["caveats"]} == {"no"}


@pytest.mark.parametrize("call", ["(x > 0) & (y > 0)", "x.bool() | (y > 0)"])
def test_a_comparison_beside_a_mask_may_only_be_a_python_bool(packaged, call):
    met = [caveat["if"] for caveat in packaged(call)["caveats"] if caveat["applies"] != "no"]
    assert met == ["isinstance(other, int)"]


@pytest.mark.parametrize("call", ["x * (y > 0)", "torch.ones(3) * (y > 0)"])
def test_a_mask_beside_numbers_still_meets_its_caveat(packaged, call):
    (caveat,) = (
        one
        for one in packaged(call)["caveats"]
        if "!= other.dtype" in (one["if"] or "") and one["inputs"] == ["boolean"]
    )
    assert caveat["applies"] != "no"


def test_a_call_is_followed_by_what_a_new_prefix_alone_would_do(project):
    (project.root / "mappings").rmdir()
    lines = project.mapdoc("show", "torch.max(x, 1)", "--lang=en").stdout.split("\n")
    assert lines[3] == "  -> paddle.compat.max(x, 1)"
    assert lines[4].startswith("  ! [Do not just change the prefix] ")


def test_a_numpy_integer_gets_its_fix(packaged):
    call = packaged("x.transpose(0, np.int64(1))")["call"]
    assert call["paddle"] == "x.transpose(0, int(np.int64(1)))"
