"""The calls that the catalogue's pages show make sense, and none of them works on None."""

import ast
import re

import pytest

from mapdoc.calls.syntax import parse_expression
from mapdoc.catalogue.load import load_catalogue, packaged_mapping
from mapdoc.conversion.call import convert_call
from mapdoc.conversion.samples import sample_conversion
from mapdoc.records.project import Project
from support import REPOSITORY

ON_NONE = re.compile(r"None[.[(]|\bin None|\*None|\b(array|list|tuple|sigmoid|softmax)\(None")


@pytest.fixture(scope="module")
def variants():
    mappings = load_catalogue(Project(REPOSITORY)).mappings.values()
    return [(m.api, v) for m in mappings if not m.record.alias_of for v in m.variants if v.torch]


def test_no_sample_call_works_on_none(variants):
    codes = {
        sample_conversion(api, variant, shown).conversion.code or ""
        for api, variant in variants
        for shown in ((), *([name] for name in variant.torch.parameters))
    }
    assert len(codes) > len(variants)
    assert sorted(filter(ON_NONE.search, codes)) == []


def test_no_headline_is_refused_for_want_of_an_optional_argument(variants):
    def converts(api, variant, shown=()):
        return sample_conversion(api, variant, shown).conversion.paddle is not None

    wanting = [
        (api, name)
        for api, variant in variants
        if not converts(api, variant)
        for name, parameter in variant.torch.parameters.items()
        if parameter.default == "None" and converts(api, variant, [name])
    ]
    assert wanting == []


def test_a_headline_names_optional_parameters(variants):
    for api, variant in variants:
        optional = {name for name, item in variant.torch.parameters.items() if not item.required}
        assert optional.issuperset(variant.section.headline), api


@pytest.mark.parametrize(
    ("api", "shown", "torch", "paddle"),
    [
        ("distributions.Categorical", [], "(probs)", "(logits=probs.clip(min=1e-30).log())"),
        ("distributions.Categorical", ["logits"], "(logits=logits)", "(logits=logits)"),
        ("distributed.broadcast", [], "(tensor, src=src)", "(tensor, src=src)"),
        ("nn.functional.interpolate", [], "(input, size=size)", "(input, size=size)"),
    ],
)
def test_a_headline_passes_what_the_call_needs(api, shown, torch, paddle):
    mapping = packaged_mapping(f"torch.{api}")
    sample = sample_conversion(mapping.api, mapping.variants[0], shown)
    assert (sample.torch, sample.conversion.code) == (mapping.api + torch, mapping.target + paddle)


@pytest.mark.parametrize(
    "call",
    [
        "torch.distributions.Categorical()",
        "torch.distributions.Bernoulli(validate_args=False)",
        "torch.distributed.broadcast(x, group_src=0)",
        "torch.distributed.broadcast(x, group=group)",
        "torch.distributed.DeviceMesh('cpu')",
        "torch.cuda.comm.broadcast(x)",
        "torch.autograd.Variable()",
    ],
)
def test_a_call_whose_conversion_would_work_on_none_is_refused(call):
    node = parse_expression(call)
    conversion = convert_call(packaged_mapping(ast.unparse(node.func)), node)
    assert (conversion.code, conversion.why.reason) == (None, "value")
