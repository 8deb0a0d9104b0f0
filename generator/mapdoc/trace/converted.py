"""A recorded call with its conversion: the steps for each side, and the caveats that it meets."""

import ast
import re
from functools import cached_property
from typing import Any

from mapdoc.calls.facts import Applies, Circumstances, Facts, ValueKind
from mapdoc.calls.literals import value_of
from mapdoc.calls.operators import as_operator
from mapdoc.calls.syntax import FORWARD, dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import convert_by_rows, matcher_for
from mapdoc.conversion.nested import ConvertedCode, Use, convert_code
from mapdoc.records.model import InputKind
from mapdoc.running.api_kinds import kind_of_api
from mapdoc.running.execution import namespace
from mapdoc.running.facts import LATER, facts_of, has_ignored_labels
from mapdoc.running.layer_steps import inspect_layer
from mapdoc.running.program import slot_makers
from mapdoc.trace.jobs import Job
from mapdoc.trace.log import NONE
from mapdoc.trace.steps import Case, CaveatKey, Steps, StepWriter, input_steps, variables_in

_KINDS: dict[str, ValueKind] = {"tensor": "tensor", "list": "sequence"}


class Converted:
    def __init__(self, job: Job, case: Case, modules: dict[str, Any]) -> None:
        self._job, self._case, self._modules = job, case, modules
        self._use = _parsed(case.sample.use or "m")

    @cached_property
    def code(self) -> ConvertedCode:
        """By the records' rows and recipes, with no fixes but the case's."""
        call = self._case.sample.call
        code = convert_code(_parsed(call), self._find, self._kind_of, self._with_fixes)
        if code.why:
            plain = _parsed(re.sub(rf"={NONE}\b", "=None", call))
            return convert_code(plain, self._find, self._kind_of, self._with_fixes)
        return code

    @cached_property
    def names(self) -> dict[int, str]:
        """The parameter that each array is passed to."""
        names: dict[int, str] = {}
        for name, value in self._arguments.items():
            found = variables_in(ast.unparse(value))
            for place, at in enumerate(found, 1):
                names.setdefault(at, f"{name}{place}" if found[1:] else name)
        return names

    @cached_property
    def values(self) -> dict[str, Any]:
        """Each argument as an array or a literal, by its parameter."""
        arrays = {f"t{at}": array for at, array in enumerate(self._case.arrays)}
        given = self._arguments.items()
        return {name: arrays.get(dotted_name(node)) or value_of(node) for name, node in given}

    @cached_property
    def steps(self) -> dict[str, Steps]:
        case, traits = self._case, self._job.traits
        trees = {"torch": as_operator(_parsed(case.sample.call)), "paddle": self.code.tree}
        codes = {side: ast.unparse(ast.fix_missing_locations(tree)) for side, tree in trees.items()}
        ours = theirs = None
        if kind_of_api(case.sample.api, traits) == "layer":
            ours = inspect_layer(codes["torch"], "torch", self._inputs(case, "torch"))
            try:
                theirs = inspect_layer(codes["paddle"], "paddle", self._inputs(case, "paddle"))
            except Exception:
                theirs = None  # It is no layer, or cannot be built. Running it will show which.
        writer = StepWriter(case, self.names, traits, ours, theirs)  # type: ignore[arg-type]
        return {side: writer.steps(side, code) for side, code in codes.items()}

    def caveats_met(self, known: dict[InputKind, Applies]) -> dict[CaveatKey, Applies]:
        """For each caveat of each API in the call, the outermost API first."""
        case, sample = self._case, self._case.sample
        shows: dict[InputKind, bool] = {
            "gradient": case.aspect == "gradient",
            "fresh-weights": False,
            "ignored": has_ignored_labels(self.values),
            "numpy-scalar": "np." in sample.call,
            "view": case.is_shared or any(one.order for one in sample.data),
        }
        later: dict[InputKind, bool] = {
            "reused": case.is_shared or case.aspect == "result",
            "given-data": case.is_shared and sample.through == "data",
            "changed-in-place": case.aspect.startswith("view"),
            "member-read": sample.use.startswith("m."),
            "called-with-options": "=" in sample.use,
        }
        # The trace does not see all that later code does, so it rules none of that out.
        shows |= {kind: True for kind in later if later[kind]}
        around = Circumstances(
            self._job.traits,
            LATER | {kind: "yes" if holds else "no" for kind, holds in shows.items()} | known,
            other_inputs="no",
            forward=tuple(filter(None, map(self._facts_of, ast.walk(self._use)))),
            evaluate=self._is_true,
        )
        answers: dict[CaveatKey, Applies] = {}
        for use in reversed(self.code.uses):
            if use.mapping:
                conversion = convert_by_rows(use.mapping, use.node, self._facts_of)
                matcher = matcher_for(use.mapping, conversion, self._facts_of, around)
                for at, caveat in enumerate(use.mapping.caveats):
                    answers.setdefault((use.api, at), matcher.applies(caveat))
        return answers

    @cached_property
    def _arguments(self) -> dict[str, ast.expr]:
        """By parameter. What a layer or a distribution is then given is its `input`."""
        bindings = self.code.uses[-1].conversion.bindings
        given = dict(bindings[0].arguments) if bindings else {}
        if "self" in given and "input" not in given:
            given = {"input": given.pop("self"), **given}
        for at, value in enumerate(getattr(self._use, "args", ()), 1):
            given[f"input{at}" if at > 1 else "input"] = value
        return given | {one.arg: one.value for one in getattr(self._use, "keywords", ())}

    def _find(self, node: ast.expr) -> Mapping | str | None:
        if (name := dotted_name(node)).startswith("t0."):
            return self._job.mappings.get(name.replace("t0", "torch.Tensor", 1))
        return self._job.mappings.get(name, name) if name.startswith("torch") else None

    def _with_fixes(self, use: Use) -> Use:
        caveats = use.mapping.caveats if use.mapping else ()
        fixes = [caveats[at].fix for api, at in self._case.fixes if api == use.api]
        return use._replace(conversion=use.conversion.with_fixes([*filter(None, fixes)]))

    def _kind_of(self, node: ast.AST) -> Facts | None:
        """A conversion is told no more, so that it does not hold for this data alone."""
        found = variables_in(node.id) if isinstance(node, ast.Name) else []
        return Facts(_KINDS.get(self._case.sample.data[found[0]].form, "object")) if found else None

    def _facts_of(self, node: Any) -> Facts | None:
        known = self._kind_of(node)
        return known and facts_of(self._case.arrays[int(node.id[1:])])._replace(kind=known.kind)

    def _inputs(self, case: Case, side: str) -> dict[str, Any]:
        names = self._modules | slot_makers(side, case.arrays)
        exec("\n".join(input_steps(case, side)), names)
        return names

    def _is_true(self, condition: ast.expr) -> bool:
        """A condition that raises is not met."""
        try:
            names = self._inputs(self._case._replace(aspect="gradient"), "torch") | namespace(
                "torch"
            )
            names[FORWARD] = eval(ast.unparse(ast.List(getattr(self._use, "args", []))), names)
            return (truth := eval(ast.unparse(condition), names)) is not ... and bool(truth)
        except Exception:
            return False


def _parsed(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body
