"""Making a recorded call on both sides, and saying which caveats it meets."""

import ast
import re
from functools import partial
from typing import Any, NamedTuple

from mapdoc.calls.facts import Applies, Circumstances, Facts, Hint, ValueKind
from mapdoc.calls.literals import value_of
from mapdoc.calls.operators import as_operator
from mapdoc.calls.syntax import FORWARD, dotted_name
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.call import convert_by_rows, matcher_for
from mapdoc.conversion.nested import ConvertedCode, Use, convert_code
from mapdoc.records.model import InputKind
from mapdoc.records.naming import library_of
from mapdoc.running.api_kinds import kind_of_api
from mapdoc.running.compare import Verdict, is_within_noise, judge, mismatch, with_zeros
from mapdoc.running.distributions import judge_random
from mapdoc.running.execution import namespace, with_shims
from mapdoc.running.facts import LATER, facts_of, has_ignored_labels
from mapdoc.running.isolation import Journal
from mapdoc.running.layer_steps import inspect_layer
from mapdoc.running.program import Outcome, Program, run_program, slot_makers
from mapdoc.running.unspecified import comparison_for, has_arbitrary_values, in_fixed_order
from mapdoc.running.values import Array, Failure, describe, failure, is_finite, says_something
from mapdoc.trace.jobs import Job
from mapdoc.trace.log import NONE
from mapdoc.trace.programs import Case, Steps, Unpaired, input_steps, steps_of, variables_in

_KINDS: dict[str, ValueKind] = {"tensor": "tensor", "list": "sequence"}
_WORST_FIRST = ("error", "value", "shape", "dtype")


class NotReplayed(NamedTuple):
    reason: str
    detail: str = ""


class Comparison(NamedTuple):
    verdict: Verdict
    parts: tuple[str, ...] = ()
    is_random: bool = False
    torch_is_finite: bool = True
    paddle_is_finite: bool = False
    only_indices: bool = False


