"""Generated pages and records. `HYPOTHESIS_PROFILE=fuzz` runs these for much longer."""

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mapdoc.core.source import Located, Source
from mapdoc.records.fields import Text
from mapdoc.records.model import Alternative, Caveat, Example, Record, Returns, Row, Section, Target
from mapdoc.records.naming import is_api_name
from mapdoc.records.writer import to_data
from mapdoc.upstream.escaping import escape_cell, escape_paragraphs, unescape, unescape_cell
from mapdoc.upstream.read.index import read_index
from upstream.samples import PAGE, imported, read, reimported, rendered, stored

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])

MARKS = [*"|`$\\*_#<>[]()!&~-=: \n，。", "```", "\n```\n", "$$", "<b>", "<br>", "<font>", "---"]
MARKS += [
    "&lt;",
    "](javascript:a)",
    "### 参数映射",
    "| PyTorch | PaddlePaddle |",
    "a",
    "文",
    "\n\n",
    "\n```python\nif a:\n    b\n```\n",
]
PIECES = [
    *MARKS,
    *PAGE.splitlines(keepends=True),
    "\r\n",
    "\r",
    "<<<<<<< a\n",
    "-" * 97 + "\n",
    "\x00",
]
PIECES += [
    "返回值",
    "需要转写",
    "Paddle 需设置为 `1`",
    "可直接删除",
    "[ 功能缺失 ]",
    "\u2028",
    "\t",
]
PIECES += [
    "\n### 12. API 别名\n",
    "| 1 | [a.b]() | - | API 别名 | `a.c` 的别名 |\n",
    "ALIAS-REFERENCE-ITEM(",
]


def joined(pieces, **size):
    return st.lists(st.sampled_from(pieces), **size).map("".join)


@st.composite
def damaged_pages(draw):
    text = draw(st.sampled_from([PAGE, PAGE + PAGE, ""]))
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(joined(PIECES)) + text[start + draw(st.integers(0, 60)) :]
    return text


def located_strings(value):
    if isinstance(value, Located):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from located_strings(item)


@given(damaged_pages())
def test_any_text_is_read_with_true_positions(text):
    page = read(text)
    assert len(page.sections) == len(page.record.sections) > 0
    for value in located_strings(page._replace(record=None)):
        if value and not value.startswith("#"):
            assert 0 <= value.start <= value.end <= len(text)
    for section in page.sections:
        for cell in (cell for row in section.rows for cell in row.cells):
            assert text[cell.start : cell.end] == cell


@given(damaged_pages())
def test_any_page_imports_as_a_record_that_reads_back_and_renders(text):
    record, _ = imported(text)
    assert is_api_name(record.api)
    assert to_data(stored(record).main.params) == to_data(record.main.params)
    for path, page in rendered(record).items():
        assert "/" not in path or read(page, path).record.api == record.api


@given(damaged_pages())
def test_any_index_gives_only_sound_names(text):
    entries, _ = read_index(Source("index.md", text))
    assert all(is_api_name(entry.api) for entry in entries)


def token_kinds(markdown):
    tokens = MARKDOWN.parse(markdown)
    return {token.type for top in tokens for token in (top, *(top.children or ()))}


@given(joined(MARKS))
@example("```\n```$\n```\n<br>\n```")
@example("- ### 参数映射")
def test_prose_stays_text(text):
    markdown = escape_paragraphs(text)
    kinds = {kind.rpartition("_")[0] or kind for kind in token_kinds(markdown)}
    assert not kinds & {"html", "heading", "table", "hr", "link", "image", "blockquote"}
    assert "fence" not in kinds or text.count("```") >= 2
    assert escape_paragraphs(unescape(markdown)) == markdown
    # A fence must end where it is meant to, and hold nothing that upstream takes for a heading.
    assert "<h1>end</h1>" in MARKDOWN.render(f"{markdown}\n\n# end")
    assert not any(line.lstrip().startswith("#") for line in markdown.splitlines())


