"""Print the JSON Schema of a record, which gives completion and checks in editors.

Example:
  mapdoc schema > mappings/_schema.json
"""

from argparse import ArgumentParser, Namespace

from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.model import Record
from mapdoc.records.schema import schema_file
from mapdoc.records.settings import Settings

_FORMATS = {"record": Record, "glossary": GlossaryFile, "settings": Settings}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", choices=_FORMATS, default="record", help="which format")


def run(options: Namespace) -> int:
    print(schema_file(_FORMATS[options.file]), end="")
    return 0
