"""Every kind of finding that any command reports, with its explanation.

A lint rule registers through its decorator, `mapdoc.lint.rule.rule`. What a reader or another
command reports is registered in a module of `mapdoc.findings.reported`.
"""

from typing import Literal, NamedTuple

from mapdoc.findings.finding import Severity

Fixes = Literal["safe", "partly safe", "unsafe"]


class Rule(NamedTuple):
    name: str
    doc: str
    """One sentence that names the defect, then any details and samples."""
    severity: Severity = "error"
    fixes: Fixes | None = None
    """The fixes that its findings may carry, as the rule reference describes them."""
    ignorable: bool = False
    """Whether a record's `ignore` may name it."""
    where: str = ""
    """What limits it, such as the one command that reports it."""


RULES: dict[str, Rule] = {}


def register(*rules: Rule, ignorable: bool = False, where: str = "") -> frozenset[str]:
    """Add rules that apply in one place. Returns their names."""
    RULES.update((rule.name, rule._replace(ignorable=ignorable, where=where)) for rule in rules)
    return frozenset(rule.name for rule in rules)
