"""What follows from a record and its evidence."""

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.resolved import MeasuredCaveat
from mapdoc.conversion.resolving import resolve_api
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.model import Caveat
from mapdoc.records.project import Project
from mapdoc.views.hazards import hazards
from mapdoc.views.label import finding, label_of
from mapdoc.views.phrases import Phrases

RECORD = """\
api: torch.f
signature: (input, dim=0, eps=1e-5, mode='a')
paddle: {api: paddle.f, signature: "(input, dim=0, eps=1e-5, mode='a')"}
examples: [{torch: "torch.f(x, 1, eps=0.00001); x.g(mode='b')", paddle: paddle.f(x)}]
"""
AGREES, SILENT = ExampleRun("agrees", "1", "1"), ExampleRun("differs", "1", "2", "value")
RAN = Evidence(None, None, "2", "3", "cpu", 5, examples=(AGREES,), everyday="agrees")
NO_KERNEL = "raises RuntimeError: The kernel with key (CPU, Undefined(AnyLayout), %s) of kernel `f`"


def resolved(workspace, api, evidence):
    project = Project(workspace.root)
    mapping = load_by_name(project, api)[0]
    plan = plan_of(api, resolve_api(project, mapping).real)
    workspace.write(evidence_path(api), dump_evidence(api, fingerprint(plan), evidence))
    return resolve_api(project, mapping)


def differing(inputs, code="torch.f(x)", kind="value", **more):
    return RAN._replace(differences=(Difference(kind, inputs, code, code, "1", "2", **more),))


@pytest.mark.parametrize(
    ("evidence", "status", "everyday", "badge"),
    [
        (RAN, "verified", "agrees", "verified"),
        (RAN._replace(untried=("eps",)), "unchecked", "agrees", "agrees"),
        (RAN._replace(gradients="untried", everyday="untried"), "unchecked", "untried", "partial"),
        (RAN._replace(calls=0, everyday="untried"), "unchecked", "untried", "examples"),
        (
            RAN._replace(examples=(ExampleRun("fails", "", ""),)),
            "unchecked",
            "untried",
            "unchecked",
        ),
        (differing("nan", explained=True), "differs", "agrees", "exceptions"),
        (differing("nan"), "differs", "untried", "cases"),
        (differing("ordinary", kind="shape"), "differs", "untried", "cases"),
        (differing("nan", explained=True)._replace(probes=2), "differs", "agrees", "cases"),
        (RAN._replace(probes=2), "verified", "agrees", "older"),
        (differing("nan")._replace(everyday="untried"), "differs", "untried", "cases"),
        (differing("gradient", everyday=True), "differs", "differs", "silent"),
        (differing("ordinary", kind="shape", everyday=True), "differs", "differs", "differs"),
        (RAN._replace(probes=1), "verified", "untried", "older"),
    ],
)
def test_the_badge_says_what_was_compared(project, evidence, status, everyday, badge):
    project.record(RECORD)
    found = resolved(project, "torch.f", evidence)
    assert (found.evidence.status, found.everyday, found.badge) == (status, everyday, badge)


@pytest.mark.parametrize(
    ("evidence", "label", "words"),
    [
        (RAN, "agrees", "matched PyTorch in every comparison"),
        (RAN._replace(everyday="untried"), "agrees", "matched PyTorch in every comparison"),
        (RAN._replace(untried=("eps",)), "unverified", "were not tried"),
        (RAN._replace(calls=0), "unverified", "no other call was compared"),
        (RAN._replace(probes=2), "unverified", "an earlier mapdoc"),
        (RAN._replace(examples=(ExampleRun("fails", "", ""),)), "unverified", "failed to run"),
        (RAN._replace(examples=(SILENT,)), "cases", "gives other values"),
        (RAN._replace(examples=(SILENT,), everyday="untried"), "differs", "can give other values"),
        (differing("empty", kind="error"), "raises", "an error on one side"),
        (differing("ordinary", kind="error"), "cases", "nobody has explained"),
        (differing("nan"), "cases", "nobody has explained"),
        (differing("mixed", kind="dtype"), "cases", "another dtype or shape"),
        (differing("gradient", everyday=True), "differs", "measured with gradients."),
    ],
)
def test_the_label_and_its_sentence_follow_the_evidence(project, evidence, label, words):
    project.record(RECORD)
    found = resolved(project, "torch.f", evidence)
    assert label_of(found) == label
    assert words in finding(found, hazards(found), Phrases("en"))


@pytest.mark.parametrize(
    ("keys", "run", "label"),
    [
        ("", SILENT, "differs"),
        ("if: dim == 0, when: {mode: training},", SILENT, "differs"),
        ("if: dim == 0, when: {mode: compiled},", SILENT, "cases"),
        ("if: dim == 1,", SILENT, "cases"),
        ("inputs: [fresh-weights],", SILENT, "cases"),
        ("", None, "cases"),
        ("inputs: [integer],", ExampleRun("differs", "1", NO_KERNEL % "int8", "error"), "raises"),
        ("fix: {result: result * 2},", SILENT, "agrees"),
        ("namesake: paddle.g,", SILENT, "agrees"),
    ],
)
def test_the_label_is_about_the_call_that_the_page_gives(project, keys, run, label):
    project.record(f"{RECORD}caveats: [{{{keys} note: 不同。}}]")
    found = resolved(project, "torch.f", RAN._replace(caveats=(run,)))
    assert label_of(found) == label
    assert ("Written another way" in finding(found, hazards(found), Phrases("en"))) == (
        label == "agrees"
    )


