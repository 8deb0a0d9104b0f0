"""Which APIs the snapshot covers. `scope.toml` has the lists, and explains each."""

import re
import tomllib
from pathlib import Path

_SCOPE = tomllib.loads(Path(__file__).with_name("scope.toml").read_text("utf-8"))


def _pattern(key: str) -> re.Pattern[str]:
    return re.compile("|".join(_SCOPE["patterns"][key]))


WALKED = _pattern("walked")
SKIPPED = _pattern("skipped")
FACADES = _pattern("facades")
DEVICE_PACKAGES = _pattern("device-packages")
_PRIVATE = _pattern("private")
EXTRA_NAMES: list[str] = _SCOPE["extra-names"]
ALSO_CALLABLE: dict[str, str] = _SCOPE["also-callable"]
BUILD_DEPENDENT: dict[str, list[str]] = dict.fromkeys(
    _SCOPE["build-dependent"]["namespaces"], _SCOPE["build-dependent"]["members"]
)
# A class with more members is an enumeration, or repeats `Tensor` as `torch.FloatTensor` does.
MAX_MEMBERS = 100


def is_wanted(name: str) -> bool:
    """Whether the last part of a dotted name is public, or is a private name in common use."""
    member = name.rpartition(".")[2]
    public = member.isidentifier() and member.isascii() and not member.startswith("_")
    return public or bool(_PRIVATE.fullmatch(name))


def is_build_dependent(name: str) -> bool:
    """Whether only some builds have this API, or the class that it is a member of."""
    return any(
        name.startswith(f"{namespace}.") and name[len(namespace) + 1 :].split(".")[0] in members
        for namespace, members in BUILD_DEPENDENT.items()
    )
