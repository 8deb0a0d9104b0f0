"""Whatever Python can parse is read, however long it is and however new its syntax."""

import ast
import sys
import tracemalloc

import pytest

from mapdoc.reading.expressions import Expressions
from mapdoc.reading.statements import Statements
from mapdoc.scan.uses import scan_file

from .conftest import reference

HEAD = "import torch\nimport torch.nn.functional as F\n"
LOSS = "F.cross_entropy(a, b, ignore_index=-1)"
LINKS = 2500
CHAINS = {
    "sum": LOSS + " + a" * LINKS,
    "sum in a call": f"torch.abs({LOSS}{' + a' * LINKS})",
    "masks": LOSS + " * (torch.rand(2) > 0)" * LINKS,
    "calls": LOSS + ".mul(2)" * (LINKS // 2),
    "attributes": LOSS + ".T" * LINKS,
    "subscripts": LOSS + "[0]" * LINKS,
    "elif": "if a: pass\n" + "".join(f"elif a: v{n} = 1\n" for n in range(LINKS)) + f"else: {LOSS}",
    "choices": "a if b else " * LINKS + LOSS,
    "strings": "f'{a}' " * LINKS + f"f'{{{LOSS}}}'",
}


def has_certain_warning(uses):
    return any(
        (warning["effect"], warning["applies"]) == ("silent", "yes")
        for use in uses
        if use["api"].endswith("cross_entropy")
        for warning in use["warnings"]
    )


@pytest.mark.parametrize("name", CHAINS)
def test_a_long_chain_gives_its_warnings_in_a_report_of_its_size(scan, name):
    uses = scan(HEAD + CHAINS[name])
    assert has_certain_warning(uses)
    assert sum(len(use["paddle"] or "") for use in uses) < 5 * len(CHAINS[name])


def test_a_large_literal_takes_little_more_memory_than_its_syntax_tree(tmp_path):
    def peak(work):
        tracemalloc.start()
        try:
            return work(), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    file = tmp_path / "data.py"
    file.write_text(HEAD + "torch.tensor([1]).mul(2)")
    scan_file(reference(), str(file))
    file.write_text(HEAD + f"torch.tensor([{'1, ' * 10_000}]).mul(2)")
    _, parsing = peak(lambda: ast.parse(file.read_text()))
    scanned, scanning = peak(lambda: scan_file(reference(), str(file)))
    assert scanned.uses[0].paddle.startswith("paddle.tensor([1, 1, ")
    assert scanning < 1.5 * parsing


@pytest.mark.parametrize(
    ("version", "code"),
    [
        ((3, 11), "def f(a: Annotated[int, {}]): ..."),
        ((3, 11), "isinstance(a, type({}))"),
        ((3, 11), "match a:\n case [*b] if {}: ..."),
        ((3, 12), "def f[T: {}](): ..."),
        ((3, 12), "type A = B[{}]"),
        ((3, 13), "class A[T = {}]: ..."),
        ((3, 14), "torch.abs(t'{{{}!r:>4}}')"),
        ((3, 15), "torch.abs({{**{} for a in c}})"),
        ((3, 15), "torch.cat([*{} for a in c])"),
    ],
)
def test_no_syntax_hides_a_call(scan, version, code):
    if sys.version_info < version:
        pytest.skip("this Python cannot parse it")
    assert has_certain_warning(scan(HEAD + code.format(LOSS)))


def test_a_dict_comprehension_without_a_value_is_walked_by_any_python():
    tree = ast.parse(HEAD + f"{{{LOSS}: 0 for a in c}}")
    tree.body[-1].value.value = None
    expressions = Expressions(reference())
    Statements(expressions).run(tree.body)
    assert list(map(ast.unparse, expressions.sites)) == [LOSS]
