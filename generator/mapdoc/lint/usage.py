"""How examples use the APIs that they are about."""

from itertools import islice

from mapdoc.lint.snippets import Call, calls
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Signature

_MODULES = ("torch", "paddle", "np", "numpy", "F", "math")


def calls_of(api: str, code: str | None) -> list[Call]:
    """The calls that are surely of `api`: by its full name, or as a method of some object."""
    leaf = api.rpartition(".")[2]
    if not code or leaf not in code:
        return []
    if not is_method(api):
        return [call for call in calls(code) if call.callee == api]
    return [
        call
        for call in calls(code)
        if call.callee.endswith(f".{leaf}") and call.callee.partition(".")[0] not in _MODULES
    ]


def passes(api: str, signature: Signature | None, code: str | None) -> set[str]:
    """The parameters to which the code's calls of `api` give a value."""
    names: set[str] = set()
    items = signature.parameters.values() if signature else ()
    for call in calls_of(api, code):
        reached = islice(items, len(call.positional))
        names.update(item.bare_name for item in reached if item.kind in ("positional", "args"))
        names.update(call.keywords)
    return names
