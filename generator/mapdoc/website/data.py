"""The files beside the pages: the search index, the downloads, Markdown and `llms.txt`."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from urllib.parse import quote

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.project import Project
from mapdoc.upstream.escaping import escape_name
from mapdoc.website.api_pages import markdown_url
from mapdoc.website.language_site import LanguageSite
from mapdoc.website.search_index import search_index
from mapdoc.website.site_records import compact_json

_COLUMNS = (
    "api",
    "number",
    "paddle",
    "category",
    "status",
    "alias_of",
    "unsupported",
    "note",
    "label",
    "since",
)
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")
RenderMarkdown = Callable[[Project, Iterable[Resolved], str, Callable[[str], str]], dict[str, str]]
"""A function that renders APIs as Markdown pages.

The command passes in `markdown_pages`, because features may not import each other.
"""


def data_files(site: LanguageSite) -> dict[str, bytes]:
    """The search index, the downloads and `llms.txt`, by their paths in the language's folder."""
    head = {"format": 1, "frameworks": dict(site.settings.frameworks), "mappings": []}
    downloads = (site.records.by_api[api].downloads[site.language] for api in site.rows)
    opening = compact_json(head).removesuffix(b"]}")
    return {
        "_static/search-index.js": b"mapdocSearch.load(%b);\n" % compact_json(search_index(site)),
        "data/mappings.json": b"%b%b]}\n" % (opening, b",\n".join(downloads)),
        # Excel reads UTF-8 only after a byte order mark.
        "data/mappings.csv": _csv(site).encode("utf-8-sig", errors="replace"),
        "llms.txt": _as_served(_llms_text(site)),
    }


def _csv(site: LanguageSite) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for api, row in site.rows.items():
        summary = site.records.summaries[api]
        target, label = next(iter(row.targets), None), Category(summary.category).label
        cells = (api, row.number, target, label, summary.status, summary.alias_of)
        more = (" ".join(row.unsupported), row.gist and row.gist.text, row.label, summary.since)
        writer.writerow(map(_cell, (*cells, *more)))
    return text.getvalue()


def _cell(value: object) -> str:
    """A CSV cell. Text that a spreadsheet would run as a formula gets a leading quote."""
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text


def markdown_files(
    site: LanguageSite, apis: Iterable[Resolved], render: RenderMarkdown
) -> dict[str, bytes]:
    """The Markdown page of each API that has one, by its path in the language's folder."""
    pages = render(site.project, apis, site.language, lambda api: f"../{site.addresses.url(api)}")
    return {f"{site.addresses.page(api)}.md": _as_served(text) for api, text in pages.items()}


def _as_served(text: str) -> bytes:
    """Encode with a byte order mark, which tells a browser the charset if the server does not."""
    return text.encode("utf-8-sig", errors="backslashreplace")


def _llms_text(site: LanguageSite) -> str:
    """`llms.txt`, for language models: a Markdown list of the APIs, with targets and labels."""
    phrases, namespaces = site.phrases, defaultdict(list)
    for api, row in site.rows.items():
        url = markdown_url(site.records, site.records.summaries[api].real) or row.url
        facts = (*row.targets[:1], row.category_label, row.grade and row.grade.label)
        said = " · ".join(escape_name(fact) for fact in facts if fact)
        link = f"[{escape_name(api)}]({quote(url.removeprefix('../'))})"
        namespaces[row.namespace].append(f"- {link}: {said}")
    versions = ", ".join(f"{name} {version}" for name, version in site.settings.frameworks.items())
    parts = [
        f"# {escape_name(site.title)}",
        f"> {phrases('llms.summary')}",
        *filter(None, [escape_name(versions)]),
        "\n".join(f"- {g.label}{phrases('mark.colon')}{g.meaning}" for g, _ in site.legend),
        f"## {phrases('llms.data')}",
        f"- [mappings.json](data/mappings.json): {phrases('llms.json')}",
    ]
    for namespace, lines in namespaces.items():
        parts += [f"## {escape_name(namespace)}", "\n".join(lines)]
    return "\n\n".join(parts) + "\n"