@pytest.mark.parametrize(("inputs", "lines"), [("empty", 1), ("boolean", 2)])
def test_what_a_caveat_describes_gets_no_second_warning(project, inputs, lines):
    project.record(f"{RECORD}caveats: [{{inputs: [{inputs}], note: 报错。}}]")
    run = ExampleRun("differs", "1", "raises TypeError", "error")
    evidence = differing("empty", kind="error")._replace(caveats=(run,))
    assert len(hazards(resolved(project, "torch.f", evidence))) == lines


@pytest.mark.parametrize(
    ("code", "everyday", "untried"),
    [("torch.f(x)", "differs", ["eps", "mode"]), ("torch.f(x, mode='b')", "untried", ["eps"])],
)
def test_the_first_probes_vouch_only_for_the_calls_that_they_kept(project, code, everyday, untried):
    project.record(RECORD)
    found = resolved(project, "torch.f", differing("ordinary", code)._replace(probes=1))
    assert (found.everyday, found.untried, found.evidence.unexplained) == (everyday, untried, [])


@pytest.mark.parametrize(
    ("keys", "run", "status", "badge"),
    [
        ("", None, "unchecked", "exceptions"),
        ("", SILENT, "differs", "exceptions"),
        ("namesake: paddle.g,", SILENT, "verified", "verified"),
        ("avoided: true,", SILENT, "verified", "verified"),
        ("fix: {result: result * 2},", SILENT, "verified", "verified"),
        ("if: dim == 0, fix: {result: result * 2},", SILENT, "verified", "verified"),
        ("if: dim == 1, fix: {result: result * 2},", SILENT, "differs", "exceptions"),
        ("inputs: [nan], fix: {result: result * 2},", SILENT, "differs", "exceptions"),
        ("namesake: paddle.g,", None, "verified", "verified"),
        ("", ExampleRun("differs", "1", NO_KERNEL % "int8", "error"), "verified", "verified"),
        ("", ExampleRun("differs", "1", NO_KERNEL % "float32", "error"), "differs", "exceptions"),
    ],
)
def test_only_a_fault_of_the_mapping_lowers_the_badge(project, keys, run, status, badge):
    project.record(f"{RECORD}caveats: [{{{keys} note: 不同。}}]")
    found = resolved(project, "torch.f", RAN._replace(caveats=(run,)))
    assert (found.evidence.status, found.everyday, found.badge) == (status, "agrees", badge)
    assert (found.risk is None) == (status != "differs")


@pytest.mark.parametrize(("calls", "inherited"), [(0, ("torch.f",)), (5, ())])
def test_a_recipe_that_was_not_probed_takes_on_its_targets_faults(project, calls, inherited):
    project.record(RECORD)
    resolved(project, "torch.f", differing("nan"))
    project.record("api: torch.g\nrecipe: paddle.f(input)\nexamples: [{torch: a, paddle: b}]")
    evidence = resolved(project, "torch.g", RAN._replace(calls=calls)).evidence
    assert (evidence.inherited, len(evidence.differences)) == (inherited, len(inherited))


def test_an_inherited_difference_is_not_tied_to_the_caveat_of_the_same_number(project):
    project.record(RECORD + "caveats: [{inputs: [nan], note: 不同。}]")
    measured = differing("nan", explained=True, caveats=(0,))
    resolved(project, "torch.f", measured._replace(caveats=(SILENT,)))
    project.record(
        "api: torch.g\nrecipe: paddle.f(input)\nexamples: [{torch: a, paddle: b}]\n"
        "caveats: [{inputs: [empty], note: 另一回事。}]"
    )
    found = resolved(project, "torch.g", RAN._replace(calls=0, caveats=(SILENT,)))
    assert [difference.caveats for difference in found.differences] == [()]
    assert [hazard.inputs for hazard in hazards(found)] == [("empty",), ("nan",)]


@pytest.mark.parametrize(
    ("run", "effect"),
    [
        (None, None),
        (ExampleRun("agrees", "1", "1"), None),
        (ExampleRun("differs", "1", "2", "value"), "silent"),
        (ExampleRun("differs", "1", "[1]", "shape"), "form"),
        (ExampleRun("differs", "1", "raises TypeError", "error"), "error"),
        (ExampleRun("differs", "1", "crashes the process (SIGSEGV)", "error"), "crash"),
    ],
)
def test_a_caveats_effect_is_what_its_run_showed(run, effect):
    assert MeasuredCaveat(Caveat(None), run).effect == effect


def test_an_alias_is_never_better_than_what_it_leads_to(project):
    project.record(RECORD + "caveats: [{note: 不同。, example: {torch: a, paddle: b}}]")
    project.record("api: torch.g\nalias_of: torch.f")
    assert resolved(project, "torch.g", RAN._replace(examples=())).evidence.reason == "never-run"
    resolved(project, "torch.f", RAN._replace(caveats=(ExampleRun("differs", "1", "2", "value"),)))
    alias = resolved(project, "torch.g", RAN._replace(examples=()))
    assert (alias.evidence.status, alias.risk) == ("differs", "caveat")
    assert [caveat.effect for caveat in alias.caveats] == ["silent"]
