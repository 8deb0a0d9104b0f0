"""A change in place is a certain difference where the file shows another name that sees it."""

import json

import pytest

from .conftest import answers

HEAD = "import torch\nfrom torch import nn, Tensor\nimport torch.nn.functional as F\n"
MAKE = "x = torch.rand(3)\n"
PIECES = MAKE + "a, b = x.chunk(2)\n"
NET = "class Net(nn.Module):\n def __init__(self):\n  self.s = torch.zeros(2)\n"
ACT = NET + "  self.act = nn.ReLU(inplace=True)\n def forward(self, x):\n  "


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("for p in model.parameters(): p -= 0.1 * p.grad", "yes"),
        ("for name, p in model.named_parameters(): p *= 0.9", "yes"),
        ("for p, q in zip(a.parameters(), b.parameters()): p += q", "yes"),
        ("ps = list(model.parameters())\nfor p in ps: p -= 1", "yes"),
        ("ps = [p for p in model.parameters() if p.ndim]\nfor p in ps: p -= 1", "yes"),
        ("for i, (name, p) in enumerate(model.named_parameters()): p += 1; print(p)", "yes"),
        ("for k, v in ema.state_dict().items():\n v *= d\n v += e", "yes yes"),
        ("state = ema.state_dict()\nfor v in state.values(): v += 1", "yes"),
        ("def f(m: nn.Module):\n w = m.state_dict()['w']\n w += 1", "yes"),
        ("n = scheduler.state_dict()['last_epoch']; n += 1; print(n)", ""),
        ("for name, p in model.named_parameters(): name += suffix; print(name)", ""),
        ("for key in model.state_dict(): key += suffix; print(key)", ""),
        ("ps = sorted(model.named_parameters()); ps += more; print(ps)", ""),
        ("for p in model.parameters(): p.data -= 0.1 * p.grad", ""),
        ("def f(x: Tensor): x += 1", "yes"),
        ("def f(x: Tensor):\n x += 1\n print(x)", "yes"),
        ("def f(x): x += 1\nf(torch.rand(2))", "yes"),
        ("def f(w, g): w -= 0.1 * g", "maybe"),
        ("def f(names, more): names += more", ""),
        ("def f(n):\n while n: n -= 1", ""),
        ("def f(x: Tensor):\n x += 1\n return x", ""),
        ("def f(x: Tensor):\n x += 1\n y = g(x)\n return y * 2", ""),
        ("def f(self, x: Tensor):\n x += 1\n self.last = x", ""),
        ("def f(x: Tensor):\n x = x * 2\n x += 1", ""),
        (MAKE + "def f(a: Tensor):\n a += 1\n return a\ny = f(x)\nprint(x)", "yes"),
        (MAKE + "def f(a: Tensor):\n a += 1\n return a\nx = f(x)\nprint(x)", ""),
        (MAKE + "def f():\n global x\n x += 1\nf(); print(x)", ""),
        (MAKE + "def f():\n s = x\n s += 1", "yes"),
        (MAKE + "s = x; s += 1; print(x)", "yes"),
        (MAKE + "s = x; x += 1; print(s)", "yes"),
        (MAKE + "s = x[0]; x += 1; print(s)", "yes"),
        (MAKE + "s = x; s += 1; print(s, x.shape)", ""),
        (MAKE + "s = x.clone(); s += 1; print(x)", ""),
        (MAKE + "x += 1; s = x; print(s)", ""),
        (MAKE + "s = x\nif a: s += 1\nelse: print(x)", ""),
        (MAKE + "s = x\nif a:\n s += 1\n x = g()\nprint(x)", ""),
        (MAKE + "s = x\nfor _ in r:\n print(x)\n s += 1", "yes"),
        (MAKE + "seen = []\nfor _ in r:\n x += 1\n seen.append(x)\nprint(seen)", "yes"),
        (MAKE + "for t in [x, x]: t += 1", ""),
        (MAKE + "w = x.exp()\nfor t in (x, w): t -= 1\nprint(w)", "yes"),
        ("def f(x: Tensor):\n y = x.exp()\n h = y[:2]\n h += 1\n return h", ""),
        ("def f(x: Tensor):\n y = x.exp()\n h = y[:2]\n h += 1\n return y", "yes"),
        ("def f(x: Tensor):\n h = x[:2]\n h += 1\n return h", "yes"),
        ("def f():\n y: Tensor = kept()\n h = y[:2]\n h += 1\n return h", "yes"),
        (MAKE + "ts = [x.exp()]\nfor t in ts: t += 1\nprint(ts)", "yes"),
        (MAKE + "ts = [x.exp()]\nfor t in ts:\n t += 1\n print(t)", ""),
        ("pair = g()\nh = pair[0]; h += torch.rand(2); print(h, pair[1])", ""),
        (NET + " def f(self):\n  s = self.s\n  s += 1", "yes"),
        (NET + " def f(self):\n  s = self.s\n  s += 1\n  self.s = s", ""),
        ("def f(x: Tensor):\n skip = x\n out = g(x).relu()\n out += skip\n return out", ""),
    ],
)
def test_an_operator_that_leaves_the_other_name_behind(scan, code, expected):
    assert answers(scan(HEAD + code), "also held elsewhere") == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (MAKE + "y = F.relu(x, inplace=True) + x", "yes"),
        (MAKE + "x = F.relu(x, inplace=True) + 1; print(x)", ""),
        (ACT + "return self.act(x) + x", "yes"),
        (ACT + "skip = x\n  x = self.act(x)\n  return x + skip", "yes"),
        (ACT + "x = self.act(x)\n  return x", ""),
        (ACT + "if a:\n   x = self.act(x)\n  return x", ""),
        (ACT + "if a:\n   return self.act(x)\n  return x", ""),
        (ACT + "return self.act(x) if a else x", ""),
    ],
)
def test_an_input_that_is_read_again_after_inplace(scan, code, expected):
    assert answers(scan(HEAD + code), "is read again") == expected


