"""Which APIs a name may mean, as it stands in code. `code.js` does the same in the browser."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mapdoc.records.naming import is_method, library_of, namespace_of


@cache
def usual_names() -> dict[str, Any]:
    text = Path(__file__).with_name("usual_names.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


@cache
def typed_names() -> dict[str, Any]:
    """The table of usual import and variable names, widened for names that a user types in."""
    table = dict(usual_names())
    looser = table.pop("typed")
    return table | {
        "imports": table["imports"] | looser["imports"],
        "receivers": table["receivers"] | looser["receivers"],
        "any_receiver": table["any_receiver"] + looser["any_receiver"],
    }


def possible_apis(name: str, table: dict[str, Any] | None = None) -> list[str]:
    """The full names that `name` may mean, likeliest first, whether or not they have records."""
    table, head = table or usual_names(), library_of(name)
    if "." in name and head in table["foreign"]:
        return []
    written = [imported_api(name, table)] if head in table["imports"] else [name, f"torch.{name}"]
    apis = [api for full in filter(None, written) for api in with_inherited(full)]
    return apis + members(name, table)


def typed_apis(name: str) -> list[str]:
    """The full names that a name typed by a user may mean, wherever it was imported from."""
    table, head = typed_names(), library_of(name)
    apis = possible_apis(name, table)
    if apis and head not in (*table["imports"], "paddle"):
        # `Binomial` is a class, where `X` is a variable.
        if re.match("[A-Z][a-z]", namespace_of(name).rpartition(".")[2]) and "." in name:
            apis = [name, f"torch.{name}"]
        apis += [f"{home}.{name}" for home in table["homes"]]
    apis = [api for api in apis if not is_own_attribute(name, api)]
    return [*dict.fromkeys(each for api in apis for each in with_inherited(api))]


def is_own_attribute(name: str, api: str) -> bool:
    """Whether `api` mistakes an object's own attribute, as `self.norm`, for a tensor's method."""
    owner, table = name.rpartition(".")[0], typed_names()
    if owner not in table["own_objects"]:
        return False
    return api in members(name, table) and namespace_of(api) != table["receivers"].get(owner)


def imported_api(name: str, table: dict[str, Any] | None = None) -> str | None:
    """The full name for one such as `F.relu`, or None if it starts with no usual import."""
    head, dot, rest = name.partition(".")
    module = (table or usual_names())["imports"].get(head)
    return f"{module}{dot}{rest}" if module else None


def with_inherited(api: str) -> list[str]:
    """The name, and then the base class's member: `Optimizer.step` after `Adam.step`."""
    owner, _, member = api.rpartition(".")
    bases = usual_names()["bases"]
    base = is_method(api) and (bases.get(owner) or bases.get(namespace_of(owner)))
    return [api, f"{base}.{member}"] if base else [api]


def members(name: str, table: dict[str, Any] | None = None) -> list[str]:
    """The class members that a name such as `x.view` may be, going by the variable's name."""
    table, head = table or usual_names(), library_of(name)
    owner, _, member = name.rpartition(".")
    is_module = head in (*table["imports"], *table["foreign"], "paddle")
    words = re.findall("[A-Za-z][a-z]+", owner.rpartition(".")[2]) or [""]
    named = table["receivers"].get(words[-1].lower())
    # `dist` and `optim` are usual names of objects as well as of modules.
    if not owner or (is_module and not (named and owner == head)):
        return []
    classes = [named, "torch.Tensor"] if named else table["any_receiver"]
    return [f"{class_name}.{member}" for class_name in classes]
