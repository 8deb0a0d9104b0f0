import json

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.project import Project


def record(torch, paddle, *rows, api="torch.f", target="paddle.g", more=""):
    lines = [f"api: {api}", f"signature: {torch}", "paddle:", f"  api: {target}"]
    lines += [f"  signature: {paddle}", f"params: [{', '.join(f'{{{row}}}' for row in rows)}]"]
    return "\n".join([*lines, more])


def export(project, text, *options):
    project.record(text)
    result = project.mapdoc("paconvert", "export", *options)
    return json.loads(result.stdout), result.stderr


X = "torch: input, paddle: x"
CAST = "torch: dtype, convert: result.astype(dtype)"
SAME = {"target": "paddle.f"}

EXPRESSIBLE = {
    "the slash is no argument, and keywords are not counted": (
        record("(input, /, *, k)", "(x, k)", X, "torch: k, paddle: k"),
        {"min_input_args": 1, "args_list": ["input", "*", "k"], "kwargs_change": {"input": "x"}},
    ),
    "dropped is not unsupported": (
        record("(a=1, b=1)", "()", "torch: a, action: drop", "torch: b, action: unsupported"),
        {"kwargs_change": {"a": ""}, "unsupport_args": ["b"]},
    ),
    "what PaConvert would drop or rewrite unasked is passed": (
        record("(device=None, out=None)", "(device=None, out=None)"),
        {"kwargs_change": {"device": "device", "out": "out"}},
    ),
    "a prefix rule would drop the generator": (
        record("(generator=None)", "(generator=None)", **SAME),
        {"Matcher": "GenericMatcher", "kwargs_change": {"generator": "generator"}},
    ),
    "a prefix rule would swap positions": (
        record("(a, b)", "(b, a)", **SAME),
        {"Matcher": "GenericMatcher", "args_list": ["a", "b"]},
    ),
    "a dtype that only Paddle has is no cast": (
        record("()", "(dtype=None)", "paddle: dtype, set: paddle.int32"),
        {"kwargs_change": {"dtype": "dtype"}, "paddle_default_kwargs": {"dtype": "paddle.int32"}},
    ),
    "the source's default is kept": (
        record("(dim=-1)", "(axis=0)", "torch: dim, paddle: axis"),
        {"paddle_default_kwargs": {"axis": "-1"}},
    ),
    "out is left to PaConvert": (
        record("(input, *, out=None)", "(x)", X, "torch: out, action: rewrite"),
        {"kwargs_change": {"input": "x"}, "unsupport_args": None},
    ),
    "a device to move to is left to a person": (
        record("(device=None)", "()", "torch: device, action: rewrite"),
        {"unsupport_args": ["device"]},
    ),
    "so is a cast before the call": (
        record("(input, dtype=None)", "(x)", X, "torch: dtype", api="torch.sum"),
        {"unsupport_args": ["dtype"]},
    ),
    "so are two outs": (
        record("(out=None)", "()", "torch: out, convert: 'tuple(map(paddle.assign, result, out))'"),
        {"unsupport_args": ["out"]},
    ),
    "so is the cast of a layer": (
        record("(dtype=None)", "()", CAST, target="paddle.nn.G"),
        {"unsupport_args": ["dtype"]},
    ),
    "a cast of the result is left to PaConvert": (
        record("(dtype=None)", "()", CAST),
        {"kwargs_change": None, "unsupport_args": None},
    ),
    "one argument is copied to two": (
        record(
            "(bias=True)",
            "(a=True, b=True)",
            "torch: bias, paddle: [a, b], convert: '(bias, bias)'",
        ),
        {"kwargs_change": {"bias": ["a", "b"]}},
    ),
    "a set is worked out as on the page": (
        record("()", "(m=1)", "paddle: m, set: 1 - 0.9"),
        {"paddle_default_kwargs": {"m": "0.1"}},
    ),
    "a set reads what the record assumes": (
        record(
            "(n)",
            "(m=1)",
            "torch: n, action: drop",
            "paddle: m, set: n * 2",
            more="paconvert: {assume: {n: paddle.rank() + 1}}",
        ),
        {"paddle_default_kwargs": {"m": "(paddle.rank() + 1) * 2"}},
    ),
    "a required parameter without a row keeps its place": (
        record("(input)", "(x)", **SAME),
        {"Matcher": "GenericMatcher", "kwargs_change": {"input": "x"}},
    ),
    "a layer's method": (
        record("(fn)", "(fn)", api="torch.nn.Module.apply", target="paddle.nn.Layer.apply"),
        {"paddle_api": "paddle.nn.Module.apply"},
    ),
}

