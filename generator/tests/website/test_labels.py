"""Over the whole catalogue: a label, its sentence, the warnings and the evidence say one thing."""

import builtins
import re
from symtable import symtable

import pytest

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.conversion.resolving import resolve_api
from mapdoc.records.naming import is_method
from mapdoc.records.shims import source_of
from mapdoc.views.page import page_view
from mapdoc.views.phrases import Phrases
from mapdoc.website.summary import summary_of

EN = Phrases("en")
TRAPS = {"prefix", "same-name", "namesake", "mended", "converted"}


@pytest.fixture(scope="module")
def apis():
    project = packaged_project()
    catalogue = load_catalogue(project)
    found = (resolve_api(project, m, catalogue.canonical(a)) for a, m in catalogue.mappings.items())
    return {one.mapping.api: (one, page_view(one, EN)) for one in found if one.variants}


def labelled(apis, *labels):
    found = [pair for pair in apis.values() if pair[1].answer.grade.key in labels]
    assert found
    return found


def effects(page):
    """Of the warnings about the page's own call."""
    return {pitfall.effect for pitfall in page.pitfalls} - TRAPS - {"unsupported"}


def test_agrees_stands_above_no_warning_and_no_difference(apis):
    for resolved, page in labelled(apis, "agrees"):
        assert resolved.evidence.status == "verified" and resolved.evidence.calls, page.api
        assert not effects(page) and not page.evidence.differences, page.api
        assert ("Written another way" in page.answer.finding) == bool(page.caveats), page.api


def test_raises_stands_above_errors_alone(apis):
    for resolved, page in labelled(apis, "raises"):
        assert effects(page) == {"error"}, page.api
        assert {found.effect for found in resolved.differences} <= {"error"}, page.api


def test_a_sentence_names_an_effect_that_a_warning_has(apis):
    words = {
        "silent": "other values",
        "crash": "crash",
        "form": "another dtype",
        "error": "raise",
        "not-run": "no run has measured",
    }
    for _, page in labelled(apis, "cases", "differs"):
        assert any(words[effect] in page.answer.finding for effect in effects(page)), page.api


def test_what_was_not_checked_never_passes_and_what_differs_is_never_unverified(apis):
    for resolved, page in apis.values():
        label, status = page.answer.grade.key, resolved.evidence.status
        assert status != "unchecked" or label in ("unverified", "cases"), page.api
        assert status != "differs" or label in ("raises", "cases", "differs"), page.api
        assert resolved.everyday != "differs" or label == "differs", page.api
        assert resolved.risk in (None, "other") or label in ("cases", "differs"), page.api
        assert "No difference" not in page.answer.finding + page.evidence.statement, page.api


def test_the_same_evidence_gives_the_same_label(apis):
    views = [apis[f"torch.nn.BatchNorm{n}d"][1].answer for n in (1, 2, 3)]
    answers = {(view.grade, view.finding) for view in views}
    assert len(answers) == 1


@pytest.mark.parametrize(
    ("api", "scope"),
    [
        ("torch.autocast", "when `device_type` is `'cpu'`"),
        ("torchvision.transforms.Resize", "with images as tensors"),
    ],
)
def test_a_failure_says_for_what_it_was_measured(apis, api, scope):
    assert f"That was measured {scope}" in apis[api][1].answer.finding


def test_a_wrong_namesake_comes_first_and_no_page_recommends_it(apis):
    trapped = set()
    for resolved, page in apis.values():
        same_name = resolved.real.api.replace("torch", "paddle", 1)
        if any(caveat.namesake == same_name for caveat in resolved.real.caveats):
            trapped.add(page.api)
            tag = "same-name" if page.api.startswith("torch.Tensor.") else "prefix"
            assert page.pitfalls[0].effect == tag, page.api
            assert "the prefix" not in page.answer.instruction, page.api
            assert not any(call.paddle.startswith(f"{same_name}(") for call in page.answer.calls)
    assert {"torch.max", "torch.split", "torch.sort", "torch.nn.Linear"} <= trapped
    assert "torch.Tensor.split" in trapped


def test_no_page_says_that_the_name_is_enough_above_a_warning_against_every_copy(apis):
    for resolved, page in apis.values():
        if any(one.avoided and not (one.if_ or one.inputs) for one in resolved.real.caveats):
            assert not page.answer.instruction.startswith(("Change the", "It has the same"))


def test_every_silent_caveat_is_in_the_list_of_silent_differences(apis):
    for resolved, page in apis.values():
        silent = {n for n, each in enumerate(resolved.caveats, 1) if each.effect == "silent"}
        if silent:
            assert silent <= {n for n, _ in summary_of(resolved).silent_caveats}, page.api


def global_names(scope):
    own = {name.get_name() for name in scope.get_symbols() if name.is_global()}
    return own.union(*map(global_names, scope.get_children()))


def undefined_names(code):
    module = symtable(code, "", "exec")
    bound = (name.get_name() for name in module.get_symbols() if name.is_local())
    return global_names(module) - {*bound, *dir(builtins)}


def test_a_copied_fix_lacks_nothing_but_the_readers_own_variables(apis):
    count = 0
    for _, page in apis.values():
        calls = {view.anchor: view.fix for view in page.caveats}
        for pitfall in (each for each in page.pitfalls if each.offer):
            offer, call = pitfall.offer, calls[pitfall.anchor]
            if call or offer.is_script:
                count += 1
                text = f"{source_of(offer.shims)}\n{offer.before}{offer.shown}{offer.after}"
                given = undefined_names(call.torch) - {"torch", "torchvision"} if call else ()
                assert undefined_names(text) <= {*given}, (page.api, text)
    assert count > 1000


