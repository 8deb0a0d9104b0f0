"""Killed runs and full disks."""

import pytest

KILLED_AT_THE_SECOND_WRITE = """
replace, done = os.replace, []
def dying(draft, file):
    if done:
        os.kill(os.getpid(), 9)
    done.append(replace(draft, file))
os.replace = dying
"""
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"


def contents(folder):
    return {file.name: file.read_text("utf-8") for file in folder.iterdir()}


@pytest.mark.parametrize(("mishap", "mended"), [(KILLED_AT_THE_SECOND_WRITE, 1), (FULL_DISK, 0)])
def test_a_fix_that_is_cut_off(project, constrained, record_with, mishap, mended):
    def records(note):
        return {f"torch.{n}.yaml": record_with(note).replace(".f", f".{n}") for n in "abc"}

    old, new = records("输入。。"), records("输入。")
    for name, text in old.items():
        project.write(f"mappings/torch/{name}", text)
    folder = project.root / "mappings/torch"

    assert constrained("lint", "--fix", "--no-cache", after=mishap).returncode not in (0, 1)
    left = contents(folder)
    assert [left[name] for name in old] == [*new.values()][:mended] + [*old.values()][mended:]

    project.run("lint-mappings", "--fix")
    assert contents(folder) == new


def test_the_draft_of_a_running_process_is_left_alone(project, record_with):
    project.write("mappings/torch/torch.f.yaml", record_with("输入。。"))
    draft = project.write("mappings/torch/.mapdoc-1-0123456789ab.tmp", "")
    project.run("lint-mappings", "--fix")
    assert draft.exists()