INEXPRESSIBLE = {
    "convert": (record("(a)", "(b)", "torch: a, paddle: b, convert: 1 - a"), "`a` must be"),
    "type": (record("(a)", "(b)", "torch: a, paddle: b, differs: type"), "`a` must be"),
    "opposite": (
        record("(async_op)", "(sync_op)", "torch: async_op, paddle: sync_op"),
        "`async_op` must be",
    ),
    "split": (record("(betas)", "(b1, b2)", "torch: betas, paddle: [b1, b2]"), "`betas` must be"),
    "joined": (record("(a, b)", "(c)", "torch: [a, b], paddle: c"), "`a` must be"),
    "rewrite": (record("(alpha=1)", "()", "torch: alpha, action: rewrite"), "`alpha` must be"),
    "dtype both ways": (
        record(
            "(dtype=None)", "(dtype=None)", "torch: dtype, action: drop", "paddle: dtype, set: 1"
        ),
        "own handling of `dtype`",
    ),
    "no row": (record("(zork)", "()"), "what becomes of `zork`"),
    "variadic": (record("(*size)", "(shape)", "torch: size, paddle: shape"), "`*size` takes"),
    "positional only": (record("(input)", "(x, /)", X), "no keyword `x`"),
    "required": (record("()", "(x)"), "`x` needs a value"),
    "None is no value": (record("(d=None)", "(d=-1)", "torch: d, paddle: d"), "`d` needs a value"),
    "set sees the call": (record("(n)", "(n, m=1)", "paddle: m, set: n + 1"), "reads the call"),
    "set sees the object": (
        record(
            "()",
            "(dtype=None)",
            "paddle: dtype, set: self.dtype",
            api="torch.Tensor.f",
            target="paddle.Tensor.g",
        ),
        "`dtype=self.dtype` reads the call",
    ),
    "recipe": (record("(a)", "(a)", more="recipe: paddle.g(a) + 1"), "it is a recipe"),
    "reserved word": (record("(a)", "(from)", "torch: a, paddle: from"), "no keyword `from`"),
    "receiver": (record("()", "(x)", api="torch.Tensor.f"), "cannot hand the object"),
    "result": (record("()", "()", more="returns: {action: rewrite}"), "result differs"),
    "missing": ("api: torch.f\nstate: missing\nreason: 无。", "it is missing"),
}


@pytest.mark.parametrize(("text", "expected"), EXPRESSIBLE.values(), ids=EXPRESSIBLE)
def test_a_rule_keeps_the_meaning_and_passes_the_check(project, text, expected):
    rules, _ = export(project, text, "--unsafe")
    (rule,) = rules.values()
    assert {key: rule.get(key) for key in expected} == expected
    project.write("rules/api_mapping.json", json.dumps(rules))
    assert json.loads(project.mapdoc("paconvert", "check", "rules", "--format=json").stdout) == []


@pytest.mark.parametrize(("text", "reason"), INEXPRESSIBLE.values(), ids=INEXPRESSIBLE)
def test_what_no_rule_can_express_is_named_with_its_reason(project, text, reason):
    rules, told = export(project, text)
    assert rules == {}
    assert f"{text.split()[1]}: not exported" in told
    assert reason in told


def test_an_identical_api_needs_only_its_prefix_changed(project):
    rules, _ = export(project, record("(input)", "(x)", f"{X}, keyword_alias: true", **SAME))
    assert rules == {"torch.f": {"Matcher": "ChangePrefixMatcher", "paddle_api": "paddle.f"}}


def test_attributes_and_aliases_go_to_their_own_files(project):
    project.record("api: torch.absolute\nalias_of: torch.abs")
    rules, told = export(project, "api: torch.Tensor.device\npaddle: {api: paddle.Tensor.place}")
    assert rules == {}
    assert "--attributes" in told
    assert "--aliases" in told
    attributes = project.mapdoc("paconvert", "export", "--attributes", "--unsafe").stdout
    assert json.loads(attributes) == {
        "torch.Tensor.device": {"Matcher": "GenericMatcher", "paddle_api": "paddle.Tensor.place"}
    }
    project.record("api: torch.ReduceOp.PRODUCT\npaddle: {api: paddle.ReduceOp.PROD}")
    assert "ReduceOp.PROD" in project.mapdoc("paconvert", "export", "--attributes").stdout
    aliases = project.mapdoc("paconvert", "export", "--aliases").stdout
    assert json.loads(aliases) == {"torch.absolute": "torch.abs"}


def test_named_apis_are_found_wherever_their_files_are(project):
    project.write("mappings/elsewhere.yml", record("()", "()", api="torch.other"))
    rules, _ = export(project, record("()", "()"), "torch.other")
    assert list(rules) == ["torch.other"]
    assert "`torch.other`?" in project.mapdoc("paconvert", "export", "torch.othr", expect=2).stderr


