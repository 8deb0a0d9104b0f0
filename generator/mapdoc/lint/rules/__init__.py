"""The rules, in packages by what they read. Every module is loaded and registers its own."""

import os
from functools import cache
from importlib import import_module

from mapdoc.findings.reported import reading
from mapdoc.lint.rule import CHECKS, Check, Scope

_PACKAGES = ("prose", "record", "page", "framework")


@cache
def load_rules() -> None:
    for package in _PACKAGES:
        for name in os.listdir(os.path.join(os.path.dirname(__file__), package)):
            if name.endswith(".py") and name[0].isalpha():
                import_module(f"{__name__}.{package}.{name.removesuffix('.py')}")


@cache
def checks_in(*scopes: Scope) -> tuple[Check, ...]:
    load_rules()
    return tuple(check for _, check in sorted(CHECKS.items()) if check.scope in scopes)


@cache
def rules_run(*scopes: Scope) -> frozenset[str]:
    """The names of all that is checked in a file that could be read."""
    return reading.NAMES | {check.name for check in checks_in(*scopes)}
