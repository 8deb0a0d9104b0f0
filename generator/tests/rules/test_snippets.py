"""Reading the Python in examples."""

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


@given(st.text("f(),=[]'\"\\#\n\r\0 .中\ud800"))
def test_offsets_stay_inside_any_text(code):
    assert len(bare(code)) == len(code)
    assert all(0 <= offset_of(call, code) < len(code) for call in calls(code))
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
