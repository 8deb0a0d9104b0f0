"""The glossary's rewrites, on the catalogue's own records and the real frameworks."""

import ast
import json

import pytest

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import load_by_name, load_catalogue
from mapdoc.conversion.call import convert_call
from mapdoc.records.model import Row
from mapdoc.records.project import Project, packaged_glossary
from support import REPOSITORY

SETUP = """\
x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
wide = x.double()
steep = torch.tensor([1e8, 1.0, -1e8])
a, b = torch.zeros(2, 2), torch.zeros(2, dtype=torch.int32)
double, nothing, no, yes = torch.float64, None, False, True
"""
# The API, a call of it, and what is compared.
CALLS = [
    ("torch.erf", "torch.erf(x, out=a)", "r, a"),
    ("torch.erf", "torch.erf(x, out=nothing)", "r"),
    ("torch.lu", "torch.lu(x, out=(a, b))", "a, b"),
    ("torch.nanmean", "torch.nanmean(steep, dtype=double)", "r"),
    ("torch.nanmean", "torch.nanmean(steep, dtype=double, out=wide[0, 0].clone())", "r"),
    ("torch.Tensor.nanmean", "steep.nanmean(dtype=double)", "r"),
    ("torch.Tensor.nanmean", "x.nanmean(dtype=nothing)", "r"),
    ("torch.logspace", "torch.logspace(0, 2, 3, device='cpu', pin_memory=no)", "r"),
    ("torch.logspace", "torch.logspace(0, 2, 3, requires_grad=yes)", "r, r.requires_grad"),
    ("torch.logspace", "torch.logspace(0, 2, 3, requires_grad=no)", "r.requires_grad"),
    (
        "torch.normal",
        "torch.normal(0.0, 1.0, size=(2,), requires_grad=True, dtype=double)",
        "r.dtype, r.requires_grad, r.is_leaf",
    ),
    ("torch.nn.BatchNorm1d", "torch.nn.BatchNorm1d(2, device='cpu', dtype=double)", "r(wide)"),
    ("torch.nn.PReLU", "torch.nn.PReLU(device=nothing, dtype=nothing)", "r(-x)"),
    ("torch.nn.L1Loss", "torch.nn.L1Loss(False)", "r(x, -x)"),
    ("torch.nn.L1Loss", "torch.nn.L1Loss(size_average=yes, reduce=no)", "r(x, -x)"),
    ("torch.nn.L1Loss", "torch.nn.L1Loss(reduce=True, reduction='sum')", "r(x, -x)"),
    ("torch.nn.L1Loss", "torch.nn.L1Loss(reduce=nothing, reduction='sum')", "r(x, -x)"),
    ("torch.nn.functional.mse_loss", "torch.nn.functional.mse_loss(x, -x, no)", "r"),
]


def converted(api, call):
    mapping = load_by_name(Project(REPOSITORY), api)[0]
    return convert_call(mapping, ast.parse(call, mode="eval").body)


@pytest.mark.frameworks
def test_the_rewrites_agree_with_torch(started, frameworks_python):
    examples = [
        {
            "setup": SETUP,
            "torch": f"r = {call}\nresult = {compared}",
            "paddle": f"r = {converted(api, call).code}\nresult = {compared}",
        }
        for api, call, compared in CALLS
    ]
    started.write(
        "mappings/torch/torch.erf.yaml", json.dumps({"api": "torch.erf", "examples": examples})
    )
    output = started.mapdoc("verify", "--python", frameworks_python, expect=None).stdout
    project = Project(started.root)
    runs = current_evidence(project, load_catalogue(project).mappings["torch.erf"]).examples
    assert [run.outcome for run in runs] == ["agrees"] * len(CALLS), output


@pytest.mark.parametrize("layer", ["LSTM", "GRUCell", "RNNBase", "AdaptiveLogSoftmaxWithLoss"])
def test_layers_that_cannot_be_cast_are_left_to_a_person(layer):
    assert packaged_glossary().rewrite(f"torch.nn.{layer}", Row(("dtype",))) is None


@pytest.mark.parametrize("api", ["torch.autocast", "torch.cuda.amp.autocast", "torch.cuda.device"])
def test_a_context_manager_is_no_tensor(api):
    for name in ("dtype", "device", "requires_grad"):
        assert packaged_glossary().rewrite(api, Row((name,))) is None


def test_the_rewrite_of_out_knows_how_many_tensors_there_are(snapshot):
    # These give one tensor or two by their overload, so only a row can say which.
    either = {"torch.max", "torch.min", "torch.median", "torch.nanmedian"}
    functions = {*snapshot.members("torch"), *snapshot.members("torch.linalg")}
    for name in functions.intersection(snapshot.public_names):
        api = snapshot.find(name)
        if any("out=" in signature for signature in api.signatures) and name not in either:
            rewrite = packaged_glossary().rewrite(name, Row(("out",))).convert
            assert ("map(" in rewrite) == (api.several_outputs or name == "torch.lu"), name