@pytest.mark.parametrize("named", [(), ("torch.bad", "torch.f")])
def test_a_broken_record_hides_no_other(project, named):
    project.record("api: torch.bad\nparams: [")
    project.record(record("()", "()"))
    result = project.mapdoc("paconvert", "export", *named, expect=1)
    assert list(json.loads(result.stdout)) == ["torch.f"]
    assert "torch.bad.yaml:" in result.stderr


def method(api):
    return record("(a)", "(b)", "torch: a, paddle: b", api=api, target="paddle.Tensor.g")


HAZARDS = {
    "a rule of its own": (record("()", "()", api="torch.eye"), (), "would replace"),
    "an alias of its own": (record("()", "()", api="torch.absolute"), (), "another file"),
    "a rule where ours is an alias": (
        "api: torch.eye\nalias_of: torch.f",
        ("--aliases",),
        "another file",
    ),
    "a list's method": (method("torch.Tensor.append"), (), "`.append` of any object"),
    "a special method": (method("torch.Tensor.__ilshift__"), (), "of any object"),
    "a method that it only lists": (method("torch.Tensor.storage"), (), "of any object"),
    "a method's alias": (
        "api: torch.Tensor.join\nalias_of: torch.Tensor.add",
        ("--aliases",),
        "of any object",
    ),
    "an attribute": (
        "api: torch.Tensor.name\npaddle: {api: paddle.Tensor.label}",
        ("--attributes",),
        "of any object",
    ),
    "a constant of a class that it converts": (
        "api: torch.nn.Linear.SIZE\npaddle: {api: paddle.SIZE}",
        ("--attributes",),
        "attribute of `torch.nn.Linear`",
    ),
    "another library": (record("()", "()", api="scipy.f"), (), "does not port `scipy`"),
}


@pytest.mark.parametrize(("text", "options", "reason"), HAZARDS.values(), ids=HAZARDS)
def test_what_could_break_paconvert_is_printed_only_on_request(project, text, options, reason):
    api = text.split()[1]
    rules, told = export(project, text, *options)
    assert rules == {}
    assert reason in told
    assert export(project, text, api, *options)[0] == {}
    assert list(export(project, text, "--unsafe", *options)[0]) == [api]


def test_a_rule_is_safe_if_it_is_new_or_the_same_or_the_record_says_so(project):
    project.record(record("()", "()", api="torchvision.f"))
    project.record(record("()", "()", api="torch.Tensor.abs", target="paddle.Tensor.abs"))
    rules, _ = export(project, record("()", "()", api="torch.eye", more="paconvert: {replaces: x}"))
    assert list(rules) == ["torch.Tensor.abs", "torch.eye", "torchvision.f"]


@pytest.mark.parametrize(("kind", "is_named"), [("value", True), ("dtype", False)])
def test_an_exported_api_that_silently_gives_other_values_is_named(project, kind, is_named):
    project.record(record("()", "()"))
    mapping, _ = load_by_name(Project(project.root), "torch.f")
    difference = Difference(kind, "integer", "torch.f()", "paddle.g()", "1", "2")
    evidence = Evidence(None, None, "2.13.0", "3.3.1", "cpu", 1, (difference,))
    digest = fingerprint(plan_of("torch.f", mapping))
    project.write(evidence_path("torch.f"), dump_evidence("torch.f", digest, evidence))
    told = project.mapdoc("paconvert", "export").stderr
    assert ("torch.f: exported, but can silently give other values" in told) == is_named


@pytest.mark.parametrize("mended", ["avoided: true", "fix: {result: result * 2}"])
def test_a_rule_is_named_where_only_the_pages_own_call_avoids_other_values(project, mended):
    project.record(record("()", "()", more=f"caveats: [{{note: 偏小。, {mended}}}]"))
    mapping, _ = load_by_name(Project(project.root), "torch.f")
    run = ExampleRun("differs", "2", "1", "value")
    evidence = Evidence(None, None, "2.13.0", "3.3.1", "cpu", 1, caveats=(run,))
    digest = fingerprint(plan_of("torch.f", mapping))
    project.write(evidence_path("torch.f"), dump_evidence("torch.f", digest, evidence))
    told = project.mapdoc("paconvert", "export").stderr
    assert "torch.f: exported, but can silently give other values" in told


def test_a_broken_record_with_a_marked_file_name_is_not_called_absent(project):
    project.write("mappings/torch/torch.Tensor.T__upper.yaml", "api: torch.Tensor.T\n\tx")
    said = project.mapdoc("paconvert", "export", "torch.Tensor.T", expect=1).stderr
    assert "torch.Tensor.T__upper.yaml:2:" in said
    assert "has no record" not in said
