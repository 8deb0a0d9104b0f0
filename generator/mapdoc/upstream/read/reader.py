"""Parsing a mapping page in upstream's old or present layout. Errors become `Page.problems`."""

import re

from mapdoc.core.source import Located, Source, located
from mapdoc.findings.finding import Finding
from mapdoc.records.naming import library_of
from mapdoc.upstream.claims import note_claims
from mapdoc.upstream.grammar import FENCE_INDENT
from mapdoc.upstream.read.blocks import (
    HEADER_AGAIN,
    LAYOUT,
    Block,
    Divider,
    TableLines,
    cells,
    excerpt,
    name_in,
    read_link,
    split_blocks,
    with_line_feeds,
)
from mapdoc.upstream.read.examples import find_markers
from mapdoc.upstream.read.meaning import record_of
from mapdoc.upstream.read.page import (
    ApiBlock,
    ExampleBlock,
    Fence,
    Heading,
    Page,
    PageSection,
    PageSignature,
    PageTable,
    TableRow,
    Title,
)
from mapdoc.upstream.spans import group, part

_TITLE = re.compile(r"(?:[\[【](?P<label>[^\]】]*)[\]】](?!\()|(?=[A-Za-z][\w\\]*+\.))(?P<name>.*)")
_TABLE_HEADING = re.compile(r"参数(?:映射|差异|介绍|说明|对比|对应)表?[:：]?$")
_EXAMPLES_HEADING = re.compile(r"(?:转写|代码|转换)?(?:[示实事]例|转写)(?:代码)?[:：]?$")
_CALL = re.compile(r"(?:class |def )?(?P<name>[A-Za-z_][A-Za-z0-9_.]*+)[ \t]*+(?P<rest>[(（]|$)")
_LINE = re.compile(r"\S[^\n]*")
_NAME_IN_CELL = re.compile(r"<[^<>]*>|([^<,，、`]+)")
_BOLD = re.compile(r"\*\*(\w+)\*\*")
_HEADER = re.compile("paddlepaddle|paddle$|备注$", re.IGNORECASE)
_NO_NAME = "-—–－ "


def read_page(source: Source) -> Page:
    source = with_line_feeds(source)
    problems: list[Finding] = []
    blocks = split_blocks(source, problems)
    title = _title(blocks)
    builders = [_SectionBuilder(source, problems)]
    preamble = []
    divider = None
    for block in blocks:
        builder = builders[-1]
        api = _api_heading(block) if isinstance(block, Heading) else None
        if title and block is title.heading:
            continue
        if isinstance(block, Divider):
            divider = block.line
        elif api and builder.takes_as_paddle(api, divider is not None):
            builder.paddle = api
        elif api:
            if builder.torch or not builder.is_blank:
                builders.append(_SectionBuilder(source, problems))
            builders[-1].open(api, divider)
            divider = None
        elif isinstance(block, Located) and builder.is_blank:
            preamble.append(block)
        else:
            builder.add(block)
    sections = tuple([builder.finish() for builder in builders])
    if title is None:
        message = "The page has no title. Start it with `## [ 类别 ]api`."
        problems.append(source.finding(LAYOUT, 0, message))
    return Page(
        source,
        title,
        tuple(preamble),
        sections,
        tuple([block for block in blocks if isinstance(block, Heading)]),
        tuple([block for block in blocks if isinstance(block, Located)]),
        tuple([block for block in blocks if isinstance(block, Fence)]),
        tuple(problems),
        record_of(source, title, sections),
    )


def _title(blocks: list[Block]) -> Title | None:
    heading = next((block for block in blocks if isinstance(block, Heading)), None)
    match = heading and _TITLE.match(heading.text)
    if not heading or not match or (heading.level > 2 and not (match["label"] and match["name"])):
        return None
    label = None if match["label"] is None else group(heading.text, match, "label")
    return Title(heading, label, name_in(group(heading.text, match, "name")))


