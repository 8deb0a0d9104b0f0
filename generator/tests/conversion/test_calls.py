"""Calls as people write them, converted by small records."""

import ast

import pytest

from mapdoc.calls.syntax import dotted_name, parse_expression
from mapdoc.conversion.call import convert_call
from mapdoc.conversion.nested import convert_code
from mapdoc.conversion.samples import sample_conversion

GLOSSARY = """
    terms:
      - {torch: out, action: rewrite, convert: 'paddle.assign(result, output=out)'}
      - {torch: dtype, action: rewrite, convert: result.astype(dtype)}
      - {torch: layout, action: drop}
      - torch: size_average
        action: rewrite
        into: reduction
        convert: "'mean' if size_average else 'sum'"
"""
RECORDS = """
api: torch.Norm
signature: (size, eps=1e-05, momentum=0.1, affine=True, betas=(0.9, 0.99), fused=False)
paddle:
  api: paddle.Norm
  signature: (size, momentum=0.9, epsilon=1e-05, weight_attr=None, beta1=0.9, beta2=0.99)
params:
  - {torch: size, paddle: size}
  - {torch: eps, paddle: epsilon}
  - {torch: momentum, paddle: momentum, convert: 1 - momentum}
  - {torch: affine, paddle: weight_attr, convert: None if affine else False}
  - {torch: betas, paddle: [beta1, beta2], convert: 'betas[0], betas[1]'}
  - {torch: fused, action: unsupported}
caveats:
  - {note: 一。, if: "momentum is None or (eps > 0.1 and betas != 0.5)"}
  - {note: 二。, if: not affine, inputs: [nan]}
  - {note: 三。}
  - {note: 四。, namesake: paddle.norm}
---
api: torch.ones
signature: (*size, out=None, dtype=None, layout=None)
paddle: {api: paddle.ones, signature: (shape)}
params:
  - {torch: size, paddle: shape, convert: list(size)}
  - {torch: out}
  - {torch: dtype}
  - {torch: layout}
---
api: torch.Tensor.like
signature: (dim=-1)
paddle: {api: paddle.like, signature: '(x, axis=0, dtype=None)'}
params:
  - {torch: dim, paddle: axis, keyword_alias: true}
  - {paddle: dtype, set: self.dtype}
---
api: torch.Tensor.swap
signature: (a, b)
paddle: {api: paddle.Tensor.transpose, signature: (perm)}
params:
  - torch: [a, b]
    paddle: perm
    convert: '[{a: b, b: a}.get(d, d) for d in range(self.ndim)]'
---
api: torch.Tensor.flip
signature: (dims)
paddle: {api: paddle.Tensor.flip, signature: (axis)}
---
api: torch.Tensor.rank
paddle: {api: paddle.Tensor.dim, signature: ()}
---
api: torch.max
signature: (input, dim)
paddle: {api: paddle.compat.max, signature: '(input, dim)'}
overloads:
  - signature: (input, other)
    paddle: {api: paddle.maximum, signature: '(x, y)'}
caveats:
  - {note: 一。, if: dim is not None}
---
api: torch.randint
signature: (low=0, high, size)
paddle: {api: paddle.randint, signature: '(low=0, high=None, size=None)'}
---
api: torch.loss
signature: (input, size_average=None, reduction='mean')
paddle: {api: paddle.loss, signature: "(input, reduction='mean')"}
---
api: torch.addcmul
signature: (input, a, b, *, value=1, mode=None, out=None, strict=False)
recipe: "... if mode == 'odd' else input + value ** 2 * a * b[..., 0]"
---
api: torch.gone
signature: (input)
state: missing
"""


@pytest.fixture(scope="module")
def mappings(mapping_of):
    return {m.api: m for m in (mapping_of(text, GLOSSARY) for text in RECORDS.split("---"))}


@pytest.fixture
def convert(mappings):
    def find(node):
        name = dotted_name(node)
        if name.startswith("torch."):
            return mappings.get(name, name)
        return mappings.get(f"torch.Tensor.{getattr(node, 'attr', '')}")

    return lambda code: convert_code(parse_expression(code), find).uses[-1].conversion


