import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from mapdoc.observed.differences import Difference
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.paconvert.rulebook import MAX_BYTES
from mapdoc.records.project import Project

RECORD = """\
api: torch.f
signature: (input, dtype=None, eps=0.1, *, fast=False, async_op=False)
paddle:
  api: paddle.g
  signature: (x, dtype=None, eps=0.5, sync_op=True)
params:
  - {torch: input, paddle: x}
  - {torch: dtype, paddle: dtype}
  - {torch: eps, paddle: eps, set: 0.1}
  - {torch: fast, action: drop}
  - {torch: async_op, action: unsupported}
"""
CHANGES = {"input": "x", "dtype": "dtype", "fast": ""}
RULE = {
    "Matcher": "GenericMatcher",
    "paddle_api": "paddle.g",
    "min_input_args": 1,
    "args_list": ["input", "dtype", "eps", "*", "fast", "async_op"],
    "kwargs_change": CHANGES,
    "unsupport_args": ["async_op"],
    "paddle_default_kwargs": {"eps": 1e-1},
}
WRONG_TARGET = {"torch.f": RULE | {"paddle_api": "paddle.h"}}


def write_rules(project, calls, attributes=None, aliases=None):
    for name, entries in (("api", calls), ("attribute", attributes), ("api_alias", aliases)):
        text = entries if isinstance(entries, bytes) else json.dumps(entries or {}, indent=2)
        project.write(f"rules/{name}_mapping.json", text)


def check(project, *files, expect=None, **named_files):
    write_rules(project, *files, **named_files)
    result = project.mapdoc("paconvert", "check", "rules", "--format", "json", expect=expect)
    return json.loads(result.stdout)


def brief(findings):
    return [(f["rule"].removeprefix("paconvert/"), f["line"], f["param"]) for f in findings]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({}, []),
        ({"paddle_api": "paddle.h"}, [("target", 4, None)]),
        ({"min_input_args": 2}, [("arguments", 2, None)]),
        ({"args_list": RULE["args_list"][:-1]}, [("arguments", 2, "async_op")]),
        ({"args_list": [*RULE["args_list"], "z"]}, [("arguments", 2, "z")]),
        (
            {"args_list": ["input", "eps", "dtype", "*", "fast", "async_op"]},
            [("arguments", 2, None)],
        ),
        ({"kwargs_change": CHANGES | {"input": "y"}}, [("rename", 7, "input")]),
        ({"kwargs_change": {"input": "x", "fast": ""}}, [("decision", 8, "dtype")]),
        ({"unsupport_args": ["async_op", "fast"]}, [("decision", 10, "fast")]),
        ({"paddle_default_kwargs": {}}, [("default", 9, "eps")]),
        ({"paddle_default_kwargs": {"eps": "0.2"}}, [("default", 9, "eps")]),
        ({"paddle_default_kwargs": {"eps": 0.1, "sync_op": "False"}}, [("default", 2, "sync_op")]),
        (
            {"unsupport_args": [], "kwargs_change": CHANGES | {"async_op": "sync_op"}},
            [("opposite", 11, "async_op")],
        ),
    ],
)
def test_each_disagreement_points_at_its_line(project, edit, expected):
    project.record(RECORD)
    findings = check(project, {"torch.f": RULE | edit}, expect=1 if expected else 0)
    assert brief(findings) == expected
    assert all(finding["path"] == "mappings/torch/torch.f.yaml" for finding in findings)


def test_a_generic_rule_cannot_rewrite(project):
    project.record(RECORD.replace("paddle: x}", "paddle: x, convert: input.T}"))
    assert brief(check(project, {"torch.f": RULE})) == [("needs-code", 7, "input")]
    assert check(project, {"torch.f": RULE | {"Matcher": "TransposeMatcher"}}) == []


def test_of_a_matcher_that_is_code_only_the_json_is_compared(project):
    project.record(RECORD)
    rule = {"Matcher": "OwnMatcher", "kwargs_change": {"input": "y"}}
    assert brief(check(project, {"torch.f": rule})) == [("rename", 7, "input")]
    told = project.mapdoc("paconvert", "check", "rules", "--uncompared", expect=1).stderr
    assert "not compared" in told
    assert "torch.f: OwnMatcher" in told


def test_a_prefix_rule_neither_renames_nor_reorders(project):
    project.record("""
        api: torch.abs
        signature: (input, a, b)
        paddle: {api: paddle.abs, signature: '(x, b, a)'}
        params:
          - {torch: input, paddle: x}
    """)
    findings = check(project, {"torch.abs": {"Matcher": "ChangePrefixMatcher"}})
    assert {(rule, param) for rule, _, param in brief(findings)} == {
        ("rename", "input"),
        ("arguments", "a"),
        ("arguments", "b"),
    }


