"""Where a library's manual describes an API, going by the packaged lists and patterns."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mapdoc.records.naming import is_method, library_of, namespace_of

_PADDLE_LAYER_ALIAS = re.compile(r"(paddle\.nn\.[A-Z]\w*[123])d")
_DISTRIBUTION = re.compile(r"torch\.distributions\.[a-z]\w*\.\w+")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MODEL = re.compile(r"torchvision\.models(\.(detection|segmentation|video))?\.[a-z]\w*")
_WEIGHTS = re.compile(r"(torchvision\.models\..+)_Weights")


def page_of(api: str) -> str | None:
    """The path and anchor of the API's own entry, or else of the nearest that describes it."""
    return next(filter(None, map(_own_page, nearest_names(api))), None)


def own_entry_of(api: str) -> str | None:
    """The path and anchor of the API's entry in its manual, or None.

    Unlike `page_of`, it never falls back on a similar API, such as the out-of-place version.
    """
    return next(filter(None, map(_own_page, nearest_names(api, twins=False))), None)


def nearest_names(api: str, twins: bool = True) -> Iterator[str]:
    """Names whose entries may describe the API: its own, its aliases, its twins, and its class.

    Twins are the same operation out of place, or in a sibling namespace. Without `twins`, `Tensor`
    is left out too, since its page lists its members one by one.
    """
    layout = _data("manual_layout")
    namespace, _, leaf = api.rpartition(".")
    yield api
    if other := _described_by().get(api):
        yield other
    if moved := layout["moved_namespaces"].get(namespace):
        yield from nearest_names(f"{moved}.{leaf}", twins)
    if alias := _PADDLE_LAYER_ALIAS.fullmatch(api):
        yield f"{alias[1]}D"
    if weights := _WEIGHTS.fullmatch(api):
        yield weights[1].lower()
    plain = leaf.removesuffix("_with_indices").removesuffix("_")
    for place in layout["sibling_namespaces"].get(namespace, ()):
        if twins:
            yield from (f"{place}.{name}" for name in (leaf, plain))
        elif place.startswith(f"{namespace}.") and namespace != "torch":
            # The manual lists it under the module that defines it.
            yield f"{place}.{leaf}"
    if namespace == "torch.distributions" and leaf[:1].isupper():
        module = "transforms" if leaf.endswith("Transform") else _WORD_START.sub("_", leaf).lower()
        yield f"{namespace}.{module}.{leaf}"
    elif is_method(api) and (twins or not namespace.endswith(".Tensor")):
        yield from nearest_names(namespace, twins)


def _own_page(api: str) -> str | None:
    """The path and anchor of the entry for exactly this name, or None."""
    layout = _data("manual_layout")
    if address := layout["addresses"].get(api):
        return str(address if "#" in address else f"{address}#{api}")
    if api in _listed():
        return f"generated/{api}.html#{api}"
    if "._" in api or api in _without_page():
        return None
    if library_of(api) == "paddle":
        return _paddle_page(api)
    namespace = namespace_of(api)
    if _DISTRIBUTION.fullmatch(api):
        return f"distributions.html#{api}"
    if _MODEL.fullmatch(api):
        return f"models/generated/{api}.html#{api}"
    if page := layout["namespace_pages"].get(namespace):
        return f"{page}.html#{api}"
    return f"generated/{api}.html#{api}" if namespace in layout["generated"].split() else None


def _paddle_page(api: str) -> str | None:
    if anchor := _tensor_anchors().get(api):
        return f"api/paddle/Tensor__upper_cn.html#{anchor}"
    is_moved = namespace_of(api) in _data("manual_layout")["moved_namespaces"]
    if is_method(api) or is_moved or _PADDLE_LAYER_ALIAS.fullmatch(api) or "." not in api:
        return None
    return f"api/{api.replace('.', '/')}_cn.html#{api}"


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


@cache
def _listed() -> set[str]:
    lists = _data("manual_contents")["generated"]
    return {f"{namespace}.{name}" for namespace, names in lists.items() for name in names.split()}


@cache
def _described_by() -> dict[str, str]:
    groups = _data("manual_layout")["describes"]
    return {name: entry for entry, names in groups.items() for name in names.split()}


@cache
def _without_page() -> set[str]:
    return {*_data("manual_layout")["undocumented"].split(), *_described_by()}


@cache
def _tensor_anchors() -> dict[str, str]:
    return {
        f"paddle.Tensor.{name}": f"{name.strip('_').replace('_', '-')}-{rest}".rstrip("-")
        for rest, names in _data("manual_contents")["tensor_headings"].items()
        for name in names.split()
    }
