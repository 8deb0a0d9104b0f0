import json

import pytest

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


@pytest.mark.parametrize("name", ["torch.tensor.veiw", "view", "paddle.Tensor.reshape"])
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
    assert "result = x.reshape(size)\n    [Derived from the table, not run]" in text
    assert "  -\n" not in text
    catalogue.record(VIEW.replace("paddle: shape", "paddle: shape\n    differs: usage"))
    assert "result =" not in catalogue.mapdoc("show", "x.view").stdout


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
            "参数用法不一致，Paddle 也接受 `a` 作为关键字，需要转写。",
        ),
        ("set: '1'", "Paddle 需设置为 `1`。"),
    ],
)
def test_a_verdict_says_all_that_holds_and_no_more(project, keys, verdict):
    project.record(
        "api: torch.f\nsignature: (a=1)\npaddle: {api: paddle.f, signature: (b=1)}\n"
        f"params: [{{torch: a, paddle: b, {keys}}}]\n"
    )
    assert shown(project, "torch.f")["params"][0]["verdict"] == verdict
