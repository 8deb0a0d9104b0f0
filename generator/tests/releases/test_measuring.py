"""`verify --release`, on the real Paddle with some of what older releases lack taken away."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.spellings import spellings_of
from mapdoc.records.project import Project
from release_support import unary_record
from support import Workspace

pytestmark = pytest.mark.frameworks

OLDER_PADDLE = """
import paddle

paddle.__version__ = "3.1.7"
del paddle.cat, paddle.erf, paddle.expm1
real_sum, real_sin, real_zeros = paddle.sum, paddle.sin, paddle.zeros
paddle.sum = lambda x, axis=None, dtype=None, keepdim=False: real_sum(x, axis, dtype, keepdim)
paddle.sin = lambda x: real_sin(x.abs())
paddle.zeros = lambda shape, dtype=None: real_zeros(shape, dtype)
real_lerp, real_tanh = paddle.lerp, paddle.Tensor.tanh
paddle.lerp = lambda x, y, weight: real_lerp(x, y, weight)
paddle.Tensor.tanh = lambda self: real_tanh(self.flatten())
real_where = paddle.where
paddle.where = lambda test, x, y: real_where(test, x, y) if not test.any() else 1 / 0
real_sinh = paddle.sinh
paddle.sinh = lambda x: real_sinh(x).detach()
real_asin = paddle.asin
paddle.asin = lambda x: real_asin(x.abs())
real_prod = paddle.prod
paddle.prod = lambda x, axis=None: real_prod(x, axis)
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
    *map(unary_record, ("sin", "cos", "erf", "bitwise_not")),
    """
    api: torch.cuda.synchronize
    signature: (device=None)
    paddle: {api: paddle.device.synchronize, signature: (device=None)}
    """,
    """
    api: torch.lerp
    signature: (input, end, weight)
    paddle: {api: paddle.lerp, signature: '(x, y, weight)'}
    params:
      - {torch: input, paddle: x, keyword_alias: true}
      - {torch: end, paddle: y, keyword_alias: true}
      - {torch: weight, paddle: weight}
    """,
    """
    api: torch.Tensor.tanh
    signature: ()
    paddle: {api: paddle.Tensor.tanh, signature: ()}
    """,
    unary_record(
        "exp",
        """
        caveats:
          - note: 修正只在遇到 NaN 时报错。
            inputs: [nan]
            fix: {result: 'paddle.where(input.isnan(), input, result)'}
        """,
    ),
    """
    api: torch.special.exp2
    signature: (input)
    paddle: {api: paddle.pow, signature: '(x, y)'}
    recipe: paddle.expm1(input * 0.69314718) + 1
    """,
    """
    api: torch.prod
    signature: (input, dim=None)
    paddle: {api: paddle.prod, signature: '(x, axis=None)'}
    params: [{torch: input, paddle: x}, {torch: dim, paddle: axis, keyword_alias: true}]
    caveats: [{note: 修正不使用关键字别名。, if: dim is not None, fix: {call: paddle.prod}}]
    """,
    unary_record("tan", paddle="notinstalled.tan"),
    unary_record(
        "neg",
        """
        probe: {skip: 只运行示例。}
        examples:
          - setup: x = torch.tensor([0.5])
            torch: result = torch.neg(torch.erf(x))
            paddle: result = paddle.neg(paddle.erf(x))
        """,
    ),
    unary_record(
        "asin",
        """
        probe: {skip: 只运行示例。}
        examples:
          - setup: x = torch.tensor([0.5])
            torch: result = torch.asin(x)
            paddle: result = paddle.asin(x)
          - decisive: true
            setup: x = torch.tensor([-0.5])
            torch: result = torch.asin(input=x)
            paddle: result = paddle.asin(x=x)
        """,
    ),
    unary_record(
        "sinh",
        """
        examples:
          - decisive: true
            setup: x = torch.tensor([0.5], requires_grad=True)
            torch: torch.sinh(x).sum().backward(); result = x.grad
            paddle: paddle.sinh(x).sum().backward(); result = x.grad
        """,
    ),
]
RESULTS = "mappings/_observed/_releases.json"


def interpreter(project, folder, start_up, frameworks_python):
    """A Python that has the frameworks, and runs `start_up` first."""
    path = project.write(f"{folder}/sitecustomize.py", start_up).parent
    script = f'#!/bin/sh\nPYTHONPATH="{path}" exec "{frameworks_python}" "$@"\n'
    python = project.write(f"{folder}/python", script)
    python.chmod(0o755)
    return python


