import json

import pytest
from markupsafe import Markup

from mapdoc.catalogue.load import load_real
from mapdoc.conversion.resolving import resolve_api
from mapdoc.records.project import Project
from mapdoc.views.fragment import page_fragment
from usual_names import MEANT

VIEW = """
api: torch.Tensor.view
number: 7
signature: (size)
paddle: {api: paddle.Tensor.reshape, signature: (shape)}
params:
  - torch: size
    paddle: shape
    note: {zh: "新的形状。\\e[31m", en: The new shape.}
"""


@pytest.fixture
def catalogue(project):
    project.record(VIEW)
    project.record("api: torch.nn.functional.look\nalias_of: torch.Tensor.view\n")
    return project


def shown(project, name):
    return json.loads(project.mapdoc("show", name, "--format", "json").stdout)


def test_what_paddle_lacks_answers_for_the_names_inside_it(catalogue):
    catalogue.record("api: torch.fx\nstate: missing\nreason: 没有。\n")
    catalogue.record("api: torch.fx.wrap\nstate: removable\nreason: 删去。\n")
    assert shown(catalogue, "torch.fx.passes.split_module")["api"] == "torch.fx"
    assert shown(catalogue, "torch.fx.wrap")["api"] == "torch.fx.wrap"


@pytest.mark.parametrize("name", ["torch.Tensor.view", "Tensor.view", "x.view(", "No.7", "7"])
def test_a_name_is_found_as_it_stands_in_code(catalogue, name):
    data = shown(catalogue, name)
    assert (data["api"], data["paddle"]) == ("torch.Tensor.view", "paddle.Tensor.reshape")
    assert (data["category"], data["status"], data["differences"]) == (
        "仅参数名不一致",
        "unchecked",
        [],
    )


def test_an_alias_leads_to_its_record(catalogue):
    data = shown(catalogue, "F.look")
    assert (data["category"], data["paddle"]) == ("API 别名", "paddle.Tensor.reshape")
    assert "size -> shape" in catalogue.mapdoc("show", "F.look").stdout


def test_text_comes_in_either_language_and_cannot_steer_the_terminal(catalogue):
    chinese = catalogue.mapdoc("show", "x.view").stdout
    assert "仅参数名不一致。" in chinese
    assert "\x1b" not in chinese
    assert "The new shape." in catalogue.mapdoc("show", "x.view", "--lang", "en").stdout


@pytest.mark.parametrize("name", ["torch.tensor.veiw", "view"])
def test_a_near_name_is_suggested(catalogue, name):
    assert "\n  torch.Tensor.view" in catalogue.mapdoc("show", name, expect=2).stderr


def test_a_broken_record_is_explained_and_hides_no_other(catalogue):
    catalogue.write("mappings/torch/torch.bad.yaml", "api: torch.bad\n\tnumber: 1\n")
    assert "torch.bad.yaml:2:1" in catalogue.mapdoc("show", "torch.bad", expect=2).stderr
    assert shown(catalogue, "7")["api"] == "torch.Tensor.view"


@pytest.mark.parametrize("form", ["text", "json"])
def test_damaged_evidence_is_reported(catalogue, form):
    catalogue.write("mappings/_observed/torch/torch.Tensor.view.json", "{oops")
    said = catalogue.mapdoc("show", "F.look", "--format", form).stderr
    assert said.count("torch.Tensor.view.json:1:2") == 1


def test_a_call_is_derived_only_where_the_table_says_how(catalogue):
    text = catalogue.mapdoc("show", "x.view", "--lang", "en").stdout
    assert "  x.view(size)\n  -> x.reshape(size)\n" in text
    assert "  -\n" not in text
    catalogue.record(VIEW.replace("paddle: shape", "paddle: shape\n    differs: usage"))
    text = catalogue.mapdoc("show", "x.view", "--lang", "en").stdout
    assert "x.reshape" not in text
    assert "`size` must be rewritten by hand" in text


def test_set_beside_convert_is_for_an_argument_left_out(catalogue):
    row = "paddle: shape\n    convert: list(size)\n    set: '[-1]'"
    catalogue.record(VIEW.replace("paddle: shape", row))
    (verdict,) = (row["verdict"] for row in shown(catalogue, "7")["params"])
    assert verdict.endswith("Paddle 需传入 `list(size)`，省略时 Paddle 需设置为 `[-1]`。")


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [
        (
            "keyword_alias: true, differs: usage",
            "参数用法不一致，需要转写。Paddle 也接受 `a` 作为关键字。",
        ),
        ("set: '1'", "省略时 Paddle 需设置为 `1`。"),
    ],
)
def test_a_verdict_says_all_that_holds_and_no_more(project, keys, verdict):
    project.record(
        "api: torch.f\nsignature: (a=1)\npaddle: {api: paddle.f, signature: (b=1)}\n"
        f"params: [{{torch: a, paddle: b, {keys}}}]\n"
    )
    assert shown(project, "torch.f")["params"][0]["verdict"] == verdict


def test_names_are_found_outside_a_project_and_below_another_mappings_folder(project):
    project.write("mappings/search/index.yaml", "fields: [title]\n")
    found = json.loads(project.mapdoc("show", "--format=json", *MEANT, expect=2).stdout)
    assert [data["api"] for data in found] == list(filter(None, MEANT.values()))
    assert "another library" in project.mapdoc("show", "np.sum", expect=2).stderr


