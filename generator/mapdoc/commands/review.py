"""Say what a change means: what it removes, alters and adds, and which findings come and go.

It compares HEAD, or else the work tree with its untracked files, with the commit where that left
BASE. Nothing of the change is run. The exit code is 1 if the change adds an error.

Example:
  mapdoc review main
  mapdoc review origin/main topic --format html > review.html
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from mapdoc.findings.output import print_findings
from mapdoc.lint.change import lint_change
from mapdoc.lint.merging import one_per_line
from mapdoc.review.build import build_review
from mapdoc.review.formats import FORMATS
from mapdoc.review.git import Repository
from mapdoc.review.revision import open_revisions


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("base", metavar="BASE", help="the branch or commit to merge into")
    parser.add_argument(
        "head", metavar="HEAD", nargs="?", help="the change; default: the work tree"
    )
    parser.add_argument(
        "--format", choices=[*FORMATS, "github"], default="markdown", help="default: markdown"
    )
    parser.add_argument(
        "--frameworks",
        action="store_true",
        help="check against the packaged signatures where no project has chosen versions",
    )


def run(options: Namespace) -> int:
    with closing(Repository(Path.cwd())) as repository:
        base, head = open_revisions(repository, options.base, options.head)
        review = build_review(base, head, partial(lint_change, frameworks=options.frameworks))
    review = review._replace(findings=review.findings.merged_by(one_per_line))
    if options.format == "github":
        print_findings(review.findings.added, "github")
    else:
        sys.stdout.write(FORMATS[options.format](review))
    return 1 if review.new_errors else 0
