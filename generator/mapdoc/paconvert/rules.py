"""What `mapdoc paconvert check` can report."""

from typing import NamedTuple

from mapdoc.findings.finding import Severity


class Explained(NamedTuple):
    severity: Severity
    explanation: str


RULES = {
    "paconvert/target": Explained(
        "error",
        "The record and PaConvert's rule name different Paddle APIs.\n\n"
        "Renames and defaults are compared once the targets agree.",
    ),
    "paconvert/arguments": Explained(
        "error",
        "The rule's argument list does not fit the record's signature.\n\n"
        "PaConvert names positional arguments by `args_list`, and leaves a call unconverted if it "
        "has a keyword outside that list or fewer arguments than `min_input_args`.",
    ),
    "paconvert/rename": Explained(
        "error", "The record and the rule hand an argument to different Paddle parameters."
    ),
    "paconvert/opposite": Explained(
        "error",
        "The rule renames an argument to one that means the opposite.\n\n"
        "`requires_grad=True` is not `stop_gradient=True`. The value must be negated, which takes "
        "a matcher that is code.",
    ),
    "paconvert/decision": Explained(
        "error",
        "One side passes, drops or refuses an argument, and the other does not.\n\n"
        "This counts what PaConvert does unasked, such as dropping `device` and turning `dtype` "
        "into `.astype(…)`.",
    ),
    "paconvert/undecided": Explained(
        "warning", "The rule deals with an argument on which the record is silent."
    ),
    "paconvert/default": Explained(
        "error", "The record's `set` and the rule's `paddle_default_kwargs` disagree."
    ),
    "paconvert/needs-code": Explained(
        "error", "The record calls for a rewrite that a prefix or generic rule does not make."
    ),
    "paconvert/state": Explained(
        "error", "PaConvert converts an API that the record gives as missing or removable."
    ),
    "paconvert/alias": Explained(
        "error", "The record and PaConvert disagree on what an API is another name for."
    ),
    "paconvert/no-rule": Explained(
        "warning", "The record maps an API that PaConvert does not convert."
    ),
    "paconvert/no-record": Explained("warning", "PaConvert converts an API that has no record."),
    "paconvert/absent-target": Explained(
        "error",
        "A prefix-only rule leads to an API that the project's Paddle does not have.\n\n"
        "PaConvert follows Paddle's development branch, so the API may be in a later release.",
    ),
    "paconvert/measured-difference": Explained(
        "error",
        "A prefix-only rule covers an API that `mapdoc verify` measured to differ.\n\n"
        "Such a rule claims that changing the prefix is enough.",
    ),
}
