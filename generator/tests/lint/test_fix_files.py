"""`--fix` changes a file's text and nothing else about it."""

import os
import resource
import subprocess

import pytest

from mapdoc.findings.baseline import BASELINE
from support import SCRIPTS

PATH = "mappings/torch/torch.abs.yaml"
WRONG = "api: torch.abs\ndescription: 第1个。\n"
RIGHT = "api: torch.abs\ndescription: 第 1 个。\n"


def fix(project):
    return project.run("lint-mappings", "--fix", expect=None)


def test_a_read_only_file_is_left_and_named(project):
    file = project.write(PATH, WRONG)
    file.chmod(0o444)
    result = fix(project)
    assert file.read_text() == WRONG
    assert f"{PATH} is read-only" in result.stderr
    assert "spacing/han-latin" in result.stdout


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_owner_group_and_mode_stay(project):
    file = project.write(PATH, WRONG)
    os.chown(file, 1234, 5678)
    file.chmod(0o660)
    fix(project)
    status = file.stat()
    assert file.read_text() == RIGHT
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (1234, 5678, 0o660)


@pytest.mark.parametrize("wrong", [WRONG, RIGHT.replace("。", "。，")])
def test_hard_links_stay(project, wrong):
    file, other = project.write(PATH, wrong), project.root / "other"
    other.hardlink_to(file)
    fix(project)
    assert other.samefile(file)
    assert other.read_text() == RIGHT


def test_a_symbolic_link_stays(project):
    file, target = project.write(PATH, WRONG), project.root / "target"
    file.rename(target)
    file.symlink_to(target)
    fix(project)
    assert file.is_symlink()
    assert target.read_text() == RIGHT


def test_a_linked_file_that_cannot_grow_stays_whole(project):
    file = project.write(PATH, WRONG)
    (project.root / "other").hardlink_to(file)
    limit = (file.stat().st_size + 1,) * 2
    result = subprocess.run(
        [SCRIPTS / "lint-mappings", "--fix", "--no-cache"],
        cwd=project.root,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit),
    )
    assert (result.returncode, file.read_text()) == (2, WRONG)


def test_a_read_only_baseline_is_left_and_named(project):
    project.write(PATH, WRONG)
    project.run("lint-mappings", "--write-baseline")
    baseline = project.root / BASELINE
    baseline.chmod(0o444)
    accepted = baseline.read_text()
    assert f"{BASELINE} is read-only" in fix(project).stderr
    assert baseline.read_text() == accepted
