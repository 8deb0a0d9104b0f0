import json

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.finding import Unreadable
from mapdoc.records.fields import Text
from mapdoc.records.model import Example, Record, Row, Section
from mapdoc.records.reader import read_record
from mapdoc.records.schema import schema_file
from mapdoc.records.writer import to_data, to_yaml

CLEAN = """\
api: torch.toggle
signature: (on, no=2.10)
params:
  - torch: on
    paddle: no
    set: 2.10
    note: 是否打开开关，Paddle 亦然。
"""
NOTE = "是否打开开关，Paddle 亦然。"


def read(content):
    data = content.encode() if isinstance(content, str) else content
    try:
        return read_record(Source.decode("a.yaml", data))
    except Unreadable as error:
        return None, list(error.findings)


def test_scalars_stay_text():
    record, findings = read(CLEAN)
    assert findings == []
    assert to_data(record)["params"] == [
        {"torch": "on", "paddle": "no", "set": "2.10", "note": NOTE}
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.rstrip(),
        "\n\n" + CLEAN.replace("\n", "  \n\n"),
        "---\n" + CLEAN + "---\n",
        CLEAN.replace(NOTE, f'"{NOTE}"'),
        CLEAN.replace(NOTE, f"{NOTE}  # a remark"),
        CLEAN.replace(NOTE, f"{{zh: '{NOTE}'}}"),
        CLEAN.replace(NOTE, f"|\n      {NOTE}"),
        CLEAN.replace(NOTE, ">\n      是否打开\n      开关，\n      Paddle\n      亦然。"),
        CLEAN.replace(NOTE, "是否打开\r\n      开关，Paddle 亦然。"),
        CLEAN.replace("torch: on", "torch: [on]"),
    ],
)
def test_files_as_people_save_them_give_the_clean_record(saved):
    record, findings = read(saved)
    assert findings == []
    assert to_data(record) == to_data(read(CLEAN)[0])


@pytest.mark.parametrize(
    ("content", "rule", "line", "column", "cause"),
    [
        (CLEAN.encode("gbk"), "encoding", 7, 11, "UTF-8"),
        (CLEAN.encode("utf-16"), "encoding", 1, 1, "UTF-8"),
        ("", "empty", 1, 1, "empty"),
        (CLEAN.replace("    set", "\tset"), "syntax", 6, 1, "tab"),
        (CLEAN + "<<<<<<< HEAD\nnumber: 1\n=======\n", "merge-marker", 8, 1, "merge"),
        (CLEAN + "api: torch.other\n", "duplicate-key", 8, 1, "twice"),
        (CLEAN.replace("params", "parms"), "unknown-key", 3, 1, "Did you mean `params`?"),
        (CLEAN + "    action: dorp\n", "invalid-value", 8, 13, "Did you mean `drop`?"),
        (CLEAN.replace(NOTE, "见第 #3 条。"), "cut-short", 7, 14, "quotes"),
        (CLEAN.replace(NOTE, "`x` 的值。"), "syntax", 7, 11, "cannot start with `"),
        (CLEAN.replace("torch: on", "torch: *size"), "syntax", 4, 12, "cannot start with `*`"),
        (CLEAN.replace("torch: on", "torch: **kw"), "syntax", 4, 13, "cannot start with `*`"),
        (CLEAN.replace(NOTE, "例如: 开关。"), "syntax", 7, 13, "cannot hold `: `"),
        (CLEAN.replace(NOTE, "'开关。"), "syntax", 7, 11, "never closed"),
        (CLEAN.replace(NOTE, "开\x00关。"), "syntax", 7, 12, "control"),
        (CLEAN.replace("torch.toggle", "../../etc"), "invalid-value", 1, 6, "identifiers"),
        ("number: 3\n", "missing-key", 1, 1, "`api`"),
        (CLEAN + "---\napi: torch.b\n", "syntax", 8, 1, "second document"),
        ("api: " + "[" * 40, "limit", 1, 38, "Nesting"),
        (" " * (MAX_FILE_BYTES + 1), "limit", 1, 1, "1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_fault_is_named_with_its_place(content, rule, line, column, cause):
    (finding,) = read(content)[1]
    assert (finding.rule, finding.line, finding.column) == (f"format/{rule}", line, column)
    assert cause in finding.message


@pytest.mark.parametrize("opening", ["[", "{a: ", "- ", "? "])
def test_very_deep_nesting_is_refused(opening):
    assert [finding.rule for finding in read(opening * 200_000)[1]] == ["format/limit"]


def test_aliases_work_but_cannot_multiply_without_end():
    record, _ = read("api: a.b\ndescription: &same 同一句。\nprose: *same\n")
    assert record.main.prose == record.description == Text("同一句。")
    levels = [f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert [f.rule for f in read("\n".join(["k: &a0 x", *levels]))[1]] == ["format/limit"]


def test_one_fault_hides_neither_another_nor_the_record():
    record, findings = read(CLEAN + "number: many\nfoo: 1\n")
    assert [finding.line for finding in findings] == [8, 9]
    assert len(record.main.params) == 1


@pytest.mark.parametrize("written", [NOTE, f"'{NOTE}'", f">-\n      {NOTE[:3]}\n      {NOTE[3:]}"])
def test_a_character_of_a_note_is_found_in_the_source(written):
    source = Source("a.yaml", CLEAN.replace(NOTE, written))
    note = read_record(source)[0].main.params[0].note.zh
    assert source.offset(note, note.index("，")) == source.text.index("，")


texts = st.text(min_size=1).filter(lambda text: not text.endswith("\n"))


@given(texts, texts, texts)
def test_what_is_written_reads_back(name, note, code):
    section = Section(
        params=(Row(torch=(name,), note=Text(note)),), examples=(Example(torch=code),)
    )
    record = Record("torch.f", main=section)
    again, findings = read(to_yaml(record))
    assert findings == []
    assert to_data(again) == to_data(record)


@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("\n\r\t :-#&*!|>'\"[]{},?%a开\\"))
def test_any_damage_gives_a_record_or_a_finding_inside_the_file(start, length, junk):
    damaged = CLEAN[:start] + junk + CLEAN[start + length :]
    record, findings = read(damaged)
    assert record or findings
    assert all(1 <= finding.line <= damaged.count("\n") + 1 for finding in findings)


def test_the_schema_takes_a_record_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft7Validator(json.loads(schema_file(Record)))
    assert validator.is_valid(yaml.safe_load(CLEAN))
    assert not validator.is_valid(yaml.safe_load(CLEAN.replace("note", "notes")))
