"""What `mapdoc import` reports."""

from mapdoc.findings.registry import Rule, register

NAMES = register(
    Rule(
        "import/category",
        "The page's label is not the derived category. It stays, as a claim.",
        "warning",
    ),
    Rule(
        "import/contradiction",
        "A stock phrase disagrees with the table, or the index with a page.",
        "warning",
    ),
    Rule(
        "import/link",
        "A link is empty, so the derived one will show; or an overload has a second.",
        "warning",
    ),
    Rule("import/name", "The page names its API in more than one way.", "warning"),
    Rule(
        "import/supplied",
        "The glossary or the derived verdict will say what the page does not.",
        "warning",
    ),
    Rule(
        "import/unstructured",
        "Text with no place in a record was kept as `prose` or `code`.",
        "warning",
    ),
    Rule("import/skipped", "The file is not a mapping page, or repeats another's API."),
    where="from `mapdoc import`",
)
