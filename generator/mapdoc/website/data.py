"""The files beside the pages: the search index and the downloads."""

import csv
import io
import json
import re

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.names import usual_names
from mapdoc.views import addresses as at
from mapdoc.views.measured import Grade
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.sources import manual_files

_COLUMNS = ("api", "number", "paddle", "category", "status", "alias_of", "unsupported", "note")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")
_HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)


def data_files(site: LanguageSite) -> dict[str, bytes]:
    head = {"format": 1, "frameworks": dict(site.settings.frameworks), "mappings": []}
    downloads = (site.records.by_api[api].downloads[site.language] for api in site.rows)
    files = {
        "_static/search-index.js": f"mapdocSearch.load({_json(_search_index(site))});\n",
        "data/mappings.json": _json(head).removesuffix("]}") + ",\n".join(downloads) + "]}\n",
        # Excel reads UTF-8 only after a byte order mark.
        "data/mappings.csv": "\ufeff" + _csv(site),
    }
    return {name: text.encode(errors="replace") for name, text in files.items()}


def _csv(site: LanguageSite) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for api, row in site.rows.items():
        summary = site.records.summaries[api]
        target, label = next(iter(row.targets), None), Category(summary.category).label
        cells = (api, row.number, target, label, summary.status, summary.alias_of)
        writer.writerow(map(_cell, (*cells, " ".join(row.unsupported), row.gist and row.gist.text)))
    return text.getvalue()


def _cell(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _search_index(site: LanguageSite) -> dict[str, object]:
    """What `search.js` reads. A text that many records share is kept once."""
    phrases, languages = site.phrases, 2 if site.language == "en" else 1
    texts: dict[str, int] = {}
    grades: dict[Grade, int] = {}
    hits: list[list[object]] = []
    for api, row in site.rows.items():
        summary = site.records.summaries[api]
        notes = (note for note in (summary.gist, *summary.notes) if note)
        words = (" ".join(filter(None, note[:languages])) for note in notes)
        hits.append(
            [
                api,
                row.url.removeprefix("../"),
                row.category_label,
                row.gist.text[:120].replace("`", "") if row.gist else "",
                [*(row.targets or [""]), *summary.alternatives],
                summary.parameters,
                [texts.setdefault(text, len(texts)) for text in words],
                row.number,
                row.grade and grades.setdefault(row.grade, len(grades)),
                int(row.real is not None),
            ]
        )
    unmapped = phrases("coverage.unmapped")
    for namespace in site.coverage:
        hits += [[api, f"{at.COVERAGE}.html#{api}", unmapped] for api in namespace.unmapped]
    for name, content in manual_files().items():
        if name.endswith(".md") and (headings := _HEADING.findall(content.decode())):
            url, words_at = f"{name.removesuffix('.md')}.html", len(texts)
            words_at = texts.setdefault(" ".join(headings), words_at)
            hits.append([headings[0], url, phrases("nav.manual"), "", [], [], [words_at]])
    return {"hits": hits, "texts": list(texts), "grades": list(grades), "names": usual_names()}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
