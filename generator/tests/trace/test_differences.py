"""A line that ends in `# EFFECT: PART, WORDS` differs so. Every other line agrees."""

import json
import os
import re
import subprocess

import pytest

pytestmark = pytest.mark.frameworks

CALLS = """
import copy, math
import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
x, whole = torch.randn(4, 6), torch.arange(6)

# Functions, methods, operators and indexing.
x * (x > 0)  # error: , boolean mask
x * (x > 0).float()
x + whole  # error: , integer or boolean
2 - x / 3, 1 < x, -x @ x.T, x[:, [1, 0]], x.sum(1, keepdim=True), x.median(dim=1)
torch.tensor(5) // 2  # form: result, 0-d
x.chunk(4, dim=1)  # error: , does not divide
x.chunk(3, dim=1)
x[1:].narrow(1, 1, 2)  # silent: result, view
x.narrow(1, 1, 2)
F.max_pool1d(x[None], 2, return_indices=True)  # form: result, int32
total = x.sum(0)
total += x[0].double()  # form: result, wider dtype
corners = None
F.interpolate(x[None, None], scale_factor=2, align_corners=corners)  # error: , align_corners=None
F.interpolate(x[None, None], scale_factor=2, align_corners=None)
torch.tril(whole.view(2, 3).byte())  # error: , uint8
F.cross_entropy(x, torch.tensor([0, 1, -100, 2]), label_smoothing=0.1)  # error: , label_smoothing

# Only a later call has the data that matters.
def loss_of(labels):
    return F.cross_entropy(x, labels)  # silent: result, ignored labels
for step in range(30):
    loss_of(torch.tensor([0, 1, 2, -100 if step == 23 else 3]))
    F.cross_entropy(x, torch.tensor([0, 1, 2, step % 6]))
    rows = torch.tensor([[0.25, 0.75], [0.5, 0.5 if step == 17 else 0.625]], requires_grad=True)
    rows.std(1)  # silent: gradient of input, NaN
for size in (*range(2, 42, 2), 101):
    torch.ones(size, 2).chunk(2)  # error: , does not divide
torch.tensor([1, 2], dtype=torch.uint32)  # error: , this dtype

# One row of a batch that is cut down.
large = torch.ones(64, 40_000)
large.argmax(1)
large.numpy()[41, 7] = math.nan; large = large + 0
large.argmax(dim=1)  # silent: result, NaN

# What torch leaves open is no difference.
tied = torch.tensor([1.0, 0.0, 1.0, 0.0, 0.0] * 9, requires_grad=True)
tied.sort(), tied.topk(3), torch.empty(3), F.dropout(x, 0.5), torch.rand(5), tied.abs()

# Gradients.
w = torch.rand(3, 3, requires_grad=True)
w.long().float()  # silent: gradient of input, cast
x[(w * 2).long()]
torch.linalg.qr(w)[0].sum().backward()  # crash: backward, only one of Q and R
q, r = torch.linalg.qr(w)
(q + r).sum().backward()
F.gumbel_softmax(w, hard=True)  # silent: gradient of logits, learn nothing
F.gumbel_softmax(w)

# Layers.
images = torch.randn(4, 3, 5, 5)
norm = nn.BatchNorm2d(3, momentum=0.01)  # silent: buffer running_var, biased variance
convolution, frozen = nn.Conv2d(3, 3, 3), nn.BatchNorm2d(3).eval()
wide = copy.deepcopy(nn.Conv2d(3, 3, 3, padding="same", dilation=2))  # silent: result, dilation
for layer in (norm, convolution, frozen, wide):
    nn.Sequential(layer)(images)
centred = torch.randn(4, 8, 8, 8)
centred = centred - centred.mean((0, 2, 3), keepdim=True)
nn.BatchNorm2d(8, momentum=0.01)(centred)  # silent: buffer running_var, biased variance
late = nn.Conv2d(3, 3, 3, padding="same")  # silent: result, dilation
late.dilation = (2, 2)
late(images)
nn.LSTM(6, 4, batch_first=True)(x[None]), nn.Embedding(6, 2)(whole), nn.LayerNorm(6)(x)
nn.TransformerEncoderLayer(6, 2, 8, activation=F.gelu, batch_first=True)(x[None])
nn.TransformerEncoderLayer(6, 2, 8)(x.view(2, 2, 6))  # silent: result, batch_first

# Distributions and optimisers.
policy = torch.distributions.Categorical(logits=x)  # silent: result, log_prob
policy.log_prob(torch.tensor([0, 1, 2, 3]))
torch.distributions.Categorical(logits=x).entropy()
torch.distributions.Normal(x, x.exp()).log_prob(x / 2)
mixed = torch.distributions.Normal(x, 1.0)  # error: , a Python number
tensors = torch.distributions.Normal(x, x.exp())
torch.distributions.kl_divergence(mixed, tensors)
one = torch.distributions.Normal(x, 2.0)  # error: , a Python number
other = torch.distributions.Normal(0.5, x.exp())  # error: , a Python number
torch.distributions.kl_divergence(p=one, q=other)
clip = nn.utils.clip_grad_norm_
a, b = nn.Parameter(torch.randn(30, 30)), nn.Parameter(torch.randn(3))
plain = torch.optim.AdamW([a, b], lr=0.01)
groups = torch.optim.SGD([{"params": [a]}, {"params": [b], "lr": 1.0}], 0.1)  # silent: update, 'lr'
for step in range(3):
    (a.sum() * b.sum()).backward()
    plain.step(), groups.step()
    clip([a, b], 0.1)
    clip(iter([a, b]), 0.01)  # silent: gradient of parameters1, clips nothing
plain = torch.optim.Adam([a])
plain.add_param_group({"params": [b]})
plain.step()
faint = torch.optim.RMSprop([b], momentum=0.9)  # silent: update, eps
b.grad = torch.full((3,), 1e-7)
faint.step()
heavy = torch.optim.RMSprop([b], lr=0.1, momentum=0.9)  # silent: update, the rate changes
steady = torch.optim.RMSprop([a], lr=0.1, momentum=0.9)
for step in range(12):
    (a.sum() + b.sum()).backward()
    heavy.param_groups[0]["lr"] = 0.1 if step < 10 else 0.01
    heavy.step(), steady.step()
warmed_up = torch.optim.RMSprop([b], lr=0.0, eps=0.5)  # silent: update, eps
warmed_up.param_groups[0]["lr"] = 0.1
warmed_up.step()
b.grad = torch.ones(3)
halted = torch.optim.SGD([{"params": [a], "lr": 0.0}, {"params": [b]}], 0.1)  # silent: update, 'lr'
halted.step()
"""

