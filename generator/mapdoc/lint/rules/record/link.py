"""Rules on links to PyTorch's and Paddle's manuals. Nothing here uses the network."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from mapdoc.catalogue.links import (
    derived_link,
    is_search,
    is_web_url,
    link_of,
    linked_sides,
    own_link,
    pinned_release,
    search_link,
)
from mapdoc.lint.claims import is_said_gone
from mapdoc.lint.rule import Hit, Link, Subject, rule
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import library_for
from mapdoc.records.naming import UPPER, is_method, library_of, namespace_of

_GENERAL_PAGES = ("Overview", "index", "Tensor")


def _publisher_of(url: str) -> str | None:
    host = url.partition("//")[2].partition("/")[0]
    return "PyTorch" if "pytorch.org" in host else "Paddle" if "paddlepaddle.org" in host else None


def link_advice(subject: Subject, api: str) -> str:
    for_page = "Link to its page."
    if link := own_link(api):
        for_page = f"Link to its page, probably {link}"
    elif search := search_link(api):
        for_page = f"If the manual has no entry for it, link to its source code or to {search}"
    return subject.advice("Correct it, or leave `url` out to have it derived.", for_page)


@rule("link/malformed", "record")
def malformed(subject: Subject) -> Iterator[Hit]:
    """A link is not one `http` or `https` URL. In a record it may also be `search`.

    Sample:
          api: torch.abs
        - url: pytorch.org/docs/stable/generated/torch.abs.html
        + url: search
    """
    for api, url, _ in subject.links():
        path = url.partition("#")[0].partition("?")[0]
        if not is_web_url(url) or path.count("://") > 1 or path.count(".html") > 1:
            message = f"This is not a URL that starts with `https://`. {link_advice(subject, api)}"
            yield Hit(subject.source.offset(url), message)
        elif "/docs/zh/" in path and "/api/paddle/" in path and not path.endswith("_cn.html"):
            message = f"Paddle's Chinese API pages end in `_cn.html`. {link_advice(subject, api)}"
            yield Hit(subject.source.offset(url), message)


@rule("link/wrong-site", "record")
def wrong_site(subject: Subject) -> Iterator[Hit]:
    """A Paddle API links to PyTorch's site, or the other way round.

    Sample:
          api: torch.abs
        - url: https://www.paddlepaddle.org.cn/documentation/docs/zh/api/paddle/abs_cn.html
        + url: https://pytorch.org/docs/stable/generated/torch.abs.html
    """
    for api, url, _ in subject.links():
        owner, site = library_for(api).publisher, _publisher_of(url)
        if owner and site and owner != site:
            message = f"`{api}` links to {site}'s site. {link_advice(subject, api)}"
            yield Hit(subject.source.offset(url), message)


@rule("link/pinned-release", "record")
def pinned(subject: Subject) -> Iterator[Hit]:
    """A link leads to the manual of one release, and so goes out of date.

    Link to PyTorch's `stable` manual and to Paddle's `develop`. An API that has been removed may
    link to the last manual that has it.

    Sample:
          api: torch.abs
        - url: https://pytorch.org/docs/1.13/generated/torch.abs.html
        + url: https://pytorch.org/docs/stable/generated/torch.abs.html
    """
    for api, url, _ in subject.links():
        release = pinned_release(url) if _publisher_of(url) else None
        if release and not _is_removed(subject, api):
            message = f"This link pins the manual of release {release}. {link_advice(subject, api)}"
            yield Hit(subject.source.offset(url), message)


def _is_removed(subject: Subject, api: str) -> bool:
    if found := subject.snapshot.find(api):
        return not found.usable
    return api == subject.mapping.api and is_said_gone(subject.mapping.record)


def _as_anchor(name: str) -> str:
    """The name in a form for comparing with URL anchors: `max_pool2d` gives `-max-pool2d-`."""
    return f"-{'-'.join(re.findall('[a-z0-9]+', name.lower()))}-"


def _other_page(api: str, address: str) -> str | None:
    """The topic of the URL's page, if that is an API other than `api` or its class."""
    topic = re.sub(rf"({UPPER})?(_cn|_en)?\.html$", "", address.rpartition("/")[2])
    *_, parent, leaf = "", *api.split(".")
    if "/generated/" in address:
        # A method's page only refers to the function's, so either will do.
        fits = api.startswith(f"{topic}.") or topic.endswith(f".{leaf}")
    else:
        # Paddle documents an in-place twin, and a class's members, on one page.
        names = (leaf.rstrip("_"), parent.capitalize(), parent if is_method(api) else "")
        fits = "/api/" not in address or topic.rstrip("_") in (*names, *_GENERAL_PAGES)
    return None if fits else topic


def _other_anchor(api: str, address: str, anchor: str) -> str | None:
    *_, parent, leaf = "", *api.split(".")
    is_about_one = anchor.startswith("torch") or "/api/" in address
    if not is_about_one or re.fullmatch(r"id\d+|paddle|(torch-)?tensor|", anchor):
        return None
    words = _as_anchor(anchor)
    names_class = parent != "Tensor" and words.endswith(_as_anchor(parent))
    return None if _as_anchor(leaf) in words or names_class else anchor


def _other_topic(api: str, url: str) -> str | None:
    """What the URL's page or anchor is about, if that is surely not `api`."""
    address, _, anchor = url.partition("#")
    address = address.partition("?")[0]
    return _other_page(api, address) or _other_anchor(api, address, anchor)


