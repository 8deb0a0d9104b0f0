"""A page hands out calls that have their fixes, with the shims that they need."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from mapdoc.catalogue.load import load_by_name
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence
from mapdoc.records.project import Project
from mapdoc.website.summary import _paddle_names
from support import Workspace
from website.conftest import RAN, fill
from website.test_reading import copied

SHIMS = """\
import paddle


def halved(x):
    return paddle.scale(x, 0.5)


def quartered(x):
    return halved(halved(x))


def flipped(x):
    return paddle.flip(x, 0)


def unused(x):
    return x
"""
HALVED = "import paddle\n\ndef halved(x):\n    return paddle.scale(x, 0.5)\n"
QUARTERED = "def quartered(x):\n    return halved(halved(x))\n"
FLIPPED = "import paddle\n\ndef flipped(x):\n    return paddle.flip(x, 0)\n"
EXAMPLE = (
    "{setup: 'x = torch.tensor([4., 8.])', torch: 'result = torch.abs(x%s)', paddle: result = x}"
)
RECORD = f"""
api: torch.abs
signature: (input, dim=None, mode='a', scale=1)
paddle: {{api: paddle.abs, signature: "(input, dim=None, mode='a', scale=1)"}}
params:
  - {{torch: input, paddle: input}}
  - {{torch: dim, paddle: dim}}
  - {{torch: mode, paddle: mode}}
  - {{torch: scale, paddle: scale, action: rewrite, convert: 1 / scale}}
caveats:
  - {{note: 总是偏大。, example: {EXAMPLE % ""}, fix: {{result: quartered(result)}}}}
  - note: 顺序相反。
    if: mode == 'b' and dim is None
    example: {EXAMPLE % ', mode="b"'}
    fix: {{result: flipped(result)}}
  - {{note: 倍数互为倒数。, if: scale != 1, example: {EXAMPLE % ", scale=2"}, avoided: true}}
"""
ALIAS = "api: torch.absolute\nalias_of: torch.abs"
SILENT = ExampleRun("differs", "1", "2", "value")
FOUND = Difference("value", "nan", "torch.abs(n)", "halved(n)", "1", "2", explained=True)
PLAIN = "quartered(paddle.abs(input))"
FIXED = "quartered(flipped(paddle.abs(input, mode=mode)))"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("fixes"))
    workspace.write("mappings/_shims.py", SHIMS)
    evidence = Evidence(differences=(FOUND,), caveats=(SILENT,) * 3, everyday="agrees", **RAN)
    fill(workspace, (RECORD, ALIAS), {"torch.abs": evidence}).mapdoc("html", "--out", "out")
    return workspace


@pytest.fixture(scope="module")
def data(built):
    entries = json.loads(built.read("out/data/mappings.json"))["mappings"]
    return next(entry for entry in entries if entry["api"] == "torch.abs")


def test_the_call_has_the_fixes_that_every_such_call_needs(built, data):
    assert data["call"]["paddle"] == PLAIN
    assert data["shims"] == data["call"]["shims"] == [HALVED, QUARTERED]
    assert data["differences"][0]["shims"] == [HALVED]
    assert json.loads(built.mapdoc("show", "torch.abs", "--format", "json").stdout) == data


def test_a_caveat_has_its_fix_on_a_call_that_can_meet_it(data):
    assert [(c["mended"], c["avoided"], c["paddle"], c["shims"]) for c in data["caveats"]] == [
        (True, False, PLAIN, [HALVED, QUARTERED]),
        (False, False, FIXED, [HALVED, QUARTERED, FLIPPED]),
        (True, True, None, []),
    ]
    assert data["caveats"][1]["fix"] == {"result": "flipped(result)"}
    remedy = f"{HALVED}\n{QUARTERED}\n\nresult = quartered(paddle.abs(x, scale=0.5))"
    assert data["caveats"][2]["remedy"] == remedy


@pytest.mark.parametrize(
    ("condition", "fix", "paddle"),
    [
        ("scale == 1", "result * 2", "paddle.abs(input, dim=dim) * 2"),
        ("dim == 0", "result * scale", "paddle.abs(input, dim=dim, scale=scale) * scale"),
        ("'dim' not in passed", "result * 2", "paddle.abs(input) * 2"),
    ],
)
def test_a_fixed_call_passes_what_the_fix_reads_and_the_condition_needs(
    project, condition, fix, paddle
):
    project.record(f"""
