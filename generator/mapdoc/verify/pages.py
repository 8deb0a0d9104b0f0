"""Preparing a Markdown mapping page for `verify`, which runs its examples and no probes."""

from mapdoc.catalogue.mapping import resolve
from mapdoc.catalogue.plan import plan_of
from mapdoc.core.errors import CannotRun
from mapdoc.core.source import Source
from mapdoc.records.glossary import Glossary
from mapdoc.upstream.read.reader import read_page
from mapdoc.upstream.recognition import is_page
from mapdoc.verify.results import Subject


def page_subject(path: str) -> tuple[Subject, Source]:
    """Read the page at `path`. Return what to run, and the text that findings point into."""
    source = Source.read(path)
    if not is_page(path, source.text):
        raise CannotRun(f"{path} is not a mapping page.")
    page = read_page(source)
    mapping = resolve(page.record, path, Glossary())
    return Subject(mapping, plan_of(mapping.api, mapping)._replace(probed=())), page.source
