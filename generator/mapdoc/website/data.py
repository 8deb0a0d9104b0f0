"""The files beside the pages: the search index and the downloads."""

import csv
import io
import json
import re

from mapdoc.catalogue.category import Category
from mapdoc.views.measured import Grade
from mapdoc.website import addresses as at
from mapdoc.website.language_site import Edition
from mapdoc.website.sources import manual_files

_COLUMNS = ("api", "number", "paddle", "category", "status", "alias_of", "unsupported", "note")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")
_HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)


def data_files(edition: Edition) -> dict[str, bytes]:
    table = _table(edition)
    entries = edition.library.entries
    whole = {
        "format": 1,
        "frameworks": dict(edition.settings.frameworks),
        "mappings": [row | entries[str(row["api"])].download for row in table],
    }
    files = {
        "_static/search-index.js": f"mapdocSearch.load({_json(_search_index(edition))});\n",
        "data/mappings.json": _json(whole) + "\n",
        # Excel reads UTF-8 only after a byte order mark.
        "data/mappings.csv": "\ufeff" + _csv(table),
    }
    return {name: text.encode(errors="replace") for name, text in files.items()}


def _table(edition: Edition) -> list[dict[str, object]]:
    entries = edition.library.entries
    return [
        {
            "api": api,
            "number": row.number,
            "paddle": row.targets[0] if row.targets else None,
            "category": Category(entries[api].category).label,
            "status": row.status or "unchecked",
            "alias_of": entries[api].alias_of,
            "unsupported": list(row.unsupported),
            "note": row.gist.text if row.gist else None,
            "url": row.url.removeprefix("../"),
        }
        for api, row in edition.rows.items()
    ]


def _csv(table: list[dict[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(row[column]) for column in _COLUMNS] for row in table)
    return text.getvalue()


def _cell(value: object) -> str:
    text = " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _search_index(edition: Edition) -> dict[str, object]:
    """What `search.js` reads. A text that many records share is kept once."""
    phrases, languages = edition.phrases, 2 if edition.language == "en" else 1
    texts: dict[str, int] = {}
    grades: dict[Grade, int] = {}
    hits: list[list[object]] = []
    for api, row in edition.rows.items():
        entry = edition.library.entries[api]
        notes = (note for note in (entry.gist, *entry.notes) if note)
        words = (" ".join(filter(None, note[:languages])) for note in notes)
        hits.append(
            [
                api,
                (row.real or row).url.removeprefix("../"),
                row.category_label,
                row.gist.text[:120].replace("`", "") if row.gist else "",
                [*(row.targets or [""]), *entry.alternatives],
                entry.parameters,
                [texts.setdefault(text, len(texts)) for text in words],
                row.number,
                row.grade and grades.setdefault(row.grade, len(grades)),
                int(row.real is not None),
            ]
        )
    unmapped = phrases("coverage.unmapped")
    for namespace in edition.coverage:
        hits += [[api, f"{at.COVERAGE}.html#{api}", unmapped] for api in namespace.unmapped]
    for name, content in manual_files().items():
        if name.endswith(".md") and (headings := _HEADING.findall(content.decode())):
            url, words_at = f"{name.removesuffix('.md')}.html", len(texts)
            words_at = texts.setdefault(" ".join(headings), words_at)
            hits.append([headings[0], url, phrases("nav.manual"), "", [], [], [words_at]])
    return {"hits": hits, "texts": list(texts), "grades": list(grades)}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
