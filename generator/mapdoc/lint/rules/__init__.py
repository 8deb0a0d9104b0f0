"""The rules, in packages by what they read. Every module is loaded and registers its own."""

import os
from functools import cache
from importlib import import_module

from mapdoc.lint.rule import RULES, Rule, Scope

_PACKAGES = ("prose", "record", "page", "framework")


@cache
def all_rules() -> dict[str, Rule]:
    for package in _PACKAGES:
        for name in os.listdir(os.path.join(os.path.dirname(__file__), package)):
            if name.endswith(".py") and name[0].isalpha():
                import_module(f"{__name__}.{package}.{name.removesuffix('.py')}")
    return dict(sorted(RULES.items()))


@cache
def rules_in(*scopes: Scope) -> tuple[Rule, ...]:
    return tuple(rule for rule in all_rules().values() if rule.scope in scopes)


@cache
def names_in(*scopes: Scope) -> frozenset[str]:
    return frozenset(rule.name for rule in rules_in(*scopes))