class _SectionBuilder(PageSection):
    """A section that is being filled with the page's blocks, one at a time."""

    def __init__(self, source: Source, problems: list[Finding]) -> None:
        super().__init__()
        self.source, self.problems = source, problems
        self.in_head = True
        """Whether the table and the examples are still to come."""
        # A heading and paragraphs belong to an example only once its fence comes.
        self.heading: Heading | None = None
        self.heading_is_used = False
        self.waiting: list[Located] = []

    @property
    def is_blank(self) -> bool:
        return self.in_head and not self.torch and not self.paddle

    def open(self, torch: ApiBlock, divider: Located | None) -> None:
        self.torch, self.divider, self.at = torch, divider, torch.heading.line.start

    def takes_as_paddle(self, api: ApiBlock, after_divider: bool) -> bool:
        """Whether `api` is this section's Paddle heading, and not the start of a new section."""
        if self.paddle:
            return False
        if self.torch is None:
            return api.name.lower().startswith("paddle")
        if self.in_head and not after_divider:
            return True
        return library_of(api.name).startswith("paddle")

    def add(self, block: Block) -> None:
        if isinstance(block, Heading):
            self._add_heading(block)
        elif isinstance(block, TableLines):
            self._move_waiting_to_extra()
            self.in_head = False
            self.tables.append(_table(self.source, block.lines, self.problems))
        elif isinstance(block, Fence):
            self._add_fence(block)
        elif isinstance(block, Located):
            is_summary = self.in_head and not self.heading
            in_examples = self.heading or self.examples_heading or self.examples
            texts = self.summary if is_summary else self.waiting if in_examples else self.extra
            texts.append(block)

    def _add_heading(self, heading: Heading) -> None:
        if _TABLE_HEADING.match(heading.text) and not self.table_heading:
            self._move_waiting_to_extra()
            self.table_heading, self.in_head = heading, False
        elif _EXAMPLES_HEADING.match(heading.text) and not self.examples_heading:
            self._move_waiting_to_extra()
            self.examples_heading, self.in_head = heading, False
        elif self.in_head and heading.level < 4:
            self.extra.append(heading.text)
        else:
            self._move_waiting_to_extra()
            self.heading, self.heading_is_used = heading, False

    def _add_fence(self, fence: Fence) -> None:
        api = self.paddle or self.torch
        markers = find_markers(self.source, fence)
        if api and api.fence is None and self.in_head and len(markers) < 2:
            api = _with_signatures(self.source, api, fence)
            self.torch, self.paddle = (self.torch, api) if self.paddle else (api, None)
            return
        follows_text = self.summary if self.in_head and not self.heading else self.waiting
        if follows_text and not markers and self.source.text.endswith(FENCE_INDENT, 0, fence.at):
            # An indented fence belongs to the text above it, as under a list item.
            self.add(excerpt(self.source, fence.at - len(FENCE_INDENT), fence.end))
            return
        self.examples.append(ExampleBlock(self.heading, tuple(self.waiting), fence, markers))
        self.waiting, self.heading_is_used, self.in_head = [], True, False

    def _move_waiting_to_extra(self) -> None:
        if self.heading and not self.heading_is_used and self.heading.text:
            self.extra.append(self.heading.text)
        self.extra += self.waiting
        self.heading, self.waiting = None, []

    def finish(self) -> PageSection:
        self._move_waiting_to_extra()
        if self.torch is None:
            self._problem(self.at, "The source API's `### [api](url)` heading is missing.")
        for api in (self.torch, self.paddle):
            if api and api.name and not (api.fence and api.fence.code):
                self._problem(
                    api.name.start, "No code block with a signature follows this heading."
                )
        return self

    def _problem(self, offset: int, message: str) -> None:
        self.problems.append(self.source.finding(LAYOUT, offset, message))


def _api_heading(heading: Heading) -> ApiBlock | None:
    link = read_link(heading.text) if heading.level < 4 or "](" in heading.text else None
    return ApiBlock(heading, *link) if link else None


def _with_signatures(source: Source, block: ApiBlock, fence: Fence) -> ApiBlock:
    """Add the fence to an API's block, split into its signatures and its other lines."""
    spans: list[tuple[Located, int | None, int]] = []
    remarks = []
    depth = 0
    for match in _LINE.finditer(source.text, fence.code.start, fence.code.end):
        line = located(match[0].rstrip(), match.start())
        call = _CALL.match(line)
        # A line that names an API starts a signature even if the last one lacks its `)`.
        if call and (depth <= 0 or (call["rest"] and call["name"] == spans[-1][0])):
            start = line.start + call.start("rest") if call["rest"] else None
            spans.append((group(line, call, "name"), start, line.end))
            depth = 0
        elif spans and spans[-1][1] and (depth > 0 or (line[0] != "#" and line.endswith(")"))):
            spans[-1] = (*spans[-1][:2], line.end)
        else:
            remarks.append(part(line, 0))
            continue
        depth += line.count("(") + line.count("（") - line.count(")") - line.count("）")
    calls = [
        PageSignature(name, None if start is None else excerpt(source, start, end))
        for name, start, end in spans
    ]
    return block._replace(fence=fence, calls=tuple(calls), remarks=tuple(remarks))


def _table(source: Source, lines: list[Located], problems: list[Finding]) -> PageTable:
    first = cells(lines[0])
    header = tuple(first) if any(_HEADER.match(cell) for cell in first[1:]) else ()
    rows = []
    for line in lines[bool(header) :]:
        if HEADER_AGAIN.match(line):
            message = "The table's header stands here again. Delete it, with any `| --- |` below."
            problems.append(source.finding(LAYOUT, line.start, message))
        else:
            rows.append(_table_row(source, line, problems))
    return PageTable(header, tuple(rows), lines[0].start)


def _table_row(source: Source, line: Located, problems: list[Finding]) -> TableRow:
    written = cells(line)
    torch, paddle, note = (*written, *[located("", line.end)] * 3)[:3]
    if len(written) != 3:
        advice = (
            " Write a `|` in a note as `&#124;`, outside backticks." if len(written) > 3 else ""
        )
        message = f"This row has {len(written)} cells, not 3.{advice}"
        problems.append(source.finding(LAYOUT, line.start, message))
        if len(written) > 3:
            note = located(source.text[note.start : written[-1].end].rstrip(), note.start)
    is_returns = "返回" in torch or ("返回" in paddle and not torch.strip(_NO_NAME))
    claims = note_claims(note)
    return TableRow(
        line,
        tuple(written),
        _names_in_cell(torch),
        _names_in_cell(paddle),
        note,
        claims,
        is_returns,
    )


def _names_in_cell(cell: Located) -> tuple[Located, ...]:
    if cell.isidentifier() and cell.isascii():
        return (cell,)
    names = []
    for match in _NAME_IN_CELL.finditer(cell):
        if match[1] and match[1].strip(_NO_NAME):
            name = group(cell, match, 1)
            bold = _BOLD.fullmatch(name)
            names.append(name_in(group(name, bold, 1) if bold else name))
    return tuple(names)
