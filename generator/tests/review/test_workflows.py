import os
import shutil
import subprocess

import pytest
import yaml

from support import REPOSITORY, SCRIPTS

WORKFLOWS = sorted((REPOSITORY / ".github/workflows").glob("*.yml"))
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/deploy-pages": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/upload-pages-artifact": 5,
}


def load(file):
    return yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)


def test_actionlint_passes_them():
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on PATH; conda-forge has it")
    result = subprocess.run(["actionlint", *WORKFLOWS], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("file", WORKFLOWS, ids=lambda file: file.name)
def test_a_fork_gets_no_token_that_writes_and_no_way_into_a_script(file):
    workflow = load(file)
    assert set(workflow["on"]) <= {"pull_request", "push", "workflow_dispatch"}
    assert workflow["permissions"] == {"contents": "read"}
    assert "secrets." not in file.read_text(encoding="utf-8")
    for job in workflow["jobs"].values():
        if "permissions" in job:
            assert "pull_request" not in workflow["on"]
            assert not any("run" in step for step in job["steps"])
        for step in job["steps"]:
            assert "${{" not in step.get("run", "")
            if step.get("uses", "").startswith("actions/checkout"):
                assert step["with"]["persist-credentials"] == "false"


@pytest.mark.parametrize("file", WORKFLOWS, ids=lambda file: file.name)
def test_no_action_runs_on_node_20(file):
    steps = [step for job in load(file)["jobs"].values() for step in job["steps"]]
    for action, major in (step["uses"].split("@v") for step in steps if "uses" in step):
        assert int(major) >= FIRST_ON_NODE_24[action]


def test_the_review_step_writes_both_reports_and_fails_on_a_new_error(repo, tmp_path):
    steps = load(REPOSITORY / ".github/workflows/review.yml")["jobs"]["review"]["steps"]
    (script,) = [step["run"] for step in steps if step.get("name") == "Write the review"]
    repo.edit(repo.sin, "。", "。。")
    repo.commit()
    repo.git("clone", "--quiet", ".", tmp_path / "change")
    base, head = repo.git("rev-parse", "main", "topic").split()
    env = {"BASE": base, "HEAD": head, "GITHUB_STEP_SUMMARY": "summary.md"}
    env["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
    assert subprocess.run(["bash", "-e", "-c", script], cwd=tmp_path, env=env).returncode == 1
    for name in ("summary.md", "review.html"):
        assert "punctuation/doubled" in (tmp_path / name).read_text(encoding="utf-8")