IN_PLACE = """
import torch
import torch.nn.functional as F
from torch import nn

def fresh():
    return torch.arange(12.0).reshape(3, 4).clone() - 5

def view():
    x = fresh()
    row = x[0]
    row += 1  # silent: base, view
    return x.sum()

def view_whose_base_is_not_read():
    x = fresh()
    row = x[0]
    row += 1
    return row[1:].sum()

def pieces_that_do_not_overlap():
    x = fresh()
    left, right = x[:, :2], x[:, 2:]
    left *= 2
    return left + right

def second_name():
    x = fresh()
    kept = x
    x -= 1  # silent: base, view
    return x + kept

def second_name_that_is_replaced():
    x = fresh()
    kept = x
    x -= 1
    kept = x
    return x + kept

def bump(t):
    t += 1  # silent: base, view

def bumped(t):
    t += 1
    return t * 2

def arguments():
    x, y = fresh(), fresh()
    bump(x)
    y = bumped(y)
    return x + y

def accumulator():
    total = fresh()
    for _ in range(3):
        step = total.mean()
        total += step

def twice_in_a_row():
    score = fresh()
    score += 1
    score += 2
    return score * 2

def stored_back():
    x, items = fresh(), [fresh()]
    x[1:] += 1
    first = items[0]
    first += 1
    items[0] = first
    return x + torch.stack(items)

class Counter:
    def __init__(self):
        self.state, self.sums = fresh(), {"loss": fresh()}

    def step(self):
        self.state += 1  # silent: base, view
        return self.state

    def add(self, sums, key):
        self.state *= 1
        sums[key] += 1

def attributes():
    first, second = Counter(), Counter()
    old = first.step()
    new = first.step()
    sums = second.sums
    second.add(sums, "loss")
    return new - old + second.state + sums["loss"]

def listed():
    h, states = fresh(), []
    for _ in range(2):
        states.append(h)
        h += 1  # silent: base, view
    return torch.stack(states) + h

def parameters():
    layer = nn.Linear(4, 2)
    with torch.no_grad():
        for p in layer.parameters():
            p -= 0.1  # silent: base, view
    nn.init.normal_(layer.weight.data)  # silent: base, weight.data
    layer.bias.data.uniform_()
    return layer(fresh())

def copies():
    x = fresh()
    first, _ = x.chunk(2, dim=1)  # silent: shared, are copies
    first.zero_()
    x[:, 2:].fill_(1)
    return x.sum()

def activations():
    x, y = fresh(), fresh()
    x = F.hardswish(x, inplace=True)
    return F.hardswish(y, inplace=True) + y + x  # silent: base, read again

total = fresh()

def in_a_global():
    global total
    total += 1

for case in list(globals().values()):
    if type(case) is type(fresh) and not case.__code__.co_argcount:
        case()
total.sum()
"""


