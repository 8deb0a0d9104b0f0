"""An open caveat is a warning only where the file suggests it. Otherwise it is quiet."""

import pytest

from mapdoc.scan.uses import scan_file
from mapdoc.views.phrases import Phrases
from mapdoc.views.warnings import warnings_of

from .conftest import answers, reference

HEAD = "import torch\nfrom torch import nn\nimport torch.nn.functional as F\n"
LOSS, SAME = "F.cross_entropy(a, b)", "def f(p={}): nn.Conv2d(3, 3, 3, padding=p, dilation=2)"
LEARNT = "h = nn.Linear(2, 2)\ny = h(x)\n"
# Words of the caveat's note, code that suggests it, and code that does not.
PAIRS = [
    ("With ignored labels, a negative", f"b[pad] = -100\n{LOSS}", LOSS),
    ("With ignored labels, a negative", f"n = config.pad_token_id\n{LOSS}", f"n = 100\n{LOSS}"),
    (
        "more than 64 below",
        "s = a.masked_fill(m, float('-inf'))\nF.log_softmax(s * 2, -1)",
        "s = a.masked_fill(m, float('-inf'))\nF.log_softmax(s.softmax(-1), -1)",
    ),
    (
        "more than 64 below",
        "s = g()\ns[m] = torch.finfo(s.dtype).min\nF.log_softmax(s, -1)",
        "s = g()\nt[m] = -1e9\nF.log_softmax(s, -1)",
    ),
    (
        "more than 64 below",
        "s = g()\ns.masked_fill_(m, value=-1e9)\nF.log_softmax(s, -1)",
        "s = g()\ns.masked_fill_(m, value=0)\nF.log_softmax(s, -1)",
    ),
    ("turns it into 0", "F.relu(torch.where(m, a, torch.nan))", "F.relu(a)"),
    ("padding a boolean", "def f(key_mask): F.pad(key_mask, (1, 1))", "def f(a): F.pad(a, (1, 1))"),
    (
        "padding a boolean",
        "def f(a): F.pad(a, (1, 1))\nf(y > 0)",
        "def f(a): F.pad(a, (1, 1))\nf(y)",
    ),
    (
        "outer product of integer",
        "t = torch.arange(n)\ntorch.einsum('i,j->ij', t, w)",
        "torch.einsum('i,j->ij', t, w)",
    ),
    (
        "bool or float16",
        "with torch.autocast('cpu'): torch.gather(a, 0, i)",
        "torch.gather(a, 0, i)",
    ),
    (
        "empty tensor of shape",
        "def f(all): torch.cat([all, a])\nf(torch.tensor([]))",
        "def f(all): torch.cat([all, a])\nf(torch.zeros(2, 2))",
    ),
    (
        "such as a batch with no boxes",
        "y = torch.rand(3)\ny[y > 0].view(-1)",
        "torch.abs(y).view(-1)",
    ),
    ("padding='same'", SAME.format("'same'"), SAME.format(1)),
    ("padding='same'", SAME.format(1) + "\nf('same')", SAME.format(1) + "\nf(2)"),
    ("padding='same'", "nn.Conv2d(3, 3, 3, padding=p, dilation=2)", "nn.Conv2d(3, 3, 3, **kw)"),
    (
        "single integer for `size`",
        "def f(s=8): F.interpolate(a, s)",
        "def f(s): F.interpolate(a, s)",
    ),
    (
        "is cast to integers",
        "torch.round(a).to(torch.long)",
        "torch.round(a.detach()).to(torch.long)",
    ),
    ("is cast to integers", LEARNT + "y.round().to(torch.long)", "torch.abs(a).to(torch.long)"),
    (
        "more than 64 below",
        "F.log_softmax(a + torch.full_like(a, -torch.inf), -1)",
        "F.log_softmax(torch.zeros_like(a - torch.inf), -1)",
    ),
    (
        "Called on a view",
        LEARNT + "y[0].relu_()",
        LEARNT + "with torch.no_grad(): y[0].relu_()",
    ),
    # A crash needs no sign, unless the file shows that it cannot happen.
    ("segmentation fault", "torch.meshgrid(a, b)", "torch.meshgrid(torch.rand(2), torch.rand(2))"),
    # Most programs meet these.
    ("starts from other weights", "nn.Conv2d(3, 8, 1)", "nn.Conv2d(3, 8, 1).load_state_dict(w)"),
    # The record names the signs.
    ("is frozen and not all", "nn.LayerNorm(4)\np.requires_grad = False", "nn.LayerNorm(4)"),
    (
        "overrides `train`",
        "class A(nn.Module):\n def train(self, mode): ...\nA().eval()",
        "class A(nn.Module): ...\ndef train(): ...\nA().eval()",
    ),
]


