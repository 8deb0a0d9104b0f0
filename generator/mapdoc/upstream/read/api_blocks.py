"""Read `### [name](url)` and the signatures below it."""

import re

from mapdoc.core.source import Located, Source, located
from mapdoc.upstream.read.blocks import excerpt, name_in
from mapdoc.upstream.read.page import ApiBlock, Fence, Heading, PageSignature
from mapdoc.upstream.spans import group, part

_LINK = re.compile(r"\[(?P<name>(?:[^\]\\]|\\.)*+)\] *(?:[(（](?P<url>.*?)[)）]?$)?")
_BARE_NAME = re.compile(
    r"(?P<name>[A-Za-z][\w\\]*+(?:\.[\w\\]++)++)(?:\((?P<url>.*)\))?$", re.ASCII
)
_CALL = re.compile(r"(?:class |def )?(?P<name>[A-Za-z_][A-Za-z0-9_.]*+)[ \t]*+(?P<rest>[(（]|$)")
_LINE = re.compile(r"\S[^\n]*")


def read_link(text: Located) -> tuple[Located, Located | None] | None:
    """The name and URL of `[name](url)`, or of a bare dotted name."""
    link = _LINK.match(text) or _BARE_NAME.match(text)
    if link is None:
        return None
    url = None if link["url"] is None else group(text, link, "url")
    return name_in(group(text, link, "name")), url


def read_api_heading(heading: Heading) -> ApiBlock | None:
    link = read_link(heading.text) if heading.level < 4 or "](" in heading.text else None
    return ApiBlock(heading, *link) if link else None


def with_signatures(source: Source, block: ApiBlock, fence: Fence) -> ApiBlock:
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
