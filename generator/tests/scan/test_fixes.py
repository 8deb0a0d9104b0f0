"""A certain caveat's fix is applied and an open one's offered, under the guards of any edit."""

import json

import pytest

from mapdoc.catalogue.load import load_real, packaged_project
from mapdoc.records.writer import to_data

SHIMS = """
import paddle


def wide_sum(x, mode="a", step=1):
    return max(paddle.mix(x, mode, step))


def widened(x):
    return x.astype("int64")
"""
RECORDS = """
api: torch.mix
signature: (input, mode='a', step=1)
paddle: {api: paddle.mix, signature: "(input, mode='a', step=1)"}
params:
  - {torch: input, paddle: input}
  - {torch: mode, paddle: mode}
  - {torch: step, paddle: step, convert: step + 1}
caveats:
  - {note: Mode b overflows. More., if: mode == 'b', fix: {call: wide_sum}}
  - {note: Mode c is squared., if: mode == 'c', fix: {result: result / input}}
  - {note: Steps count from 0., if: step == 5, avoided: true}
  - {note: Mode d has no fix., if: mode == 'd', remedy: for_the_example(x)}
  - {note: Mode e is unrounded., if: mode == 'e', fix: {result: round(result)}}
---
api: torch.Tensor.__imul__
signature: (other)
paddle: {api: paddle.Tensor.__imul__, signature: (other)}
caveats: [{note: Masks., inputs: [boolean], fix: {arguments: {self: widened(self)}}}]
---
api: torch.Tensor.__mul__
signature: (other)
paddle: {api: paddle.Tensor.__mul__, signature: (other)}
caveats: [{note: Masks., inputs: [boolean], fix: {arguments: {other: widened(other)}}}]
---
api: torch.Tensor.cumsum
signature: (dim)
paddle: {api: paddle.Tensor.cumsum, signature: (dim)}
caveats: [{note: Narrow., inputs: [integer], fix: {arguments: {self: widened(self)}}}]
---
api: torch.Tensor.grad
paddle: {api: paddle.Tensor.grad}
caveats: [{note: Transposed., fix: {result: result.T}}]
"""
HEAD = "import torch\nx, n = torch.ones(2), torch.arange(2)\n"
WIDE_SUM = 'def wide_sum(x, mode="a", step=1):'


@pytest.fixture
def catalogue(project):
    project.write("mappings/_shims.py", SHIMS)
    for record in RECORDS.split("---"):
        project.record(record)
    return project


def report(catalogue, code, *more):
    catalogue.write("code.py", HEAD + code)
    return catalogue.mapdoc("scan", "code.py", "--lang=en", *more).stdout


def last_use(catalogue, code):
    """The outermost one of the last line."""
    uses = json.loads(report(catalogue, code, "--format=json"))
    names = ("mix", "__mul__", "__imul__", "cumsum", "grad")
    return next(u for u in uses if u["line"] == uses[-1]["line"] and u["api"].endswith(names))


def test_a_certain_fix_is_applied_and_its_shim_given(catalogue):
    use = last_use(catalogue, "torch.mix(torch.mix(x, 'b'))")
    assert use["paddle"] == "paddle.mix(wide_sum(x, 'b'))"
    assert [WIDE_SUM in source for source in use["shims"]] == [True]
    (warning,) = last_use(catalogue, "torch.mix(x, 'b')")["warnings"]
    assert (warning["mended"], warning["paddle"]) == (True, "wide_sum(x, 'b')")


def test_an_open_fix_is_offered_on_the_arguments_given(catalogue):
    use = last_use(catalogue, "y = 2 * torch.mix(scores, m)")
    assert (use["paddle"], use["shims"]) == ("paddle.mix(scores, m)", [])
    assert [(w["mended"], w["paddle"], len(w["shims"])) for w in use["warnings"]] == [
        (False, "wide_sum(scores, m)", 1),
        (False, "(paddle.mix(scores, m) / scores)", 0),
        (False, None, 0),
        (False, "round(paddle.mix(scores, m))", 0),
    ]


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
@pytest.mark.parametrize("mode", ["'b'", "m"])
def test_a_report_gives_each_shim_once_and_the_remedy_where_there_is_no_fix(catalogue, form, mode):
    text = report(catalogue, f"torch.mix(x, {mode})\n" * 2 + "torch.mix(x, 'd')", "--format", form)
    assert "wide_sum(x, " in text
    assert (text.count("astype"), text.count("import")) == (0, 1)
    assert "for_the_example" in text


