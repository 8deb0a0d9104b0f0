"""Print the JSON Schema of a record, which gives completion and checks in editors.

Example:
  mapdoc schema > mappings/_schema.json
"""

import json
from argparse import ArgumentParser, Namespace

from mapdoc.catalogue.glossary import GlossaryFile
from mapdoc.catalogue.settings import Settings
from mapdoc.records.model import Record
from mapdoc.records.schema import json_schema

_FORMATS = {"record": Record, "glossary": GlossaryFile, "settings": Settings}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", choices=_FORMATS, default="record", help="which format")


def run(options: Namespace) -> int:
    print(json.dumps(json_schema(_FORMATS[options.file]), indent=2, ensure_ascii=False))
    return 0
