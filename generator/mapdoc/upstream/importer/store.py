"""Put imported records into a project, next to those that it has."""

from collections.abc import Mapping

from mapdoc.catalogue.load import load_mapping
from mapdoc.core.outputs import Outcome, write_outputs
from mapdoc.core.progress import progress
from mapdoc.records.model import Record
from mapdoc.records.naming import UPPER, record_path, slugs
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.records.writer import to_yaml


def store(project: Project, records: Mapping[str, Record], *, force: bool) -> Outcome:
    paths = _paths(project, records)
    files = {
        paths[api].removeprefix(f"{MAPPINGS}/"): to_yaml(record)
        for api, record in progress(records.items(), "Writing records", len(records))
    }
    folder = project.file(MAPPINGS)
    return write_outputs(folder, files, maker="import", force=force, remove_stale=False)


def _paths(project: Project, records: Mapping[str, Record]) -> dict[str, str]:
    """An API that has a record keeps its file, wherever that has been moved to."""
    usual = {record_path(stem) for stem in slugs(records).values()}
    present = project.record_paths()
    loaded = (load_mapping(project, path)[0] for path in present if path not in usual)
    elsewhere = {mapping.api: mapping.path for mapping in loaded if mapping}
    # A twin in other letter case may have arrived earlier and taken the plain name.
    taken = {path.lower() for path in elsewhere.values()}
    paths = {}
    for api, stem in slugs(records).items():
        while record_path(stem).lower() in taken:
            stem += UPPER
        paths[api] = elsewhere.get(api, record_path(stem))
        taken.add(paths[api].lower())
    return paths
