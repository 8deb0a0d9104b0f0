"""What `mapdoc verify` reports."""

from mapdoc.findings.registry import Rule, register

UNEXPLAINED = "verify/unexplained"

NAMES = register(
    Rule(
        "verify/compares-nothing",
        "A half of an example neither ends in a value nor assigns one to `result`.",
    ),
    Rule(
        "verify/condition-unmet",
        "A caveat's example makes no call for which the caveat's `if` is true.",
    ),
    Rule(
        "verify/evidence",
        "With `--check`, or in a review: stored evidence is missing, outdated, or for no record.",
    ),
    Rule(
        "verify/fix-untried",
        "No probe meets a caveat, and its example does not convert, so nothing has run its `fix`.",
    ),
    Rule("verify/guide-fails", "A guide's Python raises an error, or the guide has none."),
    Rule(
        "verify/no-conversion",
        "The rows leave a required Paddle parameter without a value, so no call can be probed.",
    ),
    Rule("verify/not-run", "The record could not be run at all. The message gives the cause."),
    Rule(
        "verify/probe-input",
        "An entry of `probe.calls` or `probe.inputs` cannot be used. The message gives the cause.",
    ),
    Rule(
        "verify/remedy-differs",
        "A caveat's `remedy`, or its example with its `fix`, does not give what torch gives.",
    ),
    where="from `mapdoc verify`",
)
STORED = register(
    Rule(
        "verify/caveat-gone",
        "A caveat's example gives the same result in both frameworks, so it shows nothing.",
    ),
    Rule(
        "verify/example-differs",
        "The halves of an example give different results. Mend it, or make it a caveat.",
    ),
    Rule("verify/example-fails", "An example's setup, or one of its halves, raises an error."),
    Rule(
        UNEXPLAINED,
        "A converted call differs from torch's, and no caveat explains it.\n\n"
        "Mend the mapping, or add a caveat that the call meets. Its `fix` must remove the "
        "difference. With no fix, its example must show the same effect in the same place.\n\n"
        "Every difference on ordinary input counts, which includes negative numbers, batch "
        "dimensions, ignored labels, gradients and fresh weights. On other input, an error or "
        "another dtype is only shown on the page, and so is a kernel that Paddle lacks and no "
        "everyday call needs. An `unsteady` caveat explains any effect on other than ordinary "
        "input.\n\n"
        "Probes do not report what torch leaves open: other values in half precision, a gap that "
        "closes in double precision, a value on the edge of a histogram's bin, the arbitrary parts "
        "of a decomposition, the order under `sorted=False`, which finite gradient is taken at a "
        "kink or a tie, and `None` for a zero gradient. Nor do they report Paddle rejecting a type "
        "under `differs: type`, or another shape or dtype under `returns.action`.",
    ),
    where="from `mapdoc verify`, and from the evidence that it stores",
)
"""The rules that lint reports too, from a record's current evidence."""
NAMES |= STORED
