"""Files as people save them give the clean result, or the file, the line and the cause."""

import json

import pytest

from mapdoc.core.source import Source
from mapdoc.records.reader import read_record

PATH = "mappings/torch/torch.f.yaml"
PAGE = "## [ 仅参数名不一致 ]torch.f\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_fix_keeps_the_mark_and_the_line_ends(project, record_with, mark, line_end):
    def saved(note):
        return (mark + record_with(note).replace("\n", line_end)).encode()

    file = project.write(PATH, saved(">-\n      输入 😀 的\n      值。，可省略。"))
    assert [(f["rule"], f["line"]) for f in project.findings()] == [("punctuation/doubled", 11)]
    project.run("lint-mappings", "--fix")
    assert file.read_bytes() == saved(">-\n      输入 😀 的\n      值。可省略。")


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("!= 0 时有效。", "starts with `!`"),
        ("! 不能为空。", "starts with `!`"),
        ("!重要。", "cannot start with !"),
        ("& 表示按位与。", "cannot start with &"),
        (">= 0 的整数。", "cannot start with >"),
        ("| 表示按位或。", "cannot start with |"),
        ("- 1 表示自动推断。", "cannot start with -"),
        ("#1 号输入。", "cuts this text short"),
        ("输入\u2028的值。", "U+2028"),
    ],
)
def test_a_note_that_yaml_would_misread_is_refused(record_with, note, cause):
    (finding,) = read_record(Source(PATH, record_with(note)))[1]
    assert finding.line == 9
    assert cause in finding.message


@pytest.mark.parametrize(
    ("right", "typed", "line", "cause"),
    [
        ("api: torch.f", "api:torch.f", 1, "A space must follow this `:`"),
        ("signature: (a)", "signature:(a)", 2, "A space must follow this `:`"),
        ("- torch", "-torch", 7, "A space must follow this `-`"),
        ("api: torch.f", "api:\xa0torch.f", 1, "U+00A0"),
        ("api: torch.f", "```yaml\napi: torch.f", 1, "Markdown fence"),
    ],
)
def test_a_slip_of_layout_is_named(record_with, right, typed, line, cause):
    (finding,) = read_record(Source(PATH, record_with().replace(right, typed)))[1]
    assert finding.line == line
    assert cause in finding.message


@pytest.mark.parametrize("note", ["&a_rather_long_name 输入。", "!!str '输入。'", '&a "输入。"'])
def test_a_value_starts_after_its_anchor_and_tag(record_with, note):
    source = Source(PATH, record_with(note))
    text = read_record(source)[0].main.params[0].note.zh
    assert text == source.text[text.start : text.end] == "输入。"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ('{\n<<<<<<< HEAD\n"format": 1}', 2, "merge conflict"),
        ('{"format": 1, "known": {\n"a.yaml": {},\n"a.yaml": {}}}', 3, "`a.yaml` is given twice"),
    ],
)
def test_a_broken_baseline_is_explained(project, text, line, cause):
    project.write(".mapdoc-baseline.json", text)
    message = project.run("lint-mappings", expect=2).stderr
    assert f".mapdoc-baseline.json:{line}:" in message
    assert cause in message


@pytest.mark.parametrize("shared_file", ["mappings/_config.yaml", "mappings/_glossary.yaml"])
def test_pages_do_not_pass_on_a_broken_shared_file(project, shared_file):
    project.write("torch.f.md", PAGE)
    project.write(shared_file, "a: [")
    found = [(f["path"], f["rule"]) for f in project.findings("torch.f.md")]
    assert (shared_file, "format/syntax") in found


@pytest.mark.parametrize(
    "command", [("show", "torch.f"), ("render", "--out", "out"), ("paconvert", "export")]
)
def test_no_command_reads_a_project_of_a_newer_format(project, record_with, command):
    project.write(PATH, record_with())
    project.write("mappings/_config.yaml", "format: 2\n")
    assert "Upgrade mapdoc" in project.mapdoc(*command, expect=2).stderr


def test_a_name_and_a_locale_that_are_not_utf8(project, record_with):
    project.write("mappings/torch/\udcb5\udcc4.yaml", record_with("输入。。"))
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = project.run("lint-mappings", "--format", "json", env=plain, expect=1)
    assert "punctuation/doubled" in [finding["rule"] for finding in json.loads(result.stdout)]
    project.run("lint-mappings", "--write-baseline", env=plain)
    project.run("lint-mappings", env=plain)
