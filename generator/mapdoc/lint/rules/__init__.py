"""The rules, in packages by what they read. Each module registers its own."""

import os
from functools import cache
from importlib import import_module

from mapdoc.findings.reported import reading
from mapdoc.lint.rule import CHECKS, Check, Scope


def load_rules(*scopes: Scope) -> None:
    """Import the rule modules that these scopes need, or all of them if no scope is given.

    The `prose` and `record` packages are always imported.
    """
    for package in ("prose", "record", "page", "framework"):
        if package in ("prose", "record", *scopes) or not scopes:
            for name in os.listdir(os.path.join(os.path.dirname(__file__), package)):
                if name.endswith(".py") and name[0].isalpha():
                    import_module(f"{__name__}.{package}.{name.removesuffix('.py')}")


@cache
def checks_in(*scopes: Scope) -> tuple[Check, ...]:
    load_rules(*scopes)
    return tuple(sorted((c for c in CHECKS if c.scope in scopes), key=lambda check: check.name))


@cache
def rules_run(*scopes: Scope, excluding: frozenset[str] = frozenset()) -> frozenset[str]:
    """The names of the rules that run on a readable file in these scopes."""
    return (reading.NAMES | {check.name for check in checks_in(*scopes)}) - excluding
