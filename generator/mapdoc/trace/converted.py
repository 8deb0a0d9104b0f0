"""Converting a recorded call to Paddle, and finding its replay code and the caveats it meets."""

import ast
import re
from collections import Counter
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from mapdoc.calls.facts import Applies, Circumstances, Facts, ValueKind
from mapdoc.calls.literals import value_of
from mapdoc.calls.operators import as_operator
from mapdoc.calls.syntax import FORWARD, dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import convert_by_rows, matcher_for
from mapdoc.conversion.nested import ConvertedCode, Use, convert_code
from mapdoc.conversion.releases import for_release
from mapdoc.records.model import InputKind
from mapdoc.running.api_kinds import kind_of_api
from mapdoc.running.execution import SIDES, namespace
from mapdoc.running.facts import LATER, facts_of, has_ignored_labels
from mapdoc.running.layer_steps import inspect_layer
from mapdoc.running.program import slot_makers
from mapdoc.trace.jobs import Job
from mapdoc.trace.log import NONE
from mapdoc.trace.steps import Case, CaveatKey, Layers, Steps, StepWriter, input_steps, variables_in

_KINDS: dict[str, ValueKind] = {"tensor": "tensor", "list": "sequence"}


def conversion_of(
    job: Job, call: str, forms: tuple[str, ...], fixes: tuple[CaveatKey, ...]
) -> ConvertedCode:
    """Convert `call` for the installed Paddle, applying only the given fixes.

    `forms` has the `Saved.form` of each of the call's arrays.
    """

    def find(node: ast.expr) -> Mapping | str | None:
        if (name := dotted_name(node)).startswith("t0."):
            return job.mappings.get(name.replace("t0", "torch.Tensor", 1))
        return job.mappings.get(name, name) if name.startswith("torch") else None

    def with_fixes(use: Use) -> Use:
        caveats = use.mapping.caveats if use.mapping else ()
        own = [caveats[at].fix for api, nth, at in fixes if (api, nth) == (use.api, seen[api])]
        seen[use.api] += 1
        conversion = use.conversion.with_fixes([*filter(None, own)])
        if target := job.for_release.get(use.api):
            conversion = for_release(target, conversion)
        return use._replace(conversion=conversion)

    seen: Counter[str] = Counter()
    code = convert_code(_parsed(call), find, partial(_kind_of, forms), with_fixes)
    plain = re.sub(rf"={NONE}\b", "=None", call)
    return conversion_of(job, plain, forms, fixes) if code.why and plain != call else code


def _kind_of(forms: tuple[str, ...], node: ast.AST) -> Facts | None:
    """Whether a variable is a tensor, a list or another object.

    The converter learns nothing else about it, so the conversion does not depend on this data.
    """
    found = variables_in(node.id) if isinstance(node, ast.Name) else []
    return Facts(_KINDS.get(forms[found[0]], "object")) if found else None


class Converted:
    def __init__(self, job: Job, case: Case, code: ConvertedCode, modules: dict[str, Any]) -> None:
        self.code = code
        self._job, self._case, self._modules = job, case, modules
        self._use = _parsed(case.sample.use or "m")

    @property
    def release_needed(self) -> str | None:
        """The release of Paddle that the call needs, if the installed one is too old for it."""
        why = self.code.why
        return why.name if why and why.reason == "needs-paddle" else None

    @cached_property
    def uses(self) -> dict[tuple[str, int], Use]:
        """The uses of torch in the call, outermost first, keyed by API and occurrence number."""
        apis = [use.api for use in self.code.uses]
        numbered = [
            ((use.api, apis[:at].count(use.api)), use) for at, use in enumerate(self.code.uses)
        ]
        return dict(reversed(numbered))

    @cached_property
    def names(self) -> dict[int, str]:
        """For the index of each array, the name of the parameter that it is passed to."""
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

    def layers(self, *, with_paddle: bool = True) -> Layers:
        """Build the layer in each framework, if the call is a layer's constructor.

        Paddle's constructor may crash the process, so `with_paddle=False` skips it.
        """
        if kind_of_api(self._case.sample.api, self._job.traits) != "layer":
            return Layers()
        in_torch, in_paddle = self._layer("torch"), None
        if with_paddle:
            # If it is no layer or cannot be built, running it will show which.
            with suppress(Exception):
                in_paddle = self._layer("paddle")
        return Layers(in_torch, in_paddle)

    def steps(self, layers: Layers) -> dict[str, Steps]:
        writer = StepWriter(self._case, self.names, self._job.traits, layers)
        return {side: writer.steps(side, self._text(side)) for side in SIDES}

    def caveats_met(self, known: dict[InputKind, Applies]) -> dict[CaveatKey, Applies]:
        """Whether the call meets each caveat of each API that it uses, the outermost API first."""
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
        # The trace sees only some later uses, so it can confirm these but never rule them out.
        shows |= {kind: True for kind in later if later[kind]}
        around = Circumstances(
            self._job.traits,
            LATER | {kind: "yes" if holds else "no" for kind, holds in shows.items()} | known,
            other_inputs="no",
            forward=tuple(filter(None, map(self._facts_of, ast.walk(self._use)))),
            evaluate=self._is_true,
        )
        answers: dict[CaveatKey, Applies] = {}
        for (api, nth), use in self.uses.items():
            if use.mapping:
                conversion = convert_by_rows(use.mapping, use.node, self._facts_of)
                matcher = matcher_for(use.mapping, conversion, self._facts_of, around)
                for at, caveat in enumerate(use.mapping.caveats):
                    answers[CaveatKey(api, nth, at)] = matcher.applies(caveat)
        return answers

    @cached_property
    def _arguments(self) -> dict[str, ast.expr]:
        """The call's arguments by parameter. What a built layer is called with is named `input`."""
        bindings = self.code.uses[-1].conversion.bindings
        given = dict(bindings[0].arguments) if bindings else {}
        if "self" in given and "input" not in given:
            given = {"input": given.pop("self"), **given}
        for at, value in enumerate(getattr(self._use, "args", ()), 1):
            given[f"input{at}" if at > 1 else "input"] = value
        return given | {one.arg: one.value for one in getattr(self._use, "keywords", ())}

    def _text(self, side: str) -> str:
        tree = as_operator(_parsed(self._case.sample.call)) if side == "torch" else self.code.tree
        return ast.unparse(ast.fix_missing_locations(tree))

    def _layer(self, side: str) -> Any:
        return inspect_layer(self._text(side), side, self._inputs(self._case, side))

    def _facts_of(self, node: Any) -> Facts | None:
        known = _kind_of(self._case.sample.forms, node)
        return known and facts_of(self._case.arrays[int(node.id[1:])])._replace(kind=known.kind)

    def _inputs(self, case: Case, side: str) -> dict[str, Any]:
        names = self._modules | slot_makers(side, case.arrays)
        exec("\n".join(input_steps(case, side)), names)
        return names

    def _is_true(self, condition: ast.expr) -> bool:
        """Evaluate a caveat's condition on the recorded data. One that raises counts as false."""
        try:
            tracked = self._case._replace(aspect="gradient")
            names = self._inputs(tracked, "torch") | namespace("torch")
            names[FORWARD] = eval(ast.unparse(ast.List(getattr(self._use, "args", []))), names)
            return (truth := eval(ast.unparse(condition), names)) is not ... and bool(truth)
        except Exception:
            return False


def _parsed(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body
