"""Faults that the values of one call's result do not show. No record in `KINDS` has a caveat."""

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.frameworks

LINEAR = "(in_features, out_features)"
DROPPED = "params: [{torch: inplace, action: drop}]"
INDEXED = "probe: {calls: ['sample(2, 4).__setitem__((slice(None), [1, 2]), 1.0)']}"
VIEWED = "probe: {calls: ['sample(2, 4).view(4, -1)']}"
# A record, and the class of input and a piece of the code of the difference that it must show.
KINDS = {
    ("torch.nn.Linear", LINEAR, "paddle.compat.nn.Linear", LINEAR): ("fresh-weights", "new.weight"),
    (
        "torch.nn.LayerNorm",
        "(normalized_shape, elementwise_affine=True)",
        "paddle.nn.LayerNorm",
        "(normalized_shape)",
        "params: [{torch: elementwise_affine, action: drop}]",
    ): ("fresh-weights", "new.parameters()"),
    ("torch.Tensor.long", "()", "paddle.Tensor.long", "()"): ("gradient", "y.float()"),
    ("torch.nn.ReLU", "(inplace=False)", "paddle.nn.ReLU", "()", DROPPED): ("negative", "m(y); y"),
    ("torch.var", "(input)", "paddle.var", "(x)"): ("long", "linspace"),
    (
        "torch.Tensor.__setitem__",
        "(key, value)",
        "paddle.Tensor.__setitem__",
        "(key, value)",
        INDEXED,
    ): (
        "view",
        "base",
    ),
    ("torch.Tensor.transpose", "(dim0, dim1)", "paddle.Tensor.transpose", "(dim0, dim1)"): (
        "numpy-scalar",
        "np.int64",
    ),
    ("torch.Tensor.__mul__", "(other)", "paddle.Tensor.__mul__", "(other)"): (
        "numpy-scalar",
        "np.float32",
    ),
    ("torch.Tensor.view", "(*shape)", "paddle.Tensor.view", "(*shape)", VIEWED): (
        "numpy-scalar",
        "view(np.int64",
    ),
    (
        "torch.fft.fft",
        "(input, n=None, dim=-1, norm=None)",
        "paddle.fft.fft",
        "(x, n=None, axis=-1, norm=None)",
    ): (
        "ordinary",
        "norm=None",
    ),
    ("torch.Tensor.__floordiv__", "(other)", "paddle.Tensor.__floordiv__", "(other)"): (
        "0-d",
        "// 2",
    ),
    ("torch.nn.BatchNorm2d", "(num_features)", "paddle.nn.BatchNorm2D", "(num_features)"): (
        "gradient",
        "m.weight.requires_grad_(False)",
    ),
}
# Packaged records whose first call fails in this dtype, but for a number, a zero or its shape.
TABLES = {
    "torch.Tensor.__and__": "bool",
    "torch.Tensor.__truediv__": "bool",
    "torch.fill": "bool",
    "torch.Tensor.clamp_": "int64",
    "torch.fft.fftshift": "float32",
}
# Packaged records that raise for a negative number or for integers, and what is the scalar's fault.
SCALAR_ERRORS = {
    "torch.nn.LocalResponseNorm": ["beta=np."],
    "torch.nn.LPPool3d": ["2.0, np."],
    "torch.nn.CosineEmbeddingLoss": [],
}
NLL = "(input, target, weight=None, ignore_index=-100)"
IGNORED = """params:
  - {torch: input, paddle: input, convert: input * 2}
  - {torch: target, paddle: target}
  - {torch: weight, paddle: weight}
  - {torch: ignore_index, paddle: ignore_index}
probe: {calls: ['torch.nn.functional.nll_loss(sample(2, 3), torch.tensor([0, 1]), ignore_index=2)']}
caveats: [{note: 不同。, inputs: [ignored]}]"""


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    for record in KINDS:
        project.pair(*record)
    for path in (f"mappings/torch/{api}.yaml" for api in (*TABLES, *SCALAR_ERRORS)):
        project.write(path, (REPOSITORY / path).read_bytes())
    project.pair("torch.nn.functional.nll_loss", NLL, "paddle.nn.functional.nll_loss", NLL, IGNORED)
    project.verify(expect=1)
    return project


@pytest.mark.parametrize("record", KINDS, ids=lambda record: record[0])
def test_probes_find_it(ran, record):
    inputs, code = KINDS[record]
    found = [one for one in ran.differences(record[0]) if code in one["torch_code"]]
    assert (inputs, False) in [(one["inputs"], one["explained"]) for one in found]


@pytest.mark.parametrize(("api", "pieces"), SCALAR_ERRORS.items())
def test_a_numpy_scalar_is_blamed_only_where_a_python_number_works(ran, api, pieces):
    found = [one["torch_code"] for one in ran.differences(api) if one["inputs"] == "numpy-scalar"]
    assert len(found) == len(pieces)
    assert all(piece in code for piece, code in zip(pieces, found, strict=True))


@pytest.mark.parametrize("api", TABLES)
def test_a_side_lacks_a_dtype_only_if_plainer_calls_fail_too(ran, api):
    assert ran.evidence(api)["dtypes"][TABLES[api]] == "both"


def test_a_missing_kernel_is_in_the_table(ran):
    assert ran.evidence("torch.fft.fftshift")["dtypes"]["float16"] == "torch"


def test_naming_a_label_to_ignore_is_not_having_one(ran):
    found = next(one for one in ran.differences("torch.nn.functional.nll_loss") if one["everyday"])
    assert "ignore_index=2" in found["torch_code"]
    assert "caveats" not in found


def test_each_running_statistic_is_compared_on_its_own(ran):
    places = [one["places"] for one in ran.differences("torch.nn.BatchNorm2d")]
    assert ["running_var"] in places
