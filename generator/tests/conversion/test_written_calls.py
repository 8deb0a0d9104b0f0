"""What depends on how a call is written, and not on its values alone."""

import ast

import pytest

from mapdoc.calls.facts import no_hint
from mapdoc.conversion.call import convert_call, matcher_for

FFT = """
    api: torch.fft.fft
    signature: (input, norm=None, keepdim=False)
    paddle: {api: paddle.fft.fft, signature: "(input, norm='backward', keepdim=False)"}
    params: [{torch: norm, paddle: norm, same_default: true}]
"""
TILE = """
    api: torch.Tensor.tile
    signature: (dims)
    paddle: {api: paddle.Tensor.tile, signature: (dims)}
"""
EXPLICIT_NONE = "'norm' in passed and norm is None"


def converted(mapping, call):
    return convert_call(mapping, ast.parse(call, mode="eval").body)


@pytest.mark.parametrize(
    ("record", "condition", "call", "answer"),
    [
        (FFT, EXPLICIT_NONE, "torch.fft.fft(x)", "no"),
        (FFT, EXPLICIT_NONE, "torch.fft.fft(x, 'ortho')", "no"),
        (FFT, EXPLICIT_NONE, "torch.fft.fft(x, None)", "yes"),
        (FFT, EXPLICIT_NONE, "torch.fft.fft(x, norm=norm)", "maybe"),
        (FFT, EXPLICIT_NONE, "torch.fft.fft(x, **options)", "maybe"),
        (FFT, "'keepdims' in passed", "torch.fft.fft(x, keepdims=True)", "yes"),
        (FFT, "'keepdims' in passed", "torch.fft.fft(x, keepdim=True)", "no"),
        (FFT, "'norm=' in passed", "torch.fft.fft(x, norm='ortho')", "yes"),
        (FFT, "'norm=' in passed", "torch.fft.fft(x, 'ortho')", "no"),
        (FFT, "not called", "torch.fft.fft", "yes"),
        (FFT, "not called", "torch.fft.fft(x, **options)", "no"),
        (TILE, "'*dims' in passed", "x.tile(2, 1)", "yes"),
        (TILE, "'*dims' in passed", "x.tile(*counts)", "yes"),
        (TILE, "'*dims' in passed", "x.tile((2, 1))", "no"),
        (TILE, "'*dims' in passed", "x.tile(2)", "no"),
    ],
)
def test_a_condition_can_ask_what_was_passed(mapping_of, record, condition, call, answer):
    mapping = mapping_of(record)
    assert matcher_for(mapping, converted(mapping, call), no_hint).meets(condition) == answer


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("x, norm=None", "x"),
        ("x, None, True", "x, keepdim=True"),
        ("x, 'ortho'", "x, 'ortho'"),
    ],
)
def test_none_is_left_out_where_paddle_spells_it_otherwise(mapping_of, arguments, expected):
    conversion = converted(mapping_of(FFT), f"torch.fft.fft({arguments})")
    assert conversion.code == f"paddle.fft.fft({expected})"


@pytest.mark.parametrize(("call", "answer"), [("x.to(device)", "no"), ("x.to(where)", "maybe")])
def test_a_variable_named_as_a_parameter_picks_its_overload(mapping_of, call, answer):
    mapping = mapping_of("""
        api: torch.Tensor.to
        signature: (device)
        paddle: {api: paddle.Tensor.to, signature: (device)}
        overloads:
          - signature: (dtype)
            paddle: {api: paddle.Tensor.to, signature: (dtype)}
    """)
    matcher = matcher_for(mapping, converted(mapping, call), no_hint)
    assert matcher.meets("dtype == torch.int64") == answer
