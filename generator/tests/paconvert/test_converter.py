"""PaConvert itself converts code with the exported rules, and the result runs under Paddle."""

import ast
import json
from textwrap import dedent

import pytest

from mapdoc.catalogue.load import load_catalogue
from mapdoc.paconvert.merging import RELEASE
from mapdoc.paconvert.rulebook import ALIASES, ATTRIBUTES, CALLS
from mapdoc.records.project import Project
from paconvert.real_converter import convert, describe_release, run
from support import REPOSITORY, Workspace

AUTOCAST = ("torch.autocast", "torch.cpu.amp.autocast")

SOURCE = """
    import torch

    def inside(context):
        x = torch.ones(2, 2)
        with context:
            return str(torch.matmul(x, x).dtype).rpartition(".")[2].lower()

    print(inside(torch.cpu.amp.autocast()))
    print(inside(torch.cpu.amp.autocast(False, cache_enabled=False)))
    print(inside(torch.cpu.amp.autocast(dtype=torch.bfloat16)))
    print(inside(torch.autocast("cpu")))
    print(inside(torch.autocast("cpu", torch.bfloat16, False)))
    print(inside(torch.autocast(device_type="cpu", dtype=torch.bfloat16, enabled=True)))
"""


IMPORTS = "import torch, torchvision\nimport torch.nn as nn, torch.nn.functional as F\n"
# PaConvert converts each of these, and would not with every rule that the records can give.
FRAGILE = [
    "a.dot(b)",
    "torch.arange(5)",
    "torch.eye(3)",
    "torch.sum(x, axis=1)",
    "nn.Conv2d(**kw)",
]


def exported(*arguments):
    return json.loads(Workspace(REPOSITORY).mapdoc("paconvert", "export", *arguments).stdout)


def is_converted(code):
    return code is not None and ">>>>>>" not in code


def uses_of(api):
    """Uses that a signature need not cover, of the API and of its namesake on any object."""
    callees = (api, f"obj.{api.rpartition('.')[2]}")
    return [callee + call for callee in callees for call in ("", "(a)", "(*a, **b)")]


def example_statements():
    for mapping in load_catalogue(Project(REPOSITORY)).mappings.values():
        for example in mapping.record.all_examples:
            code = f"{example.setup or ''}\n{example.torch or ''}"
            yield from map(ast.unparse, ast.parse(code).body)


@pytest.mark.frameworks
def test_the_packaged_description_is_of_the_installed_release(frameworks_python):
    assert json.loads(RELEASE.read_bytes()) == describe_release(frameworks_python)


@pytest.mark.frameworks
def test_the_default_export_changes_nothing_that_paconvert_converts(frameworks_python, tmp_path):
    added = {
        CALLS: exported(),
        ATTRIBUTES: exported("--attributes"),
        ALIASES: exported("--aliases"),
    }
    uses = [use for entries in added.values() for api in entries for use in uses_of(api)]
    statements = list(dict.fromkeys([*FRAGILE, *uses, *example_statements()]))
    sources = [IMPORTS + statement for statement in statements]
    before = convert(frameworks_python, tmp_path / "before", {}, sources)
    after = convert(frameworks_python, tmp_path / "after", added, sources)
    changed = {s: old for s, old, new in zip(statements, before, after, strict=True) if old != new}
    # The two rules that replace PaConvert's on purpose have tests of their own.
    assert [
        statement
        for statement, old in changed.items()
        if is_converted(old) and not any(api in statement for api in AUTOCAST)
    ] == []
    assert all(new is not None for old, new in zip(before, after, strict=True) if old)
    assert sum(map(is_converted, after)) > sum(map(is_converted, before)) > len(sources) / 2


@pytest.mark.frameworks
def test_the_rules_held_back_would_do_harm(frameworks_python, tmp_path):
    apis = ("torch.Tensor.dot", "torch.arange", "torch.eye", "torch.sum", "torch.nn.Conv2d")
    sources = [IMPORTS + statement for statement in FRAGILE]
    before = convert(frameworks_python, tmp_path / "before", {}, sources)
    after = convert(frameworks_python, tmp_path, {CALLS: exported("--unsafe", *apis)}, sources)
    assert all(map(is_converted, before))
    assert after[0].endswith("a.dot(y=b)\n")
    assert not any(map(is_converted, after[3:]))


def test_the_autocast_rules():
    general, cpu = exported(*AUTOCAST).values()
    changes = {"enabled": "enable", "dtype": "dtype", "cache_enabled": ""}
    assert cpu["Matcher"] == general["Matcher"] == "GenericMatcher"
    assert cpu["kwargs_change"] == changes
    assert general["kwargs_change"] == changes | {"device_type": ""}
    assert cpu["paddle_default_kwargs"] == {"dtype": "'bfloat16'"}


@pytest.mark.frameworks
def test_converted_autocast_computes_in_the_same_types(frameworks_python, tmp_path):
    rules = {CALLS: exported(*AUTOCAST)}
    (converted,) = convert(frameworks_python, tmp_path, rules, [dedent(SOURCE)])
    assert "torch" not in converted
    # On a CPU, Paddle inserts casts only in a static graph.
    (tmp_path / "static.py").write_text(f"import paddle\npaddle.enable_static()\n{converted}")
    expected = ["bfloat16", "float32", "bfloat16"] * 2
    assert run(tmp_path, frameworks_python, "before.py").split() == expected
    assert run(tmp_path, frameworks_python, "static.py").split() == expected
    assert len(run(tmp_path, frameworks_python, "after.py").split()) == len(expected)


@pytest.mark.frameworks
def test_paconvert_does_with_each_argument_what_the_record_says(frameworks_python, project):
    project.record("""
        api: torch.f
        signature: (input, /, device=None, fast=False, slow=None, *, out=None)
        paddle: {api: paddle.g, signature: '(device=None, x=None, dtype=None)'}
        params:
          - {torch: input, paddle: x}
          - {torch: fast, action: drop}
          - {torch: slow, action: unsupported}
          - {torch: out, action: rewrite}
          - {paddle: dtype, set: paddle.int8}
    """)
    project.record("""
        api: torch.nn.Module.visit
        signature: (fn)
        paddle: {api: paddle.nn.Layer.walk, signature: (fn)}
    """)
    rules = json.loads(project.mapdoc("paconvert", "export", "--unsafe").stdout)
    source = "import torch\ntorch.f(a, d, True, out=o)\ntorch.f(a, slow=s)\nmodel.visit(h)\n"
    (converted,) = convert(frameworks_python, project.root, {CALLS: rules}, [source])
    assert converted.splitlines()[-3:] == [
        "paddle.assign(paddle.g(x=a, device=d, dtype=paddle.int8), output=o)",
        ">>>>>>torch.f(a, slow=s)",
        "model.walk(fn=h)",
    ]
