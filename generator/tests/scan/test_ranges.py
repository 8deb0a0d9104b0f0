"""An edit's range is exactly the text that it replaces."""

import ast
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mapdoc.scan.cells import read_cells
from mapdoc.scan.uses import scan_file

from .conftest import reference

HEAD = "import torch\nx, n, 张量 = torch.rand(2, 2), torch.arange(2), torch.rand(2)\n"
# What stands between « and » is the outermost use.
EXPRESSIONS = [
    "«torch.clamp_max(x, 1)»",
    "«torch.special.expit(\n    x,  # 注释\n)»",
    "(«x\n    .add(1)»)",
    "«张量.nelement()»",
    "(«(x) * (x > 0)»)",
    "(«n *\n x»)",
    "«x[:, 1:][:, [1, 0]]»",
    "«torch.nn.functional.relu»",
    "«torch . float32»",
]
AROUND = ["{}", "2 * {}", "f('é𝒙', {})", "[{} for _ in 'ß']", "'𝒙' and {}", "-{} ** 2"]
STATEMENTS = ["y = {}", "if 条件: {}", "é = 1; y = {}  # ü", "def f():\n\treturn {}", "\fy = {}"]
WHOLE_STATEMENTS = ["é = 1; «x[:, -1][n] = 1»; z = 2", "if x:\n  «x *= (\n    n)»  # ü"]
IN_STRINGS = [
    "f'é {«x.add(1)»}'",
    "f'{x.add} {«x.add(1)»!r:>{w}}'",
    "('a'\n  f'é {«x.add(1)»}')",
    "y = f'''é\n  {«x.add(1)»}'''",
    "y = 'é', f'''a {y}\nb\n ü {1 +\n «x.add(1)»} c'''",
    "y = f'''é {«x.add(\n1)»}'''",
]
ONE_LINE = ["%time {}", "时间 = %timeit -o {}", "timeit -n 3 {}", "In [1]: {}"]


def written(path, code):
    cells = [{"cell_type": "code", "source": source} for source in (HEAD, code)]
    is_notebook = path.suffix == ".ipynb"
    path.write_text(json.dumps({"cells": cells}) if is_notebook else HEAD + code, "utf-8")
    return str(path)


def check(path, marked):
    """Each edit leaves code that parses, and one of them replaces just the marked text."""
    code = marked.replace("«", "").replace("»", "")
    uses, faults = scan_file(reference(), written(path, code))
    assert faults == []
    skipped = 0 if path.suffix == ".ipynb" else HEAD.count("\n")
    starts = [0, *(at + 1 for at, character in enumerate(code) if character == "\n")]
    spans = []
    for use in uses:
        line, column, end_line, end_column = use.range
        if use.place.cell != 1 and line > skipped:
            start = starts[line - skipped - 1] + column - 1
            end = starts[end_line - skipped - 1] + end_column - 1
            spans.append((start, end))
            edited = code[:start] + (use.paddle or code[start:end]) + code[end:]
            assert read_cells(written(path, edited))[1] == [], edited
    assert (marked.index("«"), marked.index("»") - 1) in spans


@settings(max_examples=200, suppress_health_check=list(HealthCheck), deadline=None)
@given(*map(st.sampled_from, (EXPRESSIONS, AROUND, STATEMENTS, ["code.py", "code.ipynb"])))
def test_an_edit_can_be_spliced_into_its_range(tmp_path, use, around, statement, name):
    check(tmp_path / name, statement.format(around.format(use)))


@pytest.mark.parametrize("code", WHOLE_STATEMENTS + IN_STRINGS)
def test_statements_and_f_strings(tmp_path, code):
    ast.parse(code.replace("«", "").replace("»", ""))
    check(tmp_path / "code.py", code)


@pytest.mark.parametrize("use", EXPRESSIONS)
@pytest.mark.parametrize(("first", "rest"), [(">>> ", "... "), ("  ", "  "), ("%%time\n", "")])
def test_under_a_prompt_or_an_indent(tmp_path, use, first, rest):
    check(tmp_path / "code.ipynb", first + f"é = {use}".replace("\n", f"\n{rest}"))


@pytest.mark.parametrize("line", ONE_LINE)
@pytest.mark.parametrize("use", ["«张量.nelement()»", "f('é',«n*x»)"])
def test_after_a_magic(tmp_path, line, use):
    check(tmp_path / "code.ipynb", line.format(use))


@pytest.mark.parametrize("code", ["«/torch.clamp_max x 1»", "/print 'é'  «张量.nelement()» 2"])
def test_a_call_without_brackets(tmp_path, code):
    check(tmp_path / "code.ipynb", code)
