"""Rules that find a leftover `TODO`, or an invalid entry under `ignore`."""

import re
from collections.abc import Iterator

from mapdoc.findings.finding import did_you_mean
from mapdoc.findings.registry import RULES
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.rules import load_rules

_TODO = re.compile(r"TODO\b(?<!\wTODO)", re.ASCII)


@rule("format/todo", "record")
def todo(subject: Subject) -> Iterator[Hit]:
    """A `TODO` is still in the file.

    `mapdoc new` leaves one wherever a person has to decide or describe something.

    Sample:
          api: torch.abs
        - description: TODO
        + description: 逐元素求绝对值。
    """
    text = subject.source.text
    for found in _TODO.finditer(text):
        is_comment = text.endswith("# ", 0, found.start())
        advice = (
            "Do it and delete the comment" if is_comment else "Fill it in and delete the `TODO`"
        )
        yield Hit(found.start(), f"This is still to be done. {advice}.")


@rule("format/invalid-ignore", "record")
def invalid_ignore(subject: Subject) -> Iterator[Hit]:
    """An `ignore` gives no reason, or names no rule that can be ignored.

    Sample:
          api: torch.abs
          description: 取Abs。
        - ignore: {spacing/han-latn: The name is quoted as it is.}
        + ignore: {spacing/han-latin: The name is quoted as it is.}
    """
    for name, reason in subject.mapping.record.ignore.items():
        offset = subject.source.offset(name)
        if name not in RULES:
            load_rules()
        if name not in RULES:
            yield Hit(offset, f"There is no rule `{name}`.{did_you_mean(name, RULES)}")
        elif not RULES[name].ignorable:
            yield Hit(offset, f"`{name}` cannot be ignored. Mend what it reports.")
        elif not reason.strip():
            yield Hit(offset, f"Say why `{name}` does not apply here.")
