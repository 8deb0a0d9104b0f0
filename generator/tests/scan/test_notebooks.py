"""Cells are read by IPython's rules, which real IPython checks here."""

import ast
import json
import re
import textwrap
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.inputtransformer2 import TransformerManager

from mapdoc.scan.cells import read_cells

CALL = "F.cross_entropy(a, b, ignore_index=-1)"
WITH_THE_CALL = [
    "%%writefile -a train.py\n{}",
    "%%writefile --append 'my train.py'\n    def loss(self):\n        return {}",
    "%%file $script\n{}",
    "\n%%memit -r 2\n{}",
    "%%timeit -n 10 -r3 y = {}\nprint(y)",
    "%%capture out\n%%time\n!ls\n{}",
    "%%script python3\n{}",
    "%%unheard_of --fast\n{}",
    "%prun {}",
    "%prun -s cumulative -T '结果 1.txt' -q {}",
    "%timeit -n 10 {}",
    "%timeit -qn10 -r 2 -o {}",
    "%lprun -f model.forward {}",
    "%snakeviz -t {}",
    "%time for _ in range(3): {}",
    "%time --no-raise-error y = \\\n  {}",
    "时间 = %timeit -o -v 结果 {}",
    "if x:\n    %time {}\nelse:\n    !echo (",
    "a, b = !ls it's\n{}",
    "d['k'] = %env A \\\n  B\n{}",
    "  x = 1\n  {}",
    "  x = 1\n{}",
    "F.relu??\n%timeit?\n{}",
    "y = (3\n% 2)\n%time\n{}",
    "s = '''\n!'''; {}\n!ls",
    ">>> for x in y:\n...     {}",
    "In [1]: if x:\n   ...:     {}",
    "timeit -n 10 {}",
    "%matplotlib inline\nawait f({})",
]
WITHOUT_CODE = [
    "pip install x",
    "conda install -y x\n",
    "cd ..",
    "%%bash\necho {}",
    "%%writefile notes.txt\n{}",
    "!python -c '{}'",
    "%sql select count(*) from t",
    "%tensorboard --logdir runs/1 --port 1",
]


def notebook(*sources, **more):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": cells, **more})


def test_each_call_is_found_at_its_place(folder):
    sources = [source.format(CALL) for source in (*WITH_THE_CALL, *WITHOUT_CODE)]
    folder.write("n.ipynb", notebook("a, b = !ls\nimport torch.nn.functional as F", *sources))
    result = folder.mapdoc("scan", "n.ipynb", "--format", "json")
    assert result.stderr == ""
    written = []
    for number, source in enumerate(sources[: len(WITH_THE_CALL)], 2):
        above = source.partition(CALL)[0].split("\n")
        written.append((number, len(above), len(above[-1]) + 1))
    assert [(u["cell"], u["line"], u["column"]) for u in json.loads(result.stdout)] == written


@pytest.mark.parametrize(
    "source", ["%timeit -n 10 f(a b)", "%%unheard_of\nf(a b)", "pip install x\nimport x", "f(\n!ls"]
)
def test_python_that_does_not_parse_is_reported_under_a_magic_too(folder, source):
    folder.write("n.ipynb", notebook(source))
    assert "Cell 1 is not Python" in folder.mapdoc("scan", "n.ipynb", expect=2).stdout


def test_a_notebook_in_another_language_holds_no_python(folder):
    folder.write("n.ipynb", notebook("x <- c(1)$y", metadata={"kernelspec": {"language": "R"}}))
    folder.mapdoc("scan", "n.ipynb")


def test_every_line_magic_of_ipython_may_go_without_its_sign(folder, tmp_path):
    listing = "print(*get_ipython().magics_manager.lsmagic()['line'])"
    names = folder.run("ipython", f"--ipython-dir={tmp_path}", "-c", listing).stdout.split()
    assert "pip" in names
    (tmp_path / "n.ipynb").write_text(notebook(*(f"{name} x" for name in names)))
    assert read_cells(str(tmp_path / "n.ipynb"))[1] == []


LINES = [
    *("f1(x)", "y = f2(x) % 3", "y = (f3(x)\n  % 2)", "y = (x\n  != f4())", "y = 1 + \\\n  f5()"),
    *("s = '''\n!a\n%b ('''", 's = "=!(" # it\'s ?', "f6(a=1)", "", "# %time (", "/f7 a b"),
    *("!ls", "!!ls -l", "!echo a \\\n  b", "a, b = !ls", "a[0] = %env X", "%cd ..", ",g a b"),
    *("x?", "?x", "x.y??", "if f8():\n    !ls\n    f9()", "for x in y:\n  z = !ls $x"),
    *("two words", "x = ", "if x:", "x += !ls"),
]


def calls(tree):
    names = (node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
    return sorted(name for name in names if re.fullmatch(r"f\d", name))


@given(st.lists(st.sampled_from(LINES), max_size=5), st.sampled_from(["", "  ", "\t"]))
def test_a_cell_holds_the_python_that_ipython_finds(tmp_path_factory, lines, indent):
    source = textwrap.indent("\n".join(lines), indent)
    file = tmp_path_factory.getbasetemp() / "any.ipynb"
    file.write_text(notebook(source))
    try:
        with warnings.catch_warnings(action="ignore"):
            expected = [calls(ast.parse(TransformerManager().transform_cell(source)))]
    except SyntaxError:
        expected = []
    cells, faults = read_cells(str(file))
    assert [calls(cell.tree) for cell in cells] == expected
    assert bool(faults) != bool(expected)
