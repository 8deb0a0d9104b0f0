"""Each line's comment lists the uses that it holds, with `?` before a guess."""

from textwrap import dedent

import pytest

from .conftest import answers

SAMPLES = {
    "imports": """
        import torch as th, torch.nn.functional as fn
        from torch import nn as layers, cat as join
        from torch.linalg import *
        from torch.nn.modules.linear import Bilinear
        try:
            import torch
        except ImportError:
            torch = None
        th.abs(a)  # abs
        fn.relu(a)  # nn.functional.relu
        layers.ReLU()  # nn.ReLU
        join([a, b])  # cat
        inv(a)  # linalg.inv
        Bilinear(2, 3, 4)  # nn.Bilinear
        torch.exp(a)  # exp
        act = fn.gelu  # nn.functional.gelu
        act(a)  # nn.functional.gelu
        th.unheard_of(a)  # unheard_of
        unknown(a)
    """,
    "parts of what Paddle lacks": """
        import torch
        torch.ops.aten.cat.default([a, b])  # ops.aten
        torch.ops.torchvision.nms(a, b, 0.5)  # ops
        torch.xpu.is_available()  # xpu.is_available
        torch.npu.device_count().bit_length()  # npu
        torch._dynamo.config.cache_size_limit = 64  # _dynamo.config
        torch._dynamo.eval_frame.OptimizedModule  # _dynamo.eval_frame.OptimizedModule
        torch.onnx.export(model, a, path)  # onnx.export
        torch.nn.Linear.unheard_of(a)  # nn.Linear.unheard_of
    """,
    "shadows": """
        from torch import cat, stack
        import torch.nn.functional as F
        def first(cat, F):
            return cat(1), F.unknown(2), [stack(3) for stack in range(2)], lambda stack: stack()
        def second():
            return later.abs(cat([a]))  # abs cat
        def stack(): ...
        stack()
        import torch as later
    """,
    "handlers and patterns": """
        import torch
        from torch import cat, stack, exp
        try: ...
        except (OSError, torch.OutOfMemoryError): ...  # OutOfMemoryError
        try: ...
        except* OSError as exp: exp(a)
        match a:
            case [*cat]: cat(a)
            case {**stack}: stack(a)
    """,
    "classes": """
        import torch
        from torch import nn
        class Base(nn.Module):  # nn.Module
            def run(self, x):
                self.scale.exp()  # Tensor.exp
                return self.conv(x).flatten()  # Tensor.flatten
            def __init__(self):
                self.conv = nn.Conv2d(3, 4, 1)  # nn.Conv2d
                self.names = []
                self.register_buffer("scale", torch.ones(1))  # nn.Module.register_buffer ones
            def train(self): ...
        class Net(Base):
            @torch.no_grad()  # no_grad
            def forward(self, x):
                self.train()
                self.eval()  # nn.Module.eval
                self.names.sort()
                self.conv.zero_grad()  # nn.Module.zero_grad
                return x.permute(1, 0)  # ?Tensor.permute
        optimizer = torch.optim.SGD(Net().parameters(), 0.1)  # optim.SGD nn.Module.parameters
        optimizer.zero_grad()  # optim.Optimizer.zero_grad
    """,
    "types": """
        import torch, numpy as np, os, collections
        from typing import Optional
        def f(a: torch.Tensor, b: "Optional[torch.Tensor]", c: np.ndarray, d: str, e):  # Tensor
            a.view(2).sum()  # Tensor.view Tensor.sum
            b.exp()  # Tensor.exp
            c.sum(), np.zeros(2).reshape(1, 2).mean(), a.numpy().mean()  # Tensor.numpy
            d.split(), e.split(","), os.path.split(d), {}.values(), e.values(), e.sum(axis=0)
            rows, columns = np.meshgrid(c, c)
            rows.max(0), [row.sum() for row in c]
            for batch in collections.deque(e):
                batch.mean()  # ?Tensor.mean
            e.mean()  # ?Tensor.mean
            e.split(2, dim=1)  # ?Tensor.split
            q, k = a.chunk(2)  # Tensor.chunk
            k.abs()  # Tensor.abs
            if isinstance(e, torch.Tensor):  # Tensor
                e.cos()  # Tensor.cos
            v = a if e else c
            v.mean()  # ?Tensor.mean
            model.eval()  # ?nn.Module.eval
    """,
    "one of several layers": """
        import torch
        from torch import nn
        def f(m, n, own):
            if isinstance(m, (nn.Conv2d, nn.BatchNorm2d)):  # nn.Conv2d nn.BatchNorm2d
                m.weight.exp()  # ?nn.Conv2d.weight Tensor.exp
                m.eval()  # nn.Module.eval
                m.running_mean.exp()  # ?nn.BatchNorm2d.running_mean ?Tensor.exp
            if isinstance(m, nn.Conv1d) or isinstance(m, nn.PReLU):  # nn.Conv1d nn.PReLU
                m.weight.exp()  # ?nn.Conv1d.weight Tensor.exp
            if isinstance(m, nn.Conv1d) or isinstance(n, nn.PReLU):  # nn.Conv1d nn.PReLU
                m.weight.exp()  # ?Tensor.exp
            if isinstance(m, (nn.Conv1d, nn.PReLU, own)):  # nn.Conv1d nn.PReLU
                m.weight.exp()  # ?nn.Conv1d.weight ?Tensor.exp
            if isinstance(m, (own, nn.Conv1d, nn.PReLU)):  # nn.Conv1d nn.PReLU
                m.eval()  # ?nn.Module.eval
            m = nn.Conv1d(1, 1, 1) if n else nn.PReLU()  # nn.Conv1d nn.PReLU
            m.weight.exp()  # ?nn.Conv1d.weight Tensor.exp
    """,
    "a class that may be another": """
        from torch import nn
        Base = nn.Conv1d if a else own  # nn.Conv1d
        class Net(Base):  # ?nn.Conv1d
            def __init__(self):
                self.kind = Base  # ?nn.Conv1d
                self.kind(1, 1, 1).eval()  # ?nn.Module.eval
                self.eval()  # ?nn.Module.eval
    """,
    "all the names of an unknown module": """
        from .common import *
        from .layers import Linear
        class Net(Module):  # ?nn.Module
            def __init__(self):
                self.norm = BatchNorm2d(3, momentum=0.01)  # ?nn.BatchNorm2d
                self.norm.eval()  # ?nn.Module.eval
                Linear(2, 3), Dropout(), Unknown(), init(self), functional.relu(a)
        class Dropout: ...
    """,
    "all the names of another library": """
        import torch
        from keras.layers import *
        Dropout(0.5)
    """,
    "tests for a tensor": """
        import torch, tensorflow as tf
        from torch import is_tensor
        def f(x):
            if torch.is_tensor(x): x.exp()  # is_tensor Tensor.exp
            if is_tensor(x): x.exp()  # is_tensor Tensor.exp
            if tf.is_tensor(x): x.exp()  # ?Tensor.exp
    """,
    "options alone": """
        import torch
        torch.compile(mode="default")(model).eval()  # compile ?nn.Module.eval
    """,
    "results that are no tensors": """
        import torch
        x = torch.eye(2)  # eye
        x.type().split(".")  # Tensor.type
        x.nbytes.real, x.storage_offset().real  # Tensor.nbytes Tensor.storage_offset
        x.set_(y).exp()  # Tensor.set_ Tensor.exp
    """,
    "without torch": """
        def f(frame, x):
            frame.mean(), frame.reshape(2)
            return x.unsqueeze(0)  # ?Tensor.unsqueeze
    """,
}