@given(joined(MARKS))
@example("$$\n\n$$")
def test_a_note_stays_in_its_cell(text):
    cell = escape_cell(text)
    html = MARKDOWN.render(f"| a | b |\n|-|-|\n| {cell} | last |")
    assert "<td>last</td>" in html
    assert not any(tag in html for tag in ("<b>", "<font", "<a ", "<img"))
    assert escape_cell(unescape_cell(cell)) == cell


def texts(pieces):
    return st.none() | joined(pieces, max_size=5).map(lambda middle: Text(f"甲{middle}乙。"))


def maybe(*values):
    return st.sampled_from([None, *values])


TEXTS = texts(MARKS)
CODE = st.sampled_from(["y = f(a)", "if a:\n    b\n\nc\n", "s = '''\n```\n### 转写示例\n'''"])
VALUES = maybe(None, None, "1", "a | b", "[1,\n 2]", "'<b>'")
CAVEATS = st.builds(
    Caveat,
    TEXTS.filter(bool),
    when=st.sampled_from([{}, {"device": "cpu"}]),
    remedy=st.none() | CODE,
)
ACTIONS = st.sampled_from(["rewrite", "drop", "unsupported"])


@st.composite
def rows(draw, torch, paddle):
    row = Row(tuple(torch), tuple(paddle), note=draw(TEXTS))
    if not paddle:
        return row._replace(action=draw(ACTIONS))
    if not torch:
        return row._replace(set=draw(VALUES))
    return row._replace(
        keyword_alias=draw(st.booleans()) and torch != paddle,
        same_default=draw(maybe(None, True)) or False,
        differs=draw(maybe(None, None, None, "type", "usage")),
        set=draw(VALUES),
        convert=draw(maybe(None, None, None, None, "not a")),
    )


@st.composite
def sections(draw, api):
    def take(names, counts):
        return [names.pop() for _ in range(min(draw(st.sampled_from(counts)), len(names)))]

    def signature(names):
        items = (name + draw(st.sampled_from(["=1", "=1", "=2", ""])) for name in names)
        return f"({', '.join(items)})"

    torch = draw(st.lists(st.sampled_from("abcd"), unique=True))
    paddle = draw(st.permutations(torch) | st.lists(st.sampled_from("abxy"), unique=True))
    target = draw(st.sampled_from([api.replace("torch", "paddle")] * 3 + ["paddle.g"] * 3 + [None]))
    section = Section(signature(torch), target and Target(target, signature(paddle)))
    names, table = [*torch, "returns"], []
    torch, paddle = sorted(torch), sorted(paddle)
    while target and (torch or paddle):
        sides = take(torch, [1, 1, 1, 1, 1, 2, 0]), take(paddle, [1, 1, 1, 1, 1, 2, 0])
        table += [draw(rows(*sides))] if any(sides) else []
    shown = st.lists(st.sampled_from(names), unique=True, max_size=2).map(tuple)
    examples = st.builds(
        Example, shown, TEXTS, TEXTS, st.none() | CODE, CODE, CODE, markdown=st.booleans()
    )
    return section._replace(
        composite=bool(target and draw(maybe(*[None] * 6, True))),
        prose=draw(TEXTS),
        params=tuple(table),
        returns=draw(maybe(*[None] * 4, Returns("rewrite"), Returns(None, Text("结果。")))),
        examples=tuple(draw(st.lists(examples, max_size=3))),
    )


@st.composite
def records(draw):
    api = draw(st.sampled_from(["torch.f", "torch.Tensor.f_", "torch.Tensor.__f__", "other.F"]))
    return Record(
        api,
        description=draw(TEXTS),
        url=draw(maybe("search", "https://example.org/a(b)|c")),
        state=draw(maybe(*[None] * 12, "missing", "in-development", "removable")),
        alias_of=draw(maybe(*[None] * 12, "torch.h")),
        main=draw(sections(api)),
        overloads=tuple(draw(st.lists(sections(api), max_size=1))),
        caveats=tuple(draw(st.lists(CAVEATS, max_size=2))),
        alternatives=draw(maybe((Alternative("paddle.h"),))) or (),
    )


@given(records())
def test_rendering_importing_and_rendering_gives_the_same_pages(record):
    files = rendered(record)
    assert rendered(*reimported(files)) == files
