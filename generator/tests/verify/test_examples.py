"""Examples and caveats, run in the real frameworks."""

import json
import socket

import pytest

pytestmark = pytest.mark.frameworks

X = "x = torch.tensor([[1., -2., 3.], [4., 5., -6.]])"
SEQUENCE = "x = torch.randn(2, 3, 4)"
STATIC = "paddle.enable_static(); paddle.set_default_dtype('float64'); 1"

# name: (setup, torch, paddle, outcome)
EXAMPLES = {
    "expression": (X, "x.abs()", "x.abs()", "agrees"),
    "assignment": (X, "a = x.abs()", "b = x.abs()", "agrees"),
    "result_wins": (X, "result = x.sum(); 1", "result = x.sum(); 2", "agrees"),
    "printed": (X, "print(x.sum())", "print(x.sum() + 1)", "differs"),
    "with_block": (X, "with torch.no_grad():\n  y = x * 2", "x + x", "agrees"),
    "value": (X, "x.abs()", "x.abs() + 0.001", "differs"),
    "rounding": (X, "x.abs()", "x.abs() + 1e-6", "agrees"),
    "shape": (X, "x.sum(0)", "x.sum(0, keepdim=True)", "differs"),
    "dtype": (X, "x.long()", "x.astype('int32')", "differs"),
    "dtype_object": (X, "x.bfloat16().dtype, x.shape", "paddle.bfloat16, x.shape", "agrees"),
    "bfloat16": ("x = torch.tensor(1.5).bfloat16()", "x", "x", "agrees"),
    "nested": (
        "d = {'a': [torch.randn(2)], 'n': 2}",
        "d['a'][0] * d['n']",
        "d['a'][0] * 2",
        "agrees",
    ),
    "numpy_setup": ("a = np.random.rand(3)", "torch.tensor(a)", "paddle.to_tensor(a)", "agrees"),
    "paddle_setup": ("x = paddle.rand([3])", "torch.sin(x)", "paddle.sin(x)", "agrees"),
    "own_inputs": ("", "torch.randn(3).exp()", "paddle.randn([3]).exp()", "agrees"),
    "own_inputs_wrong": ("", "torch.randn(3).sin()", "-paddle.randn([3]).sin()", "differs"),
    "in_place": (X, "x.add_(1)", "x.add_(paddle.ones([3]))", "agrees"),
    "in_place_lost": (X, "x.add_(1)", "x + 1", "differs"),
    "gradient": (f"{X}.requires_grad_()", "x.sum().backward()", "x.sum().backward()", "agrees"),
    "gradient_wrong": (
        f"{X}.requires_grad_()",
        "x.sum().backward()",
        "x.mean().backward()",
        "differs",
    ),
    "linear": (X, "nn.Linear(3, 3)(x)", "nn.Linear(3, 3)(x)", "agrees"),
    "linear_wrong": (X, "nn.Linear(3, 3)(x)", "nn.Linear(3, 3, bias_attr=False)(x)", "differs"),
    "stack": (
        X,
        "nn.Sequential(nn.Linear(3, 4), nn.BatchNorm1d(4), nn.Linear(4, 2))(x)",
        "nn.Sequential(nn.Linear(3, 4), nn.BatchNorm1D(4), nn.Linear(4, 2))(x)",
        "agrees",
    ),
    "initializer": (
        X,
        "m = nn.Linear(3, 2); nn.init.ones_(m.weight); m(x)",
        "nn.Linear(3, 2, weight_attr=paddle.ParamAttr(initializer=nn.initializer.Constant(1)))(x)",
        "agrees",
    ),
    "lazy": (X, "nn.LazyLinear(2)(x)", "nn.Linear(3, 2)(x)", "agrees"),
    "lazy_conv": (SEQUENCE, "nn.LazyConv1d(2, 2)(x)", "nn.Conv1D(3, 2, 2)(x)", "agrees"),
    "lazy_conv_wrong": (SEQUENCE, "nn.LazyConv1d(2, 2)(x)", "-nn.Conv1D(3, 2, 2)(x)", "differs"),
    "lstm": (
        SEQUENCE,
        "nn.LSTM(4, 2, 2, batch_first=True, bidirectional=True)(x)",
        "nn.LSTM(4, 2, 2, direction='bidirect')(x)",
        "agrees",
    ),
    "attention": (
        SEQUENCE,
        "nn.MultiheadAttention(4, 2, batch_first=True)(x, x, x)[0]",
        "nn.MultiHeadAttention(4, 2)(x, x, x)",
        "agrees",
    ),
    "random": ("", "torch.empty(9).uniform_(2, 3)", "paddle.uniform([9], min=2, max=3)", "agrees"),
    "random_range": ("", "torch.rand(9)", "paddle.uniform([9], min=-1)", "differs"),
    "idle_draw": (X, "torch.rand(1); x", "x", "agrees"),
    "idle_draw_wrong": (X, "torch.rand(1); x", "x.flip(0)", "differs"),
    "nothing": ("", "nn.ReLU()", "nn.ReLU()", "fails"),
    "none": ("", "pass", "pass", "fails"),
    "borrowed": ("", "torch.ones(2)", "torch.ones(2)", "fails"),
    "raises": (X, "x.max(dim=1)", "x.max(dim=1)", "fails"),
    "setup_fails": ("x = y", "x", "x", "fails"),
    "segfault": ("", "1", "import ctypes; ctypes.string_at(0)", "fails"),
    "silent_exit": ("", "1", "import os; os._exit(0)", "fails"),
    "hang": ("import signal", "1", "signal.signal(15, signal.SIG_IGN); signal.pause()", "fails"),
    "memory": ("", "len(bytearray(8 << 30))", "8 << 30", "fails"),
    "network": ("import socket", "socket.socket().connect(('127.0.0.1', PORT))", "1", "fails"),
    "writes": ("", "open('litter', 'w').write('a')", "1", "agrees"),
}
CAVEATS = {
    "shown": ("torch.ones(1)", "paddle.zeros([1])", "differs"),
    "one_raises": ("torch.ones(1)", "paddle.ones('a')", "differs"),
    "both_raise": ("torch.ones('a')", "paddle.ones('a')", "fails"),
    "slip": ("torch.ones(1)", "padle.ones([1])", "fails"),
    "gone": ("torch.ones(1)", "paddle.ones([1])", "agrees"),
}


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()

    def write(name, key, items):
        project.record(
            f"api: torch.{name}\n{key}:\n" + "".join(f"  - {json.dumps(i)}\n" for i in items)
        )

    with socket.create_server(("127.0.0.1", 0)) as server:
        for name, (setup, torch, paddle, _) in EXAMPLES.items():
            torch = torch.replace("PORT", str(server.getsockname()[1]))
            write(name, "examples", [{"setup": setup or "pass", "torch": torch, "paddle": paddle}])
        for name, (torch, paddle, _) in CAVEATS.items():
            write(
                name, "caveats", [{"note": "甲。", "example": {"torch": torch, "paddle": paddle}}]
            )
        leaking = {"torch": "torch.set_default_dtype(torch.float64); 1", "paddle": STATIC}
        after = {"torch": "torch.ones(1)", "paddle": "paddle.ones([1], 'float32')"}
        write("state", "examples", [leaking, after])
        write("on_gpu", "caveats", [{"note": "甲。", "when": {"device": "gpu"}, "example": after}])
        project.output = project.verify("--timeout", "3", expect=1).stdout
    return project


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_has_its_outcome_and_only_agreement_is_no_finding(ran, name):
    evidence, outcome = ran.evidence(f"torch.{name}"), EXAMPLES[name][3]
    assert evidence["examples"][0]["outcome"] == outcome, evidence
    assert (evidence.get("reason") == "examples-only") == (outcome == "agrees")
    assert (f"mappings/torch/torch.{name}.yaml:3:5: verify/" in ran.output) == (outcome != "agrees")


