"""Read one record."""

from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.records.decode import decode
from mapdoc.records.model import Record
from mapdoc.records.naming import API_NAME_RULE, is_api_name


def read_record(source: Source) -> tuple[Record | None, list[Finding]]:
    """Parse a record. Returns it, or None if it is unusable, and the file's `format/` findings."""
    record, findings = decode(Record, source)
    if record is None:
        return None, findings
    if not is_api_name(record.api):
        offset = source.offset(record.api)
        return None, [*findings, source.finding("format/invalid-value", offset, API_NAME_RULE)]
    return record, [finding._replace(api=str(record.api)) for finding in findings]
