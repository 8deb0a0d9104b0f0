"""A change is not passed on evidence from before it."""

import re

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_real
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.project import Project
from release_support import store_results

CONFIG = "mappings/_config.yaml"
FIXED = "caveats: [{note: 不同。, inputs: [half], fix: {call: exact_sin}}]\n"


def store(repo, api, outcome="agrees"):
    plan = plan_of(api, load_real(Project(repo.root), api))
    runs = (ExampleRun(outcome, "1", "1"),) * len(plan.examples)
    evidence = Evidence(None, None, "2.16.0", "3.3.1", "cpu", 1, everyday="agrees", examples=runs)
    evidence = evidence._replace(caveats=(None,) * len(plan.caveats))
    repo.write(evidence_path(api), dump_evidence(api, fingerprint(plan), evidence))


@pytest.fixture
def verified(repo):
    store(repo, "torch.lerp")
    store(repo, "torch.sin")
    repo.set_base()
    return repo


def outdated(repo):
    findings = repo.review()["findings"]
    return [found["api"] for found in findings if found["rule"] == "verify/evidence"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("api: paddle.lerp", "api: paddle.mix"),
        ("paddle: weight\n", "paddle: weight\n    convert: 1 - weight\n"),
        ("(x, y, weight", "(y, x, weight"),
        ("params:", "recipe: input + end\nparams:"),
        ("paddle.lerp(a, b,", "paddle.lerp(b, a,"),
    ],
)
def test_an_edit_that_a_run_could_disprove_fails_until_it_is_verified(verified, old, new):
    verified.edit(verified.lerp, old, new)
    report = verified.mapdoc("review", "main", expect=1).stdout
    section = report.split("\n### ")[1]
    assert section.startswith("Evidence that is stale or missing (1)")
    assert f"mapdoc verify {verified.lerp}\n" in section
    assert "title=verify/evidence" in verified.report("github")
    store(verified, "torch.lerp")
    assert outdated(verified) == []


def test_rewording_needs_no_run_even_where_the_base_was_stale(verified):
    verified.edit(verified.sin, "paddle.sin", "paddle.cos")
    verified.set_base()
    verified.edit(verified.sin, "参与计算", "以弧度计")
    verified.edit(verified.lerp, "起点", "开端")
    verified.review(expect=0)
    verified.edit(verified.sin, "paddle.cos", "paddle.tan")
    assert outdated(verified) == ["torch.sin"]


def test_a_record_without_evidence_fails_only_where_evidence_is_kept(repo):
    repo.unary("cos")
    repo.review(expect=0)
    store(repo, "torch.sin")
    assert outdated(repo) == ["torch.cos"]
    repo.set_base()
    (repo.root / evidence_path("torch.sin")).unlink()
    assert outdated(repo) == ["torch.sin"]


def test_the_aliases_of_an_edited_record_need_a_run_too(verified):
    aliases = {"torch.sine": "torch.sin", "torch.special.sine": "torch.sine"}
    for api, real in aliases.items():
        verified.record(f"api: {api}\nalias_of: {real}\n")
        store(verified, api)
    verified.set_base()
    verified.edit(verified.sin, "paddle.sin", "paddle.cos")
    store(verified, "torch.sin")
    assert outdated(verified) == [*aliases]
    assert "mappings/torch/torch.sine.yaml" in verified.report("records")


def test_a_shim_or_a_version_makes_untouched_records_stale(repo):
    repo.write("mappings/_shims.py", "def exact_sin(x):\n    return x.sin()\n")
    repo.write(CONFIG, "frameworks: {torch: 2.16.0, paddle: 3.3.1}\n")
    repo.write(repo.sin, repo.read(repo.sin) + FIXED)
    store(repo, "torch.sin")
    store(repo, "torch.lerp")
    repo.set_base()
    repo.edit("mappings/_shims.py", "x.sin", "x.cos")
    assert outdated(repo) == ["torch.sin"]
    repo.edit(CONFIG, "3.3.1", "3.4.0")
    assert outdated(repo) == ["torch.lerp", "torch.sin"]


