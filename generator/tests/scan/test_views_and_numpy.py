"""Reads and writes through views, and NumPy's scalars, under the packaged catalogue."""

import json

import pytest

from .conftest import answers

HEAD = "import numpy as np, torch\nx, n = torch.rand(2, 3, 4), torch.arange(2)\n"
STRIDED, LEFT_BEHIND, NUMPY = "not adjacent", "left side is a view", ("NumPy int", "np.float32")


def check(scan, code, expected, *words):
    """A `quiet` answer is a `maybe` that only `--all` gives."""
    assert answers(scan(HEAD + code, "--all"), *words) == expected.replace("quiet", "maybe")
    assert answers(scan(HEAD + code), *words).split() == expected.replace("quiet", "").split()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("y = torch.zeros(2, 3, 4)[:, -1]; y[:, [1, 2]] = 1.", "yes"),
        ("x[::2][n] = 1", "yes"),
        ("y = x[..., 0].detach(); y[n] = 1", "yes"),
        ("x.permute(2, 0, 1)[[0]] = 1", "yes"),
        ("y = x[0]; y[n] = 1", "maybe"),
        ("y = x[0].T.T; y[n] = 1", "maybe"),
        ("y, z = x.chunk(2, 1); y[n] = 1", "maybe"),
        ("def f(y: torch.Tensor): y[:, [1, 2]] = 1", "maybe"),
        ("y = x[:, -1]; y[0] = 1; y[:, 1:] = 1; y[y > 0] = 1", ""),
        ("x[:, [1, 2]] = 1; x.data[[0]] = 1; x[n][[0]] = 1", ""),
        ("y = x[:, -1]; y.clone()[[0]] = 1; (y + 1)[[0]] = 1; (-y)[[0]] = 1", ""),
    ],
)
def test_an_assignment_through_a_view(scan, code, expected):
    check(scan, code, expected, STRIDED)


def test_an_assignment_through_a_strided_view_is_rewritten(scan):
    *_, use = (use for use in scan(HEAD + "y = x[:, -1]\ny[n] = 1") if use["line"] == 4)
    assert use["paddle"] == "set_items_in_view(y, n, 1)"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("y = x[:, 1:]; z = y[:, [1, 0]]", "yes"),
        ("z = x.permute(2, 0, 1)[..., n]", "yes"),
        ("y = x[:, 1:]; z = y[:, (1, 0)], y[:, range(2)], y[:, np.array([1, 0])]", "yes yes yes"),
        ("y, order = x[:, 1:], [1, 0]; z = y[:, order]", "maybe"),
        ("y, k = x[:, 1:], np.int64(1); z = y[:, k], y[:, k:]", ""),
        ("def f(y: torch.Tensor): return y[:, [1, 0]]", "quiet"),
        ("y = x[:, 1:]; z = y[[1, 0]], y[n, :], y[:, 0], y[y > 0], y.clone()[:, [1, 0]]", ""),
        ("z = x[:, [1, 0]]", ""),
    ],
)
def test_gathering_from_a_view(scan, code, expected):
    check(scan, code, expected, "reads the wrong elements")


def test_gathering_from_a_strided_view_is_rewritten(scan):
    *_, use = (use for use in scan(HEAD + "y = x[:, 1:]\nz = y[:, n]") if use["line"] == 4)
    assert use["paddle"] == "y.clone()[:, n]"


def test_show_cannot_rule_out_a_view(folder):
    assert STRIDED in folder.mapdoc("show", "x[:, [1, 2]] = 1.", "--lang=en").stdout


@pytest.mark.parametrize(
    ("code", "words", "expected"),
    [
        ("x[0][1:] = torch.rand(4)", "assigning through a view", "quiet"),
        ("x[0, 1:] = torch.rand(4)", "assigning through a view", ""),
        ("h = torch.rand(2, 2, requires_grad=True) * 2; h[0][1] = 0", "assigning through", "maybe"),
        ("torch.sigmoid_(x[0]); x[0].relu_()", "Called on a view", "quiet quiet"),
        ("x[1:].resize_(2)", "whole storage", "yes"),
        ("torch.nn.init.normal_(x[0])", "or a slice", "yes"),
        ("torch.nn.init.normal_(std=2., tensor=x[0])", "or a slice", "yes"),
        ("torch.nn.init.normal_(std=2., tensor=w.data)", "or a slice", "yes"),
        ("y = x.data; y += 1", LEFT_BEHIND, "yes"),
        ("y = x.detach(); y *= 2", LEFT_BEHIND, "yes"),
        ("y, z = x.chunk(2); z += 1", LEFT_BEHIND, "yes"),
        ("y = x.reshape(-1); y += 1", LEFT_BEHIND, "yes"),
        ("y = torch.flatten(x); y += 1", LEFT_BEHIND, "yes"),
        ("y = x.mT.reshape(-1); y += 1; x = x.flatten(); x += 1", LEFT_BEHIND, ""),
        ("y = x[:, -1]; y[[0, 1]] += 1", LEFT_BEHIND, "yes"),
        ("y = x.mT; y[:, n] *= 2", LEFT_BEHIND, "yes"),
        ("y = x.mT; y[y > 0] += 1", LEFT_BEHIND, "yes"),
        ("y = x[:, -1]; y[i] += 1; y[:, 1:] += 1; x[n] += 1", LEFT_BEHIND, ""),
        ("y = batch.detach(); y += 1", LEFT_BEHIND, "maybe"),
        ("y = x.detach().clone(); y += 1; y = x.exp().data; y += 1; x.data += 1", LEFT_BEHIND, ""),
    ],
)
def test_other_changes_through_a_view(scan, code, words, expected):
    check(scan, code, expected, words)


