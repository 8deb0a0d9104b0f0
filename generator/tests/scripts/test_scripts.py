"""The scripts that Copy gives run, each with its own framework alone."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.catalogue.plan import plan_of
from mapdoc.conversion.remedies import remedy_of
from mapdoc.conversion.scripts import Script, paddle_script, whole_scripts
from mapdoc.records.libraries import FRAMEWORKS, SOURCES
from mapdoc.records.model import Example
from mapdoc.records.naming import library_of

SCRIPTS_IN_A_FORK = 200
ABSENT = {"torch": ["paddle"], "paddle": SOURCES}
SLIPS = ("NameError", "SyntaxError", "ImportError", "ModuleNotFoundError")
# These may leave something behind that another script would depend on, or trip over.
CHANGES_THE_PROCESS = re.compile(
    r"(torch|paddle)[\w.]*\.(set_|enable_|disable_|use_|register_\w*module_)\w*\("
    r"|(torch|paddle)\.[\w.]+ = |environ|warnings\.|\.__enter__"
)
WRITES_FILES = re.compile(r"\bsave\w*\(")


class Job(NamedTuple):
    api: str
    script: Script
    may_raise: bool = False
    """It is half of a caveat's example, whose point may be the error."""


def runnable_examples():
    """Each with its API, and its caveat if it has one. `verify` runs the same."""
    for api, mapping in load_catalogue(packaged_project()).mappings.items():
        plan = plan_of(api, mapping)
        if library_of(api) in FRAMEWORKS and not plan.need:
            examples = zip(mapping.record.examples, plan.examples, strict=True)
            yield from ((mapping, example, None) for example, halves in examples if halves)
            caveats = zip(mapping.caveats, plan.caveats, strict=True)
            yield from ((mapping, caveat.example, caveat) for caveat, halves in caveats if halves)


@pytest.fixture(scope="module")
def examples():
    return list(runnable_examples())


def jobs_of(examples, side):
    for mapping, example, caveat in examples:
        scripts = whole_scripts(example)
        if scripts and not (side == "torch" and mapping.record.is_gone):
            yield Job(mapping.api, getattr(scripts, side), may_raise=caveat is not None)
        if scripts and side == "paddle" and caveat and (remedy := remedy_of(mapping, caveat)):
            yield Job(mapping.api, paddle_script(example, remedy.whole))


def faults(python, side, jobs):
    """A script that fails beside others is run again alone, and that run counts."""
    jobs = list({(job.script, job.may_raise): job for job in jobs}.values())
    alone = [job for job in jobs if CHANGES_THE_PROCESS.search(job.script.text)]
    rest = [job for job in jobs if not CHANGES_THE_PROCESS.search(job.script.text)]
    batches = [rest[at : at + SCRIPTS_IN_A_FORK] for at in range(0, len(rest), SCRIPTS_IN_A_FORK)]
    alone += [job for job, _ in failing(python, side, batches)]
    return [(job.api, failure) for job, failure in failing(python, side, [[job] for job in alone])]


