"""Reading a page's examples: the parameters in each heading, and the torch and Paddle code."""

import re
from collections.abc import Collection, Iterator, Sequence

from mapdoc.core.source import Located, Source, located
from mapdoc.records.fields import Text
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.records.model import Example
from mapdoc.upstream.grammar import PADDLE_MARKER, RETURNS, TORCH_MARKER
from mapdoc.upstream.read.blocks import excerpt, name_in
from mapdoc.upstream.read.page import ExampleBlock, Fence, Heading, Marker
from mapdoc.upstream.spans import group, joined, part, respelled

_COMMENT = re.compile(r"^[ \t]*(#[^\r\n]*)", re.MULTILINE)
_LIBRARY = rf"(?:paddle(?:paddle|nlp)?|(?:py)?(?:{SOURCE_PATTERN}))"
_MARKER = re.compile(rf"({_LIBRARY})\s{{0,3}}中?的?写法|^#+ ?({_LIBRARY})[:：]?$", re.IGNORECASE)
_NAME = rf"(?:\\?\*){{0,2}}(?:[A-Za-z_]|\\_)(?>[A-Za-z0-9_]|\\_)*+|{RETURNS}"
_NAMES = re.compile(_NAME)
_TITLED = re.compile(
    rf"(?P<names>`?(?:{_NAME})`?(?> ?[、,，/] ?`?(?:{_NAME})`?)*+)"
    r"(?: ?(?:参数(?:转写)?)? ?(?P<colon>[:：]|$)| )(?P<title>.*)"
)


def find_markers(source: Source, fence: Fence) -> tuple[Marker, ...]:
    markers = []
    for comment in _COMMENT.finditer(source.text, fence.code.start, fence.code.end):
        line = located(comment[1].rstrip(), comment.start(1))
        if words := _MARKER.search(line):
            remark = (line[: words.start()] + line[words.end() :]).strip("# \t:：,，")
            is_paddle = (words[1] or words[2]).lower().startswith("paddle")
            markers.append(Marker("paddle" if is_paddle else "torch", line, remark))
    return tuple(markers)


def read_examples(
    source: Source, blocks: Sequence[ExampleBlock], parameters: Collection[str]
) -> Iterator[Example]:
    """Yield an example for each pair of halves, with the parameters that its heading names."""
    heading = None
    names: tuple[Located, ...] = ()
    for block in blocks:
        title = None
        if block.heading and block.heading is not heading:
            heading = block.heading
            names, title = _parse_heading(heading, parameters)
        note = Text(joined(block.prose, "\n\n")) if block.prose else None
        for example in _examples_in_fence(source, block):
            yield example._replace(for_=names, title=Text(title) if title else None, note=note)
            title = note = None


def _parse_heading(
    heading: Heading, parameters: Collection[str]
) -> tuple[tuple[Located, ...], Located | None]:
    """Split an example's heading into the parameters that it names and its title."""
    text = heading.text
    if titled := _TITLED.match(text):
        names = _names_in(group(text, titled, "names"))
        if titled["colon"] is not None or all(name in parameters for name in names):
            return names, group(text, titled, "title")
    subject = text.partition("：")[0]
    if subject in parameters:
        return (part(text, 0, len(subject)),), part(text, len(subject) + 1)
    names = tuple(name for name in _names_in(text) if name in parameters or name == "returns")
    if "返回" in text and "returns" not in names:
        names = (*names, respelled(text, "returns"))
    return names, part(text, 0)


def _names_in(text: Located) -> tuple[Located, ...]:
    names = [name_in(group(text, match, 0)) for match in _NAMES.finditer(text)]
    return tuple(respelled(name, "returns") if name == RETURNS else name for name in names)


def _examples_in_fence(source: Source, block: ExampleBlock) -> Iterator[Example]:
    """Split a code block into examples at its `# PyTorch 写法` and `# Paddle 写法` comments.

    If several such comments do not pair up, or there are none, the block is kept whole as `code`.
    """
    code = block.fence.code
    markers = block.markers
    has_remarks = any(marker.remark for marker in markers)
    if not _are_paired(markers):
        markers = tuple(m for m in markers if m.line in (TORCH_MARKER, PADDLE_MARKER))
    if len(block.markers) == 1 and not _code(source, code.start, block.markers[0].line.start):
        half = _half(source, block.markers[0], code.end)
        is_torch = block.markers[0].side == "torch"
        yield Example(
            torch=half if is_torch else None, paddle=None if is_torch else half, at=block.fence.at
        )
    elif not _are_paired(markers) or (markers != block.markers and has_remarks):
        yield Example(code=code or None, at=block.fence.at)
    else:
        start = code.start
        for index in range(0, len(markers), 2):
            torch, paddle, *following = markers[index : index + 3]
            end = _next_pair_start(source, paddle, following[0]) if following else code.end
            yield Example(
                setup=_code(source, start, torch.line.start),
                torch=_half(source, torch, paddle.line.start),
                paddle=_half(source, paddle, end),
                at=torch.line.start if index else block.fence.at,
            )
            start = end


def _are_paired(markers: Sequence[Marker]) -> bool:
    return bool(markers) and [m.side for m in markers] == ["torch", "paddle"] * (len(markers) // 2)


def _half(source: Source, marker: Marker, end: int) -> Located | None:
    """The code from a comment such as `# PyTorch 写法` to `end`.

    The comment itself is included only if it has further text.
    """
    return _code(source, marker.line.start if marker.remark else marker.line.end, end)


def _code(source: Source, start: int, end: int) -> Located | None:
    text = source.text[start:end].rstrip()
    indent = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return excerpt(source, start + indent, start + len(text)) if text else None


def _next_pair_start(source: Source, previous: Marker, marker: Marker) -> int:
    """Where the next pair of halves starts, including the comments above its `marker`."""
    start = marker.line.start
    for line in reversed(source.text[previous.line.end : start].splitlines(keepends=True)[1:]):
        if line.strip() and not line.startswith("#"):
            break
        start -= len(line)
    return start
