"""The rules, in packages by what they read. Each module registers its own."""

import os
from functools import cache
from importlib import import_module

from mapdoc.findings.reported import reading
from mapdoc.lint.rule import CHECKS, Check, Scope


def load_rules(*scopes: Scope) -> None:
    """Load the rules of these scopes, and perhaps others. With no scope, load all."""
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
def rules_run(*scopes: Scope, less: frozenset[str] = frozenset()) -> frozenset[str]:
    """The names of all that is checked in a file that could be read."""
    return (reading.NAMES | {check.name for check in checks_in(*scopes)}) - less