def _documented_api(url: str) -> str | None:
    """The full name of the API whose entry the URL leads to, if the URL spells it out."""
    address, _, anchor = url.partition("#")
    address = address.partition("?")[0]
    if page := re.search(rf"/(?:generated|api)/([\w./]+?)(?:{UPPER})?(?:_cn|_en)?\.html$", address):
        return page[1].replace("/", ".")
    return anchor if "." in anchor else None


def _namesake(subject: Subject, api: str, url: str) -> str | None:
    """The API that the URL is about, if that shares only its last name with `api` or its class."""
    topic = _documented_api(url) or ""
    home, _, leaf = topic.rpartition(".")
    names = (api, namespace_of(api)) if is_method(api) else (api,)
    own = next((one for one in names if _last_name(one) == leaf.rstrip("_")), None)
    if not (own and home) or home == namespace_of(own) or not subject.snapshot.usable(own):
        return None
    if _is_same_api(subject.snapshot, own, topic):
        return None
    from mapdoc.catalogue.manual_pages import nearest_names

    # An API with no entry of its own may link to a near one, as `torch.celu` to `F.celu`.
    return None if topic in nearest_names(api, twins=not own_link(api)) else topic


def _last_name(api: str) -> str:
    return api.rpartition(".")[2].rstrip("_")


def _is_same_api(snapshot: Snapshot, api: str, other: str) -> bool:
    """Whether two names may be one API, or a tensor's method and its function."""
    if ".Tensor." in api:
        function = api.replace(".Tensor.", ".").rstrip("_")
        # Without a function at the top level, the method's may be in any namespace.
        return not snapshot.usable(function) or _is_same_api(snapshot, function, other.rstrip("_"))
    if is_method(api) and is_method(other):
        owners = namespace_of(api), namespace_of(other)
        if _is_same_api(snapshot, *owners):
            return True
    ours, theirs = snapshot.find(api), snapshot.find(other)
    if not (ours and theirs):
        # The manual may list an API under the module that defines it, which the snapshot skips.
        return other.startswith(f"{namespace_of(api)}.")
    names = [{one.api, one.same_as, one.alias_for} - {None} for one in (ours, theirs)]
    return not names[0].isdisjoint(names[1])


@rule("link/other-api", "record")
def other_api(subject: Subject) -> Iterator[Hit]:
    """A link leads to the page or anchor of another API.

    An API of the same last name in another namespace counts, unless the two are one object, or a
    tensor's method and its function.

    Sample:
          api: torch.lu
        - url: https://pytorch.org/docs/stable/generated/torch.inverse.html
        + url: https://pytorch.org/docs/stable/generated/torch.lu.html
    """
    for link in subject.links():
        api, url, _ = link
        site = _publisher_of(url)
        if not site or site != library_for(api).publisher:
            continue
        topic = _other_topic(api, url) or _namesake(subject, api, url)
        # An API with no entry of its own links to the nearest one that describes it.
        if not topic or url in (derived_link(api), _inventory_links(subject).get(api)):
            continue
        # Where the heading is what is wrong, `name/signature` says so.
        others = _other_names(subject, link)
        if all(_other_topic(name, url) or _namesake(subject, name, url) for name in others):
            message = f"This link is about `{topic[:60]}`, not `{api}`. {link_advice(subject, api)}"
            yield Hit(subject.source.offset(url), message)


def _inventory_links(subject: Subject) -> dict[str, str]:
    if not (subject.project and subject.project.settings.link_lists):
        return {}
    from mapdoc.catalogue.link_lists import link_lists

    return link_lists(subject.project).links


def _other_names(subject: Subject, link: Link) -> list[str]:
    """Other names of the API that the link may rightly be about.

    They are the name in the page's Paddle signature, and the usual name of the API or its class.
    """
    api = link.api
    found = subject.snapshot.find(namespace_of(api) if is_method(api) else api)
    return list(filter(None, (link.name_in_signature, found and found.same_as)))


@rule("link/unlisted", "yaml")
def unlisted(subject: Subject) -> Iterator[Hit]:
    """A link, written or derived, leads to a page that the manual's list lacks.

    The rule runs where the setting `link_lists` names Sphinx `objects.inv` files, or text files
    with one page's path a line. A list covers the library that its pages are about.

    Sample (mappings/_config.yaml):
          link_lists: [pages.txt]

    Sample (pages.txt):
          api/paddle/abs_cn.html

    Sample:
          api: torch.neg
        - paddle: {api: paddle.neg}
        + paddle: {api: paddle.neg, url: search}
    """
    sides = linked_sides(subject.mapping.record)
    # Lazy, since deriving a link loads the manuals' layout, and most projects have no lists.
    derived = (Link(side.api, link_of(side) or "") for side in sides if not side.url)
    inventory = _inventory_links(subject)
    links = (link for link in chain(subject.links(), derived) if link.api not in inventory)
    return unlisted_links(subject, links, "Give its page in `url`, or `search`")


def unlisted_links(subject: Subject, links: Iterable[Link], advice: str) -> Iterator[Hit]:
    if not (subject.project and subject.project.settings.link_lists):
        return
    from mapdoc.catalogue.link_lists import is_listed, link_lists

    for api, url, _ in links:
        pages = link_lists(subject.project).pages.get(library_of(api))
        is_manual = _publisher_of(url) == library_for(api).publisher and not is_search(url)
        if pages and is_manual and not is_listed(url, pages):
            offset = subject.source.offset(url) or subject.source.offset(api)
            yield Hit(offset, f"The manual has no page at {url}. {advice}.")
