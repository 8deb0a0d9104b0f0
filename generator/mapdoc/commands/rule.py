"""List the lint rules, or explain one. A family's name lists that family.

Example:
  mapdoc rule punctuation/doubled
"""

import argparse

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint.reference import as_markdown, as_text, listing
from mapdoc.lint.rule import Rule
from mapdoc.lint.rules import all_rules
from mapdoc.paconvert.rules import RULES as PACONVERT_RULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a rule or a family")
    parser.add_argument(
        "--format", choices=("text", "markdown"), default="text", help="markdown: the manual's page"
    )


def run(options: argparse.Namespace) -> int:
    rules = all_rules() | {
        name: Rule(name, "reader", entry.severity, False, entry.explanation, tuple)
        for name, entry in sorted(PACONVERT_RULES.items())
    }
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
