"""API names, and the file names and URLs made from them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

API_NAME_RULE = "An API's name is identifiers joined by dots, at most 200 characters: `torch.abs`."
UPPER = "__upper"
LOWER_CASE_CLASSES = frozenset(
    {"torch.device", "torch.layout", "torch.memory_format"}
    | {f"{side}.{name}" for side in ("torch", "paddle") for name in ("dtype", "finfo", "iinfo")}
)

_API_NAME = re.compile(r"[A-Za-z]\w*(\.\w+)*", re.ASCII)
_IN_PLACE = re.compile(
    r"[^_]_$|\.__(setitem|i(add|sub|mul|matmul|(true|floor)?div|mod|pow|and|x?or|[lr]shift))__$"
)
_SIBLING_MARKS = re.compile(r"(?<=^torch)\.Tensor(?=\.)|\.(?:cpu|cuda)?\.?amp\b|[123]d|_$")
# These get `UPPER` even while the lower-case name has no record, so adding one moves no URL.
_KNOWN_CLASHES = frozenset(
    {"torch.Tensor", "torch.Tensor.T", "torch.cuda.Stream", "torch.cpu.Stream", "torch.xpu.Stream"}
)


def is_in_place(api: str) -> bool:
    return bool(_IN_PLACE.search(api))


def is_api_name(name: str) -> bool:
    return len(name) <= 200 and _API_NAME.fullmatch(name) is not None


def library_of(api: str) -> str:
    return api.partition(".")[0]


def namespace_of(api: str) -> str:
    return api.rpartition(".")[0] or api


@lru_cache(maxsize=8192)
def is_method(api: str) -> bool:
    """Whether the name is that of a class's member, as `torch.Tensor.abs` is."""
    owner = namespace_of(api)
    return "." in api and (owner.rpartition(".")[2][:1].isupper() or owner in LOWER_CASE_CLASSES)


def is_private(api: str) -> bool:
    """Whether a part of the name starts with `_`. Special methods, as `__add__`, are public."""
    return any(part.startswith("_") and not part.endswith("__") for part in api.split("."))


def is_same_member(api: str, other: str) -> bool:
    """Whether both APIs are class members of the same name, so that `obj.name` fits either.

    Constants such as `ReduceOp.SUM` do not count, since code names their class too.
    """
    name = api.rpartition(".")[2]
    is_constant = name.isupper() and len(name) > 1
    return is_method(api) and is_method(other) and other.endswith(f".{name}") and not is_constant


def family_of(api: str) -> str:
    """A key that is equal for the variants of one API: function, method, in-place, `1d` to `3d`.

    For example, `torch.abs` and `torch.Tensor.abs_` both give `torch.abs`.
    """
    return _SIBLING_MARKS.sub("", api)


def slugs(apis: Iterable[str]) -> dict[str, str]:
    """A file stem for each API, distinct even where the file system ignores letter case."""
    twins = defaultdict(set)
    for api in apis:
        twins[api.lower()].add(str(api))
    stems = {}
    for names in twins.values():
        for rank, api in enumerate(sorted(names, reverse=True)):
            stems[api] = api + UPPER * max(rank, api in _KNOWN_CLASHES)
    return stems


def api_of_stem(stem: str) -> str:
    while stem.endswith(UPPER):
        stem = stem.removesuffix(UPPER)
    return stem


def api_of_file(path: str) -> str:
    """The API that a record, a page or an evidence file is named for."""
    return api_of_stem(stem_of(path))


def stem_of(path: str) -> str:
    """A file's name without its suffix. `Path.stem` is too slow to call for every record."""
    name = path.rpartition("/")[2]
    return name.rpartition(".")[0] or name


def record_path(stem: str) -> str:
    """The path of the record with this file stem, relative to the project's root."""
    return f"mappings/{library_of(stem)}/{stem}.yaml"
