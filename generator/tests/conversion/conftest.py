from textwrap import dedent

import pytest

from mapdoc.catalogue.mapping import resolve
from mapdoc.core.source import Source
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import Glossary, GlossaryFile
from mapdoc.records.reader import read_record


@pytest.fixture(scope="session")
def mapping_of():
    """Resolves a record's text, under a glossary's text."""

    def resolved(text, glossary="terms: []"):
        record, findings = read_record(Source("record.yaml", dedent(text)))
        assert findings == []
        terms = decode_whole(GlossaryFile, Source("glossary.yaml", dedent(glossary)))
        return resolve(record, "record.yaml", Glossary([terms]))

    return resolved