def test_a_project_answers_for_itself_also_past_another_mappings_folder(catalogue):
    catalogue.write("src/mappings/index.yaml", "fields: [title]\n")
    assert "No.7" in catalogue.mapdoc("-C", "src", "show", "x.view").stdout
    catalogue.mapdoc("show", "nn.Linear")


POOL = """
api: torch.pool
signature: (input, momentum=0.1, padding=0)
paddle: {api: paddle.pool, signature: "(x, momentum=0.9, padding=0)"}
params:
  - {torch: input, paddle: x}
  - {torch: momentum, paddle: momentum, convert: 1 - momentum}
  - {torch: padding, paddle: padding}
caveats:
  - {if: padding == 'same', note: Pads otherwise., remedy: paddle.pad(x)}
  - {inputs: [nan], note: Drops NaN.}
  - {namesake: paddle.pool2, note: Not this one.}
"""


@pytest.mark.parametrize(
    ("arguments", "paddle", "met"),
    [
        ("x, 0.01", "paddle.pool(x, 0.99)", "no"),
        ("x.view(s), padding='same'", "paddle.pool(x.reshape(s), padding='same')", "yes"),
        ("x, padding=args.view", "paddle.pool(x, padding=args.view)", "maybe"),
        ("x, stride=2", None, "maybe"),
    ],
)
def test_a_whole_call_is_converted_with_the_caveats_that_it_meets(
    catalogue, arguments, paddle, met
):
    catalogue.record(POOL)
    call = f"torch.pool({arguments})"
    data = shown(catalogue, f"y = {call}")
    assert (data["call"]["torch"], data["call"]["paddle"]) == (call, paddle)
    assert bool(data["call"]["why"]) == (paddle is None)
    assert [caveat["applies"] for caveat in data["caveats"]] == [met, "maybe", "no"]
    text = catalogue.mapdoc("show", call, "--lang=en").stdout
    assert ("torch.pool: Pads otherwise." in text) == (met != "no")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("torch.pool(x、momentum=0.01)", "invalid character '、' (U+3001), at column 13"),
        ("torch.pool(x, momentum=0.01))", "unmatched ')'"),
        ("IndexError: tuple index out of pool", "use the site's search"),
        ("y = torch.pool(momentum=0.01, x)", "positional argument follows keyword argument"),
        ("torch.pool(x, 0.5); torch.pool(y)", "more than one statement"),
    ],
)
def test_a_call_that_does_not_parse_is_refused_with_the_cause(catalogue, call, cause):
    catalogue.record(POOL)
    result = catalogue.mapdoc("show", call, expect=2)
    assert (cause in result.stderr, result.stdout) == (True, "")


@pytest.mark.parametrize(
    "line",
    [
        "pool(x, 0.01)",
        ">>> y = torch.pool(x, 0.01)",
        "torch.pool（x，0.01）",
        "torch.pool(x, 0.01),",
        "with torch.pool(x, 0.01) as y:",
        "for y in torch.pool(x, 0.01):",
    ],
)
def test_a_call_keeps_its_arguments_however_it_stands_in_code(catalogue, line):
    catalogue.record(POOL)
    assert shown(catalogue, line)["call"]["paddle"] == "paddle.pool(x, 0.99)"


@pytest.mark.parametrize("line", ["x += 1", "x[0] = torch.abs(y)"])
def test_an_operator_statement_is_shown_whole(catalogue, line):
    assert shown(catalogue, line)["call"]["torch"] == line


@pytest.mark.parametrize(
    ("inner", "is_said"),
    [
        ("env.step(action)", True),
        ("y.max(1)", True),
        ("y.abs()", False),
        ("torch.max(y, 1)", False),
    ],
)
def test_a_rewrite_that_rests_on_a_guess_says_so(catalogue, inner, is_said):
    notes = shown(catalogue, f"torch.tensor({inner})")["call_notes"]
    assert [f"`{inner}`" in note for note in notes] == [True] * is_said


def test_conditions_remedies_and_recipes_are_printed(project):
    project.record(POOL + "recipe: paddle.other(input)\n")
    text = project.mapdoc("show", "torch.pool", "--lang=en").stdout
    opened = Project(project.root)
    html = page_fragment(resolve_api(opened, load_real(opened, "torch.pool")), "en")
    for words in (
        "when padding is 'same'",
        "with NaN",
        "if you write paddle.pool2",
        "paddle.pad(x)",
        "paddle.other(input)",
    ):
        assert words in text.replace("`", "")
        assert words in Markup(html).striptags()


@pytest.mark.parametrize("query", ["torch.elsewhere", "No.90210"])
def test_a_record_is_found_whatever_its_file_is_called(catalogue, query):
    record = "api: torch.elsewhere\nnumber: 90210\nalias_of: torch.Tensor.view\n"
    catalogue.write("mappings/torch/torch.misnamed.yaml", record)
    data = shown(catalogue, query)
    assert (data["api"], data["paddle"]) == ("torch.elsewhere", "paddle.Tensor.reshape")
