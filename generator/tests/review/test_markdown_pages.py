"""A page's author sees Markdown, and no record or evidence."""

import re

import pytest

from .conftest import PAGE

PATH = "docs/torch.cos.md"
ROW = "| out | - | 存放结果，Paddle 无此参数，需要转写。 |\n"
EXAMPLE = """\
#### out：指定输出
```python
# PyTorch 写法
torch.cos(a, out=b)

# Paddle 写法
paddle.assign(paddle.cos(a), b)
```
"""
WHOLE = f"{PAGE.replace('(input)', '(input, *, out=None)')}{ROW}\n### 转写示例\n\n{EXAMPLE}"


@pytest.fixture
def pages(empty_repo):
    empty_repo.write(PATH, WHOLE)
    empty_repo.set_base()
    return empty_repo


def offered(report):
    return re.findall(r"```sh\n *(.*)", report)


def test_rows_and_examples_are_quoted_as_written(pages):
    pages.edit(PATH, ROW, "")
    pages.edit(PATH, EXAMPLE, "")
    shown = pages.report().partition("<details>")[0]
    assert f"was `{ROW.strip()}`" in shown
    assert "".join(f"  -{line}\n" for line in EXAMPLE.splitlines()) in shown
    pages.write(PATH, WHOLE.replace("需要转写", "可直接删除"))
    for report in (pages.report(), pages.report("html")):
        assert "| out | - | 存放结果" in report and "action" not in report.partition("</style>")[2]
    assert "action" not in pages.report()


def test_a_pair_added_to_a_fence_is_quoted_without_the_others(pages):
    pair = "# PyTorch 写法\ntorch.cos(c)\n\n# Paddle 写法\npaddle.cos(c)\n"
    pages.edit(PATH, "b)\n```", f"b)\n\n{pair}```")
    entry = pages.report().partition("**Example added**")[2].partition("\n### ")[0]
    assert "+paddle.cos(c)" in entry and "assign" not in entry


def test_the_changed_lines_are_shown_and_realigned_columns_are_not(pages):
    pages.edit(PATH, "| input | x |", "|input     |  x  |")
    pages.edit(PATH, "两者功能一致", "两者功能相同")
    diff = pages.report().partition("The edited pages, as Markdown")[2]
    assert [line[2:9] for line in diff.split("\n") if re.match("  [-+]", line)] == [
        "-两者功能一致",
        "+两者功能相同",
    ]
    sides = pages.report("html").partition('<div class="review-sides">')[2]
    assert re.findall("<(?:del|ins)>(.*?)</", sides) == ["一致", "相同"]
    assert "After (Markdown)" in sides and "paddle.assign" not in sides


def test_stored_verification_is_left_out_and_no_run_is_offered_for_prose(pages):
    pages.edit(PATH, "以弧度计", "以角度计")
    pages.write("docs/torch.tan.md", PAGE.replace("cos", "tan"))
    assert pages.review()["verification"] == [] and pages.report("records") == ""
    for report in (pages.report(), pages.report("html").partition("</style>")[2]):
        assert not re.search("Verification|Unverified|未验证|mapdoc verify", report)


def test_the_offered_command_runs_the_page_from_any_folder_and_writes_nothing(pages, shell):
    pages.write(wrong := "-a b/it's $(x)/torch.tan.md", WHOLE.replace("torch.cos", "torch.tan"))
    pages.edit(PATH, "paddle.cos(a)", "a.cos()")
    files = pages.git("status", "--short", "--ignored", "--untracked-files=all")
    (command,) = offered(pages.mapdoc("-C", "docs", "review", "main", expect=None).stdout)
    ran = shell(command, pages.root / "docs")
    assert ran.returncode == 1 and f"{PATH}: 1 example run\n" in ran.stdout
    assert re.findall(r"(.*):\d+:\d+: verify/example-differs", ran.stdout) == [f"./{wrong}"]
    assert pages.git("status", "--short", "--ignored", "--untracked-files=all") == files


def test_many_pages_get_a_short_command_and_what_cannot_run_is_not_passed(pages, shell):
    for number in range(9):
        pages.write(f"docs/{number} x/torch.f{number}.md", WHOLE.replace("cos", f"f{number}", 6))
    pages.edit(PATH, "torch.cos(a, out=b)", "torch.cos(a, a, a)")
    pages.commit()
    (command,) = offered(pages.mapdoc("review", "main", "topic", expect=None).stdout)
    assert len(command) < 100
    printed = shell(command, pages.root).stdout
    assert f"{PATH}: 0 examples run; 1 not checked" in printed and "10 pages;" in printed
