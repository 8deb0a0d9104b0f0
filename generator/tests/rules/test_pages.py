"""The structural rules on Markdown pages, where verdicts are free text."""

import re
import subprocess
import sys

import pytest

from rule_support import PAGE
from support import SCRIPTS

EDITS = [
    ("", "", []),
    ("[ torch 参数更多 ]", "[ paddle 参数更多 ]", [("category/understated", 1)]),
    ("[ torch 参数更多 ]", "[ 参数默认值不一致 ]", [("category/understated", 1)]),
    ("PyTorch 相比 Paddle 支持更多其他参数", "仅参数名不一致", [("category/wrong-summary", 12)]),
    ("axis=0", "axis=-1", [("default/unmentioned", 19)]),
    ("axis=0, dtype=None", "axis=0, dtype", [("default/required-by-paddle", 21)]),
    ("，需要转写", "", [("note/undecided", 20)]),
    ("轴，仅参数名不一致", "轴", [("note/missing-verdict", 19)]),
    ("Paddle 保持默认", "PyTorch 保持默认", [("note/contradicts-row", 21)]),
    ("paddle.f(x, axis", "paddle.g(x, axis", [("name/signature", 9)]),
    ("### [paddle.f]", "### [paddle.g]", [("name/signature", 9)]),
    ("/f_cn.html", "/g_cn.html", [("link/other-api", 7)]),
    ("/f_cn.html", "/f.html", [("link/malformed", 7)]),
    ("paddle.f(x), y)", "paddle.f(x, y)", [("example/invalid-python", 30)]),
    ("torch.f(x, out=y)", "torch.g(x, out=y)", [("example/api-unused", 27)]),
    ("torch.f(x, out=y)", "torch.f(x)", [("example/parameter-unused", 24)]),
]


@pytest.mark.parametrize(("old", "new", "expected"), EDITS)
def test_one_slip_is_one_finding(project, old, new, expected):
    assert old in PAGE
    project.write("torch.f.md", PAGE.replace(old, new))
    found = project.findings("torch.f.md")
    assert [(finding["rule"], finding["line"]) for finding in found] == expected


def test_nine_in_ten_real_defects_are_caught(shared):
    command = [sys.executable, shared / "tools/score_defects.py", SCRIPTS / "lint-mappings"]
    report = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    caught, total = map(int, re.search(r"caught (\d+) of (\d+)", report).groups())
    assert caught >= 0.9 * total, report


@pytest.mark.parametrize(
    ("has_table", "keyword", "is_reported"),
    [(False, "dim", False), (False, "dims", True), (True, "dim", True)],
)
def test_only_a_page_without_a_table_may_give_paddle_torchs_keywords(
    project, has_table, keyword, is_reported
):
    page = PAGE.replace("paddle.f(x), y", f"paddle.f(x, {keyword}=1), y")
    if not has_table:
        page = page[: page.index("### 参数映射")] + page[page.index("### 转写示例") :]
        page = page.replace("torch 参数更多", "仅 API 调用方式不一致")
    rules = {finding["rule"] for finding in project.findings(project.write("torch.f.md", page))}
    assert ("example/unknown-keyword" in rules) == is_reported
