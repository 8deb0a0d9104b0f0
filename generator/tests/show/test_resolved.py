"""What follows from a record and its evidence."""

import json
import random
import subprocess

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name, load_catalogue, packaged_mapping, packaged_project
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.resolved import MeasuredCaveat, resolve_api
from mapdoc.conversion.scripts import whole_scripts
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.model import Caveat, Example
from mapdoc.records.project import Project
from mapdoc.views.data import example_scripts

RECORD = """\
api: torch.f
signature: (input, dim=0, eps=1e-5, mode='a')
paddle: {api: paddle.f, signature: "(input, dim=0, eps=1e-5, mode='a')"}
examples: [{torch: "torch.f(x, 1, eps=0.00001); x.g(mode='b')", paddle: paddle.f(x)}]
"""
RAN = Evidence(None, None, "2", "3", "cpu", 5, examples=(ExampleRun("agrees", "1", "1"),))


def resolved(workspace, api, evidence):
    project = Project(workspace.root)
    mapping = load_by_name(project, api)[0]
    plan = plan_of(api, resolve_api(project, mapping).real)
    workspace.write(evidence_path(api), dump_evidence(api, fingerprint(plan), evidence))
    return resolve_api(project, mapping)


def differing(inputs, code):
    return RAN._replace(differences=(Difference("value", inputs, code, code, "1", "2"),))


@pytest.mark.parametrize(
    ("evidence", "everyday", "untried"),
    [
        (RAN, "agrees", ["eps", "mode"]),
        (RAN._replace(calls=0), "untried", ["eps", "mode"]),
        (RAN._replace(examples=(ExampleRun("fails", "", ""),)), "untried", ["dim", "eps", "mode"]),
        (differing("nan", "torch.f(x)"), "agrees", ["eps", "mode"]),
        (differing("negative", "torch.f(x)"), "differs", ["eps", "mode"]),
        (differing("ordinary", "torch.f(x, mode='b')"), "untried", ["eps"]),
        (differing("gradient", "torch.f(x)"), "untried", ["eps", "mode"]),
    ],
)
def test_what_the_runs_leave_open_is_untried(project, evidence, everyday, untried):
    project.record(RECORD)
    found = resolved(project, "torch.f", evidence)
    assert (found.everyday, found.untried) == (everyday, untried)


@pytest.mark.parametrize(("keys", "everyday"), [("", "untried"), ("if: dim < 0,", "agrees")])
def test_a_caveat_without_a_condition_may_concern_any_call(project, keys, everyday):
    project.record(f"{RECORD}caveats: [{{{keys} note: 不同。}}]")
    assert resolved(project, "torch.f", RAN._replace(caveats=(None,))).everyday == everyday


@pytest.mark.parametrize(
    ("run", "effect"),
    [
        (None, None),
        (ExampleRun("agrees", "1", "1"), None),
        (ExampleRun("differs", "1", "2", "value"), "silent"),
        (ExampleRun("differs", "1", "[1]", "shape"), "form"),
        (ExampleRun("differs", "1", "raises TypeError", "error"), "error"),
        (ExampleRun("differs", "1", "crashes the process (SIGSEGV)", "error"), "crash"),
    ],
)
def test_a_caveats_effect_is_what_its_run_showed(run, effect):
    assert MeasuredCaveat(Caveat(None), run).effect == effect


def test_an_alias_is_never_better_than_what_it_leads_to(project):
    project.record(RECORD + "caveats: [{note: 不同。, example: {torch: a, paddle: b}}]")
    project.record("api: torch.g\nalias_of: torch.f")
    assert resolved(project, "torch.g", RAN._replace(examples=())).evidence.reason == "never-run"
    resolved(project, "torch.f", RAN._replace(caveats=(ExampleRun("differs", "1", "2", "value"),)))
    alias = resolved(project, "torch.g", RAN._replace(examples=()))
    assert (alias.evidence.status, alias.risk) == ("differs", "caveat")
    assert [caveat.effect for caveat in alias.caveats] == ["silent"]


def test_a_script_has_its_imports_and_its_own_frameworks_inputs():
    example = Example(
        setup="x = torch.ones(2) * math.pi", torch="result = F.relu(x)", paddle="result = F.relu(x)"
    )
    for side, script in whole_scripts(example, packaged_mapping)._asdict().items():
        assert script == (
            f"import math\nimport {side}\nimport {side}.nn.functional as F\n\n"
            f"x = {side}.ones(2) * math.pi\nresult = F.relu(x)\n"
        )


@pytest.mark.parametrize("setup", ["w = torch.nn.Linear(2, 3).weight", "x = torch.nope()", "x ="])
def test_a_setup_that_only_torch_can_run_gives_no_script(setup):
    assert whole_scripts(Example(setup=setup, torch="x", paddle="x"), packaged_mapping) is None


# Each script gets a fork, since some switch the whole process to another mode.
RUNNER = """
import json, multiprocessing, sys
__import__(sys.argv[1])
sys.modules[sys.argv[2]] = None
for script in json.load(sys.stdin):
    child = multiprocessing.get_context("fork").Process(target=exec, args=(script, {}))
    child.start()
    child.join()
    assert child.exitcode == 0, script
"""


@pytest.mark.frameworks
@pytest.mark.parametrize(("side", "absent"), [("torch", "paddle"), ("paddle", "torch")])
def test_scripts_run_with_their_own_framework_alone(frameworks_python, tmp_path, side, absent):
    project = packaged_project()
    scripts = [
        getattr(pair, side)
        for api, mapping in load_catalogue(project).mappings.items()
        if api.startswith("torch.") and mapping.has_page
        for pair in example_scripts(resolve_api(project, mapping), packaged_mapping)
    ]
    run = subprocess.run(
        [frameworks_python, "-c", RUNNER, side, absent],
        input=json.dumps(random.Random(0).sample(scripts, 150)),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr[-2000:]