def failing(python, side, batches):
    run = subprocess.run(
        [python, Path(__file__).with_name("run_scripts.py"), side, *ABSENT[side]],
        input=json.dumps([[job.script.text for job in batch] for batch in batches]),
        env={**os.environ, "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""},
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert run.returncode == 0, run.stderr[-2000:]
    results = zip((job for batch in batches for job in batch), json.loads(run.stdout), strict=True)
    return [(job, failure) for job, failure in results if failure and not is_meant(job, failure)]


def is_meant(job, failure):
    first_line_of_body = (job.script.imports + job.script.inputs).count("\n") + 1
    is_in_body = failure["line"] is None or failure["line"] >= first_line_of_body
    return job.may_raise and is_in_body and failure["error"] not in SLIPS


@pytest.mark.frameworks
@pytest.mark.parametrize("side", ABSENT)
def test_every_script_of_the_catalogue_runs(frameworks_python, examples, side):
    jobs = list(jobs_of(examples, side))
    assert len(jobs) > 3000
    assert faults(frameworks_python, side, jobs) == []


@pytest.mark.frameworks
def test_a_script_that_builds_a_static_graph_returns_to_dynamic_mode(frameworks_python, examples):
    check = "\npaddle.ones([1], requires_grad=True).sum().backward()\n"
    jobs = [
        job._replace(script=Script("", "", job.script.text + check, "\n"))
        for job in jobs_of(examples, "paddle")
        if "enable_static" in job.script.text and not job.may_raise
    ]
    left_static = Job("left static", Script("import paddle\n", "", "paddle.enable_static()", check))
    assert jobs
    found = faults(frameworks_python, "paddle", [*jobs, left_static])
    assert [name for name, _ in found] == ["left static"]


@pytest.mark.frameworks
def test_a_script_that_needs_torch_or_fails_is_a_fault(frameworks_python):
    scripts = {
        "sound": ("", "result = 1", False),
        "torch": ("", "import torch", True),
        "crash": ("", "import os; os.abort()", False),
        "inputs": ("1 / 0\n", "result = 1", True),
        "meant": ("", "1 / 0", True),
    }
    jobs = [
        Job(name, Script("", inputs, body, "\n"), may_raise)
        for name, (inputs, body, may_raise) in scripts.items()
    ]
    found = faults(frameworks_python, "paddle", jobs)
    assert [name for name, _ in found] == ["torch", "crash", "inputs"]


def test_every_example_has_scripts_unless_it_is_about_a_file_that_torch_writes(examples):
    lacking = [
        mapping.api
        for mapping, example, caveat in examples
        if not WRITES_FILES.search(example.setup or "")
        and not (
            whole_scripts(example)
            and (not (caveat and caveat.remedy) or paddle_script(example, caveat.remedy))
        )
    ]
    assert lacking == []


def test_a_script_has_its_imports_and_its_own_frameworks_inputs():
    example = Example(
        setup="x = torch.ones(2) * math.pi", torch="result = F.relu(x)", paddle="result = F.relu(x)"
    )
    for side, script in whole_scripts(example)._asdict().items():
        assert script.text == (
            f"import math\nimport {side}\nimport {side}.nn.functional as F\n\n"
            f"x = {side}.ones(2) * math.pi\nresult = F.relu(x)\nprint(result)\n"
        )


@pytest.mark.parametrize(
    "setup",
    [
        "w = torch.nn.Linear(2, 3).weight",
        "torch.save(1, 'a')",
        "from safetensors.torch import save_file",
        "x = torch.nope()",
        "x =",
    ],
)
def test_a_setup_that_only_torch_can_run_gives_no_script(setup):
    assert whole_scripts(Example(setup=setup, torch="x", paddle="x")) is None


def test_an_import_that_the_example_has_is_not_repeated():
    body = "import math\nresult = x * math.pi"
    scripts = whole_scripts(Example(setup="x = 2", torch=body, paddle=body))
    assert [script.text.count("import math") for script in scripts] == [1, 1]


@pytest.mark.parametrize(
    ("body", "is_printed"),
    [
        ("with f():\n    result = 1", True),
        ("result, other = f()", True),
        ("other = result = 1", True),
        ("def f():\n    result = 1", False),
        ("text = '''\nresult = 1\n'''", False),
    ],
)
def test_a_script_prints_a_result_however_it_is_set(body, is_printed):
    for script in whole_scripts(Example(torch=body, paddle=body)):
        assert script.text.endswith("\nprint(result)\n") == is_printed


def test_paddles_inputs_leave_out_the_import_of_a_source_library():
    example = Example(setup="import torchvision.ops\nx = torch.ones(2)")
    assert paddle_script(example, "y = x").text == "import paddle\n\nx = paddle.ones(2)\ny = x\n"
