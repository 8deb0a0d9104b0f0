"""Killed runs, full disks and two runs at once."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import Workspace

KILLED_AFTER_WRITES = """
replace, done = os.replace, []
def dying(draft, file):
    if len(done) == {}:
        os.kill(os.getpid(), 9)
    done.append(replace(draft, file))
os.replace = dying
"""
# The disk fills as mapdoc starts to write, so that the workers it has started are spared.
FULL_DISK = """
def fill(event, details):
    if event == "open" and ".mapdoc-" in os.path.basename(str(details[0])):
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
sys.addaudithook(fill)
"""
# torch and Paddle reserve more address space than `constrained` allows.
ANY_MEMORY = "resource.setrlimit(resource.RLIMIT_AS, memory)\n"


def killed_after(writes):
    return KILLED_AFTER_WRITES.format(writes)


def twice_at_once(run):
    with ThreadPoolExecutor() as threads:
        return [future.result() for future in (threads.submit(run), threads.submit(run))]


def renewed(project, old, new):
    """How many files are as in `new`. Each of the others must be wholly as in `old`."""
    left = project.files("mappings")
    changing = [name for name in new if new[name] != old.get(name)]
    assert [name for name in new if left.get(name) not in (old.get(name), new[name])] == []
    return sum(left.get(name) == new[name] for name in changing)


def restore(project, files):
    for name in project.files("mappings"):
        (project.root / "mappings" / name).unlink()
    for name, content in files.items():
        project.write(f"mappings/{name}", content)


@pytest.mark.parametrize(("mishap", "mended"), [(killed_after(1), 1), (FULL_DISK, 0)])
def test_a_fix_that_is_cut_off(project, constrained, record_with, mishap, mended):
    def records(note):
        return {f"torch.{n}.yaml": record_with(note).replace(".f", f".{n}").encode() for n in "abc"}

    old, new = records("输入。，"), records("输入。")
    for name, text in old.items():
        project.write(f"mappings/torch/{name}", text)

    assert constrained("lint", "--fix", "--no-cache", after=mishap).returncode not in (0, 1)
    left = project.files("mappings/torch")
    assert [left[name] for name in old] == [*new.values()][:mended] + [*old.values()][mended:]

    project.run("lint-mappings", "--fix")
    assert project.files("mappings/torch") == new


def test_the_draft_of_a_running_process_is_left_alone(project, record_with):
    project.write("mappings/torch/torch.f.yaml", record_with("输入。，"))
    draft = project.write("mappings/torch/.mapdoc-1-0123456789ab.tmp", "")
    project.run("lint-mappings", "--fix")
    assert draft.exists()


SYNC = ("sync", "--python", sys.executable)


@pytest.fixture
def upgrade(project, record_with, tmp_path, monkeypatch):
    """The files before and after a sync that rewrites a record, two listings and the settings."""
    for version, parameter in (("1.0", "x"), ("2.0", "y")):
        packages = Workspace(tmp_path / version)
        for name, parameters in (("torch", "a"), ("paddle", parameter)):
            code = f"__version__ = '{version}'\ndef f({parameters}): ...\n"
            packages.write(f"{name}/__init__.py", code)
    project.record(record_with())
    states = []
    for version in ("1.0", "2.0"):
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / version))
        project.mapdoc(*SYNC)
        states.append(project.files("mappings"))
    restore(project, states[0])
    return states


@pytest.mark.parametrize(
    ("mishap", "written"),
    [*((killed_after(n), n) for n in range(4)), (FULL_DISK, 0)],
    ids=[*(f"killed after {n}" for n in range(4)), "full disk"],
)
def test_a_sync_that_is_cut_off(project, constrained, upgrade, mishap, written):
    old, new = upgrade
    assert constrained(*SYNC, after=mishap).returncode not in (0, 1)
    assert renewed(project, old, new) == written
    project.mapdoc(*SYNC)
    assert project.files("mappings") == new


def test_of_two_syncs_at_once_one_does_the_work(project, upgrade):
    results = twice_at_once(lambda: project.mapdoc(*SYNC))
    assert sorted("1 updated" in result.stdout for result in results) == [False, True]
    assert project.files("mappings") == upgrade[1]


@pytest.mark.frameworks
def test_verify_cut_off_and_then_run_twice_at_once(project, constrained, frameworks_python):
    def write_records(number):
        for name in "abc":
            halves = f"{{torch: '{number}', paddle: '{number}'}}"
            project.record(f"api: torch.{name}\nexamples: [{halves}]\n")

    verify = ("verify", "--python", frameworks_python)
    write_records(1)
    project.mapdoc(*verify)
    write_records(2)
    old = project.files("mappings")
    project.mapdoc(*verify)
    new = project.files("mappings")
    restore(project, old)

    full = constrained(*verify, after=ANY_MEMORY + FULL_DISK)
    assert (full.returncode, "torch.a.json" in full.stderr) == (2, True)
    assert project.files("mappings") == old
    assert constrained(*verify, after=ANY_MEMORY + killed_after(1)).returncode == -9
    assert renewed(project, old, new) == 1
    twice_at_once(lambda: project.mapdoc(*verify))
    assert project.files("mappings") == new
