"""Which parameters `verify` has tested, read from the code of examples and stored differences."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress

from mapdoc.calls.binding import Mismatch, bind
from mapdoc.calls.facts import no_hint
from mapdoc.calls.syntax import names_read, nodes_of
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
    """The torch parameters that the record's rows or recipes carry over to Paddle."""
    names: list[str] = []
    for variant in real.variants:
        for pair in (*variant.pairs, *variant.unlisted):
            if pair.row.convert or (pair.row.paddle and pair.action != "unsupported"):
                names += bare_names(pair.row.torch)
        read = names_read(variant.section.recipe)
        parameters = variant.torch.parameters if variant.torch else {}
        names += [name for name in parameters if name in read]
        # `**kwargs` names no parameter.
        names = [n for n in names if n not in parameters or parameters[n].kind != "kwargs"]
    return [name for name in dict.fromkeys(names) if name != "self"]


def first_probes_reading(plan: RunPlan, evidence: Evidence) -> Evidence:
    """Evidence of format 1, with `everyday` and `untried` worked out from what it stores.

    That format keeps only the calls that differ, so it never shows that everyday calls agree.
    """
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
    """The parameters that `code` passes at other than their default, to `real` or its alias."""
    for call in _calls(code, {api, real.api}):
        bindings = []
        for signature in real.signatures:
            with suppress(Mismatch):
                bindings.append(bind(signature, call.args, call.keywords))
        likely = [binding for binding in bindings if binding.fits(no_hint)] or bindings
        for name, value in likely[0].arguments.items() if likely else ():
            item = likely[0].parameters[name]
            is_default = item.default and same_default(item.default, ast.unparse(value))
            # An argument counts only where each overload that the call may mean names it alike.
            if not is_default and all(name in binding.arguments for binding in likely):
                yield item


def _calls(code: str, apis: set[str]) -> Iterator[ast.Call]:
    members = {api.rpartition(".")[2] for api in apis}
    for node in nodes_of(code):
        match node:
            case ast.Call(ast.Attribute(owner, member) as callee) if member in members:
                is_name = isinstance(owner, ast.Name | ast.Attribute)
                if apis & {*possible_apis(ast.unparse(callee) if is_name else f"x.{member}")}:
                    yield node
