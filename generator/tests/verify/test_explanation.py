"""Which measured differences a caveat explains. No framework is needed to judge that."""

import pytest

from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.records.fields import Text
from mapdoc.records.model import Caveat, Example, Fix
from mapdoc.verify.explanation import Shown, judged

FIX = Fix(result="result + 1")
SILENT = ExampleRun("differs", "1.0", "2.0", "value")
RAISES = ExampleRun("differs", "1.0", "raises TypeError", "error")
CRASHES = ExampleRun("differs", "1.0", "crashes the process (SIGSEGV)", "error")
UNSTEADY = Caveat(
    example=Example(torch="f(x)", paddle="g(x)"),
    unsteady=Text("读取未初始化的内存。", "It reads new memory."),
)


def difference(run=SILENT, inputs="ordinary", places=("result",), **facts):
    results = run.torch_result, run.paddle_result
    facts = {"caveats": (0,), **facts}
    return Difference(
        run.kind, inputs, "torch.f(x)", "paddle.f(x)", *results, places=places, **facts
    )


def is_explained(found, caveat, run=SILENT, places=("result",)):
    return judged(found, [caveat], {0: Shown(run, places)}).explained


@pytest.mark.parametrize(
    ("fix", "explained"), [("mends", True), ("fails", False), ("breaks", False)]
)
def test_a_caveat_with_a_fix_explains_only_what_the_fix_removes(fix, explained):
    assert is_explained(difference(fix=fix), Caveat(fix=FIX)) == explained


def test_an_avoided_caveat_and_one_that_is_not_met_explain_nothing():
    assert is_explained(difference(), Caveat())
    assert not is_explained(difference(), Caveat(avoided=True))
    assert not is_explained(difference(caveats=()), Caveat())
    assert not judged(difference(), [Caveat()], {}).explained


@pytest.mark.parametrize("measured", [SILENT, RAISES, CRASHES])
@pytest.mark.parametrize("shown", [SILENT, RAISES, CRASHES])
def test_without_a_fix_the_effect_must_be_the_examples(measured, shown):
    assert is_explained(difference(measured), Caveat(), shown) == (measured is shown)


@pytest.mark.parametrize(
    ("measured", "shown", "explained"),
    [
        (["running_var"], ["running_var"], True),
        (["running_mean", "running_var"], ["running_var"], False),
        (["result"], ["running_var"], False),
        (["result 0"], ["result 1"], False),
        (["result 1"], ["result"], True),
        (["gradient of bias"], ["gradient of weight"], False),
        (["gradient of bias"], ["gradient"], True),
        (["result"], ["gradient"], False),
        (["gradient of input"], ["result"], False),
    ],
)
def test_without_a_fix_the_place_must_be_the_examples(measured, shown, explained):
    assert is_explained(difference(places=measured), Caveat(), places=shown) == explained


def test_fresh_weights_are_explained_only_by_a_caveat_about_them():
    found = difference(inputs="fresh-weights")
    assert is_explained(found, Caveat(inputs=("fresh-weights",)))
    assert not is_explained(found, Caveat())


def test_no_other_caveat_excuses_a_fix_that_breaks_a_call():
    caveats, shown = [Caveat(fix=FIX), Caveat()], {1: Shown(SILENT, ["result"])}
    assert judged(difference(caveats=(0, 1), fix="fails"), caveats, shown).explained
    assert not judged(difference(caveats=(0, 1), fix="breaks"), caveats, shown).explained


@pytest.mark.parametrize(("inputs", "is_finding"), [("mixed", True), ("empty", False)])
def test_a_fix_answers_for_an_error_on_the_input_that_it_is_for(inputs, is_finding):
    found = difference(RAISES, inputs, fix="fails")
    assert judged(found, [Caveat(inputs=("mixed",), fix=FIX)], {}).needs_caveat == is_finding


def test_a_silent_difference_needs_a_caveat_on_any_input_and_an_error_on_ordinary_input():
    assert difference(SILENT, "nan").needs_caveat
    assert difference(RAISES, "ordinary").needs_caveat
    assert not difference(RAISES, "nan").needs_caveat


def test_a_call_that_meets_an_unsteady_caveat_is_flagged_with_its_reason():
    found = judged(difference(RAISES, "empty"), [UNSTEADY], {})
    assert (found.unsteady, found.explained) == ("It reads new memory.", True)
    assert not judged(difference(caveats=()), [UNSTEADY], {}).unsteady
    assert not judged(difference(everyday=True), [UNSTEADY], {}).unsteady


def test_the_flag_explains_nothing_on_ordinary_input_or_without_an_example():
    assert not is_explained(difference(), UNSTEADY, RAISES)
    assert not is_explained(difference(SILENT, "nan"), UNSTEADY._replace(example=None), RAISES)
