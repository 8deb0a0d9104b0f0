"""Print one mapping: signatures, parameters, examples, caveats and what was measured.

Example:
  mapdoc show torch.nn.Linear
  mapdoc show F.relu --lang en
  mapdoc show No.372 --format json
"""

import json
import sys
from argparse import ArgumentParser, Namespace

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.core.terminal import printable
from mapdoc.records.project import Project
from mapdoc.show.as_data import mapping_data
from mapdoc.show.as_text import page_lines
from mapdoc.show.lookup import look_up
from mapdoc.views.page import page_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import template_overrides


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("api", metavar="API", help="a name, as in code, or a tracking number")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--lang", choices=("zh", "en"), help="default: the project's main language")


def run(options: Namespace) -> int:
    project = Project.current()
    asked, real, faults = look_up(project, options.api)
    mappings = [asked] if real is None or real is asked else [asked, real]
    evidence = [current_evidence(project, each) for each in mappings]
    damaged = [each.problem for each in evidence if each.problem]
    for fault in dict.fromkeys(map(str, (*faults, *damaged))):
        print(printable(fault), file=sys.stderr)
    phrases = Phrases(options.lang or project.settings.languages[0], template_overrides(project))
    if options.format == "json":
        data = mapping_data(asked, mappings[-1], evidence[0], phrases)
        print(json.dumps(data, indent=2, ensure_ascii=False))
    else:
        pages = (page_view(*each, phrases) for each in zip(mappings, evidence, strict=True))
        print("\n\n".join("\n".join(page_lines(page, phrases)) for page in pages))
    return 0
