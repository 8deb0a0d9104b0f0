"""Turning a worker's answer into evidence and findings.

The answer is JSON. Each example's run in it is a list of the fields of `running.examples.Compared`.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from mapdoc.catalogue.exercised import untried_parameters
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.plan import RunPlan
from mapdoc.catalogue.unexplained import unexplained_findings
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.observed.differences import (
    ORDINARY_INPUTS,
    Difference,
    DifferenceKind,
    ExampleRun,
    is_missing_kernel,
)
from mapdoc.observed.evidence import DtypeSupport, Everyday, Evidence
from mapdoc.verify.explanation import Shown, judged

_MOST_DIFFERENCES = 8
_CAUSES = {
    "setup": ("verify/example-fails", "The setup fails."),
    "broken": ("verify/example-fails", "The example fails."),
    "raises": ("verify/example-fails", "One half of the example fails."),
    "empty": (
        "verify/compares-nothing",
        "The example gives nothing to compare. End each half with a tensor or a plain value, "
        "or assign one to `result`.",
    ),
    "": ("verify/caveat-gone", "The halves agree, so the example does not show the caveat."),
}


class Subject(NamedTuple):
    """A record to verify."""

    mapping: Mapping
    plan: RunPlan


class Result(NamedTuple):
    evidence: Evidence
    findings: list[Finding]
    obstacles: list[str]
    """Why probes could not be made."""
    storable: bool
    """Whether the evidence may be stored.

    It may not if it would lose a finding, because the next run would then skip the record.
    """


def result_of(
    subject: Subject, source: Source, answer: dict[str, Any], versions: dict[str, str]
) -> Result:
    findings, removed = [], []

    def report(rule: str, offset: int, message: str) -> None:
        findings.append(source.finding(rule, offset, message, api=subject.plan.api))

    def ran(example: Any, run: list[Any] | None, expected: str) -> ExampleRun | None:
        if run is None:
            return None
        outcome, torch, paddle, cause, _ = run
        if cause == "removed":
            removed.append(example)
            return ExampleRun("skipped", "", "")
        if expected == "differs" and cause == "raises":
            outcome, cause = "differs", "error"
        if outcome != expected:
            differs = ("verify/example-differs", f"The halves differ in {cause}.")
            rule, message = _CAUSES.get(cause, differs)
            shown = f"torch:  {torch}\n    paddle: {paddle}" if cause != "setup" else torch
            report(rule, example.at, f"{message}\n    {shown}")
        return ExampleRun(outcome, torch, paddle, cause if outcome == "differs" else None)

    plan, record = subject.plan, subject.plan.real.record
    runs = answer.get("examples", [None] * len(plan.examples))
    examples = [
        ran(example, run, "agrees") or ExampleRun("skipped", "", "")
        for example, run in zip(record.examples, runs, strict=False)
    ]
    runs = answer.get("caveats", [None] * len(plan.caveats))
    caveats = [
        ran(caveat.example, run, "differs")
        for caveat, run in zip(record.caveats[: len(plan.caveats)], runs, strict=False)
    ]
    stored_findings = len(findings)
    if "error" not in answer and "missing" not in answer and not removed:
        for fault in _caveat_faults(plan, source, answer):
            report(*fault)
    for variant in plan.probed if plan.api == plan.real.api else ():
        why = sample_conversion(plan.api, variant, []).conversion.why
        if why and why.reason == "paddle-needs":
            message = f"The plainest call does not convert: nothing gives Paddle's `{why.name}`."
            report("verify/no-conversion", variant.section.at, message)
    for fault in answer.get("faults", ()):
        sections = subject.mapping.record.sections
        at = next((section.probe.at for section in sections if section.probe), 0)
        report("verify/probe-input", at, f"{fault}.")
    if "error" in answer:
        report("verify/not-run", 0, f"The record could not be run: {answer['error']}")
    found = _differences(plan, answer)
    compared = answer.get("calls") or any(run.outcome == "agrees" for run in examples)
    is_removed = bool(removed or record.is_gone) and not compared
    evidence = Evidence(
        "not-installed" if "missing" in answer else "removed" if is_removed else None,
        torch_version=versions["torch"],
        paddle_version=versions["paddle"],
        numpy_version=versions["numpy"],
        device="cpu",
        calls=answer.get("calls", 0),
        differences=_shortlist(found),
        examples=tuple(examples),
        caveats=tuple(caveats),
        dtypes=tuple(DtypeSupport(*entry) for entry in answer.get("dtypes", ())),
        everyday=_everyday(found, answer),
        gradients=answer.get("gradients", ""),
        asides=plan.asides,
    )
    untried = untried_parameters(plan.real, evidence, answer.get("tried", ()))
    evidence = evidence._replace(untried=untried)
    storable = len(findings) == stored_findings
    findings += unexplained_findings(subject.mapping, source, evidence)
    return Result(evidence, findings, answer.get("obstacles", []), storable)


def _caveat_faults(
    plan: RunPlan, source: Source, answer: dict[str, Any]
) -> Iterator[tuple[str, int, str]]:
    """Findings for unmet conditions, and for remedies or fixes that fail or were not run.

    Each is a rule, an offset and a message.
    """
    written, derived = dict(answer["remedies"]), dict(answer["derived"])
    for place, caveat in enumerate(plan.real.caveats[: len(plan.caveats)]):
        watched = answer["watched"][place]
        is_unmet = watched and not watched[0]
        if caveat.if_ and is_unmet:
            message = f"The example makes no call of `{plan.api}` for which this condition is true."
            yield "verify/condition-unmet", caveat.at, message
        is_probed = place in answer.get("caveats_tried", ())
        runs = [(written.get(place), "The remedy", source.offset(caveat.remedy or ""))]
        # Beside a written remedy the converted example is not shown, and only stands in for probes.
        if not (caveat.remedy and is_probed):
            runs.append((derived.get(place), "The converted example", caveat.at))
        for run, what, at in runs:
            outcome, torch, paddle, *_ = run or ("skipped", "", "")
            if outcome not in ("agrees", "skipped"):
                message = f"{what} does not give what the example's torch half gives."
                yield (
                    "verify/remedy-differs",
                    at,
                    f"{message}\n    torch:  {torch}\n    remedy: {paddle}",
                )
        if caveat.fix and not is_probed and not (place in derived and plan.caveats[place]):
            message = "Nothing runs this fix. Add a `probe.calls` entry that meets the caveat."
            yield "verify/fix-untried", caveat.at, message


def _differences(plan: RunPlan, answer: dict[str, Any]) -> list[Difference]:
    """The differences that the probes found, each judged against the record's caveats."""
    shown = {}
    runs = zip(answer.get("caveats", ()), answer.get("watched", ()), strict=True)
    for place, (run, watched) in enumerate(runs):
        if not (run and watched):
            continue
        _, torch, paddle, cause, parts = run
        if cause in ("raises", *get_args(DifferenceKind)):
            _, places, otherwise = watched
            where = [one for part in parts for one in places.get(part) or [otherwise]]
            kind: Any = "error" if cause == "raises" else cause
            shown[place] = Shown(ExampleRun("differs", torch, paddle, kind), where or [otherwise])
    measured = (
        Difference._make(tuple(field) if isinstance(field, list) else field for field in fields)
        for fields in answer.get("differences", ())
    )
    return [
        judged(found, plan.real.caveats, shown)
        for found in measured
        # A dtype table tells of a missing kernel, unless an everyday call needs it.
        if found.everyday or not (answer["dtypes"] and is_missing_kernel(found.paddle_result))
    ]


