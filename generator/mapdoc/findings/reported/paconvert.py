"""What `mapdoc paconvert check` reports."""

from mapdoc.findings.registry import Rule, register

NAMES = register(
    Rule(
        "paconvert/target",
        """The record and PaConvert's rule name different Paddle APIs.

        Renames and defaults are compared once the targets agree.
        """,
    ),
    Rule(
        "paconvert/arguments",
        """The rule's argument list does not fit the record's signature.

        PaConvert names positional arguments by `args_list`, and leaves a call unconverted if it
        has a keyword outside that list or fewer arguments than `min_input_args`.
        """,
    ),
    Rule(
        "paconvert/rename",
        "The record and the rule hand an argument to different Paddle parameters.",
    ),
    Rule(
        "paconvert/opposite",
        """The rule renames an argument to one that means the opposite.

        `requires_grad=True` is not `stop_gradient=True`. The value must be negated, which takes a
        matcher that is code.
        """,
    ),
    Rule(
        "paconvert/decision",
        """One side passes, drops or refuses an argument, and the other does not.

        This counts what PaConvert does unasked, such as dropping `device` and turning `dtype`
        into `.astype(…)`.
        """,
    ),
    Rule(
        "paconvert/undecided",
        "The rule deals with an argument on which the record is silent.",
        "warning",
    ),
    Rule(
        "paconvert/default", "The record's `set` and the rule's `paddle_default_kwargs` disagree."
    ),
    Rule(
        "paconvert/needs-code",
        "The record calls for a rewrite that a prefix or generic rule does not make.",
    ),
    Rule(
        "paconvert/state",
        "PaConvert converts an API that the record gives as missing or removable.",
    ),
    Rule(
        "paconvert/alias", "The record and PaConvert disagree on what an API is another name for."
    ),
    Rule("paconvert/no-rule", "The record maps an API that PaConvert does not convert.", "warning"),
    Rule("paconvert/no-record", "PaConvert converts an API that has no record.", "warning"),
    Rule(
        "paconvert/absent-target",
        """A prefix-only rule leads to an API that the project's Paddle does not have.

        PaConvert follows Paddle's development branch, so the API may be in a later release.
        """,
    ),
    Rule(
        "paconvert/measured-difference",
        """A prefix-only rule covers an API that `mapdoc verify` measured to differ.

        Such a rule claims that changing the prefix is enough.
        """,
    ),
    ignorable=True,
    where="from `mapdoc paconvert check`",
)
