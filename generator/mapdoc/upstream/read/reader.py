"""Read one mapping page, in the old layout or the present one, however malformed."""

import re

from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Finding
from mapdoc.records.naming import library_of
from mapdoc.upstream.grammar import FENCE_INDENT
from mapdoc.upstream.read.api_blocks import read_api_heading, with_signatures
from mapdoc.upstream.read.blocks import (
    LAYOUT,
    Block,
    Divider,
    TableLines,
    excerpt,
    name_in,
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
    Title,
)
from mapdoc.upstream.read.tables import read_table
from mapdoc.upstream.spans import group

_TITLE = re.compile(r"(?:[\[【](?P<label>[^\]】]*)[\]】](?!\()|(?=[A-Za-z][\w\\]*+\.))(?P<name>.*)")
_TABLE_HEADING = re.compile(r"参数(?:映射|差异|介绍|说明|对比|对应)表?[:：]?$")
_EXAMPLES_HEADING = re.compile(r"(?:转写|代码|转换)?(?:[示实事]例|转写)(?:代码)?[:：]?$")


def read_page(source: Source) -> Page:
    source = with_line_feeds(source)
    problems: list[Finding] = []
    blocks = split_blocks(source, problems)
    title = _title(blocks)
    drafts = [_Draft(source, problems)]
    preamble = []
    divider = None
    for block in blocks:
        draft = drafts[-1]
        api = read_api_heading(block) if isinstance(block, Heading) else None
        if title and block is title.heading:
            continue
        if isinstance(block, Divider):
            divider = block.line
        elif api and draft.takes_as_paddle(api, divider is not None):
            draft.paddle = api
        elif api:
            if draft.torch or not draft.is_blank:
                drafts.append(_Draft(source, problems))
            drafts[-1].open(api, divider)
            divider = None
        elif isinstance(block, Located) and draft.is_blank:
            preamble.append(block)
        else:
            draft.add(block)
    sections = tuple([draft.finish() for draft in drafts])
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


class _Draft(PageSection):
    """A section, while its blocks arrive."""

    def __init__(self, source: Source, problems: list[Finding]) -> None:
        super().__init__()
        self.source, self.problems = source, problems
        self.in_head = True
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
            self._drop_waiting()
            self.in_head = False
            self.tables.append(read_table(self.source, block.lines, self.problems))
        elif isinstance(block, Fence):
            self._add_fence(block)
        elif isinstance(block, Located):
            is_summary = self.in_head and not self.heading
            in_examples = self.heading or self.examples_heading or self.examples
            (self.summary if is_summary else self.waiting if in_examples else self.extra).append(
                block
            )

    def _add_heading(self, heading: Heading) -> None:
        if _TABLE_HEADING.match(heading.text) and not self.table_heading:
            self._drop_waiting()
            self.table_heading, self.in_head = heading, False
        elif _EXAMPLES_HEADING.match(heading.text) and not self.examples_heading:
            self._drop_waiting()
            self.examples_heading, self.in_head = heading, False
        elif self.in_head and heading.level < 4:
            self.extra.append(heading.text)
        else:
            self._drop_waiting()
            self.heading, self.heading_is_used = heading, False

    def _add_fence(self, fence: Fence) -> None:
        api = self.paddle or self.torch
        markers = find_markers(self.source, fence)
        if api and api.fence is None and self.in_head and len(markers) < 2:
            api = with_signatures(self.source, api, fence)
            self.torch, self.paddle = (self.torch, api) if self.paddle else (api, None)
            return
        follows_text = self.summary if self.in_head and not self.heading else self.waiting
        if follows_text and not markers and self.source.text.endswith(FENCE_INDENT, 0, fence.at):
            # Indented, it is part of the text above it, as under the item of a list.
            self.add(excerpt(self.source, fence.at - len(FENCE_INDENT), fence.end))
            return
        self.examples.append(ExampleBlock(self.heading, tuple(self.waiting), fence, markers))
        self.waiting, self.heading_is_used, self.in_head = [], True, False

    def _drop_waiting(self) -> None:
        if self.heading and not self.heading_is_used and self.heading.text:
            self.extra.append(self.heading.text)
        self.extra += self.waiting
        self.heading, self.waiting = None, []

    def finish(self) -> PageSection:
        self._drop_waiting()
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