@pytest.mark.parametrize(
    ("torch", "paddle"),
    [
        ("torch.Norm(4, 0.5, 0.01)", "paddle.Norm(4, epsilon=0.5, momentum=0.99)"),
        ("torch.Norm(4, momentum=0.9999)", "paddle.Norm(4, momentum=0.0001)"),
        ("torch.Norm(4, momentum=a - b)", "paddle.Norm(4, momentum=1 - (a - b))"),
        ("torch.Norm(4, affine=True, fused=False)", "paddle.Norm(4)"),
        ("torch.Norm(4, affine=on)", "paddle.Norm(4, weight_attr=None if on else False)"),
        ("torch.Norm(eps=f(), size=g())", "paddle.Norm(epsilon=f(), size=g())"),
        ("torch.Norm(4, betas=[0.5, b])", "paddle.Norm(4, beta1=0.5, beta2=b)"),
        ("torch.Norm", "paddle.Norm"),
        ("torch.ones(2, n)", "paddle.ones([2, n])"),
        ("torch.ones(2)", "paddle.ones([2])"),
        ("torch.ones((2, 3), layout=kind)", "paddle.ones([2, 3])"),
        ("torch.ones(size=(2, 3))", "paddle.ones(shape=[2, 3])"),
        ("torch.ones(*s)", "paddle.ones(list(s))"),
        ("torch.ones(*s, 1)", "paddle.ones([*s, 1])"),
        (
            "torch.ones(2, out=y, dtype=torch.long)",
            "paddle.assign(paddle.ones([2]).astype(paddle.int64), output=y)",
        ),
        ("(a + b).like()", "paddle.like(a + b, axis=-1, dtype=(a + b).dtype)"),
        ("torch.Tensor.like(y, dim=1)", "paddle.like(y, dim=1, dtype=y.dtype)"),
        ("y.like(axis=1)", "paddle.like(y, axis=1, dtype=y.dtype)"),
        ("y.swap(0, d)", "y.transpose([{0: d, d: 0}.get(d_, d_) for d_ in range(y.ndim)])"),
        ("y.flip(0, 1)", "y.flip((0, 1))"),
        ("(-y).rank", "(-y).dim()"),
        ("torch.max(y, -1)", "paddle.compat.max(y, -1)"),
        ("torch.max(y, self.dim)", "paddle.compat.max(y, self.dim)"),
        ("torch.max(y, torch.ones(2))", "paddle.maximum(y, paddle.ones([2]))"),
        ("torch.randint(5, (2,))", "paddle.randint(high=5, size=(2,))"),
        ("torch.randint(1, 5, (2,))", "paddle.randint(1, 5, (2,))"),
        ("torch.randint(*bounds, **options)", "paddle.randint(*bounds, **options)"),
        ("torch.loss(y, False)", "paddle.loss(y, reduction='sum')"),
        ("torch.addcmul(y, p + q, r, value=-2)", "y + 4 * (p + q) * r[..., 0]"),
        (
            "torch.addcmul(y, p, r[..., 1], value=-v, out=z)",
            "paddle.assign(y + (-v) ** 2 * p * r[..., 1][..., 0], output=z)",
        ),
    ],
)
def test_converts(convert, torch, paddle):
    assert convert(torch).code == paddle


@pytest.mark.parametrize(
    ("torch", "why"),
    [
        ("torch.Norm(4, momentum=None)", ("value", "momentum")),
        ("torch.Norm(4, fused=True)", ("unsupported", "fused")),
        ("torch.Norm(4, **options)", ("unpacked", "eps")),
        ("torch.Norm(4, *rest)", ("unpacked", "eps")),
        ("torch.Norm(4, colour=1)", ("mismatch", "colour")),
        ("torch.Norm()", ("mismatch", "size")),
        ("torch.ones(2, out=(a, b))", ("rewrite", "out")),
        ("torch.max(y, z)", ("overload", "")),
        ("torch.addcmul(y, p, r, mode='odd')", ("value", "")),
        ("torch.addcmul(y, p, r, mode=m)", ("value", "")),
        ("torch.addcmul(y, p, r, strict=True)", ("rewrite", "strict")),
        ("torch.gone(y)", ("missing", "")),
        ("torch.unheard(y)", ("no-record", "torch.unheard")),
    ],
)
def test_says_why_a_person_must_write_it(convert, torch, why):
    assert convert(torch)[:2] == (None, why)


def test_a_use_is_unfinished_while_one_inside_it_is(mappings):
    code = convert_code(
        parse_expression("torch.loss(torch.gone(y))"), lambda node: mappings.get(dotted_name(node))
    )
    assert [use.why for use in code.uses] == [("missing", ""), ("inner", "torch.gone")]


def test_a_chain_of_repeating_conversions_does_not_double_at_each_step(convert):
    assert len(convert("y" + ".like()" * 40).code or "") < 2000


