"""What `show` and `scan` give for `--paddle`, from results that the tests write."""

import json

import pytest

from mapdoc.catalogue.load import load_by_name
from mapdoc.conversion.resolving import resolve_api
from mapdoc.observed.differences import ExampleRun
from mapdoc.observed.evidence import Evidence
from mapdoc.records.project import Project
from mapdoc.views.releases import since_of
from release_support import store_results, unary_record
from support import Workspace

OLD, NEWER = "3.0.7", "3.1.7"
RECORDS = [
    *map(unary_record, ("sin", "cos", "erf", "exp")),
    """
    api: torch.cumsum
    signature: (input, dim=None)
    paddle: {api: paddle.cumsum, signature: '(x, axis=None)'}
    params:
      - {torch: input, paddle: x}
      - {torch: dim, paddle: axis, keyword_alias: true}
    caveats:
      - note: 布尔输入会报错。
        inputs: [boolean]
        usual: true
        fix: {arguments: {input: "input.astype('int64')"}}
      - note: 空输入会报错。
        inputs: [empty]
        usual: true
        example: {torch: result = torch.cumsum(e), paddle: result = paddle.cumsum(e)}
        remedy: result = paddle.clone(e)
    """,
    """
    api: torch.max
    signature: (input)
    paddle: {api: paddle.compat.max, signature: (input)}
    examples: [{torch: result = torch.max(x), paddle: result = paddle.compat.max(x)}]
    overloads:
      - signature: (input, other)
        paddle: {api: paddle.maximum, signature: '(x, y)'}
    """,
    """
    api: torch.min
    signature: (input)
    paddle: {api: paddle.compat.min, signature: (input)}
    examples: [{torch: result = torch.min(x), paddle: result = paddle.compat.min(x)}]
    caveats: [{note: 同名 API 不同。, namesake: paddle.min}]
    """,
    """
    api: torch.neg
    signature: (input)
    paddle: {api: paddle.negative, signature: (x)}
    params: [{torch: input, paddle: x}]
    older:
      - paddle: {api: paddle.neg}
        params: [{torch: input, paddle: x, convert: widened(input)}]
    """,
]
PLAIN = "(call) (name) input"
# For each section, the results of each spelling on OLD and on NEWER.
RESULTS = {
    "torch.sin": [[(PLAIN, PLAIN)]],
    "torch.erf": [[("-(call)", PLAIN)]],
    "torch.exp": [[("-(call)", "-(call)")]],
    "torch.cumsum": [[(f"{PLAIN} dim -dim=", ""), (f"{PLAIN} dim dim=", "")]],
    "torch.max": [[(PLAIN, "")], [("-(call)", "-(call)")]],
    "torch.min": [[("-(call)", "-(call)")]],
    "torch.neg": [[("-(call)", ""), (PLAIN, "")]],
}


def write_project(root, paddle="3.3.1"):
    workspace = Workspace(root)
    workspace.write("mappings/_config.yaml", f"frameworks: {{torch: 2.16.0, paddle: {paddle}}}\n")
    workspace.write("mappings/_shims.py", "def widened(x):\n    return x.astype('float64')\n")
    for record in RECORDS:
        workspace.record(record)
    store_results(root, (OLD, NEWER), RESULTS)
    return workspace


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("project"))


def text_of(project, *arguments):
    return project.mapdoc(*arguments, "--paddle", OLD, "--lang", "en").stdout


def data_of(project, *arguments, release=OLD):
    return json.loads(project.mapdoc(*arguments, "--paddle", release, "--format", "json").stdout)


def scanned(project, code, *options):
    project.write("net.py", f"import torch\n{code}\n")
    return "scan", "net.py", "--all", *options


@pytest.mark.parametrize(
    ("code", "is_tried"),
    [
        ("torch.sin(torch.sin(x))", True),
        ("torch.sin(torch.cos(x))", False),
        ("torch.sin(x), torch.cos(x)", False),
    ],
)
def test_code_is_tried_only_if_every_call_in_it_is(measured, code, is_tried):
    assert data_of(measured, "show", code)["call"]["tried"] is is_tried


def test_scan_does_not_call_an_edit_tried_that_holds_an_untried_call(measured):
    rows = data_of(measured, *scanned(measured, "torch.cos(torch.sin(torch.sin(torch.cos(x))))"))
    assert [row["tried"] for row in rows] == [False] * 4
    rows = data_of(measured, *scanned(measured, "torch.cos(torch.sin(x))"))
    assert {row["api"]: row["tried"] for row in rows} == {"torch.cos": False, "torch.sin": True}


