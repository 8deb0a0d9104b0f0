"""With `--paddle`, a use gets a spelling that fits its place, or the release that it needs."""

import json

import pytest

HEAD = "import torch\nfrom torch import nn\np, x = torch.rand(2), torch.rand(2)\n"


def uses_of(scan, code, member, release="3.0"):
    uses = scan(HEAD + code, "--paddle", release)
    return [use for use in uses if use["api"].endswith(member)]


@pytest.mark.parametrize(
    ("line", "paddle"),
    [
        ("p.requires_grad = False", "p.stop_gradient = True"),
        ("p.requires_grad = a or b", "p.stop_gradient = not (a or b)"),
        ("p.requires_grad = not frozen", "p.stop_gradient = bool(frozen)"),
        ("p.requires_grad = x.requires_grad", "p.stop_gradient = bool(x.stop_gradient)"),
        ("p.requires_grad = torch.is_tensor(a)", "p.stop_gradient = not paddle.is_tensor(a)"),
    ],
)
def test_setting_an_opposite_flag_rewrites_the_statement(scan, folder, line, paddle):
    use = uses_of(scan, line, "requires_grad")[0]
    assert (use["paddle"], use["range"]) == (paddle, [4, 1, 4, len(line) + 1])
    shown = folder.mapdoc("show", line, "--paddle=3.0", "--format=json").stdout
    assert json.loads(shown)["call"]["paddle"] == paddle


def test_a_release_that_has_the_attribute_keeps_the_assignment(scan):
    (use,) = uses_of(scan, "p.requires_grad = False", "requires_grad", "3.2")
    assert use["paddle"] == "p.requires_grad"


def test_a_value_that_does_not_convert_holds_the_statement_back(scan):
    (use,) = uses_of(scan, "p.requires_grad = f(torch.msort(x))", "requires_grad")
    assert use["paddle"] is None and "`torch.msort`" in use["why"]


@pytest.mark.parametrize(
    ("line", "member", "release", "needs"),
    [
        ("p.requires_grad, k = True, 1", "requires_grad", "3.0", "3.2.2"),
        ("k = p.requires_grad = True", "requires_grad", "3.1", "3.2.2"),
        ("p.requires_grad |= flag", "requires_grad", "2.6", "3.2.2"),
        ("p.data = x", "data", "3.0", "3.3.1"),
        ("p.data = x", "data", "3.2", "3.3.1"),
        ("p.data -= x", "data", "3.2", "3.3.1"),
        ("m = nn.LSTM(2, 2); m.batch_first = True", "batch_first", "3.0", None),
    ],
)
def test_a_refused_assignment_names_the_release_that_takes_it(scan, line, member, release, needs):
    (use,) = uses_of(scan, line, member, release)
    assert (use["paddle"], use.get("needs")) == (None, needs)


@pytest.mark.parametrize(
    ("line", "release", "paddle"),
    [("p.data = x", "3.3", "p.data"), ("p.data[0] = 1", "3.2", "p.detach()")],
)
def test_data_gets_an_edit_where_one_works(scan, line, release, paddle):
    assert [use["paddle"] for use in uses_of(scan, line, "data", release)] == [paddle]


def test_only_a_shape_loses_its_tuple(scan):
    (use,) = uses_of(scan, "m = nn.Conv2d(2, 2, 2); m.kernel_size[0]", "kernel_size")
    assert use["paddle"] == "tuple(m._kernel_size)"


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_an_apis_note_for_the_release_is_told_once(folder, form):
    folder.write("a.py", HEAD + "nn.Linear(2, 3)\nnn.Linear(3, 4)\nnn.Linear(4, 5)")
    options = ("--paddle=3.0", "--lang=en", "--format", form)
    report = folder.mapdoc("scan", "a.py", *options).stdout
    # A document's view by file has it once more for each of the three lines.
    assert report.count("the transpose of torch") == (1 if form == "text" else 4)
    assert "redrawn_like_torch(paddle.nn.Linear(2, 3))" in report


@pytest.mark.parametrize(("release", "suffix"), [("3.0", " (Paddle 3.3.1)"), ("3.3", "")])
def test_shows_category_names_the_release_that_it_describes(folder, release, suffix):
    text = folder.mapdoc("show", "torch.cat([a, b])", "--paddle", release, "--lang=en").stdout
    assert text.splitlines()[0].endswith(f"[Identical in how it is written{suffix}]")


def test_an_edit_that_holds_an_unconverted_call_is_not_tried_and_names_it(scan, folder):
    code = "nn.functional.softmax(x.view(-1, 2), 1)\nnn.functional.softmax(y.view(-1, 2), 1)"
    uses = uses_of(scan, code, "softmax")
    assert [(use["tried"], use["unconverted"]) for use in uses] == [
        (True, []),
        (False, ["torch.Tensor.view"]),
    ]
    code = "import torch\ntorch.cat([y.view(-1, 2)])"
    report = folder.mapdoc("scan", folder.write("a.py", code), "--paddle=3.0", "--lang=en").stdout
    assert "(still holds what may be `torch.Tensor.view`, unconverted)" in report
