"""Scaffold a record from the signature snapshot. Neither framework need be installed.

It proposes the Paddle API and pairs the parameters. What is left to decide, such as a default that
differs, is marked TODO or left out, so that lint fails until it is done. Nothing is overwritten.

Example:
  mapdoc new F.softplus
  mapdoc new torch.special.expit paddle.nn.functional.sigmoid
"""

import sys
from argparse import ArgumentParser, Namespace

from mapdoc.core.errors import CannotRun
from mapdoc.core.files import locked, write_atomically
from mapdoc.observed.snapshot import Snapshot, load_snapshot, packaged_snapshot
from mapdoc.records.model import Record
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.scaffold.guidance import with_guidance
from mapdoc.scaffold.new_record import free_path, scaffold


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("api", metavar="API", help="the source API, such as torch.abs")
    parser.add_argument("target", metavar="PADDLE_API", nargs="?", help="proposed, if left out")
    parser.add_argument(
        "--overload", type=int, default=1, metavar="N", help="describe the API's Nth signature"
    )
    parser.add_argument("--print", action="store_true", help="print the record and write no file")


def run(options: Namespace) -> int:
    project = Project.current()
    snapshot = _snapshot(project)
    record = scaffold(project, snapshot, options.api, options.target, options.overload - 1)
    text = with_guidance(record, project.glossary)
    if options.print:
        sys.stdout.write(text)
        return 0
    with locked(project.file(MAPPINGS)):
        path = free_path(project, record.api)
        write_atomically(project.file(path), text)
    print(f"Wrote {path}.", *_remarks(snapshot, record), sep="\n")
    if not record.alias_of:
        print("The comments in it say what to do next.")
    print(f"`lint-mappings {path}` lists what is left to decide.")
    return 0


def _snapshot(project: Project) -> Snapshot:
    """The project's snapshot, plus the packaged one for each library with no version configured."""
    chosen, own = project.settings.frameworks, load_snapshot(project).listings
    if chosen and not own:
        raise CannotRun("there is no snapshot of the chosen framework versions. Run `mapdoc sync`.")
    packaged = packaged_snapshot().listings
    return Snapshot({name: one for name, one in packaged.items() if name not in chosen} | own)


def _remarks(snapshot: Snapshot, record: Record) -> list[str]:
    """Lines that tell the author what the scaffold assumed, and what it could not find."""
    target = record.main.paddle
    if record.alias_of:
        return [f"It is another name for `{record.alias_of}`, which needs a record too."]
    if record.caveats:
        return ["The API has been removed: calling it only raises an error."]
    remarks = [
        f"It maps to `{target.api}`. Check that the two do the same job."
        if target
        else "No Paddle API suggests itself. Name one, write a recipe, or set `state: missing`."
    ]
    for name in [record.api, *([target.api] if target else [])]:
        found = snapshot.find(name)
        if found is None or (found.is_callable and not found.signatures):
            remarks.append(f"The snapshot has no signature for `{name}`: take it from the manual.")
        elif found.deprecated:
            remarks.append(f"`{name}` is deprecated.")
    source = snapshot.find(record.api)
    if source and len(source.signatures) > 1:
        remarks.append("`--print --overload N` scaffolds the other ways to call it:")
        remarks += [
            f"  {number}  {signature}"
            for number, signature in enumerate(source.signatures, 1)
            if signature != record.main.signature
        ]
    return remarks
