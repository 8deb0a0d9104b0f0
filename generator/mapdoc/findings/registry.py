"""Every kind of finding that any command reports, with its explanation.

A lint rule registers through its decorator, `mapdoc.lint.rule.rule`. The rules of file parsers and
of other commands are registered in the modules of `mapdoc.findings.reported`.
"""

from typing import Literal, NamedTuple

from mapdoc.findings.finding import Severity

Fixes = Literal["safe", "partly safe", "unsafe"]


class Rule(NamedTuple):
    name: str
    doc: str
    """One sentence that names the defect, followed by any details and samples."""
    severity: Severity = "error"
    fixes: Fixes | None = None
    """Which kind of fix the rule's findings have, if any."""
    ignorable: bool = False
    """Whether a record's `ignore` may name the rule."""
    where: str = ""
    """A remark that `mapdoc rule` prints on where the rule applies, as "from `mapdoc verify`"."""


RULES: dict[str, Rule] = {}


def register(*rules: Rule, ignorable: bool = False, where: str = "") -> frozenset[str]:
    """Add rules to `RULES`, all with the same `ignorable` and `where`. Returns their names."""
    RULES.update((rule.name, rule._replace(ignorable=ignorable, where=where)) for rule in rules)
    return frozenset(rule.name for rule in rules)
