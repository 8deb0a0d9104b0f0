"""List the findings that any command can report, or explain one. A family's name lists that family.

Example:
  mapdoc rule punctuation/doubled
"""

import argparse

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import did_you_mean
from mapdoc.findings.reference import as_markdown, as_text, listing
from mapdoc.findings.registry import RULES
from mapdoc.lint.rules import load_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a rule or a family")
    parser.add_argument(
        "--format", choices=("text", "markdown"), default="text", help="markdown: the manual's page"
    )


def run(options: argparse.Namespace) -> int:
    load_rules()
    rules = dict(sorted(RULES.items()))
    wanted = options.name
    chosen = [rule for name, rule in rules.items() if wanted in (None, name, name.split("/")[0])]
    if not chosen:
        hint = did_you_mean(wanted, rules) or " `mapdoc rule` lists them."
        raise CannotRun(f"there is no rule `{wanted}`.{hint}")
    if options.format == "markdown":
        print(as_markdown(chosen))
    else:
        print(as_text(rules[wanted]) if wanted in rules else listing(chosen))
    return 0