@pytest.mark.parametrize("name", CAVEATS)
def test_a_caveat_must_show_its_difference(ran, name):
    outcome = CAVEATS[name][2]
    assert ran.evidence(f"torch.{name}")["caveats"][0]["outcome"] == outcome
    assert (f"torch.{name}.yaml:3:" in ran.output) == (outcome != "differs")


@pytest.mark.parametrize(
    ("name", "side", "text"),
    [
        ("segfault", "paddle", "crashes the process (SIGSEGV)"),
        ("silent_exit", "paddle", "ends the process with status 0"),
        ("hang", "paddle", "does not finish within the time limit"),
        ("memory", "torch", "raises MemoryError"),
        ("network", "torch", "raises PermissionError: mapdoc verify does not use the network"),
        ("bfloat16", "paddle", "1.5 bfloat16"),
    ],
)
def test_a_result_says_what_happened(ran, name, side, text):
    assert ran.evidence(f"torch.{name}")["examples"][0][f"{side}_result"] == text


def test_a_run_says_in_what_way_the_halves_differ(ran):
    for kind in ("value", "shape", "dtype"):
        assert ran.evidence(f"torch.{kind}")["examples"][0]["kind"] == kind
    assert ran.evidence("torch.expression")["examples"][0]["kind"] is None
    for name, kind in (("shown", "value"), ("one_raises", "error")):
        evidence = ran.evidence(f"torch.{name}")
        assert (evidence["status"], evidence["caveats"][0]["kind"]) == ("differs", kind)


def test_a_finding_shows_both_results(ran):
    assert "torch:  5.0 float32\n    paddle: 6.0 float32" in ran.output


def test_state_and_files_do_not_outlive_an_example(ran):
    assert [run["outcome"] for run in ran.evidence("torch.state")["examples"]] == ["agrees"] * 2
    assert not list(ran.root.rglob("litter"))


def test_a_caveat_about_a_gpu_is_not_run_on_the_cpu(ran):
    assert "torch.on_gpu" not in ran.output