def test_what_the_call_avoids_is_one_calm_line(catalogue):
    code = "torch.mix(x, 'b')\ntorch.mix(x, 'b', 5)"
    text = report(catalogue, code)
    assert text.startswith("== Calls to rewrite (2)\ntorch.mix\n")
    assert text.count("Written to avoid this: ") == text.count("Mode b overflows.\n") == 1
    assert "Written to avoid this: Steps count from 0.\n" in report(
        catalogue, "torch.mix(x, step=5)"
    )
    assert report(catalogue, code, "--format=github") == ""


def test_a_silent_error_fails_the_scan_only_until_it_has_a_fix(project):
    """The packaged record's measured caveat, under a record of our own with and without a fix."""
    packaged = load_real(packaged_project(), "torch.nn.Conv2d")
    caveat = next(each for each in packaged.caveats if "dilation" in (each.if_ or ""))
    project.write("code.py", "import torch\ntorch.nn.Conv2d(3, 8, 3, padding='same', dilation=2)")
    for keys, code in (
        ({}, 1),
        ({"fix": {"result": "result.padded()"}}, 0),
        ({"avoided": True}, 0),
    ):
        own = {"note": to_data(caveat.note), "if": caveat.if_, **keys}
        record = json.dumps({**to_data(packaged.record), "caveats": [own]})
        project.write("mappings/torch/torch.nn.Conv2d.yaml", record)
        text = project.mapdoc("scan", "code.py", "--lang=en", expect=code).stdout
        assert text.startswith("== Silent errors and crashes (1)\nsilent: ") == bool(code)
        assert ("  code.py:2:1\n    2 | torch.nn.Conv2d(3, 8, 3" in text) == bool(code)
        annotations = project.mapdoc("scan", "code.py", "--format=github", expect=code).stdout
        assert ("::error" in annotations) == bool(code)


@pytest.mark.parametrize(
    ("code", "paddle"),
    [
        ("n.cumsum(0)", "widened(n).cumsum(0)"),
        ("x * (x > 0)", "x * widened(x > 0)"),
        ("-torch.mix(x, 'c')", "(paddle.mix(x, 'c') / x)"),
        ("def f(max): torch.mix(x, 'b')", "wide_sum(x, 'b')"),
    ],
)
def test_a_fixed_use_is_a_rewrite(catalogue, code, paddle):
    assert f"→ {paddle}\n" in report(catalogue, code)


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("wide_sum = 1\ntorch.mix(x, {})", "`wide_sum`"),
        ("def f(wide_sum): torch.mix(x, {})", "`wide_sum`"),
        ("paddle = Oar()\ntorch.mix(x, {})", "`paddle`"),
        ("from torch import max\ntorch.mix(x, {})", "`max`"),
    ],
)
def test_a_shim_is_not_used_where_its_names_are_taken(catalogue, code, why):
    use = last_use(catalogue, code.format("'b'"))
    assert use["paddle"] is None and why in use["why"]
    assert not use["warnings"][0]["mended"]
    assert last_use(catalogue, code.format("m"))["warnings"][0]["paddle"] is None


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("torch.mix(next(batches), 'c')", "more than once"),
        ("def f(round): torch.mix(x, 'e')", "`round`"),
        ("x *= x > 0", "assigned"),
        ("x.grad = None", "assigned"),
    ],
)
def test_a_fix_that_would_break_the_code_gives_no_edit(catalogue, code, why):
    use = last_use(catalogue, code)
    assert use["paddle"] is None and why in use["why"]


def test_an_offer_evaluates_nothing_twice(catalogue):
    warnings = last_use(catalogue, "torch.mix(next(batches), m)")["warnings"]
    assert [w["paddle"] for w in warnings[:2]] == ["wide_sum(next(batches), m)", None]


def test_show_says_only_what_concerns_the_call(catalogue):
    def shown(call):
        return catalogue.mapdoc("show", call, "--lang=en").stdout

    fixed = shown("torch.mix(y, 'b')")
    assert "  -> wide_sum(y, 'b')\n  Written to avoid this: Mode b overflows.\n" in fixed
    assert fixed.count(WIDE_SUM) == 1
    assert "!" not in fixed and "Mode c" not in fixed
    unsure = shown("torch.mix(y, m)")
    assert "Mode b overflows.\n    In that case, write: wide_sum(y, m)\n" in unsure
    assert unsure.count(WIDE_SUM) == 1
    assert "for_the_example" not in unsure