@pytest.mark.parametrize("name", SAMPLES)
def test_finds_the_uses_and_nothing_else(scan, name):
    lines = dedent(SAMPLES[name]).split("\n")
    expected = [
        (number, api)
        for number, line in enumerate(lines, 1)
        for api in line.partition("  # ")[2].split()
    ]
    found = [
        (use["line"], "?" * (not use["certain"]) + use["api"].removeprefix("torch."))
        for use in scan(SAMPLES[name])
    ]
    assert sorted(found) == sorted(expected)


def test_a_layer_from_an_unknown_module_has_no_edit_and_no_certain_warning(scan):
    (use,) = scan("from common import *\nConv2d(3, 8, 3, padding='same', dilation=2)")
    assert (use["paddle"], "import it from torch" in use["why"]) == (None, True)
    assert answers([use], "padding='same'") == "maybe"


@pytest.mark.parametrize(("other", "expected"), [("nn.BatchNorm2d", "yes"), ("Own", "maybe")])
def test_the_weight_of_either_layer_is_a_tensor(scan, other, expected):
    code = f"if isinstance(m, (nn.Conv2d, {other})):\n w = m.weight.data\n w += 1"
    assert answers(scan(f"from torch import nn\n{code}"), "also held elsewhere") == expected


def test_gives_each_use_its_place_and_its_whole_paddle_call(scan):
    code = "import torch\n层 = torch.nn.BatchNorm2d(torch.abs(x), momentum=0.01)\n"
    outer, inner = scan(code)
    assert (outer["path"], outer["line"], outer["column"]) == ("code.py", 2, 5)
    assert outer["paddle"] == f"paddle.nn.BatchNorm2D({inner['paddle']}, momentum=0.99)"


