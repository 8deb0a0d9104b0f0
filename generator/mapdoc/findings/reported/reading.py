"""The `format/` rules: files that cannot be read, and stale ignores and baseline entries."""

from mapdoc.findings.registry import Rule, register

NAMES = register(
    Rule(
        "format/stale-ignore",
        """A record ignores a rule that finds nothing in it.

        Sample:
              api: torch.abs
              description: 取 Abs。
            - ignore: {spacing/han-latin: The name is quoted as it is.}
        """,
    ),
    Rule(
        "format/stale-baseline",
        """The baseline accepts a finding that is gone, so it would hide the next one.

        `--fix` takes such entries out, and never adds any.

        Bad (.mapdoc-baseline.json):
            {"format": 1, "known": {"mappings/torch/torch.abs.yaml": {"spacing/han-latin": 1}}}

        Good (.mapdoc-baseline.json):
            {"format": 1, "known": {}}
        """,
        fixes="safe",
    ),
    Rule(
        "format/syntax",
        """The file is not valid YAML.

        Put text in quotes if it starts with a backtick, `*`, `[` or `{`, or holds `: `.

        Sample:
              api: torch.abs
            - description: `input` 的绝对值。
            + description: "`input` 的绝对值。"
        """,
    ),
    Rule(
        "format/cut-short",
        """YAML reads ` #` as the start of a comment, so the rest of the text is lost.

        Sample:
              api: torch.abs
            - description: 见第 #2 条。
            + description: "见第 #2 条。"
        """,
    ),
    Rule(
        "format/duplicate-key",
        """A key is given twice in one block.

        Sample:
              api: torch.abs
              number: 1
            - number: 2
        """,
    ),
    Rule(
        "format/unknown-key",
        """A key is not part of the format.

        Sample:
              api: torch.abs
            - signatrue: (input)
            + signature: (input)
        """,
    ),
    Rule(
        "format/missing-key",
        """A block lacks a key that it needs.

        Sample:
              api: torch.abs
            - paddle: {signature: (x)}
            + paddle: {api: paddle.abs, signature: (x)}
        """,
    ),
    Rule(
        "format/invalid-value",
        """A value is not of the kind that its key takes.

        Sample:
              api: torch.abs
            - state: gone
            + state: missing
        """,
    ),
    Rule(
        "format/empty",
        """The file holds nothing.

        Bad (mappings/torch/torch.abs.yaml):
            # api: torch.abs

        Good:
            api: torch.abs
        """,
    ),
    Rule(
        "format/merge-marker",
        """A merge conflict has not been resolved.

        Sample:
              api: torch.abs
            - <<<<<<< HEAD
            - number: 1
            - =======
              number: 2
            - >>>>>>> main
        """,
    ),
    Rule(
        "format/version",
        """The project was written for a newer mapdoc.

        Bad (mappings/_config.yaml):
            format: 2

        Good (mappings/_config.yaml):
            format: 1
        """,
    ),
    Rule(
        "format/limit",
        """The file is past a limit: 1 MiB, 32 levels of nesting, or 1 MiB repeated by aliases.

        Sample:
              api: torch.abs
            - params: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
            + params: []
        """,
    ),
    Rule(
        "format/page-layout",
        """A page breaks the layout so badly that part of it cannot be read.

        The rest of the page is still checked.

        Sample:
              ## [ 无参数 ]torch.seed
              ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
              ```python
              torch.seed()
            + ```
        """,
    ),
    Rule(
        "format/shim",
        """The file of shims is not Python, or has more than imports, functions and classes.

        Bad (mappings/_shims.py):
            doubled = lambda x: 2 * x

        Good (mappings/_shims.py):
            def doubled(x):
                return 2 * x
        """,
    ),
    Rule(
        "format/misnamed",
        """A file seems to be meant as the settings or the glossary, but has another name.

        Bad (mappings/_config.yml):
            languages: [en]

        Good (mappings/_config.yaml):
            languages: [en]
        """,
    ),
    Rule("format/encoding", "The file is not UTF-8. A byte order mark is allowed."),
    Rule(
        "format/evidence", "A file of measured results is damaged. `mapdoc verify` writes it anew."
    ),
    Rule("format/unreadable", "The file cannot be opened, or is a link that leaves the project."),
    Rule(
        "format/type",
        "A value in one of PaConvert's JSON files is not of the type that its key takes.",
    ),
)