@pytest.mark.parametrize("code", ["torch.exp(torch.erf(x))", "torch.erf(torch.exp(x))"])
def test_code_needs_the_newest_release_that_a_call_in_it_needs(measured, code):
    assert data_of(measured, "show", "torch.erf(x)")["call"]["needs"] == NEWER
    assert data_of(measured, "show", code)["call"]["needs"] == "3.3.1"


def test_an_offered_fix_that_was_not_tried_says_so(measured):
    code, remark = "torch.cumsum(x, dim=1)", f"This call was not tried on Paddle {OLD}."
    answer = data_of(measured, "show", code)
    assert answer["call"]["tried"] and not answer["caveats"][0]["tried"]
    assert not data_of(measured, "show", "torch.cumsum")["caveats"][0]["tried"]
    for arguments in (("show", code), ("show", "torch.cumsum"), scanned(measured, code)):
        _, _, after_offer = text_of(measured, *arguments).partition(".astype('int64')")
        assert remark in after_offer.split("\n")[1]


def test_what_is_written_for_the_catalogues_release_names_it(measured):
    page = text_of(measured, "show", "torch.cumsum")
    assert "Remedy (Paddle 3.3.1): paddle.clone(e)" in page and " (Paddle 3.3.1)] " in page
    report = text_of(measured, *scanned(measured, "torch.cumsum(x, 1)"))
    assert "# Paddle 3.3.1\n    result = paddle.clone(e)" in report


def test_a_name_is_not_handed_on_where_its_keywords_fail(measured):
    arguments = scanned(measured, "f, g = torch.cumsum, torch.sin")
    rows = {row["api"]: row["paddle"] for row in data_of(measured, *arguments)}
    assert rows == {"torch.cumsum": None, "torch.sin": "paddle.sin"}
    assert "paddle.cumsum(input, axis=dim)" in text_of(measured, *arguments)
    assert all(row["paddle"] for row in data_of(measured, *arguments, release="3.3.1"))


def test_each_overload_says_what_it_needs(measured):
    page = text_of(measured, "show", "torch.max")
    assert "`torch.max(input, other)`: It needs Paddle 3.3.1" in page


def test_a_call_that_fails_is_not_replaced_by_the_catalogues_example(measured):
    top = text_of(measured, "show", "torch.min").partition("torch.min(input)")[0]
    assert "It needs Paddle 3.3.1" in top
    assert "paddle.compat.min" not in top and "already avoids" not in top


def test_results_go_stale_when_an_example_becomes_decisive(tmp_path):
    project, path = write_project(tmp_path), "mappings/torch/torch.max.yaml"
    assert data_of(project, "show", "torch.max(x)")["call"]["tried"]
    project.write(path, project.read(path).replace("examples: [{", "examples: [{decisive: true, "))
    assert not data_of(project, "show", "torch.max(x)")["call"]["tried"]


def test_an_older_row_brings_its_shim(measured):
    call = data_of(measured, "show", "torch.neg(x)")["call"]
    assert call["paddle"] == "paddle.neg(widened(x))" and "def widened" in call["shims"][0]


@pytest.mark.parametrize(("own", "other"), [("3.4.0", "3.3.1"), ("3.2.7", "3.3.1")])
def test_a_project_may_describe_another_release_than_the_packaged_records(tmp_path, own, other):
    project = write_project(tmp_path, own)
    assert project.mapdoc("show", "torch.cos(x)", "--paddle", own).stderr == ""
    assert "tried" not in data_of(project, "show", "torch.cos(x)", release=own)["call"]
    assert not data_of(project, "show", "torch.cos(x)", release=other)["call"]["tried"]
    assert not data_of(project, "show", "torch.tan(x)", release=own)["call"]["tried"]


@pytest.mark.parametrize(
    ("api", "calls", "since"),
    [("torch.erf", 1, NEWER), ("torch.erf", 0, None), ("torch.cos", 1, "3.3.1")],
)
def test_since_needs_a_run_on_the_catalogues_release(measured, api, calls, since):
    project = Project(measured.root)
    evidence = Evidence(torch_version="2.16.0", paddle_version="3.3.1", device="cpu", calls=calls)
    # With no calls, only a caveat's example was run, which says nothing of the plain call.
    evidence = evidence._replace(caveats=(ExampleRun("differs", "1", "2"),))
    resolved = resolve_api(project, load_by_name(project, api)[0])._replace(evidence=evidence)
    assert evidence.was_run and since_of(resolved) == since
