"""Valid torch calls fit a signature of their record."""

import ast

import pytest

from mapdoc.catalogue.load import packaged_mapping
from mapdoc.conversion.call import convert_call

RULE = "framework/omitted-overload"


def converted(api, call):
    return convert_call(packaged_mapping(f"torch.{api}"), ast.parse(call, mode="eval").body)


@pytest.mark.parametrize(
    ("api", "wrong", "right", "call"),
    [
        ("is_autocast_enabled", "(device_type)", "(device_type='cuda')", "()"),
        ("eye", "(n, m, **kwargs)", "(n, m=None, **kwargs)", "(n)"),
        (
            "bmm",
            "(input, mat2, *, out=None)",
            "(input, mat2, out_dtype=None, *, out=None)",
            "(input, mat2, out_dtype)",
        ),
        (
            "repeat_interleave",
            "(input, repeats, dim=None, *, output_size=None)",
            "(input, repeats, dim=None, *, output_size=None)\n"
            "overloads: [{signature: '(repeats, *, output_size=None)'}]",
            "(repeats)",
        ),
    ],
)
def test_a_call_that_fits_no_signature_is_found(started, api, wrong, right, call):
    def messages(signature):
        started.record(f"api: torch.{api}\nsignature: {signature}\n")
        return [one["message"] for one in started.findings() if one["rule"] == RULE]

    assert f"`torch.{api}{call}`" in messages(wrong)[0]
    assert messages(right) == []


@pytest.mark.parametrize(
    ("api", "call", "paddle"),
    [
        ("Tensor.new", "x.new(2, 3)", "x.new_empty((2, 3))"),
        ("Tensor.scatter", "x.scatter(1, i, value=1)", "x.scatter(1, i, src=1)"),
        ("Tensor.set_", "x.set_(src)", "x.set_(src)"),
        ("Tensor.std", "x.std(False)", "x.std(unbiased=False)"),
        ("Tensor.std", "x.std(1, False)", "x.std(1, False)"),
        ("Tensor.var", "x.var(unbiased=False)", "x.var(unbiased=False)"),
        ("finfo", "torch.finfo()", "paddle.finfo(dtype=paddle.get_default_dtype())"),
        ("is_autocast_enabled", "torch.is_autocast_enabled()", "paddle.is_autocast_enabled()"),
        ("randint_like", "torch.randint_like(x, 5)", "paddle.randint_like(x, high=5)"),
        ("repeat_interleave", "torch.repeat_interleave(x, n)", "paddle.repeat_interleave(x, n)"),
        ("sparse.mm", "torch.sparse.mm(a, b)", "dense_on_cpu(paddle.sparse.matmul)(a, b)"),
    ],
)
def test_the_catalogue_converts_each_overload(api, call, paddle):
    assert converted(api, call).code == paddle


def test_overloads_that_read_a_call_alike_do_not_make_it_ambiguous():
    (binding,) = converted("var_mean", "torch.var_mean(x, dim=1)").bindings
    assert "correction" in binding.parameters
    assert len(converted("var_mean", "torch.var_mean(x, **options)").bindings) == 2