class Replay:
    def __init__(self, job: Job, journal: Journal) -> None:
        self.job, self._journal = job, journal
        libraries = {*map(library_of, job.mappings)} - {"torch"}
        shims = dict.fromkeys(shim for one in job.mappings.values() for shim in one.shims)
        self._names = with_shims(namespace("paddle", libraries), shims) | {NONE: None}

    def compare(self, case: Case) -> Comparison | NotReplayed:
        key = f"{case.sample.number} {case.sample.is_training} {case[1]} {case[3:]}"
        if not self._journal.allows(key):
            return NotReplayed("failed", "too many crashes")
        found = self._journal.step(key, partial(self._compare, case))
        if not isinstance(found, Failure):
            return found  # type: ignore[no-any-return]
        if not found.fatal:
            return NotReplayed("failed", found.text)
        ours = self._journal.step(
            f"torch {key}", lambda: describe(self._run(case, "torch").value[0])
        )
        if isinstance(ours, Failure):
            return NotReplayed("torch-rejects", ours.text)
        return Comparison(Verdict("error", ours, found.text))

    def agrees(self, case: Case) -> bool:
        found = self.compare(case)
        return isinstance(found, Comparison) and not found.verdict.kind

    def converted(self, case: Case) -> ConvertedCode:
        """By the records' rows and recipes, with no fixes but the case's."""
        mappings, sample = self.job.mappings, case.sample

        def find(node: ast.expr) -> Mapping | str | None:
            name = dotted_name(node)
            if name.startswith("t0."):
                return mappings.get(f"torch.Tensor{name[2:]}")
            return mappings.get(name, name) if name.startswith("torch") else None

        def with_fixes(use: Use) -> Use:
            caveats = use.mapping.caveats if use.mapping else ()
            fixes = [caveats[at].fix for api, at in case.fixes if api == use.api]
            return use._replace(conversion=use.conversion.with_fixes([*filter(None, fixes)]))

        kinds = {
            f"t{at}": Facts(_KINDS.get(one.form, "object")) for at, one in enumerate(sample.data)
        }
        hint: Hint = lambda node: kinds.get(dotted_name(node))  # noqa: E731
        code = convert_code(_tree_of(sample.call), find, hint, with_fixes)
        plain = re.sub(rf"={NONE}\b", "=None", sample.call)
        return convert_code(_tree_of(plain), find, hint, with_fixes) if code.why else code

    def arguments(self, case: Case) -> dict[str, ast.expr]:
        """By parameter, with those of what is done with the object as `input`."""
        bindings = self.converted(case).uses[-1].conversion.bindings
        given = dict(bindings[0].arguments) if bindings else {}
        if "self" in given:
            given = {"self" if "input" in given else "input": given.pop("self"), **given}
        use = _tree_of(case.sample.use or "m")
        if isinstance(use, ast.Call):
            given |= {f"input{at + 1 if at else ''}": one for at, one in enumerate(use.args)}
            given |= {str(keyword.arg): keyword.value for keyword in use.keywords}
        return given

    def names(self, case: Case) -> dict[int, str]:
        """The parameter that each array is passed to."""
        names: dict[int, str] = {}
        for name, value in self.arguments(case).items():
            found = variables_in(ast.unparse(value))
            names = {
                at: f"{name}{place + 1 if found[1:] else ''}" for place, at in enumerate(found)
            } | names
        return dict(sorted(names.items()))

    def steps(self, case: Case, side: str) -> Steps:
        codes = {
            "torch": as_operator(_tree_of(case.sample.call)),
            "paddle": self.converted(case).tree,
        }
        texts = {name: ast.unparse(ast.fix_missing_locations(tree)) for name, tree in codes.items()}
        layers: Any = None
        if kind_of_api(case.sample.api, self.job.traits) == "layer":
            layers = tuple(self._inspect(case, text, name) for name, text in texts.items())
        has_signs = comparison_for(self.job.traits) == "magnitude"
        return steps_of(case, side, texts[side], self.names(case), layers, has_signs)

    def caveats_met(
        self, case: Case, known: dict[InputKind, Applies]
    ) -> dict[tuple[str, int], Applies]:
        """For each caveat of each API in the call, the outermost API first."""
        sample, values = case.sample, self._values(case)
        facts = {}
        for at in self.names(case):
            kind = _KINDS.get(sample.data[at].form, "object")
            facts[f"t{at}"] = facts_of(case.arrays[at])._replace(kind=kind)
        shows: dict[InputKind, bool] = {
            "gradient": case.look == "gradient",
            "fresh-weights": False,
            "ignored": has_ignored_labels(values),
            "numpy-scalar": "np." in sample.call,
            "view": case.is_shared or any(one.order for one in sample.data),
            "reused": case.is_shared or case.look == "result",
            "given-data": case.is_shared and sample.through == "data",
            "changed-in-place": case.look == "view",
            "member-read": sample.use.startswith("m."),
            "called-with-options": "=" in sample.use,
        }
        forward = [facts[name] for at in variables_in(sample.use) if (name := f"t{at}") in facts]
        around = Circumstances(
            self.job.traits,
            LATER | {kind: "yes" if holds else "no" for kind, holds in shows.items()} | known,
            other_inputs="no",
            forward=tuple(forward),
            evaluate=partial(self._is_true, case),
        )
        answers = {}
        for use in reversed(self.converted(case).uses):
            if use.mapping:
                hint = lambda node: facts.get(dotted_name(node))  # noqa: E731
                conversion = convert_by_rows(use.mapping, use.node, hint)
                matcher = matcher_for(use.mapping, conversion, hint, around)
                for at, caveat in enumerate(use.mapping.caveats):
                    answers.setdefault((use.api, at), matcher.applies(caveat))
        return answers

    def _values(self, case: Case) -> dict[str, Any]:
        arrays = {f"t{at}": array for at, array in enumerate(case.arrays)}
        given = self.arguments(case).items()
        return {name: arrays.get(dotted_name(node)) or value_of(node) for name, node in given}

    def _inputs(self, case: Case, side: str) -> dict[str, Any]:
        names = self._names | slot_makers(side, case.arrays)
        exec("\n".join(input_steps(case, side)), names)
        return names

    def _inspect(self, case: Case, code: str, side: str) -> Any:
        """None where Paddle's is no layer, or cannot be built. Running it then shows which."""
        try:
            return inspect_layer(code, side, self._inputs(case, side))
        except Exception:
            if side == "torch":
                raise
            return None

    def _is_true(self, case: Case, condition: ast.expr) -> bool:
        """A condition that raises is not met."""
        try:
            names = self._inputs(case._replace(look="gradient"), "torch") | namespace("torch")
            passed = getattr(_tree_of(case.sample.use or "m"), "args", [])
            given = eval(ast.unparse(ast.List(passed)), names)
            truth = eval(ast.unparse(condition), names | {FORWARD: given})
            return truth is not ... and bool(truth)
        except Exception:
            return False

    def _run(self, case: Case, side: str, seed: int = 0) -> Outcome:
        code = self.steps(case, side).code
        program = Program(side, code, case.arrays, "\n".join(code), has_setup=True)
        try:
            return run_program(program, self._names, seed)
        except Exception as error:
            return Outcome(failure(error), random=False)

    def _compare(self, case: Case) -> Comparison | NotReplayed:
        if why := self.converted(case).why:
            return NotReplayed("no-conversion", why.name)
        try:
            parts = self.steps(case, "torch").parts
        except Unpaired:
            return NotReplayed("not-compared")
        except Exception as error:
            return NotReplayed("torch-rejects", failure(error).text)
        ours, is_random = self._run(case, "torch")
        if isinstance(ours, Failure):
            is_large = case.sample.is_cut or "MemoryError" in ours.text
            return NotReplayed("too-large") if is_large else NotReplayed("torch-rejects", ours.text)
        if not (ours and says_something(ours[0])):
            return NotReplayed("not-compared")
        theirs, traits = self._run(case, "paddle").value, self.job.traits
        if isinstance(theirs, Failure) and case.look == "view":
            return NotReplayed("not-compared")  # The call worked, so it is our write that failed.
        if isinstance(theirs, Failure):
            return Comparison(judge(ours[0], theirs), is_random=is_random)
        by = "gradient" if case.look == "gradient" else comparison_for(traits)
        if has_arbitrary_values(self._values(case), traits, ours[0]):
            by = "shape"
        elif is_random:

            def draw(seed: int) -> Any:
                with self._journal.own_limit():
                    drawn = (self._run(case, side, seed).value for side in ("torch", "paddle"))
                    return tuple(one if isinstance(one, Failure) else one[0] for one in drawn)

            verdict = judge_random(draw)
            kind = verdict.kind if verdict.kind in _WORST_FIRST else None
            return Comparison(verdict._replace(kind=kind), (parts[0],), is_random=True)
        theirs = with_zeros(ours, theirs) if by == "gradient" else theirs
        pairs = [
            [in_fixed_order(one, traits) for one in two] for two in zip(ours, theirs, strict=True)
        ]
        kinds = [mismatch(*pair, by) for pair in pairs]
        rough = [
            at
            for at, kind in enumerate(kinds)
            if kind == "value" and not is_within_noise(*pairs[at])
        ]
        precise = self._run(_in_double(case), "torch").value if rough else None
        for at, kind in enumerate(kinds):
            exact = precise[at] if isinstance(precise, list) else None
            if kind == "value" and (at not in rough or is_within_noise(*pairs[at], exact)):
                kinds[at] = mismatch(*pairs[at], "shape")
        if (kind := next(filter(kinds.__contains__, _WORST_FIRST), None)) is None:
            return Comparison(Verdict(None, "", ""))
        first = kinds.index(kind)
        differing = [
            first,
            *(at for at, one in enumerate(kinds) if one in _WORST_FIRST and at != first),
        ]
        return Comparison(
            # It shows the first element that differs, which should be no mere rounding.
            judge(
                *pairs[first],
                "rough" if mismatch(*pairs[first], "rough") == kind == "value" else by,
            ),
            tuple(parts[at] for at in differing),
            torch_is_finite=is_finite(ours),
            paddle_is_finite=is_finite(theirs),
            only_indices=kind == "value"
            and not any(mismatch(*map(_floats, pair), by) for pair in pairs),
        )


def _tree_of(call: str) -> Any:
    return ast.parse(call, mode="eval").body


def _in_double(case: Case) -> Case:
    def widened(array: Array) -> Array:
        wide = (
            "float64"
            if "float" in array.dtype
            else "complex128"
            if "complex" in array.dtype
            else ""
        )
        return Array(array.values.astype(wide), wide) if wide else array

    return case._replace(arrays=[*map(widened, case.arrays)])


def _floats(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_floats, value)]
    return None if isinstance(value, Array) and value.dtype == "int64" else value
