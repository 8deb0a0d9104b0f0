"""What a run stores, skips and checks."""

import json
import re
import shutil
from collections import defaultdict

import pytest

pytestmark = pytest.mark.frameworks

OBSERVED = "mappings/_observed/torch"
OF_SIGNS = """caveats:
  - note: 不同。
    example:
      setup: x, y = torch.tensor([-2.0]), torch.tensor([0.8])
      torch: torch.fmod(x, y)
      paddle: paddle.mod(x, y)"""
GUIDE = """\
    # A guide

    ```python
    import paddle
    total = paddle.ones([2]).sum()
    ```

    ```console
    $ not python
    ```

    ```python
    assert float(total) == %d
    ```
"""


@pytest.fixture(scope="module")
def first_run(new_project):
    project = new_project()
    for name in ("neg", "abs", "sin", "cos"):
        project.pair(f"torch.{name}", "(input)", f"paddle.{name}", "(x)")
    project.pair("torch.fmod", "(input, other)", "paddle.mod", "(x, y)", OF_SIGNS)
    project.verify(expect=0)
    return project


@pytest.fixture
def verified(first_run, new_project):
    project = new_project()
    shutil.copytree(first_run.root, project.root, dirs_exist_ok=True)
    return project


def falsify_fmod(project, result):
    evidence = project.evidence("torch.fmod")
    evidence["differences"][0]["paddle_result"] = result
    project.write(f"{OBSERVED}/torch.fmod.json", json.dumps(evidence))


def test_unchanged_records_start_no_worker(verified):
    verified.python = shutil.which("false")
    assert ": 0 run, 5 unchanged and skipped; 0 findings." in verified.verify(expect=0).stdout
    for name in ("torch.f*", "fmod", "mappings/torch/torch.fmod.yaml"):
        assert "paddle.mod(" in verified.verify(name, expect=0).stdout


def test_a_second_run_writes_the_same_bytes_and_mends_the_folder(verified):
    before = verified.files(OBSERVED)
    verified.write(f"{OBSERVED}/torch.gone.json", "{}")
    verified.write(f"{OBSERVED}/torch.abs.json", "{\n<<<<<<< ours")
    result = verified.verify("--force", expect=0)
    assert "torch.abs.json:2:1: format/evidence: This is not valid JSON" in result.stderr
    assert verified.files(OBSERVED) == before


def test_check_names_each_fault_and_writes_nothing(verified):
    falsify_fmod(verified, "[7.0] float32")
    (verified.root / OBSERVED / "torch.abs.json").rename(verified.root / OBSERVED / "torch.x.json")
    verified.pair("torch.sin", "(input)", "paddle.cos", "(x)")
    before = verified.files(OBSERVED)
    lines = verified.verify("--check", expect=1).stdout.splitlines()
    faults = defaultdict(str)
    for line in lines[:-1]:
        faults[line.partition(":")[0].rpartition("/")[2]] += line
    assert sorted(faults) == ["torch.abs.yaml", "torch.fmod.yaml", "torch.sin.yaml", "torch.x.json"]
    assert "no evidence" in faults["torch.abs.yaml"]
    assert "gone or has changed" in faults["torch.fmod.yaml"]
    assert "earlier state" in faults["torch.sin.yaml"]
    assert "verify/unexplained" in faults["torch.sin.yaml"]
    assert verified.files(OBSERVED) == before


def test_a_failure_of_one_worker_alone_is_named_and_is_no_finding(verified):
    first = verified.root / "first-worker"
    # Once the file exists, the first worker to come writes its number there, and always differs.
    paddle = f"""\
import os, pathlib
file, worker = pathlib.Path({str(first)!r}), str(os.getppid())
if file.exists() and not file.read_text():
    file.write_text(worker)
result = 2 if file.exists() and file.read_text() == worker else 1"""
    halves = {"torch": "result = 1", "paddle": paddle}
    verified.record(f"api: torch.f\nexamples: {json.dumps([halves])}")
    verified.verify("torch.f", expect=0)
    first.touch()
    output = verified.verify("--check", "torch.f", expect=0).stdout
    assert "torch.f held only in another worker" in output
    assert "An example gives another result." in output


def test_check_lists_unsteady_caveats_before_any_finding(verified):
    flagged = OF_SIGNS + "\n    inputs: [negative]\n    unsteady: 读到未写入的内存。"
    verified.pair("torch.fmod", "(input, other)", "paddle.mod", "(x, y)", flagged)
    lines = verified.verify("--check", "torch.fmod", expect=1).stdout.splitlines()
    assert lines[1] == "  torch.fmod, caveat 1: 读到未写入的内存。"
    assert any("verify/evidence" in line for line in lines[2:])


