"""`lint-mappings` as it is used: paths, output, fixes and bad files."""

import json
import os
import subprocess

import pytest

from mapdoc.cli import lint_mappings
from mapdoc.core import parallel
from support import SCRIPTS, Workspace

RECORD = """\
api: torch.{name}
description: {text}
signature: (input)
paddle: {{api: paddle.{name}, signature: (x)}}
params:
  - torch: input  # a comment
    paddle: x
    note: 输入的 Tensor。
"""
PAGE = "## [ 无参数 ]torch.seed\n\n两者功能一致,无参数。\n"
ABS = "mappings/torch/torch.abs.yaml"


def add(project, name="abs", text="绝对值。"):
    return project.record(RECORD.format(name=name, text=text))


def lint(project, *arguments, **options):
    return project.run("lint-mappings", *arguments, **options)


def places(findings):
    return [(finding["path"], finding["rule"]) for finding in findings]


def test_a_clean_project_passes(project):
    add(project)
    assert lint(project).stderr == "No findings in 1 file.\n"
    assert project.mapdoc("lint", "--format", "json").stdout == "[]\n"


def test_text_shows_the_line_with_a_caret_under_chinese(project):
    add(project, text="绝对值。，可为负。")
    assert lint(project, expect=1).stdout.splitlines() == [
        f"{ABS}:2:17: error[punctuation/doubled] `。，` is more than one mark. Write `。`. [*]",
        "    2 | description: 绝对值。，可为负。",
        "      | " + " " * (len("description: ") + 6) + "^^",
    ]


def test_json_has_the_promised_keys(project):
    project.record(RECORD.format(name="abs", text="绝对值。").replace("Tensor。", "Tensor"))
    (finding,) = project.findings()
    assert finding == {
        "rule": "punctuation/final-stop",
        "severity": "error",
        "path": ABS,
        "line": 8,
        "column": 21,
        "api": "torch.abs",
        "param": "input",
        "message": "This does not end in `。`. Add it.",
        "fix": "unsafe",
    }


def test_statistics_count_each_rule(project):
    add(project, text="第1个")
    assert lint(project, "--statistics", expect=1).stdout.splitlines() == [
        "     2  spacing/han-latin (2 fixable)",
        "     1  punctuation/final-stop (1 with an unsafe fix)",
    ]


def test_a_warning_fails_unless_only_errors_should(project):
    add(project, text="取Abs。")
    lint(project, expect=1)
    assert "spacing/han-latin" in lint(project, "--fail-on", "error").stdout
    add(project, text="TODO")
    assert "format/todo" in lint(project, "--fail-on", "error", expect=1).stdout


@pytest.mark.parametrize("form", ["text", "json", "github"])
def test_control_characters_never_reach_the_output(project, form):
    project.write("a,b:c.yaml", 'api: torch.abs\n"\\e[2J\\x9b\\u202e%\\n::stop": 1 # \u202e\n')
    output = lint(project, "a,b:c.yaml", "--format", form, expect=1).stdout
    assert output.replace("\n", "").isprintable()
    assert "\n::stop" not in output
    if form == "github":
        assert "::error file=a%2Cb%3Ac.yaml,line=2,col=2,title=format/unknown-key::" in output
        assert "%25%0A::stop" in output


def test_output_survives_an_ascii_locale(project):
    add(project, text="绝对值。。")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "绝对值。。" in lint(project, env=plain, expect=1).stdout


def test_a_file_finds_its_project_from_its_own_place(project, tmp_path):
    for name in ("abs", "sin"):
        project.record(RECORD.format(name=name, text="说明。") + "number: 7\n")
    findings = Workspace(tmp_path).findings(project.root / ABS)
    assert places(findings) == [(f"{project.root.name}/{ABS}", "catalogue/repeated-number")]
    (tmp_path / "other").mkdir()
    for path in (str(project.root / ABS), f"../{project.root.name}/{ABS}"):
        assert Workspace(tmp_path / "other").findings(path)[0]["path"] == path


def test_lone_files_need_no_project(tmp_path):
    folder = Workspace(tmp_path)
    folder.write("torch.abs.yml", RECORD.format(name="abs", text="绝对值"))
    folder.write("torch.seed.md", PAGE)
    found = places(folder.findings("torch.abs.yml", "torch.seed.md"))
    assert ("torch.abs.yml", "punctuation/final-stop") in found
    assert ("torch.seed.md", "punctuation/ascii") in found
    assert places(folder.findings(".")) == found
    assert sorted(os.listdir(tmp_path)) == ["torch.abs.yml", "torch.seed.md"]
    assert "no `mappings` folder" in lint(folder, expect=2).stderr


def test_other_files_are_passed_over_and_named(project):
    others = ["README.md", "CHANGELOG.md", "mappings/_notes.yaml", "pytorch_api_mapping_cn.md"]
    for name in others:
        project.write(name, "## [1.0.0] 说明,没有句号\n")
    assert "0 files. Passed over" in lint(project, *others).stderr
    assert "no records or mapping pages" in lint(project, ".", expect=2).stderr
    assert "no such file" in lint(project, "gone.yaml", expect=2).stderr


def test_the_glossary_is_linted_with_the_records_that_it_affects(project):
    add(project, text="绝对值")
    project.write("mappings/_glossary.yaml", "terms:\n  - torch: out\n    note: 输出。。\n")
    assert places(project.findings("mappings/_glossary.yaml")) == [
        ("mappings/_glossary.yaml", "punctuation/doubled"),
        (ABS, "punctuation/final-stop"),
    ]
    lint(project, "--unsafe-fixes")


