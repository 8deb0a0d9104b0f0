from mapdoc.core.source import Source
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import GlossaryFile
from mapdoc.records.project import GLOSSARY, _packaged_terms, packaged_glossary
from support import REPOSITORY


def test_reading_it_in_two_parts_loses_nothing():
    whole = decode_whole(GlossaryFile, Source.read(REPOSITORY / GLOSSARY))
    assert whole.terms and _packaged_terms().terms == whole.terms
    shared = {name: one._replace(at=0) for name, one in packaged_glossary().caveats.items()}
    assert shared == {name: one._replace(at=0) for name, one in whole.caveats.items()}
