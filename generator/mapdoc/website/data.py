"""The files beside the pages: the search index, the downloads and `llms.txt`."""

import csv
import io
import json
import re

from mapdoc.catalogue.category import Category
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.markdown import as_served, llms_text
from mapdoc.website.search_index import search_index

_COLUMNS = ("api", "number", "paddle", "category", "status", "alias_of", "unsupported", "note")
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")


def data_files(site: LanguageSite) -> dict[str, bytes]:
    head = {"format": 1, "frameworks": dict(site.settings.frameworks), "mappings": []}
    downloads = (site.records.by_api[api].downloads[site.language] for api in site.rows)
    files = {
        "_static/search-index.js": f"mapdocSearch.load({_json(search_index(site))});\n",
        "data/mappings.json": _json(head).removesuffix("]}") + ",\n".join(downloads) + "]}\n",
        # Excel reads UTF-8 only after a byte order mark.
        "data/mappings.csv": "\ufeff" + _csv(site),
    }
    encoded = {name: text.encode(errors="replace") for name, text in files.items()}
    return {**encoded, "llms.txt": as_served(llms_text(site))}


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


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
