"""An edit keeps the meaning of the code, or there is none and the reason says why."""

import json
import subprocess

import pytest

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.conversion.overload import CLASS_METHODS
from mapdoc.records.naming import is_method

from .conftest import reference

HEAD = """\
import torch, numpy as np
import torch.nn.functional as F
from torch import nn, Tensor as T
from functools import partial
x = torch.ones(3)
"""
GUESS, SEVERAL, HANDED_ON = "Nothing shows", "or something else", "its arguments change too"
NO_EDIT = [
    ("env.step(action)", "step", GUESS),
    ("soup.select(1, 2)", "select", GUESS),
    ("frame.mul(2)", "mul", GUESS),
    ("image.resize((2, 3))", "resize", GUESS),
    ("array.max(dim='time')", "max", GUESS),
    ("average.state_dict()", "state_dict", GUESS),
    ("def forward(self, image): image.add(2)", "add", GUESS),
    ("class Bag:\n def nelement(self): ...\nbag.nelement()", "nelement", GUESS),
    ("f = torch.detach if a else g\nf(q)", "detach", SEVERAL),
    ("f = g or torch.abs\nf(q)", "abs", SEVERAL),
    ("def h(f):\n if a: f = torch.abs\n f(q)", "abs", SEVERAL),
    ("f = torch.abs\nfor q in qs:\n f(q)\n f = g", "abs", SEVERAL),
    ("f = g\nwhile a: f = torch.abs\nf(q)", "abs", SEVERAL),
    ("match a:\n case 1: f = g\n case 2: f = torch.abs\nf(q)", "abs", SEVERAL),
    ("f = torch.abs\ndef h(): f(q)\ndef swap():\n global f\n f = g", "abs", SEVERAL),
    ("fs = [torch.abs]\nfs.append(g)\nfor f in fs: f(q)", "abs", SEVERAL),
    ("try: from torch import abs as f\nexcept OSError: from own import f\nf(q)", "abs", SEVERAL),
    ("lib = torch if a else np\nlib.abs(q)", "abs", SEVERAL),
    ("y = x if a else np.ones(3)\ny.nelement()", "nelement", SEVERAL),
    ("if isinstance(m, (nn.BatchNorm2d, nn.GroupNorm)): m.eps", "eps", SEVERAL),
    ("partial(nn.BatchNorm2d, eps=0.001, momentum=0.03)", "BatchNorm2d", HANDED_ON),
    ("def net(norm=nn.BatchNorm2d): ...", "BatchNorm2d", HANDED_ON),
    ("class Norm(nn.BatchNorm2d): ...", "BatchNorm2d", HANDED_ON),
    ("pools = {'average': F.avg_pool2d}", "avg_pool2d", HANDED_ON),
    ("loader: torch.utils.data.DataLoader[int]", "DataLoader", "as a type"),
    ("limits: torch.finfo | None", "finfo", "as a type"),
    ("torch.Tensor.sum(*args)", "sum", "unpacked"),
    ("nn.Module.train(*args)", "train", "unpacked"),
    ("y.squeeze().max(1)", "max", GUESS),
    ("map(T.add, xs, ys)", "add", "`paddle.Tensor.add`"),
    ("torch.special.ndtr(x)", "ndtr", "`import math`"),
    ("import math\ndef f(math): torch.special.ndtr(x)", "ndtr", "`math`"),
    ("import jax.numpy as np\ntorch.cuda.seed()", "seed", "`np`"),
    ("def f(max): torch.linalg.pinv(x)", "pinv", "`max`"),
    ("from torch import max\ntorch.linalg.pinv(x)", "pinv", "`max`"),
    ("from torch import *\ntorch.sym_max(a, b)", "sym_max", "`max`"),
    ("for len in sizes: torch.accelerator.device_count()", "device_count", "`len`"),
    ("x.type()", "type", "argument values"),
    ("x.type(None)", "type", "argument values"),
    ("x.type(*args)", "type", "unpacked"),
    ("def play(paddle): torch.abs(paddle)", "abs", "`paddle`"),
    ("torch.float32\ndef play(paddle): torch.float32", "float32", "`paddle`"),
    ("torch.Tensor.mul(self, 2)", "mul", "No edit fits"),
    ("norm = nn.BatchNorm2d(2)\nnorm.momentum = 0.5", "momentum", "assigned"),
    ("x.add_(next(batches))", "add_", "more than once"),
    ("x.add_(1).remainder_(2)", "remainder_", "more than once"),
    ("torch.rand(3).ge_(0.5)", "ge_", "more than once"),
    ("x.add_(1).is_quantized", "is_quantized", "No edit fits"),
    ("F.relu(x, inplace=True)", "relu", "`inplace`"),
    (f"torch.abs(0x{'f' * 5000})", "abs", "too large"),
]
EDITS = [
    ("y.nelement()", "nelement", "y.size"),
    ("y.clamp_max(1)", "clamp_max", "y.clamp(max=1)"),
    ("y.max(dim=1)", "max", "paddle.compat.max(y, dim=1)"),
    ("y.reshape(2, 3)", "reshape", "y.reshape(2, 3)"),
    ("torch.abs(env.step(action))", "abs", "paddle.abs(env.step(action))"),
    ("f = torch.detach\nf(q)", "detach", "q.detach()"),
    ("map(torch.exp, xs)", "exp", "paddle.exp"),
    ("class Net(nn.Module): ...", "Module", "paddle.nn.Module"),
    ("isinstance(m, nn.BatchNorm2d)", "BatchNorm2d", "paddle.nn.BatchNorm2D"),
    ("type(m) in (Own, nn.BatchNorm2d)", "BatchNorm2d", "paddle.nn.BatchNorm2D"),
    ("match m:\n case nn.BatchNorm2d(): ...", "BatchNorm2d", "paddle.nn.BatchNorm2D"),
    ("d: torch.device | str", "device", "paddle.device.Device"),
    ("Device = Union[str, torch.device]", "device", "paddle.device.Device"),
    ("torch.Tensor.sum(x, 1)", "sum", "x.sum(1)"),
    ("T.sum(x, 1)", "sum", "x.sum(1)"),
    ("M = nn.Module\nM.train(self, mode)", "train", "paddle.nn.Module.train(self, mode)"),
    ("import math\ntorch.special.ndtr(x)", "ndtr", "0.5 * (1 + paddle.erf(x / math.sqrt(2)))"),
    ("def f(max): ...\ntorch.sym_max(a, b)", "sym_max", "max(a, b)"),
    ("def f(min): torch.sym_max(a, min)", "sym_max", "max(a, min)"),
    ("torch.meshgrid(*[torch.abs(x)])", "meshgrid", "paddle.meshgrid(*[paddle.abs(x)])"),
    ("x.type(dtype)", "type", "x.astype(dtype)"),
    ("nn.LogSoftmax(dim)", "LogSoftmax", "paddle.nn.LogSoftmax(dim)"),
    ("y.unsqueeze(0).max(1)", "max", "paddle.compat.max(y.unsqueeze(0), 1)"),
    ("import paddle\ntorch.abs(x)", "abs", "paddle.abs(x)"),
    ("nn.Module.train(self, mode)", "train", "paddle.nn.Module.train(self, mode)"),
    ("torch.optim.Optimizer.step(self)", "step", "paddle.optimizer.Optimizer.step(self)"),
    ("o = torch.optim.SGD(p, 0.1)\no.step(closure)", "step", "(closure(), o.step())[0]"),
    ("3 not in x", "__contains__", "not (x == 3).any().item()"),
    ("y = x.add(1)", "add", "x + 1"),
    ("y = 2 * x.add(1)", "add", "(x + 1)"),
    ("x.add(1).own()", "add", "(x + 1)"),
    ("x.add(1).own = 2", "add", "(x + 1)"),
    ("own.f(x.add(1), y=x.add(1))", "add", "x + 1"),
    ("x.add(1)[0]", "add", "(x + 1)"),
]