def _everyday(differences: list[Difference], answer: dict[str, Any]) -> Everyday:
    if any(found.everyday for found in differences):
        return "differs"
    is_whole = answer.get("everyday") and answer["gradients"] != "untried"
    return "agrees" if is_whole else "untried"


def _shortlist(differences: list[Difference]) -> tuple[Difference, ...]:
    """The differences to store, wrong values first. Unsteady ones never displace steady ones."""
    kinds = get_args(DifferenceKind)
    differences.sort(key=lambda d: (kinds.index(d.kind), d.inputs not in ORDINARY_INPUTS))
    # Two groups of calls are often cut down to the same one.
    by_call: dict[object, Difference] = {}
    for found in sorted(differences, key=lambda d: not d.everyday):
        results = found.torch_result, found.paddle_result
        by_call.setdefault((found.kind, results, found.needs_caveat, found.unsteady), found)
    differences = [found for found in dict.fromkeys(differences) if found in by_call.values()]
    steady = [found for found in differences if not found.unsteady]
    steady.sort(key=lambda d: (d.inputs not in ORDINARY_INPUTS, d.inputs == "half"))
    kept = steady[:_MOST_DIFFERENCES] + [found for found in differences if found.unsteady][:1]
    kept += [found for found in differences if found.needs_caveat][:_MOST_DIFFERENCES]
    kept += [found for found in differences if found.everyday][:1]
    return tuple(difference for difference in differences if difference in kept)
