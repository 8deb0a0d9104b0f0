"""What readers get from the packaged results."""

import json

import pytest

from support import REPOSITORY, Workspace


def shown(project, query, *options):
    result = project.mapdoc("show", query, "--format", "json", "--lang", "en", *options)
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("api", "since"),
    [
        ("torch.abs", "2.6.2"),
        ("torch.cat", "3.2.2"),
        ("nn.Linear", "3.3.1"),
        ("torch.absolute", "2.6.2"),
    ],
)
def test_since_is_the_oldest_release_on_which_the_call_worked(project, api, since):
    assert shown(project, api)["since"] == since


@pytest.mark.parametrize(
    ("release", "torch", "paddle"),
    [
        ("3.0", "torch.cat([a, b], dim=1)", "paddle.concat([a, b], axis=1)"),
        ("3.2", "torch.cat([a, b], dim=1)", "paddle.cat([a, b], dim=1)"),
        ("3.0", "torch.zeros(2, 3).sum(dim=1)", "paddle.zeros((2, 3)).sum(axis=1)"),
        ("3.0", "x.reshape(2, -1)", "x.reshape((2, -1))"),
        ("3.0", "x.topk(2).values", "Extreme(*x.topk(2, -1, True, True)).values"),
        ("3.3", "nn.Linear(3, 2)", "paddle.compat.nn.Linear(3, 2)"),
        ("3.0", "torch.cat", "paddle.concat(tensors)"),
    ],
)
def test_a_call_is_spelt_for_the_release(project, release, torch, paddle):
    assert shown(project, torch, "--paddle", release)["call"]["paddle"] == paddle


@pytest.mark.parametrize("device", ["'cuda'", "'cuda:1'", "'mps'", "0"])
def test_a_call_for_an_accelerator_is_not_shown_as_tried(project, device):
    assert shown(project, "torch.zeros(2, device='cpu')", "--paddle", "3.0")["call"]["tried"]
    call = shown(project, f"torch.zeros(2, device={device})", "--paddle", "3.0")["call"]
    assert call["paddle"] and not call["tried"]


def test_a_refused_call_keeps_the_advice_for_that_release(project):
    line = "nn.Linear(2, 3).weight.sum()"
    text = project.mapdoc("show", line, "--paddle", "3.0", "--lang", "en").stdout
    assert "needs Paddle 3.3.1" in text and "`weight.T`" in text


@pytest.mark.parametrize(
    ("line", "paddle"),
    [
        ("same = x.shape == (2, 3)", "tuple(x.shape)"),
        ("shape = x.size()[:-1] + (2, 3)", "tuple(x.shape)"),
        ("rows = x.shape[0]", "x.shape"),
        ("rows, columns = x.size()[:2]", "x.shape"),
        ("y = torch.zeros(x.shape)", "x.shape"),
        ("y = x.view(2, 3)", "x.reshape((2, 3))"),
        ("layer = torch.nn.LayerNorm(8, eps=eps)", "paddle.nn.LayerNorm(8, epsilon=eps)"),
        ("y = x.data", "x.detach()"),
        ("isinstance(x, torch.nn.Parameter)", "paddle.base.framework.EagerParamBase"),
    ],
)
def test_what_only_later_code_or_a_fix_would_show_is_avoided(project, line, paddle):
    project.write("net.py", f"import torch\n\ndef f(x: torch.Tensor, eps):\n    {line}\n")
    result = project.mapdoc("scan", "net.py", "--paddle", "3.2", "--format", "json", expect=None)
    assert paddle in [use["paddle"] for use in json.loads(result.stdout)]


@pytest.mark.parametrize("release", ["2.6", "3.0", "3.1", "3.2"])
def test_an_assignment_that_would_freeze_a_parameter_is_not_handed_out(project, release):
    project.write("step.py", "import torch\n\ndef f(p: torch.Tensor, y):\n    p.data = y\n")
    result = project.mapdoc("scan", "step.py", "--paddle", release, "--format", "json", expect=None)
    (use,) = (use for use in json.loads(result.stdout) if use["api"] == "torch.Tensor.data")
    assert (use["paddle"], use["needs"]) == (None, "3.3.1")
    assert "set_value" in use["release_note"]


