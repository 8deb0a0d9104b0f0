"""Calls that go wrong in Paddle, each beside a twin that does not. Running them decides which.

A call goes wrong if its result differs with only the prefix changed, or as it is converted.
"""

import ast
import json
import subprocess

import pytest

# Each is a call with a gap, the argument that goes wrong, and its twin's.
PAIRS = [
    ("F.conv2d(img, kernel, padding='same', dilation={})", "2", "1"),
    ("F.max_pool2d(img, 2, 3, 1, ceil_mode={})", "True", "False"),
    ("F.avg_pool2d(img, 3, 1, {})", "1", "0"),
    ("F.avg_pool2d(img, 2, ceil_mode={}, divisor_override=3)", "True", "False"),
    ("F.interpolate(img, size={})", "8", "(8, 8)"),
    ("F.interpolate(img, size=(7, 7), mode={})", "'nearest-exact'", "'nearest'"),
    ("F.interpolate(img, {}, mode='area')", "scale_factor=0.5", "size=(2, 2)"),
    ("F.interpolate(img, (8, 8), mode='bilinear', align_corners={})", "None", "False"),
    ("F.cross_entropy(x, labels - 1, ignore_index=-1{})", "", ", reduction='sum'"),
    ("F.cross_entropy(x, labels, weight=v, label_smoothing={})", "0.1", "0.0"),
    ("F.cross_entropy(x, labels, reduction='none', label_smoothing={})", "0.1", "0.0"),
    ("F.layer_norm(x, (4,), eps={})", "0.01", "1e-05"),
    ("F.dropout(x, 0.5, {})", "False", "training=False"),
    ("F.pad(img, (1, 1, {}, 1), mode='circular')", "-1", "1"),
    ("F.lp_pool1d(img[0], {}, 2)", "float('inf')", "2.0"),
    ("torch.clamp(x, {}, 0.2)", "0.5", "0.1"),
    ("torch.logit(x * 3, eps={})", "0", "0.01"),
    ("torch.fft.fft(x, norm={})", "None", "'ortho'"),
    ("torch.fft.fft2(x, s={})", "(-1, 2)", "(2, 2)"),
    ("torch.fft.fftn(x, dim={})", "1", "(1,)"),
    ("torch.isclose(x, x, atol={})", "0", "0.0"),
    ("torch.nan_to_num(x, nan={})", "None", "1.0"),
    ("torch.sum(x, 1, {}=True)", "keepdims", "keepdim"),
    ("torch.pow({}, x)", "2", "x"),
    ("torch.div(x, {})", "2", "x"),
    ("torch.einsum('ij,ij', {})", "[x, x]", "x, x"),
    ("torch.unique(labels[None], return_inverse={})", "True", "False"),
    ("torch.tensor({})", "range(3)", "[0, 1, 2]"),
    ("torch.norm(img, {}, dim=(2, 3))", "1", "'fro'"),
    ("x.tile({})", "2, 1", "(2, 1)"),
    ("x.flip({})", "0, 1", "(0, 1)"),
    ("x[None, None].squeeze({})", "0, 1", "(0, 1)"),
    ("x.std({})", "False", "unbiased=False"),
    ("x.clone().add_({})", "1", "x"),
    ("x.clone().gt_({}).sum().float()", "0", "x"),
    ("x * (x > 0){}", "", ".float()"),
    ("x - torch.arange(4){}", "", ".float()"),
    ("x[{}]", "[[0, 1], [0, 2]]", "[0, 1], [0, 2]"),
    ("torch.arange(4) & {}", "1", "torch.arange(4)"),
    ("torch.where(x > 0, x, {})", "0", "0.0"),
]
SETUP = """\
import torch
import torch.nn.functional as F
x = torch.sin(torch.arange(12.0)).reshape(3, 4)
v = torch.linspace(1.0, 2.0, 4)
img = torch.sin(torch.arange(50.0)).reshape(1, 2, 5, 5)
kernel = torch.cos(torch.arange(18.0)).reshape(1, 2, 3, 3)
labels = torch.arange(3)
"""
RUN = """
import json, sys, numpy as np
setup, jobs = json.load(sys.stdin)
def run(setup, code):
    names = {}
    exec(setup, names)
    try:
        result = eval(code, names)
    except Exception:
        return None
    return [part.numpy() for part in (result if isinstance(result, tuple) else [result])]
def agree(ours, theirs):
    return theirs is not None and all(
        a.shape == b.shape and a.dtype == b.dtype and np.allclose(a, b, atol=1e-5, equal_nan=True)
        for a, b in zip(ours, theirs))
prefixed = lambda code: code.replace("torch", "paddle")
print(json.dumps([
    [agree(run(setup, call), run(prefixed(setup), prefixed(code))) for code in (call, converted)]
    for call, converted in jobs]))
"""


@pytest.mark.frameworks
def test_nine_in_ten_pairs_are_told_apart(scan, frameworks_python):
    calls = [call.format(argument) for call, *arguments in PAIRS for argument in arguments]
    uses, first = scan(SETUP + "\n".join(calls)), SETUP.count("\n") + 1
    lines = [[use for use in uses if use["line"] == first + at] for at in range(len(calls))]
    # Of a line's uses, the one with the longest Paddle code holds the others.
    converted = [max([u["paddle"] or "" for u in line] + [""], key=len) for line in lines]
    is_call = [isinstance(ast.parse(call, mode="eval").body, ast.Call) for call in calls]
    whole = [(is_call[at] and converted[at]) or call for at, call in enumerate(calls)]
    jobs = json.dumps([SETUP, list(zip(calls, whole, strict=True))])
    ran = subprocess.run([frameworks_python, "-c", RUN], input=jobs, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    agreed = json.loads(ran.stdout.splitlines()[-1])
    certain = [
        {w["note"] for use in line for w in use["warnings"] if w["applies"] == "yes"}
        for line in lines
    ]
    unreal, confused = [], []
    for wrong in range(0, len(calls), 2):
        if all(agreed[wrong]) or not agreed[wrong + 1][1]:
            unreal.append((calls[wrong], agreed[wrong : wrong + 2]))
        elif not certain[wrong] - certain[wrong + 1] or certain[wrong + 1]:
            confused.append((calls[wrong], certain[wrong + 1]))
    print(f"{len(PAIRS) - len(confused)} of {len(PAIRS)} told apart", confused)
    assert unreal == []
    assert len(confused) <= len(PAIRS) // 10