def test_coverage_aliases_and_states(project):
    project.record(RECORD)
    project.record("api: torch.ff\nalias_of: torch.f")
    project.record("api: torch.fff\nalias_of: torch.f")
    project.record("api: torch.gone\nstate: missing\nreason: 无。")
    project.record("api: torch.Tensor.device\npaddle: {api: paddle.Tensor.place}")
    findings = check(
        project,
        {"torch.new": RULE, "torch.f": RULE, "torch.gone": RULE, "torch.listed": {}},
        aliases={"torch.ff": "torch.f", "torch.fff": "torch.new"},
    )
    assert {(f["rule"], f["api"], f["path"].split("/")[0], f["line"]) for f in findings} == {
        ("paconvert/alias", "torch.fff", "mappings", 1),
        ("paconvert/state", "torch.gone", "mappings", 1),
        ("paconvert/no-rule", "torch.Tensor.device", "mappings", 1),
        ("paconvert/no-record", "torch.new", "rules", 2),
    }


def test_an_exception_in_the_record_holds_until_it_is_not_needed(project):
    project.record(RECORD + "ignore: {paconvert/target: The rule is behind.}\n")
    assert check(project, WRONG_TARGET, expect=0) == []
    assert not [f for f in project.findings() if "paconvert" in f["message"]]
    (stale,) = check(project, {"torch.f": RULE}, expect=1)
    assert stale["line"] == 12


def test_the_linters_formats_and_reference(project):
    project.record(RECORD)
    write_rules(project, WRONG_TARGET)
    shown = project.mapdoc("paconvert", "check", "rules", "--format", "github", expect=1).stdout
    assert shown.startswith("::error file=mappings/torch/torch.f.yaml,line=4")
    assert "different Paddle APIs" in project.mapdoc("rule", "paconvert/target").stdout


