"""The addresses of the site's pages. An API's depends on its name, not on its category."""

from collections.abc import Collection
from urllib.parse import quote

from mapdoc.catalogue.category import Category
from mapdoc.records.naming import namespace_of, slugs

HOME = "index"
ALL = "browse/all"
CATEGORIES = "browse/categories"
FROM_PADDLE = "browse/paddle"
DIFFERENCES = "browse/differences"
COVERAGE = "browse/coverage"
MANUAL = "manual/index"


class Addresses:
    """Sphinx document names and URLs for a set of APIs. Only the home page is not in a folder."""

    def __init__(self, apis: Collection[str]) -> None:
        self._apis = slugs(apis)
        self._namespaces = slugs(map(namespace_of, apis))

    def page(self, api: str) -> str:
        return f"api/{self._apis[api]}"

    def namespace(self, namespace: str) -> str:
        return f"namespace/{self._namespaces[namespace]}"

    def url(self, api: str) -> str:
        return f"{self.page(api)}.html"


def category_document(category: Category) -> str:
    return f"category/{category.key}"


def href(document: str) -> str:
    """The relative link to a document, from any page but the home page."""
    return f"../{document}.html"


def permalink(api: str) -> str:
    """A link through the home page, which stays valid when the API's file is renamed."""
    return f"{href(HOME)}?api={quote(api, errors='replace')}"


def source_copy(document: str) -> str:
    """Where a page's record is copied to, in a project whose files are not on the web."""
    return f"_sources/{document}.yaml.txt"


def language_folder(language: str, languages: tuple[str, ...]) -> str:
    """The folder of a language's pages, such as `en/`, or "" for the main language."""
    return "" if language == languages[0] else f"{language}/"