@pytest.mark.parametrize("name", ["_config.yaml", "_glossary.yaml"])
def test_a_broken_shared_file_is_reported_and_not_passed_off_as_checked(project, name):
    add(project, text="绝对值")
    project.write(f"mappings/{name}", "a: [\n")
    result = lint(project, ABS, expect=1)
    assert f"mappings/{name}:" in result.stdout
    assert "punctuation/final-stop" in result.stdout
    assert "Only prose was checked" in result.stderr


def test_one_bad_file_hides_no_other(project, tmp_path):
    add(project, text="绝对值")
    project.write("mappings/torch/torch.gbk.yaml", "api: torch.gbk\nreason: 中文\n".encode("gbk"))
    (tmp_path / "outside.yaml").write_text("api: torch.secret\ndescription: 秘密\n")
    (project.root / "mappings/torch/torch.link.yaml").symlink_to(tmp_path / "outside.yaml")
    rules = [finding["rule"] for finding in project.findings()]
    assert rules == ["punctuation/final-stop", "format/encoding", "format/unreadable"]
    assert "secret" not in lint(project, "--fix", expect=1).stdout
    assert (tmp_path / "outside.yaml").read_text().endswith("秘密\n")


def saved_on_windows(text):
    return (
        b"\xef\xbb\xbf" + RECORD.format(name="abs", text=text).replace("\n", "\r\n").encode()[:-2]
    )


def test_a_fix_changes_no_other_byte_and_is_not_reported(project):
    file = project.write(ABS, b"")
    file.write_bytes(saved_on_windows("绝对值。，取Abs。"))
    file.chmod(0o640)
    assert "Fixed 1 file" in lint(project, "--fix").stderr
    assert file.read_bytes() == saved_on_windows("绝对值。取 Abs。")
    assert file.stat().st_mode & 0o777 == 0o640
    assert "Fixed" not in lint(project, "--fix").stderr


def test_diff_changes_nothing_and_git_can_apply_it(project):
    file = project.write(ABS, saved_on_windows("绝对值。，"))
    command = [SCRIPTS / "lint-mappings", "--diff"]
    result = subprocess.run(command, cwd=project.root, capture_output=True)
    assert (result.returncode, file.read_bytes()) == (1, saved_on_windows("绝对值。，"))
    project.write("fixes.patch", result.stdout)
    project.git("apply", "fixes.patch")
    assert file.read_bytes() == saved_on_windows("绝对值。")
    lint(project, "--diff")


def test_two_fixers_at_once_agree(project):
    files = {f"f{number}": add(project, f"f{number}", "第1个。") for number in range(40)}
    command = [SCRIPTS / "lint-mappings", "--fix", "--format", "json"]
    runs = [subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE) for _ in range(2)]
    assert [json.loads(run.communicate()[0]) for run in runs] == [[], []]
    for name, file in files.items():
        assert file.read_text() == RECORD.format(name=name, text="第 1 个。")


def test_many_files_give_the_same_findings_on_one_core_and_on_several(project, monkeypatch, capsys):
    for number in range(900):
        project.record(f"api: torch.f{number}\nnumber: {number // 2}\ndescription: 没有句号\n")
    monkeypatch.chdir(project.root)
    outputs = []
    for cores in (1, 3, 3):
        monkeypatch.setattr(parallel, "usable_cores", lambda cores=cores: cores)
        assert lint_mappings(["--no-cache"] * (cores == 1)) == 1
        outputs.append(capsys.readouterr().out)
    assert outputs[0].count("catalogue/repeated-number") == 900
    assert outputs[0] == outputs[1] == outputs[2]


def test_every_format_tells_safe_fixes_from_unsafe_ones(project):
    file = project.record("api: torch.abs\ndescription: 键 api 是第1个（名字。\n")
    before = file.read_text()

    def output(*options):
        return project.run("lint-mappings", *options, expect=1).stdout

    # The second run reads the cache.
    for _ in range(2):
        fixes = {finding["rule"]: finding["fix"] for finding in project.findings()}
        assert (fixes["wording/name"], fixes["spacing/han-latin"]) == ("unsafe", "safe")
        assert fixes["punctuation/unbalanced"] is None
    for form in ("text", "github"):
        assert "Write `API`, not `api`. [unsafe fix]\n" in output("--format", form)
        assert "between `1` and `个`. [*]\n" in output("--format", form)
    assert "wording/name (1 with an unsafe fix)" in output("--statistics")
    row = {"rule": "wording/name", "count": 1, "fixable": 0, "unsafe_fixes": 1}
    assert row in project.findings("--statistics")
    assert "+description: 键 api 是第 1 个" in output("--diff")
    assert "+description: 键 API 是第 1 个" in output("--diff", "--unsafe-fixes")
    assert file.read_text() == before
    output("--fix")
    assert "键 api 是第 1 个" in file.read_text()
    output("--unsafe-fixes")
    assert "键 API 是第 1 个" in file.read_text()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_page_is_found_whatever_ends_its_lines(project, line_end):
    page = "## [ 组合替代实现 ]torch.seed\n\n随机种子,两者不同。\n"
    project.write("drafts/torch.seed.md", page.replace("\n", line_end).encode())
    assert "punctuation/ascii" in [finding["rule"] for finding in project.findings("drafts")]


def test_a_fix_that_calls_an_unknown_shim_is_told_where_shims_go(project):
    caveat = "{note: 不同。, inputs: [half], fix: {call: root}}"
    project.record(f"api: torch.sqrt\npaddle: {{api: paddle.sqrt}}\ncaveats: [{caveat}]\n")
    found = [one["message"] for one in project.findings() if one["rule"] == "caveat/invalid-fix"]
    assert found == [
        "There is no shim `root`. Correct the name, or define it in `mappings/_shims.py`."
    ]