def last_use(scan, code, name):
    return [use for use in scan(HEAD + code) if use["api"].endswith(f".{name}")][-1]


@pytest.mark.parametrize(("code", "name", "why"), NO_EDIT, ids=lambda text: text[:40])
def test_offers_no_edit_that_could_break_the_code(scan, code, name, why):
    use = last_use(scan, code, name)
    assert use["paddle"] is None
    assert why in use["why"]


@pytest.mark.parametrize(("code", "name", "paddle"), EDITS)
def test_offers_an_edit_that_fits_its_place(scan, code, name, paddle):
    assert last_use(scan, code, name)["paddle"] == paddle


def test_a_use_without_an_edit_keeps_its_warnings(scan):
    use = last_use(
        scan, "f = F.cross_entropy if a else g\nf(x, y, ignore_index=-1)", "cross_entropy"
    )
    assert use["paddle"] is None
    assert any("ignore_index" in warning["note"] for warning in use["warnings"])


def test_membership_is_no_use_unless_a_tensor_is_searched_for_a_number(scan):
    code = "'a' in x\nNone in x\nx in [1, 2]\ndef forward(self, target, key): key in target"
    assert [use["api"] for use in scan(HEAD + code)] == ["torch.ones"]


@pytest.mark.parametrize("quote", ["'", '"'])
def test_an_edit_can_stand_in_an_f_string(scan, quote):
    paddle = last_use(scan, f"f{quote}{{x.norm()}}{quote}", "norm")["paddle"]
    assert "fro" in paddle
    compile(f"f{quote}{{{paddle}}}{quote}", "edited", "eval")