def test_a_copy_of_torchs_call_is_not_said_to_be_rewritten_or_to_avoid_anything(apis):
    copies = [
        page
        for _, page in apis.values()
        if page.answer.calls and all(call.is_copy for call in page.answer.calls)
    ]
    assert {"torch.Tensor.add_", "torch.nn.Module.parameters"} <= {page.api for page in copies}
    for page in copies:
        assert "Write it as shown" not in page.answer.instruction, page.api
        assert not any(each.is_avoided for each in (*page.pitfalls, *page.caveats)), page.api
        assert "mended" not in [each.effect for each in page.pitfalls], page.api
    (number,) = (one for one in apis["torch.Tensor.add_"][1].pitfalls if one.effect == "converted")
    assert number.offer.shown == "x.scale_(bias=2)"


def test_an_instruction_renames_only_keywords_and_takes_no_required_argument_for_optional(apis):
    for _, page in apis.values():
        assert not re.search(r"`\*+\w+` to `", page.answer.instruction), page.api
    assert apis["torch.exp_"][1].answer.instruction.endswith(" Rewrite the argument for `input`.")


def test_no_page_says_that_usual_calls_agreed_above_a_difference_on_ordinary_input(apis):
    for _, page in apis.values():
        if "the usual calls agreed" in page.answer.finding:
            assert "ordinary input" not in [d.inputs for d in page.evidence.differences], page.api


@pytest.mark.parametrize(
    ("api", "label", "warnings"),
    [
        ("torch.compile", "raises", ["error"]),
        ("torch.Tensor.shape", "cases", ["silent", "error"]),
        ("torch.nan_to_num", "raises", ["error", "error"]),
        ("torch.nn.Linear", "cases", ["prefix", "silent", "silent"]),
    ],
)
def test_each_fault_has_one_warning_with_its_own_effect(apis, api, label, warnings):
    page = apis[api][1]
    assert (page.answer.grade.key, [one.effect for one in page.pitfalls]) == (label, warnings)


def test_a_methods_recipe_names_its_object_as_the_call_above_it_does(apis):
    (section,) = apis["torch.Tensor.aminmax"][1].sections
    assert section.recipe.startswith("(x.amin(") and "input" not in section.recipe


def test_no_methods_page_speaks_of_a_prefix(apis):
    for page in (page for api, (_, page) in apis.items() if is_method(api)):
        tags = [EN(f"effect.{pitfall.effect}") for pitfall in page.pitfalls]
        assert "prefix" not in " ".join([page.answer.instruction, *tags]), page.api


def test_an_instruction_speaks_of_no_values_that_the_page_does_not_show(apis):
    for _, page in apis.values():
        assert "these argument values" not in page.answer.instruction, page.api
    assert apis["torch.Tensor.new"][1].answer.instruction.startswith("What to write depends")


def test_identical_is_qualified_above_a_warning(apis):
    for _, page in apis.values():
        assert not (page.category_label == "Identical" and page.caveats), page.api
    assert apis["torch.cat"][1].category_label == "Identical in how it is written"
    assert apis["torch.nn.Identity"][1].category_label == "Identical"


@pytest.mark.parametrize(
    ("api", "name", "verdict"),
    [
        ("torch.randint", "dtype", "The same. See the caveats for exceptions."),
        ("torch.nn.Conv2d", "dilation", "The same. See the caveats for exceptions."),
        ("torch.nn.Conv2d", "groups", "The same."),
        (
            "torch.nn.LeakyReLU",
            "inplace",
            "Paddle has no such parameter; drop it. See the caveats for exceptions.",
        ),
    ],
)
def test_a_row_does_not_deny_a_caveat_about_its_parameter(apis, api, name, verdict):
    rows = apis[api][1].sections[0].rows
    assert [row.verdict for row in rows if row.torch and row.torch[0].name == name] == [verdict]


def test_an_instruction_does_not_simply_drop_what_a_warning_is_about(apis):
    instruction = apis["torch.nn.LeakyReLU"][1].answer.instruction
    assert instruction.endswith(" Before you drop `inplace`, read the warnings.")
    assert apis["torch.full"][1].answer.instruction.endswith(" Drop `layout`.")


def test_a_warning_names_the_one_value_for_which_it_holds(apis):
    places = [pitfall.place for pitfall in apis["torch.nn.LeakyReLU"][1].pitfalls]
    assert places == ["", "when `negative_slope` is `0`"]


def test_what_an_example_passed_is_not_called_untried(apis):
    statement = apis["torch.optim.lr_scheduler.LRScheduler"][1].evidence.statement
    assert "Parameters not tried: last_epoch." in statement


def test_an_argument_that_only_paddle_needs_is_not_called_a_default(apis):
    assert apis["torch.flipud"][1].answer.instruction.startswith(
        "Use `paddle.flip`. Also pass `axis`;"
    )


def test_a_crash_is_not_called_an_error(apis):
    crashes = [
        view.label
        for _, page in apis.values()
        for view in page.evidence.differences
        if view.paddle_result.startswith("crashes")
    ]
    assert set(crashes) == {"One side crashes or hangs"}


def test_a_row_does_not_keep_a_default_that_its_note_limits(apis):
    rows = apis["torch.jit.save"][1].sections[0].rows
    assert [row.verdict for row in rows if not row.torch] == ["Only Paddle has it."]
