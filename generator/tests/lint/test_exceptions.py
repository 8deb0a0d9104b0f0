"""`ignore` and the baseline."""

import json

import pytest

BASELINE = ".mapdoc-baseline.json"
RECORD = """\
api: torch.{name}
signature: (input, dim)
paddle: {{api: paddle.{name}, signature: "(x, axis)"}}
params:
  - {{torch: input, paddle: x, note: {first}}}
  - {{torch: dim, paddle: axis, note: {second}}}
"""


def add(project, name="sum", first="输入。", second="维度。", more=""):
    return project.record(RECORD.format(name=name, first=first, second=second) + more)


def rules(project, *arguments):
    return [finding["rule"] for finding in project.findings(*arguments)]


def test_an_ignored_finding_is_neither_shown_nor_fixed(project):
    file = add(project, first="输入", more="ignore: {punctuation/final-stop: A quotation.}\n")
    before = file.read_text()
    assert rules(project, "--fix") == []
    assert file.read_text() == before


@pytest.mark.parametrize("reason", ["", "' '"])
def test_an_ignore_without_a_reason_excuses_nothing(project, reason):
    add(project, first="输入", more=f"ignore:\n  punctuation/final-stop: {reason}\n")
    stop, fault = rules(project)
    assert stop == "punctuation/final-stop"
    assert fault in ("format/invalid-value", "format/invalid-ignore")


def test_an_ignore_is_not_stale_where_its_rule_did_not_run(project):
    ignored = "  paconvert/target: Theirs is old.\n  catalogue/repeated-number: Both count.\n"
    file = add(project, more=f"ignore:\n{ignored}")
    assert [(f["rule"], f["line"]) for f in project.findings()] == [("format/stale-ignore", 9)]
    assert rules(project, project.write("torch.sum.yaml", file.read_bytes())) == []


def test_a_baseline_accepts_old_findings_wherever_they_move(project):
    file = add(project, first="输入")
    project.run("lint-mappings", "--write-baseline")
    file.write_text("# Two\n# more lines.\n" + file.read_text())
    assert "accepts 1 finding" in project.run("lint-mappings").stderr
    assert rules(project, "--no-baseline") == ["punctuation/final-stop"]


def test_a_new_finding_cannot_take_the_place_of_a_mended_one(project):
    add(project, first="输入")
    project.run("lint-mappings", "--write-baseline")
    add(project, second="维度")
    stale, new = project.findings()
    assert (stale["rule"], stale["path"], stale["line"]) == ("format/stale-baseline", BASELINE, 5)
    assert (new["rule"], new["param"]) == ("punctuation/final-stop", "dim")


def test_only_what_was_linted_can_be_stale_or_rewritten(project):
    one, other = add(project, first="输入"), add(project, "mean", first="输入")
    project.run("lint-mappings", "--write-baseline")
    accepted = project.read(BASELINE)
    other.write_text("api: [\n")
    assert rules(project) == ["format/syntax"]
    other.unlink()
    project.run("lint-mappings", "--write-baseline", one)
    assert project.read(BASELINE) == accepted
    assert rules(project) == ["format/stale-baseline"]


def test_fix_shrinks_the_baseline_and_never_adds_to_it(project):
    add(project, first="输入。，", second="维度（或轴。")
    project.run("lint-mappings", "--write-baseline")
    add(project, "mean", first="输入（或轴。")
    assert rules(project, "--fix") == ["punctuation/unbalanced"]
    known = json.loads(project.read(BASELINE))["known"]
    assert known == {"mappings/torch/torch.sum.yaml": {"punctuation/unbalanced dim": 1}}


def test_pages_have_a_baseline_without_a_project(project):
    (project.root / "mappings").rmdir()
    page = project.write("docs/torch.seed.md", "## [ 无参数 ]torch.seed\n\n功能一致,无参数。\n")
    project.run("lint-mappings", "--write-baseline", "docs")
    project.run("lint-mappings", "-C", "docs", "torch.seed.md")
    page.write_text(page.read_text() + "\n另见Tensor。\n")
    assert rules(project, page) == ["spacing/han-latin"]


@pytest.mark.parametrize(
    "text",
    ["", '{"format": 1,\n<<<<<<<', "[]", '{"format": 2}', '{"format": 1, "known": {"a": [1]}}'],
)
def test_a_broken_baseline_is_refused_with_its_place(project, text):
    add(project)
    project.write(BASELINE, text)
    assert f"{BASELINE}:" in project.run("lint-mappings", expect=2).stderr
