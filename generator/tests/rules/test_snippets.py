"""The scanner of examples, held against Python's own parser."""

import ast

from hypothesis import given
from hypothesis import strategies as st

from mapdoc.lint.snippets import bare, calls, syntax_error

ATOMS = st.sampled_from(["x", "1.5", "'f(a=1), #'", '"\\")"', "a == b", "a <= b", "-x", "x[1:, 0]"])


def _call(name, positional, keywords):
    return f"{name}({', '.join([*positional, *(f'{k} = {v}' for k, v in keywords.items())])})"


EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: (
        st.builds(
            _call,
            st.sampled_from(["f", "torch.nn.g"]),
            st.lists(inner, max_size=3),
            st.dictionaries(st.sampled_from(["k", "out"]), inner),
        )
        | st.builds("[{}, ({}, 1)]".format, inner, inner)
    ),
    max_leaves=8,
)


@given(EXPRESSIONS)
def test_calls_are_those_that_python_sees(code):
    expected = [
        (node.col_offset, ast.unparse(node.func), len(node.args), [k.arg for k in node.keywords])
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call)
    ]
    found = [(c.offset, c.callee, len(c.positional), list(c.keywords)) for c in calls(code)]
    assert found == sorted(expected)


@given(st.text("f(),=[]'\"\\#\n\0 .中\ud800"))
def test_offsets_stay_inside_any_text(code):
    assert len(bare(code)) == len(code)
    assert all(code.startswith(call.callee, call.offset) for call in calls(code))
    if error := syntax_error(code):
        offset, cause = error
        assert 0 <= offset <= len(code)
        assert cause
