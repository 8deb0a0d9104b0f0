"""The parts of a parsed page.

Strings are `Located`, so they know their place in the file, and each `at` is an offset in it.
"""

from typing import Literal, NamedTuple

from mapdoc.core.source import Located, Source
from mapdoc.findings.finding import Finding
from mapdoc.records.model import Record
from mapdoc.upstream.claims import Claim

Side = Literal["torch", "paddle"]


class Heading(NamedTuple):
    level: int
    text: Located
    line: Located
    """The whole line, with its `#` marks."""


class Fence(NamedTuple):
    language: Located
    code: Located
    at: int
    end: int


class PageSignature(NamedTuple):
    """One signature in a fence, as `torch.abs` and `(input)`. An attribute has no parameters."""

    name: Located
    parameters: Located | None

    @property
    def code(self) -> str:
        return self.name + (self.parameters or "")


class ApiBlock(NamedTuple):
    """An API on a page: its `### [name](url)` heading, and the code block with its signature."""

    heading: Heading
    name: Located
    """The API's name in the heading, with `\\_` read as `_`."""
    url: Located | None
    """The link's address: empty for `[name]()`, and None if the heading has no parentheses."""
    fence: Fence | None = None
    calls: tuple[PageSignature, ...] = ()
    remarks: tuple[Located, ...] = ()
    """The fence's comments, and any other lines that are not signatures."""

    @property
    def call(self) -> PageSignature | None:
        """The signature that the table describes: of several, the one with most parameters."""
        return max(self.calls, key=lambda call: (call.parameters or "").count(","), default=None)


class TableRow(NamedTuple):
    line: Located
    cells: tuple[Located, ...]
    """The cells as written, with any markup such as `<font>`."""
    torch: tuple[Located, ...]
    """The parameter names in the first cell, without markup. A `-` gives none."""
    paddle: tuple[Located, ...]
    """The parameter names in the second cell, without markup. A `-` gives none."""
    note: Located
    claims: tuple[Claim, ...]
    is_returns: bool


class PageTable(NamedTuple):
    header: tuple[Located, ...]
    """The header's cells, or none if the table starts with an ordinary row."""
    rows: tuple[TableRow, ...]
    at: int


class Marker(NamedTuple):
    """A comment that starts a half of an example, such as `# PyTorch 写法`."""

    side: Side
    line: Located
    remark: str
    """Any further text in the comment."""


class ExampleBlock(NamedTuple):
    """An example's fence, with the heading above it and the paragraphs before it."""

    heading: Heading | None
    prose: tuple[Located, ...]
    fence: Fence
    markers: tuple[Marker, ...]


class PageSection:
    """The part of a page for one overload, or the whole page if it has no overloads."""

    def __init__(self) -> None:
        self.divider: Located | None = None
        self.torch: ApiBlock | None = None
        self.paddle: ApiBlock | None = None
        self.summary: list[Located] = []
        """The paragraphs before the table and the examples."""
        self.table_heading: Heading | None = None
        self.tables: list[PageTable] = []
        self.examples_heading: Heading | None = None
        self.examples: list[ExampleBlock] = []
        self.extra: list[Located] = []
        """Paragraphs and headings for which the grammar has no place."""
        self.at = 0

    @property
    def rows(self) -> list[TableRow]:
        return [row for table in self.tables for row in table.rows]


class Title(NamedTuple):
    """The page's first heading, `## [ label ]name`."""

    heading: Heading
    label: Located | None
    name: Located


class Page(NamedTuple):
    source: Source
    title: Title | None
    preamble: tuple[Located, ...]
    """The paragraphs between the title and the first section."""
    sections: tuple[PageSection, ...]
    """The page's sections, in the order of `record.sections`. There is at least one."""
    headings: tuple[Heading, ...]
    paragraphs: tuple[Located, ...]
    """All running text outside headings, tables and fences."""
    fences: tuple[Fence, ...]
    problems: tuple[Finding, ...]
    """The errors of layout that the reader met."""
    record: Record
    """The page as a record. Its notes and prose still have their stock phrases."""
