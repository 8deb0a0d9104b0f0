"""The hook, installed by the real pre-commit into another repository."""

import subprocess

import pytest
import yaml

from mapdoc.cli import lint_mappings
from mapdoc.lint.engine import Linter
from support import REPOSITORY, SCRIPTS, Workspace

RECORD = "api: torch.{}\nnumber: 1\nstate: missing\nreason: 没有对应的功能。{}\n"


def test_the_hook_fixes_spans_records_and_needs_no_sphinx(project, published, tmp_path):
    commit = published.git("rev-parse", "HEAD").strip()
    hooks = f"repo: {published.root}, rev: '{commit}', hooks: [{{id: lint-mappings}}]"
    project.write(".pre-commit-config.yaml", f"repos: [{{{hooks}}}]\n")
    project.write("README.md", "# 说明,不是映射页\n")
    record = project.record(RECORD.format("abs", "，"))
    project.git("init")
    project.git("add", ".")

    def hook(*arguments, expect):
        home = {"PRE_COMMIT_HOME": str(tmp_path / "home")}
        return project.run("pre-commit", "run", *arguments, expect=expect, env=home).stdout

    assert "files were modified by this hook" in hook(expect=1)
    assert record.read_text() == RECORD.format("abs", "")
    project.git("add", ".")
    hook(expect=0)
    project.git("commit", "-m", "Add a record")
    assert project.git("ls-files", ".mapdoc-cache") == ""

    project.record(RECORD.format("sin", ""))
    project.git("add", ".")
    assert "error[catalogue/repeated-number] `torch.abs` also" in hook(expect=1)

    (python,) = (tmp_path / "home").glob("repo*/py_env-*/bin/python")
    imports = [
        subprocess.run([python, "-c", f"import {name}"], capture_output=True).returncode
        for name in ("mapdoc", "sphinx")
    ]
    assert imports == [0, 1]


NOTE = """\
# torch.compile 笔记

## [torch.compile](https://docs.pytorch.org/docs/stable/generated/torch.compile.html)

第1次调用很慢,之后就快了。。
"""
PAGE = """\
## [ 无参数 ]torch.seed

### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
```python
torch.seed()
```

### [paddle.seed](https://www.paddlepaddle.org.cn/documentation/docs/zh/api/paddle/seed_cn.html)
```python
paddle.seed()
```

两者功能一致，无参数。
"""


@pytest.fixture
def repository(tmp_path):
    """With the published hook's settings, run from this environment to save an installation."""
    repository = Workspace(tmp_path / "repository")
    (hook,) = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    hook |= {"language": "system", "entry": str(SCRIPTS / hook["entry"]), "verbose": True}
    config = {"repos": [{"repo": "local", "hooks": [hook]}]}
    repository.write(".pre-commit-config.yaml", yaml.safe_dump(config))
    repository.start_history()
    return repository


def hook_run(repository, *arguments, expect):
    home = {"PRE_COMMIT_HOME": str(repository.root.parent / "home")}
    return repository.run("pre-commit", "run", *arguments, expect=expect, env=home).stdout


def staged_run(repository, expect):
    repository.git("add", ".")
    return hook_run(repository, expect=expect)


def test_other_files_are_left_alone(repository):
    others = {
        "notes/torch.compile.md": NOTE,
        "notes/torch.export.md": "# [笔记] torch.export\n\n第1步,导出。\n",
        "docs/news.md": "## [API] Changes\n\n第1版,草稿。\n",
        "src/search/mappings/index.yaml": "properties: {title: {type: text}}\n",
        "src/search/mappings/users.v2.yml": "api: shop.users\ndescription: 第1版\n",
        "src/Mappings/keys.yaml": "a: [\n",
    }
    for path, text in others.items():
        repository.write(path, text)
    assert "No findings in 0 files" in staged_run(repository, 0)
    assert {path: repository.read(path) for path in others} == others
    assert repository.git("status", "--short", "--ignored").count("\n") == len(others)


@pytest.mark.parametrize(
    "title", ["## torch.seed", "## [ 无参数 torch.seed", "## [ 无参 ]seed", ""]
)
def test_a_page_with_a_broken_title_is_checked(repository, title):
    repository.write("docs/torch.seed.md", title + PAGE[PAGE.index("\n") :])
    assert "docs/torch.seed.md:" in staged_run(repository, 1)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_a_page_in_another_encoding_is_reported(repository, encoding):
    repository.write("torch.seed.md", PAGE.encode(encoding))
    assert "format/encoding" in staged_run(repository, 1)


@pytest.mark.parametrize("path", ["torch/torch.abs.yaml", "torch/abs.yaml", "_config.yml"])
def test_a_broken_file_of_a_project_without_settings_is_checked(repository, path):
    repository.write("docs/mappings/torch/torch.neg.yaml", RECORD.format("neg", ""))
    repository.write(f"docs/mappings/{path}", "a: [\n")
    assert f"docs/mappings/{path}:" in staged_run(repository, 1)


