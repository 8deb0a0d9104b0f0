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
---
api: torch.compare
signature: (input)
paddle: {api: paddle.compare, signature: (input)}
caveats:
  - {note: numbers, if: input.dtype != torch.bool}
  - {note: older, when: {torch: '2.1'}, if: input.dtype == torch.int64}
  - {note: absent, when: {torch: absent}}
"""
HEAD = "import torch\nx, n = torch.rand(2, 2), torch.arange(2)\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("torch.mix(x, ignore_index=0)", "~nan"),
        ("torch.mix(x, 'b', 2, 0)", "both ~nan"),
        ("torch.mix(x, 'b', (1, 1), 0)", "~nan"),
        ("torch.mix(x, 'b', step, 0)", "?both ~nan"),
        ("torch.mix(n)", "~nan integer ~ignored"),
        ("torch.mix(y)", "~nan ~integer ~ignored"),
        ("torch.mix(x, ignore_index=-1)", "~nan ignored"),
        ("torch.compare(x)", "numbers"),
        ("torch.compare(n)", "numbers ?older"),
        ("torch.compare(x > 0)", ""),
        ("torch.compare(y > 0)", ""),
        ("torch.compare(mask)", "~numbers ~older"),
        ("isinstance(x, torch.mix)", "tested"),
        ("def f(a: torch.mix): ...", ""),
        ("@torch.compile\ndef f(): torch.mix(x, ignore_index=0)", "~nan compiled"),
        ("def f(): torch.mix(x, ignore_index=0)\ntorch.compile(f)", "~nan compiled"),
        ("x * (x > 0)", "mask mixed"),
        ("x * (x > 0).float(); x * x; n * 2; 2 * 3", ""),
        ("x * fg_mask[0]", "?mask ?mixed"),
        ("scores * mask", "?mask ?mixed"),
        ("x * (n & (n > 0))", "mixed"),
        ("(x > 0) * (x < 1) * (x != 2)", ""),
        ("n * x", "mixed"),
        ("torch.tensor([[1], [2]]) * x", "mixed"),
        ("torch.tensor([1j]) * x; n.view(torch.float32) * x; n.view(x.dtype) * x", ""),
        ("x.double() * x", "mixed"),
        ("torch.arange(0, 4, step=2) * x", "mixed"),
        ("torch.clone(input=n) * x", "mixed"),
        ("torch.mix(torch.arange(0, 4, step=0.5), ignore_index=0)", "~nan"),
        ("torch.mix(torch.arange(0, end=1.5), ignore_index=0)", "~nan"),
        ("torch.compare(x.greater_(0))", "~numbers ~older"),
        ("scores * n", "?mixed"),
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
    """`?` marks an open caveat, and `~` an open one that only `--all` gives."""
    for record in RECORDS.split("---"):
        project.record(record)
    project.write("code.py", HEAD + code)
    # The packaged record of `+=` adds its measured silent error on a view.
    status = int(expected == "view")
    everything = expected.replace("~", "?").split()
    by_default = [note for note in expected.split() if not note.startswith("~")]
    for options, notes in ((["--all"], everything), ([], by_default)):
        result = project.mapdoc("scan", "code.py", "--format=json", *options, expect=status)
        uses = json.loads(result.stdout)
        warnings = [w for use in uses for w in use["warnings"] if f"note: {w['note']}," in RECORDS]
        assert ["?" * (w["applies"] == "maybe") + w["note"] for w in warnings] == notes
        assert all(warning["effect"] is None for warning in warnings)


def test_the_packaged_catalogue_tells_a_call_from_its_twin(scan):
    code = "from torch import nn\nnn.Conv2d(3, 8, 3, padding={})"
    (fine,), (wrong,) = scan(code.format("1")), scan(code.format("'same', dilation=2"))
    assert not any("dilation" in warning["note"] for warning in fine["warnings"])
    certain = [w for w in wrong["warnings"] if w["applies"] == "yes"]
    assert [(w["effect"], "dilation" in w["note"]) for w in certain] == [("silent", True)]


def test_ignored_labels_are_a_certain_silent_error(scan):
    (use,) = scan("import torch.nn.functional as F\nF.cross_entropy(a, b, ignore_index=-1)")
    certain = [w for w in use["warnings"] if w["applies"] == "yes"]
    assert [(w["effect"], "ignore" in w["note"]) for w in certain] == [("silent", True)]


@pytest.mark.parametrize(
    ("call", "dtype", "applies"),
    [
        ("torch.zeros(2, dtype=torch.int8).scatter_add_(0, index, source)", "int8", ["maybe"]),
        ("torch.zeros(2, dtype=torch.int32).scatter_add_(0, index, source)", "int32", []),
        ("torch.mm(torch.ones(1, 1).byte(), torch.ByteTensor([[1]]))", "uint8", ["yes"]),
        # Its conversion has the fix for that kernel.
        ("torch.where(c, torch.ones(2).byte(), torch.ByteTensor([1]))", "uint8", []),
        ("torch.where(c, a, torch.ones(2).byte())", "uint8", ["maybe"]),
        ("torch.where(torch.ones(2).byte(), a, b)", "uint8", []),
        ("torch.ones(2, dtype=torch.int16) * 2", "int16", ["yes"]),
        ("torch.nn.functional.embedding(torch.arange(3), table)", "int64", []),
    ],
)
def test_a_dtype_that_paddle_lacks_is_named(scan, folder, call, dtype, applies):
    scanned = [warning for use in scan(f"import torch\n{call}") for warning in use["warnings"]]
    shown = json.loads(folder.mapdoc("show", call, "--format=json", "--lang=en").stdout)["caveats"]
    for warnings in (scanned, shown):
        assert [w["applies"] for w in warnings if f"here for `{dtype}`" in w["note"]] == applies


def test_a_list_in_a_variable_may_hold_several_dtypes(project):
    project.record(
        "api: torch.join\nsignature: (tensors)\npaddle: {api: paddle.join, signature: (tensors)}\n"
        "caveats: [{note: mixed, inputs: [mixed]}]"
    )
    calls = ["parts", "[*parts]", "[x, x]", "[x, n]", "[x, mask]"]
    project.write("code.py", HEAD + "\n".join(f"torch.join({each})" for each in calls))

    def answers(*options):
        uses = json.loads(project.mapdoc("scan", "code.py", "--format=json", *options).stdout)[2:]
        return [[warning["applies"] for warning in use["warnings"]] for use in uses]

    assert answers("--all") == [["maybe"], ["maybe"], [], ["yes"], ["maybe"]]
    assert answers() == [[], [], [], ["yes"], ["maybe"]]