def test_announces_what_is_evaluated_twice_or_dropped(convert):
    assert convert("torch.Norm(4, betas=f())").repeated == ("betas",)
    assert convert("torch.Norm(4, betas=(f(), g()))").repeated == ()
    assert convert("torch.Norm(4, betas=self.betas)").repeated == ()
    assert convert("f().like()").repeated == ("self",)
    assert convert("y.swap(0, f())").repeated == ("b",)
    assert convert("torch.ones(2, layout=f())").dropped == ("layout",)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("torch.Norm(4)", "no no yes no"),
        ("torch.Norm(4, momentum=None, affine=False)", "yes maybe yes no"),
        ("torch.Norm(4, eps=0.5)", "yes no yes no"),
        ("torch.Norm(4, eps=0.5, betas=[0.5, 0.5])", "no no yes no"),
        ("torch.Norm(4, eps=e, betas=0.5)", "no no yes no"),
        ("torch.Norm(4, momentum=m)", "maybe no yes no"),
        ("torch.Norm(4, momentum=1 - m)", "no no yes no"),
        ("torch.Norm(4, **options)", "maybe maybe yes no"),
        ("torch.max(y, 0)", "yes"),
        ("torch.max(y, other=z)", "no"),
        ("torch.max(y, z)", "maybe"),
    ],
)
def test_decides_which_caveats_a_call_meets(mappings, call, expected):
    node = parse_expression(call)
    mapping = mappings[dotted_name(node.func)]
    conversion = convert_call(mapping, node)
    assert list(conversion.met) == expected.split()


def test_the_plainest_call_is_converted_as_any_other(mappings):
    like, ones = (mappings[api] for api in ("torch.Tensor.like", "torch.ones"))
    torch, conversion, _ = sample_conversion(like.api, like.variants[0])
    assert (torch, conversion.code) == ("x.like()", "paddle.like(x, axis=-1, dtype=x.dtype)")
    torch, conversion, _ = sample_conversion(ones.api, ones.variants[0], ["dtype"])
    assert torch == "torch.ones(*size, dtype=dtype)"
    assert conversion.code == "paddle.ones(list(size)).astype(dtype)"


def test_the_plainest_call_keeps_a_recipes_choice_of_a_list(mapping_of):
    recipe = "paddle.f(other if isinstance(other, (list, tuple)) else [other])"
    mapping = mapping_of(f"api: torch.f\nsignature: (other)\nrecipe: {recipe}")
    assert sample_conversion(mapping.api, mapping.variants[0]).conversion.code == recipe


def test_the_plainest_call_leaves_out_args_that_no_row_carries(mapping_of):
    mapping = mapping_of("api: torch.F\nsignature: (*args)\npaddle: {api: paddle.F, signature: ()}")
    torch, conversion, _ = sample_conversion(mapping.api, mapping.variants[0])
    assert (torch, conversion.code) == ("torch.F()", "paddle.F()")


def test_a_rewrite_may_replace_the_receiver(mapping_of):
    record = """
        api: torch.Tensor.f
        signature: (dtype=None)
        paddle: {api: paddle.Tensor.f, signature: ()}
        params: [{torch: dtype}]
    """
    glossary = "terms: [{torch: dtype, action: rewrite, into: self, convert: self.to(dtype)}]"
    conversion = convert_call(mapping_of(record, glossary), parse_expression("x.f(dtype=d)"))
    assert conversion.code == "x.to(d).f()"


def test_passing_a_default_of_none_is_as_leaving_it_out(mapping_of):
    record = """
        api: torch.f
        signature: (span=None)
        paddle: {api: paddle.f, signature: '(low=0, high=0)'}
        params: [{torch: span, paddle: [low, high], convert: 'span[0], span[1]'}]
    """
    assert convert_call(mapping_of(record), parse_expression("torch.f(None)")).code == "paddle.f()"


def test_leaves_the_given_tree_alone(convert):
    code = "torch.addcmul(torch.ones(2), y.like(), torch.Norm(4, betas=b), out=z)"
    convert(code)
    assert ast.unparse(parse_expression(code)) == code


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [("x", "x, axis=-1"), ("x, 0, True", "x, axis=0, keepdim=True"), ("x, None", "x")],
)
def test_a_recipe_leaves_out_the_defaults_of_its_target(mapping_of, arguments, expected):
    record = """
        api: torch.f
        signature: (input, dim=-1, keepdim=False)
        paddle: {api: paddle.f, signature: '(x, axis=None, keepdim=False)'}
        recipe: paddle.f(input, axis=dim, keepdim=keepdim).item()
    """
    conversion = convert_call(mapping_of(record), parse_expression(f"torch.f({arguments})"))
    assert conversion.code == f"paddle.f({expected}).item()"
