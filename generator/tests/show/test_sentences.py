"""What is said of a mapping is true of it."""

import json

import pytest

from mapdoc.catalogue.load import load_real
from mapdoc.conversion.resolving import resolve_api
from mapdoc.records.project import Project
from mapdoc.views.fragment import Fragments, Surroundings

PLAIN = "signature: (x)\npaddle: {api: %s, signature: (x)}"
SWAPPED = """
api: torch.f
signature: (input, dim=0, scale=1, quiet=False)
paddle: {api: paddle.f, signature: "(input, scale=1, axis=0)"}
params:
  - {torch: input, paddle: input}
  - {torch: dim, paddle: axis}
  - {torch: scale, paddle: scale, convert: scale * scale}
  - {torch: quiet, action: drop}
"""


def shown(project, query):
    return project.mapdoc("show", query, "--lang=en").stdout


@pytest.mark.parametrize(
    ("api", "mapping", "sentence"),
    [
        ("torch.f", PLAIN % "paddle.f", "Change the prefix `torch` to `paddle`."),
        ("torch.Tensor.f", PLAIN % "paddle.Tensor.f", "It has the same name in Paddle."),
        ("torch.nn.Module.f", PLAIN % "paddle.nn.Layer.f", "It has the same name in Paddle."),
        ("torch.Tensor.f", PLAIN % "paddle.Tensor.g", "Use `paddle.Tensor.g`."),
        ("torch.f", PLAIN % "paddle.compat.f", "Use `paddle.compat.f`."),
        ("torch.f", PLAIN % "paddle.f" + "\nrecipe: paddle.f(x) + 1", "Write it as shown."),
        ("torch.f", "signature: (x)\nrecipe: paddle.g(x)", "Write it as shown."),
        (
            "torch.f",
            "signature: (x)\nexamples: [{torch: torch.f(1), paddle: paddle.g(1)}]",
            "Rewrite it as the example does.",
        ),
        ("torch.g", "alias_of: torch.h", "Use `paddle.h`."),
        (
            "torch.Tensor.f",
            "paddle: {api: paddle.Tensor.f, signature: ()}",
            "Use `paddle.Tensor.f`, which must be called.",
        ),
    ],
)
def test_the_instruction_leads_to_the_real_target(project, api, mapping, sentence):
    project.record("api: torch.h\n" + PLAIN % "paddle.h")
    project.record(f"api: {api}\n{mapping}")
    text = shown(project, api)
    assert f"\n  {sentence}\n" in text
    assert ("prefix" in text) == ("prefix" in sentence)


@pytest.mark.parametrize(
    ("api", "recipe", "written"),
    [
        ("torch.nn.Conv2d.f", "tuple(self._f)", "tuple(obj._f)"),
        ("torch.Tensor.f", 'self.g("自 self", self)', 'x.g("自 self", x)'),
        ("torch.Tensor.f", "[self[x] for x in range(2)]", "[self[x] for x in range(2)]"),
    ],
)
def test_a_recipe_names_the_object_as_the_call_above_it_does(project, api, recipe, written):
    project.record(f"api: {api}\nrecipe: '{recipe}'")
    assert f"# In Paddle, write\n  {written}\n" in shown(project, api)


def test_only_the_name_differs_only_where_that_is_all(project):
    project.record(SWAPPED)
    assert "axis=0  The name differs. Its position in the signature differs." in shown(
        project, "torch.f"
    )


@pytest.mark.parametrize(("keys", "is_asked"), [("by_keyword: true", True), ("", False)])
def test_a_row_asks_for_a_keyword_only_where_the_record_does(project, keys, is_asked):
    project.record(SWAPPED + keys)
    assert ("pass it by keyword" in shown(project, "torch.f")) == is_asked


def test_two_spellings_of_a_default_are_not_called_the_same(project):
    project.record(
        "api: torch.f\nsignature: (flag=None)\npaddle: {api: paddle.f, signature: (flag=False)}\n"
        "params: [{torch: flag, paddle: flag, same_default: true}]"
    )
    assert "flag=False  The defaults are written differently" in shown(project, "torch.f")


def test_a_parameter_that_the_conversion_reads_is_not_said_to_be_dropped(project):
    project.record(SWAPPED)
    assert "drop `quiet`" in shown(project, "torch.f")
    project.record(SWAPPED.replace("scale * scale", "0 if quiet else scale"))
    assert "drop `quiet`" not in shown(project, "torch.f")


def test_a_keyword_is_renamed_to_something(project):
    project.record(SWAPPED)
    assert "as a keyword, rename `dim` to `axis`" in shown(project, "torch.f")


