"""Stored evidence and the command's refusals. Nothing here needs the frameworks."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.core.source import Source
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import DtypeSupport, Evidence, dump_evidence, evidence_path
from mapdoc.records.fields import Text
from mapdoc.records.model import Caveat
from mapdoc.records.project import Project
from mapdoc.verify.check import excuse_rounding, excuse_unsteady, objection

RECORD = """\
api: torch.f
signature: (input, n=1)
paddle: {api: paddle.f, signature: "(x, n=2)"}
params:
  - {torch: input, paddle: x, note: 输入。}
  - {torch: n, paddle: n, set: "1"}
examples:
  - {title: 甲, torch: f(1), paddle: f(2)}
"""
SIGN = Difference("value", "negative", "f(-1)", "g(-1)", "[-1.0001] float32", "[1.0] float32")
VECTOR = Difference("value", "infinite", "f(inf)", "g(inf)", "[inf] float32", "[nan] float32")
OVERRUN = SIGN._replace(torch_code="f(torch.tensor([0.4, 0.5]), torch.tensor([0.8]))")
SEEN = Evidence(
    torch_version="2.0",
    paddle_version="3.0",
    device="cpu",
    calls=9,
    differences=(SIGN,),
    examples=(ExampleRun("agrees", "1", "1"),),
    dtypes=(DtypeSupport("float16", True, False), DtypeSupport("int8", False, True)),
)
PATH = evidence_path("torch.f")


def evidence_of(workspace, api="torch.f"):
    project = Project(workspace.root)
    return current_evidence(project, load_by_name(project, api)[0])


@pytest.fixture
def stored(project):
    project.record(RECORD)
    mapping, _ = load_by_name(Project(project.root), "torch.f")
    project.write(PATH, dump_evidence("torch.f", fingerprint(plan_of("torch.f", mapping)), SEEN))
    return project


def test_evidence_is_read_back_also_as_windows_saves_it(stored):
    assert evidence_of(stored) == SEEN
    stored.write(PATH, b"\xef\xbb\xbf" + stored.read(PATH).replace("\n", "\r\n").encode())
    assert evidence_of(stored) == SEEN


@pytest.mark.parametrize(
    "edit", [("输入。", "别的话。"), ("甲", "乙"), ("(input, n=1)", "(input,n=1)")]
)
def test_rewording_keeps_evidence(stored, edit):
    stored.record(RECORD.replace(*edit))
    assert evidence_of(stored) == SEEN


@pytest.mark.parametrize(
    "edit",
    [
        ("n=1", "n=3"),
        ("paddle.f", "paddle.g"),
        ('set: "1"', 'set: "2"'),
        ("f(2)", "f(3)"),
        ("paddle: x,", "paddle: x, keyword_alias: true,"),
        ("examples:", "recipe: paddle.g(input)\nexamples:"),
        ("examples:", "caveats: [{note: 乙。, inputs: [nan]}]\nexamples:"),
        ("examples:", "probe: {calls: [f(1)]}\nexamples:"),
        ("examples:", "probe: {inputs: {n: '2'}}\nexamples:"),
    ],
)
def test_whatever_affects_a_run_makes_evidence_stale(stored, edit):
    stored.record(RECORD.replace(*edit))
    assert evidence_of(stored) == Evidence("stale")


def test_a_glossary_rewrite_makes_evidence_stale_only_where_it_applies(project):
    project.record(RECORD.replace("n=1)", "n=1, *, flip=False)"))
    mapping, _ = load_by_name(Project(project.root), "torch.f")
    whole = fingerprint(plan_of("torch.f", mapping))
    term = "terms: [{torch: %s, action: rewrite, convert: -result}]"
    # Evidence that has only the first part was made without any of the glossary's rewrites.
    first_part = whole.partition("-")[0]
    for digest, name, reason in (
        (whole, "g", None),
        (whole, "flip", "stale"),
        (first_part, "flip", None),
    ):
        project.write(PATH, dump_evidence("torch.f", digest, SEEN))
        project.write("mappings/_glossary.yaml", term % name)
        assert evidence_of(project).reason == reason


@pytest.mark.parametrize(("torch", "status"), [("2.0+cpu", "differs"), ("2.1", "unchecked")])
def test_evidence_is_tied_to_the_chosen_versions(stored, torch, status):
    stored.write("mappings/_config.yaml", f"frameworks: {{torch: {torch}, paddle: '3.0'}}")
    assert evidence_of(stored).status == status


@pytest.mark.parametrize(
    ("edit", "line", "cause"),
    [
        ((' "calls"', '=======\n "calls"'), 12, "merge conflict"),
        ((' "calls"', ' "status": "verified",\n "calls"'), 12, "`status` is given twice"),
        (('"kind": "value"', '"kind": 1'), 13, "`differences`"),
        (('"format": 2', '"format": 3'), 2, "not of format 1 or 2"),
        (("{\n", "[" * 100_000), 1, "nesting is deeper"),
    ],
)
def test_damaged_evidence_is_unchecked_with_its_line_and_cause(stored, edit, line, cause):
    stored.write(PATH, stored.read(PATH).replace(*edit))
    evidence = evidence_of(stored)
    assert (evidence.status, evidence.problem.path, evidence.problem.line) == (
        "unchecked",
        PATH,
        line,
    )
    assert cause in evidence.problem.message


@pytest.mark.parametrize("claim", ['"verified"', '"unchecked", "reason": "skipped"'])
def test_the_status_follows_from_what_was_measured(stored, claim):
    stored.write(PATH, stored.read(PATH).replace('"status": "differs"', f'"status": {claim}'))
    assert claim in stored.read(PATH)
    shown = json.loads(stored.mapdoc("show", "torch.f", "--format=json").stdout)
    assert (shown["status"], shown["reason"]) == ("differs", None)


def test_no_value_under_any_key_breaks_the_reader(stored):
    sound = json.loads(stored.read(PATH))
    project = Project(stored.root)
    mapping, _ = load_by_name(project, "torch.f")
    anything = st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("kind"), inner),
    )

    @given(st.sampled_from([*sound, "caveats", "reason"]), anything)
    def check(key, value):
        text = json.dumps({**sound, key: value})
        project.read = lambda path: Source(path, text) if path == PATH else None
        status = current_evidence(project, mapping).status
        assert status in ("differs", "unchecked") or (key == "differences" and not value)

    check()


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("api: torch.g\nstate: missing", "no-mapping"),
        ("api: torch.g\nalias_of: torch.g", "no-mapping"),
        ("api: torch.g\npaddle: {api: paddle.g}\nprobe: {skip: 太慢。}", "skipped"),
        ("api: torch.g\nexamples: [{code: g()}]", "no-call"),
        ("api: torch.cuda.g\npaddle: {api: paddle.g}", "needs-gpu"),
        ("api: torch.distributed.g\nexamples: [{torch: a, paddle: b}]", "needs-processes"),
    ],
)
def test_an_unchecked_record_has_its_reason(stored, record, reason):
    stored.record(record)
    assert evidence_of(stored, record.split()[1]).reason == reason


@pytest.mark.parametrize(
    ("changes", "holds"),
    [
        ({"differences": (SIGN._replace(torch_result="[-1.0] float32"),)}, True),
        ({"differences": (SIGN, VECTOR)}, False),
        ({"differences": (SIGN, OVERRUN)}, False),
        ({"differences": (SIGN, OVERRUN._replace(unsteady="It reads past the end."))}, True),
        ({"differences": (SIGN._replace(places=("result 1",)),)}, False),
        ({"differences": (SIGN._replace(fix="mends"),)}, False),
        ({"examples": ()}, False),
        ({"differences": (SIGN._replace(torch_code="f(-1.0000001)"),)}, True),
        ({"differences": (SIGN._replace(torch_code="f(-1.001)"),)}, False),
        ({"calls": 10}, True),
        ({"differences": (SIGN._replace(torch_result="[-2.0] float32"),)}, False),
        ({"differences": (SIGN._replace(torch_result="[-1.0] float64"),)}, False),
        ({"differences": ()}, False),
        ({"differences": (SIGN, SIGN._replace(torch_code="h(-1)"))}, False),
        ({"examples": (ExampleRun("differs", "1", "2"),)}, False),
        ({"dtypes": SEEN.dtypes[:1]}, False),
        ({"calls": 0}, False),
        ({"probes": 1}, False),
        ({"untried": ("n",)}, False),
        ({"everyday": "agrees"}, False),
        ({"differences": (SIGN._replace(explained=True),)}, False),
    ],
)
def test_a_check_forgives_only_rounding_and_unsteady_calls(changes, holds):
    other = SEEN._replace(**changes)
    assert (objection(other, SEEN) is None) == holds


@pytest.mark.parametrize(("paddle", "outcome"), [("[0.14809]", "agrees"), ("[0.15]", "differs")])
def test_an_example_may_round_otherwise_in_a_check(paddle, outcome):
    answer = {"examples": [["differs", "[0.14813]", paddle, "value"]]}
    excuse_rounding(SEEN, answer)
    assert answer["examples"][0][0] == outcome


def test_an_interpreter_without_the_frameworks_is_refused(project):
    project.record(RECORD)
    project.write("fake/torch.py", "raise ImportError('no torch here')")
    env = {"PYTHONPATH": str(project.root / "fake"), "MAPDOC_PYTHON": sys.executable}
    error = project.mapdoc("verify", expect=2, env=env).stderr
    assert "no torch here" in error and "--python" in error
    assert "not a program" in project.mapdoc("verify", "--python", "./none", expect=2).stderr


def test_an_unknown_api_is_refused_with_a_suggestion(stored):
    assert "Did you mean `torch.f`?" in stored.mapdoc("verify", "torch.ff", expect=2).stderr


def test_a_broken_record_is_a_finding_and_keeps_its_evidence(stored):
    stored.write("mappings/torch/torch.f.yaml", "api: [")
    assert "mappings/torch/torch.f.yaml:" in stored.mapdoc("verify", expect=1).stdout
    assert (stored.root / PATH).exists()


@pytest.mark.parametrize(
    ("unsteady", "now", "excused"),
    [
        (Text("不定。", ""), ["agrees", "1", "1", "", []], True),
        (None, ["agrees", "1", "1", "", []], False),
        (Text("不定。", ""), ["fails", "raises", "raises", "broken", []], False),
    ],
)
def test_only_an_unsteady_caveats_example_may_give_another_result(unsteady, now, excused):
    before = ExampleRun("differs", "1", "2", "value")
    answer = {"caveats": [now]}
    excuse_unsteady([Caveat(unsteady=unsteady)], SEEN._replace(caveats=(before,)), answer)
    assert answer["caveats"] == [[*before, []] if excused else now]