def test_pages_meet_across_batches_and_commits(repository):
    for number in range(700):
        repository.write(f"m/{number:0200}.md", "")
    for folder in "az":
        repository.write(f"{folder}/torch.seed.md", PAGE)
    output = staged_run(repository, 1)
    assert output.count("Passed over") > 1, "pre-commit was to split the list"
    assert output.count("catalogue/repeated-api") == 2
    repository.git("commit", "-m", "Add two pages")
    repository.write("z/torch.seed.md", PAGE + "\n没有返回值。\n")
    assert staged_run(repository, 1).count("catalogue/repeated-api") == 1
    repository.git("rm", "--cached", "a/torch.seed.md")
    assert repository.findings("z/torch.seed.md") == []


TARGET = "mappings/torch/torch.abs.yaml"
DEBT = "api: torch.sin\nstate: missing\nreason: 第1个（没有。\n"


@pytest.fixture
def aliased(repository):
    """A committed project with an alias, its target, and a record with old findings."""
    repository.write(TARGET, RECORD.format("abs", ""))
    repository.record("api: torch.absolute\nalias_of: torch.abs\n")
    repository.record("api: torch.cos\nstate: missing\nreason: 没有。\n")
    repository.record(DEBT)
    commit_all(repository)
    return repository


def commit_all(repository):
    repository.git("add", ".")
    repository.git("commit", "-m", "Add files")


@pytest.mark.parametrize(
    "command",
    [("rm", TARGET), ("rm", "--cached", TARGET), ("mv", TARGET, "mappings/torch/_draft.yaml")],
)
def test_losing_an_aliases_target_fails(aliased, command):
    aliased.git(*command)
    output = hook_run(aliased, expect=1)
    assert "torch.absolute.yaml:2:11: error[catalogue/broken-alias]" in output
    assert "torch.sin" not in output
    assert aliased.read("mappings/torch/torch.sin.yaml") == DEBT


def test_a_renamed_target_fails_in_a_range_of_commits_too(aliased):
    aliased.git("rm", TARGET)
    aliased.record(RECORD.format("fabs", ""))
    assert "catalogue/broken-alias" in staged_run(aliased, 1)
    commit_all(aliased)
    hook_run(aliased, expect=0)
    assert "broken-alias" in hook_run(aliased, "--from-ref=HEAD~", "--to-ref=HEAD", expect=1)


def test_git_refuses_a_deletion_that_only_commit_all_stages(aliased, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", str(aliased.root.parent / "home"))
    aliased.run("pre-commit", "install")
    (aliased.root / TARGET).unlink()
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        aliased.git("commit", "-a", "-m", "Drop a record")
    assert "catalogue/broken-alias" in refusal.value.stderr


@pytest.mark.parametrize("path", ["mappings/torch/torch.cos.yaml", "mappings"])
def test_a_deletion_that_breaks_nothing_passes_despite_old_findings(aliased, path):
    aliased.git("rm", "-r", path)
    hook_run(aliased, expect=0)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("mappings/_glossary.yaml", "caveats: {own: {note: 结果不同。}}\n"),
        (
            ".mapdoc-baseline.json",
            f'{{"format": 1, "known": {{"{TARGET}": {{"caveat/no-note": 1}}}}}}',
        ),
    ],
)
def test_losing_a_shared_file_checks_every_record(repository, path, text):
    repository.write(path, text)
    repository.write(TARGET, RECORD.format("abs", "") + "caveats: [{shared: own}]\n")
    staged_run(repository, 0)
    commit_all(repository)
    repository.git("rm", path)
    assert "caveat/no-note" in hook_run(repository, expect=1)


@pytest.mark.parametrize(
    ("path", "text"),
    [("mappings/torch/torch.sin.yaml", DEBT), ("docs/torch.seed.md", PAGE + "第1")],
)
def test_a_deleted_file_leaves_the_baseline(repository, path, text):
    repository.write("mappings/_config.yaml", "format: 1\n")
    repository.write(path, text)
    repository.run("lint-mappings", "--write-baseline", path)
    commit_all(repository)
    assert path in repository.read(".mapdoc-baseline.json")
    repository.git("rm", path)
    assert "files were modified by this hook" in hook_run(repository, expect=1)
    assert path not in repository.read(".mapdoc-baseline.json")
    staged_run(repository, 0)


def test_losing_the_baseline_of_pages_checks_them(repository):
    repository.write("docs/torch.seed.md", PAGE + "\n第1个。\n")
    repository.run("lint-mappings", "--write-baseline", "docs")
    commit_all(repository)
    repository.git("rm", ".mapdoc-baseline.json")
    assert "spacing/han-latin" in hook_run(repository, expect=1)


def test_outside_a_repository_the_hook_says_so(project):
    assert "`git diff` fails" in project.run("lint-mappings", "--hook", expect=2).stderr


def test_a_deletion_runs_the_rules_that_span_files_once(aliased, monkeypatch, capsys):
    runs = []
    across_files = Linter.across_files

    def counting(linter, linted):
        runs.append(linted)
        return across_files(linter, linted)

    monkeypatch.setattr(Linter, "across_files", counting)
    monkeypatch.chdir(aliased.root)
    aliased.git("rm", TARGET)
    assert lint_mappings(["--hook", "--fix"]) == 1
    assert "catalogue/broken-alias" in capsys.readouterr().out
    assert len(runs) == 1
