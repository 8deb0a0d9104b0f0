"""Short pages for the APIs that have no mapping of their own, so that each keeps its address.

They bypass Sphinx, which takes as long over a short page as over a whole one.
"""

from mapdoc.website.frame import LANGUAGE_TAGS
from mapdoc.website.language_site import Edition


def forwarding_pages(edition: Edition) -> dict[str, str]:
    catalogue = edition.library.catalogue
    site = {"title": edition.title, "language": LANGUAGE_TAGS[edition.language]}
    return {
        f"api/{catalogue.slugs[api]}.html": edition.fragments.render("forwarding", row=row, **site)
        for api, row in edition.rows.items()
        if not catalogue.mappings[api].has_page
    }
