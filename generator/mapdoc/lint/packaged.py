"""Reading one record at a time from the catalogue that comes with mapdoc, for lint rules."""

from mapdoc.catalogue.load import packaged_project
from mapdoc.core.source import Source
from mapdoc.records.model import Record
from mapdoc.records.naming import is_api_name
from mapdoc.records.reader import read_record


def packaged_source(api: str) -> Source | None:
    project = packaged_project()
    paths = project.likely_paths(api) if is_api_name(api) else ()
    return next(filter(None, map(project.read, paths)), None)


def packaged_record(api: str) -> Record | None:
    """The API's record in the catalogue that comes with mapdoc, or None.

    Unlike `packaged_mapping`, this loads no glossary or shims.
    """
    source = packaged_source(api)
    record = read_record(source)[0] if source else None
    return record if record and record.api == api else None
