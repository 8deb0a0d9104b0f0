"""Binding, converting and folding, against what Python itself does."""

import ast
import inspect
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.calls.facts import no_hint
from mapdoc.calls.folding import Raises, fill_in
from mapdoc.calls.syntax import parse_expression
from mapdoc.catalogue.mapping import resolve
from mapdoc.conversion.call import convert_call
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record, Row, Section, Target
from mapdoc.records.signature import parse_signature

NAMES = ["p", "q", "r", "s", "t"]


@st.composite
def signatures(draw, names=None):
    """With `names`, exactly those parameters, and no `*args` or `**kwargs`."""
    is_free = names is None
    names = NAMES[: draw(st.integers(0, 5))] if is_free else names
    slash, star = sorted(draw(st.tuples(*[st.integers(0, len(names))] * 2)))
    required = draw(st.integers(0, len(names)))
    items = [name if at < required else f"{name}={at + 100}" for at, name in enumerate(names)]
    if is_free and draw(st.booleans()):
        items.insert(star, "*rest")
    elif star < len(names):
        items.insert(star, "*")
    if slash:
        items.insert(slash, "/")
    return f"({', '.join(items + ['**more'] * (is_free and draw(st.booleans())))})"


@st.composite
def argument_lists(draw):
    positional = [str(n) for n in range(draw(st.integers(0, 5)))]
    keywords = draw(st.lists(st.sampled_from([*NAMES, "z"]), unique=True, max_size=3))
    return f"({', '.join(positional + [f'{k}={10 + n}' for n, k in enumerate(keywords)])})"


def function(signature):
    return eval(f"lambda {signature[1:-1]}: locals()")


@given(signatures(), argument_lists())
def test_binds_as_inspect_does(signature, arguments):
    call = parse_expression(f"f{arguments}")
    args, kwargs = eval(f"(lambda *a, **k: (a, k)){arguments}")
    try:
        function(signature)(*args, **kwargs)
    except TypeError:
        with pytest.raises(Mismatch):
            bind(parse_signature(signature), call.args, call.keywords)
        return
    binding = bind(parse_signature(signature), call.args, call.keywords)
    ours = {name: ast.literal_eval(value) for name, value in binding.arguments.items()}
    more = {keyword.arg: keyword.value.value for keyword in binding.unnamed}
    # Before Python 3.13, `bind` rejects a position-only name that belongs in `**more`.
    others = {name: value for name, value in kwargs.items() if name not in more}
    assert ours == inspect.signature(function(signature)).bind(*args, **others).arguments
    assert more == function(signature)(*args, **kwargs).get("more", {})


@given(st.data())
def test_each_argument_reaches_its_paddle_parameter(data):
    names = NAMES[: data.draw(st.integers(1, 5))]
    torch = data.draw(signatures(names))
    paddle = data.draw(signatures([name.upper() for name in data.draw(st.permutations(names))]))
    negated = data.draw(st.sets(st.sampled_from(names)))
    defaults = parse_signature(torch).parameters
    rows = tuple(
        Row((n,), (n.upper(),), convert=f"-{n}", set=defaults[n].default and f"-{n}")
        if n in negated
        else Row((n,), (n.upper(),))
        for n in names
    )
    record = Record("torch.f", main=Section(torch, Target("paddle.g", paddle), params=rows))
    count = data.draw(st.integers(0, len(parse_signature(torch).positional)))
    named = [n for n in names[count:] if defaults[n].required or data.draw(st.booleans())]
    written = [*map(str, range(count)), *(f"{name}={ord(name)}" for name in named)]
    code = f"f({', '.join(written)})"
    conversion = convert_call(resolve(record, "", Glossary()), parse_expression(code))
    try:
        expected = eval(code, {"f": function(torch)})
    except TypeError:
        assert conversion.why.reason == "mismatch"
        return
    got = eval(conversion.code.removeprefix("paddle."), {"g": function(paddle)})
    assert got == {n.upper(): -value if n in negated else value for n, value in expected.items()}


def expressions(leaves):
    forms = ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "({} % {})", "({} or {})"]
    forms += ["({} and {})", "({} < {})", "({} == {})", "max({}, {})", "[{}, {}][1]", "(-{0}) ** 2"]
    forms += ["(not {0})", "({0} if {1} else 3)", "sum([i * {0} for i in range(2)])"]
    return st.recursive(
        st.sampled_from(leaves),
        lambda inner: st.builds(str.format, st.sampled_from(forms), inner, inner),
        max_leaves=5,
    )


@given(
    expressions(["a", "b", "1", "0.25"]),
    expressions(["i", "2", "-3", "0", "0.5"]),
    expressions(["i", "-1", "True"]),
)
def test_filling_in_keeps_the_value(template, a, b):
    variables = {"i": 7}
    try:
        expected = eval(template, {"a": eval(a, variables), "b": eval(b, variables)})
        filled = fill_in(template, {"a": parse_expression(a), "b": parse_expression(b)}, no_hint)
    except (ZeroDivisionError, Raises):
        return
    assert math.isclose(eval(ast.unparse(filled), variables), expected, abs_tol=1e-12)


def test_huge_powers_and_ranges_stay_unfolded():
    for code in ("9 ** 9 ** 9", "[i for i in range(10 ** 9)]", "range(10 ** 17 * 10 ** 17)"):
        try:
            assert len(ast.unparse(fill_in(code, {}, no_hint))) < 60
        except Raises:
            assert code.startswith("range")