def stored(project, api):
    """The results of the API's own spelling on the older Paddle, which `features.py` explains."""
    reader = Project(project.root)
    real = load_catalogue(reader).mappings[api]
    own = spellings_of(reader, real, real.variants[0])[0]
    return {"-" * (not works) + feature for feature, works in own.results["3.1.7"].items()}


@pytest.fixture(scope="module")
def measured(tmp_path_factory, frameworks_python):
    project = Workspace(tmp_path_factory.mktemp("我的 project"))
    project.write("mappings/_config.yaml", "frameworks: {torch: 2.16.0, paddle: 3.3.1}\n")
    for record in RECORDS:
        project.record(record)
    project.python = interpreter(project, "older", OLDER_PADDLE, frameworks_python)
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
    assert "3 cannot be run here" in measured.output and "6 fail" in measured.output


@pytest.mark.parametrize(
    ("api", "expected"),
    [
        # Each keyword answers for itself.
        ("torch.lerp", "(name) (call) input end weight -input= -end= weight="),
        # It works on a vector, and not on a matrix.
        ("torch.Tensor.tanh", "(name) -(call)"),
        # Integers are its ordinary input.
        ("torch.bitwise_not", "(name) (call) input input="),
        # The fix runs, except on the data that it is for.
        ("torch.exp", "(name) (call) input input= -#0"),
        # The fix writes `axis=`, which must not hide that `dim=` is unknown.
        ("torch.prod", "(name) (call) input input= dim -dim= #0"),
        # The recipe needs an absent name, but the API's counterpart exists.
        ("torch.special.exp2", "(name) -(call)"),
        # Nothing is known without the counterpart's library.
        ("torch.tan", ""),
        # The example fails in another call.
        ("torch.neg", "(name)"),
        # Only its decisive example takes a gradient.
        ("torch.sinh", "(name) -(call) -input input="),
        # A decisive example fails the plain call, though another example agrees.
        ("torch.asin", "(name) -(call) input -input="),
    ],
)
def test_credit_and_blame_go_to_the_feature_that_earned_them(measured, api, expected):
    assert stored(measured, api) == set(expected.split())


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
    assert output.endswith("the plain calls of 1 record: 1 works.\n")
    assert "torch.cat " in measured.read(RESULTS)


def test_a_named_records_verdict_says_what_it_takes_to_work(measured):
    verdicts = {
        "torch.cat": "works, with spelling 4",
        "torch.cos": "works",
        "torch.exp": "works, except for #0",
        "torch.sin": "fails",
        "torch.sum": "works, with spelling 2",
    }
    output = measured.mapdoc("verify", "--release", "--python", measured.python, *verdicts).stdout
    lines = (line.split(": ") for line in output.splitlines() if line.startswith("torch."))
    assert dict(lines) == verdicts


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


@pytest.mark.parametrize(
    ("versions", "refusal"),
    [(("2.16.0", "0.0.0"), "development build"), (("2.5.1", "3.1.7"), "has torch 2.5.1")],
)
def test_versions_that_would_mislead_are_refused(measured, frameworks_python, versions, refusal):
    start_up = f"import torch, paddle\ntorch.__version__, paddle.__version__ = {versions}\n"
    python = interpreter(measured, "other", start_up, frameworks_python)
    before = measured.read(RESULTS)
    result = measured.mapdoc("verify", "--release", "--python", python, expect=2)
    assert refusal in result.stderr and measured.read(RESULTS) == before


def test_two_releases_measured_at_once_are_both_kept(measured, frameworks_python):
    def measure(version):
        start_up = f"import paddle\npaddle.__version__ = {version!r}\n"
        python = interpreter(measured, version, start_up, frameworks_python)
        measured.mapdoc("verify", "--release", "--python", python, "torch.erf")

    before = measured.read(RESULTS)
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(measure, ["3.0.5", "3.4.0"]))
        assert [*json.loads(measured.read(RESULTS))["releases"]] == ["3.0.5", "3.1.7", "3.4.0"]
        # The call works on 3.4.0 too, but the catalogue's release comes first.
        assert shown(measured, "torch.erf(x)", "--paddle", "3.1.7")["call"]["needs"] == "3.3.1"
    finally:
        measured.write(RESULTS, before)


def test_a_record_that_does_not_load_keeps_its_results(measured):
    path, results = "mappings/torch/torch.cos.yaml", measured.read(RESULTS)
    before = measured.read(path)
    try:
        measured.write(path, "api: [")
        measured.mapdoc("verify", "--release", "--python", measured.python, expect=1)
        assert measured.read(RESULTS) == results
    finally:
        measured.write(path, before)
