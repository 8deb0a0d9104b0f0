import inspect
import keyword

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.catalogue.defaults import same_default
from mapdoc.records.signature import parse_signature


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("()", {}),
        ("(*size, *, out=None,)", {"size": None, "out": "None"}),
        ("(from=0, to=None)", {"from": "0", "to": "None"}),
        ("(f=<function a, b>, s=', ')", {"f": "<function a, b>", "s": "', '"}),
        ("(a: dict[str, int] = {'a': 1}) -> None", {"a": "{'a': 1}"}),
        ("('hann', n,\n  dtype='bool')", {"n": None, "dtype": "'bool'"}),
    ],
)
def test_what_manuals_write_is_understood(text, expected):
    signature = parse_signature(text)
    assert signature.problem is None
    assert {name: item.default for name, item in signature.parameters.items()} == expected


@pytest.mark.parametrize(
    ("text", "offset", "cause"),
    [
        ("(a，b)", 2, "full-width"),
        ("(a, b", 5, "`)` is missing"),
        ("(a=1 b=2)", 6, "comma"),
        ("(a, a)", 4, "twice"),
        ("(a,, b)", 3, "name is missing"),
        ("torch.f(a)", 0, "starts with"),
        ("(a))", 3, "follows"),
    ],
)
def test_a_fault_is_placed_and_the_rest_is_kept(text, offset, cause):
    signature = parse_signature(text)
    assert signature.problem[0] == offset
    assert cause in signature.problem[1]
    assert "a" in signature.parameters


names = st.from_regex(r"[a-z_][a-z0-9_]{0,5}", fullmatch=True).filter(
    lambda name: not keyword.iskeyword(name)
)
defaults = st.recursive(
    st.none() | st.integers() | st.text(",=()[]<>:，'\"\\ a"),
    lambda inner: st.lists(inner).map(tuple),
)


@given(st.dictionaries(names, defaults, max_size=5), st.integers(0, 5))
def test_it_agrees_with_python(parameters, positional):
    kinds = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY
    python = inspect.Signature(
        inspect.Parameter(name, kinds[place >= positional], default=default)
        for place, (name, default) in enumerate(parameters.items())
    )
    parsed = parse_signature(str(python))
    assert parsed.problem is None
    assert parsed.positional == list(parameters)[:positional]
    assert [item.default for item in parsed.parameters.values()] == [
        repr(default) for default in parameters.values()
    ]


@given(st.text("()[]{},，=:*/'\"<> ab1\n"))
def test_any_text_parses_with_positions_inside_it(text):
    signature = parse_signature(text)
    assert all(text.startswith(item.name, item.offset) for item in signature.items)
    assert signature.problem is None or 0 <= signature.problem[0] <= len(text)


@pytest.mark.parametrize(
    ("torch", "paddle", "same"),
    [
        ("(1, 1)", "1", True),
        ("<function relu>", "'relu'", True),
        ("1e-5", "0.00001", True),
        ("torch.long", "'int64'", True),
        ("torch.float", "'float32'", True),
        ("torch.int", "paddle.int64", False),
        ("- 1", "-1", True),
        ("1. / 8.", "0.125", True),
        ("torch.Size([])", "()", True),
        ("(-2, -1)", "[-2, -1]", True),
        ("(0, 1)", "0", False),
        ("None", "'none'", False),
        ("None", "-1", False),
        ("torch.bfloat16", "'float16'", False),
    ],
)
def test_defaults_are_compared_by_value(torch, paddle, same):
    assert same_default(torch, paddle) is same
