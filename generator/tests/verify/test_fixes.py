"""Fixes are probed like any conversion, and a caveat excuses no fault but its own."""

import json
import shutil

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.frameworks

NEGATIVE = {"setup": "x = torch.tensor([-1.0])", "paddle": "paddle.abs(x)"}
SHIMS = "import paddle\n\n\ndef unchanged(x):\n    return paddle.clone(x)\n"
BY_SIGN = {"result": "result * paddle.sgn(input)"}
# Each of these leaves a positive number as it is, and `paddle.abs` is right for those alone.
# A caveat's keys, and the finding that they give.
FIXES = {
    "clone": ({"fix": {"call": "unchanged"}}, None),
    "positive": ({"fix": BY_SIGN, "inputs": ["negative", "complex"]}, None),
    "conj": ({"fix": {"result": "-result"}, "inputs": ["negative"]}, "unexplained"),
    "resolve_conj": ({"avoided": True}, "unexplained"),
    "resolve_neg": ({"inputs": ["later-use"]}, "unexplained"),
    "real": ({"fix": {"result": "-result"}, "inputs": ["hashed"], "example": None}, "fix-untried"),
}
# Edits to packaged records. Each has caveats whose conditions hold for the calls that go wrong.
BROKEN = {
    "torch.nn.BatchNorm2d": ("None else 1 - momentum", "None else momentum"),
    "torch.nn.CrossEntropyLoss": ("paddle: weight\n", "paddle: weight\n    convert: None\n"),
    "torch.optim.RMSprop": ("paddle: momentum\n", "paddle: momentum\n    convert: momentum / 2\n"),
}
RATE_AS_OBJECT = """params:
  - {torch: optimizer, paddle: learning_rate}
  - {torch: gamma, paddle: gamma}"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    project.write("mappings/_shims.py", SHIMS)
    for name, (keys, _) in FIXES.items():
        caveat = {"note": "不同。", "example": {**NEGATIVE, "torch": f"torch.{name}(x)"}, **keys}
        caveats = json.dumps([{key: value for key, value in caveat.items() if value}])
        project.pair(f"torch.{name}", "(input)", "paddle.abs", "(x)", f"caveats: {caveats}")
    for api, (right, wrong) in BROKEN.items():
        path = shutil.copy(
            REPOSITORY / f"mappings/torch/{api}.yaml", project.root / "mappings/torch"
        )
        text = project.read(path)
        assert text.count(right) == 1
        project.write(path, text.replace(right, wrong).encode())
    scheduler = "torch.optim.lr_scheduler.ExponentialLR", "(optimizer, gamma)"
    target = "paddle.optimizer.lr.ExponentialDecay", "(learning_rate, gamma)"
    project.pair(*scheduler, *target, RATE_AS_OBJECT)
    project.output = project.verify(expect=1).stdout
    return project


def broken_rules(project, api):
    return {line.split(": ")[1].removeprefix("verify/") for line in project.findings_of(api)}


@pytest.mark.parametrize("name", FIXES)
def test_a_difference_is_explained_only_when_its_fix_removes_it(ran, name):
    found, rule = broken_rules(ran, f"torch.{name}"), FIXES[name][1]
    assert rule in found if rule else not found


def test_a_certain_fix_is_part_of_the_call_and_an_open_one_is_run_beside_it(ran):
    assert ran.evidence("torch.clone")["everyday"] == "agrees"
    assert ran.evidence("torch.positive")["everyday"] == "differs"
    assert ran.differences("torch.positive")[0]["fix"] == "mends"


@pytest.mark.parametrize("api", BROKEN)
def test_a_broken_row_does_not_hide_behind_the_records_caveats(ran, api):
    assert broken_rules(ran, api) & {"unexplained", "remedy-differs"}


def test_what_is_run_is_what_is_shown(ran):
    api = "torch.optim.lr_scheduler.ExponentialLR"
    shown = json.loads(ran.mapdoc("show", api, "--format", "json").stdout)
    assert shown["call"]["paddle"] == "paddle.optimizer.lr.ExponentialDecay(optimizer, gamma)"
    assert "ExponentialDecay(optimizer, " in shown["differences"][0]["paddle_code"]
    assert (shown["everyday"], broken_rules(ran, api)) == ("differs", {"unexplained"})


def test_a_probe_of_several_lines_is_printed_on_several(ran):
    assert "\n    s = paddle.optimizer.lr.ExponentialDecay(optimizer, " in ran.output
    assert "<U+000A>" not in ran.output


def test_evidence_goes_stale_with_a_shim(ran):
    ran.write("mappings/_shims.py", SHIMS.replace("paddle.clone(x)", "-x"))
    shown = json.loads(ran.mapdoc("show", "torch.clone", "--format", "json").stdout)
    assert shown["reason"] == "stale"