def test_detaching_alone_hears_nothing(scan):
    uses = [use for use in scan(HEAD + "y = x.data; z = x.detach()") if use["line"] == 3]
    assert [use["warnings"] for use in uses] == [[], []]


@pytest.mark.parametrize(
    ("code", "paddle"),
    [
        ("n * np.float32(2.5)", "n * float(np.float32(2.5))"),
        ("s = np.float32(2.5); s * n", "float(s) * n"),
        ("s = np.float32(len(k)) / 2; n.mul(other=s)", "n * float(s)"),
        ("from numpy import float16; s = float16(2.5); n + s", "n + float(s)"),
        ("for axis in np.arange(3): x.transpose(0, axis)", "x.transpose(0, int(axis))"),
        ("a = np.argmax(k); x.transpose(0, a + 1)", "x.transpose(0, int(a + 1))"),
        ("size = np.prod(x.shape[:2]); x.view(size, -1)", "x.view([int(size), -1])"),
        ("x.view(np.prod(x.shape))", "x.view([int(np.prod(x.shape))])"),
        ("x.reshape(-1, np.prod(x.shape))", "x.reshape([-1, int(np.prod(x.shape))])"),
        ("size = np.int64(24); x.view(size)", "x.view([int(size)])"),
    ],
)
def test_a_plain_numpy_scalar_is_certain_and_gets_the_fix(scan, code, paddle):
    uses = scan(HEAD + code)
    assert answers(uses, *NUMPY) == "yes"
    assert paddle in [use["paddle"] for use in uses]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("n.mul(y)", "quiet"),
        ("n * y", "quiet"),
        ("x.view(k, -1)", "quiet"),
        ("k = np.sum(a).item(); x.view(k, -1)", "quiet"),
        ("n * np.sqrt(k)", "maybe"),
        ("k = np.sum(a) * b; x.view(k, -1)", "maybe"),
        ("k = np.int64(2) if a else 2; x.view(k, -1)", "maybe"),
        ("self.k = n.numpy()[0]; x.view(self.k, -1)", "maybe"),
        ("def f(axis: np.integer): x.transpose(0, axis)", "maybe"),
        ("k = int(np.sum(a)); x.view(k, -1)", ""),
        ("s = np.float64(2.5); n * s; n.mul(s); x * np.float32(2.5)", ""),
    ],
)
def test_an_open_numpy_caveat_is_printed_only_with_a_sign(scan, folder, code, expected):
    check(scan, code, expected, *NUMPY)
    report = " ".join(folder.mapdoc("scan", "code.py", "--lang=en").stdout.split())
    assert any(word in report for word in NUMPY) == (expected == "maybe")


@pytest.mark.parametrize(
    ("call", "is_in_text"),
    [("x.mul(y)", False), ("x.view(n, -1)", False), ("x.mul(np.sqrt(y))", True)],
)
def test_show_needs_the_same_sign(folder, call, is_in_text):
    text = folder.mapdoc("show", call, "--lang=en").stdout
    assert any(word in text for word in NUMPY) == is_in_text
    shown = json.loads(folder.mapdoc("show", call, "--lang=en", "--format=json").stdout)
    assert answers([{"warnings": shown["caveats"]}], *NUMPY) == "maybe"


@pytest.mark.parametrize("data", ["scores", "np.ones(2)", "n.numpy()", "[0.5, 1.5]"])
@pytest.mark.parametrize("code", ["n * np.float32({})", "s = np.float32({}); n * s"])
def test_what_may_be_an_array_is_not_rewritten_as_a_scalar(scan, code, data):
    uses = scan(HEAD + code.format(data))
    assert answers(uses, *NUMPY) == "maybe"
    assert not any("float(" in use["paddle"] for use in uses)


def test_a_list_of_numpy_doubles_keeps_its_dtype(scan):
    *_, use = scan(HEAD + "s = np.float64(1.5); torch.tensor([s])")
    assert answers([use], "float64 NumPy") == "yes"


def test_a_numpy_scalar_may_be_written_twice(scan):
    *_, use = scan(HEAD + "n.pow(np.float32(2.5))")
    assert use["why"] is None
    assert "promoted(n, " in use["paddle"]


def test_a_caveat_that_python_numbers_meet_too_needs_no_sign(folder):
    assert "integer fill" in folder.mapdoc("show", "torch.full((2,), k)", "--lang=en").stdout


def test_a_mask_hears_of_no_missing_kernel_once_its_fix_avoids_that(scan):
    assert answers(scan(HEAD + "(x > 0).cumsum(0)"), "here for `bool`") == ""
