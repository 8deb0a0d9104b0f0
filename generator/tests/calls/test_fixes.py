"""How a fix rewrites the converted call."""

import ast

import pytest

from mapdoc.catalogue.load import load_by_name
from mapdoc.conversion.call import convert_call, shims_in
from mapdoc.records.project import Project

SHIMS = """
import math

import paddle


def helper(x):
    return paddle.abs(x) * math.pi


def shim(x, axis=None, scale=1):
    return helper(x)


def wrapped(function):
    return function
"""
FUNCTION = """api: torch.f
signature: (input, dim=None, alpha=0.1, *, out=None)
paddle: {api: paddle.g, signature: '(x, axis=None, rho=0.9)'}
params:
  - {torch: input, paddle: x}
  - {torch: dim, paddle: axis, keyword_alias: true}
  - {torch: alpha, paddle: rho, convert: 1 - alpha}
  - {torch: out, convert: 'paddle.assign(result, out)'}
"""
METHOD = """api: torch.Tensor.f
signature: (dim=None)
paddle: {api: paddle.Tensor.g, signature: (axis=None)}
params: [{torch: dim, paddle: axis}]
"""
RECIPE = """api: torch.f
signature: (input, dim=None)
paddle: {api: paddle.g, signature: '(x, axis=None)'}
recipe: paddle.g(input, dim) + 1
"""
OPERATOR = """api: torch.Tensor.__add__
signature: (other)
paddle: {api: paddle.Tensor.__add__, signature: (other)}
params: [{torch: other, paddle: other}]
"""
CASES = [
    (FUNCTION, "{arguments: {input: input.float()}}", "torch.f(a, 1)", "paddle.g(a.float(), 1)"),
    (FUNCTION, "{arguments: {axis: '[dim]'}}", "torch.f(a, dim=d)", "paddle.g(a, dim=[d])"),
    # It sees what the row made of the argument, so it cannot hide a wrong row.
    (FUNCTION, "{arguments: {alpha: alpha / 2}}", "torch.f(a, alpha=0.2)", "paddle.g(a, rho=0.4)"),
    (FUNCTION, "{call: shim}", "torch.f(a, dim=1)", "shim(a, axis=1)"),
    (FUNCTION, "{call: shim, arguments: {scale: '2'}}", "torch.f(a)", "shim(a, scale=2)"),
    (FUNCTION, "{call: wrapped(callee)}", "torch.f(a)", "wrapped(paddle.g)(a)"),
    (FUNCTION, "{result: -result}", "torch.f(a, out=b)", "paddle.assign(-paddle.g(a), b)"),
    (METHOD, "{arguments: {input: input.float()}}", "a.f(1)", "a.float().g(1)"),
    (METHOD, "{call: shim}", "a.f(dim=1)", "shim(a, axis=1)"),
    (RECIPE, "{arguments: {input: -input}}", "torch.f(a, 0)", "paddle.g(-a, 0) + 1"),
    (RECIPE, "{call: shim}", "torch.f(paddle.g(a), 0)", "shim(paddle.g(a), 0) + 1"),
    (RECIPE, "{result: result * 2}", "torch.f(a, 0)", "(paddle.g(a, 0) + 1) * 2"),
    (OPERATOR, "{arguments: {self: -other, other: -self}}", "a + b", "-b + -a"),
]


@pytest.fixture
def convert(project):
    project.write("mappings/_shims.py", SHIMS)

    def converted(record, caveats, code):
        project.record(f"{record}caveats: [{', '.join(f'{{note: 甲。, {c}}}' for c in caveats)}]\n")
        mapping, faults = load_by_name(Project(project.root), record.split()[1])
        assert not faults
        return mapping, convert_call(mapping, ast.parse(code, mode="eval").body)

    return converted


@pytest.mark.parametrize(("record", "fix", "torch", "paddle"), CASES)
def test_it_rewrites_the_arguments_the_callee_or_the_result(convert, record, fix, torch, paddle):
    mapping, conversion = convert(record, [f"fix: {fix}"], torch)
    assert conversion.code == paddle
    assert conversion.mends(mapping.caveats[0])


@pytest.mark.parametrize(
    ("dim", "met", "paddle"),
    [
        ("1", "yes", "-paddle.g(a, 1)"),
        ("0", "no", "paddle.g(a, 0)"),
        ("d", "maybe", "paddle.g(a, d)"),
    ],
)
def test_only_a_certain_fix_is_applied_and_any_can_be_offered(convert, dim, met, paddle):
    mapping, conversion = convert(
        FUNCTION, ["if: dim == 1, fix: {result: -result}"], f"torch.f(a, {dim})"
    )
    assert (conversion.met, conversion.code) == ((met,), paddle)
    assert conversion.with_fixes([mapping.caveats[0].fix]).code == f"-paddle.g(a, {dim})"


def test_of_two_shims_for_one_call_the_second_is_not_said_to_be_applied(convert):
    fixes = ["call: wrapped(callee)", "call: shim", "call: shim", "call: helper"]
    mapping, conversion = convert(FUNCTION, [f"fix: {{{fix}}}" for fix in fixes], "torch.f(a)")
    assert conversion.code == "wrapped(shim)(a)"
    assert [conversion.mends(caveat) for caveat in mapping.caveats] == [True, True, True, False]


def test_a_shim_comes_with_its_imports_and_the_shims_that_it_uses(convert):
    caveats = ["fix: {call: shim}", "if: dim == 1, fix: {call: wrapped(callee)}"]
    helper, shim = shims_in(*convert(FUNCTION, caveats, "torch.f(wrapped, 0)"))
    assert helper.source.startswith("import math\nimport paddle\n\ndef helper(x):\n")
    assert shim.source.startswith("def shim(")


@pytest.mark.parametrize(
    ("tensor", "paddle"),
    [("w", "paddle.g(w) or w"), ("make()", "(lambda filled: paddle.g(filled) or filled)(make())")],
)
def test_the_tensor_that_a_recipe_fills_is_the_one_that_it_returns(convert, tensor, paddle):
    record = "api: torch.f\nsignature: (tensor)\nrecipe: paddle.g(tensor) or tensor\n"
    assert convert(record, [], f"torch.f({tensor})")[1].code == paddle
