"""What a contributor is shown: one finding for a line, and the text to write."""

import pytest

PATH = "mappings/torch/torch.f.yaml"


def write(project, row, description="说明。"):
    project.write(
        PATH,
        f"api: torch.f\ndescription: {description}\nsignature: (dim=0)\n"
        f"paddle: {{api: paddle.f, signature: ({'axis=0' * ('axis' in row)})}}\n"
        f"params:\n  - {{torch: dim, {row}}}\n",
    )


def test_slips_of_one_kind_on_a_line_are_shown_once_and_all_fixed(project):
    write(project, "paddle: axis, note: 轴。", "取x，" * 12 + "再相加。")
    (finding,) = project.findings()
    assert finding["message"].endswith("(12 places on this line)") and finding["fix"] == "safe"
    project.mapdoc("lint", "--fix")
    assert project.read(PATH).count("取 x") == 12


def test_the_baseline_notices_one_more_slip_on_a_line(project):
    write(project, "paddle: axis, note: 轴。", "取x，取x。")
    project.mapdoc("lint", "--write-baseline")
    assert project.findings() == []
    write(project, "paddle: axis, note: 轴。", "取x，取x，取x。")
    assert [finding["rule"] for finding in project.findings()] == ["spacing/han-latin"]


@pytest.mark.parametrize(
    ("fields", "note", "advice", "is_fixable"),
    [
        ("paddle: axis", "求和的轴，仅参数名不一致。", "write: 求和的轴。", True),
        ("paddle: axis", "仅参数名不一致。求和的轴。", "write: 求和的轴。", True),
        ("paddle: axis", "求和的轴（仅参数名不一致）。", "write: 求和的轴。", True),
        ("paddle: axis", "求和的轴，（仅参数名不一致）。", "write: 求和的轴。", True),
        ("paddle: axis", "（仅参数名不一致）求和的轴。", "write: 求和的轴。", True),
        ("paddle: axis", "求和的轴。（仅参数名不一致。）", "write: 求和的轴。", True),
        ("action: drop", "求和的轴（Paddle 无此参数，可直接删除）。", "write: 求和的轴。", True),
        ("paddle: axis", "求和的轴仅参数名不一致。", "Say only what `dim` does.", False),
        ("paddle: axis", "求和的轴，但仅参数名不一致。", "Say only what `dim` does.", False),
        ("paddle: axis", "仅参数名不一致。", "say only what `dim` does.", False),
        ("action: drop", "求和的轴，Paddle 无此参数，可直接删除。", "write: 求和的轴。", True),
        ("paddle: axis", "求和的轴，Paddle 需设置为 1。", "Give the row `set: 1`.", False),
        ("paddle: []", "求和的轴，Paddle 无此参数，暂无转写方式。", "`action: unsupported`", False),
    ],
)
def test_a_verdict_in_a_note_gets_the_text_to_write(project, fields, note, advice, is_fixable):
    write(project, f"{fields}, note: {note}")
    (finding,) = project.findings()
    assert finding["rule"] == "note/repeats-verdict" and advice in finding["message"]
    project.mapdoc("lint", "--unsafe-fixes", expect=int(not is_fixable))
    assert f"note: {'求和的轴。' if is_fixable else note}}}" in project.read(PATH)


def test_a_verdict_that_is_wrong_gets_the_text_too(project):
    write(project, "action: drop, note: 求和的轴，仅参数名不一致。")
    (finding,) = project.findings()
    assert finding["rule"] == "note/contradicts-row"
    assert finding["message"].endswith("write: 求和的轴。")


@pytest.mark.parametrize("aside", ["从 0 起，仅参数名不一致", "仅参数名不一致，从 0 起"])
def test_the_rest_of_a_bracket_stays(project, aside):
    write(project, f"paddle: axis, note: 求和的轴（{aside}）。")
    (finding,) = project.findings()
    assert finding["message"].endswith("write: 求和的轴（从 0 起）。")


@pytest.mark.parametrize("text", ["Shrinks each value.", "Shrinks each value。", "Threshold"])
def test_english_is_not_given_a_chinese_stop(project, text):
    write(project, f"paddle: axis, note: {{zh: {text}, en: The axis.}}", text)
    before = project.read(PATH)
    project.mapdoc("lint", "--fix", "--unsafe-fixes", expect=1)
    assert project.read(PATH) == before
    found = [(one["rule"], "{zh: …, en: …}" in one["message"]) for one in project.findings()]
    assert found == [("wording/not-chinese", True)] * 2


@pytest.mark.parametrize("text", ["'`x` 的 dtype。'", "'`max(x, y) or z`。'", "$a + bc$。"])
def test_code_and_formulas_are_not_english(project, text):
    write(project, "paddle: axis, note: 轴。", text)
    assert project.findings() == []
