"""One line of the index as a record."""

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import resolve
from mapdoc.records.fields import Text
from mapdoc.records.glossary import Glossary
from mapdoc.records.model import Record, Section, Target
from mapdoc.upstream.escaping import unescape_cell
from mapdoc.upstream.importer.pages import own_link
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.index import IndexRow


def import_entry(entry: IndexRow, report: ImportReport) -> Record:
    note = unescape_cell(entry.note)
    text = Text(note) if note else None
    record = Record(entry.api, url=own_link(entry.api, entry.url))
    if entry.category is Category.ALIAS:
        return record._replace(alias_of=entry.alias_of, main=Section(prose=text))
    if entry.category is Category.REMOVABLE:
        return record._replace(state="removable", reason=text)
    if entry.category is Category.MISSING:
        return record._replace(
            state="in-development" if entry.in_development else "missing", reason=text
        )
    name = entry.paddle
    if name is None and entry.category is Category.IDENTICAL:
        name = f"paddle.{entry.api.partition('.')[2]}"
    target = Target(name, url=own_link(name, entry.paddle_url)) if name else None
    record = record._replace(main=Section(paddle=target, prose=text))
    if entry.category.folder:
        message = f"`{entry.api}` is listed, but its page is not here. Its record has only names."
        report.add("unstructured", entry.api, message)
    if resolve(record, "", Glossary()).category is entry.category:
        return record
    return record._replace(category=entry.category.label)