def open_warnings(tmp_path, code, **options):
    (path := tmp_path / "code.py").write_text(HEAD + code)
    uses, faults = scan_file(reference(), str(path), **options)
    assert faults == []
    warnings = (w for use in uses for w in warnings_of(use, reference(), Phrases("en", None)))
    return [warning for warning in warnings if warning.applies == "maybe"]


@pytest.mark.parametrize(("words", "suggesting", "plain"), PAIRS)
def test_a_sign_makes_the_difference(tmp_path, words, suggesting, plain):
    found = [open_warnings(tmp_path, code) for code in (suggesting, plain)]
    quiet = [[each.is_quiet for each in side if words in each.note.text] for side in found]
    assert quiet == [[False], [True]]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("nn.BatchNorm2d(3)", "biased variance"),
        ("nn.Embedding(9, 4, padding_idx=0)", "padding_idx"),
        ("torch.optim.RMSprop(p, momentum=0.9)", "as soon as the rate changes"),
        ("torch.rand(2).clamp_min(torch.rand(2))", "bound of several"),
        ("def f(n: torch.Tensor): torch.abs(x) / (n // 2)\nf(torch.arange(3))", "another dtype"),
    ],
)
def test_these_are_warnings(tmp_path, code, words):
    assert any(words in w.note.text for w in open_warnings(tmp_path, code) if not w.is_quiet)


@pytest.mark.parametrize(
    ("words", "suggesting", "plain"),
    [
        ("lacks kernels", "g(torch.float16)", "allowed = (torch.float16,)"),
        ("only some inputs need", "g(torch.meshgrid)", "with torch.no_grad(): g(torch.meshgrid)"),
    ],
)
def test_each_place_of_a_name_has_its_own_signs(scan, words, suggesting, plain):
    for lines in ([suggesting, plain], [plain, suggesting]):
        uses = scan(HEAD + "\n".join(lines))
        warned = [use["line"] for use in uses if answers([use], words)]
        assert warned == [4 + lines.index(suggesting)]


def test_everyday_code_has_only_quiet_caveats(tmp_path):
    code = """
class Block(nn.Module):
    def forward(self, x: torch.Tensor, other: torch.Tensor):
        y = F.relu(x).reshape(x.shape[0], -1).to(other.dtype)
        a, b = torch.cat([y, other], 1).chunk(2, 1)
        return torch.where(a > 0, a, b).softmax(-1).clamp(min=0).mean().sqrt()
"""
    warnings = open_warnings(tmp_path, code)
    assert len(warnings) > 10
    assert [each.note.text for each in warnings if not each.is_quiet] == []


@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_quiet_caveats_fix_is_written_only_on_request(tmp_path, is_wanted):
    warnings = open_warnings(tmp_path, LOSS, fixes_quiet=is_wanted)
    assert any(each.fixed.paddle for each in warnings if each.is_quiet) == is_wanted


def test_a_comprehension_knows_its_counter_as_a_loop_does(tmp_path):
    (file := tmp_path / "a.py").write_text(HEAD + "[torch.full((2,), i) for i, _ in enumerate(y)]")
    (use,) = scan_file(reference(), str(file)).uses
    assert "int64" in use.paddle