def test_makes_up_for_a_missing_result_only_where_it_is_read(scan):
    alone, read = scan("from torch import nn\nnn.init.zeros_(w)\nv = nn.init.zeros_(w)\n")
    assert alone["paddle"] == "paddle.nn.init.zeros_(w)"
    assert read["paddle"] == "paddle.nn.init.zeros_(w) or w"


def test_passes_a_recipes_variadic_arguments_one_by_one(scan):
    (use,) = scan("import torch\ntorch.utils.checkpoint.checkpoint(f, x, *y, use_reentrant=False)")
    assert use["paddle"].endswith(".recompute(f, x, *y, use_reentrant=False)")


@pytest.mark.parametrize(
    ("body", "is_certain"),
    [
        ("y = Net()(a)", False),
        ("y: torch.Tensor = Net()(a)", True),
        ("y: torch.Tensor = helpers.table", True),
        ("y: torch.Tensor\n    for x, y in a: pass", True),
        ("y: torch.Tensor = a\n    if a: y = Net()(y)", False),
        ("y: torch.Tensor = a\n    if a: y = y.numpy()\n    y = y[1:]", False),
        ("y: torch.Tensor = a\n    y = a.inverse_transform(y.numpy())", False),
        ("ys: list[torch.Tensor] = []\n    y = ys[0]", True),
        ("def inner(): y: torch.Tensor\n    y = a", False),
        ("class Batch: y: torch.Tensor\n    y = a", False),
    ],
)
def test_a_declared_type_settles_only_the_first_value(scan, body, is_certain):
    head = "import helpers, torch\nclass Net(torch.nn.Module): ...\n"
    uses = scan(f"{head}def f(a):\n    {body}\n    return y.max(1)")
    (use,) = (use for use in uses if use["api"] == "torch.Tensor.max")
    assert (use["certain"], use["paddle"] is not None) == (is_certain, is_certain)


@pytest.mark.parametrize("start", ["y: torch.Tensor = f()", "y = f()\ny: torch.Tensor"])
def test_an_annotated_tensor_may_become_a_list(scan, start):
    uses = scan(f"import torch\n{start}\ny = y.tolist()\ny.sort()")
    assert [use["api"] for use in uses] == ["torch.Tensor", "torch.Tensor.tolist"]


def test_a_value_that_is_plainly_no_tensor_wins_over_the_declared_type(scan):
    uses = scan("import numpy, torch\ny: torch.Tensor = f()\ny = numpy.ones(2)\ny.max(0)")
    assert [use["api"] for use in uses] == ["torch.Tensor"]
