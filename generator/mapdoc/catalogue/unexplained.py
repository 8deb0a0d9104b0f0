"""Findings for measured differences that no caveat explains. Several commands share them."""

from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.source import Source
from mapdoc.core.terminal import printable
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported.verify import UNEXPLAINED
from mapdoc.observed.differences import GRADIENT, RESULT, Difference
from mapdoc.observed.evidence import Evidence


def unexplained_findings(mapping: Mapping, source: Source, evidence: Evidence) -> list[Finding]:
    main = mapping.record.main
    at = main.paddle.at if main.paddle else 0
    return [
        source.finding(UNEXPLAINED, at, _message(found, mapping), api=mapping.api)
        for found in evidence.unexplained
    ]


def _message(found: Difference, mapping: Mapping) -> str:
    call = "An everyday call" if found.everyday else "A call"
    data = "" if found.inputs in ("ordinary", "gradient") else f" on {found.inputs} input"
    what = {
        "silent": "gives other gradients" if found.inputs == "gradient" else "gives other values",
        "crash": "crashes",
        "error": "raises",
        "form": f"gives another {found.kind}",
    }[found.effect]
    where = f" ({', '.join(found.places)})" if {*found.places} - {RESULT, GRADIENT} else ""
    message = (
        f"{call}{data} {what} in Paddle{where}, and no caveat covers it: "
        f"`{found.torch_code}` gives {found.torch_result}, but `{found.paddle_code}` "
        f"{'' if found.kind == 'error' else 'gives '}{found.paddle_result.rstrip('.')}. "
        f"{_advice(found, mapping)}"
    )
    return "\n    ".join(map(printable, message.split("\n")))


def _advice(found: Difference, mapping: Mapping) -> str:
    if found.fix == "breaks":
        return "It agrees without the caveats' fixes. Mend the fix, or narrow its condition."
    if found.fix == "fails":
        return "It has the fixes of the caveats that it meets. Mend the fix or the mapping."
    hints = [f"`inputs: [{found.inputs}]`"] * (found.inputs != "ordinary")
    hints += [f"an `if` (the call passes {', '.join(found.passed)})"] * bool(found.passed)
    owner = f" to `{mapping.record.alias_of}`" if mapping.record.alias_of else ""
    numbers = ", ".join(str(place + 1) for place in found.caveats)
    met = f" It meets caveat {numbers}, which is `avoided` or whose example shows something else."
    return (
        f"Mend the mapping, or add a caveat{owner} with this example"
        f"{' and ' * bool(hints)}{' or '.join(hints)}.{met * bool(numbers)}"
    )
