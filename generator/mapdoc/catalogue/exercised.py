"""Which parameters the runs passed, read from the code that a record and its evidence hold."""

import ast
from collections.abc import Iterator

from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import possible_apis
from mapdoc.observed.evidence import Evidence
from mapdoc.records.signature import Parameter, bare_names


def untried_parameters(real: Mapping, evidence: Evidence) -> list[str]:
    """Evidence keeps no call of a probe that agreed, so only its required arguments count."""
    record = real.record
    examples = zip(record.examples, evidence.examples, strict=False)
    caveats = zip((caveat.example for caveat in record.caveats), evidence.caveats, strict=False)
    codes = [found.torch_code for found in evidence.differences] + [
        example.torch or ""
        for example, run in (*examples, *caveats)
        if example and run and run.outcome in ("agrees", "differs")
    ]
    tried = {item.bare_name for code in codes for item in passed_parameters(real, code, real.api)}
    if evidence.calls and not record.overloads and (signature := real.variants[0].torch):
        tried |= {name for name, item in signature.parameters.items() if item.required}
    rows = (pair.row for variant in real.variants for pair in (*variant.pairs, *variant.unlisted))
    mapped = (name for row in rows if row.paddle or row.convert for name in bare_names(row.torch))
    return [name for name in dict.fromkeys(mapped) if name not in tried]


def passed_parameters(real: Mapping, code: str, api: str) -> Iterator[Parameter]:
    """Those passed at other than their default, in calls of `real` or of its alias `api`."""
    signatures = [variant.torch for variant in real.variants if variant.torch]
    for call in _calls(code, {api, real.api}):
        # By position, an argument counts only where every overload gives it the same name.
        places = zip(call.args, *(signature.positional for signature in signatures), strict=False)
        values = {names[0]: value for value, *names in places if len(set(names)) == 1}
        values |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        for name, value in values.items():
            for item in filter(None, (signature.get(name) for signature in signatures)):
                if not (item.default and same_default(item.default, ast.unparse(value))):
                    yield item


def _calls(code: str, apis: set[str]) -> Iterator[ast.Call]:
    try:
        nodes = ast.walk(ast.parse(code))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    members = {api.rpartition(".")[2] for api in apis}
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(owner, member) as callee) if member in members:
                is_name = isinstance(owner, ast.Name | ast.Attribute)
                if apis & {*possible_apis(ast.unparse(callee) if is_name else f"x.{member}")}:
                    yield node
