"""`verify --release`, on the real Paddle with some of what older releases lack taken away."""

import json

import pytest

from support import Workspace

pytestmark = pytest.mark.frameworks

OLDER_PADDLE = """
import paddle

paddle.__version__ = "3.1.7"
del paddle.cat, paddle.erf
real_sum, real_sin, real_zeros = paddle.sum, paddle.sin, paddle.zeros
paddle.sum = lambda x, axis=None, dtype=None, keepdim=False: real_sum(x, axis, dtype, keepdim)
paddle.sin = lambda x: real_sin(x.abs())
paddle.zeros = lambda shape, dtype=None: real_zeros(shape, dtype)
"""
RECORDS = [
    """
    api: torch.cat
    signature: (tensors, dim=0)
    paddle: {api: paddle.cat, signature: '(x, axis=0)'}
    params:
      - {torch: tensors, paddle: x, keyword_alias: true}
      - {torch: dim, paddle: axis, keyword_alias: true}
    older:
      - paddle: {api: paddle.stack}
      - paddle: {api: paddle.concat}
        note: 旧名称。
    """,
    """
    api: torch.sum
    signature: (input, dim=None, keepdim=False)
    paddle: {api: paddle.sum, signature: '(x, axis=None, dtype=None, keepdim=False)'}
    params:
      - {torch: input, paddle: x, keyword_alias: true}
      - {torch: dim, paddle: axis, keyword_alias: true}
      - {torch: keepdim, paddle: keepdim}
    """,
    """
    api: torch.zeros
    signature: (*size, device=None)
    paddle: {api: paddle.zeros, signature: '(shape, dtype=None, *, device=None)'}
    params: [{torch: size, paddle: shape}, {torch: device, paddle: device}]
    """,
    *(
        f"""
        api: torch.{name}
        signature: (input)
        paddle: {{api: paddle.{name}, signature: (x)}}
        params: [{{torch: input, paddle: x}}]
        """
        for name in ("sin", "cos", "erf")
    ),
    """
    api: torch.cuda.synchronize
    signature: (device=None)
    paddle: {api: paddle.device.synchronize, signature: (device=None)}
    """,
]
RESULTS = "mappings/_observed/_releases.json"


@pytest.fixture(scope="module")
def measured(tmp_path_factory, frameworks_python):
    project = Workspace(tmp_path_factory.mktemp("我的 project"))
    project.write("mappings/_config.yaml", "frameworks: {torch: 2.16.0, paddle: 3.3.1}\n")
    for record in RECORDS:
        project.record(record)
    older = project.write("older/sitecustomize.py", OLDER_PADDLE).parent
    script = f'#!/bin/sh\nPYTHONPATH="{older}" exec "{frameworks_python}" "$@"\n'
    project.python = project.write("older/python", script)
    project.python.chmod(0o755)
    project.mapdoc("verify", "--python", frameworks_python, "torch.cat", "torch.cos")
    project.output = project.mapdoc("verify", "--release", "--python", project.python).stdout
    return project


def shown(project, query, *options):
    return json.loads(project.mapdoc("show", query, "--format", "json", *options).stdout)


@pytest.mark.parametrize(
    ("torch", "paddle"),
    [
        ("torch.cat([a, b], dim=1)", "paddle.concat([a, b], axis=1)"),
        ("torch.sum(x, dim=1)", "paddle.sum(x, axis=1)"),
        ("torch.sum(x, 1, True)", "paddle.sum(x, 1, keepdim=True)"),
        ("torch.zeros(2, 3, device=d)", "paddle.zeros((2, 3)).to(device=d)"),
        ("torch.cos(x)", "paddle.cos(x)"),
    ],
)
def test_a_call_gets_the_first_spelling_that_agreed(measured, torch, paddle):
    call = shown(measured, torch, "--paddle", "3.1.7")["call"]
    assert (call["paddle"], call["tried"]) == (paddle, True)


@pytest.mark.parametrize("torch", ["torch.erf(x)", "torch.sin(x)"])
def test_an_absent_name_and_other_values_both_need_the_catalogues_release(measured, torch):
    call = shown(measured, torch, "--paddle", "3.1.7")["call"]
    assert (call["paddle"], call["needs"]) == (None, "3.3.1")


def test_what_cannot_be_run_is_not_shown_as_working(measured):
    answer = shown(measured, "torch.cuda.synchronize()", "--paddle", "3.1.7")
    assert (answer["since"], answer["call"]["tried"]) == (None, False)
    assert "1 cannot be run here" in measured.output and "2 fail" in measured.output


def test_since_is_of_the_pages_own_call(measured):
    assert shown(measured, "torch.cos")["since"] == "3.1.7"
    cat = shown(measured, "torch.cat")
    assert cat["since"] == "3.3.1"
    assert [(one["releases"], one["paddle"], one["note"]) for one in cat["older"]] == [
        (["3.1.7"], "paddle.concat(tensors)", "旧名称。")
    ]


def test_a_named_record_tells_what_failed(measured):
    output = measured.mapdoc("verify", "--release", "--python", measured.python, "torch.sum").stdout
    assert "spelling 1: dim=: " in output and "unexpected keyword argument 'dim'" in output
    assert "torch.cat " in measured.read(RESULTS)


def test_results_go_stale_with_the_record_but_not_with_its_notes(measured):
    path = "mappings/torch/torch.cos.yaml"
    before = measured.read(path)
    try:
        measured.write(path, f"{before}description: 余弦。\n")
        assert shown(measured, "torch.cos(x)", "--paddle", "3.1.7")["call"]["tried"]
        measured.write(path, before.replace("paddle.cos", "paddle.cosh"))
        assert not shown(measured, "torch.cos(x)", "--paddle", "3.1.7")["call"]["tried"]
    finally:
        measured.write(path, before)


def test_the_projects_own_paddle_is_refused(measured, frameworks_python):
    before = measured.read(RESULTS)
    result = measured.mapdoc("verify", "--release", "--python", frameworks_python, expect=2)
    assert "Omit `--release`" in result.stderr and measured.read(RESULTS) == before
