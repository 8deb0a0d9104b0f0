"""A page's title, headings and signatures must name one API, and link to it."""

from collections.abc import Iterator

from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, on_pages, rule
from mapdoc.lint.rules.record.link import link_advice, unlisted_links
from mapdoc.lint.rules.record.name import invalid_names
from mapdoc.records.naming import is_api_name
from mapdoc.upstream.read.page import ApiBlock


def _blocks(subject: PageSubject, side: str) -> list[ApiBlock]:
    return [block for section in subject.page.sections if (block := getattr(section, side))]


@rule("name/title", "page")
def title(subject: PageSubject) -> Iterator[Hit]:
    """A page's title names another API than the rest of it does.

    Sample (torch.sinh.md):
        - ## [ 无参数 ]torch.sin
        + ## [ 无参数 ]torch.sinh
          ### [torch.sinh](https://pytorch.org/docs/stable/generated/torch.sinh.html)
    """
    api = subject.mapping.api
    written = subject.page.title
    if written and written.name != api:
        message = f"The page is about `{api}`. Write that in the title."
        yield Hit(written.name.start, message)


@rule("name/heading", "page")
def heading(subject: PageSubject) -> Iterator[Hit]:
    """The source's heading names another API than the rest of the page does.

    Sample:
          ## [ 无参数 ]torch.sinh
        - ### [torch.sin](https://pytorch.org/docs/stable/generated/torch.sinh.html)
        + ### [torch.sinh](https://pytorch.org/docs/stable/generated/torch.sinh.html)
    """
    api = subject.mapping.api
    for block in _blocks(subject, "torch"):
        if block.name != api:
            yield Hit(block.name.start, f"The page is about `{api}`. Write that in the heading.")


@rule("name/signature", "page")
def signature(subject: PageSubject) -> Iterator[Hit]:
    """A signature names another API than its heading or its page does.

    Sample:
          ## [ 无参数 ]torch.sinh
          ### [torch.sinh](https://pytorch.org/docs/stable/generated/torch.sinh.html)
          ```python
        - torch.sin(input)
        + torch.sinh(input)
          ```
    """
    for side in ("torch", "paddle"):
        for block in _blocks(subject, side):
            api = subject.mapping.api if side == "torch" else block.name
            if block.call and all(call.name != api for call in block.calls):
                name = block.call.name
                message = f"The signature is of `{name}`, not `{api}`. Correct the wrong one."
                yield Hit(name.start, message)


@on_pages("name/invalid")
def invalid(subject: PageSubject) -> Iterator[Hit]:
    targets = (one.paddle.api for one in subject.mapping.record.sections if one.paddle)
    # An enum's member may map to a string.
    return invalid_names(subject, (name for name in targets if name and name[0] not in "'\""))


@on_pages("link/unlisted")
def unlisted(subject: PageSubject) -> Iterator[Hit]:
    return unlisted_links(subject, subject.links(), "Link to its page")


@rule("link/empty", "page")
def empty(subject: PageSubject) -> Iterator[Hit]:
    """An API's heading has no link.

    Sample:
          ## [ 无参数 ]torch.seed
        - ### [torch.seed]()
        + ### [torch.seed](https://pytorch.org/docs/stable/generated/torch.seed.html)
    """
    for block in (*_blocks(subject, "torch"), *_blocks(subject, "paddle")):
        if not block.url and is_api_name(block.name):
            message = f"`{block.name}` has no link. {link_advice(subject, block.name)}"
            yield Hit(block.name.end if block.url is None else block.url.start, message)