def test_an_edit_overwrites_no_variable(scan):
    code = "scheduler = own()\nwarmup = torch.optim.lr_scheduler.StepLR(optimizer, 2)"
    assert "(scheduler_ := " in last_use(scan, code, "StepLR")["paddle"]


def test_show_says_that_a_partials_arguments_change(folder):
    call = "partial(nn.BatchNorm2d, momentum=0.03)"
    shown = json.loads(folder.mapdoc("show", call, "--format=json", "--lang=en").stdout)["call"]
    assert (shown["paddle"], HANDED_ON in shown["why"]) == (None, True)


def run(python, script, data):
    ran = subprocess.run(
        [python, "-c", script], input=json.dumps(data), capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout.splitlines()[-1])


RAISING_ANNOTATIONS = """
import json, sys, paddle, torch, torchvision
def works(code):
    try:
        eval(code)
    except Exception:
        return False
    return True
pairs = [(ours, theirs) for ours, theirs in json.load(sys.stdin) if works(ours)]
print(json.dumps([len(pairs), [theirs for _, theirs in pairs if not works(theirs)]]))
"""
TAKE_NO_OBJECT = """
import inspect, json, pkgutil, sys, types, torch, torchvision
def takes_no_object(api):
    owner, _, name = api.rpartition(".")
    try:
        member = inspect.getattr_static(pkgutil.resolve_name(owner), name)
    except (AttributeError, ImportError):
        return False
    return isinstance(member, (classmethod, staticmethod, types.ClassMethodDescriptorType))
print(json.dumps(list(filter(takes_no_object, json.load(sys.stdin)))))
"""


@pytest.fixture(scope="module")
def converted_apis():
    mappings = load_catalogue(packaged_project()).mappings.values()
    return [m.api for m in mappings if not (m.record.has_no_counterpart or m.record.alias_of)]


@pytest.mark.frameworks
def test_no_edited_annotation_raises_in_paddle(scan, frameworks_python, converted_apis):
    classes = [
        api for api in converted_apis if reference().name(api).is_class and not is_method(api)
    ]
    lines = [(api, form) for api in classes for form in ("{} | None", "{}[int]")]
    code = "import torch, torchvision\n" + "".join(f"a: {f.format(api)}\n" for api, f in lines)
    edits = [(*lines[use["line"] - 2], use["paddle"]) for use in scan(code) if use["paddle"]]
    pairs = [(form.format(api), form.format(paddle)) for api, form, paddle in edits]
    tried, raising = run(frameworks_python, RAISING_ANNOTATIONS, pairs)
    assert (tried > 200, raising) == (True, [])


@pytest.mark.frameworks
def test_the_class_methods_are_torchs(frameworks_python, converted_apis):
    found = run(frameworks_python, TAKE_NO_OBJECT, list(filter(is_method, converted_apis)))
    assert sorted(found) == sorted(CLASS_METHODS)


def test_a_name_that_one_function_has_taken_is_free_in_another(scan):
    taken, free = (f"def f({name}): torch.linalg.LinAlgError" for name in ("ValueError", "x"))
    for lines in ([taken, free], [free, taken]):
        edits = [use["paddle"] for use in scan("import torch\n" + "\n".join(lines))]
        assert edits == ["ValueError" if line is free else None for line in lines]


@pytest.mark.parametrize("decorator", ["torch.jit.ignore", "torch.compiler.disable"])
def test_a_use_that_no_edit_fits_gets_its_records_reason(scan, decorator):
    (use,) = scan(f"import torch\n@{decorator}\ndef f(): ...")
    reason = reference().name(decorator).resolved.real.record.reason.en
    assert (use["paddle"], use["why"]) == (None, reason)
