"""What `mapdoc scan` and `mapdoc trace` report as annotations."""

from mapdoc.findings.registry import Rule, register

_ALSO_TRACED = register(
    Rule(
        "scan/silent", "Paddle gives other values, gradients or state for this use, with no error."
    ),
    Rule("scan/crash", "In Paddle this use ends the process, or never returns."),
    Rule("scan/differs", "In Paddle this use raises, or gives another dtype or shape.", "warning"),
    where="from `mapdoc scan` or `mapdoc trace`",
)
NAMES = _ALSO_TRACED | register(
    Rule("scan/possible", "This use may differ in Paddle. Only `--all` reports it.", "warning"),
    Rule("scan/no-counterpart", "Paddle has nothing for this API, or no record says.", "warning"),
    Rule("scan/unread", "A file or a notebook's cell was not read, so nothing is known of it."),
    where="from `mapdoc scan`",
)
