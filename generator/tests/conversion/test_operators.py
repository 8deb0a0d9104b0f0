"""Operators, read as calls of their methods and written back."""

import ast

import pytest

from mapdoc.calls.operators import as_operator, method_call
from mapdoc.calls.syntax import parse_expression, parse_statement
from mapdoc.conversion.call import convert_call
from mapdoc.conversion.samples import sample_conversion
from mapdoc.conversion.usual import convert_usual_code

RECORDS = """
api: torch.Tensor.__rsub__
signature: (other)
paddle: {api: paddle.Tensor.__rsub__, signature: (other)}
---
api: torch.Tensor.__iadd__
signature: (other)
paddle: {api: paddle.Tensor.__add__, signature: (other)}
---
api: torch.Tensor.__contains__
signature: (element)
recipe: bool((self == element).any())
---
api: torch.Tensor.__setitem__
signature: (key, value)
paddle: {api: paddle.Tensor.__setitem__, signature: "(item, value)"}
---
api: torch.Tensor.__getitem__
signature: (key)
paddle: {api: paddle.Tensor.__getitem__, signature: (item)}
caveats:
  - {note: 一。, if: "isinstance(key, slice) and key.step == 2"}
---
api: torch.dtype.itemsize
recipe: paddle.empty([0], self).element_size()
---
api: torch.finfo.eps
paddle: {api: paddle.finfo.eps}
---
api: torch.finfo
signature: (type)
paddle: {api: paddle.finfo, signature: (dtype)}
"""


@pytest.fixture(scope="module")
def records(mapping_of):
    return {mapping.api: mapping for mapping in map(mapping_of, RECORDS.split("---"))}


def parsed(code):
    return parse_expression(code) or parse_statement(code)


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("a + b", "a.__add__(b)"),
        ("a >> b", "a.__rshift__(b)"),
        ("1 >> b", "b.__rrshift__(1)"),
        ("1 - a", "a.__rsub__(1)"),
        ("(a + b) * c", "(a + b).__mul__(c)"),
        ("~a", "a.__invert__()"),
        ("a <= b", "a.__le__(b)"),
        ("b in a", "a.__contains__(b)"),
        ("a[1:, ..., ::2]", "a.__getitem__((slice(1, None, None), ..., slice(None, None, 2)))"),
        ("a[[0, 1]]", "a.__getitem__([0, 1])"),
        ("a[:n] = 0", "a.__setitem__(slice(None, n, None), 0)"),
        ("a[0] //= b", "a[0].__ifloordiv__(b)"),
        ("len(a)", "a.__len__()"),
        ("int(a)", "a.__int__()"),
    ],
)
def test_an_operator_is_a_call_and_is_written_back_the_same(code, call):
    found = method_call(parsed(code))
    assert ast.unparse(found) == call
    assert ast.unparse(as_operator(found)) == code


@pytest.mark.parametrize(
    "code", ["a < b < c", "a is b", "not a", "a = b", "f(a)", "len(*a)", "a.b"]
)
def test_other_syntax_is_no_call(code):
    assert method_call(parsed(code)) is None


@pytest.mark.parametrize(
    ("code", "paddle", "apis"),
    [
        ("x += 1", "x += 1", ["__iadd__"]),
        ("1 - x", "1 - x", ["__rsub__"]),
        ("3 in x", "bool((x == 3).any())", ["__contains__"]),
        ("3 not in x", "not bool((x == 3).any())", ["__contains__"]),
        ("3 in [1, 2]", "3 in [1, 2]", []),
        ("x[:, 1 - n] = y[0]", "x[:, 1 - n] = y[0]", ["__setitem__"]),
        ("x.dtype.itemsize", "paddle.empty([0], x.dtype).element_size()", ["itemsize"]),
        ("torch.finfo(t).eps", "paddle.finfo(t).eps", ["finfo", "eps"]),
    ],
)
def test_code_converts_to_operators_and_members(records, code, paddle, apis):
    converted = convert_usual_code(parsed(code), records.get)
    assert ast.unparse(converted.tree) == paddle
    assert [use.api.rpartition(".")[2] for use in converted.uses] == apis


@pytest.mark.parametrize(
    ("method", "code"),
    [("__iadd__", "x += other"), ("__rsub__", "other - x"), ("__setitem__", "x[key] = value")],
)
def test_a_page_shows_the_operator(records, method, code):
    api = f"torch.Tensor.{method}"
    torch, conversion, _ = sample_conversion(api, records[api].variants[0])
    assert (torch, conversion.code) == (code, code)


@pytest.mark.parametrize(
    ("code", "answer"),
    [("x[::2]", "yes"), ("x[1:]", "no"), ("x[...]", "no"), ("x[0]", "no"), ("x[i]", "maybe")],
)
def test_a_condition_reads_a_slice(records, code, answer):
    mapping = records["torch.Tensor.__getitem__"]
    conversion = convert_call(mapping, parsed(code))
    assert conversion.met[0] == answer
