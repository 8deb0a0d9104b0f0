"""Which caveats a use hears of, under a small catalogue of this test's own."""

import json

import pytest

RECORDS = """
api: torch.mix
signature: (input, mode='a', step=1, ignore_index=-100)
paddle: {api: paddle.mix, signature: "(input, mode='a', step=1, ignore_index=-100)"}
caveats:
  - {note: both, if: mode == 'b' and step != 1}
  - {note: nan, inputs: [nan]}
  - {note: integer, inputs: [integer]}
  - {note: ignored, inputs: [ignored], if: ignore_index < 0}
  - {note: namesake, namesake: paddle.blend}
  - {note: tested, if: not called}
  - {note: compiled, when: {mode: compiled}}
---
api: torch.Tensor.__mul__
signature: (other)
paddle: {api: paddle.Tensor.__mul__, signature: (other)}
caveats: [{note: mask, inputs: [boolean]}, {note: mixed, inputs: [mixed]}]
---
api: torch.Tensor.__iadd__
signature: (other)
paddle: {api: paddle.Tensor.__add__, signature: (other)}
caveats: [{note: view, inputs: [view]}]
"""
HEAD = "import torch\nx, n = torch.rand(2, 2), torch.arange(2)\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("torch.mix(x, ignore_index=0)", "?nan"),
        ("torch.mix(x, 'b', 2, 0)", "both ?nan"),
        ("torch.mix(x, 'b', (1, 1), 0)", "?nan"),
        ("torch.mix(x, 'b', step, 0)", "?both ?nan ?integer"),
        ("torch.mix(n)", "?nan ?integer ?ignored"),
        ("torch.mix(x, ignore_index=-1)", "?nan ignored"),
        ("isinstance(x, torch.mix)", "tested"),
        ("def f(a: torch.mix): ...", ""),
        ("@torch.compile\ndef f(): torch.mix(x, ignore_index=0)", "?nan compiled"),
        ("def f(): torch.mix(x, ignore_index=0)\ntorch.compile(f)", "?nan compiled"),
        ("x * (x > 0)", "mask"),
        ("x * (x > 0).float(); x * x; n * 2; 2 * 3", ""),
        ("x * fg_mask[0]", "?mask"),
        ("scores * mask", "?mask"),
        ("x * (n & (n > 0))", "mixed"),
        ("(x > 0) * (x < 1) * (x != 2)", ""),
        ("n * x", "mixed"),
        ("torch.tensor([[1], [2]]) * x", "mixed"),
        ("torch.tensor([1j]) * x; n.view(torch.float64) * x; n.view(x.dtype) * x", ""),
        ("y = x[0]; y += 1", "view"),
        ("for row in x: row += 1", "view"),
        ("y = x.t()[0].view(-1); y += 1", "view"),
        ("y = torch.t(x.detach()); y += 1", "view"),
        ("both = [x, x]; y = both[0].T; y += 1", "view"),
        ("y = x[0]; y = y.view(-1); y += 1", "view"),
        ("y = (x @ x).view(-1); y += 1; y = (x + x)[0]; y += 1; y = x[n].T; y += 1", ""),
        ("y = torch.t(x.exp()); y += 1\nfor row in x.exp(): row += 1", ""),
        ("y = x.exp(); y = y.view(-1); y += 1", ""),
        ("x += 1; x[0] += 1; y = x[0].clone(); y += 1; y = x[n]; y += 1", ""),
    ],
)
def test_warns_only_where_a_caveat_applies(project, code, expected):
    for record in RECORDS.split("---"):
        project.record(record)
    project.write("code.py", HEAD + code)
    uses = json.loads(project.mapdoc("scan", "code.py", "--format", "json", expect=None).stdout)
    warnings = [w for use in uses for w in use["warnings"] if f"note: {w['note']}," in RECORDS]
    assert ["?" * (w["applies"] == "maybe") + w["note"] for w in warnings] == expected.split()
    assert all(warning["effect"] is None for warning in warnings)


def test_the_packaged_catalogue_tells_a_call_from_its_twin(folder):
    head = "from torch import nn\n"
    folder.write("fine.py", head + "nn.Conv2d(3, 8, 3, padding=1)")
    folder.write("wrong.py", head + "nn.Conv2d(3, 8, 3, padding='same', dilation=2)\n" * 2)
    assert "dilation" not in folder.mapdoc("scan", "fine.py", "--all").stdout
    text = folder.mapdoc("scan", "wrong.py", "--lang", "en", expect=1).stdout
    assert text.startswith("== Silent errors and crashes (1)\nsilent: ")
    assert "  wrong.py:3:1\n    3 | nn.Conv2d(3, 8, 3" in text
    assert "mapdoc show torch.nn.Conv2d" in text


def test_ignored_labels_are_a_certain_silent_error(scan):
    (use,) = scan("import torch.nn.functional as F\nF.cross_entropy(a, b, ignore_index=-1)")
    certain = [w for w in use["warnings"] if w["applies"] == "yes"]
    assert [(w["effect"], "ignore" in w["note"]) for w in certain] == [("silent", True)]


def test_a_dtype_that_paddle_lacks_is_named(scan):
    code = "import torch\ntorch.zeros(2, dtype=torch.{}).scatter_add_(0, index, source)"
    for dtype, expected in (("int8", 1), ("int32", 0)):
        notes = [warning["note"] for use in scan(code.format(dtype)) for warning in use["warnings"]]
        assert sum(f"raises here for `{dtype}`" in note for note in notes) == expected
