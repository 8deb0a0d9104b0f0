"""Paddle's names, assignments and names with no record, on the packaged catalogue."""

import json

import pytest


def shown(project, line):
    result = project.mapdoc("show", line, "--format", "json")
    return json.loads(result.stdout), result.stderr


@pytest.mark.parametrize(
    ("line", "paddle"),
    [
        ("param.requires_grad = False", "param.requires_grad = False"),
        ("w.data = torch.zeros(3)", "w.data = paddle.zeros(3)"),
        ("keep = a != b", "a != b"),
        ("T.CenterCrop(224)", "paddle.vision.transforms.CenterCrop(224)"),
        ("Subset(ds, ids)", "paddle.io.Subset(ds, ids)"),
        ("y = -torch.abs(x)", "-paddle.abs(x)"),
        ("torch.save（x，'甲，乙'）", "paddle.save(x, '甲，乙')"),
    ],
)
def test_a_line_is_converted_with_its_usual_imports(project, line, paddle):
    assert shown(project, line)[0]["call"]["paddle"] == paddle


def test_a_line_that_breaks_off_gets_the_page_and_no_call_made_of_half_its_arguments(project):
    data, said = shown(project, "self.norm = nn.BatchNorm2d(8,")
    assert data == shown(project, "nn.BatchNorm2d")[0]
    assert "the line breaks off" in said


def test_a_function_of_pythons_is_not_taken_for_torchs(project):
    assert (
        "`range` is Python's own" in project.mapdoc("show", "for i in range(5):", expect=2).stderr
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x =", "cannot read `x =` as a line of code"),
        ("x +=", "cannot read `x +=` as a line of code"),
        ("del x[0]", "found no use of torch in `del x[0]`"),
        ("y = a if b else c", "found no use of torch in `a if b else c`"),
    ],
)
def test_a_line_that_names_nothing_is_not_searched_for_as_a_name(project, line, cause):
    assert cause in project.mapdoc("show", line, expect=2).stderr


def test_a_paddle_name_says_why_it_leads_to_another(project):
    data, said = shown(project, "paddle.equal(a, b)")
    assert data["api"] == "torch.eq"
    assert "for `paddle.equal`, see `torch.eq`, which converts to `paddle.eq`." in said
    assert shown(project, "paddle.eq")[1] == ""


def test_a_member_with_no_record_gets_its_class_and_says_so(project):
    data, said = shown(project, "Binomial(3, p).mean")
    assert data["call"]["paddle"] == "paddle.distribution.Binomial(3, p)"
    assert "`mean` has no record of its own" in said
    assert "`paddle.distribution.Binomial` has a member of that name" in said


def test_a_real_name_with_no_record_is_told_from_a_mistake(project):
    real = project.mapdoc("show", "torch.masked.median", expect=2).stderr
    assert "has `torch.masked.median`, but there is no record" in real
    assert "Search its manual" in real
    mistake = project.mapdoc("show", "torch.masked.medain", expect=2).stderr
    assert "there is no record for `torch.masked.medain`" in mistake