api: torch.abs
signature: (input, dim=None, scale=1)
headline: [dim]
paddle: {{api: paddle.abs, signature: "(input, dim=None, scale=1)"}}
caveats: [{{note: 不同。, if: "{condition}", inputs: [half], fix: {{result: {fix}}}}}]
""")
    shown = json.loads(project.mapdoc("show", "torch.abs", "--format", "json").stdout)
    assert shown["caveats"][0]["paddle"] == paddle


def test_a_repeated_sentence_gives_way_at_the_top(project):
    caveats = "{note: 偏大。, inputs: [half]}, {note: 偏大。, inputs: [nan]}, {note: 偏小。}"
    project.record(f"api: torch.abs\nsignature: (x)\nrecipe: abs(x)\ncaveats: [{caveats}]")
    shown = project.mapdoc("show", "torch.abs").stdout
    assert re.findall("偏[大小]", shown)[:3] == ["偏大", "偏小", "偏大"]


def test_what_a_copied_call_meets_is_among_the_silent_errors(built):
    copied_calls = built.read("out/browse/differences.html").split("<section")[1]
    assert 'data-group="copied"' in copied_calls
    assert re.findall("总是偏大|互为倒数|顺序相反", copied_calls) == [
        "总是偏大",
        "互为倒数",
        "顺序相反",
    ]


def test_the_page_leads_with_the_fixed_call_and_has_each_shim_once(built, tab):
    tab.goto((built.root / "out/en/api/torch.abs.html").as_uri())
    expect(tab.locator(".calls .paddle pre")).to_have_text(PLAIN, use_inner_text=True)
    expect(tab.locator(".instruction")).to_contain_text("Write it as shown.")
    expect(tab.locator(".row-call .converted")).to_have_text(
        "quartered(paddle.abs(input, scale=1 / scale))"
    )
    expect(tab.locator(".pitfalls .effect")).to_have_text(
        ["Do not copy torch's call", "Do not copy torch's call", "Other values, no error"]
    )
    expect(tab.locator(".offer > pre")).to_have_text([FIXED], use_inner_text=True)
    expect(tab.locator(".shim .code-label")).to_have_text(["halved", "quartered", "flipped"])
    assert tab.inner_text("main").count("def halved") == 1
    tab.click(".offer summary")
    expect(tab.locator(".offer details pre")).to_contain_text("def flipped", use_inner_text=True)
    tab.click(".calls .needs")
    expect(tab.locator("#shim-quartered")).to_be_in_viewport()


def test_a_warnings_fix_runs_as_copied(built, tab, frameworks_python):
    tab.set_viewport_size({"width": 1280, "height": 1200})
    tab.goto((built.root / "out/api/torch.abs.html").as_uri())
    *definitions, call = copied(tab, ".offer .copy").split("\n")
    assert call == FIXED
    # The record's `mode` is made up, so Paddle's function must be made to take it.
    given = ["input, mode = paddle.to_tensor([4., 8.]), 'b'", "paddle.abs = lambda x, mode: x"]
    script = "\n".join([*definitions, *given, f"print({call})"])
    ran = subprocess.run([frameworks_python, "-c", script], capture_output=True, text=True)
    assert "[2., 1.]" in ran.stdout, ran.stderr


@pytest.mark.parametrize("api", ["torch.abs", "torch.absolute"])
def test_copy_gives_the_shims_with_the_call(built, tab, api):
    tab.goto((built.root / f"out/api/{api}.html").as_uri())
    assert copied(tab, ".calls .copy") == f"{HALVED}\n\n{QUARTERED}\n\n{PLAIN}"


def test_a_copied_remedy_runs(built, tab, frameworks_python):
    tab.goto((built.root / "out/api/torch.abs.html").as_uri())
    script = copied(tab, "#caveat-1-remedy .both .copy")
    ran = subprocess.run([frameworks_python, "-c", script], capture_output=True, text=True)
    assert "[1., 2.]" in ran.stdout, ran.stderr


def test_a_rebuild_follows_an_edit_to_a_shim(project):
    project.record(RECORD)
    for factor in ("0.5", "0.125"):
        project.write("mappings/_shims.py", SHIMS.replace("0.5", factor))
        project.mapdoc("html", "--out", "out")
        for path in ("data/mappings.json", "api/torch.abs.md"):
            assert f"paddle.scale(x, {factor})" in project.read(f"out/{path}")


def test_each_part_of_a_fix_gives_its_search_words(project):
    fix = "{arguments: {input: input.clone()}, result: result.astype(input.dtype)}"
    project.record(f"api: torch.f\nsignature: (input)\ncaveats: [{{note: 不同。, fix: {fix}}}]")
    mapping, _ = load_by_name(Project(project.root), "torch.f")
    assert _paddle_names(mapping) == ["astype", "clone"]
