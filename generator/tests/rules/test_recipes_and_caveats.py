"""The rules about `recipe`, `if`, `inputs`, `namesake`, `remedy` and rewrites of the result."""

import pytest

from mapdoc.calls.constant_conditions import constant_truth

HEAD = """\
api: torch.erf
description: 计算误差函数。
signature: (input, *, out=None)
paddle: {api: paddle.erf, signature: "(x, name=None)"}
params:
  - {torch: input, paddle: x, note: 输入。}
  - torch: out
"""
EXAMPLE = "example: {torch: torch.erf(x), paddle: paddle.erf(x)}"


def caveat(fields):
    return f"caveats: [{{note: 结果不同。, {fields}}}]"


@pytest.mark.parametrize(
    ("rest", "rule"),
    [
        ("", None),
        ("    convert: out.copy_(result)", None),
        ("    convert: out.copy_(input)", "table/stray-field"),
        ("    convert: torch.assign(result, out)", "default/invalid-value"),
        ("    convert: '...'", "example/missing"),
        ("recipe: paddle.stack([paddle.erf(row) for row in input])", None),
        ("recipe: paddle.stack([paddle.erf(row) for row in x])", "recipe/invalid"),
        ("recipe: paddle.erf(input", "recipe/invalid"),
        ("recipe: paddle.erf(1)", "recipe/invalid"),
        (caveat("if: out is not None and input.dtype == torch.half"), None),
        (caveat("if: output is None"), "caveat/invalid-condition"),
        (caveat("if: out = 1"), "caveat/invalid-condition"),
        (caveat("if: out is None and out == 1"), "caveat/invalid-condition"),
        (caveat("inputs: [nan, nan]"), "caveat/stray-field"),
        (caveat("namesake: paddle.erfinv"), None),
        (caveat("namesake: paddle.erfs"), "framework/no-such-api"),
        (caveat("namesake: torch.erfc"), "name/invalid"),
        (caveat(f"{EXAMPLE}, remedy: paddle.erf(-x)"), None),
        (caveat("remedy: paddle.erf(-x)"), "caveat/stray-field"),
        (caveat(f"{EXAMPLE}, remedy: paddle.erf(x)"), "caveat/stray-field"),
        (caveat(f"{EXAMPLE}, remedy: torch.erf(-x)"), "example/wrong-framework"),
        (caveat(f"{EXAMPLE}, remedy: paddle.erf(-x"), "example/invalid-python"),
    ],
)
def test_one_fault_gives_one_finding(project, rest, rule):
    project.mapdoc("init")
    project.record(f"{HEAD}{rest}\n")
    # With a broken recipe there is no call to show for `out`.
    also = {"example/missing"} if rule == "recipe/invalid" else set()
    assert {one["rule"] for one in project.findings()} - also == {rule} - {None}


@pytest.mark.parametrize(
    ("term", "rule"),
    [
        ("convert: out.copy_(result)", None),
        ("convert: out.copy_(result", "recipe/invalid-term"),
        ("convert: torch.copy(result)", "recipe/invalid-term"),
        ("convert: out.copy_(result), into: input", "recipe/invalid-term"),
        ("into: input", "recipe/invalid-term"),
        ("convert: target.copy_(result)", "default/invalid-value"),
        ("convert: out, into: tensor", "default/invalid-value"),
    ],
)
def test_a_rewrite_in_the_glossary(project, term, rule):
    project.record(HEAD)
    project.write("mappings/_glossary.yaml", f"terms: [{{torch: out, {term}}}]")
    found = {one["rule"] for one in project.findings()}
    assert rule in found if rule else not found


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        ("mode == 'a' or 'b'", True),
        ("p >= 0 or p < 0", True),
        ("1 + 1 == 2", True),
        ("mode == 'a' and mode == 'b'", False),
        ("2 < p < 1", False),
        ("mode in ()", False),
        ("0 < p < 1e-9", None),
        ("p < -7", None),
        ("a < b < c", None),
        ("0 < a < b < 1", None),
        ("size == (1, 2)", None),
        ("size % 7 == 3", None),
        ("mode not in ('other', 'b')", None),
        ("mode < 'a'", None),
        ("'a' in mode and 'b' in mode", None),
        ("p != p", None),
    ],
)
def test_conditions_that_no_call_can_change(condition, truth):
    assert constant_truth(condition) is truth
