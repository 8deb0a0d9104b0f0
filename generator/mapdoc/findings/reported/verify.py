"""What `mapdoc verify` reports."""

from mapdoc.findings.registry import Rule, register

NAMES = register(
    Rule(
        "verify/caveat-gone",
        "A caveat's example gives the same result in both frameworks, so it shows nothing.",
    ),
    Rule(
        "verify/compares-nothing",
        "A half of an example neither ends in a value nor assigns one to `result`.",
    ),
    Rule(
        "verify/condition-unmet",
        "A caveat's example makes no call for which the caveat's `if` is true.",
    ),
    Rule(
        "verify/evidence", "With `--check`: stored evidence is missing, outdated, or for no record."
    ),
    Rule(
        "verify/example-differs",
        "The halves of an example give different results. Mend it, or make it a caveat.",
    ),
    Rule("verify/example-fails", "An example's setup, or one of its halves, raises an error."),
    Rule("verify/guide-fails", "A guide's Python raises an error, or the guide has none."),
    Rule("verify/not-run", "The record could not be run at all. The message gives the cause."),
    Rule(
        "verify/probe-input",
        "An entry of `probe.calls` or `probe.inputs` cannot be used. The message gives the cause.",
    ),
    Rule(
        "verify/remedy-differs",
        "A caveat's `remedy` fails, or does not give what the torch half of its example gives.",
    ),
    where="from `mapdoc verify`",
)
NAMES |= register(
    Rule(
        "verify/unexplained",
        "On ordinary input Paddle gives other values or crashes, and no caveat covers the call.\n\n"
        "Mend the mapping, or add a caveat whose `if` and `inputs` hold for the call in the "
        "message. A caveat with neither covers only calls like the one in its own example.",
    ),
    where="from `mapdoc verify`, and from the evidence that it stores",
)
