"""Files that cannot be read as they are, unfinished records, and exceptions that do not hold."""

import re
from collections.abc import Iterator

from mapdoc.findings.finding import did_you_mean
from mapdoc.lint.rule import RULES, Hit, Subject, reported, rule

# The families that other commands check. `ignore` may name their rules too.
_FOREIGN_FAMILIES = ("paconvert/",)
_TODO = re.compile(r"TODO\b(?<!\wTODO)", re.ASCII)


@rule("format/todo", "record")
def todo(subject: Subject) -> Iterator[Hit]:
    """A `TODO` is still in the file.

    `mapdoc new` leaves one wherever a person has to decide or describe something.

    Bad:
        api: torch.abs
        description: TODO

    Good:
        api: torch.abs
        description: 逐元素求绝对值。
    """
    for found in _TODO.finditer(subject.source.text):
        yield Hit(found.start(), "This is still to be done. Fill it in and delete the `TODO`.")


@rule("format/invalid-ignore", "record")
def invalid_ignore(subject: Subject) -> Iterator[Hit]:
    """An `ignore` gives no reason, or names no rule that can be ignored.

    Bad:
        api: torch.abs
        description: 取Abs。
        ignore: {spacing/han-latn: The name is quoted as it is.}

    Good:
        api: torch.abs
        description: 取Abs。
        ignore: {spacing/han-latin: The name is quoted as it is.}
    """
    for name, reason in subject.mapping.record.ignore.items():
        offset = subject.source.offset(name)
        if name not in RULES and not name.startswith(_FOREIGN_FAMILIES):
            yield Hit(offset, f"There is no rule `{name}`.{did_you_mean(name, RULES)}")
        elif name in RULES and RULES[name].scope == "reader":
            yield Hit(offset, f"`{name}` cannot be ignored. Mend what it reports.")
        elif not reason.strip():
            yield Hit(offset, f"Say why `{name}` does not apply here.")


reported(
    "format/stale-ignore",
    """A record ignores a rule that finds nothing in it.

    Bad:
        api: torch.abs
        description: 取 Abs。
        ignore: {spacing/han-latin: The name is quoted as it is.}

    Good:
        api: torch.abs
        description: 取 Abs。
    """,
)
reported(
    "format/stale-baseline",
    """The baseline accepts a finding that is gone, so it would hide the next one.

    `--fix` takes such entries out, and never adds any.

    Bad (.mapdoc-baseline.json):
        {"format": 1, "known": {"mappings/torch/torch.abs.yaml": {"spacing/han-latin": 1}}}

    Good (.mapdoc-baseline.json):
        {"format": 1, "known": {}}
    """,
    fixes=True,
)
reported(
    "format/syntax",
    """The file is not valid YAML.

    Put text in quotes if it starts with a backtick, `*`, `[` or `{`, or holds `: `.

    Bad:
        api: torch.abs
        description: `input` 的绝对值。

    Good:
        api: torch.abs
        description: "`input` 的绝对值。"
    """,
)
reported(
    "format/cut-short",
    """YAML reads ` #` as the start of a comment, so the rest of the text is lost.

    Bad:
        api: torch.abs
        description: 见第 #2 条。

    Good:
        api: torch.abs
        description: "见第 #2 条。"
    """,
)
reported(
    "format/duplicate-key",
    """A key is given twice in one block.

    Bad:
        api: torch.abs
        number: 1
        number: 2

    Good:
        api: torch.abs
        number: 1
    """,
)
reported(
    "format/unknown-key",
    """A key is not part of the format.

    Bad:
        api: torch.abs
        signatrue: (input)

    Good:
        api: torch.abs
        signature: (input)
    """,
)
reported(
    "format/missing-key",
    """A block lacks a key that it needs.

    Bad:
        api: torch.abs
        paddle: {signature: (x)}

    Good:
        api: torch.abs
        paddle: {api: paddle.abs, signature: (x)}
    """,
)
reported(
    "format/invalid-value",
    """A value is not of the kind that its key takes.

    Bad:
        api: torch.abs
        state: gone

    Good:
        api: torch.abs
        state: missing
    """,
)
reported(
    "format/empty",
    """The file holds nothing.

    Bad (mappings/torch/torch.abs.yaml):
        # api: torch.abs

    Good:
        api: torch.abs
    """,
)
reported(
    "format/merge-marker",
    """A merge conflict has not been resolved.

    Bad:
        api: torch.abs
        <<<<<<< HEAD
        number: 1
        =======
        number: 2
        >>>>>>> main

    Good:
        api: torch.abs
        number: 2
    """,
)
reported(
    "format/version",
    """The project was written for a newer mapdoc.

    Bad (mappings/_config.yaml):
        format: 2

    Good (mappings/_config.yaml):
        format: 1
    """,
)
reported(
    "format/limit",
    """The file is past a limit: 1 MiB, 32 levels of nesting, or 1 MiB repeated by aliases.

    Bad:
        api: torch.abs
        params: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]

    Good:
        api: torch.abs
        params: []
    """,
)
reported(
    "format/page-layout",
    """A page breaks the layout so badly that part of it cannot be read.

    The rest of the page is still checked.

    Bad:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        ```python
        torch.seed()

    Good:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        ```python
        torch.seed()
        ```
    """,
)
reported("format/encoding", "The file is not UTF-8. A byte order mark is allowed.")
reported(
    "format/evidence", "A file of measured results is damaged. `mapdoc verify` writes it anew."
)
reported("format/unreadable", "The file cannot be opened, or is a link that leaves the project.")
reported(
    "format/type", "A value in one of PaConvert's JSON files is not of the type that its key takes."
)
