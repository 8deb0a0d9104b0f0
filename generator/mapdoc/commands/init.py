"""Start a project in this folder: its settings, and the schema that editors complete records by.

The settings choose the framework versions of the packaged snapshot. Nothing is overwritten.

Example:
  mapdoc init && mapdoc new torch.abs
"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mapdoc.core.files import locked, write_atomically
from mapdoc.observed.snapshot import packaged_snapshot
from mapdoc.records.model import Record
from mapdoc.records.project import CONFIG, MAPPINGS, Project
from mapdoc.records.schema import schema_file
from mapdoc.records.settings import FORMAT
from mapdoc.records.writer import dump_yaml


def add_arguments(parser: ArgumentParser) -> None:
    """`init` has no arguments."""


def run(options: Namespace) -> int:
    project = Project(Path.cwd())
    settings = {"format": FORMAT, "languages": ["zh"], "frameworks": packaged_snapshot().versions}
    files = {CONFIG: dump_yaml(settings), f"{MAPPINGS}/_schema.json": schema_file(Record)}
    with locked(project.file(MAPPINGS)):
        for path, text in files.items():
            if os.path.lexists(project.root / path):
                print(f"Kept {path}.")
            else:
                write_atomically(project.file(path), text)
                print(f"Wrote {path}.")
    print("Add a record with `mapdoc new torch.abs`, or upstream's pages with `mapdoc import DIR`.")
    return 0
