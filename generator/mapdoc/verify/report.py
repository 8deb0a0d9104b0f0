"""What `mapdoc verify` prints about one record."""

from mapdoc.core.terminal import counted
from mapdoc.observed.evidence import Evidence

_MOST_OBSTACLES = 3


def status_line(api: str, evidence: Evidence, unchanged: bool) -> str:
    ran = [
        run for run in (*evidence.examples, *evidence.caveats) if run and run.outcome != "skipped"
    ]
    counts = {"call": evidence.calls, "example": len(ran), "difference": len(evidence.differences)}
    facts = [counted(number, noun) for noun, number in counts.items() if number]
    facts += [f"everyday {evidence.everyday}"] * (evidence.everyday != "untried")
    facts = [*filter(None, [evidence.reason]), *facts, *["unchanged"] * unchanged]
    return f"{api}: {evidence.status}" + (f" ({', '.join(facts)})" if facts else "")


def details(evidence: Evidence, obstacles: list[str]) -> list[str]:
    lines = []
    for found in evidence.differences:
        lines += [
            f"  {found.kind}, on {found.inputs} input:",
            f"    {found.torch_code}  # {found.torch_result}",
            f"    {found.paddle_code}  # {found.paddle_result}",
        ]
    if evidence.untried and evidence.was_run:
        lines.append(f"  Not tried: {', '.join(evidence.untried)}.")
    if not evidence.calls:
        lines += ["  " + obstacle.replace("\n", "  # ") for obstacle in obstacles[:_MOST_OBSTACLES]]
    if evidence.reason == "no-call":
        lines.append("  Add an example, `probe.calls`, or `probe.skip` with the reason.")
    return lines
