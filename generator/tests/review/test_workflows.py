import os
import shutil
import subprocess

import pytest
import yaml

from support import REPOSITORY, SCRIPTS

from .conftest import PAGE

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
    assert set(workflow["on"]) <= {"pull_request", "push", "schedule", "workflow_dispatch"}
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


def pull_request(repo, clone):
    """As `actions/checkout` leaves it: the trial merge into a base that has moved on, two deep."""
    repo.commit()
    repo.git("switch", "--quiet", "main")
    repo.write("NEWS.txt", "Merged meanwhile.\n")
    repo.commit()
    repo.git("merge", "--quiet", "--no-ff", "--message=Merge", "topic")
    repo.git("clone", "--quiet", "--depth=2", repo.root.as_uri(), clone)


def run_step(steps, name, folder, temporary):
    (script,) = [step["run"] for step in steps if step.get("name") == name]
    env = os.environ | {
        "GITHUB_STEP_SUMMARY": str(temporary / "summary.md"),
        "GITHUB_OUTPUT": str(temporary / "output"),
        "RUNNER_TEMP": str(temporary),
        "PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}",
    }
    command = ["bash", "-e", "-c", script]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


def steps_of(job):
    return load(REPOSITORY / ".github/workflows/review.yml")["jobs"][job]["steps"]


def test_the_review_step_writes_both_reports_and_fails_on_a_new_error(repo, tmp_path):
    repo.edit(repo.sin, "。", "。。")
    pull_request(repo, tmp_path / "change")
    assert run_step(steps_of("review"), "Write the review", tmp_path, tmp_path).returncode == 1
    summary, html = ((tmp_path / name).read_text("utf-8") for name in ("summary.md", "review.html"))
    assert "1 new error" in summary and "NEWS" not in summary
    assert "punctuation/doubled" in html


def test_only_the_changed_records_are_run_again_and_a_failure_fails_the_job(repo, tmp_path):
    repo.edit(repo.sin, "paddle.sin", "paddle.cos")
    pull_request(repo, clone := tmp_path / "change")
    (clone / ".venv").symlink_to(SCRIPTS.parent)
    assert run_step(steps_of("rerun"), "List the changed records", clone, tmp_path).returncode == 0
    assert (tmp_path / "records").read_text() == f"{repo.sin}\n"
    assert (tmp_path / "output").read_text() == "any=true\n"
    ran = run_step(steps_of("rerun"), "Check their evidence against a new run", clone, tmp_path)
    assert ran.returncode and ".venv-frameworks/bin/python" in ran.stderr


def test_the_manuals_workflow_for_a_repository_of_pages_works(empty_repo, tmp_path):
    manual = (REPOSITORY / "site/docs/reviewing.md").read_text("utf-8")
    file = tmp_path / "pages.yml"
    file.write_text(manual.partition("```yaml\n")[2].partition("```")[0], "utf-8")
    if shutil.which("actionlint"):
        assert subprocess.run(["actionlint", file]).returncode == 0
    empty_repo.write("docs/torch.tan.md", PAGE.replace("cos", "tan").replace("角，", "角，，"))
    empty_repo.set_base()
    empty_repo.write("docs/torch.cos.md", PAGE.replace("角，", "角，，"))
    empty_repo.write(
        "docs/torch.sin.md", PAGE.replace("torch.cos", "torch.sin").replace("cos", "zin")
    )
    pull_request(empty_repo, clone := tmp_path / "clone")
    ran = run_step(load(file)["jobs"]["review"]["steps"], "Review", clone, tmp_path)
    assert (ran.returncode, ran.stdout.count("title=punctuation/doubled")) == (1, 1)
    assert "has no `paddle.zin`" in ran.stdout
    assert "torch.tan" not in ran.stdout
    assert "| `input` | `x` |" in (tmp_path / "summary.md").read_text("utf-8")