@pytest.mark.parametrize("outcome", ["fails", "differs"])
def test_committing_the_run_of_a_broken_example_does_not_pass(verified, outcome):
    verified.edit(verified.lerp, "paddle.lerp(a, b,", "paddle.lerp(b, a,")
    store(verified, "torch.lerp", outcome)
    (found,) = verified.review(expect=1)["findings"]
    assert (found["rule"], found["line"]) == (f"verify/example-{outcome}", 20)
    assert verified.findings() == [found]
    verified.set_base()
    verified.edit(verified.lerp, "起点", "开端")
    verified.review(expect=0)
    verified.edit(verified.lerp, "paddle.lerp(b, a,", "paddle.lerp(a, b,")
    review = verified.review(expect=1)
    assert (review["fixed"], [one["rule"] for one in review["silenced"]]) == ([], [found["rule"]])
    assert verified.findings() == []
    store(verified, "torch.lerp")
    assert [one["rule"] for one in verified.review(expect=0)["fixed"]] == [found["rule"]]


@pytest.mark.parametrize(
    ("everyday", "label"),
    [("agrees", "Differs in some cases"), ("untried", "Differs in ordinary use")],
)
def test_an_example_is_blamed_and_not_the_plain_call_that_agreed(verified, everyday, label):
    store(verified, "torch.lerp", "differs")
    verified.edit(evidence_path("torch.lerp"), '"everyday": "agrees"', f'"everyday": "{everyday}"')
    assert f"**{label} (an example fails), was: " in verified.report()


def test_other_releases_are_asked_for_only_where_the_change_lost_them(repo):
    repo.write(CONFIG, "frameworks: {torch: 2.16.0, paddle: 3.3.1}\n")
    repo.unary("cos")
    store_results(repo.root, ["3.0.0", "3.2.2"], {"torch.sin": [[("(call)", "(call)")]]})
    repo.set_base()
    for path in (repo.sin, "mappings/torch/torch.cos.yaml"):
        repo.edit(path, "参与计算", "以弧度计")
    assert "--release" not in repo.report()

    repo.edit(repo.sin, "paddle: x\n", "paddle: x\n    keyword_alias: true\n")
    report = repo.mapdoc("review", "main", expect=0).stdout
    assert "**Not measured** `torch.sin` · `Paddle 3.0.0, 3.2.2`" in report
    assert f"mapdoc verify --release --python PYTHON {repo.sin}\n" in report
    # The alias gives the record a second spelling, with Paddle's own keyword.
    store_results(repo.root, ["3.0.0"], {"torch.sin": [[("-input=",), ("input=",)]]})
    assert "**Not measured** `torch.sin` · `Paddle 3.2.2`" in repo.report()
    store_results(repo.root, ["3.2.2"], {"torch.sin": [[("-input=",), ("input=",)]]})
    assert "--release" not in repo.report()

    repo.write("mappings/torch/torch.tan.yaml", repo.read(repo.sin).replace(".sin", ".tan"))
    assert "**Not measured** `torch.tan` · " in repo.report()


def test_the_results_on_an_older_release_are_only_named(verified):
    path = "mappings/_observed/_releases.json"
    verified.write(path, '{"format": 1, "releases": {"3.2.2": "2.16.0"}, "spellings": {}}\n')
    changes = verified.changes("api", "kind", "path", "after")
    assert changes == [(None, "evidence", path, None)]


def test_the_offered_command_finds_a_planted_error(repo, shell):
    repo.write(CONFIG, "format: 1\n")
    store(repo, "torch.sin")
    repo.set_base()
    repo.edit(repo.sin, "paddle.sin", "paddle.cos")
    (command,) = re.findall(r"```sh\n *(.*)", repo.report())
    ran = shell(command, repo.root)
    assert ran.returncode == 1 and "verify/unexplained" in ran.stdout
    assert {found["rule"] for found in repo.review(expect=1)["findings"]} == {"verify/unexplained"}
