"""Drafting a record from the snapshot. Lint fails on it until its author fills in what is open."""

from pathlib import PurePosixPath

from mapdoc.calls.operators import is_operator
from mapdoc.catalogue.decisions import decided_row, siblings_of
from mapdoc.catalogue.mapping import Variant, resolve
from mapdoc.catalogue.names import imported_api
from mapdoc.catalogue.pairing import TODO, pair_rows, with_hidden_out
from mapdoc.catalogue.targets import propose_target
from mapdoc.core.errors import CannotRun
from mapdoc.observed.listing import Api
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import PADDLE, SOURCES, TORCH
from mapdoc.records.model import Caveat, Record, Section, Target
from mapdoc.records.naming import (
    API_NAME_RULE,
    UPPER,
    api_of_stem,
    is_api_name,
    library_of,
    record_path,
    slugs,
)
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.records.signature import parse_signature


def scaffold(
    project: Project, snapshot: Snapshot, api: str, target: str | None = None, overload: int = 0
) -> Record:
    """The record for `api`, mapped to `target` or else to the likeliest Paddle API.

    `overload` counts the snapshot's signatures from 0. Raises `CannotRun` for a wrong name.
    """
    api = _full_name(project, snapshot, api)
    source = _snapshot_entry(snapshot, api)
    if target and not target.startswith(PADDLE.name):
        raise CannotRun(f"`{target}` is not Paddle's. Write the Paddle API's name in full.")
    paddle = _snapshot_entry(snapshot, target) if target else propose_target(snapshot, api)
    if paddle and paddle.raises:
        raise CannotRun(f"`{paddle.api}` has been removed: calling it only raises an error.")
    if source.raises:
        # Old calls must be rewritten, so this is the start of a recipe.
        gone = Caveat(TODO, when={"torch": "absent"})
        recipe = Section(paddle=paddle and _target(paddle, None) if target else None)
        return Record(api, description=TODO, main=recipe, caveats=(gone,))
    usual = source.same_as or (None if paddle else source.alias_for)
    if target is None and usual and snapshot.usable(usual):
        return Record(api, alias_of=usual)
    if not 0 <= overload < max(len(source.signatures), 1):
        raise CannotRun(f"`{api}` has no such overload: it has {len(source.signatures)}.")
    signature = _signatures(source)[overload]
    section = Section(signature, paddle and _target(paddle, signature))
    if section.paddle and paddle and TODO.zh not in (signature, section.paddle.signature):
        section = _with_table(project, api, paddle, section)
    return Record(api, description=TODO, main=section)


def _full_name(project: Project, snapshot: Snapshot, name: str) -> str:
    """Expand a short API name, such as `F.relu` or `Tensor.abs`, to its full name.

    A name in an unknown library is accepted if `mappings/` has a folder for that library.
    """
    if not is_api_name(name):
        raise CannotRun(API_NAME_RULE)
    name = imported_api(name) or name
    library = library_of(name)
    if library in SOURCES:
        return name
    if snapshot.usable(in_torch := f"{TORCH.name}.{name}"):
        return in_torch
    if library != PADDLE.name and project.file(f"{MAPPINGS}/{library}").is_dir():
        return name
    raise CannotRun(
        f"`{library}` is no library to port from. Start the name with one of {', '.join(SOURCES)}; "
        f"for another library, first make its folder in {MAPPINGS}/."
    )


def _snapshot_entry(snapshot: Snapshot, name: str) -> Api:
    """The snapshot's entry for an API, or one with no signature if the snapshot has none.

    Raises `CannotRun` if the name is malformed, or the snapshot knows that the API does not exist.
    """
    if not is_api_name(name):
        raise CannotRun(API_NAME_RULE)
    found = snapshot.find(name)
    if found and found.kind == "absent":
        raise CannotRun(snapshot.absence(name))
    return found or Api(name, "function")


def _signatures(api: Api) -> tuple[str | None, ...]:
    return api.signatures or (api.documented or (TODO.zh if api.is_callable else None),)


def _target(paddle: Api, source_signature: str | None) -> Target:
    """The Paddle side of a section, with the signature that shares most names with the source's."""
    if is_operator(paddle.api):
        return Target(paddle.api, source_signature)
    wanted = parse_signature(source_signature or "()").parameters
    signature = max(
        _signatures(paddle),
        key=lambda text: len(wanted.keys() & parse_signature(text or "()").parameters.keys()),
    )
    if hidden := [name for name in wanted if name in paddle.keywords and wanted[name].required]:
        # `paddle.transpose` takes `dim0` and `dim1` in the place of `perm`.
        tensor = parse_signature(signature or "()").positional[: paddle.kind == "function"]
        signature = f"({', '.join([*tensor, *hidden])})"
    return Target(paddle.api, signature and with_hidden_out(paddle, signature, source_signature))


def _with_table(project: Project, api: str, paddle: Api, section: Section) -> Section:
    """The section with a row for each parameter, filled in from the glossary and related APIs."""

    def variant_of(section: Section) -> Variant:
        return resolve(Record(api, main=section), "", project.glossary).variants[0]

    bare = variant_of(section)
    ours, theirs = ([*one.parameters.values()] if one else [] for one in (bare.torch, bare.paddle))
    # `*args` and `**kwargs` that only Paddle has need no row.
    kinds = {one.kind for one in ours}
    spare = {"args", "kwargs"} - kinds if bare.paddle and bare.paddle.takes_any_keyword else ()
    theirs = [one for one in theirs if not (one is bare.receiver or one.kind in spare)]
    if all(one.name != "name" for one in ours):
        theirs = [one for one in theirs if (one.name, one.default) != ("name", "None")]
    variant = variant_of(section._replace(params=tuple(pair_rows(ours, theirs, paddle))))
    siblings = siblings_of(project, api)
    rows = tuple(
        decided_row(api, variant, pair, project.glossary, siblings)._replace(
            note=None if pair.note else TODO
        )
        for pair in variant.pairs
    )
    moved = any(pair.moved for pair in variant.pairs)
    return section._replace(params=rows, by_keyword=moved)


def free_path(project: Project, api: str) -> str:
    """The path for a new record. Raises `CannotRun` if it is taken, even in another letter case."""
    stems = {PurePosixPath(path).stem: path for path in project.record_paths()}
    same_but_for_case = {
        stem: path for stem, path in stems.items() if api_of_stem(stem).lower() == api.lower()
    }
    for stem, path in same_but_for_case.items():
        if api_of_stem(stem) == api:
            raise CannotRun(f"`{api}` already has a record, {path}. `--print` shows a fresh one.")
    stem = slugs([api, *map(api_of_stem, same_but_for_case)])[api]
    for other, path in same_but_for_case.items():
        if other.lower() == stem.lower():
            raise CannotRun(
                f"{path} would clash with the new file where letter case is ignored. "
                f"Rename it to {other}{UPPER}.yaml first."
            )
    if project.read(record_path(stem)) is not None:
        raise CannotRun(f"{record_path(stem)} already exists.")
    return record_path(stem)
