"""Print mappings: signatures, parameters, examples, caveats and what was measured.

A whole call is converted. The packaged catalogue answers where a project has no record of its own.

Example:
  mapdoc show nn.Linear F.relu No.372
  mapdoc show "nn.BatchNorm2d(8, momentum=0.01)" --lang en
  mapdoc show paddle.equal "param.requires_grad = False"
  mapdoc show "x.permute(0, 2, 1)" --paddle 3.0
  mapdoc show optimizer.zero_grad --format json
"""

import json
import sys
from argparse import ArgumentParser, Namespace

from mapdoc.catalogue.load import reference_project
from mapdoc.catalogue.release_choice import add_paddle_option, chosen_release
from mapdoc.core.errors import CannotRun
from mapdoc.core.terminal import printable
from mapdoc.findings.finding import Unreadable
from mapdoc.show.as_data import answer_data
from mapdoc.show.as_text import answer_text
from mapdoc.show.lookup import look_up
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import template_overrides


def add_arguments(parser: ArgumentParser) -> None:
    about = "a name of torch's or Paddle's, a line of code, or a tracking number"
    parser.add_argument("queries", metavar="API", nargs="+", help=about)
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--lang", choices=("zh", "en"), help="default: the project's main language")
    add_paddle_option(parser)


def run(options: Namespace) -> int:
    project = reference_project()
    phrases = Phrases(options.lang or project.settings.languages[0], template_overrides(project))
    release = chosen_release(project, options.paddle)
    answers, messages = [], []
    for query in options.queries:
        try:
            resolved, call, said = look_up(project, query, phrases.language, release)
        except (CannotRun, Unreadable) as error:
            messages.append(f"mapdoc show: {error}")
        else:
            answers.append((resolved, call))
            messages += said
    if options.format == "json":
        data = [answer_data(project, *answer, phrases) for answer in answers]
        for value in [data] if len(options.queries) > 1 else data:
            print(json.dumps(value, indent=2, ensure_ascii=False))
    elif answers:
        texts = [answer_text(*answer, phrases) for answer in answers]
        if release:
            texts.append(printable(phrases("release.chosen", release=release)))
        print("\n\n".join(texts))
    for message in dict.fromkeys(messages):
        print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)
    return 0 if len(answers) == len(options.queries) else 2
