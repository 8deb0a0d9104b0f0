"""Which parameters the runs passed, read from the code that a record and its evidence hold."""

import ast
import re
from collections.abc import Iterable, Iterator

from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.names import possible_apis
from mapdoc.catalogue.plan import RunPlan
from mapdoc.observed.evidence import Evidence
from mapdoc.records.signature import Parameter, bare_names


def untried_parameters(real: Mapping, evidence: Evidence, probed: Iterable[str]) -> tuple[str, ...]:
    """The mapped parameters that are neither `probed` nor passed by an example that ran."""
    examples = zip(real.record.examples, evidence.examples, strict=False)
    caveats = zip((caveat.example for caveat in real.caveats), evidence.caveats, strict=False)
    codes = [
        f"{example.setup or ''}\n{example.torch}"
        for example, run in (*examples, *caveats)
        if example and run and run.outcome in ("agrees", "differs")
    ]
    tried = {item.bare_name for code in codes for item in passed_parameters(real, code, real.api)}
    tried.update(probed)
    return tuple(name for name in mapped_parameters(real) if name not in tried)


def mapped_parameters(real: Mapping) -> list[str]:
    names: list[str] = []
    for variant in real.variants:
        for pair in (*variant.pairs, *variant.unlisted):
            if pair.row.convert or (pair.row.paddle and pair.action != "unsupported"):
                names += bare_names(pair.row.torch)
        read = re.findall(r"\w+", variant.section.recipe or "")
        parameters = variant.torch.parameters if variant.torch else {}
        names += [name for name in parameters if name in read]
        # `**kwargs` names no parameter.
        names = [n for n in names if n not in parameters or parameters[n].kind != "kwargs"]
    return [name for name in dict.fromkeys(names) if name != "self"]


def first_probes_reading(plan: RunPlan, evidence: Evidence) -> Evidence:
    """Format 1 keeps only the calls that differ, so little more than those can be claimed."""
    real, differences, probed = plan.real, [], set()
    for found in evidence.differences:
        passed = list(passed_parameters(real, found.torch_code, plan.api))
        probed |= {item.bare_name for item in passed}
        is_plain = all(item.default is None for item in passed)
        is_ordinary = found.inputs in ("ordinary", "negative")
        differences.append(found._replace(everyday=is_plain and is_ordinary))
    if evidence.calls and not real.record.overloads and (signature := real.variants[0].torch):
        probed |= {name for name, item in signature.parameters.items() if item.required}
    return evidence._replace(
        differences=tuple(differences),
        everyday="differs" if any(found.everyday for found in differences) else "untried",
        untried=untried_parameters(real, evidence, probed),
    )


def passed_parameters(real: Mapping, code: str, api: str) -> Iterator[Parameter]:
    """Those passed at other than their default, in calls of `real` or of its alias `api`."""
    signatures = [variant.torch for variant in real.variants if variant.torch]
    for call in _calls(code, {api, real.api}):
        # By position, an argument counts only where every overload that has room for the call
        # gives it the same name.
        names_in = [signature.positional for signature in signatures]
        roomy = [names for names in names_in if len(names) >= len(call.args)]
        places = zip(call.args, *(roomy or names_in), strict=False)
        values = {names[0]: value for value, *names in places if len(set(names)) == 1}
        values |= {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        for signature in signatures:
            is_spread = any(isinstance(argument, ast.Starred) for argument in call.args)
            if is_spread or call.args[len(signature.positional) :]:
                yield from (item for item in signature.parameters.values() if item.kind == "args")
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