@pytest.fixture(scope="module", params=[CALLS, IN_PLACE], ids=["calls", "in place"])
def run(request, new_traced):
    traced = new_traced()
    traced.trace(request.param, expect=1)
    marks = (re.search(r"  # (\w+): (.*?), (.*)", line) for line in traced.lines)
    traced.marks = {line: mark.groups() for line, mark in enumerate(marks, 1) if mark}
    return traced


def test_it_reports_the_lines_that_differ_and_no_others(run):
    found = {run.lines[row["line"] - 1] for row in run.rows}
    assert found == {run.lines[line - 1] for line in run.marks}


def test_each_has_its_effect_its_part_and_its_caveat(run):
    for row in run.rows:
        effect, part, words = run.marks[row["line"]]
        assert (row["effect"], row["parts"][:1]) == (effect, [part] * bool(part)), row
        assert words in row["note"], row
        assert row["torch_result"] != row["paddle_result"]


def test_all_of_it_was_replayed(run):
    assert "not replayed:" not in run.said, run.said


FIXED = """
import torch
import torch.nn.functional as F

def results(x, labels, scale, classes):
    中文 = 2 * (x * (x > 0))
    loss = F.cross_entropy(
        x.view(-1, classes),
        labels.flatten(),
    )
    pieces = x.exp().chunk(scale, dim=2)
    return [中文.tolist(), loss.tolist(), [piece.tolist() for piece in pieces]]

if __name__ == "__main__":
    x = torch.tensor([[[0.5, -1.0, 2.0], [1.5, 0.25, -3.0]]])
    print(results(x, torch.tensor([[2, -100]]), 2, 3))
"""


def test_the_fixed_calls_put_in_their_ranges_give_torchs_results(traced):
    rows = traced.trace(FIXED, expect=1)
    assert len(rows) == 3
    lines = [f"{line}\n" for line in traced.lines]
    for row in sorted(rows, key=lambda row: row["range"], reverse=True):
        line, column, end_line, end_column = row["range"]
        text = lines[line - 1][: column - 1] + row["paddle"] + lines[end_line - 1][end_column - 1 :]
        lines[line - 1 : end_line] = [text]
    ported = "".join(lines).replace("torch.", "paddle.").replace("import torch", "import paddle")
    traced.write("ported.py", "\n".join([*(s for row in rows for s in row["shims"]), ported]))
    ran = subprocess.run([traced.python, "ported.py"], cwd=traced.root, capture_output=True)
    assert ran.returncode == 0, ran.stderr

    def numbers(text):
        return [float(number) for number in re.findall(r"-?\d+\.\d+", text)]

    assert numbers(ran.stdout.decode()) == pytest.approx(numbers(traced.printed), rel=1e-5)
    assert len(numbers(traced.printed)) == 13


def test_a_new_difference_has_a_script_without_the_programs_data(traced):
    traced.write("mappings/_config.yaml", "frameworks: {torch: 1.0.0, paddle: 9.0.0}\n")
    traced.record("""
        api: torch.add
        signature: (input, other)
        paddle: {api: paddle.multiply, signature: '(x, y)'}
        params: [{torch: input, paddle: x}, {torch: other, paddle: y}]
    """)
    program = """
        import torch
        secret = torch.tensor([3.1415, 2.7182, 1.6180])
        torch.add(secret, secret * 1.4142)
        torch.zeros(50_000)[[40213, 77]]
        torch.full((2,), 83417)
        torch.nn.Identity()(83417)
    """
    traced.record("""
        api: torch.nn.Identity
        signature: ()
        recipe: 'lambda number: number + 1'
    """)
    traced.record("""
        api: torch.Tensor.__getitem__
        signature: (key)
        recipe: self[key] + 1
    """)
    traced.record("""
        api: torch.full
        signature: (size, fill_value)
        recipe: paddle.full(size, fill_value + 1, 'int64')
    """)
    row, *others = traced.trace(program, expect=1)
    assert [bool(re.search("40213|77|83417", other["script"])) for other in others] == [False] * 3
    assert (row["note"], row["paddle"], row["effect"]) == (None, None, "silent")
    assert not re.search("1415|7182|618|4142", row["script"])
    shown = subprocess.run([traced.python, "-c", row["script"]], capture_output=True, text=True)
    ours, theirs = (re.findall(r"\[(\d.*?)\]", half) for half in shown.stdout.split("paddle:"))
    assert json.loads(f"[{ours[0]}]") != pytest.approx(json.loads(f"[{theirs[1]}]"), rel=0.01)
    assert "`1.0.0`" in traced.said and "writes them for `3.3.1`" in traced.said


