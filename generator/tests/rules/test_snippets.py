"""Reading the Python in examples."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.lint.snippets import bare, calls, names_under, offset_of, passes, syntax_error
from mapdoc.records.signature import parse_signature
from rule_support import PAGE, found_in


@pytest.mark.parametrize(
    ("signature", "code", "passed"),
    [
        ("(low=0, high, size)", "torch.f(5, (2,))", {"high", "size"}),
        ("(input, dim=0, *, out=None)", "torch.f(x, out=y)", {"input", "out"}),
        ("(input, other)", "torch.f(x)", {"input"}),
        ("(*size)", "torch.f(2, 3)", {"size"}),
        ("(input)", "print('torch.f(x)')  # torch.f(x)", set()),
        ("(mode)", "@torch.f(True)", {"mode"}),
        ("(input)", "torch.f(x", set()),
    ],
)
def test_arguments_go_to_the_parameters_that_torch_gives_them(signature, code, passed):
    assert passes("torch.f", parse_signature(signature), code) == passed


def test_names_are_found_in_imports_and_behind_chinese_text():
    code = "import torch.nn\r\nfrom torch.fft import fft\nf('轴', torch.abs(x), y.torch.neg)"
    names = names_under(code, "torch")
    assert [name for name, _ in names] == ["torch.nn", "torch.fft", "torch.abs"]
    assert all(code.startswith(name, offset_of(node, code)) for name, node in names)


@pytest.mark.parametrize(
    ("code", "offsets"),
    [
        ("f(g(x), k=h())", [0, 2, 10]),
        ("轴 = f('轴', g(x))", [4, 11]),
        ("a = '轴'\r\nb = f(a)\rc = g(b)\n", [13, 22]),
        ("a = '\f\u2028'\nf(a)", [9]),
        ("@f(1)", [1]),
    ],
)
def test_a_call_is_placed_by_characters(code, offsets):
    assert [offset_of(call, code) for call in calls(code)] == offsets


@pytest.mark.parametrize(
    ("code", "offset"), [("f(x]", 3), ("f('轴']", 5), ("a = '轴'\r\nf(x]", 12), ("a\rf(x]", 5)]
)
def test_a_syntax_error_is_placed_by_characters(code, offset):
    assert syntax_error(code)[0] == offset


@given(st.text("f(),=[]'\"\\#\n\r\0 .中\ud800"))
def test_offsets_hold_in_any_text(code):
    assert len(bare(code)) == len(code)
    for call in calls(code):
        assert code.startswith(ast.get_source_segment(code, call), offset_of(call, code))
    if error := syntax_error(code):
        offset, cause = error
        assert 0 <= offset <= len(code)
        assert cause


@pytest.mark.parametrize("terms", [500, 2500, 50_000])
def test_a_deep_expression_does_not_stop_the_linter(terms):
    deep = "+".join("x" * terms)
    text = PAGE.replace("f(x, out=y)", f"f(x, 0, {deep})").replace("paddle.f(x)", f"({deep}).g()")
    expected = "example/invalid-python" if syntax_error(deep) else "example/parameter-unused"
    assert expected in found_in("torch.f.md", text, frameworks=True)
