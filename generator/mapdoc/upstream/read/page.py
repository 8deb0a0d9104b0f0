"""A mapping page as it is written. Every string is `Located`, and every `at` is an offset."""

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
    """With its `#` marks."""


class Fence(NamedTuple):
    language: Located
    code: Located
    at: int
    end: int


class PageSignature(NamedTuple):
    """One signature in a block: `torch.abs` and `(input)`. An attribute has no parameters."""

    name: Located
    parameters: Located | None

    @property
    def code(self) -> str:
        return self.name + (self.parameters or "")


class ApiBlock(NamedTuple):
    """`### [name](url)` and the fence below it."""

    heading: Heading
    name: Located
    """With `\\_` read as `_`."""
    url: Located | None
    """Empty for `()`, and None where the heading has no brackets for it."""
    fence: Fence | None = None
    calls: tuple[PageSignature, ...] = ()
    remarks: tuple[Located, ...] = ()
    """The fence's comments, and its lines that are no signature."""

    @property
    def call(self) -> PageSignature | None:
        """The signature that the table is about: of several, the one with most parameters."""
        return max(self.calls, key=lambda call: (call.parameters or "").count(","), default=None)


class TableRow(NamedTuple):
    line: Located
    cells: tuple[Located, ...]
    """As written, `<font>` and all."""
    torch: tuple[Located, ...]
    paddle: tuple[Located, ...]
    """The names in a cell, without markup. `-` gives none."""
    note: Located
    claims: tuple[Claim, ...]
    is_returns: bool


class PageTable(NamedTuple):
    header: tuple[Located, ...]
    """Empty where the table starts with an ordinary row."""
    rows: tuple[TableRow, ...]
    at: int


class Marker(NamedTuple):
    """A comment such as `# PyTorch 写法`."""

    side: Side
    line: Located
    remark: str
    """What else it says."""


class ExampleBlock(NamedTuple):
    """A fence that is no signature, with the heading it stands under and the text before it."""

    heading: Heading | None
    prose: tuple[Located, ...]
    fence: Fence
    markers: tuple[Marker, ...]


class PageSection:
    """One overload, or all of a page that has none. The reader fills it in."""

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
    """`## [ label ]name`."""

    heading: Heading
    label: Located | None
    name: Located


class Page(NamedTuple):
    source: Source
    title: Title | None
    preamble: tuple[Located, ...]
    """The paragraphs between the title and the first section."""
    sections: tuple[PageSection, ...]
    """At least one, in the order of `record.sections`."""
    headings: tuple[Heading, ...]
    paragraphs: tuple[Located, ...]
    """All running text outside headings, tables and fences."""
    fences: tuple[Fence, ...]
    problems: tuple[Finding, ...]
    """Faults of layout that got in the reader's way."""
    record: Record
    """What the page says. Notes and prose are whole, stock phrases included."""
