"""The edges of the structural rules. Their docstrings' samples hold the plain cases."""

import zlib

import pytest

FAMILIES = "signature table category note default example name link catalogue".split()  # noqa: SIM905
MANUAL = "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle"


def structural(findings):
    return [finding for finding in findings if finding["rule"].split("/")[0] in FAMILIES]


def mapping(torch, paddle, *rows, api="torch.f", target="paddle.f", more=""):
    """A record whose rows are given in flow style, each with a note unless it has its own."""
    rows = [row if "note:" in row else f"{row}, note: 参数的作用。" for row in rows]
    return (
        f"api: {api}\nsignature: {torch}\npaddle:\n  api: {target}\n  signature: {paddle}\n"
        + ("params:\n" if rows else "")
        + "".join(f"  - {{{row}}}\n" for row in rows)
        + more
    )


def example(torch, paddle, head=""):
    return f"examples:\n  - torch: |\n      {torch}\n    paddle: |\n      {paddle}\n{head}"


INPUT = "torch: input, paddle: x"
OUT = ("(input, out=None)", "(x)", INPUT, "torch: out")
BY_HAND = (*OUT[:3], "torch: out, convert: ...")
MOVED = ("(a, b=1)", "(a, c=0, b=1)", "torch: a, paddle: a", "paddle: c")

CASES = {
    "equal signatures need no table": (mapping("(x, n=1)", "(x, n=1, name=None)"), []),
    "other defaults need a table": (mapping("(x, n=1)", "(x, n=2)"), ["table/missing"]),
    "the receiver needs no row": (
        mapping("(other)", "(x, y, name=None)", "torch: other, paddle: y", api="torch.Tensor.f"),
        [],
    ),
    "kwargs hide names": (
        mapping("(*args, **kwargs)", "(x, **kwargs)", INPUT, "torch: n, paddle: n"),
        [],
    ),
    "a variadic parameter needs a row": (
        mapping("(input, *size)", "(x)", INPUT),
        ["table/missing-row"],
    ),
    "a full-width comma hides no row": (
        mapping("(input)", "(x，n=1)", INPUT),
        ["signature/unparsable", "table/missing-row"],
    ),
    "a swapped row is one finding": (
        mapping("(input)", "(x)", "torch: x, paddle: input"),
        ["table/swapped-columns"],
    ),
    "equal defaults in two spellings": (
        mapping(
            "(k=(1, 1), eps=1e-05)",
            "(k=1, eps=0.00001)",
            "torch: k, paddle: k",
            "torch: eps, paddle: eps",
        ),
        [],
    ),
    "a silent default is not also a wrong category": (
        mapping("(dim=0)", "(axis=1)", "torch: dim, paddle: axis", more="category: renamed\n"),
        ["default/unmentioned"],
    ),
    "same_default answers for a default": (
        mapping("(p=None)", "(p=0)", "torch: p, paddle: p, same_default: true"),
        [],
    ),
    "same_default needs two defaults": (
        mapping("(p=0)", "(p)", "torch: p, paddle: p, same_default: true"),
        ["table/stray-field"],
    ),
    "an old label spans categories": (mapping("(x)", "(x)", more="category: 参数完全一致\n"), []),
    "a moved argument": (mapping(*MOVED, "torch: b, paddle: b"), ["table/moved-argument"]),
    "set addresses a move": (mapping(*MOVED, "torch: b, paddle: b, set: 2"), []),
    "text addresses a move": (mapping(*MOVED, "torch: b, paddle: b, note: 要按关键字传入。"), []),
    "a move that raises is not silent": (mapping("(b=1)", "(*, b=1)", "torch: b, paddle: b"), []),
    "convert needs no example": (
        mapping("(a)", "(b)", "torch: a, paddle: b, convert: not a"),
        [],
    ),
    "convert reads only parameters": (
        mapping(
            "(a)",
            "(b)",
            "torch: a, paddle: b, convert: not c",
            more=example("torch.f(1)", "paddle.f(0)"),
        ),
        ["default/invalid-value"],
    ),
    "set is an expression": (
        mapping("(a=1)", "(a=2)", "torch: a, paddle: a, set: 1 +"),
        ["default/invalid-value"],
    ),
    "an example covers what it passes by position": (
        mapping(*OUT, more=example("torch.f(g(1, 2), y)", "paddle.f(x)")),
        [],
    ),
    "an inner call's arguments cover nothing": (
        mapping(*BY_HAND, more=example("torch.f(g(1, 2))", "paddle.f(x)")),
        ["example/missing"],
    ),
    "a misspelled row is not also without an example": (
        mapping(
            *OUT[:3], "torch: otu, action: rewrite", more=example("torch.f(x, y)", "paddle.f(x)")
        ),
        ["table/unknown-parameter"],
    ),
    "for narrows what an example covers": (
        mapping(*BY_HAND, more=example("torch.f(x, out=y)", "paddle.f(x)", "    for: input\n")),
        ["example/missing"],
    ),
    "torch in a comment or string is no use of it": (
        mapping("(x)", "(x)", more=example("torch.f(x)", "paddle.f('torch.f')  # torch.f")),
        [],
    ),
    "a comparison is no keyword": (
        mapping("(x)", "(x)", more=example("torch.f(a == 1)", "paddle.f(dict(k=1))")),
        [],
    ),
    "keyword_alias admits the source's keyword": (
        mapping(
            "(input)",
            "(x)",
            f"{INPUT}, keyword_alias: true",
            more=example("torch.f(x)", "paddle.f(input=x)"),
        ),
        [],
    ),
    "a caveat's example is free": (
        mapping(
            "(x)",
            "(x)",
            more="caveats:\n  - note: 不同。\n    example: {torch: x + 1, paddle: paddle.f(k=1)}\n",
        ),
        [],
    ),
    "a contradiction is not also a repeat": (
        mapping("(x)", "(x)", "torch: x, paddle: x, note: 输入，仅参数名不一致。"),
        ["note/contradicts-row"],
    ),
    "deep nesting": (
        mapping("(x)", "(x)", more=example("torch.f(x)", "(" * 50_000)),
        ["example/invalid-python"],
    ),
    "a long chain": (
        mapping("(x)", "(x)", more=example("torch.f(x)", "-" * 50_000 + "1")),
        ["example/invalid-python"],
    ),
    "a null byte": (
        mapping("(x)", "(x)", more='examples: [{torch: torch.f(x), paddle: "a\\0"}]\n'),
        ["example/invalid-python"],
    ),
    "an alias of itself": ("api: torch.f\nalias_of: torch.f\n", ["catalogue/broken-alias"]),
    "work in progress needs no reason": ("api: torch.f\nstate: in-development\n", []),
}