@pytest.mark.parametrize(
    ("code", "words", "expected"),
    [
        (MAKE + "a = x.numpy(); a[0] = 1; print(x)", "Changing the array", "yes"),
        (MAKE + "a = x.numpy(); a[0] = 1; print(a)", "Changing the array", "maybe"),
        (MAKE + "a = x.numpy(); print(a, x)", "Changing the array", ""),
        ("a = g(); t = torch.from_numpy(a); a[0] = 1; print(t)", "later changed", "yes"),
        ("a = g(); a[0] = 1; t = torch.from_numpy(a); print(t)", "later changed", ""),
        (MAKE + "a, b = x.chunk(2); a.zero_(); print(x)", "pieces are views", "yes"),
        (PIECES + "nn.init.normal_(a); print(x)", "pieces are views", "yes"),
        (PIECES + "nn.init.normal_(std=2., tensor=a); print(x)", "pieces are views", "yes"),
        (PIECES + "from torch.nn.init import ones_\nones_(a); print(x)", "pieces are views", "yes"),
        (PIECES + "nn.init.constant_(val=a, tensor=w); print(x)", "pieces are views", ""),
        (PIECES + "def own_(t): ...\nown_(a); print(x)", "pieces are views", ""),
        ("c = torch.autocast('cuda')\nwith c: f()\nwith c: g()", "second entry", "yes"),
        ("c = torch.autocast('cuda')\nfor _ in r:\n with c: f()", "second entry", "yes"),
        ("c = torch.autocast('cuda')\nwith c: f()", "second entry", ""),
        ("d = torch.distributions.Normal(0., 1.); d.cdf(v)", "does not implement", "yes"),
        ("d = torch.distributions.Normal(0., 1.); d.mean", "does not implement", ""),
        (MAKE + "def key(s): return cache[s]\nkey(x.shape)", "dict key", "yes"),
        (NET + "  self.k = self.s.shape\n def f(self): return d[self.k]", "dict key", "yes"),
        ("def f(w): nn.init.normal_(w)\nf(m.weight.data)", "Given `weight.data`", "yes"),
        ("def f(w): nn.init.normal_(w)", "Given `weight.data`", ""),
        ("nn.init.normal_(m.weight[:2])", "Given `weight.data`", "yes"),
    ],
)
def test_other_later_uses(scan, code, words, expected):
    assert answers(scan(HEAD + code), words) == expected


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        ("_, v = x.max(dim=0)", ""),
        ("v = torch.min(x, 1)[0]", ""),
        ("_, v = torch.max(x, x)", "maybe"),
    ],
)
def test_values_and_their_indices_are_no_views(scan, made, expected):
    uses = scan(f"{HEAD}def f(x: Tensor, y):\n {made}\n v[v > 0] = y")
    assert answers(uses, "assigning through a view") == expected


def test_a_later_cell_counts(folder):
    sources = [HEAD + MAKE, "s = x\ns += 1", "x"]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    folder.write("code.ipynb", json.dumps({"cells": cells}))
    result = folder.mapdoc("scan", "code.ipynb", "--format=json", "--lang=en", expect=1)
    assert answers(json.loads(result.stdout), "also held elsewhere") == "yes"
