"""What `mapdoc verify` prints about its records."""

from collections.abc import Iterable

from mapdoc.catalogue.plan import RunPlan
from mapdoc.core.terminal import counted
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import Evidence
from mapdoc.verify.results import Subject
from mapdoc.verify.sketches import Completions

_MOST_OBSTACLES = 3
_MOST_NAMES = 8


def record_line(api: str, evidence: Evidence, unchanged: bool) -> str:
    """A line that counts what was compared. It gives no label, as that depends on other records."""
    ran = [
        run for run in (*evidence.examples, *evidence.caveats) if run and run.outcome != "skipped"
    ]
    counts = {"call": evidence.calls, "example": len(ran), "difference": len(evidence.differences)}
    facts = [counted(number, noun) for noun, number in counts.items() if number]
    facts = [*filter(None, [evidence.reason]), *facts, *["unchanged"] * unchanged]
    return f"{api}: {', '.join(facts)}"


def page_line(subject: Subject, evidence: Evidence) -> str:
    total = len(subject.plan.examples)
    ran = sum(run.outcome != "skipped" for run in evidence.examples)
    why = evidence.not_run or "not runnable as written"
    rest = f"; {total - ran} not checked ({why})" if ran < total else ""
    return f"{subject.mapping.path}: {counted(ran, 'example')} run{rest}"


def details(evidence: Evidence, obstacles: list[str]) -> list[str]:
    lines = []
    for found in evidence.differences:
        ours = f"{found.torch_code}  # {found.torch_result}"
        theirs = f"{found.paddle_code}  # {found.paddle_result}"
        lines.append(f"  {found.kind}, on {found.inputs} input:")
        lines += [f"    {line}" for code in (ours, theirs) for line in code.split("\n")]
    if evidence.untried and evidence.was_run:
        lines.append(f"  Not tried: {', '.join(evidence.untried)}.")
    if not evidence.calls:
        lines += ["  " + obstacle.replace("\n", "  # ") for obstacle in obstacles[:_MOST_OBSTACLES]]
    if evidence.reason == "no-call":
        lines.append("  Add an example, `probe.calls`, or `probe.skip` with the reason.")
    return lines


def unsteady_caveats(plans: Iterable[RunPlan]) -> list[str]:
    lines = sorted(
        f"  {plan.api}, caveat {place}: {reason.en or reason.zh}"
        for plan in plans
        for place, caveat in enumerate(plan.real.caveats, 1)
        if (reason := caveat.unsteady)
    )
    return lines and ["Not held to their stored results, as flagged unsteady:", *lines]


def held_later(api: str, failure: Finding) -> str:
    """The notice for a record that failed the check at first, and passed in a new worker."""
    cause = failure.message.partition(" Run `mapdoc verify")[0].partition("\n")[0]
    return f"{api} held only in another worker, so a call may be unsteady. Before that: {cause}"


def not_runnable(completions: dict[str, Completions]) -> str | None:
    """One line about all the run's examples that could not be completed, if there are any."""
    apis = sorted(api for api, done in completions.items() if done.not_runnable)
    if not apis:
        return None
    examples = counted(sum(len(done.not_runnable) for done in completions.values()), "example")
    more = f" and {len(apis) - _MOST_NAMES} more" if apis[_MOST_NAMES:] else ""
    return (
        f"{examples} not runnable, and so not checked, in {', '.join(apis[:_MOST_NAMES])}{more}. "
        "Give each a `setup` and a result to compare, or `skip` with the reason."
    )