def test_further_keywords_are_not_said_to_be_the_same(project):
    project.record(
        "api: torch.f\nsignature: (x, **kwargs)\n"
        "paddle: {api: paddle.f, signature: '(x, **kwargs)'}\n"
        "params: [{torch: x, paddle: x}, {torch: '**kwargs', paddle: '**kwargs'}]"
    )
    text = shown(project, "torch.f")
    assert "x -> x  The same.\n" in text
    assert "**kwargs -> **kwargs  Passed on as they are.\n" in text


def test_a_rewrite_of_the_result_is_not_called_an_argument(project):
    project.record(SWAPPED.replace("action: drop", "convert: -result if quiet else result"))
    text = shown(project, "torch.f")
    assert "quiet=False -> -  Paddle has no such parameter; rewrite the call.\n" in text
    assert "-> -paddle.f(input) if quiet else paddle.f(input)" in text


def test_a_rewritten_row_shows_its_call_unless_it_has_an_example(project):
    call = "-> paddle.f(input, scale=scale * scale)"
    project.record(SWAPPED)
    assert call in shown(project, "torch.f")
    project.record(SWAPPED + "examples: [{for: [scale], torch: a, paddle: b}]")
    assert call not in shown(project, "torch.f")


def test_a_call_says_what_it_evaluates_twice_or_drops(project):
    project.record(SWAPPED)
    call = "torch.f(x, scale=y.abs(), quiet=h())"
    twice, dropped = json.loads(shown_json(project, call))["call_notes"]
    assert "`scale` is evaluated more than once" in twice
    assert "`quiet` is left out" in dropped
    assert twice in shown(project, call) and dropped in shown(project, call)
    assert json.loads(shown_json(project, "torch.f(x, scale=s)"))["call_notes"] == []
    # As in `scan`, there is no call that would run an unknown function twice.
    refused = json.loads(shown_json(project, "torch.f(x, scale=g())"))["call"]
    assert refused["paddle"] is None and "put it in a variable" in refused["why"]


def shown_json(project, query):
    return project.mapdoc("show", query, "--lang=en", "--format=json").stdout


def test_a_name_without_a_record_says_what_to_try(project):
    project.record(SWAPPED)
    said = project.mapdoc("show", "torch.unheard", expect=2).stderr
    assert "no record for `torch.unheard`" in said
    assert "q=paddle.unheard" in said


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("if: dim == 0, inputs: [nan, tied]", "with NaN or ties, when `dim` is `0`"),
        ("if: \"'dim=' in passed\"", "if you pass `dim` by keyword"),
        ("if: \"'dim' not in passed\"", "if you leave out `dim`"),
        ("if: not called, when: {device: cpu}", "if it is named and not called, on a CPU"),
    ],
)
def test_a_condition_is_in_the_readers_terms(project, keys, words):
    project.record(f"{SWAPPED}caveats: [{{note: It differs., {keys}}}]")
    assert f"    It differs.\n    Flagged when: {words}\n" in shown(project, "torch.f")


def test_a_condition_in_python_is_left_to_the_json(project):
    condition = "'dim=' in passed and scale > 1"
    project.record(f'{SWAPPED}caveats: [{{note: It differs., if: "{condition}"}}]')
    text = shown(project, "torch.f")
    assert "- [Not measured] It differs.\n" in text
    assert "scale > 1" not in text and "Flagged when" not in text
    assert json.loads(shown_json(project, "torch.f"))["caveats"][0]["if"] == condition


def test_a_missing_api_shows_its_records_advice(project):
    project.record(
        "api: torch.f\nstate: missing\nreason: None is there.\nalternatives: [{api: paddle.g}]\n"
        "examples: [{torch: torch.f(), paddle: paddle.loop()}]"
    )
    opened = Project(project.root)
    resolved = resolve_api(opened, load_real(opened, "torch.f"))
    html = Fragments("en").mapping(resolved, Surroundings(), template="short")
    for advice in ("None is there.", "paddle.g", "paddle.loop()"):
        assert advice in html
        assert advice in shown(project, "torch.f")


def test_an_override_replaces_one_block(project):
    project.record(SWAPPED)
    project.write(
        "look/site/mapping.html.j2",
        '{% extends "!site/mapping.html.j2" %}{% block everyday %}<hr>{{ super() }}{% endblock %}',
    )
    opened = Project(project.root)
    resolved = resolve_api(opened, load_real(opened, "torch.f"))
    packaged, own = (
        Fragments("en", folder).mapping(resolved, Surroundings())
        for folder in (None, project.root / "look")
    )
    assert own == packaged.replace('<p class="everyday">', '<hr><p class="everyday">') != packaged