@pytest.mark.parametrize(
    ("content", "rule", "line", "cause"),
    [
        (b"", "syntax", 1, "empty"),
        (b'{\n"a": {},\n}', "syntax", 3, "a comma stands before"),
        (b'{"a": [1,\n\n ]}', "syntax", 3, "a comma stands before"),
        (b'{\n<<<<<<< HEAD\n"a": {}}', "syntax", 2, "merge conflict"),
        (b'{\n"a": {', "syntax", 2, "ends too early"),
        ('{\n"张量": {}}'.encode("gbk"), "encoding", 2, "UTF-8"),
        (b'{"a": {"Matcher": "GenericMatcher "}}', "type", 1, "class's name"),
        (b"[]", "type", 1, "one object"),
        (b'{\n"a": 1}', "type", 2, "an object"),
        (b'{"a": {\n\n"args_list": "x"}}', "type", 3, "list of names"),
        (b'{"a": {\n"min_input_args": ' + b"9" * 9000 + b"}}", "type", 2, "whole number"),
        (b'{"a": {},\n"\\u0061": {}}', "duplicate-key", 2, "line 1"),
        (b'{"a": {"kwargs_change": {"x": "y",\n"x": "z"}}}', "duplicate-key", 2, "line 1"),
        (b'{\n"torch.f": {}}', "duplicate-key", 2, "api_mapping.json"),
        (b"\n" + b"[" * 100_000, "limit", 2, "nesting"),
        (b" " * (MAX_BYTES + 1), "limit", 1, "MiB"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_file_gets_line_and_cause_and_hides_no_other(project, content, rule, line, cause):
    project.record(RECORD)
    findings = {f["rule"]: f for f in check(project, WRONG_TARGET, attributes=content)}
    assert set(findings) == {"paconvert/target", f"format/{rule}"}
    problem = findings[f"format/{rule}"]
    assert (problem["path"], problem["line"]) == ("rules/attribute_mapping.json", line)
    assert cause in problem["message"]


def test_what_cannot_be_read_is_not_called_absent(project):
    project.record(RECORD)
    assert [f["rule"] for f in check(project, b"{", expect=2)] == ["format/syntax"]
    assert [f["rule"] for f in check(project, {"torch.f": []}, expect=1)] == ["format/type"]
    project.record("api: torch.f\nparams: [")
    assert [f["rule"] for f in check(project, {"torch.f": RULE}, expect=1)] == ["format/syntax"]


def test_a_file_saved_on_windows_gives_the_same_findings(project):
    project.record(RECORD)
    saved = json.dumps(WRONG_TARGET, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert check(project, WRONG_TARGET) == check(project, saved)
    told = project.mapdoc("paconvert", "check", "rules", expect=1).stderr
    assert "api_mapping.json:1: PaConvert cannot load a file with a byte order mark" in told


def test_a_folder_without_rules_is_refused(project):
    assert "api_mapping.json" in project.mapdoc("paconvert", "check", ".", expect=2).stderr


VALUES = st.recursive(
    st.none() | st.integers() | st.text('a"\\:{}[],\n张'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"\\:{['), inner),
    max_leaves=8,
)


@given(st.dictionaries(st.text(), VALUES), st.booleans())
def test_every_key_is_found_where_it_stands(entries, escaped):
    text = json.dumps(entries, ensure_ascii=escaped, indent=1)
    file = JsonFile(Source("rules.json", text), allow_repeats=True)
    assert not file.repeats
    for key in entries:
        assert json.JSONDecoder().raw_decode(text, file.offset(key))[0] == key


@given(st.text('{}[]":,\\a1 \n'))
def test_any_text_is_read_or_refused_with_a_place(text):
    try:
        assert JsonFile(Source("rules.json", text), allow_repeats=True).entries == json.loads(text)
    except Unreadable as error:
        assert 1 <= error.findings[0].line <= text.count("\n") + 1


def test_a_prefix_rule_needs_its_target_to_exist(project):
    prefix = {"Matcher": "ChangePrefixMatcher"}
    findings = check(project, {"torch.abs": prefix, "torch.zork": prefix})
    absent = [(f["api"], f["line"]) for f in findings if f["rule"] == "paconvert/absent-target"]
    assert absent == [("torch.zork", 5)]


def test_the_baseline_accepts_old_drift_and_only_that(project):
    project.record(RECORD)
    write_rules(project, WRONG_TARGET | {"torch.new": RULE})
    project.mapdoc("paconvert", "check", "rules", "--write-baseline")
    assert check(project, WRONG_TARGET | {"torch.new": RULE}, expect=0) == []
    assert not [f for f in project.findings() if "paconvert" in f["message"]]
    findings = check(project, {"torch.f": RULE | {"min_input_args": 0}}, expect=1)
    assert sorted(f["rule"].partition("/")[0] for f in findings) == [
        "format",
        "format",
        "paconvert",
    ]


def test_a_members_call_that_stays_as_it_is_reaches_paddles_class(project):
    members = {
        "torch.optim.Optimizer.step": "paddle.optimizer.Optimizer.step",
        "torch.nn.Module.eval": "paddle.nn.Layer.eval",
    }
    for api, target in members.items():
        project.record(f"api: {api}\nsignature: ()\npaddle: {{api: {target}, signature: ()}}")
    assert check(project, {api: {"Matcher": "UnchangeMatcher"} for api in members}) == []
    rules = {api: {"Matcher": "GenericMatcher", "paddle_api": to} for api, to in members.items()}
    (finding,) = check(project, rules)
    assert "puts the object into `paddle.nn.Module.eval`" in finding["message"]


def test_paconverts_own_negation_of_requires_grad_is_accepted(project):
    project.record("""
        api: torch.f
        signature: (requires_grad=False)
        paddle: {api: paddle.g, signature: (stop_gradient=True)}
        params: [{torch: requires_grad, paddle: stop_gradient}]
    """)
    rule = {"Matcher": "GenericMatcher", "paddle_api": "paddle.g", "args_list": ["requires_grad"]}
    assert check(project, {"torch.f": rule}) == []


def test_a_prefix_rule_for_what_was_measured_to_differ(project):
    project.record("api: torch.abs\nsignature: (x)\npaddle: {api: paddle.abs, signature: (x)}")
    rules = {"torch.abs": {"Matcher": "ChangePrefixMatcher"}}
    assert check(project, rules) == []
    assert (
        "no result from `mapdoc verify`: 1" in project.mapdoc("paconvert", "check", "rules").stderr
    )
    mapping, _ = load_by_name(Project(project.root), "torch.abs")
    difference = Difference("dtype", "integer", "torch.abs(x)", "paddle.abs(x)", "int8", "int32")
    evidence = Evidence(None, None, "2.13.0", "3.3.1", "cpu", 1, (difference,))
    project.write(
        evidence_path("torch.abs"),
        dump_evidence("torch.abs", fingerprint(plan_of("torch.abs", mapping)), evidence),
    )
    (finding,) = check(project, rules)
    assert finding["rule"] == "paconvert/measured-difference"
    assert "(dtype)" in finding["message"]