def test_a_tensor_among_the_keywords_is_not_taken_for_the_input(traced):
    program = """
        import torch
        x = torch.zeros(2, 4)
        torch.chunk(x, chunks=torch.tensor(2), dim=1)[0].fill_(1)
        x.sum()
    """
    assert ["shared"] in [row["parts"] for row in traced.trace(program, expect=1)]


def test_a_wrong_running_mean_is_found_though_it_is_small(traced):
    traced.record("""
        api: torch.nn.BatchNorm1d
        signature: (num_features)
        recipe: paddle.nn.BatchNorm1D(num_features, momentum=0.8)
    """)
    program = "import torch\ntorch.nn.BatchNorm1d(1)(torch.tensor([[-1.0], [1.0001]]))"
    (row,) = traced.trace(program, expect=1)
    assert "buffer running_mean" in row["parts"]


def test_a_constructor_that_fails_in_paddle_is_not_blamed_on_torch(traced):
    traced.record("""
        api: torch.nn.Linear
        signature: (in_features, out_features)
        recipe: __import__('os').abort() or (in_features, out_features)
    """)
    traced.record("""
        api: torch.nn.BatchNorm1d
        signature: (num_features)
        recipe: paddle.nn.BatchNorm1D(-num_features)
    """)
    program = """
        import torch
        torch.nn.Linear(2, 3)(torch.ones(1, 2))
        torch.nn.BatchNorm1d(2).eval()(torch.ones(1, 2))  # In training, torch refuses one row.
    """
    crash, error = traced.trace(program, expect=1)
    assert (crash["effect"], error["effect"]) == ("crash", "error")
    assert "SIGABRT" in crash["paddle_result"] and crash["torch_result"].endswith("]] float32")
    assert "abort()" in crash["script"]
    assert "not replayed:" not in traced.said


WITHOUT_ALIASES = """
import sys

if sys.orig_argv[-1] == "mapdoc.trace.worker":
    import torch, paddle

    del paddle.cat, paddle.nn.Parameter
    del paddle.Tensor.permute, paddle.Tensor.requires_grad, paddle.Tensor.float
    open(__file__ + ".used", "w").close()
"""


def test_the_replays_own_steps_do_without_aliases_that_older_paddle_lacks(traced):
    """It takes five names from the installed Paddle. No older release is run."""
    traced.write("hook/sitecustomize.py", WITHOUT_ALIASES)
    program = """
        import torch
        w = torch.arange(12.0).reshape(3, 4).clone().requires_grad_()
        w.T.exp(), w[:, 1:].exp()
        (w.argmax(0) * 0.5).sum()
        w.sum().backward()
        torch.optim.SGD([w], 0.1).step()
    """
    assert traced.trace(program, expect=0, env={"PYTHONPATH": on_path(traced.root / "hook")}) == []
    assert "not replayed:" not in traced.said
    assert (traced.root / "hook/sitecustomize.py.used").exists()


def on_path(folder):
    return os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


def test_it_says_what_it_did_not_replay_and_writes_none_of_the_programs_files(traced):
    program = """
        import os, torch
        x = torch.ones(2, 3)
        torch.save(x, "weights.pt")
        os.rename("weights.pt", "moved.pt")
        x.apply_(abs)
        torch.vmap(lambda row: row.cos())(x)
        torch.special.airy_ai(x)
        torch.ones(9_000_000)[None].sin()
        with torch.autocast("cpu"):
            x @ x.T
        list(torch.utils.data.DataLoader([1, 2], num_workers=1))
        (w := torch.nn.Parameter(x)).sum().backward()
        for _ in range(9):
            torch.optim.SGD([w], 0.1).step()
    """
    assert traced.trace(program, expect=0) == []
    for words in ("apply_  train.py:6", "cos  train.py:7", "airy_ai", "sin  train.py:9"):
        assert words in traced.said
    assert "was reached:\n  torch.optim.SGD  train.py:15" in traced.said
    assert "autocast" in traced.said and "other processes, whose calls" in traced.said
    assert re.search(r"No difference in the calls compared on a CPU \(\d+\)", traced.said)
    assert not (traced.root / "weights.pt").exists()


def test_without_columns_as_on_python_3_10_it_still_finds_the_line(traced):
    (row,) = traced.trace("import torch\ntorch.ones(3).chunk(2)", env={"PYTHONNODEBUGRANGES": "1"})
    assert (row["line"], row["range"], row["paddle"]) == (2, None, "uneven_chunks(input, 2)")