@pytest.mark.parametrize("options", [(), ("--check", "torch.abs")])
def test_other_versions_are_refused_with_what_to_do(verified, options):
    verified.write("mappings/_config.yaml", "frameworks: {torch: 1.0.0, paddle: 3.3.1}")
    before = verified.files(OBSERVED)
    error = verified.verify(*options, expect=2).stderr
    assert "chooses torch 1.0.0" in error and "`mapdoc sync --python " in error
    assert verified.files(OBSERVED) == before


def test_escape_sequences_reach_neither_the_terminal_nor_the_evidence(verified):
    halves = {"torch": "1", "paddle": r"raise ValueError('\x1b[31mred\x1b[0m \x1b]0;title\x07')"}
    verified.record(f"api: torch.f\nexamples: {json.dumps([halves])}")
    falsify_fmod(verified, "\x1b[2J")
    output = verified.verify("torch.f*", expect=1).stdout
    shown = "raises ValueError: red <U+001B>]0;title<U+0007>"
    assert verified.evidence("torch.f")["examples"][0]["paddle_result"] == shown
    assert shown in output and "<U+001B>[2J" in output and "\x1b" not in output


def test_guides_run_as_one_script_and_fail_at_their_line(verified):
    verified.write("good.md", GUIDE % 2)
    verified.write("bad.md", GUIDE % 3)
    verified.write("empty.md", "No code.")
    verified.write("mappings/_config.yaml", "guides: [good.md, bad.md, empty.md]")
    output = verified.verify(expect=1).stdout
    assert "good.md: runs" in output
    assert "bad.md:13:1: verify/guide-fails: The guide raises AssertionError" in output
    assert "empty.md:1:1: verify/guide-fails" in output


def test_a_guide_can_check_its_own_table(verified):
    guide = "| a | 2a |\n|---|---|\n| `2` | **%d** |\n\n```python\n%s\n```\n"
    check = "[[_, (a, twice)]] = tables\nassert int(twice) == 2 * int(a)"
    verified.write("good.md", guide % (4, check))
    verified.write("bad.md", guide % (5, check))
    verified.write("mappings/_config.yaml", "guides: [good.md, bad.md]")
    output = verified.verify(expect=1).stdout
    assert "good.md: runs" in output
    assert "bad.md:7:1: verify/guide-fails: The guide raises AssertionError" in output


def test_check_reports_damaged_evidence_at_its_line(verified):
    verified.write(f"{OBSERVED}/torch.abs.json", "{\n<<<<<<< ours")
    assert "torch.abs.json:2:1: format/evidence" in verified.verify("--check", expect=1).stdout


def test_another_numpy_is_named_only_when_something_has_changed(verified):
    for name in ("abs", "fmod"):
        path = f"{OBSERVED}/torch.{name}.json"
        text = re.sub(r'"numpy": "[\d.]+"', '"numpy": "1.0"', verified.read(path))
        verified.write(path, text)
    falsify_fmod(verified, "[7.0] float32")
    finding, _ = verified.verify("--check", expect=1).stdout.splitlines()
    assert "torch.fmod.yaml" in finding and "made with NumPy 1.0" in finding


def test_check_outlasts_chance_but_not_change(new_project):
    project = new_project()
    counter = project.root / "runs"
    # Each run of these halves takes one character away, and goes wrong if it finds any.
    spend = (
        f"import pathlib; p = pathlib.Path({str(counter)!r}); left = p.read_text(); "
        "p.write_text(left[1:]); result = len(left)"
    )
    halves = {"torch": "0", "paddle": spend}
    project.record(f"api: torch.f\nexamples: {json.dumps([halves])}")
    for wrong_runs, options, status in ((0, (), 0), (2, ("--check",), 0), (3, ("--check",), 1)):
        counter.write_text("x" * wrong_runs)
        project.verify(*options, expect=status)


def test_waiting_does_not_use_up_the_time_limit(new_project):
    project = new_project()
    halves = {"torch": "1", "paddle": "import time; time.sleep(1.2); 1"}
    project.record(f"api: torch.f\nexamples: {json.dumps([halves])}")
    assert ": examples-only, 1 example\n" in project.verify("--timeout", "1", expect=0).stdout
