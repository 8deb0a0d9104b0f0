"""What stored evidence does to `verify`, lint and `review`. Nothing here needs the frameworks."""

import json

import pytest

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.confirmed import CONFIRMED
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence, evidence_path
from mapdoc.records.project import Project
from mapdoc.verify.storing import EvidenceStore

RECORD = "api: torch.%s\nsignature: (input)\npaddle: {api: paddle.f, signature: (input)}\n"
SEEN = Evidence(None, None, "2.0", "3.0", "cpu", 9, everyday="agrees")
SIGN = Difference("value", "negative", "torch.f(-2)", "paddle.f(-2)", "-0.4", "0.4")


def store(workspace, name, evidence):
    project, api = Project(workspace.root), f"torch.{name}"
    with EvidenceStore(project) as files:
        files.put(plan_of(api, load_by_name(project, api)[0]), evidence)


def evidence_of(workspace, name):
    project = Project(workspace.root)
    return current_evidence(project, load_by_name(project, f"torch.{name}")[0])


@pytest.fixture
def measured(project):
    for name in "fg":
        project.record(RECORD % name)
        store(project, name, SEEN)
    return project


def unexplained(findings):
    return [found for found in findings if found["rule"] == "verify/unexplained"]


def test_an_unexplained_difference_fails_each_command_with_its_call(measured):
    measured.start_history()
    store(measured, "f", SEEN._replace(differences=(SIGN,)))
    assert "`paddle.f(-2)` gives 0.4" in measured.mapdoc("verify", expect=1).stdout
    review = json.loads(measured.mapdoc("review", "HEAD", "--format=json", expect=1).stdout)
    for findings in (measured.findings(), measured.findings(), review["findings"]):
        (found,) = unexplained(findings)
        assert (found["path"], found["severity"]) == ("mappings/torch/torch.f.yaml", "error")
    measured.record(RECORD.replace("paddle.f", "paddle.g") % "f")
    assert unexplained(measured.findings()) == []


@pytest.mark.parametrize(
    ("changes", "fails"),
    [
        ({"kind": "error", "paddle_result": "crashes the process (SIGSEGV)"}, True),
        ({"inputs": "gradient", "paddle_result": "None"}, True),
        ({"kind": "error", "paddle_result": "raises TypeError"}, True),
        ({"inputs": "nan"}, True),
        ({"inputs": "nan", "kind": "shape"}, True),
        ({"inputs": "nan", "kind": "error", "paddle_result": "raises TypeError"}, False),
        ({"inputs": "nan", "kind": "dtype"}, False),
        ({"explained": True}, False),
    ],
)
def test_only_an_error_or_another_dtype_on_an_edge_case_needs_no_caveat(changes, fails):
    assert SIGN._replace(**changes).needs_caveat == fails


def test_a_new_version_rewrites_only_the_evidence_that_changed(measured):
    before = measured.files("mappings/_observed")
    measured.write("mappings/_config.yaml", "frameworks: {torch: '2.1', paddle: '3.0'}")
    newer = SEEN._replace(torch_version="2.1")
    store(measured, "f", newer)
    assert before.items() <= measured.files("mappings/_observed").items()
    assert (evidence_of(measured, "f"), evidence_of(measured, "g").reason) == (newer, "stale")

    path = evidence_path("torch.f")
    measured.write(path, measured.read(path).replace('"calls": 9', '"calls": 8'))
    assert evidence_of(measured, "f").reason == "stale"
    store(measured, "f", newer)
    assert '"2.1"' in measured.read(path) and not (measured.root / CONFIRMED).exists()


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", '{"runs": [1]}', '{"runs": [{"torch": 1}]}'])
def test_a_damaged_list_of_confirmations_is_named_and_replaced(measured, text):
    measured.write(CONFIRMED, text)
    assert evidence_of(measured, "f").problem.path == CONFIRMED
    store(measured, "f", SEEN)
    assert evidence_of(measured, "f") == SEEN


def test_a_review_lists_no_file_that_changed_only_in_its_versions(measured):
    measured.start_history()
    for path in map(evidence_path, ("torch.f", "torch.g")):
        measured.write(path, measured.read(path).replace('"2.0"', '"2.1"'))
    review = json.loads(measured.mapdoc("review", "HEAD", "--format=json").stdout)
    assert [(change["kind"], change["api"]) for change in review["changes"]] == [("evidence", None)]


def test_a_review_speaks_of_confirmations_only_for_evidence_that_it_does_not_list(measured):
    def changed():
        review = json.loads(measured.mapdoc("review", "HEAD", "--format=json").stdout)
        return [change["api"] for change in review["changes"]]

    measured.start_history()
    for name in "fg":
        store(measured, name, SEEN._replace(numpy_version="9", torch_version="2.1"))
    assert changed() == [None]
    measured.git("add", ".")
    measured.git("commit", "-m", "Confirm")
    store(measured, "f", SEEN._replace(calls=8))
    assert CONFIRMED in measured.git("status", "--short") and changed() == ["torch.f"]
    (measured.root / CONFIRMED).unlink()
    assert {*changed()} == {None, "torch.f"}


@pytest.mark.parametrize(
    ("outcome", "rules"),
    [("agrees", ["verify/caveat-gone"]), ("fails", ["verify/example-fails"]), ("differs", [])],
)
def test_lint_reports_the_stored_run_of_a_caveats_example(measured, outcome, rules):
    example = "{torch: torch.f(1), paddle: paddle.f(1)}"
    measured.record(RECORD % "f" + f"caveats:\n  - {{note: 不同。, example: {example}}}\n")
    store(measured, "f", SEEN._replace(caveats=(ExampleRun(outcome, "1", "2"),)))
    for _ in ("fresh", "cached"):
        found = [one for one in measured.findings() if one["rule"].startswith("verify/")]
        assert [(one["rule"], one["line"]) for one in found] == [(rule, 5) for rule in rules]
