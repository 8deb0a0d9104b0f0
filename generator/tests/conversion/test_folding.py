"""What a record's expression becomes, given a call's arguments."""

import ast

import pytest

from mapdoc.calls.facts import no_hint
from mapdoc.calls.folding import fill_in
from mapdoc.calls.syntax import parse_expression


def folded(code, argument):
    return ast.unparse(fill_in(code, {"value": parse_expression(argument)}, no_hint))


@pytest.mark.parametrize(
    ("factor", "expected"),
    [("1", "x + a * b"), ("1.0", "x + 1.0 * a * b"), ("lr", "x + lr * a * b")],
)
def test_a_factor_left_at_one_is_not_written(factor, expected):
    assert folded("x + value * a * b", factor) == expected


@pytest.mark.parametrize(
    ("argument", "class_name", "expected"),
    [
        ("[1, 2]", "np.ndarray", "False"),
        ("1", "np.integer", "False"),
        ("data", "np.ndarray", "isinstance(data, np.ndarray)"),
        ("x.shape", "torch.Size", "True"),
        ("(2, 3)", "torch.Size", "False"),
        ("2", "torch.Size", "False"),
        ("range(n)", "range", "True"),
        ("[1, 2]", "range", "False"),
        ("list(x)", "torch.Size", "isinstance(list(x), torch.Size)"),
    ],
)
def test_a_literal_is_neither_of_numpy_nor_a_size(argument, class_name, expected):
    assert folded(f"isinstance(value, {class_name})", argument) == expected


@pytest.mark.parametrize(("equation", "expected"), [("'iI,Ij'", "True"), ("'iJ,Jk'", "False")])
def test_the_letters_of_a_string_can_be_tested(equation, expected):
    code = "any(letter.isupper() and letter.lower() in value for letter in value)"
    assert folded(code, equation) == expected


@pytest.mark.parametrize(
    ("argument", "classes", "expected"),
    [
        ("np.int64(1)", "np.integer", "True"),
        ("numpy.uint8(n)", "(int, np.integer)", "True"),
        ("np.int64(1)", "int", "False"),
        ("np.float64(1)", "float", "True"),
        ("np.float32(1)", "float", "False"),
        ("np.array(rows)", "np.ndarray", "True"),
        ("np.prod(rows)", "np.integer", "isinstance(np.prod(rows), np.integer)"),
        ("x > 0", "(list, range)", "False"),
        ("x > 0", "bool", "isinstance(x > 0, bool)"),
    ],
)
def test_numpys_constructors_and_comparisons_show_their_class(argument, classes, expected):
    assert folded(f"isinstance(value, {classes})", argument) == expected
