"""The two texts of a difference show where the results part, and only that is explained."""

import json

import pytest

pytestmark = pytest.mark.frameworks

ONE = "{0}.ones(1).double()"
MANY = "[{0}.arange(18) * 1001] * 9"
DRAWS = "{0}.bernoulli({0}.tensor(%s))"
# Two halves, where `{0}` is the half's own framework, and how the text of each ends.
GAPS = {
    (ONE, f"{ONE} + 3e-6"): ("[1.0] float64", "[1.000003] float64"),
    (f"{ONE} * 1j", f"{ONE} * 1.000003j"): ("[0+1j] complex128", "[0+1.000003j] complex128"),
    (f"{MANY} + [1]", f"{MANY} + [2]"): ("…[9]: 1", "…[9]: 2"),
    ("'a' * 900 + 'b'", "'a' * 900 + 'c'"): ("aab'", "aac'"),
    ("[7] * 200", "[7] * 200 + [8]"): ("7, 7)", "7, 8)"),
}
SWAPPED = f"1, {DRAWS % [0.2, 0.8]}", f"1, {DRAWS % [0.8, 0.2]}"
CROWDED = "[{0}.normal(0.0, 1.0 + (n == 30) * %s, [64]) for n in range(60)]"
# Both results are wrong, but each example shows it of the first alone: its second is left to
# chance, or is the same.
SECONDS = {"var_mean": "+ {0}.normal(0.0, 1.0, [])", "std_mean": "+ 0"}


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    pairs = (*GAPS, SWAPPED, (CROWDED % 0, CROWDED % 0.5), (CROWDED % 0, CROWDED % 0))
    examples = [{"torch": a.format("torch"), "paddle": b.format("paddle")} for a, b in pairs]
    project.record(f"api: torch.pairs\nexamples: {json.dumps(examples)}")
    for name, more in SECONDS.items():
        example = {
            "setup": "x = torch.tensor([1.0, 2.0])",
            "torch": f"a, b = torch.{name}(x); result = a, b.add_(0 {more.format('torch')})",
            "paddle": f"result = x.var() + 1, x.mean() {more.format('paddle')}",
        }
        caveats = json.dumps([{"note": "不同。", "example": example}], ensure_ascii=False)
        recipe = "recipe: (input.var() + 1, input.mean() + 1)"
        project.record(f"api: torch.{name}\nsignature: (input)\n{recipe}\ncaveats: {caveats}")
    project.verify(expect=1)
    return project


def texts(project, place):
    run = project.evidence("torch.pairs")["examples"][place]
    return run["torch_result"], run["paddle_result"]


@pytest.mark.parametrize(("place", "endings"), list(enumerate(GAPS.values())))
def test_the_texts_show_the_gap(ran, place, endings):
    for text, ending in zip(texts(ran, place), endings, strict=True):
        assert text.endswith(ending)


def test_one_random_tensor_among_many_is_told_from_chance(ran):
    stretched, alike = ran.evidence("torch.pairs")["examples"][-2:]
    assert (stretched["outcome"], alike["outcome"]) == ("differs", "agrees")
    assert ", item 30: " in stretched["paddle_result"]


def test_random_results_with_one_mean_and_deviation_show_what_differs(ran):
    ours, theirs = (text.rpartition(" = ") for text in texts(ran, len(GAPS)))
    assert ", item 1: mean 0." in ours[0]
    assert ours[0].endswith(("; P(x[0:1] ≤ 0)", "; P(x[1:2] ≤ 0)"))
    assert abs(float(ours[2]) - float(theirs[2])) == pytest.approx(0.6, abs=0.2)


@pytest.mark.parametrize("name", SECONDS)
def test_an_example_explains_no_place_that_differs_only_by_chance(ran, name):
    everyday = [found for found in ran.differences(f"torch.{name}") if found["everyday"]]
    assert everyday[0]["places"] == ["result 0", "result 1"]
    assert not everyday[0]["explained"]
