"""Which files are read, and how."""

import ast
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.scan.uses import scan_file

from .conftest import reference

CODE = "import torch\ntorch.abs(x)\n"


def rows(folder, *paths, expect=0):
    result = folder.mapdoc("scan", *paths, "--format", "json", expect=expect)
    return json.loads(result.stdout), result.stderr


def test_passes_over_ignored_files_and_environments(folder):
    kept = ["a.py", "src/b.py", "src/keep_gen.py"]
    others = ["build/c.py", "src/x_gen.py", "src/local.py", "env/lib/d.py", ".tox/e.py"]
    for path in kept + others:
        folder.write(path, CODE)
    folder.write(".gitignore", "/build/\r\n*_gen.py\r\n!\r\n")
    folder.write("src/.gitignore", "local.py\n!keep_gen.py\n")
    folder.write("env/pyvenv.cfg", "")
    folder.git("init")
    before = folder.files()
    assert [use["path"] for use in rows(folder, ".", "a.py")[0]] == kept
    assert [use["path"] for use in rows(folder, "src")[0]] == kept[1:]
    assert [use["path"] for use in rows(folder, "build", "src/local.py")[0]] == others[:3:2]
    assert folder.files() == before


def test_a_file_that_cannot_be_read_is_named_and_hides_no_other(folder):
    folder.write("good.py", CODE + "open('ran', 'w')\n")
    folder.write("newer.py", "import torch\nlazy fn = => 1\n")
    folder.write("binary.py", b"\xff\xfe\x00")
    folder.write("deep.py", "import torch\nx = " + "-" * 100_000 + "torch.abs(x)")
    folder.write("huge.py", "#" * (3 << 20))
    folder.write("cut.ipynb", '{"cells": [')
    os.mkfifo(folder.root / "pipe.py")
    uses, errors = rows(folder, ".", expect=2)
    assert [use["path"] for use in uses] == ["good.py"]
    named = {line.partition(":")[0] for line in errors.splitlines()[:-1]}
    assert named == {"newer.py", "binary.py", "deep.py", "huge.py", "cut.ipynb", "pipe.py"}
    assert "newer.py:2:" in errors and not (folder.root / "ran").exists()
    folder.mapdoc("scan", "newer.py", expect=2)
    assert "absent.py" in folder.mapdoc("scan", "absent.py", expect=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line", ["#\r\n", "# 中\n"])
def test_a_file_over_the_limit_is_not_read_in_part(folder, line, encoding):
    folder.write("a.py", (line * (1 << 20) + CODE).encode(encoding))
    uses, errors = rows(folder, "a.py", expect=2)
    assert uses == [] and "larger than the limit of 2 MiB" in errors


@pytest.mark.parametrize(
    "content",
    [
        CODE.replace("\n", "\r\n").encode("utf-8-sig"),
        CODE.replace("\n", "\r").encode(),
        "# coding: gbk\nimport torch; torch.abs(x)  # 中文".encode("gbk"),
    ],
)
def test_reads_a_file_as_python_does(folder, content):
    folder.write("a.py", content)
    assert [(use["line"], use["api"]) for use in rows(folder, "a.py")[0]] == [(2, "torch.abs")]


def test_reads_a_notebook_cell_by_cell(folder):
    sources = [
        ("markdown", "torch.exp(x)"),
        ("code", ["%matplotlib inline\n", "!pip install \\\n", "  torch\n", "import torch as t"]),
        ("code", "plain words"),
        ("code", "%%bash\nt.cos(x)"),
        ("code", "%%time\nx = t.ones(2)\nt.ones?\n%time x.sin()"),
    ]
    cells = [{"cell_type": kind, "source": source} for kind, source in sources]
    folder.write("n.ipynb", json.dumps({"cells": cells}))
    uses, errors = rows(folder, "n.ipynb", expect=2)
    places = [(use["cell"], use["line"], use["column"], use["api"]) for use in uses]
    assert places == [(5, 2, 5, "torch.ones"), (5, 4, 7, "torch.Tensor.sin")]
    assert errors.count("scan/unread") == 1 and "Cell 3" in errors


FORMS = ["{}.sum({})", "torch.cat([{}, {}])", "({} * {})", "{}[{}]", "({}).to({})", "({} > {})"]
FORMS += ["[{} for x in {}]", "({} if x else {})", "torch.max(*{}, **{})", "({}).shape[{}]"]
LEAVES = ["x", "torch", "torch.nn", "torch.long", "1", "None", "'a'", "torch.ones(2)", "mask"]
EXPRESSIONS = st.recursive(
    st.sampled_from(LEAVES).map("({})".format),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=5,
)
STATEMENTS = ["x = {}", "x += {}", "x[[0]] = {}", "for x in {}: x *= 2", "x, *y = {}", "x.a = {}"]


@given(st.lists(st.builds(str.format, st.sampled_from(STATEMENTS), EXPRESSIONS), max_size=3))
def test_any_code_is_scanned_and_each_paddle_call_is_python(tmp_path_factory, statements):
    file = tmp_path_factory.getbasetemp() / "any.py"
    file.write_text("\n".join(["import torch", *statements]))
    uses, faults = scan_file(reference(), str(file))
    assert faults == []
    for use in uses:
        assert (use.paddle is None) == (use.why is not None)
        ast.parse(use.paddle or "")