@pytest.mark.parametrize(("record", "expected"), CASES.values(), ids=CASES)
def test_record(project, record, expected):
    project.record(record)
    assert sorted(finding["rule"] for finding in structural(project.findings())) == expected


def test_a_finding_points_into_the_example(project):
    project.record(mapping("(x)", "(x)", more=example("torch.f(x)", "paddle.f(x, dim=0)")))
    (finding,) = structural(project.findings())
    assert (finding["line"], finding["column"], finding["param"]) == (10, 19, "dim")


def test_python_warnings_stay_out_of_the_output(project):
    project.record(mapping("(x)", "(x)", more=example("torch.f('\\d')", "paddle.f(1if x else 2)")))
    result = project.run("lint-mappings", env={"PYTHONWARNINGS": "always"})
    assert "Warning" not in result.stderr


def test_only_the_odd_sibling_is_reported(project):
    decisions = {"nn.Pool1d": "drop", "nn.Pool2d": "drop", "nn.Pool3d": "unsupported"}
    for name, action in {**decisions, "fft.Pool3d": "unsupported"}.items():
        project.record(mapping("(k=1)", "()", f"torch: k, action: {action}", api=f"torch.{name}"))
    found = [(finding["rule"], finding["api"]) for finding in structural(project.findings())]
    assert found == [("catalogue/siblings-disagree", "torch.nn.Pool3d")]


def test_paddle_overloads_are_not_two_signatures(project):
    project.record(mapping("(dtype)", "(dtype)", api="torch.f"))
    project.record(mapping("(device, k=1)", "(device, k=1)", api="torch.g"))
    assert structural(project.findings()) == []


def test_a_circle_of_aliases_is_reported_on_each(project):
    project.record("api: torch.a\nalias_of: torch.b\n")
    project.record("api: torch.b\nalias_of: torch.a\n")
    assert [finding["api"] for finding in structural(project.findings())] == ["torch.a", "torch.b"]


def test_links_are_checked_against_an_inventory(project):
    entries = b"torch.abs py:function 1 generated/torch.abs.html#$ -\n"
    header = b"# Sphinx inventory version 2\n# Project: x\n# Version: 1\n# zlib\n"
    project.write("objects.inv", header + zlib.compress(entries))
    project.write("mappings/_config.yaml", "link_lists: [objects.inv]\n")
    project.record(mapping("(x)", "(x)", api="torch.abs"))
    project.record(mapping("(x)", "(x)", api="torch.neg"))
    project.record(mapping("(x)", "(x)", api="torch.sin", more="url: search\n"))
    found = [(finding["rule"], finding["api"]) for finding in structural(project.findings())]
    assert found == [("link/unlisted", "torch.neg")]


@pytest.mark.parametrize("content", [None, b"\xff\xfe", b"# Sphinx inventory version 2\n\n\n\nxx"])
def test_an_unreadable_link_list_stops_the_run(project, content):
    if content:
        project.write("pages.txt", content)
    project.write("mappings/_config.yaml", "link_lists: [pages.txt]\n")
    project.record(mapping("(x)", "(x)"))
    assert "pages.txt" in project.run("lint-mappings", expect=2).stderr


def test_links_to_the_right_and_the_wrong_page(project):
    is_wrong = {
        ("paddle.abs_", "abs_cn.html"): False,
        ("paddle.Tensor.add_", "Tensor_cn.html#id3"): False,
        ("paddle.Tensor.is_sparse", "Tensor__upper_cn.html#is-sparse"): False,
        ("paddle.nn.Layer.to", "nn/Layer_cn.html#to-device-none"): False,
        ("paddle.Tensor.cos", "Tensor_cn.html#cosh-name-none"): True,
        ("paddle.fft.ifft", "fft/fft_cn.html"): True,
        ("paddle.nn.functional.relu", "nn/ReLU_cn.html"): True,
    }
    for number, (target, page) in enumerate(is_wrong):
        project.record(f"api: torch.f{number}\npaddle:\n  api: {target}\n  url: {MANUAL}/{page}\n")
    reported = [finding["api"] for finding in structural(project.findings())]
    assert reported == [f"torch.f{n}" for n, wrong in enumerate(is_wrong.values()) if wrong]
