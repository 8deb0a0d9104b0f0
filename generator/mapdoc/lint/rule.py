"""What a rule is: a decorated generator whose docstring explains it and holds its samples."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from mapdoc.findings import Edit, Severity

Scope = Literal["prose", "record", "page", "catalogue", "framework"]
Check = TypeVar("Check", bound=Callable[..., Iterable["Hit"]])


class Hit(NamedTuple):
    """What a rule yields. The engine adds the rule's name, the file and the API."""

    offset: int
    message: str
    param: str | None = None
    fix: Edit | None = None


class Rule(NamedTuple):
    name: str
    scope: Scope
    severity: Severity
    check: Callable[..., Iterable[Any]]


RULES: dict[str, Rule] = {}


def rule(name: str, scope: Scope, severity: Severity = "error") -> Callable[[Check], Check]:
    """Register a check. Its scope decides when it runs and what it is given."""

    def register(check: Check) -> Check:
        RULES[name] = Rule(name, scope, severity, check)
        return check

    return register
