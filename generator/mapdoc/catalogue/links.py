"""Links to the two manuals. Where no page is known, the link is a search of the manual."""

import re

from mapdoc.records.libraries import PADDLE, TORCH, library_for
from mapdoc.records.model import Alternative, Record, Target
from mapdoc.records.naming import is_api_name, is_method, namespace_of

SEARCH = "search"

_WEB_URL = re.compile(r"https?://[\w.-]+(:\d+)?([/?#][^\s<>\"\\]*)?")
_PADDLE_API_PAGE = re.compile(
    r"(?P<site>https://www\.paddlepaddle\.org\.cn/documentation/docs)/zh/"
    r"(?P<path>([\w.]+/)?api/paddle/[\w/]+)_cn\.html(#.*)?"
)
_TORCH_PAGE_EACH = re.compile(
    r"torch(\.(Tensor|autograd(\.functional)?|cuda|fft|jit|linalg|nn(\.functional|\.utils)?"
    r"|optim(\.lr_scheduler|\.Optimizer)?|signal\.windows|sparse))?"
)
_TORCH_SHARED_PAGES = {
    "torch.autocast": "amp",
    "torch.amp": "amp",
    "torch.cpu.amp": "amp",
    "torch.cuda.amp": "amp",
    "torch.distributed": "distributed",
    "torch.distributions": "distributions",
    "torch.hub": "hub",
    "torch.nn.Module": "generated/torch.nn.Module",
    "torch.nn.init": "nn.init",
    "torch.special": "special",
    "torch.utils.data": "data",
}


def is_web_url(url: str) -> bool:
    return _WEB_URL.fullmatch(url) is not None


def link_of(side: Record | Target | Alternative) -> str | None:
    """The link to show for an API: always `http` or `https`, or None for an unknown library."""
    if side.url and is_web_url(side.url):
        return str(side.url)
    return search_link(side.api) if side.url == SEARCH else derived_link(side.api)


def in_language(url: str | None, language: str) -> str | None:
    """Paddle's manual has its API pages and its search in English too."""
    if url is None or language != "en":
        return url
    if page := _PADDLE_API_PAGE.fullmatch(url):
        return f"{page['site']}/en/{page['path']}_en.html"
    return url.replace("/searchall?language=zh&", "/searchall?language=en&")


def derived_link(api: str) -> str | None:
    page = {TORCH: _torch_page, PADDLE: _paddle_page}.get(library_for(api))
    return (page(api) if page and is_api_name(api) else None) or search_link(api)


def search_link(api: str) -> str | None:
    prefix = library_for(api).search
    return prefix + api if prefix and is_api_name(api) else None


def _torch_page(api: str) -> str | None:
    namespace = namespace_of(api)
    if namespace.startswith("torch.distributions."):
        namespace = "torch.distributions"
    if page := _TORCH_SHARED_PAGES.get(api) or _TORCH_SHARED_PAGES.get(namespace):
        return f"{TORCH.manual}/{page}.html#{api}"
    if _TORCH_PAGE_EACH.fullmatch(namespace):
        return f"{TORCH.manual}/generated/{api}.html"
    return None


def _paddle_page(api: str) -> str | None:
    if api.startswith("paddle.compat.") or "._" in api:
        return None
    documented = namespace_of(api) if is_method(api) else api
    return f"{PADDLE.manual}/api/{documented.replace('.', '/')}_cn.html"
