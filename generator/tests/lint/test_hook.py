"""The hook, installed by the real pre-commit into another repository."""

import subprocess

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