def test_an_older_spelling_comes_with_what_it_changes(project):
    text = project.mapdoc("show", "nn.Linear(3, 2)", "--paddle", "3.2", "--lang", "en").stdout
    assert "-> paddle.nn.Linear(3, 2" in text and "transpose" in text
    assert "compat" not in text.partition("Caveats")[0]


@pytest.mark.parametrize(
    ("asked", "answered"),
    [("3.4", "3.3.1"), ("3.2.0", "3.1.1"), ("3.1.9", "3.1.1"), ("2.7", "2.6.2")],
)
def test_an_unmeasured_release_is_said_to_be_so(project, asked, answered):
    result = project.mapdoc("show", "torch.abs(x)", "--paddle", asked)
    assert f"Paddle {asked} is unmeasured. These calls are for {answered}." in result.stderr


@pytest.mark.parametrize("asked", ["3.2", "3.2.2", "v3.2.2", "3.2.2.post118", "3.3.1"])
def test_a_measured_release_needs_no_notice(project, asked):
    assert project.mapdoc("show", "torch.abs(x)", "--paddle", asked).stderr == ""


@pytest.mark.parametrize("asked", ["2.4", "three", "3", ""])
def test_a_release_that_nothing_answers_for_is_refused(project, asked):
    result = project.mapdoc("show", "torch.abs", "--paddle", asked, expect=2)
    assert "Measured: 2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1." in result.stderr


def test_scan_gives_older_calls_and_names_what_the_release_lacks(project):
    project.write(
        "net.py",
        """
        import torch

        class Net(torch.nn.Module):
            def forward(self, x: torch.Tensor):
                torch.cuda.device_count()
                return torch.cat([x, x], dim=1), torch.msort(x), torch.abs(x)
        """,
    )
    result = project.mapdoc("scan", "net.py", "--paddle", "3.0", "--format", "json")
    uses = {use["api"]: use for use in json.loads(result.stdout)}
    assert uses["torch.nn.Module"]["paddle"] == "paddle.nn.Layer"
    assert uses["torch.cat"]["paddle"] == "paddle.concat([x, x], axis=1)"
    assert (uses["torch.msort"]["paddle"], uses["torch.msort"]["needs"]) == (None, "3.2.2")
    assert uses["torch.abs"]["tried"]
    for form in ("text", "markdown", "html"):
        options = ("--paddle", "3.0", "--lang", "en", "--format", form)
        report = project.mapdoc("scan", "net.py", *options).stdout
        assert "needs Paddle 3.2.2" in report and "for Paddle 3.0.0" in report


def test_a_markdown_page_says_what_it_needs_unless_that_is_the_oldest(tmp_path):
    Workspace(REPOSITORY).mapdoc("render", "--out", tmp_path, "torch.nn.Linear", "torch.lerp")
    linear, lerp = (
        next(tmp_path.rglob(f"*.{name}.md")).read_text("utf-8") for name in ("Linear", "lerp")
    )
    summary = linear.partition("### 转写示例")[0]
    assert "需要 Paddle 3.3 及以上版本" in summary and "`paddle.nn.Linear(in_features" in summary
    assert "需要 Paddle" not in lerp


@pytest.mark.parametrize(
    "text",
    ["", "<<<<<<< HEAD", '{"format": 2}', '{"format": 1, "releases": [1], "spellings": {"a": 1}}'],
)
def test_a_damaged_file_is_named_and_hides_no_page(project, text):
    project.record(
        "api: torch.abs\nsignature: (input)\npaddle: {api: paddle.abs, signature: (x)}\n"
    )
    project.write("mappings/_observed/_releases.json", text)
    result = project.mapdoc("show", "torch.abs")
    assert "paddle.abs" in result.stdout and "_releases.json:1:" in result.stderr
    assert (
        "_releases.json:1:"
        in project.mapdoc("show", "torch.abs", "--paddle", "3.0", expect=2).stderr
    )
